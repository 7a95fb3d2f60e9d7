//! Falling, flying and bouncing under gravity alone. Up is positive and the ground is at 0.

use super::Motion;

/// The vertical part of a throw in a vacuum.
///
/// ```
/// use physics_core::theory::Throw;
///
/// let stone = Throw { height: 0.0, speed: 20.0, gravity: 10.0 };
/// assert_eq!(stone.peak(), Some(20.0));
/// assert_eq!(stone.landing_time(), Some(4.0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Throw {
    /// Above the ground at the start, in m.
    pub height: f64,
    /// Upward at the start, in m/s.
    pub speed: f64,
    /// Downward, in m/s²; 0 or more.
    pub gravity: f64,
}

impl Throw {
    /// y = h + v t - g t² / 2, as if there were no ground.
    pub fn at(self, time: f64) -> Motion {
        Motion {
            position: self.height + self.speed * time - 0.5 * self.gravity * time * time,
            velocity: self.speed - self.gravity * time,
        }
    }

    /// The greatest height, h + v² / 2g, unless it rises for ever.
    pub fn peak(self) -> Option<f64> {
        if self.speed <= 0.0 {
            return Some(self.height);
        }
        (self.gravity > 0.0).then(|| self.height + self.speed * self.speed / (2.0 * self.gravity))
    }

    /// Its downward speed at the ground: √(v² + 2 g h).
    pub fn landing_speed(self) -> f64 {
        (self.speed * self.speed + 2.0 * self.gravity * self.height).sqrt()
    }

    /// When it comes down to the ground, if it ever does.
    pub fn landing_time(self) -> Option<f64> {
        if self.height == 0.0 && self.speed <= 0.0 {
            return Some(0.0);
        }
        // Two forms of one root; each keeps its digits where the other would lose them.
        let time = if self.speed > 0.0 {
            (self.speed + self.landing_speed()) / self.gravity
        } else {
            2.0 * self.height / (self.landing_speed() - self.speed)
        };
        time.is_finite().then_some(time)
    }
}

/// A throw that rebounds from the ground. Each rebound is `restitution` times as fast and as long
/// as the one before, so their times are a geometric series.
///
/// ```
/// use physics_core::theory::{Bouncing, Throw};
///
/// let throw = Throw { height: 1.0, speed: 0.0, gravity: 9.8 };
/// let ball = Bouncing { throw, restitution: 0.8 };
/// assert!((ball.peak(2) - 0.4096).abs() < 1e-12);
/// assert!((ball.rest_time().unwrap() - 4.0658).abs() < 1e-4);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bouncing {
    /// How it starts.
    pub throw: Throw,
    /// From 0 to 1.
    pub restitution: f64,
}

impl Bouncing {
    /// Its height and upward velocity at `time`.
    pub fn at(self, time: f64) -> Motion {
        let Some(landing) = self.throw.landing_time().filter(|&landing| landing <= time) else {
            return self.throw.at(time);
        };
        let (e, since) = (self.restitution, time - landing);
        let speed = e * self.throw.landing_speed();
        let rebound = Throw { height: 0.0, speed, ..self.throw };
        if self.throw.gravity == 0.0 {
            return rebound.at(since);
        }
        if self.rest_time().is_some_and(|rest| rest <= time) {
            return Motion::default();
        }
        // n whole rebounds last first · (1 - eⁿ) / (1 - e). Solve that for n.
        let first = 2.0 * speed / self.throw.gravity;
        if e == 1.0 {
            return rebound.at(since % first);
        }
        let done = ((-since * (1.0 - e) / first).max(-1.0).ln_1p() / e.ln()).floor();
        let began = first * -(done * e.ln()).exp_m1() / (1.0 - e);
        Throw { speed: speed * e.powf(done), ..rebound }.at(since - began)
    }

    /// The height that it reaches after `bounces` bounces: e²ⁿ v² / 2g. Infinite if it rises
    /// for ever.
    pub fn peak(self, bounces: u32) -> f64 {
        let speed = self.throw.landing_speed() * self.restitution.powf(bounces.into());
        Throw { height: 0.0, speed, ..self.throw }.peak().unwrap_or(f64::INFINITY)
    }

    /// When the endless series of rebounds is over, if it ever is.
    pub fn rest_time(self) -> Option<f64> {
        let rebound = self.restitution * self.throw.landing_speed();
        let series = if rebound == 0.0 {
            0.0
        } else {
            2.0 * rebound / self.throw.gravity / (1.0 - self.restitution)
        };
        Some(self.throw.landing_time()? + series).filter(|time| time.is_finite())
    }
}

/// The flat and the steep angle, in radians, at which a shot at `speed` passes through a point
/// `ahead` (above 0) and `above` the muzzle. `None` if the point is out of range.
///
/// tan θ = (v² ± √(v⁴ - g (g x² + 2 y v²))) / (g x). Without gravity both are the straight line.
///
/// ```
/// let [flat, steep] = physics_core::theory::launch_angles(20.0, 0.0, 20.0, 10.0).unwrap();
/// assert_eq!((flat.to_degrees().round(), steep.to_degrees().round()), (15.0, 75.0));
/// ```
pub fn launch_angles(ahead: f64, above: f64, speed: f64, gravity: f64) -> Option<[f64; 2]> {
    let square = speed * speed;
    let discriminant = square * square - gravity * (gravity * ahead * ahead + 2.0 * above * square);
    if speed <= 0.0 || discriminant < 0.0 {
        return None;
    }
    let sum = square + discriminant.sqrt();
    // The minus root, multiplied out so that it still holds as g goes to 0.
    let flat = (gravity * ahead * ahead + 2.0 * above * square).atan2(ahead * sum);
    let steep = if gravity > 0.0 { sum.atan2(gravity * ahead) } else { flat };
    Some([flat, steep])
}
