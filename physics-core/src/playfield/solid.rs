//! The things that only the game moves.

use super::Ball;
use crate::Rect;
use glam::{DVec2, dvec2};

/// A block, peg or rail. Nothing pushes it aside: it moves as its `velocity` and `spin` say.
///
/// All three are one shape: a rectangle at an angle, grown by a radius.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Solid {
    /// The point that it turns about: the centre of a block or peg, the first end of a rail,
    /// or its [`pivot`](Self::pivot).
    /// To move a paddle, set its `velocity`. One that jumps to a new position hits nothing.
    pub position: DVec2,
    /// In radians, from +x toward +y.
    pub angle: f64,
    /// In m/s.
    pub velocity: DVec2,
    /// In rad/s.
    pub spin: f64,
    /// The rectangle, measured from `position` and before it is turned.
    pub(super) core: Rect,
    pub(super) radius: f64,
    pub(super) restitution: Option<f64>,
    pub(super) friction: Option<f64>,
    pub(super) is_sensor: bool,
}

impl Solid {
    /// A rectangle with sharp corners.
    pub fn block(block: Rect) -> Self {
        let half = block.size() / 2.0;
        Self { core: Rect::new(-half, half), ..Self::peg(block.centre(), 0.0) }
    }

    /// A circle.
    pub const fn peg(centre: DVec2, radius: f64) -> Self {
        Self {
            position: centre,
            angle: 0.0,
            velocity: DVec2::ZERO,
            spin: 0.0,
            core: Rect::new(DVec2::ZERO, DVec2::ZERO),
            radius,
            restitution: None,
            friction: None,
            is_sensor: false,
        }
    }

    /// Everything within `radius` of a straight line. The radius may be 0.
    pub fn rail(from: DVec2, to: DVec2, radius: f64) -> Self {
        let core = Rect::new(DVec2::ZERO, dvec2(from.distance(to), 0.0));
        Self { core, angle: (to - from).to_angle(), ..Self::peg(from, radius) }
    }

    /// Leaves it where it is, but lets it turn about `pivot`, as the side of a drum does.
    pub fn pivot(self, pivot: DVec2) -> Self {
        let shift = DVec2::from_angle(-self.angle).rotate(self.position - pivot);
        Self {
            position: pivot,
            core: Rect::new(self.core.min + shift, self.core.max + shift),
            ..self
        }
    }

    /// Its own restitution, in place of the field's.
    pub const fn restitution(self, restitution: f64) -> Self {
        Self { restitution: Some(restitution), ..self }
    }

    /// Its own friction, in place of the field's.
    pub const fn friction(self, friction: f64) -> Self {
        Self { friction: Some(friction), ..self }
    }

    /// Makes it a goal or a pocket: it stops nothing, but reports a hit when a ball enters it.
    pub const fn sensor(self) -> Self {
        Self { is_sensor: true, ..self }
    }

    /// From its surface to the rim of `ball`; negative if they overlap, as in a sensor.
    pub fn gap(&self, ball: &Ball) -> f64 {
        self.nearest(ball.body.position).distance - self.radius - ball.radius
    }

    /// The corners of its rectangle as it stands now, for drawing. A rail's first two are its ends.
    pub fn corners(&self) -> [DVec2; 4] {
        let (Rect { min, max }, turn) = (self.core, DVec2::from_angle(self.angle));
        [min, dvec2(max.x, min.y), max, dvec2(min.x, max.y)].map(|c| self.position + turn.rotate(c))
    }

    /// How far it reaches beyond that rectangle, in m.
    pub fn radius(&self) -> f64 {
        self.radius
    }

    /// From `position` to the furthest corner.
    pub(super) fn extent(&self) -> f64 {
        self.core.max.max(-self.core.min).length()
    }

    /// No point of its rectangle moves faster than this.
    pub(super) fn top_speed(&self) -> f64 {
        self.velocity.length() + self.spin.abs() * self.extent()
    }

    pub(super) fn after(mut self, time: f64) -> Self {
        self.position += self.velocity * time;
        self.angle += self.spin * time;
        self
    }

    /// The way from its rectangle to `point`: turn the point with the solid, and clamp it.
    pub(super) fn nearest(&self, point: DVec2) -> Nearest {
        let turn = DVec2::from_angle(self.angle);
        let local = dvec2(turn.x, -turn.y).rotate(point - self.position);
        let out = local - self.core.nearest(local);
        let mut nearest = Nearest::along(out);
        nearest.is_round = out.x != 0.0 && out.y != 0.0;
        if out == DVec2::ZERO {
            // The point is inside, and the nearest side is the way out.
            let offset = local - self.core.centre();
            let depth = self.core.size() / 2.0 - offset.abs();
            let axis = if depth.x < depth.y { DVec2::X } else { DVec2::Y };
            (nearest.normal, nearest.distance) = (axis * offset.signum(), -depth.min_element());
        }
        Nearest { normal: turn.rotate(nearest.normal), ..nearest }
    }
}

/// The shortest way from a centre, or from a solid's rectangle, to a point.
#[derive(Clone, Copy)]
pub(super) struct Nearest {
    pub normal: DVec2,
    pub distance: f64,
    /// It starts at a centre or a corner, not at a flat side.
    pub is_round: bool,
}

impl Nearest {
    #[inline]
    pub fn along(way: DVec2) -> Self {
        let distance = way.length();
        let normal = if distance > 0.0 { way * (1.0 / distance) } else { DVec2::X };
        Self { normal, distance, is_round: true }
    }
}
