//! Rolling and sliding down a slope.

/// Something round that is let go on a slope.
///
/// ```
/// use physics_core::theory::Slope;
///
/// let hoop = Slope { angle: 30_f64.to_radians(), gravity: 9.8, friction: 0.5, inertia: 1.0 };
/// assert!((hoop.acceleration() - 2.45).abs() < 1e-12); // half of what it would be on ice
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slope {
    /// θ, in radians from the level.
    pub angle: f64,
    /// g, in m/s².
    pub gravity: f64,
    /// μ.
    pub friction: f64,
    /// k = I / (m r²).
    pub inertia: f64,
}

impl Slope {
    /// Of its centre, down the slope: g sin θ / (1 + k) if it rolls, g (sin θ - μ cos θ) if it slips.
    pub fn acceleration(self) -> f64 {
        self.gravity * self.angle.sin() - self.grip()
    }

    /// Of its rim, around the centre. If it rolls, that is the same as [`Self::acceleration`].
    pub fn rim_acceleration(self) -> f64 {
        self.grip() / self.inertia
    }

    /// The force of friction for each kg: what rolling needs, or all that there is.
    fn grip(self) -> f64 {
        let needed = self.gravity * self.angle.sin() * self.inertia / (1.0 + self.inertia);
        needed.min(self.friction * self.gravity * self.angle.cos())
    }
}
