//! Hits: each is found at its exact time, and the earliest is answered first.

use super::ball::Support;
use super::contact::{Contact, MOST_PASSES, Mover, settle};
use super::pair::Pair;
use super::{BallId, Playfield, Thing};
use glam::DVec2;
use std::collections::BTreeSet;

/// A ball has at most this many hits in a substep. If it is jammed, the rest are left to `resting`.
const MOST_HITS: u32 = 32;
/// Hits no further apart than this, in seconds, happen at once.
const INSTANT: f64 = 1e-11;
/// Surfaces closer than this share of the ball's radius touch.
const TOUCH: f64 = 1e-10;
/// A ball has left a sensor once it is this share of its radius away.
const LEFT: f64 = 1e-3;
/// Three or four guesses find a hit's time. Only a graze needs many.
const MOST_GUESSES: usize = 40;

/// A hit inside a step of a [`Playfield`], or a ball entering a sensor. A ball that arrives too
/// gently to bounce has no hit; [`Playfield::touches`] tells of that.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Impact {
    /// Seconds since the step began.
    pub time: f64,
    /// The ball; the older one, if two met.
    pub ball: BallId,
    /// What it met.
    pub other: Thing,
    /// Where they touched.
    pub point: DVec2,
    /// Of length 1, out of `other` and toward `ball`. For a bumper, add some speed along it.
    pub normal: DVec2,
    /// The momentum handed over along the normal, in N s; 0 for a sensor.
    pub impulse: f64,
}

/// A hit that is to come. The bits of a time sort as the time does.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Due {
    time_bits: u64,
    pair: usize,
}

/// Hits at one instant that share balls and a restitution. Nearly always it is a single one.
struct Knot {
    pairs: Vec<Pair>,
    balls: Vec<usize>,
    restitution: f64,
}

impl Playfield {
    /// Answers the hits of a substep that starts `began` seconds into the step. Returns its length,
    /// which is cut short if a hit makes a ball too fast for it.
    pub(super) fn answer_hits(
        &mut self,
        mut substep: f64,
        began: f64,
        hits: &mut Vec<Impact>,
    ) -> f64 {
        self.balls.iter_mut().for_each(|ball| ball.hits_left = MOST_HITS);
        let mut queue = BTreeSet::new();
        for pair in 0..self.near.pairs.len() {
            self.look_ahead(pair, 0.0, substep, &mut queue);
        }
        let mut movers = if queue.is_empty() { Vec::new() } else { self.movers() };

        while let Some(due) = queue.pop_first() {
            let (time, pair) = (f64::from_bits(due.time_bits), self.near.pairs[due.pair]);
            if pair.due != time || time > substep {
                continue; // another hit got in its way
            }
            if self.is_sensor(&pair) {
                self.near.pairs[due.pair].is_inside = true;
                hits.push(self.report(&pair, time, began, 0.0));
                continue;
            }
            // Work out the bounce.
            let knot = self.knot_around(&pair);
            for (pair, contact) in knot.pairs.iter().zip(self.bounce(&knot, time, &mut movers)) {
                if contact.total.push > 0.0 {
                    hits.push(self.report(pair, time, began, contact.total.push));
                }
            }
            // Send the balls on their new ways.
            for &ball in &knot.balls {
                self.change_course(ball, movers[ball], time, substep);
                let longest = self.substep_at(movers[ball].velocity.length()).max(time);
                if longest < 0.999 * substep {
                    substep = longest;
                }
            }
            // See what they will hit now.
            for &ball in &knot.balls {
                for pair in self.near.of_ball[ball].clone() {
                    self.look_ahead(pair, time, substep, &mut queue);
                }
            }
        }
        substep
    }

    #[inline(always)]
    fn look_ahead(&mut self, index: usize, from: f64, until: f64, queue: &mut BTreeSet<Due>) {
        let pair = &self.near.pairs[index];
        let is_inside =
            pair.is_inside && self.approach(pair, from).gap <= LEFT * self.balls[pair.ball].radius;
        let time = if is_inside || self.is_calm(pair) {
            None
        } else {
            self.time_of_hit(pair, from, until)
        };
        let pair = &mut self.near.pairs[index];
        (pair.is_inside, pair.due) = (is_inside, time.unwrap_or(f64::INFINITY));
        if let Some(time) = time {
            queue.insert(Due { time_bits: time.abs().to_bits(), pair: index });
        }
    }

    /// Finds when the gap is gone, by Newton's method: go on by gap / closing speed, and repeat.
    fn time_of_hit(&self, pair: &Pair, from: f64, until: f64) -> Option<f64> {
        let (is_sensor, touch) = (self.is_sensor(pair), TOUCH * self.balls[pair.ball].radius);
        let mut time = from;
        for _ in 0..MOST_GUESSES {
            let at = self.approach(pair, time);
            let touches_already = time == from && at.gap <= touch;
            let counts = if is_sensor {
                touches_already || at.closing() > 0.0
            } else {
                self.is_quick(pair, &at)
            };
            if !counts || (time == until && at.gap > touch) {
                return None;
            }
            if touches_already {
                return Some(time);
            }
            time = (time + at.gap / at.closing()).clamp(from, until);
            if at.gap.abs() <= touch {
                break;
            }
        }
        Some(time)
    }

    /// Gathers the hits that are due with that of `first`, from one ball to the next.
    fn knot_around(&mut self, first: &Pair) -> Knot {
        let restitution = self.restitution_of(first);
        let (mut knot, mut next) =
            (Knot { pairs: vec![], balls: vec![first.ball], restitution }, 0);
        while let Some(&ball) = knot.balls.get(next) {
            for &index in &self.near.of_ball[ball] {
                let pair = self.near.pairs[index];
                let is_alike = !self.is_sensor(&pair) && self.restitution_of(&pair) == restitution;
                if pair.due <= first.due + INSTANT && is_alike {
                    self.near.pairs[index].due = f64::INFINITY;
                    knot.pairs.push(pair);
                    let new = pair.balls().find(|ball| !knot.balls.contains(ball));
                    knot.balls.extend(new);
                }
            }
            next += 1;
        }
        knot
    }

    /// Stops the closing, pushes `restitution` times as much again, and then stops the slip.
    fn bounce(&self, knot: &Knot, time: f64, movers: &mut [Mover]) -> Vec<Contact> {
        for &ball in &knot.balls {
            movers[ball] = Mover::of_ball(&self.balls[ball].after(time));
        }
        let contact = |pair| self.contact(pair, &self.approach(pair, time), time, movers);
        let mut contacts: Vec<Contact> = knot.pairs.iter().map(contact).collect();
        if settle(&mut contacts, movers, MOST_PASSES, Contact::stop_closing) {
            for contact in &mut contacts {
                let [a, b] = contact.ends(movers);
                contact.push(knot.restitution * contact.total.push, a, b);
            }
        }
        settle(&mut contacts, movers, MOST_PASSES, Contact::stop_slipping);
        contacts
    }

    /// Gives a ball a new velocity and spin as of `time`. It is then wound back to the start of the
    /// substep, to where it would have come from if it had always flown this way.
    fn change_course(&mut self, index: usize, new: Mover, time: f64, substep: f64) {
        let mut ball = self.balls[index].after(time);
        (ball.body.velocity, ball.spin, ball.support) = (new.velocity, new.spin, Support::NONE);
        ball.pull = self.mean_pull(&ball, (substep - time).max(INSTANT));
        ball.hits_left = ball.hits_left.saturating_sub(1);
        self.balls[index] = ball.after(-time);
    }

    fn report(&self, pair: &Pair, time: f64, began: f64, impulse: f64) -> Impact {
        let (at, ball) = (self.approach(pair, time), self.ids.balls[pair.ball]);
        let (point, normal) = (at.point, at.normal);
        Impact { time: began + time, ball, other: self.ids.of(pair.other), point, normal, impulse }
    }
}
