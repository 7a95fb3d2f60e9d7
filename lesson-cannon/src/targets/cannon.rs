//! The cannon, and how a player aims it.

use crate::ballistics::direction;
use physics_core::{Body, DVec2, dvec2};
use physics_stage::{Input, Key};

pub const MUZZLE: DVec2 = dvec2(2.0, 1.5);
pub const TOP_SPEED: f64 = 1000.0;
/// What a held key changes in a second: the angle in degrees, and the speed in m/s.
const TURN_RATE: f64 = 20.0;
const BOOST_RATE: f64 = 6.0;

#[derive(Clone)]
pub struct Cannon {
    /// In degrees.
    pub angle: f64,
    pub speed: f64,
}

impl Cannon {
    pub fn aim_at(&mut self, point: DVec2) {
        self.angle = (point - MUZZLE).to_angle().to_degrees().clamp(-90.0, 90.0);
    }

    pub fn steer(&mut self, input: &Input, dt: f64) {
        let turn = TURN_RATE * input.axis(Key::Down, Key::Up) * dt;
        let boost = BOOST_RATE * input.axis(Key::Left, Key::Right) * dt;
        self.angle = (self.angle + turn).clamp(-90.0, 90.0);
        self.speed = (self.speed + boost).clamp(0.0, TOP_SPEED);
    }

    /// A ball as it leaves the muzzle.
    pub fn shot(&self) -> Body {
        Body::at(MUZZLE).with_velocity(self.speed * direction(self.angle))
    }
}
