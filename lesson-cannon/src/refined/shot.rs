//! One shot, from the muzzle to the ground.

use physics_core::{Body, DVec2, EventKind, World};

#[derive(Clone)]
pub struct Shot {
    pub id: usize,
    pub ball: Body,
    /// The ball as it left the muzzle.
    pub launch: Body,
    pub fired_at: f64,
    /// Seconds in the air so far.
    pub flight: f64,
    /// Its greatest height so far, and how long it took to get there.
    pub peak: f64,
    pub time_to_peak: f64,
    /// The velocity with which it hit the ground, once it has.
    pub landing: Option<DVec2>,
}

impl Shot {
    pub fn new(id: usize, fired_at: f64, muzzle: DVec2, velocity: DVec2) -> Self {
        let ball = Body::at(muzzle).with_velocity(velocity);
        let mut shot = Self {
            id,
            ball,
            launch: ball,
            fired_at,
            flight: 0.0,
            peak: muzzle.y,
            time_to_peak: 0.0,
            landing: None,
        };
        if muzzle.y == 0.0 && velocity.y <= 0.0 {
            shot.land(muzzle, velocity); // it never leaves the ground
        }
        shot
    }

    pub fn fly(&mut self, air: &World, dt: f64) {
        if self.landing.is_some() {
            return;
        }
        for event in air.step(&mut self.ball, dt) {
            self.note_height(event.position.y, self.flight + event.time);
            if let EventKind::Bounce { .. } = event.kind {
                self.flight += event.time;
                self.land(event.position, event.velocity);
                return;
            }
        }
        self.flight += dt;
        self.note_height(self.ball.position.y, self.flight);
    }

    fn land(&mut self, position: DVec2, velocity: DVec2) {
        self.ball = Body::at(position);
        self.landing = Some(velocity);
    }

    fn note_height(&mut self, height: f64, time: f64) {
        if height > self.peak {
            self.peak = height;
            self.time_to_peak = time;
        }
    }
}
