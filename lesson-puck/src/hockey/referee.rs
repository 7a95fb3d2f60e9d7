//! The rules: goals, and whose puck is next. Side 0 is yours and side 1 the computer's.

use super::table::{CENTRE, PUCK_RADIUS, Side};
use physics_core::{Ball, Body, Impact, Playfield, Thing};

/// A puck that stays in one half for longer than this, in seconds, goes to the other side.
const SHOT_CLOCK: f64 = 7.0;
/// Seconds until the next puck.
const BREAK: f64 = 1.0;
/// A puck that is pinched against a wall could get faster than anyone can see.
const TOP_SPEED: f64 = 1300.0;

#[derive(Clone)]
pub struct Referee {
    pub sides: [Side; 2],
    pub scores: [u32; 2],
    /// Why play has stopped.
    pub call: &'static str,
    /// The side that has the puck or gets the next one, and for how long. In a break that is negative.
    side: usize,
    clock: f64,
}

impl Referee {
    pub fn new(sides: [Side; 2]) -> Self {
        Self { sides, scores: [0; 2], call: "", side: 0, clock: 0.0 }
    }

    pub fn keep_play_going(&mut self, field: &mut Playfield, dt: f64) {
        self.clock += dt;
        let Some(id) = field.balls().next().map(|(id, _)| id) else {
            if self.clock > 0.0 {
                field.add_ball(Ball::new(Body::at(self.sides[self.side].face_off()), PUCK_RADIUS));
            }
            return;
        };
        let puck = &mut field[id].body;
        puck.velocity = puck.velocity.clamp_length_max(TOP_SPEED);
        let side = usize::from(puck.position.x > CENTRE.x);
        if side != self.side {
            (self.side, self.clock) = (side, 0.0);
        } else if self.clock > SHOT_CLOCK {
            field.remove_ball(id);
            (self.call, self.side, self.clock) = ("TOO SLOW", 1 - side, -BREAK);
        }
    }

    pub fn judge(&mut self, field: &mut Playfield, hit: &Impact) {
        if let Some(side) = self.sides.iter().position(|side| hit.other == Thing::Solid(side.goal))
            && field.remove_ball(hit.ball).is_some()
        {
            self.scores[1 - side] += 1;
            (self.call, self.side, self.clock) = ("GOAL!", side, -BREAK);
        }
    }

    pub fn winner(&self, goals: f64) -> Option<usize> {
        self.scores.iter().position(|&score| f64::from(score) >= goals)
    }
}
