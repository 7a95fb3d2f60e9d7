//! Still pictures.

use super::WholeFile;
use crate::error::Error;
use crate::paint::Canvas;
use std::io;
use std::path::PathBuf;

pub fn write_png(canvas: &Canvas, file: &mut WholeFile) -> Result<(), Error> {
    let bytes: Vec<u8> = canvas.pixels.iter().flat_map(|pixel| red_green_blue(*pixel)).collect();
    let mut encoder =
        png::Encoder::new(&mut *file, canvas.size.width as u32, canvas.size.height as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_filter(png::Filter::NoFilter); // flat colours pack best as they are
    let written = encoder.write_header().and_then(|mut writer| {
        writer.write_image_data(&bytes)?;
        writer.finish()
    });
    written.map_err(|cause| encoding_error(file.name(), cause))
}

/// Saves `canvas` in the current folder as `STEM-1.png`, or under the first number that is free.
pub fn save_new_png(canvas: &Canvas, stem: &str) -> Result<PathBuf, Error> {
    let mut names = (1_u64..).map(|number| PathBuf::from(format!("{stem}-{number}.png")));
    let path = names.find(|path| path.symlink_metadata().is_err()).unwrap_or_default();
    let mut file = WholeFile::create(&path)?;
    write_png(canvas, &mut file)?;
    file.finish_as_new()?;
    Ok(path)
}

pub fn red_green_blue(pixel: u32) -> [u8; 3] {
    let [_, red, green, blue] = pixel.to_be_bytes();
    [red, green, blue]
}

pub fn encoding_error(name: &str, cause: png::EncodingError) -> Error {
    match cause {
        png::EncodingError::IoError(cause) => Error::writing(name, cause),
        other => Error::writing(name, io::Error::other(other)),
    }
}
