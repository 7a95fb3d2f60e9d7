//! Circles, rectangles and their hit tests. Shapes that only touch do not overlap.

use glam::DVec2;

/// A circle.
///
/// ```
/// use physics_core::{Circle, dvec2};
///
/// let big = Circle::new(dvec2(0.0, 0.0), 5.0);
/// assert!(big.overlaps(Circle::new(dvec2(7.0, 0.0), 3.0)));
/// assert!(!big.overlaps(Circle::new(dvec2(8.0, 0.0), 3.0))); // touching is no hit
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Circle {
    /// Its middle.
    pub centre: DVec2,
    /// From the middle to the rim.
    pub radius: f64,
}

impl Circle {
    /// A circle around `centre`.
    pub const fn new(centre: DVec2, radius: f64) -> Self {
        Self { centre, radius }
    }

    /// From centre to centre, by Pythagoras: √(dx² + dy²).
    pub fn distance(self, other: Circle) -> f64 {
        let apart = other.centre - self.centre;
        (apart.x * apart.x + apart.y * apart.y).sqrt()
    }

    /// Whether the centres are closer than the two radii together.
    pub fn overlaps(self, other: Circle) -> bool {
        self.distance(other) < self.radius + other.radius
    }
}

/// A rectangle with level and upright sides.
///
/// ```
/// use physics_core::{Rect, dvec2};
///
/// let platform = Rect::new(dvec2(30.0, 90.0), dvec2(130.0, 95.0));
/// assert!(platform.overlaps(Rect::new(dvec2(72.0, 75.0), dvec2(88.0, 91.0))));
/// assert_eq!(platform.nearest(dvec2(0.0, 0.0)), dvec2(30.0, 90.0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    /// The corner with the smallest x and y.
    pub min: DVec2,
    /// The corner with the largest x and y.
    pub max: DVec2,
}

impl Rect {
    /// The rectangle from `min` to `max`.
    pub const fn new(min: DVec2, max: DVec2) -> Self {
        Self { min, max }
    }

    /// Width and height.
    pub fn size(self) -> DVec2 {
        self.max - self.min
    }

    /// Its middle.
    pub fn centre(self) -> DVec2 {
        (self.min + self.max) / 2.0
    }

    /// The same rectangle with each side moved out by `margin`; in, if that is negative.
    pub fn grown(self, margin: f64) -> Self {
        Self::new(self.min - margin, self.max + margin)
    }

    /// The smallest rectangle that holds this one and `point`.
    pub fn including(self, point: DVec2) -> Self {
        Self::new(self.min.min(point), self.max.max(point))
    }

    /// The point in the rectangle that is closest to `point`.
    pub fn nearest(self, point: DVec2) -> DVec2 {
        point.max(self.min).min(self.max)
    }

    /// Whether `point` is inside or on the border.
    pub fn contains(self, point: DVec2) -> bool {
        self.nearest(point) == point
    }

    /// Whether the two share some area: they must overlap along x and along y.
    pub fn overlaps(self, other: Rect) -> bool {
        let along_x = self.min.x < other.max.x && other.min.x < self.max.x;
        let along_y = self.min.y < other.max.y && other.min.y < self.max.y;
        along_x && along_y
    }
}
