//! Hits along a line.

/// The velocities of two bodies after a head-on hit. Their centre of mass keeps its velocity, and
/// each one's velocity relative to it is reversed and scaled by `restitution`.
///
/// ```
/// use physics_core::theory::head_on;
///
/// assert_eq!(head_on([0.5, 3.5], [4.0, 0.0], 1.0), [-3.0, 1.0]);
/// ```
pub fn head_on(masses: [f64; 2], velocities: [f64; 2], restitution: f64) -> [f64; 2] {
    let momentum = masses[0] * velocities[0] + masses[1] * velocities[1];
    let common = momentum / (masses[0] + masses[1]);
    velocities.map(|velocity| common - restitution * (velocity - common))
}

/// Galperin's machine: a heavy point slides toward a light one that rests before a wall at 0,
/// and all hits are elastic.
///
/// Draw both positions as one point (heavy · √ratio, light). It moves like a ray of light in a
/// wedge of mirrors, and with the reflections unfolded that ray is a straight line.
///
/// ```
/// use physics_core::theory::PiMachine;
///
/// let machine = PiMachine { light: 1.0, heavy: 2.0, speed: 1.0, mass_ratio: 10_000.0 };
/// assert_eq!(machine.total_hits(), 314);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PiMachine {
    /// Where the light one starts, in m.
    pub light: f64,
    /// Where the heavy one starts, further out.
    pub heavy: f64,
    /// The heavy one's speed toward the wall, in m/s.
    pub speed: f64,
    /// The heavy mass over the light mass.
    pub mass_ratio: f64,
}

impl PiMachine {
    /// The positions of the light and the heavy one at `time`.
    pub fn at(self, time: f64) -> [f64; 2] {
        let scale = self.mass_ratio.sqrt();
        let along = (self.heavy - self.speed * time) * scale;
        let (distance, angle) = (along.hypot(self.light), self.light.atan2(along));
        let turned = angle % (2.0 * self.wedge());
        let folded = turned.min(2.0 * self.wedge() - turned);
        [distance * folded.sin(), distance * folded.cos() / scale]
    }

    /// How many hits there are in the end: one for each mirror within half a turn.
    pub fn total_hits(self) -> u64 {
        // A mirror at exactly half a turn, as for equal masses, is never reached.
        (std::f64::consts::PI / self.wedge() - 1e-9) as u64
    }

    fn wedge(self) -> f64 {
        (1.0 / self.mass_ratio.sqrt()).atan()
    }
}
