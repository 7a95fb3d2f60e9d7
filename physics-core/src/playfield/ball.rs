//! The things that forces move.

use crate::Body;
use glam::DVec2;

/// A round body that can spin.
#[derive(Clone, Copy, Debug)]
pub struct Ball {
    /// Its centre, velocity and mass.
    pub body: Body,
    /// In m.
    pub radius: f64,
    /// In rad/s, from +x toward +y.
    pub spin: f64,
    /// How far it has turned, in radians.
    pub angle: f64,
    pub(super) inertia: f64,
    /// What all but its contacts do to it in this substep, in m/s².
    pub(super) pull: DVec2,
    /// What the solids that it rests on did to it in the last substep.
    pub(super) support: Support,
    /// Where it was when this substep began.
    pub(super) start: DVec2,
    /// How hard other balls press on it from all sides, in m/s².
    pub(super) squeeze: f64,
    /// How many more hits it may have in this substep.
    pub(super) hits_left: u32,
}

impl Ball {
    /// A flat disc that does not spin yet.
    pub const fn new(body: Body, radius: f64) -> Self {
        Self {
            body,
            radius,
            spin: 0.0,
            angle: 0.0,
            inertia: 0.5,
            pull: DVec2::ZERO,
            support: Support::NONE,
            start: body.position,
            squeeze: 0.0,
            hits_left: 0,
        }
    }

    /// How hard it is to spin, as I / (m r²): 0.4 for a solid ball, 0.5 for a disc, 1 for a hoop.
    pub const fn inertia(self, inertia: f64) -> Self {
        Self { inertia, ..self }
    }

    /// I, in kg m².
    pub fn moment_of_inertia(&self) -> f64 {
        self.inertia * self.body.mass * self.radius * self.radius
    }

    /// m v² / 2 + I spin² / 2, in J.
    pub fn kinetic_energy(&self) -> f64 {
        self.body.kinetic_energy() + 0.5 * self.moment_of_inertia() * self.spin * self.spin
    }

    /// The ball after `time` seconds of flying or rolling on; before, if that is negative.
    #[inline]
    pub(super) fn after(mut self, time: f64) -> Self {
        // Under a pile, the floor also carries the balls above, so its support is no guide.
        let support = if self.squeeze == 0.0 { self.support } else { Support::NONE };
        let acceleration = self.pull + support.linear;
        self.body.position += (self.body.velocity + 0.5 * acceleration * time) * time;
        self.body.velocity += acceleration * time;
        self.angle += (self.spin + 0.5 * support.angular * time) * time;
        self.spin += support.angular * time;
        self
    }
}

/// An acceleration in m/s², and one of the spin in rad/s².
#[derive(Clone, Copy, Debug)]
pub(super) struct Support {
    pub linear: DVec2,
    pub angular: f64,
}

impl Support {
    pub const NONE: Self = Self { linear: DVec2::ZERO, angular: 0.0 };
}
