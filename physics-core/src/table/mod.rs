//! Discs that hit each other, with every hit at its exact time.

mod hits;
mod jam;
mod pair;
mod together;

use crate::{Body, Face};
use glam::DVec2;
use hits::Hits;
use pair::Pair;

/// Rims closer than this, in m, touch.
const TOUCH: f64 = 1e-9;
/// After this many hits a step gives up and leaves the discs where they are, so that it ends at any
/// speed.
const MOST_HITS: usize = 1_000_000;
/// Overlapping discs are moved apart in at most this many sweeps.
const MOST_SWEEPS: usize = 10_000;
/// If this many sweeps take less than 1% off the overlaps, there is no room for the discs.
const SWEEPS_TO_SHOW_PROGRESS: usize = 100;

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
    /// The wall that it hit, counted from 0 in the order they were added, or `None` for a disc.
    pub wall: Option<usize>,
    /// Where they touched.
    pub point: DVec2,
    /// The direction from `disc` to what it hit, of length 1.
    pub normal: DVec2,
    /// The momentum handed over, in N s.
    pub impulse: f64,
}

/// A surface without friction on which discs glide in straight lines between hits. Every pair is
/// tested, which suits up to about a hundred discs.
///
/// Hits at the same instant are answered together, so the order of the discs does not matter. Discs
/// that are jammed stop rebounding for the rest of the step. A disc of infinite mass passes through
/// another such disc. It changes course only at a wall, or where it would crush a disc.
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
    ///
    /// # Panics
    /// If `restitution` is not finite.
    pub fn new(restitution: f64) -> Self {
        assert!(restitution.is_finite(), "the restitution must be from 0 to 1, not {restitution}");
        Self { restitution, walls: vec![] }
    }

    /// Adds a wall.
    pub fn wall(mut self, face: Face) -> Self {
        self.walls.push(face);
        self
    }

    /// Moves the discs on by `dt` seconds and returns their hits, in order.
    /// Discs that overlap at the start are first moved apart, and gain no speed by that.
    ///
    /// Forces added with [`Body::add_force`] act, and are used up. Half of their push comes before
    /// the glide and half after, which is exact for a disc that hits nothing.
    ///
    /// # Panics
    /// If `dt` or a radius is not finite, if a radius is negative, or if a disc whose mass is not
    /// above 0 is pushed by a force or by another disc.
    pub fn step(&self, discs: &mut [Disc], dt: f64) -> Vec<Hit> {
        refuse_bad_numbers(discs, dt);
        self.separate(discs);
        accelerate(discs, dt / 2.0);
        let mut hits = Hits::new(self, discs, dt);
        self.glide_from_hit_to_hit(discs, dt, &mut hits);
        if accelerate(discs, dt / 2.0) {
            hits.answer(discs, dt);
        }
        for disc in discs {
            disc.body.clear_forces();
        }
        hits.list
    }

    fn glide_from_hit_to_hit(&self, discs: &mut [Disc], dt: f64, hits: &mut Hits) {
        let mut left = dt;
        for _ in 0..MOST_HITS {
            let Some(time) = self.next_hit(discs, left, hits.negligible) else { break };
            glide(discs, time);
            left -= time;
            hits.answer(discs, dt - left);
            if hits.list.len() >= MOST_HITS {
                return;
            }
        }
        glide(discs, left);
    }

    /// Moving two discs apart can push one into a third, so sweep until none has to move.
    fn separate(&self, discs: &mut [Disc]) {
        let mut earlier = f64::INFINITY;
        for sweep in 0..MOST_SWEEPS {
            let overlap: f64 = self.touching(discs).iter().map(|pair| pair.separate(discs)).sum();
            if overlap == 0.0 {
                return;
            }
            if sweep % SWEEPS_TO_SHOW_PROGRESS == 0 {
                if overlap > 0.99 * earlier {
                    return;
                }
                earlier = overlap;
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
            for (wall, &face) in self.walls.iter().enumerate() {
                visit(Pair::DiscAndWall(i, wall, face));
            }
            for (j, b) in discs.iter().enumerate().skip(i + 1) {
                let travel = (a.body.velocity - b.body.velocity).abs() * time;
                let apart = (a.body.position - b.body.position).abs() - travel;
                let reach = 1.1 * (a.radius + b.radius) + TOUCH;
                let can_meet = apart.x <= reach && apart.y <= reach;
                if can_meet && !(a.body.is_immovable() && b.body.is_immovable()) {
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

/// Lets the added forces act for `time`, and says whether there were any.
fn accelerate(discs: &mut [Disc], time: f64) -> bool {
    let mut any = false;
    for Disc { body, .. } in discs.iter_mut().filter(|disc| disc.body.has_forces()) {
        if body.inverse_mass() > 0.0 {
            body.velocity += body.acceleration() * time;
            any = true;
        }
    }
    any
}

fn refuse_bad_numbers(discs: &[Disc], dt: f64) {
    assert!(dt.is_finite(), "the length of a step must be finite, not {dt}");
    for (i, &Disc { radius, .. }) in discs.iter().enumerate() {
        let is_fine = radius >= 0.0 && radius.is_finite();
        assert!(is_fine, "the radius of disc {i} must be finite and not negative, not {radius}");
    }
}
