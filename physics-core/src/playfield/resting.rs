//! Contacts that last. What the floor must give depends on all that lies on it, so they are solved
//! together: go over them a few times, and mend each as if it were the only one.

use super::contact::{Contact, Load, Mover};
use super::motion::TRAVEL;
use super::pair::{Approach, Other};
use super::{BallId, LONGEST_SUBSTEP, Playfield, Thing};
use glam::DVec2;

/// How often a substep goes over the contacts.
const PASSES: usize = 4;
/// A pair with a wider gap than this share of the ball's radius is not worth solving.
const WIDEST_GAP: f64 = 0.02;
/// No substep leaves a ball deeper in a solid than this share of its radius.
const DEEPEST: f64 = 0.005;

/// Something that a ball rests on, or that rests on the ball.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Touch {
    /// What it is.
    pub other: Thing,
    /// Of length 1, out of `other` and toward the ball.
    pub normal: DVec2,
    /// How hard they press on each other, in N.
    pub force: f64,
}

struct Resting {
    contact: Contact,
    pair: usize,
    /// How far to move the two apart.
    overlap: f64,
}

impl Playfield {
    /// All that pressed on `ball` at the end of the last step. It is empty for a ball in flight.
    pub fn touches(&self, ball: BallId) -> Vec<Touch> {
        let Ok(index) = self.ids.balls.binary_search(&ball) else { return Vec::new() };
        let pairs = self.near.of_ball.get(index).into_iter().flatten();
        let mut touches = Vec::new();
        for pair in pairs.map(|&pair| &self.near.pairs[pair]).filter(|pair| pair.load.push > 0.0) {
            let normal = self.approach(pair, 0.0).normal;
            let (other, normal) = if pair.ball == index {
                (pair.other, normal)
            } else {
                (Other::Ball(pair.ball), -normal)
            };
            touches.push(Touch { other: self.ids.of(other), normal, force: pair.load.push });
        }
        touches
    }

    /// Gives every ball its velocity for the end of the substep.
    pub(super) fn solve_resting_contacts(&mut self, substep: f64) {
        let mut movers = self.movers();
        for (mover, ball) in movers.iter_mut().zip(&self.balls) {
            mover.velocity += ball.pull * substep;
            let most = self.braking / ball.radius * substep;
            mover.spin -= mover.spin.clamp(-most, most);
        }
        let mut contacts = self.find_contacts(substep, &mut movers);
        for _ in 0..PASSES {
            for Resting { contact, .. } in &mut contacts {
                contact.push(&mut movers);
                if self.rolling_resistance > 0.0 {
                    contact.twist(self.rolling_resistance, &mut movers);
                }
                contact.grip(&mut movers);
            }
        }
        for (ball, mover) in self.balls.iter_mut().zip(&movers) {
            ball.body.velocity = mover.velocity;
            (ball.spin, ball.ground, ball.squeeze) = (mover.spin, DVec2::ZERO, 0.0);
        }
        for resting in &contacts {
            self.remember(resting, substep, &movers);
        }
    }

    /// Each contact starts with the forces that it ended the last substep with. In a pile at rest
    /// those are right already, which is why a few passes are enough.
    fn find_contacts(&mut self, substep: f64, movers: &mut [Mover]) -> Vec<Resting> {
        let mut contacts = Vec::with_capacity(self.near.pairs.len());
        for index in 0..self.near.pairs.len() {
            let pair = &self.near.pairs[index];
            let (at, radius) = (self.approach(pair, 0.0), self.balls[pair.ball].radius);
            let room = room(&at, self.balls[pair.ball].pull, substep);
            let ahead = room - at.closing() * substep;
            if self.is_sensor(pair)
                || at.gap.min(ahead) > WIDEST_GAP * radius
                || self.is_quick(pair, &at)
            {
                self.near.pairs[index].load = Load::default();
                continue;
            }
            let mut contact = self.contact(pair, &at, 0.0, movers);
            contact.allowed += room.max(0.0) / substep;
            let Load { push, grip, twist } = pair.load;
            let (push, grip, twist) = (push * substep, grip * substep, twist * substep);
            contact.apply(Load { push, grip, twist }, movers);
            let overlap = (-at.gap.max(ahead)).clamp(0.0, TRAVEL * self.near.smallest_radius);
            contacts.push(Resting { contact, pair: index, overlap });
        }
        contacts
    }

    fn remember(&mut self, resting: &Resting, substep: f64, movers: &[Mover]) {
        let Contact { total, normal, movers: [a, b], .. } = resting.contact;
        // A knock in a short substep must not be replayed at length in a long one.
        let force =
            |old: f64, impulse: f64| old + (impulse - old * substep) * (1.0 / LONGEST_SUBSTEP);
        let load = &mut self.near.pairs[resting.pair].load;
        *load = if total.push > 0.0 {
            Load {
                push: force(load.push, total.push),
                grip: force(load.grip, total.grip),
                twist: force(load.twist, total.twist),
            }
        } else {
            Load::default()
        };
        let (light_a, light_b) = (movers[a].inverse_mass, movers[b].inverse_mass);
        let shove = 0.5 * resting.overlap / (light_a + light_b) * normal;
        self.balls[a].body.position += shove * light_a;
        if b < self.balls.len() {
            self.balls[b].body.position -= shove * light_b;
            self.balls[a].squeeze += load.push * light_a;
            self.balls[b].squeeze += load.push * light_b;
        } else if total.push > 0.0 {
            self.balls[a].ground = normal;
        }
    }

    /// However hard a ball is crushed, a solid has the last word, and one that stands still the very
    /// last. This also notes the balls that have left a sensor.
    pub(super) fn keep_balls_out_of_solids(&mut self) {
        let first = self.near.pairs.partition_point(|pair| matches!(pair.other, Other::Ball(_)));
        for driven in [true, false] {
            if !driven {
                for ball in &mut self.balls {
                    let (way, most) = (ball.body.position - ball.start, 0.5 * ball.radius);
                    if way.length_squared() > most * most {
                        ball.body.position = ball.start + way.clamp_length_max(most);
                    }
                }
            }
            for index in first..self.near.pairs.len() {
                let pair = self.near.pairs[index];
                let Other::Solid(solid) = pair.other else { continue };
                let solid = &self.solids[solid];
                if driven != (solid.velocity != DVec2::ZERO || solid.spin != 0.0) {
                    continue;
                }
                let Approach { gap, normal, .. } = self.approach(&pair, 0.0);
                let ball = &mut self.balls[pair.ball];
                if solid.is_sensor {
                    self.near.pairs[index].is_inside &= gap <= DEEPEST * ball.radius;
                } else if gap < -DEEPEST * ball.radius {
                    ball.body.position -= (gap + DEEPEST * ball.radius) * normal;
                }
            }
        }
    }
}

/// How far a pair may close in `time`: its gap, and what a round surface falls away meanwhile.
#[inline(always)]
fn room(at: &Approach, pull: DVec2, time: f64) -> f64 {
    let Some(radius) = at.curve else { return at.gap };
    let speed = at.velocity.perp_dot(at.normal).abs();
    let sideways = (speed + speed.min(pull.perp_dot(at.normal).abs() * time)) * time;
    at.gap + radius - (radius * radius - sideways * sideways).max(0.0).sqrt()
}
