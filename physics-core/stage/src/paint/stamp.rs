//! Crowds of small, equal discs. Each is a copy of one that was worked out before.

use super::canvas::{Canvas, Coverage};
use crate::Color;
use physics_core::{DVec2, dvec2};

/// A disc is placed to this share of a pixel, along x and along y.
const OFFSETS: usize = 4;
/// In pixels. A larger disc is mostly solid, and quicker to fill.
const LARGEST_RADIUS: f64 = 16.0;

#[derive(Default)]
pub struct Stamp {
    /// In pixels.
    radius: f64,
    /// A square of pixels for each offset, or none if that has not been needed yet.
    squares: [[Vec<Coverage>; OFFSETS]; OFFSETS],
}

impl Stamp {
    pub fn disc(&mut self, canvas: &mut Canvas, centre: DVec2, radius: f64, color: Color) {
        let scale = canvas.surface.scale;
        if !(radius * scale <= LARGEST_RADIUS && centre.is_finite()) {
            return canvas.disc(centre, radius, color);
        } else if radius * scale != self.radius {
            *self = Self { radius: radius * scale, ..Self::default() };
        }
        let (pixel, reach) = ((centre * scale).floor(), (self.radius + 0.5).ceil());
        let offset = ((centre * scale - pixel) * OFFSETS as f64)
            .floor()
            .min(DVec2::splat(OFFSETS as f64 - 1.0));
        let side = 2 * reach as usize + 1;
        let square = &mut self.squares[offset.y as usize][offset.x as usize];
        if square.is_empty() {
            let middle = reach - 0.5 + (offset + 0.5) / OFFSETS as f64;
            let away =
                |index: usize| dvec2((index % side) as f64, (index / side) as f64).distance(middle);
            square.extend(
                (0..side * side).map(|index| Coverage::of(self.radius + 0.5 - away(index))),
            );
        }
        canvas.shade(pixel - reach, DVec2::splat(side as f64), square, color);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::paint::{Size, Surface};

    #[test]
    fn a_stamped_disc_is_the_drawn_one_even_at_the_edge() {
        let mut stamp = Stamp::default();
        for (x, y, radius) in
            [(10.0625, 9.3125, 4.0), (0.4375, 19.1875, 4.0), (7.0625, 7.0625, 0.7)]
        {
            let mut drawn =
                Canvas::new(Surface { size: Size { width: 40, height: 40 }, scale: 2.0 });
            let mut stamped = drawn.clone();
            drawn.disc(dvec2(x, y), radius, Color::BLUE);
            stamp.disc(&mut stamped, dvec2(x, y), radius, Color::BLUE);
            assert!(drawn.pixels == stamped.pixels, "at {x}, {y}");
        }
    }
}
