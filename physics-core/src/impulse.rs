//! What a hit does to two bodies.

use crate::Body;
use glam::DVec2;

/// Bounces two touching bodies off each other and returns the size of the impulse, in N s.
///
/// `normal` has length 1 and points from `a` to `b`. They part at `restitution` times the speed
/// at which they closed, and their total momentum stays as it was.
///
/// ```
/// use physics_core::{Body, DVec2, collide, dvec2};
///
/// let mut light = Body::at(dvec2(0.0, 0.0)).with_mass(0.5).with_velocity(dvec2(4.0, 0.0));
/// let mut heavy = Body::at(dvec2(1.0, 0.0)).with_mass(3.5);
/// collide(&mut light, &mut heavy, DVec2::X, 1.0);
/// assert!((light.velocity.x + 3.0).abs() < 1e-12);
/// assert!((heavy.velocity.x - 1.0).abs() < 1e-12);
/// ```
///
/// # Panics
/// If they are closing, and a mass is not above 0.
pub fn collide(a: &mut Body, b: &mut Body, normal: DVec2, restitution: f64) -> f64 {
    let closing = (a.velocity - b.velocity).dot(normal);
    if closing <= 0.0 {
        return 0.0; // already parting: an impulse now would pull them back together
    }
    if a.is_immovable() && b.is_immovable() {
        return 0.0; // no impulse could change either
    }
    let impulse = (1.0 + restitution) * closing / (a.inverse_mass() + b.inverse_mass());
    a.velocity -= impulse / a.mass * normal;
    b.velocity += impulse / b.mass * normal;
    impulse
}
