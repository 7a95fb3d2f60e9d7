//! The impulses for several pairs at once, where each one changes what its neighbours need.
//!
//! Answering one pair after another would favour the first in the list. Here every pair is pushed
//! at the same time, in proportion to how fast it still closes, and that is repeated. Mixing some of
//! the last pushes into the next makes it the method of *conjugate gradients*, which needs only a
//! few rounds even where one disc is a million times heavier than another.

use super::{Disc, Pair};
use glam::DVec2;

/// The search gives up after this many rounds for each pair.
const MOST_ROUNDS_PER_PAIR: usize = 10;
/// Pushes that have less than this share of the effect that they would have alone cancel out.
const NO_EFFECT: f64 = 1e-24;

/// A pair, and the search for its impulse.
pub(super) struct Link {
    pub pair: Pair,
    /// In N s. Never negative, because discs cannot pull.
    pub impulse: f64,
    normal: DVec2,
    /// The impulse that takes 1 m/s off the pair's closing speed when it is alone, in kg.
    mass: f64,
    /// How much faster it closes than it may, in m/s.
    excess: f64,
    /// Its part in this round's change of the impulses.
    push: f64,
}

impl Link {
    /// A pair that may go on closing at the speed `allowed`.
    pub fn new(pair: Pair, discs: &[Disc], allowed: f64) -> Self {
        let approach = pair.approach(discs);
        let mass = 1.0 / pair.discs().map(|i| discs[i].body.inverse_mass()).sum::<f64>();
        let excess = approach.closing - allowed;
        Self { pair, impulse: 0.0, normal: approach.normal, mass, excess, push: 0.0 }
    }

    /// Tells `change` how the velocity of each disc changes with this `impulse`.
    fn kick(&self, discs: &[Disc], impulse: f64, change: &mut [DVec2]) {
        let first = self.pair.first();
        change[first] -= impulse / discs[first].body.mass * self.normal;
        if let Some(second) = self.pair.second() {
            change[second] += impulse / discs[second].body.mass * self.normal;
        }
    }

    /// What is left to mend. A pair that has no impulse is free to part.
    fn error(&self) -> f64 {
        if self.impulse > 0.0 { self.excess } else { self.excess.max(0.0) }
    }

    fn weight(&self) -> f64 {
        self.mass * self.error() * self.error()
    }
}

/// Finds the least impulses with which no pair closes too fast, give or take `tolerance` m/s.
/// Returns false if there are none, because something immovable is crushing a disc, or if they are
/// too slow to find, as in a tight pile where more pairs touch than are needed to hold it.
pub(super) fn solve(links: &mut [Link], discs: &[Disc], tolerance: f64) -> bool {
    let mut change = vec![DVec2::ZERO; discs.len()];
    let mut last_error = None;
    for _ in 0..MOST_ROUNDS_PER_PAIR * links.len() {
        if links.iter().all(|link| link.error().abs() <= tolerance) {
            return true;
        }
        let error = choose_pushes(links, last_error);
        let effect = try_pushes(links, discs, &mut change);

        // Push as far as helps most, but stop where an impulse would turn into a pull.
        let best = if effect > NO_EFFECT * error { error / effect } else { f64::INFINITY };
        let easing = links.iter().filter(|link| link.push < 0.0);
        let amount = easing.map(|link| link.impulse / -link.push).fold(best, f64::min);
        if amount.is_infinite() {
            return false;
        }
        take_pushes(links, &change, amount);
        last_error = (amount == best).then_some(error);
    }
    false
}

/// Gives the discs `share` times the impulses that were found.
pub(super) fn apply(links: &mut [Link], discs: &mut [Disc], share: f64) {
    let mut change = vec![DVec2::ZERO; discs.len()];
    for link in links {
        link.impulse *= share;
        link.kick(discs, link.impulse, &mut change);
    }
    for (disc, change) in discs.iter_mut().zip(change) {
        disc.body.velocity += change;
    }
}

/// Goes on with the pairs that have an impulse, or starts afresh with all of them if most of the
/// error is in the others. Returns the error that the pushes aim at.
fn choose_pushes(links: &mut [Link], last_error: Option<f64>) -> f64 {
    let all: f64 = links.iter().map(Link::weight).sum();
    let pressed: f64 = links.iter().filter(|link| link.impulse > 0.0).map(Link::weight).sum();
    if pressed < all / 2.0 {
        for link in links {
            link.push = link.mass * link.error();
        }
        return all;
    }
    let carried = last_error.map_or(0.0, |last| pressed / last);
    for link in links {
        let push = link.mass * link.excess + carried * link.push;
        link.push = if link.impulse > 0.0 { push } else { 0.0 };
    }
    pressed
}

/// Works out the `change` of each velocity under the pushes. Returns the sum of m change².
fn try_pushes(links: &[Link], discs: &[Disc], change: &mut [DVec2]) -> f64 {
    change.fill(DVec2::ZERO);
    for link in links {
        link.kick(discs, link.push, change);
    }
    discs.iter().zip(change).map(|(disc, change)| disc.body.times_mass(*change).dot(*change)).sum()
}

fn take_pushes(links: &mut [Link], change: &[DVec2], amount: f64) {
    for link in links {
        let other = link.pair.second().map_or(DVec2::ZERO, |second| change[second]);
        link.excess += amount * (change[link.pair.first()] - other).dot(link.normal);
        let is_used_up = link.push < 0.0 && link.impulse / -link.push <= amount;
        link.impulse = if is_used_up { 0.0 } else { link.impulse + amount * link.push };
    }
}
