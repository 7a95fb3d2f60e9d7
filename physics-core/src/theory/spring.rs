//! A drop onto a trampoline. Up is positive and the trampoline is at 0.

use super::Throw;
use std::f64::consts::TAU;

/// A body let go above a spring that can only push.
///
/// ```
/// use physics_core::theory::SpringDrop;
///
/// let cat = SpringDrop { height: 64.0, gravity: 9.8, mass: 1.0, stiffness: 10.0, damping: 0.0 };
/// assert!((cat.deepest().unwrap() - 12.223).abs() < 1e-3);
/// assert!((cat.contact_time().unwrap() - 1.0487).abs() < 1e-4);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SpringDrop {
    /// Above the spring at the start, in m.
    pub height: f64,
    /// Downward, in m/s².
    pub gravity: f64,
    /// In kg.
    pub mass: f64,
    /// In N/m; above 0.
    pub stiffness: f64,
    /// In N s/m.
    pub damping: f64,
}

impl SpringDrop {
    /// The height at `time`. With damping it is known only down to the first deepest point,
    /// because no formula says when the spring lets go.
    pub fn at(self, time: f64) -> Option<f64> {
        if self.gravity == 0.0 {
            return Some(self.height);
        }
        let fall = self.fall().landing_time()?;
        if let Some(contact) = self.contact_time() {
            // The motion repeats, and its way up mirrors its way down.
            let period = 2.0 * fall + contact;
            let time = (time % period).min(period - time % period);
            return Some(self.on_the_way_down(time, fall));
        }
        (time <= fall + self.sinking_time()).then(|| self.on_the_way_down(time, fall))
    }

    /// How far it sinks in, without damping: where m g (h + d) = k d² / 2.
    pub fn deepest(self) -> Option<f64> {
        let sag = self.sag();
        (self.damping == 0.0).then(|| sag + (sag * sag + 2.0 * sag * self.height).sqrt())
    }

    /// How long each contact lasts, with gravity and without damping.
    pub fn contact_time(self) -> Option<f64> {
        let frequency = self.frequency();
        let short_of_a_swing = self.fall().landing_speed().atan2(frequency * self.sag());
        let known = self.damping == 0.0 && self.gravity > 0.0;
        known.then(|| (TAU - 2.0 * short_of_a_swing) / frequency)
    }

    fn fall(self) -> Throw {
        Throw { height: self.height, speed: 0.0, gravity: self.gravity }
    }

    /// The depth at which the spring carries the weight: m g / k.
    fn sag(self) -> f64 {
        self.mass * self.gravity / self.stiffness
    }

    /// ω = √(k / m), in radians per second.
    fn frequency(self) -> f64 {
        (self.stiffness / self.mass).sqrt()
    }

    /// γ = damping / 2m: swings die away as exp(-γ t).
    fn decay(self) -> f64 {
        self.damping / (2.0 * self.mass)
    }

    /// √|ω² - γ²|: the frequency of the damped swing, if there is one.
    fn detuning(self) -> f64 {
        ((self.frequency() - self.decay()) * (self.frequency() + self.decay())).abs().sqrt()
    }

    /// From touching the spring to the deepest point; endless if it only creeps down to the sag.
    fn sinking_time(self) -> f64 {
        let (speed, detuning) = (self.fall().landing_speed(), self.detuning());
        let slowing = self.decay() * speed - self.gravity;
        if self.decay() < self.frequency() {
            (speed * detuning).atan2(slowing) / detuning
        } else if slowing <= speed * detuning {
            f64::INFINITY
        } else if detuning == 0.0 {
            speed / slowing
        } else {
            (speed * detuning / slowing).atanh() / detuning
        }
    }

    /// Free fall, and then a damped swing about the sag.
    fn on_the_way_down(self, time: f64, fall: f64) -> f64 {
        if time <= fall {
            return self.fall().at(time).position;
        }
        let (t, decay, detuning) = (time - fall, self.decay(), self.detuning());
        // The two basic motions: how far one that starts displaced by 1 has moved, and how far one
        // that starts at speed 1 has. Taking 1 from a cosine would lose the digits of a short time.
        let (displaced, moving) = if decay < self.frequency() {
            let (fade, angle) = (-decay * t, detuning * t);
            let cos_m1 = -2.0 * (angle / 2.0).sin().powi(2);
            (fade.exp_m1() + fade.exp() * cos_m1, fade.exp() * angle.sin() / detuning)
        } else {
            let slow = -self.stiffness / self.mass / (decay + detuning) * t;
            let fast = (-2.0 * detuning * t).exp_m1();
            let moving = if detuning == 0.0 { t } else { -fast / (2.0 * detuning) };
            (slow.exp_m1() + slow.exp() * fast / 2.0, slow.exp() * moving)
        };
        self.sag() * (displaced + decay * moving) - self.fall().landing_speed() * moving
    }
}
