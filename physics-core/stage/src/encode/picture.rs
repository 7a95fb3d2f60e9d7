//! Still pictures.

use crate::paint::{Canvas, Size};
use std::io::{self, Write};

pub fn png(canvas: &Canvas, out: &mut impl Write) -> io::Result<()> {
    let bytes: Vec<u8> = canvas.pixels.iter().flat_map(|pixel| red_green_blue(*pixel)).collect();
    let Size { width, height } = canvas.surface.size;
    let mut encoder = png::Encoder::new(out, width as u32, height as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_filter(png::Filter::NoFilter); // flat colours pack best as they are
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&bytes)?;
    Ok(writer.finish()?)
}

pub fn red_green_blue(pixel: u32) -> [u8; 3] {
    let [_, red, green, blue] = pixel.to_be_bytes();
    [red, green, blue]
}
