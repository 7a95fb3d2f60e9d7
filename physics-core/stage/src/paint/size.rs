//! Pixels and points. Everything is laid out and drawn in points, of `scale` pixels each.

use super::layout::{LEGEND_HEIGHT, Layout, SMALLEST_TALL, SMALLEST_WIDE};
use physics_core::{DVec2, Rect, dvec2};
use std::fmt;

/// In pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Size {
    pub width: usize,
    pub height: usize,
}

impl Size {
    /// Fits a screen or projector of 1024 x 768, with its task bar and the title.
    pub const DEFAULT: Self = Self { width: 1024, height: 650 };
    /// The limits of `--size`.
    pub const SMALLEST: Self = Self { width: 320, height: 240 };
    pub const LARGEST: Self = Self { width: 3840, height: 2160 };

    pub fn nearest_to(pixels: DVec2) -> Self {
        let pixels = pixels.round().max(DVec2::ONE);
        Self { width: pixels.x as usize, height: pixels.y as usize }
    }

    pub fn clamped(self) -> Self {
        Self {
            width: self.width.clamp(Self::SMALLEST.width, Self::LARGEST.width),
            height: self.height.clamp(Self::SMALLEST.height, Self::LARGEST.height),
        }
    }

    pub fn rect(self) -> Rect {
        Rect::new(DVec2::ZERO, dvec2(self.width as f64, self.height as f64))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}x{}", self.width, self.height)
    }
}

/// Something to paint on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Surface {
    pub size: Size,
    /// Pixels to a point.
    pub scale: f64,
}

impl Surface {
    /// With the `wanted` scale, or as near below it as leaves room for everything. If none is
    /// wanted, the scale grows with a very large window.
    pub fn fitted(size: Size, wanted: Option<f64>) -> Self {
        let fitting = |least: DVec2| (size.rect().size() / least).min_element();
        let wanted =
            wanted.unwrap_or(((4.0 * fitting(dvec2(1600.0, 1000.0))).floor() / 4.0).max(1.0));
        Self { size, scale: wanted.min(fitting(SMALLEST_WIDE).max(fitting(SMALLEST_TALL))) }
    }

    pub fn points(self) -> Rect {
        Rect::new(DVec2::ZERO, self.size.rect().size() / self.scale)
    }

    /// The part that holds the picture and its legend.
    pub fn of_scene(self) -> Self {
        let points = Layout::new(self, false).picture.size() + dvec2(0.0, LEGEND_HEIGHT);
        Self { size: Size::nearest_to(points * self.scale), ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_scale_gives_way_to_a_small_window_and_grows_with_a_huge_one() {
        for (width, height, wanted, scale, is_tall) in [
            (1024, 650, None, 1.0, false),
            (1920, 1080, None, 1.0, false),
            (3840, 2160, None, 2.0, false),
            (480, 300, None, 0.5, false),
            (1440, 1000, Some(2.0), 1.5, false),
            (1170, 4200, Some(3.0), 3.0, true),
            (600, 1200, None, 1.0, true),
        ] {
            let surface = Surface::fitted(Size { width, height }, wanted);
            let layout = Layout::new(surface, false);
            assert_eq!((surface.scale, layout.is_tall), (scale, is_tall), "{surface:?}");
            assert_eq!(layout.panel.min.y > layout.picture.max.y, is_tall);
        }
    }
}
