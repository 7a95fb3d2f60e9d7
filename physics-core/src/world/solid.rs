//! Solids, grown by the size of the body so that the body itself can be a point.

use crate::{Body, Face, Facing, Rect};
use glam::DVec2;

/// A contact less than this many seconds away is taken now. Otherwise rounding would decide, one
/// way at one rate and another way at the next, whether it belongs to this step.
const IMMINENT: f64 = 1e-10;

/// The outline of a body.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Shape {
    /// No size at all.
    Point,
    /// A circle around the body's position. At the corner of a block it acts like the square
    /// around it.
    Circle {
        /// From its centre to its rim.
        radius: f64,
    },
    /// A box that reaches from the body's position to that position plus `size`, as a sprite does.
    Box {
        /// Its width and height.
        size: DVec2,
    },
}

impl Shape {
    /// The rectangle that it fills, measured from the body's position.
    pub(super) fn bounds(self) -> Rect {
        let point = Rect::new(DVec2::ZERO, DVec2::ZERO);
        match self {
            Self::Point => point,
            Self::Circle { radius } => point.grown(radius),
            Self::Box { size } => point.including(size),
        }
    }

    /// Where the body's position is when its outline touches `face`.
    fn against(self, face: Face) -> Face {
        let (bounds, inward) = (self.bounds(), -face.normal());
        face.moved_out(bounds.min.dot(inward).max(bounds.max.dot(inward)))
    }
}

/// Everything that is behind all of its faces: one face for a wall, four for a block.
#[derive(Clone, Debug)]
pub(super) struct Solid {
    faces: Vec<Face>,
}

impl Solid {
    pub fn wall(face: Face, shape: Shape) -> Self {
        Self { faces: vec![shape.against(face)] }
    }

    pub fn block(block: Rect, shape: Shape) -> Self {
        let faces = [
            Face::new(Facing::MinusY, block.min.y),
            Face::new(Facing::PlusY, block.max.y),
            Face::new(Facing::MinusX, block.min.x),
            Face::new(Facing::PlusX, block.max.x),
        ];
        Self { faces: faces.map(|face| shape.against(face)).to_vec() }
    }

    pub fn faces(&self) -> &[Face] {
        &self.faces
    }

    /// The nearest point to `position` that is not inside the solid.
    pub fn way_out(&self, position: DVec2) -> DVec2 {
        let mut nearest = self.faces[0];
        for &face in &self.faces {
            if face.gap(position) > nearest.gap(position) {
                nearest = face;
            }
        }
        if nearest.gap(position) < 0.0 { nearest.nearest(position) } else { position }
    }

    /// The face that `body` is on, if any.
    pub fn face_touching(&self, body: &Body) -> Option<Face> {
        self.faces.iter().copied().find(|&face| {
            let closing = -body.velocity.dot(face.normal());
            let reached = (0.0..=closing.max(0.0) * IMMINENT).contains(&face.gap(body.position));
            reached && self.is_between_the_ends(face, body)
        })
    }

    /// The faces across `face` are its ends. A body exactly on an end counts unless it is leaving.
    fn is_between_the_ends(&self, face: Face, body: &Body) -> bool {
        let mut ends = self.faces.iter().filter(|end| end.axis() != face.axis());
        ends.all(|end| {
            let gap = end.gap(body.position);
            gap < 0.0 || (gap == 0.0 && body.velocity.dot(end.normal()) <= 0.0)
        })
    }
}
