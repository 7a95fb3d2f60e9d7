//! Noticing discs that are jammed, and bringing them to rest on each other.
//!
//! A soft disc that is pressed onto another has endlessly many hits in a finite time, each smaller
//! than the last. Their sum is one hit without any rebound, so that is what a jam gets.

use super::together::{self, Link};
use super::{Disc, Pair};
use glam::DVec2;

/// Gaps below this share of a radius are narrow.
const NARROW: f64 = 0.02;
/// A disc is jammed at this strain. Each hit across a narrow gap adds the share 1 - e that it takes
/// off the rebound, so by then next to nothing is left of that.
const JAMMED: f64 = 20.0;
/// Hits that take nothing off add a little all the same. This leaves room for six digits of π.
const LEAST_STRAIN: f64 = JAMMED / 500_000.0;
/// The least for a hit that takes no time at all. This lets a row of 50 soft discs even out.
const STRAIN_WITHOUT_A_PAUSE: f64 = JAMMED / 20_000.0;
/// The least for a hit that is solved together with others, which is slow.
const STRAIN_TOGETHER: f64 = JAMMED / 400.0;
/// A step is overdue once it has tested this many pairs in its searches for the next hit. Elastic
/// discs then jam as soon as soft ones do.
const MOST_TESTS: usize = 20_000_000;
/// In an overdue step, a gap that is crossed in less than this many seconds is narrow too.
const SHORT_PAUSE: f64 = 1e-5;
/// A disc that has been settled this often in one step is simply stopped.
const MOST_SETTLINGS: u32 = 50;

/// What one disc has been through in this step.
#[derive(Clone, Copy, Default)]
pub(super) struct Strain {
    amount: f64,
    last_hit: Option<Instant>,
    settlings: u32,
}

/// A moment at which there are hits.
#[derive(Clone, Copy, Default)]
pub(super) struct Instant {
    /// Seconds since the step began.
    pub time: f64,
    /// They are counted, because in a long step rounding can give two of them the same time.
    pub number: usize,
}

impl Instant {
    pub fn is_overdue(self, discs: &[Disc]) -> bool {
        self.number * discs.len().pow(2) / 2 > MOST_TESTS
    }
}

/// The circumstances of a hit.
pub(super) struct Knock {
    pub now: Instant,
    pub closing: f64,
    pub restitution: f64,
    /// Whether one of its discs has another hit at once.
    pub is_shared: bool,
    /// Whether any disc is touching a wall or something immovable.
    pub is_anchored: bool,
    pub is_overdue: bool,
}

impl Strain {
    pub fn is_jammed(&self) -> bool {
        self.amount >= JAMMED
    }

    pub fn add(&mut self, knock: &Knock, radius: f64) {
        let Some(last_hit) = self.last_hit.replace(knock.now) else { return };
        let (pause, loss) = (knock.now.time - last_hit.time, 1.0 - knock.restitution);
        let is_narrow = pause * knock.closing <= NARROW * radius;
        if !(is_narrow || knock.is_overdue && pause < SHORT_PAUSE) {
            self.amount = 0.0; // it had room to move
            return;
        }
        self.amount += if knock.is_overdue {
            1.0
        } else if knock.is_shared {
            loss.max(STRAIN_TOGETHER)
        } else if knock.now.number > last_hit.number {
            loss.max(LEAST_STRAIN)
        } else if knock.is_anchored {
            loss.max(STRAIN_WITHOUT_A_PAUSE)
        } else {
            STRAIN_WITHOUT_A_PAUSE // a free row, such as a cradle, evens out by itself
        };
    }
}

/// Of the `near` pairs, those that are joined to the disc `jammed` across narrow gaps.
pub(super) fn around(jammed: usize, mut near: Vec<Pair>, discs: &[Disc]) -> Vec<Pair> {
    near.retain(|pair| {
        let is_narrow = |i: usize| pair.approach(discs).gap <= NARROW * discs[i].radius;
        pair.touches(discs) || pair.discs().all(is_narrow)
    });
    let mut jam = Vec::new();
    let mut to_visit = vec![jammed];
    while let Some(disc) = to_visit.pop() {
        for pair in near.extract_if(.., |pair| pair.discs().any(|i| i == disc)) {
            to_visit.extend(pair.movable(discs));
            jam.push(pair);
        }
    }
    jam
}

/// Slows the pairs of a `jam` so that each just closes its gap in the time that is `left`, and
/// returns their impulses. If that cannot be done it stops them, immovable discs too.
pub(super) fn settle(
    jam: &[Pair],
    discs: &mut [Disc],
    strains: &mut [Strain],
    left: f64,
    tolerance: f64,
) -> Vec<Link> {
    let mut links = Vec::new();
    for &pair in jam {
        if pair.touches(discs) {
            links.push(Link::new(pair, discs, 0.0));
        } else if left > 0.0 {
            links.push(Link::new(pair, discs, pair.approach(discs).gap / left));
        }
    }
    let mut members: Vec<usize> = jam.iter().flat_map(|pair| pair.discs()).collect();
    members.sort_unstable();
    members.dedup();
    for &i in members.iter().filter(|&&i| !discs[i].body.is_immovable()) {
        strains[i].amount = JAMMED;
        strains[i].settlings += 1;
    }

    let is_stuck = members.iter().any(|&i| strains[i].settlings > MOST_SETTLINGS)
        || jam.iter().any(|pair| pair.is_unyielding(discs));
    if !is_stuck && together::solve(&mut links, discs, tolerance) {
        together::apply(&mut links, discs, 1.0);
        return links;
    }
    // A jam that nothing holds keeps its momentum, and moves on as one.
    let mut velocity = DVec2::ZERO;
    if !jam.iter().any(|pair| pair.is_anchored(discs)) {
        let momentum: DVec2 = members.iter().map(|&i| discs[i].body.momentum()).sum();
        velocity = momentum / members.iter().map(|&i| discs[i].body.mass).sum::<f64>();
    }
    for &i in &members {
        discs[i].body.velocity = velocity;
    }
    Vec::new()
}
