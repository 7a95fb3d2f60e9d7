//! Four ways to turn an acceleration into one step of motion.

use crate::Body;
use glam::DVec2;

/// A rule for stepping a body whose acceleration may change along the way.
///
/// ```
/// use physics_core::{Body, Integrator, dvec2};
///
/// let mut stone = Body::at(dvec2(0.0, 20.0));
/// Integrator::VelocityVerlet.step(&mut stone, 2.0, |_| dvec2(0.0, -10.0));
/// assert_eq!(stone.position.y, 0.0); // exact for a constant force, however long the step
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Integrator {
    /// Moves with the old velocity. Half the step, half the error.
    ExplicitEuler,
    /// Moves with the new velocity. Half the step, half the error.
    SemiImplicitEuler,
    /// Averages the accelerations at both ends. Half the step, a quarter of the error.
    VelocityVerlet,
    /// Blends four trial slopes. Half the step, a sixteenth of the error.
    RungeKutta4,
}

impl Integrator {
    /// Moves `body` on by `dt` seconds. `acceleration` answers for any state that the rule wants
    /// to try. Forces added with [`Body::add_force`] act too, and are used up.
    pub fn step(self, body: &mut Body, dt: f64, acceleration: impl Fn(&Body) -> DVec2) {
        let added = body.acceleration();
        body.clear_forces();
        let total = |state: &Body| added + acceleration(state);
        match self {
            Self::ExplicitEuler => explicit_euler(body, dt, total),
            Self::SemiImplicitEuler => semi_implicit_euler(body, dt, total),
            Self::VelocityVerlet => velocity_verlet(body, dt, total),
            Self::RungeKutta4 => runge_kutta_4(body, dt, total),
        }
    }
}

fn explicit_euler(body: &mut Body, dt: f64, acceleration: impl Fn(&Body) -> DVec2) {
    let at_start = acceleration(body);
    body.position += body.velocity * dt;
    body.velocity += at_start * dt;
}

fn semi_implicit_euler(body: &mut Body, dt: f64, acceleration: impl Fn(&Body) -> DVec2) {
    body.velocity += acceleration(body) * dt;
    body.position += body.velocity * dt;
}

fn velocity_verlet(body: &mut Body, dt: f64, acceleration: impl Fn(&Body) -> DVec2) {
    let at_start = acceleration(body);
    body.position += body.velocity * dt + 0.5 * at_start * dt * dt;
    // Drag at the end depends on the velocity we are looking for, so predict that one.
    let at_end = acceleration(&body.with_velocity(body.velocity + at_start * dt));
    body.velocity += 0.5 * (at_start + at_end) * dt;
}

fn runge_kutta_4(body: &mut Body, dt: f64, acceleration: impl Fn(&Body) -> DVec2) {
    // Follows a velocity and an acceleration from the start, and returns those found there.
    let try_out = |velocity: DVec2, slope: DVec2, time: f64| {
        let mut trial = *body;
        trial.position += velocity * time;
        trial.velocity += slope * time;
        (trial.velocity, acceleration(&trial))
    };
    let (v1, a1) = (body.velocity, acceleration(body));
    let (v2, a2) = try_out(v1, a1, dt / 2.0);
    let (v3, a3) = try_out(v2, a2, dt / 2.0);
    let (v4, a4) = try_out(v3, a3, dt);
    body.position += (v1 + 2.0 * v2 + 2.0 * v3 + v4) * (dt / 6.0);
    body.velocity += (a1 + 2.0 * a2 + 2.0 * a3 + a4) * (dt / 6.0);
}
