//! Discs that hit each other, with every hit at its exact time.

mod pair;

use crate::{Body, Face};
use glam::DVec2;
use pair::Pair;

/// Rims closer than this, in m, touch.
const TOUCH: f64 = 1e-9;
/// Discs that close slower than this share of the fastest disc's speed are left alone. Soft discs
/// in a row would otherwise trade ever smaller hits without end.
const NEGLIGIBLE: f64 = 1e-12;
/// Nor is it a hit if they close slower than this, in m/s. That much is left over from rounding
/// when fast, soft discs have stopped each other.
const SLOWEST_HIT: f64 = 1e-11;
/// After this many hits a step gives up and leaves the discs where they are, so that it ends even
/// for a disc jammed between walls.
const MOST_HITS: usize = 1_000_000;
/// The same for moving overlapping discs apart, when there is no room for them.
const MOST_SWEEPS: usize = 10_000;

/// A round body without spin.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Disc {
    /// Its centre, velocity and mass.
    pub body: Body,
    /// In m.
    pub radius: f64,
}

/// A hit inside a step of a [`Table`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hit {
    /// Seconds since the step began.
    pub time: f64,
    /// The index of a disc.
    pub disc: usize,
    /// The higher index of the disc that it hit, or `None` for a wall.
    pub other: Option<usize>,
    /// Where they touched.
    pub point: DVec2,
    /// The direction from `disc` to what it hit, of length 1.
    pub normal: DVec2,
    /// The momentum handed over, in N s.
    pub impulse: f64,
}

/// A surface without friction on which discs glide in straight lines between hits. No force acts
/// on them. Every pair is tested, which suits up to about a hundred discs.
///
/// ```
/// use physics_core::{Body, Disc, Table, dvec2};
///
/// let disc = |x, speed| Disc {
///     body: Body::at(dvec2(x, 0.0)).with_velocity(dvec2(speed, 0.0)),
///     radius: 0.5,
/// };
/// let mut cradle = [disc(-1.0, 1.0), disc(1.0, 0.0), disc(2.0, 0.0)];
/// let hits = Table::new(1.0).step(&mut cradle, 2.0);
/// assert_eq!(hits.len(), 2);
/// assert_eq!(cradle.map(|disc| disc.body.velocity.x), [0.0, 0.0, 1.0]);
/// ```
#[derive(Clone, Debug)]
pub struct Table {
    restitution: f64,
    walls: Vec<Face>,
}

impl Table {
    /// A table without walls, where every hit has this `restitution`, from 0 to 1.
    pub fn new(restitution: f64) -> Self {
        Self { restitution, walls: vec![] }
    }

    /// Adds a wall.
    pub fn wall(mut self, face: Face) -> Self {
        self.walls.push(face);
        self
    }

    /// Moves the discs on by `dt` seconds and returns their hits, in order.
    /// Discs that overlap at the start are first moved apart, and gain no speed by that.
    pub fn step(&self, discs: &mut [Disc], dt: f64) -> Vec<Hit> {
        let fastest = discs.iter().map(|disc| disc.body.velocity.length()).fold(0.0, f64::max);
        let negligible = (NEGLIGIBLE * fastest).max(SLOWEST_HIT);
        self.separate(discs);
        let mut hits = Vec::new();
        let mut left = dt;
        for _ in 0..MOST_HITS {
            // Glide to the next hit, answer it, and look again.
            let Some(time) = self.next_hit(discs, left, negligible) else { break };
            glide(discs, time);
            left -= time;
            self.answer_hits(discs, dt - left, negligible, &mut hits);
            if hits.len() >= MOST_HITS {
                return hits;
            }
        }
        glide(discs, left);
        hits
    }

    /// Moving two discs apart can push one into a third, so sweep until none has to move.
    fn separate(&self, discs: &mut [Disc]) {
        for _ in 0..MOST_SWEEPS {
            let mut moved = false;
            for pair in self.touching(discs) {
                moved |= pair.separate(discs);
            }
            if !moved {
                return;
            }
        }
    }

    /// Seconds until the first hit, if there is one within `limit`.
    fn next_hit(&self, discs: &[Disc], limit: f64, negligible: f64) -> Option<f64> {
        let mut first: Option<f64> = None;
        self.for_each_pair_within(discs, limit, |pair| {
            let Some(time) = pair.time_to_touch(discs) else { return };
            let closing = pair.approach(discs).closing;
            // A pair that all but touches when the time is up belongs to this step.
            if closing > negligible && (time - limit) * closing <= TOUCH / 2.0 {
                first = Some(time.min(first.unwrap_or(limit)));
            }
        });
        first
    }

    /// One hit can pass along a row of touching discs, so sweep over them until none closes.
    fn answer_hits(&self, discs: &mut [Disc], time: f64, negligible: f64, hits: &mut Vec<Hit>) {
        let touching = self.touching(discs);
        loop {
            let hits_before = hits.len();
            for pair in &touching {
                if pair.approach(discs).closing > negligible {
                    hits.push(pair.hit(discs, self.restitution, time));
                }
            }
            if hits.len() == hits_before || hits.len() >= MOST_HITS {
                return;
            }
        }
    }

    fn touching(&self, discs: &[Disc]) -> Vec<Pair> {
        let mut touching = Vec::new();
        self.for_each_pair_within(discs, 0.0, |pair| {
            if pair.touches(discs) {
                touching.push(pair);
            }
        });
        touching
    }

    /// Visits the pairs in order, but for discs that are plainly too far apart to meet in `time`.
    fn for_each_pair_within(&self, discs: &[Disc], time: f64, mut visit: impl FnMut(Pair)) {
        for (i, a) in discs.iter().enumerate() {
            for &wall in &self.walls {
                visit(Pair::DiscAndWall(i, wall));
            }
            for (j, b) in discs.iter().enumerate().skip(i + 1) {
                let travel = (a.body.velocity - b.body.velocity).abs() * time;
                let apart = (a.body.position - b.body.position).abs() - travel;
                let reach = 1.1 * (a.radius + b.radius) + TOUCH;
                if apart.x <= reach && apart.y <= reach {
                    visit(Pair::Discs(i, j));
                }
            }
        }
    }
}

fn glide(discs: &mut [Disc], time: f64) {
    for disc in discs {
        disc.body.update_position(time);
    }
}
