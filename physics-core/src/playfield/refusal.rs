//! Values that cannot be simulated.

use super::{Ball, Playfield, Solid};
use glam::DVec2;
use std::fmt;

/// Within these bounds, no product of a few values overflows.
const TINY: f64 = 1e-30;
const HUGE: f64 = 1e30;

/// A value that is out of range. It prints as a sentence that names it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Refusal {
    name: &'static str,
    value: f64,
    low: f64,
    high: f64,
}

impl fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { name, value, low, high } = self;
        write!(formatter, "{name} must be from {low:?} to {high:?}, not {value:?}")
    }
}

impl std::error::Error for Refusal {}

impl Ball {
    /// Whether a field will take it. Ask first if its numbers come from a user or a file.
    pub fn check(&self) -> Result<(), Refusal> {
        within("a ball's radius", self.radius, TINY, HUGE)?;
        within("a ball's mass", self.body.mass, TINY, HUGE)?;
        within("a ball's inertia", self.inertia, TINY, HUGE)?;
        within("a ball's spin", self.spin, -HUGE, HUGE)?;
        finite("a ball's position", self.body.position)?;
        finite("a ball's velocity", self.body.velocity)?;
        finite("the acceleration from a ball's added forces", self.body.acceleration())
    }
}

impl Solid {
    /// Whether a field will take it. Ask first if its numbers come from a user or a file.
    pub fn check(&self) -> Result<(), Refusal> {
        let size = self.core.size();
        finite("a solid's position", self.position)?;
        within("a solid's width or length", size.x, 0.0, HUGE)?;
        within("a solid's height", size.y, 0.0, HUGE)?;
        within(
            "a solid's radius",
            self.radius,
            if size == DVec2::ZERO { TINY } else { 0.0 },
            HUGE,
        )?;
        finite("a solid's velocity", self.velocity)?;
        finite("a solid's angle and spin", DVec2::new(self.angle, self.spin))?;
        within("a solid's restitution", self.restitution.unwrap_or(0.0), 0.0, 1.0)?;
        within("a solid's friction", self.friction.unwrap_or(0.0), 0.0, HUGE)
    }
}

impl Playfield {
    /// Whether it can be stepped: its settings, and every ball and solid as they are now.
    pub fn check(&self) -> Result<(), Refusal> {
        within("the restitution", self.restitution, 0.0, 1.0)?;
        within("the friction", self.friction, 0.0, HUGE)?;
        within("the rolling resistance", self.rolling_resistance, 0.0, HUGE)?;
        within("the braking", self.braking, 0.0, HUGE)?;
        within("the linear drag", self.forces.linear_drag, 0.0, HUGE)?;
        within("the quadratic drag", self.forces.quadratic_drag, 0.0, HUGE)?;
        finite("gravity", self.forces.gravity)?;
        finite("the wind", self.forces.wind)?;
        if let Some(spring) = self.forces.spring {
            within("the spring's stiffness", spring.stiffness, 0.0, HUGE)?;
            within("the spring's damping", spring.damping, 0.0, HUGE)?;
            within("the spring's place", spring.face.gap(DVec2::ZERO), -HUGE, HUGE)?;
        }
        self.balls.iter().try_for_each(Ball::check)?;
        self.solids.iter().try_for_each(Solid::check)
    }

    #[track_caller]
    pub(super) fn insist_on_good_values(&self, dt: f64) {
        insist(within("a step's dt", dt, 0.0, 3600.0).and(self.check()));
    }
}

#[track_caller]
pub(super) fn insist(checked: Result<(), Refusal>) {
    if let Err(refusal) = checked {
        panic!("{refusal}");
    }
}

fn within(name: &'static str, value: f64, low: f64, high: f64) -> Result<(), Refusal> {
    if (low..=high).contains(&value) { Ok(()) } else { Err(Refusal { name, value, low, high }) }
}

fn finite(name: &'static str, vector: DVec2) -> Result<(), Refusal> {
    within(name, vector.x, -HUGE, HUGE).and(within(name, vector.y, -HUGE, HUGE))
}
