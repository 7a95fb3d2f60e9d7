//! The impulses at a point where two things touch. Hits and resting contacts both use them.
//!
//! Each of the three rules finds the impulse that would stop one kind of motion, and adds as much
//! of it as keeps the total capped its limit. So a later pass can take back what was too much.

use super::pair::{Approach, Load, Other, Pair, at_least, capped};
use super::{Ball, Playfield, Solid};
use glam::DVec2;

/// No contact is mended more often than this in one go.
pub(super) const MOST_PASSES: usize = 100;

/// What an impulse changes. A solid's inverse mass and inertia are 0, so it is not moved.
#[derive(Clone, Copy, Default)]
pub(super) struct Mover {
    pub velocity: DVec2,
    pub spin: f64,
    pub inverse_mass: f64,
    inverse_inertia: f64,
}

impl Mover {
    pub fn of_ball(ball: &Ball) -> Self {
        let (inverse_mass, inverse_inertia) =
            (1.0 / ball.body.mass, 1.0 / ball.moment_of_inertia());
        Self { velocity: ball.body.velocity, spin: ball.spin, inverse_mass, inverse_inertia }
    }

    fn of_solid(solid: &Solid) -> Self {
        Self { velocity: solid.velocity, spin: solid.spin, ..Self::default() }
    }
}

/// In its methods `a` is the ball, and `b` is the other thing.
pub(super) struct Contact {
    /// Their places among the movers.
    pub a: usize,
    pub b: usize,
    pub normal: DVec2,
    /// From each centre to the point of contact, along the normal.
    arm_a: f64,
    arm_b: f64,
    /// The impulse that changes the closing speed by 1, and the one that changes the slip by 1.
    pub push_mass: f64,
    grip_mass: f64,
    friction: f64,
    /// The speed at which the two centres may still close.
    pub allowed: f64,
    pub total: Load,
    /// For a resting contact: its place among the near pairs, and how deep the two overlap.
    pub pair: usize,
    pub overlap: f64,
}

impl Playfield {
    /// The balls, and then the solids.
    pub(super) fn movers(&self) -> Vec<Mover> {
        self.balls
            .iter()
            .map(Mover::of_ball)
            .chain(self.solids.iter().map(Mover::of_solid))
            .collect()
    }

    /// The contact of `pair`, which stands as `at` says after `time` seconds.
    #[inline(always)]
    pub(super) fn contact(
        &self,
        pair: &Pair,
        at: &Approach,
        time: f64,
        movers: &[Mover],
    ) -> Contact {
        let (a, arm_a) = (pair.ball, self.balls[pair.ball].radius);
        let (b, arm_b, friction, allowed) = match pair.other {
            Other::Ball(index) => (index, self.balls[index].radius + at.gap, self.friction, 0.0),
            Other::Solid(index) => {
                let solid = self.solids[index].after(time);
                let lever = at.point - solid.position;
                let retreat = -solid.spin * lever.perp_dot(at.normal); // of a turning surface
                let friction = solid.friction.unwrap_or(self.friction);
                (self.balls.len() + index, lever.dot(at.normal), friction, retreat)
            }
        };
        let moving = movers[a].inverse_mass + movers[b].inverse_mass;
        let turning =
            movers[a].inverse_inertia * arm_a * arm_a + movers[b].inverse_inertia * arm_b * arm_b;
        let (push_mass, grip_mass) = (1.0 / moving, 1.0 / (moving + turning));
        let (normal, total) = (at.normal, Load::default());
        Contact {
            a,
            b,
            normal,
            arm_a,
            arm_b,
            push_mass,
            grip_mass,
            friction,
            allowed,
            total,
            pair: 0,
            overlap: 0.0,
        }
    }
}

impl Contact {
    /// Borrows its two movers at once.
    #[inline(always)]
    pub fn ends<'a>(&self, movers: &'a mut [Mover]) -> [&'a mut Mover; 2] {
        let (low, high) = movers.split_at_mut(self.b);
        [&mut low[self.a], &mut high[0]]
    }

    /// Stops the two from closing. A contact can push, but never pull.
    #[inline(always)]
    pub fn stop_closing(&mut self, a: &mut Mover, b: &mut Mover) {
        let closing = (b.velocity - a.velocity).dot(self.normal) - self.allowed;
        self.push(at_least(closing * self.push_mass, -self.total.push), a, b);
    }

    /// Stops the surfaces from slipping, with at most μ times the push.
    #[inline(always)]
    pub fn stop_slipping(&mut self, a: &mut Mover, b: &mut Mover) {
        let rims = a.spin * self.arm_a + b.spin * self.arm_b;
        let slip = (a.velocity - b.velocity).dot(self.normal.perp()) - rims;
        let total =
            capped(self.total.grip - slip * self.grip_mass, self.friction * self.total.push);
        self.grip(total - self.total.grip, a, b);
    }

    /// Stops the ball from rolling, with at most `resistance` times its radius times the push.
    #[inline(always)]
    pub fn stop_rolling(&mut self, resistance: f64, a: &mut Mover, b: &mut Mover) {
        let wanted = (b.spin - a.spin) / (a.inverse_inertia + b.inverse_inertia);
        let total = capped(self.total.twist + wanted, resistance * self.arm_a * self.total.push);
        self.twist(total - self.total.twist, a, b);
    }

    #[inline(always)]
    pub fn push(&mut self, impulse: f64, a: &mut Mover, b: &mut Mover) {
        self.total.push += impulse;
        a.velocity += impulse * a.inverse_mass * self.normal;
        b.velocity -= impulse * b.inverse_mass * self.normal;
    }

    #[inline(always)]
    pub fn grip(&mut self, impulse: f64, a: &mut Mover, b: &mut Mover) {
        self.total.grip += impulse;
        a.velocity += impulse * a.inverse_mass * self.normal.perp();
        b.velocity -= impulse * b.inverse_mass * self.normal.perp();
        a.spin -= impulse * self.arm_a * a.inverse_inertia;
        b.spin -= impulse * self.arm_b * b.inverse_inertia;
    }

    #[inline(always)]
    pub fn twist(&mut self, impulse: f64, a: &mut Mover, b: &mut Mover) {
        self.total.twist += impulse;
        a.spin += impulse * a.inverse_inertia;
        b.spin -= impulse * b.inverse_inertia;
    }
}

/// Mending one contact upsets its neighbours, so go over them again until nothing changes. Returns
/// whether that came capped the `most` passes.
pub(super) fn settle(
    contacts: &mut [Contact],
    movers: &mut [Mover],
    most: usize,
    mend: impl Fn(&mut Contact, &mut Mover, &mut Mover),
) -> bool {
    for _ in 0..most {
        let (mut change, mut size) = (0.0, 0.0);
        for contact in contacts.iter_mut() {
            let (before, [a, b]) = (contact.total, contact.ends(movers));
            mend(contact, a, b);
            change +=
                (contact.total.push - before.push).abs() + (contact.total.grip - before.grip).abs();
            size += contact.total.push;
        }
        if change <= 1e-10 * size {
            return true;
        }
    }
    false
}
