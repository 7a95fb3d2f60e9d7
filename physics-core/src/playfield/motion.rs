//! Moving on: how long a substep may be, the forces, and how far a ball may get.

use super::pair::{Other, Pair, at_least, capped};
use super::{Ball, LONGEST_SUBSTEP, Playfield, Solid};
use crate::{Body, Forces};
use glam::DVec2;

/// In one substep nothing moves further than this share of the smallest radius.
pub(super) const TRAVEL: f64 = 0.25;
/// No substep is planned shorter than this, in seconds, so that every step ends. That makes for a
/// top speed of 250,000 times the smallest radius a second, for centres and for rims.
const SHORTEST_SUBSTEP: f64 = 1e-6;
/// No substep leaves a ball deeper in a solid than this share of its radius, if there is room.
const DEEPEST: f64 = 0.005;
/// Not even a crush moves a ball further than this share of its radius in one substep.
const FURTHEST: f64 = 0.7;
/// Drag and springs change by at most this share in one substep.
const FORCE_CHANGE: f64 = 0.02;

impl Playfield {
    /// Notes where each ball starts, and what pulls on it there.
    pub(super) fn begin_substep(&mut self) {
        self.near.smallest_radius = self.balls.iter().map(|ball| ball.radius).fold(1e30, f64::min);
        let top_speed = TRAVEL * self.near.smallest_radius / SHORTEST_SUBSTEP;
        for ball in &mut self.balls {
            ball.start = ball.body.position;
            ball.body.velocity = ball.body.velocity.clamp_length_max(top_speed);
            ball.spin = capped(ball.spin, top_speed / ball.radius);
            ball.pull = ball.body.acceleration() + self.forces.acceleration(&ball.body);
        }
    }

    /// Cuts the time that is `left` into equal parts that are short enough, and returns one.
    pub(super) fn choose_substep(&self, left: f64) -> f64 {
        let (mut squared, mut pace) = (0.0, 0.0);
        for Ball { body, pull, .. } in &self.balls {
            let later = body.velocity + *pull * LONGEST_SUBSTEP;
            squared =
                at_least(squared, at_least(body.velocity.length_squared(), later.length_squared()));
            pace = at_least(pace, pace_of(&self.forces, body));
        }
        let fastest = self.solids.iter().map(Solid::top_speed).fold(squared.sqrt(), f64::max);
        let longest = self.substep_at(fastest).min((FORCE_CHANGE / pace).max(SHORTEST_SUBSTEP));
        left / (left / longest - 1e-9).ceil().max(1.0)
    }

    /// The longest substep in which something may move at `speed`.
    pub(super) fn substep_at(&self, speed: f64) -> f64 {
        (TRAVEL * self.near.smallest_radius / speed).clamp(SHORTEST_SUBSTEP, LONGEST_SUBSTEP)
    }

    pub(super) fn average_forces(&mut self, substep: f64) {
        for index in 0..self.balls.len() {
            self.balls[index].pull = self.mean_pull(&self.balls[index], substep);
        }
    }

    /// The acceleration of `ball` over the next `time` seconds. Drag changes on the way, so it is
    /// taken in the middle.
    #[inline]
    pub(super) fn mean_pull(&self, ball: &Ball, time: f64) -> DVec2 {
        let middle = ball.after(time / 2.0).body;
        let mut pull = ball.body.acceleration() + self.forces.acceleration(&middle);
        if time < 2.0 * SHORTEST_SUBSTEP {
            // Drag that is too strong even for the shortest substep may stop a ball, but no more.
            let excess =
                time * pace_of(&self.forces, &ball.body).max(pace_of(&self.forces, &middle));
            if excess > 1.0 {
                pull = (ball.body.acceleration() + self.forces.acceleration(&ball.body)) / excess;
            }
        }
        if self.braking > 0.0 {
            // It takes away what speed there is, and no more.
            pull -= (ball.body.velocity + pull * time).clamp_length_max(self.braking * time) / time;
        }
        pull
    }

    /// Moves everything on in a straight line.
    pub(super) fn drift(&mut self, time: f64) {
        for ball in &mut self.balls {
            ball.body.update_position(time);
            ball.angle += ball.spin * time;
        }
        for solid in &mut self.solids {
            *solid = solid.after(time);
        }
    }

    /// However hard a ball is crushed, it moves too little to get across anything. If there is no
    /// room for it, the slowest solid has the last word, so a piston gives way before a floor does.
    pub(super) fn keep_balls_out_of_solids(&mut self) {
        self.balls.iter_mut().for_each(keep_near_its_start);
        let speed = |pair: &Pair| match pair.other {
            Other::Solid(index) if !self.solids[index].is_sensor => {
                Some(self.solids[index].top_speed())
            }
            _ => None,
        };
        let mut pairs: Vec<_> =
            self.near.pairs.iter().filter_map(|pair| Some((speed(pair)?, pair))).collect();
        pairs.sort_by(|(a, _), (b, _)| b.total_cmp(a));
        for (_, pair) in pairs {
            let (at, ball) = (self.approach(pair, 0.0), &mut self.balls[pair.ball]);
            ball.body.position -= (at.gap + DEEPEST * ball.radius).min(0.0) * at.normal;
            keep_near_its_start(ball);
        }
    }
}

fn keep_near_its_start(ball: &mut Ball) {
    let (way, most) = (ball.body.position - ball.start, FURTHEST * ball.radius);
    if way.length_squared() > most * most {
        ball.body.position = ball.start + way.clamp_length_max(most);
    }
}

/// How many times a second the drag or the spring changes by its own size.
fn pace_of(forces: &Forces, body: &Body) -> f64 {
    let drag = forces.linear_drag + forces.quadratic_drag * body.velocity.distance(forces.wind);
    let Some(spring) = forces.spring else { return drag };
    drag + (spring.stiffness / body.mass).sqrt() + spring.damping / body.mass
}
