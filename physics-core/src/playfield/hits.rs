//! Hits: each is found at its exact time, and the earliest is answered first.

use super::contact::{Contact, Load, Mover};
use super::pair::{Other, Pair};
use super::{BallId, Playfield, Thing};
use glam::DVec2;

/// A ball has at most this many hits in a substep. If it is jammed, the rest are left to `resting`.
const MOST_HITS: u32 = 32;
/// Hits no further apart than this, in seconds, happen at once.
const INSTANT: f64 = 1e-11;
/// Surfaces closer than this share of the ball's radius touch.
const TOUCH: f64 = 1e-10;

/// A hit inside a step of a [`Playfield`], or a ball entering a sensor.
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
    /// Of length 1, out of `other` and toward `ball`.
    pub normal: DVec2,
    /// The momentum handed over along the normal, in N s; 0 for a sensor.
    pub impulse: f64,
}

/// A hit that is coming, if no other gets in its way.
#[derive(Clone, Copy)]
struct Due {
    time: f64,
    pair: usize,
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
        let mut coming: Vec<Due> = (0..self.near.pairs.len())
            .filter_map(|pair| self.next_hit(pair, 0.0, substep))
            .collect();
        let mut movers = if coming.is_empty() { Vec::new() } else { self.movers() };

        while let Some(first) = coming.iter().copied().min_by(|a, b| a.time.total_cmp(&b.time)) {
            let (time, pair) = (first.time, self.near.pairs[first.pair]);
            if time > substep {
                break;
            } else if self.is_sensor(&pair) {
                self.near.pairs[first.pair].is_inside = true;
                hits.push(self.report(&pair, time, began, 0.0));
                coming.retain(|due| due.pair != first.pair);
                continue;
            }
            let (pairs, balls) = self.at_once_with(first, &coming);
            for &ball in &balls {
                movers[ball] = Mover::of(&self.balls[ball].after(time));
            }
            for (pair, contact) in pairs.iter().zip(self.bounce(&pairs, time, &mut movers)) {
                if contact.total.push > 0.0 {
                    hits.push(self.report(pair, time, began, contact.total.push));
                }
            }
            for &ball in &balls {
                self.change_course(ball, movers[ball], time, substep);
                substep = substep.min(self.substep_at(movers[ball].velocity.length()).max(time));
            }

            // What was coming for these balls no longer is, so look again.
            let mut changed: Vec<usize> =
                balls.iter().flat_map(|&ball| self.near.of_ball[ball].iter().copied()).collect();
            changed.sort_unstable();
            changed.dedup();
            coming.retain(|due| !changed.contains(&due.pair));
            coming.extend(changed.iter().filter_map(|&pair| self.next_hit(pair, time, substep)));
        }
        substep
    }

    /// Finds when the gap is gone, by Newton's method: go on by gap / closing speed, and repeat.
    #[inline(always)]
    fn next_hit(&self, index: usize, from: f64, until: f64) -> Option<Due> {
        let pair = &self.near.pairs[index];
        let (mut time, is_sensor) = (from, self.is_sensor(pair));
        for _ in 0..40 {
            let approach = self.approach(pair, time);
            let touch = TOUCH * self.balls[pair.ball].radius;
            let is_there = approach.gap <= touch && (approach.gap >= -touch || time == from);
            if is_sensor && is_there {
                return (!pair.is_inside).then_some(Due { time, pair: index });
            }
            let counts =
                if is_sensor { approach.closing() > 0.0 } else { self.is_quick(pair, &approach) };
            if !counts || (time == until && approach.gap > touch) {
                return None;
            }
            let next = (time + approach.gap / approach.closing()).clamp(from, until);
            if is_there || (next - time).abs() < 1e-2 * INSTANT {
                return Some(Due { time: next, pair: index });
            }
            time = next;
        }
        Some(Due { time, pair: index })
    }

    /// The pairs that hit at the same instant as `first` and are linked to it, and their balls.
    fn at_once_with(&self, first: Due, coming: &[Due]) -> (Vec<Pair>, Vec<usize>) {
        let mut waiting: Vec<Pair> = (coming.iter())
            .filter(|due| due.time <= first.time + INSTANT)
            .map(|due| self.near.pairs[due.pair])
            .collect();
        let (mut pairs, mut balls) = (Vec::new(), vec![self.near.pairs[first.pair].ball]);
        while let Some(index) = waiting.iter().position(|pair| {
            !self.is_sensor(pair) && pair.balls().any(|ball| balls.contains(&ball))
        }) {
            let pair = waiting.remove(index);
            balls.extend(pair.balls());
            pairs.push(pair);
        }
        balls.sort_unstable();
        balls.dedup();
        (pairs, balls)
    }

    /// Stops the closing, pushes `restitution` times as much again, and then stops the slip.
    fn bounce(&self, pairs: &[Pair], time: f64, movers: &mut [Mover]) -> Vec<Contact> {
        let contact = |pair| self.contact(pair, &self.approach(pair, time), time, movers);
        let mut contacts: Vec<Contact> = pairs.iter().map(contact).collect();
        let own = |pair: &Pair| match pair.other {
            Other::Solid(index) => self.solids[index].restitution.unwrap_or(self.restitution),
            Other::Ball(_) => self.restitution,
        };
        if settle(&mut contacts, movers, Contact::push) {
            let restitution = pairs.iter().map(own).fold(1.0, f64::min);
            for contact in &mut contacts {
                let push = restitution * contact.total.push;
                contact.apply(Load { push, ..Load::default() }, movers);
            }
        }
        settle(&mut contacts, movers, Contact::grip);
        contacts
    }

    /// Gives a ball a new velocity and spin as of `time`. It is then wound back to the start of the
    /// substep, to where it would have come from if it had always flown this way.
    fn change_course(&mut self, index: usize, new: Mover, time: f64, substep: f64) {
        let mut ball = self.balls[index].after(time);
        (ball.body.velocity, ball.spin, ball.ground) = (new.velocity, new.spin, DVec2::ZERO);
        ball.pull = self.mean_pull(&ball, (substep - time).max(INSTANT));
        ball.hits_left -= 1;
        self.balls[index] = ball.after(-time);
    }

    fn report(&self, pair: &Pair, time: f64, began: f64, impulse: f64) -> Impact {
        let (at, ball) = (self.approach(pair, time), self.ids.balls[pair.ball]);
        let (point, normal) = (at.point, at.normal);
        Impact { time: began + time, ball, other: self.ids.of(pair.other), point, normal, impulse }
    }
}

/// Applies `rule` to each contact in turn until nothing changes. False if that never comes.
fn settle(
    contacts: &mut [Contact],
    movers: &mut [Mover],
    rule: fn(&mut Contact, &mut [Mover]) -> f64,
) -> bool {
    for _ in 0..200 {
        let change: f64 = contacts.iter_mut().map(|contact| rule(contact, movers).abs()).sum();
        let size: f64 = contacts.iter().map(|contact| contact.total.push).sum();
        if contacts.len() == 1 || change <= 1e-12 * size {
            return true;
        }
    }
    false
}
