//! A PNG file, read back.

use std::fs::File;
use std::io::BufReader;
use std::path::Path;

/// A picture, or the last frame of an animation.
#[derive(PartialEq)]
pub struct Picture {
    /// In pixels.
    pub width: usize,
    /// In pixels.
    pub height: usize,
    /// 1 for a still picture.
    pub frames: u32,
    pixels: Vec<[u8; 3]>,
}

impl Picture {
    /// Reads the file, laying each frame over those before.
    pub fn open(path: &Path) -> Self {
        let file = BufReader::new(File::open(path).expect("the picture exists"));
        let mut reader = png::Decoder::new(file).read_info().expect("it is a PNG");
        let (width, height) = (reader.info().width as usize, reader.info().height as usize);
        let frames = reader.info().animation_control.map_or(1, |control| control.num_frames);
        let mut pixels = vec![[0; 3]; width * height];
        let mut bytes = vec![0; 4 * width * height];
        for _ in 0..frames {
            let frame = reader.next_frame(&mut bytes).expect("every frame is whole");
            let place = reader.info().frame_control.unwrap_or_default();
            let corner = place.y_offset as usize * width + place.x_offset as usize;
            for (index, pixel) in
                bytes[..frame.buffer_size()].chunks(frame.color_type.samples()).enumerate()
            {
                if pixel.get(3) != Some(&0) {
                    let (x, y) = (index % frame.width as usize, index / frame.width as usize);
                    pixels[corner + y * width + x] = [pixel[0], pixel[1], pixel[2]];
                }
            }
        }
        Self { width, height, frames, pixels }
    }

    /// Red, green and blue at one place.
    pub fn pixel(&self, x: usize, y: usize) -> [u8; 3] {
        self.pixels[y * self.width + x]
    }
}
