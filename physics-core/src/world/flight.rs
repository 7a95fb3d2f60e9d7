//! Motion between events: where will the body be a little later, if nothing is in its way?

use super::INSTANT;
use crate::{Body, Face, Forces, Integrator};
use glam::DVec2;

/// A Runge-Kutta substep lasts at most this share of the time that the forces take to change.
const SUBSTEP: f64 = 0.02;

/// A body and all that acts on it until the next event.
#[derive(Clone, Copy)]
pub(super) struct Flight {
    pub start: Body,
    pub forces: Forces,
    /// The constant acceleration from added forces and from braking.
    steady: DVec2,
    /// 1 for each axis along which the body can move, 0 where it is held.
    free: DVec2,
}

impl Flight {
    pub fn new(start: Body, mut forces: Forces) -> Self {
        // A leg ends at the spring, so a body that starts clear of it never feels it.
        forces.spring = forces.spring.filter(|spring| {
            let gap = spring.face.gap(start.position);
            gap < 0.0 || (gap == 0.0 && start.velocity.dot(spring.face.normal()) <= 0.0)
        });
        Self { start, forces, steady: start.acceleration(), free: DVec2::ONE }
    }

    pub fn acceleration(&self, body: &Body) -> DVec2 {
        (self.steady + self.forces.acceleration(body)) * self.free
    }

    /// The body is pressed onto `face`, which cancels that push and brakes any sliding.
    pub fn rest_on(&mut self, face: Face, braking: f64) {
        let (velocity, push) = (self.start.velocity, self.acceleration(&self.start));
        self.free[face.axis()] = 0.0;

        let along = 1 - face.axis();
        if velocity[along] != 0.0 {
            self.steady[along] -= braking * velocity[along].signum();
        } else if push[along].abs() > braking {
            self.steady[along] -= braking * push[along].signum();
        } else if braking > 0.0 {
            self.free[along] = 0.0;
        }
    }

    /// How far ahead [`after`](Self::after) can be trusted, in seconds.
    pub fn horizon(&self) -> f64 {
        let stands = self.free != DVec2::ONE && self.start.velocity == DVec2::ZERO;
        if stands && self.acceleration(&self.start) * INSTANT != DVec2::ZERO {
            return INSTANT; // it is setting off, and falls at once if it stood on an edge
        }
        if self.has_exact_step() {
            return f64::INFINITY;
        }
        // Each term says how many times a second one of the forces changes by its own size.
        let Forces { linear_drag, quadratic_drag, wind, gravity, spring } = self.forces;
        let mut pace = linear_drag
            + quadratic_drag * (self.start.velocity - wind).length()
            + (quadratic_drag * (gravity + self.steady).length()).sqrt();
        if let Some(spring) = spring {
            // Damping only dies away, so its errors do too, and longer substeps will do.
            pace += (spring.stiffness / self.start.mass).sqrt();
            pace += 0.2 * spring.damping / self.start.mass;
        }
        SUBSTEP / pace
    }

    /// The body `time` seconds after the start.
    pub fn after(&self, time: f64) -> Body {
        if self.has_exact_step() { self.exact_step(time) } else { self.runge_kutta_step(time) }
    }

    fn has_exact_step(&self) -> bool {
        self.forces.quadratic_drag == 0.0 && self.forces.spring.is_none()
    }

    /// Solves dv/dt = push - k v.
    fn exact_step(&self, time: f64) -> Body {
        let push = self.acceleration(&self.start.with_velocity(DVec2::ZERO));
        let (mut body, k) = (self.start, self.forces.linear_drag);
        let kt = k * time;
        if kt > 1e-3 {
            // The difference from the top speed fades. `exp_m1` is exp(x) - 1 with all its digits.
            let top = push / k;
            let gain = (body.velocity - top) * (-kt).exp_m1();
            body.position += (push * time - gain) / k;
            body.velocity = top + (body.velocity - top) * (-kt).exp();
        } else {
            // Dividing by a tiny k would lose digits, so this is the same as a series in k t.
            // At k = 0 it is p += v t + a t² / 2 and v += a t.
            let acceleration = push - k * body.velocity;
            let half = 0.5 - kt / 6.0 + kt * kt / 24.0 - kt * kt * kt / 120.0;
            body.position += (body.velocity + acceleration * time * half) * time;
            body.velocity += acceleration * time * (1.0 - kt * half);
        }
        body
    }

    fn runge_kutta_step(&self, time: f64) -> Body {
        let mut trial = self.start;
        trial.clear_forces(); // they are in `steady` already
        Integrator::RungeKutta4.step(&mut trial, time, |body| self.acceleration(body));
        let mut body = self.start.with_velocity(trial.velocity);
        body.position = trial.position;
        body
    }
}
