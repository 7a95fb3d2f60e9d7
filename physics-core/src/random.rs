//! Random numbers that repeat.

use glam::{DVec2, dvec2};

/// A random number generator (SplitMix64) that gives the same numbers for the same seed on every
/// machine and in every release, so that a saved run plays again as it was.
///
/// ```
/// use physics_core::Random;
///
/// assert_eq!(Random::new(7).between(0.0, 10.0), Random::new(7).between(0.0, 10.0));
/// ```
#[derive(Clone, Debug)]
pub struct Random {
    state: u64,
}

impl Random {
    /// The start of the sequence that belongs to `seed`.
    pub const fn new(seed: u64) -> Self {
        Self { state: seed }
    }

    /// A number from `low` up to `high`, each as likely as any other.
    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        self.state = self.state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut bits = self.state;
        bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        bits ^= bits >> 31;
        let share = (bits >> 11) as f64 / (1_u64 << 53) as f64; // an f64 holds 53 bits
        low + share * (high - low)
    }

    /// A vector of length 1, each direction as likely as any other.
    pub fn direction(&mut self) -> DVec2 {
        // Darts at a circle need no sine, whose last digit differs between machines.
        loop {
            let dart = dvec2(self.between(-1.0, 1.0), self.between(-1.0, 1.0));
            if (0.01..1.0).contains(&dart.length()) {
                return dart.normalize();
            }
        }
    }
}
