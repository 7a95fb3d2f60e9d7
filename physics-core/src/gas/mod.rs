//! Very many equal discs in a box.
//!
//! A [`Table`](crate::Table) finds the exact time of every hit, which is too slow for thousands of
//! discs. A gas does what most games do: move everything, then mend what overlaps.

mod layout;
mod particle;

pub use particle::Particle;

use crate::grid::Pair;
use crate::{Grid, Random, Rect};
use glam::DVec2;
use layout::Layout;
use particle::DIAMETER;
use std::f64::consts::PI;

/// A step sweeps no more often than this to push discs apart, so that it ends even in a jam.
const MOST_SWEEPS: usize = 20;

/// How a [`Gas`] finds the discs that are close to each other. Both ways find the same pairs in the
/// same order, so only the cost differs.
///
/// ```
/// use physics_core::{Broadphase, Gas};
///
/// let mut slow = Gas::new(1000, 0.3, 5.0, 1);
/// let mut fast = slow.clone();
/// slow.step(1.0 / 60.0, Broadphase::AllPairs);
/// fast.step(1.0 / 60.0, Broadphase::Grid);
/// assert_eq!(slow.particles(), fast.particles());
/// assert_eq!(slow.pairs_tested(), 499_500);
/// assert!(fast.pairs_tested() < 5000);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Broadphase {
    /// Test each disc against every other: n (n - 1) / 2 tests for n discs.
    AllPairs,
    /// Test each disc against those in the [`Grid`] cells around it: a few tests a disc.
    Grid,
}

/// Discs of 1 kg that bounce off each other and off the walls of a square box, and lose no energy.
///
/// The same arguments give the same motion on every machine, bit for bit. A clone is a snapshot:
/// it holds 40 bytes a disc and goes on exactly as the original does.
///
/// ```
/// use physics_core::{Broadphase, Gas};
///
/// let mut gas = Gas::new(400, 0.3, 5.0, 1);
/// for _ in 0..600 {
///     gas.step(1.0 / 60.0, Broadphase::Grid);
/// }
/// assert!((gas.kinetic_energy() - 400.0 * 12.5).abs() < 1e-9);
/// ```
#[derive(Debug)]
pub struct Gas {
    side: f64,
    particles: Vec<Particle>,
    pairs_tested: u64,
    // Each step fills these afresh. They are kept only to save asking for memory again.
    grid: Grid,
    unsorted: Vec<Particle>,
    neighbours: Vec<Pair>,
}

impl Gas {
    /// The radius of every disc, in m.
    pub const RADIUS: f64 = 0.5;

    /// `count` discs in a box of such a size that they cover the share `packing` of it. They start
    /// apart, each at `speed` m/s in a direction drawn from `seed`.
    ///
    /// Any count fits at a packing up to 0.6, except that two discs cannot cover more than 0.539
    /// of a square. Where the discs do not fit, the box is made just big enough for them.
    ///
    /// # Panics
    /// If `count` is 0, or `packing` is not above 0.
    pub fn new(count: usize, packing: f64, speed: f64, seed: u64) -> Self {
        assert!(count > 0, "a gas needs at least one disc");
        assert!(packing > 0.0, "the packing must be above 0, not {packing}");
        let layout = Layout::new(count);
        let covered = count as f64 * PI * Self::RADIUS * Self::RADIUS;
        let side = (covered / packing).sqrt().max(layout.smallest_side(DIAMETER));

        let mut random = Random::new(seed);
        let mut particles = Vec::with_capacity(count);
        for (id, position) in (0..).zip(layout.positions(side)) {
            particles.push(Particle { id, position, velocity: speed * random.direction() });
        }
        Self::from_particles(side, particles)
    }

    /// Moves the gas on by `dt` seconds.
    ///
    /// At any speed the energy is kept and no disc leaves the box. Hits are only seen at the end
    /// of a step, though, so discs that move a diameter in one step can pass through each other.
    pub fn step(&mut self, dt: f64, broadphase: Broadphase) {
        // Move every disc, and bounce it off the walls.
        let room = square(self.side).grown(-Self::RADIUS);
        for particle in &mut self.particles {
            particle.fly(dt, room);
        }

        // Put discs that are close in the box close in memory, where they are quicker to reach.
        self.sort_by_cell();

        // Broad phase: list the pairs that are close enough to matter.
        self.pairs_tested = match broadphase {
            Broadphase::AllPairs => test_all_pairs(&self.particles, &mut self.neighbours),
            Broadphase::Grid => self.grid.find_pairs(&mut self.neighbours),
        };

        // Narrow phase: bounce those that hit.
        for &pair in &self.neighbours {
            let [a, b] = both(&mut self.particles, pair);
            a.bounce(b);
        }

        // Undo deep overlaps. One push can cause another, so sweep until none is left.
        for _ in 0..MOST_SWEEPS {
            if !self.push_apart(room) {
                break;
            }
        }
    }

    /// The box reaches from (0, 0) to (`side`, `side`), in m.
    pub fn side(&self) -> f64 {
        self.side
    }

    /// The discs. Their order changes from step to step; follow one by its [`id`](Particle::id).
    pub fn particles(&self) -> &[Particle] {
        &self.particles
    }

    /// How many pairs of discs the broad phase of the last step tested.
    pub fn pairs_tested(&self) -> u64 {
        self.pairs_tested
    }

    /// The sum of m v² / 2 over all discs, in J.
    pub fn kinetic_energy(&self) -> f64 {
        self.particles.iter().map(|particle| 0.5 * particle.velocity.length_squared()).sum()
    }

    fn from_particles(side: f64, particles: Vec<Particle>) -> Self {
        let grid = Grid::new(square(side));
        Self { side, particles, pairs_tested: 0, grid, unsorted: vec![], neighbours: vec![] }
    }

    /// Fills the grid, and puts the discs in its order.
    fn sort_by_cell(&mut self) {
        self.grid.sort(self.particles.iter().map(Particle::reach));
        std::mem::swap(&mut self.particles, &mut self.unsorted);
        self.particles.clear();
        self.particles.extend(self.grid.order().map(|index| self.unsorted[index]));
    }

    /// One sweep over the neighbours. Returns whether any of them had to be pushed.
    fn push_apart(&mut self, room: Rect) -> bool {
        let mut pushed = false;
        for &pair in &self.neighbours {
            let [a, b] = both(&mut self.particles, pair);
            if a.is_deep_in(b) {
                a.push_apart(b, room);
                pushed = true;
            }
        }
        pushed
    }
}

/// Written out, because `#[derive(Clone)]` would copy the grid and the working lists too.
impl Clone for Gas {
    fn clone(&self) -> Self {
        let copy = Self::from_particles(self.side, self.particles.clone());
        Self { pairs_tested: self.pairs_tested, ..copy }
    }
}

/// Lists the neighbours the slow way, and returns how many pairs it tested.
fn test_all_pairs(particles: &[Particle], neighbours: &mut Vec<Pair>) -> u64 {
    neighbours.clear();
    let mut tested = 0;
    for (first, a) in particles.iter().enumerate() {
        for (second, b) in particles.iter().enumerate().skip(first + 1) {
            tested += 1;
            if a.reach().overlaps(b.reach()) {
                neighbours.push(Pair { first: first as u32, second: second as u32 });
            }
        }
    }
    tested
}

/// Borrows the two discs of a pair at once.
fn both(particles: &mut [Particle], pair: Pair) -> [&mut Particle; 2] {
    let (before, from_second) = particles.split_at_mut(pair.second as usize);
    [&mut before[pair.first as usize], &mut from_second[0]]
}

fn square(side: f64) -> Rect {
    Rect::new(DVec2::ZERO, DVec2::splat(side))
}
