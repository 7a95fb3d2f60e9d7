//! Contacts that last. What the floor must give depends on all that lies on it, so they are solved
//! together: go over them a few times, and mend each as if it were the only one.

use super::ball::Support;
use super::contact::{Contact, MOST_PASSES, Mover, settle};
use super::motion::TRAVEL;
use super::pair::{Load, Other, at_least};
use super::{BallId, LONGEST_SUBSTEP, Playfield, Thing};
use glam::DVec2;

/// A substep mends about this many contacts, so a small pile gets more passes than a large one.
const WORK: usize = 5000;
const FEWEST_PASSES: usize = 4;
/// A pair with a wider gap than this share of the ball's radius is not worth solving.
const WIDEST_GAP: f64 = 0.02;

/// Something that a ball rests on, or that rests on the ball.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Touch {
    /// What it is.
    pub other: Thing,
    /// Of length 1, out of `other` and toward the ball.
    pub normal: DVec2,
    /// What it does to the ball, in N: its push along the normal, and its grip across it.
    pub force: DVec2,
}

impl Playfield {
    /// Gives every ball its velocity for the end of the substep.
    pub(super) fn solve_resting_contacts(&mut self, substep: f64) {
        // First as if nothing touched.
        let mut movers = self.movers();
        for (mover, ball) in movers.iter_mut().zip(&self.balls) {
            mover.velocity += ball.pull * substep;
            let braked = self.braking / ball.radius * substep;
            mover.spin -= mover.spin.clamp(-braked, braked);
        }

        // Start from the forces of the last substep. In a pile at rest they are right already.
        let mut contacts = self.find_contacts(substep, &movers);
        for contact in &mut contacts {
            let (load, [a, b]) = (self.near.pairs[contact.pair].load, contact.ends(&mut movers));
            contact.push(load.push * substep, a, b);
            contact.grip(load.grip * substep, a, b);
            contact.twist(load.twist * substep, a, b);
        }

        // Mend what is still wrong.
        let passes = (WORK / contacts.len().max(1)).clamp(FEWEST_PASSES, MOST_PASSES);
        settle(&mut contacts, &mut movers, passes, |contact, a, b| {
            contact.stop_closing(a, b);
            if self.rolling_resistance > 0.0 {
                contact.stop_rolling(self.rolling_resistance, a, b);
            }
            contact.stop_slipping(a, b);
        });

        for (ball, mover) in self.balls.iter_mut().zip(&movers) {
            (ball.body.velocity, ball.spin) = (mover.velocity, mover.spin);
            (ball.support, ball.squeeze) = (Support::NONE, 0.0);
        }
        for contact in &contacts {
            self.remember_load(contact, substep, &movers);
            self.undo_half_the_overlap(contact, &movers);
        }
    }

    fn find_contacts(&mut self, substep: f64, movers: &[Mover]) -> Vec<Contact> {
        let mut contacts = Vec::with_capacity(self.near.pairs.len());
        for index in 0..self.near.pairs.len() {
            let pair = &self.near.pairs[index];
            let (at, ball) = (self.approach(pair, 0.0), &self.balls[pair.ball]);
            let closes = at.closing() * substep;
            let is_far = at.gap - at_least(closes, 0.0) > WIDEST_GAP * ball.radius;
            if is_far || self.is_sensor(pair) || (!self.is_calm(pair) && self.is_quick(pair, &at)) {
                self.near.pairs[index].load = Load::default();
                continue;
            }
            // They may close until they touch. So a ball lands on a surface, and not in it.
            let room = at.room(ball.pull, substep);
            let mut contact = self.contact(pair, &at, 0.0, movers);
            contact.allowed += at_least(room, 0.0) / substep;
            (contact.pair, contact.overlap) = (index, -at_least(at.gap, room - closes));
            contacts.push(contact);
        }
        contacts
    }

    fn remember_load(&mut self, contact: &Contact, substep: f64, movers: &[Mover]) {
        let (&Contact { a, b, total, .. }, load) =
            (contact, &mut self.near.pairs[contact.pair].load);
        if total.push == 0.0 {
            *load = Load::default();
            return;
        }
        // Force is impulse over time. But a knock in a short substep must not be played again at
        // length in a long one, so what is new counts as if it had taken the longest.
        let force =
            |old: f64, impulse: f64| old + (impulse - old * substep) * (1.0 / LONGEST_SUBSTEP);
        load.push = force(load.push, total.push);
        load.grip = force(load.grip, total.grip);
        load.twist = force(load.twist, total.twist);
        if b < self.balls.len() {
            self.balls[a].squeeze += load.push * movers[a].inverse_mass;
            self.balls[b].squeeze += load.push * movers[b].inverse_mass;
        } else {
            let ball = &mut self.balls[a];
            let force = load.push * contact.normal + load.grip * contact.normal.perp();
            ball.support.linear += force / ball.body.mass;
            ball.support.angular +=
                (load.twist - load.grip * ball.radius) / ball.moment_of_inertia();
        }
    }

    /// This moves the two and leaves their velocities alone, so they do not jump apart.
    fn undo_half_the_overlap(&mut self, contact: &Contact, movers: &[Mover]) {
        let overlap = contact.overlap.clamp(0.0, TRAVEL * self.near.smallest_radius);
        let shove = 0.5 * overlap * contact.push_mass * contact.normal;
        self.balls[contact.a].body.position += shove * movers[contact.a].inverse_mass;
        if let Some(other) = self.balls.get_mut(contact.b) {
            other.body.position -= shove * movers[contact.b].inverse_mass;
        }
    }

    /// All that pressed on `ball` at the end of the last step. It is empty for a ball in flight.
    pub fn touches(&self, ball: BallId) -> Vec<Touch> {
        let Ok(index) = self.ids.balls.binary_search(&ball) else { return Vec::new() };
        let mut touches = Vec::new();
        for pair in self.near.pairs_of(index).filter(|pair| pair.load.push > 0.0) {
            let (mut other, mut normal) = (pair.other, self.approach(pair, 0.0).normal);
            if pair.ball != index {
                (other, normal) = (Other::Ball(pair.ball), -normal);
            }
            let force = pair.load.push * normal + pair.load.grip * normal.perp();
            touches.push(Touch { other: self.ids.of(other), normal, force });
        }
        touches
    }
}
