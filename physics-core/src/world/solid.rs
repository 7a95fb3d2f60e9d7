//! Solids, grown by the size of the body so that the body itself can be a point.

use super::INSTANT;
use crate::{Body, Face, Facing, Rect};
use glam::DVec2;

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

    /// The face that `body` lies or slides on, pressed there by the acceleration `push`.
    pub fn face_under(&self, body: &Body, push: DVec2) -> Option<Face> {
        self.faces_touching(body)
            .find(|&face| outward_speed(face, body) == 0.0 && push.dot(face.normal()) < 0.0)
    }

    /// The face that `body` is running into.
    pub fn face_hit(&self, body: &Body, push: DVec2) -> Option<Face> {
        let hit = self.faces_touching(body).find(|&face| outward_speed(face, body) < 0.0);
        // A body that slides on from a neighbouring block does not trip over the corner.
        hit.filter(|_| self.face_under(body, push).is_none())
    }

    /// The faces that `body` is on: two at a corner, the level one first.
    fn faces_touching(&self, body: &Body) -> impl Iterator<Item = Face> {
        [self.face_touching(1, body), self.face_touching(0, body)].into_iter().flatten()
    }

    /// The face that limits `axis`, if `body` is on it. The faces across it are its ends.
    fn face_touching(&self, axis: usize, body: &Body) -> Option<Face> {
        let face = self.nearer_face(axis, body)?;
        if !is_on(face, body) {
            return None;
        }
        match self.nearer_face(1 - axis, body) {
            Some(end) if is_beyond(end, body) => None,
            _ => Some(face),
        }
    }

    /// Of the faces that limit `axis`, the one on the side where `body` is.
    fn nearer_face(&self, axis: usize, body: &Body) -> Option<Face> {
        let faces = self.faces.iter().copied().filter(|face| face.axis() == axis);
        faces.max_by(|a, b| a.gap(body.position).total_cmp(&b.gap(body.position)))
    }
}

fn outward_speed(face: Face, body: &Body) -> f64 {
    body.velocity.dot(face.normal())
}

fn is_on(face: Face, body: &Body) -> bool {
    face.gap(body.position).abs() <= outward_speed(face, body).abs() * INSTANT
}

/// A body exactly on an `end` is beyond it only if it is leaving.
fn is_beyond(end: Face, body: &Body) -> bool {
    if is_on(end, body) { outward_speed(end, body) > 0.0 } else { end.gap(body.position) > 0.0 }
}
