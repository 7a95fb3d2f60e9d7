//! One disc of a gas, and what it does when it meets a wall or another disc.

use super::Gas;
use crate::Rect;
use glam::DVec2;

/// The distance between the centres of two discs that touch, in m.
pub(super) const DIAMETER: f64 = 2.0 * Gas::RADIUS;
/// Discs that overlap by more than this, in m, are pushed apart: just under a fifth of a radius. A
/// shallower overlap mends itself, because the two have bounced and are parting.
const DEEPEST_OVERLAP: f64 = 0.099;
/// The overlap that a push leaves, in m. A gentle push seldom drives a disc deep into a third.
const OVERLAP_AFTER_PUSH: f64 = 0.07;

/// A disc of a [`Gas`], with a mass of 1 kg and a radius of [`Gas::RADIUS`].
///
/// ```
/// let gas = physics_core::Gas::new(100, 0.3, 5.0, 1);
/// let tracer = gas.particles().iter().find(|particle| particle.id == 42).unwrap();
/// assert!((tracer.velocity.length() - 5.0).abs() < 1e-12);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Particle {
    /// Its number, counted from 0. This stays the same while its place in the list changes.
    pub id: u32,
    /// Its centre, in m.
    pub position: DVec2,
    /// In m/s.
    pub velocity: DVec2,
}

impl Particle {
    /// Moves in a straight line for `dt` seconds, bouncing so that the centre stays in `room`.
    #[inline]
    pub(super) fn fly(&mut self, dt: f64, room: Rect) {
        self.position += self.velocity * dt;
        if !room.contains(self.position) {
            reflect(&mut self.position.x, &mut self.velocity.x, room.min.x, room.max.x);
            reflect(&mut self.position.y, &mut self.velocity.y, room.min.y, room.max.y);
        }
    }

    /// An elastic hit, unless the two are parting. This is [`collide`](crate::collide)
    /// for equal masses: they swap the parts of their velocities along the line of centres.
    #[inline]
    pub(super) fn bounce(&mut self, other: &mut Particle) {
        let apart = other.position - self.position;
        let closing = (self.velocity - other.velocity).dot(apart);
        if closing > 0.0 {
            let impulse = apart * (closing / apart.length_squared());
            self.velocity -= impulse;
            other.velocity += impulse;
        }
    }

    /// Whether the two overlap by more than is allowed.
    #[inline]
    pub(super) fn is_deep_in(&self, other: &Particle) -> bool {
        let closest = DIAMETER - DEEPEST_OVERLAP;
        self.position.distance_squared(other.position) < closest * closest
    }

    /// Moves the two apart, but not out of `room`. Velocities stay, and so does the energy.
    #[inline]
    pub(super) fn push_apart(&mut self, other: &mut Particle, room: Rect) {
        let apart = other.position - self.position;
        let normal = apart.normalize_or(DVec2::X); // any direction will do if the centres coincide
        let push = normal * (DIAMETER - OVERLAP_AFTER_PUSH - apart.length()) / 2.0;
        self.position = room.nearest(self.position - push);
        other.position = room.nearest(other.position + push);
    }
}

/// Folds a path that ran past `low` or `high` back between them, however many bounces that takes.
#[cold]
fn reflect(position: &mut f64, velocity: &mut f64, low: f64, high: f64) {
    if (low..=high).contains(position) {
        return;
    }
    // The motion repeats after each round trip, from low to high and back.
    let round_trip = 2.0 * (high - low);
    let mut along = (*position - low).rem_euclid(round_trip);
    if along > round_trip / 2.0 {
        along = round_trip - along;
        *velocity = -*velocity;
    }
    *position = low + along;
}
