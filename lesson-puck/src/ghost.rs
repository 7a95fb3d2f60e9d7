//! Where theory puts the puck. One formula holds from one key change or wall hit to the next, so
//! the ghost remembers only when that formula began. It never looks at the simulated puck.

use crate::rink::{self, FRICTION, PUSH, RADIUS, RINK};
use physics_core::theory::{Glide, Motion};
use physics_core::{DVec2, dvec2};
use physics_stage::{Input, Params};

/// A rebound that would be over sooner than this, in seconds, counts as rest.
const SHORTEST_REBOUND: f64 = 1e-5;

#[derive(Clone)]
pub struct Ghost {
    x: Axis,
    y: Axis,
    time: f64,
}

/// The motion along x or y; neither affects the other.
#[derive(Clone)]
struct Axis {
    glide: Glide,
    since: f64,
    low_wall: f64,
    high_wall: f64,
    restitution: f64,
}

impl Ghost {
    pub fn new(params: &Params, restitution: f64) -> Self {
        let axis = |length: f64| {
            let start = Motion { position: length / 2.0, velocity: 0.0 };
            let glide = Glide { start, push: 0.0, friction: params.get(FRICTION) };
            Axis { glide, since: 0.0, low_wall: RADIUS, high_wall: length - RADIUS, restitution }
        };
        Self { x: axis(RINK.size().x), y: axis(RINK.size().y), time: 0.0 }
    }

    /// Takes in the keys of one step.
    pub fn follow(&mut self, params: &Params, input: &Input, dt: f64) {
        let push = rink::direction(input) * params.get(PUSH);
        self.time = input.time() + dt;
        self.x.follow(push.x, input.time(), self.time);
        self.y.follow(push.y, input.time(), self.time);
    }

    pub fn position(&self) -> DVec2 {
        dvec2(self.x.at(self.time).position, self.y.at(self.time).position)
    }

    pub fn velocity(&self) -> DVec2 {
        dvec2(self.x.at(self.time).velocity, self.y.at(self.time).velocity)
    }
}

impl Axis {
    fn at(&self, time: f64) -> Motion {
        if self.is_held_by_a_wall() {
            self.glide.start
        } else {
            self.glide.at((time - self.since).max(0.0))
        }
    }

    fn is_held_by_a_wall(&self) -> bool {
        let Glide { start, push, .. } = self.glide;
        let wall_ahead = if push > 0.0 { self.high_wall } else { self.low_wall };
        start.velocity == 0.0 && start.position == wall_ahead
    }

    fn follow(&mut self, push: f64, from: f64, to: f64) {
        if push != self.glide.push {
            self.glide = Glide { start: self.at(from), push, ..self.glide };
            self.since = from;
        }
        while let Some(duration) = self.time_to_wall(to - self.since) {
            let arrival = self.glide.at(duration);
            let position = arrival.position.clamp(self.low_wall, self.high_wall);
            let outward = if position == self.high_wall { 1.0 } else { -1.0 };
            let mut rebound = self.restitution * arrival.velocity.abs();
            if 2.0 * rebound < outward * push * SHORTEST_REBOUND {
                rebound = 0.0;
            }
            self.glide.start = Motion { position, velocity: -outward * rebound };
            self.since += duration;
        }
    }

    /// When the present formula first reaches a wall, if it does within `limit` seconds.
    fn time_to_wall(&self, limit: f64) -> Option<f64> {
        if self.is_held_by_a_wall() {
            return None;
        }
        let is_out = |time| {
            let Motion { position, velocity } = self.glide.at(time);
            let wall_ahead = if velocity > 0.0 { self.high_wall } else { self.low_wall };
            position < self.low_wall
                || position > self.high_wall
                || (position == wall_ahead && velocity != 0.0)
        };
        // It is furthest out either where it turns round or at the end.
        let turn = self.glide.turning_time().filter(|&turn| turn < limit);
        let mut outside =
            turn.into_iter().chain([limit]).find(|&time| time > 0.0 && is_out(time))?;
        let mut inside = 0.0;
        for _ in 0..80 {
            let middle = (inside + outside) / 2.0;
            if is_out(middle) {
                outside = middle;
            } else {
                inside = middle;
            }
        }
        Some(outside)
    }
}
