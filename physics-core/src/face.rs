//! Flat surfaces: floors, walls and the sides of platforms.

use glam::DVec2;

/// The way a surface looks, out of the solid and into the open.
///
/// A floor faces `PlusY` where y is up, and `MinusY` where y is down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Facing {
    /// Toward larger x.
    PlusX,
    /// Toward smaller x.
    MinusX,
    /// Toward larger y.
    PlusY,
    /// Toward smaller y.
    MinusY,
}

/// A level or upright surface without ends.
///
/// ```
/// use physics_core::{Face, Facing, dvec2};
///
/// let right_wall = Face::new(Facing::MinusX, 10.0);
/// assert_eq!(right_wall.gap(dvec2(7.0, 3.0)), 3.0);
/// assert_eq!(right_wall.normal(), dvec2(-1.0, 0.0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Face {
    facing: Facing,
    at: f64,
}

impl Face {
    /// The surface at x = `at` if it faces along x, or at y = `at` if it faces along y.
    pub const fn new(facing: Facing, at: f64) -> Self {
        Self { facing, at }
    }

    /// The vector of length 1 that points straight out of the surface.
    pub fn normal(self) -> DVec2 {
        match self.facing {
            Facing::PlusX => DVec2::X,
            Facing::MinusX => DVec2::NEG_X,
            Facing::PlusY => DVec2::Y,
            Facing::MinusY => DVec2::NEG_Y,
        }
    }

    /// How far `point` is in front of the surface; negative behind it.
    pub fn gap(self, point: DVec2) -> f64 {
        (point[self.axis()] - self.at) * self.normal()[self.axis()]
    }

    /// The index of the coordinate that the face limits: 0 for x, 1 for y.
    pub(crate) fn axis(self) -> usize {
        match self.facing {
            Facing::PlusX | Facing::MinusX => 0,
            Facing::PlusY | Facing::MinusY => 1,
        }
    }

    /// The point exactly on the surface that is closest to `point`.
    pub(crate) fn nearest(self, mut point: DVec2) -> DVec2 {
        point[self.axis()] = self.at;
        point
    }

    /// The same surface, `distance` further out.
    pub(crate) fn moved_out(self, distance: f64) -> Self {
        Self::new(self.facing, self.at + distance * self.normal()[self.axis()])
    }
}
