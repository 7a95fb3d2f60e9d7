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

/// The points to take on a web page that has `view` of them in view. Where the panel does not fit
/// beside the picture it goes under it, and the page scrolls.
#[cfg(any(test, target_family = "wasm"))]
pub fn room_on_a_page(view: DVec2, for_fingers: bool) -> DVec2 {
    let view = view.max(DVec2::ONE);
    let shrinking = (view / SMALLEST_WIDE).min_element();
    if view.x >= SMALLEST_WIDE.x {
        return view.with_y(view.y.max(0.9 * SMALLEST_WIDE.y));
    } else if view.x > view.y && shrinking >= 0.75 {
        return view;
    }
    let tall = Surface { size: Size::nearest_to(SMALLEST_TALL), scale: 1.0 };
    let all_but_picture = SMALLEST_TALL.y - Layout::new(tall, for_fingers).picture.size().y;
    // On a phone held sideways, the picture and its keys must be in view together.
    let picture = (0.85 * view.x).min(view.y - 40.0).max(180.0);
    let height = (all_but_picture + picture).max(SMALLEST_TALL.y);
    view.with_y((height * (view.x / SMALLEST_TALL.x).min(1.0)).ceil())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn on_a_phone_the_picture_and_its_keys_fit_in_view_either_way_up() {
        for view in [dvec2(390.0, 680.0), dvec2(820.0, 270.0), dvec2(768.0, 950.0)] {
            let surface =
                Surface::fitted(Size::nearest_to(3.0 * room_on_a_page(view, true)), Some(3.0));
            let Layout { picture, pad, is_tall, .. } = Layout::new(surface, true);
            assert!(is_tall && surface.scale == 3.0 && picture.size().y >= 230.0, "{view}");
            assert!(pad.max.y - picture.min.y <= view.y + 20.0, "{view}");
        }
    }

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
