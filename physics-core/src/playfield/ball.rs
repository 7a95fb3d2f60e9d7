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
    /// The normal of a solid that it rests on; zero if there is none.
    pub(super) ground: DVec2,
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
        let (pull, ground) = (DVec2::ZERO, DVec2::ZERO);
        Self {
            body,
            radius,
            spin: 0.0,
            angle: 0.0,
            inertia: 0.5,
            pull,
            ground,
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

    /// The ball after `time` seconds of flying, or sliding on its ground; before, if that is negative.
    #[inline]
    pub(super) fn after(mut self, time: f64) -> Self {
        let acceleration = self.pull - self.pull.dot(self.ground) * self.ground;
        self.body.position += (self.body.velocity + 0.5 * acceleration * time) * time;
        self.body.velocity += acceleration * time;
        self.angle += self.spin * time;
        self
    }
}
