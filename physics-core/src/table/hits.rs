//! Answering the hits of one instant.

use super::jam::{self, Instant, Knock, Strain};
use super::together::{self, Link};
use super::{Disc, Hit, Pair, Table};

/// Discs that close slower than this share of the fastest disc's speed are left alone. Soft discs
/// in a row would otherwise trade ever smaller hits without end.
const NEGLIGIBLE: f64 = 1e-12;
/// Nor is it a hit if they close slower than this, in m/s. That much is left over from rounding
/// when fast, soft discs have stopped each other.
const SLOWEST_HIT: f64 = 1e-11;

/// The hits of one step so far.
pub(super) struct Hits<'a> {
    pub list: Vec<Hit>,
    /// Closing at this speed or less, in m/s, is no hit.
    pub negligible: f64,
    table: &'a Table,
    dt: f64,
    now: Instant,
    /// One for each disc.
    strains: Vec<Strain>,
}

impl<'a> Hits<'a> {
    pub fn new(table: &'a Table, discs: &[Disc], dt: f64) -> Self {
        let fastest = discs.iter().map(|disc| disc.body.velocity.length()).fold(0.0, f64::max);
        let negligible = (NEGLIGIBLE * fastest).max(SLOWEST_HIT);
        Self {
            list: vec![],
            negligible,
            table,
            dt,
            now: Instant::default(),
            strains: vec![Strain::default(); discs.len()],
        }
    }

    /// One hit can pass along a row of touching discs, so answer in rounds until no pair closes.
    pub fn answer(&mut self, discs: &mut [Disc], time: f64) {
        self.now = Instant { time, number: self.now.number + 1 };
        let touching = self.table.touching(discs);
        let is_anchored = touching.iter().any(|pair| pair.is_anchored(discs));
        loop {
            let mut closing = touching.clone();
            closing.retain(|pair| pair.approach(discs).closing > self.negligible);
            if closing.is_empty() {
                return;
            }
            // A wall turns an immovable disc round, whatever else that disc is hitting.
            if closing.iter().any(|pair| pair.is_unyielding(discs)) {
                closing.retain(|pair| pair.is_unyielding(discs));
            }
            let involved = closing.iter().flat_map(|pair| pair.movable(discs));
            match involved.filter(|&i| self.strains[i].is_jammed()).min() {
                Some(jammed) => self.settle(jammed, discs),
                None => self.bounce(&closing, discs, is_anchored),
            }
        }
    }

    /// Bounces the `closing` pairs. Those that share a disc are first stopped together, and then
    /// get e times as much again, just as a lone pair does.
    fn bounce(&mut self, closing: &[Pair], discs: &mut [Disc], is_anchored: bool) {
        let restitution = self.table.restitution;
        let is_overdue = self.now.is_overdue(discs);
        let mut hits_on = vec![0; discs.len()];
        for i in closing.iter().flat_map(|pair| pair.movable(discs)) {
            hits_on[i] += 1;
        }
        let mut shared = Vec::new();
        for &pair in closing {
            let is_shared = !pair.is_unyielding(discs) && pair.discs().any(|i| hits_on[i] > 1);
            let closing = pair.approach(discs).closing;
            let knock =
                Knock { now: self.now, closing, restitution, is_shared, is_anchored, is_overdue };
            for i in pair.movable(discs) {
                self.strains[i].add(&knock, discs[i].radius);
            }
            if is_shared {
                shared.push(Link::new(pair, discs, 0.0));
            } else {
                let impulse = pair.bounce(discs, restitution);
                self.list.push(pair.hit(discs, impulse, self.now.time));
            }
        }
        if shared.is_empty() {
            return;
        }
        if together::solve(&mut shared, discs, self.negligible / 10.0) {
            together::apply(&mut shared, discs, 1.0 + restitution);
            self.record(&shared, discs);
        }
    }

    fn settle(&mut self, jammed: usize, discs: &mut [Disc]) {
        let mut near = Vec::new();
        self.table.for_each_pair_within(discs, 0.0, |pair| near.push(pair));
        let jam = jam::around(jammed, near, discs);
        let (left, tolerance) = (self.dt - self.now.time, self.negligible / 10.0);
        let links = jam::settle(&jam, discs, &mut self.strains, left, tolerance);
        self.record(&links, discs);
    }

    fn record(&mut self, links: &[Link], discs: &[Disc]) {
        for link in links.iter().filter(|link| link.impulse > 0.0) {
            self.list.push(link.pair.hit(discs, link.impulse, self.now.time));
        }
    }
}
