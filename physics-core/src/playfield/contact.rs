//! The impulses at a point where two things touch. Hits and resting contacts both use them.
//!
//! Each of the three rules finds the impulse that would stop one kind of motion, and adds as much
//! of it as keeps the total within its limit. So a later pass can take back what was too much.

use super::pair::{Approach, Other, Pair};
use super::{Ball, Playfield};
use glam::DVec2;

/// What an impulse changes. A solid's inverse mass and inertia are 0, so it is not moved.
#[derive(Clone, Copy)]
pub(super) struct Mover {
    pub velocity: DVec2,
    pub spin: f64,
    pub inverse_mass: f64,
    inverse_inertia: f64,
}

impl Mover {
    #[inline]
    pub fn of(ball: &Ball) -> Self {
        let (inverse_mass, inverse_inertia) =
            (1.0 / ball.body.mass, 1.0 / ball.moment_of_inertia());
        Self { velocity: ball.body.velocity, spin: ball.spin, inverse_mass, inverse_inertia }
    }
}

/// Three impulses, or three forces: along the normal, along the surface, and against rolling.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Load {
    pub push: f64,
    pub grip: f64,
    pub twist: f64,
}

#[derive(Clone, Copy)]
pub(super) struct Contact {
    /// The places of the ball and of the other thing among the movers.
    pub movers: [usize; 2],
    pub normal: DVec2,
    /// From each centre to the point of contact, along the normal.
    arms: [f64; 2],
    /// The impulse that changes the closing speed by 1, and the one that changes the slip by 1.
    push_mass: f64,
    grip_mass: f64,
    friction: f64,
    /// The speed at which the two centres may still close.
    pub allowed: f64,
    pub total: Load,
}

impl Playfield {
    /// The balls, and then the solids.
    pub(super) fn movers(&self) -> Vec<Mover> {
        let still =
            |velocity, spin| Mover { velocity, spin, inverse_mass: 0.0, inverse_inertia: 0.0 };
        let solids = self.solids.iter().map(|solid| still(solid.velocity, solid.spin));
        self.balls.iter().map(Mover::of).chain(solids).collect()
    }

    /// The contact of `pair`, which stands as `approach` says after `time` seconds.
    #[inline(always)]
    pub(super) fn contact(
        &self,
        pair: &Pair,
        at: &Approach,
        time: f64,
        movers: &[Mover],
    ) -> Contact {
        let (other, arm, friction, allowed) = match pair.other {
            Other::Ball(index) => (index, self.balls[index].radius + at.gap, self.friction, 0.0),
            Other::Solid(index) => {
                let solid = self.solids[index].after(time);
                let lever = at.point - solid.position;
                let retreat = -solid.spin * lever.perp_dot(at.normal); // of a turning surface
                let friction = solid.friction.unwrap_or(self.friction);
                (self.balls.len() + index, lever.dot(at.normal), friction, retreat)
            }
        };
        let (a, b, radius) = (movers[pair.ball], movers[other], self.balls[pair.ball].radius);
        let moving = a.inverse_mass + b.inverse_mass;
        let turning = a.inverse_inertia * radius * radius + b.inverse_inertia * arm * arm;
        Contact {
            movers: [pair.ball, other],
            normal: at.normal,
            arms: [radius, arm],
            push_mass: 1.0 / moving,
            grip_mass: 1.0 / (moving + turning),
            friction,
            allowed,
            total: Load::default(),
        }
    }
}

impl Contact {
    /// Stops the two from closing. A contact can push, but never pull.
    #[inline(always)]
    pub fn push(&mut self, movers: &mut [Mover]) -> f64 {
        let [a, b] = self.movers.map(|index| movers[index]);
        let closing = (b.velocity - a.velocity).dot(self.normal) - self.allowed;
        let push = (closing * self.push_mass).max(-self.total.push);
        self.apply(Load { push, ..Load::default() }, movers);
        push
    }

    /// Stops the surfaces from slipping, with at most μ times the push.
    #[inline(always)]
    pub fn grip(&mut self, movers: &mut [Mover]) -> f64 {
        let [a, b] = self.movers.map(|index| movers[index]);
        let rims = a.spin * self.arms[0] + b.spin * self.arms[1];
        let slip = (a.velocity - b.velocity).dot(self.normal.perp()) - rims;
        let limit = self.friction * self.total.push;
        let grip =
            (self.total.grip - slip * self.grip_mass).max(-limit).min(limit) - self.total.grip;
        self.apply(Load { grip, ..Load::default() }, movers);
        grip
    }

    /// Stops the ball from rolling, with at most `resistance` times its radius times the push.
    pub fn twist(&mut self, resistance: f64, movers: &mut [Mover]) {
        let [a, b] = self.movers.map(|index| movers[index]);
        let wanted = (b.spin - a.spin) / (a.inverse_inertia + b.inverse_inertia);
        let limit = resistance * self.arms[0] * self.total.push;
        let twist = (self.total.twist + wanted).max(-limit).min(limit) - self.total.twist;
        self.apply(Load { twist, ..Load::default() }, movers);
    }

    /// Gives the ball these impulses, and the other thing their opposites.
    #[inline(always)]
    pub fn apply(&mut self, more: Load, movers: &mut [Mover]) {
        self.total.push += more.push;
        self.total.grip += more.grip;
        self.total.twist += more.twist;
        let impulse = more.push * self.normal + more.grip * self.normal.perp();
        let a = &mut movers[self.movers[0]];
        a.velocity += impulse * a.inverse_mass;
        a.spin += (more.twist - more.grip * self.arms[0]) * a.inverse_inertia;
        let b = &mut movers[self.movers[1]];
        b.velocity -= impulse * b.inverse_mass;
        b.spin -= (more.twist + more.grip * self.arms[1]) * b.inverse_inertia;
    }
}
