//! A steady push against friction in proportion to speed.

use super::Motion;

/// The solution of dv/dt = push - friction · v along one axis.
///
/// ```
/// use physics_core::theory::{Glide, Motion};
///
/// let puck = Glide { start: Motion::default(), push: 600.0, friction: 2.0 };
/// assert!((puck.at(60.0).velocity - 300.0).abs() < 1e-9); // its top speed is push / friction
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Glide {
    /// How it starts.
    pub start: Motion,
    /// In m/s².
    pub push: f64,
    /// In 1/s; 0 or more.
    pub friction: f64,
}

impl Glide {
    /// The velocity closes in on the top speed: v = top + (v₀ - top) exp(-friction t).
    pub fn at(self, time: f64) -> Motion {
        let Self { start, push, friction } = self;
        let decay = friction * time;
        if decay < 1e-4 {
            // The top speed is out of sight, or there is none. Expand in powers of t instead.
            let gain = (push - friction * start.velocity) * time;
            let mean_gain = gain * (1.0 - decay / 3.0 + decay * decay / 12.0) / 2.0;
            return Motion {
                position: start.position + (start.velocity + mean_gain) * time,
                velocity: start.velocity + gain * (1.0 - decay / 2.0 + decay * decay / 6.0),
            };
        }
        let top = push / friction;
        let excess = start.velocity - top;
        Motion {
            position: start.position + top * time - excess * (-decay).exp_m1() / friction,
            velocity: top + excess * (-decay).exp(),
        }
    }

    /// When it turns round, if the push is against its motion: ln(1 - friction v₀ / push) / friction.
    pub fn turning_time(self) -> Option<f64> {
        let without_friction = -self.start.velocity / self.push;
        if !(without_friction.is_finite() && without_friction > 0.0) {
            return None;
        }
        let decay = self.friction * without_friction;
        Some(if decay < 1e-15 { without_friction } else { decay.ln_1p() / self.friction })
    }
}
