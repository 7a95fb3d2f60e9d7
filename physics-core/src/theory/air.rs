//! Flight with air drag, a = -drag |v| v. Up is positive.

use glam::DVec2;

/// How far something has fallen from rest after `time`: ln(cosh(t √(g drag))) / drag.
///
/// ```
/// use physics_core::theory::distance_fallen;
///
/// assert_eq!(distance_fallen(10.0, 0.0, 2.0), 20.0);
/// assert!(distance_fallen(10.0, 0.02, 2.0) < 18.0);
/// ```
pub fn distance_fallen(gravity: f64, drag: f64, time: f64) -> f64 {
    let x = time * (gravity * drag).sqrt();
    if x < 1e-8 {
        0.5 * gravity * time * time
    } else if x < 20.0 {
        // cosh x = 1 + 2 sinh²(x / 2), which keeps its digits for small x.
        (2.0 * (x / 2.0).sinh() * (x / 2.0).sinh()).ln_1p() / drag
    } else {
        (x - std::f64::consts::LN_2) / drag // cosh x is eˣ / 2 by now, and would overflow
    }
}

/// The speed that a shot launched with the velocity `launch` must have `time` later, when it is
/// flying along `heading`. All three are measured against the air.
///
/// No formula gives the path of such a shot, but its speed and its slope p are tied together:
/// g / vx² + drag (p √(1 + p²) + asinh p) never changes. A straight path needs `time` instead.
pub fn speed_in_air(launch: DVec2, gravity: f64, drag: f64, heading: DVec2, time: f64) -> f64 {
    if drag == 0.0 {
        return launch.x.hypot(launch.y - gravity * time);
    }
    let without_gravity = launch.length() / (1.0 + drag * launch.length() * time);
    if gravity * time <= 1e-7 * without_gravity {
        return without_gravity; // the path has not bent enough to measure
    }
    let terminal = (gravity / drag).sqrt();
    if launch.x.abs() <= 1e-6 * launch.length().max(heading.length()) {
        return vertical_speed(launch.y / terminal, time * gravity / terminal) * terminal;
    }
    let slope = |velocity: DVec2| velocity.y / velocity.x.abs();
    let bend = |p: f64| p * p.hypot(1.0) + p.asinh();
    let now = slope(heading);
    if now < -1e12 {
        return terminal; // it is coming straight down
    }
    let constant = gravity / (launch.x * launch.x) + drag * bend(slope(launch));
    (gravity / (constant - drag * bend(now))).sqrt() * now.hypot(1.0)
}

/// Straight up and down, with speeds in terminal speeds and time in units of terminal speed / g.
fn vertical_speed(upward: f64, time: f64) -> f64 {
    let rise = upward.max(0.0).atan();
    if time < rise {
        return (upward - time.tan()) / (1.0 + upward * time.tan()); // tan(rise - time)
    }
    let (downward, gained) = ((-upward).max(0.0), (time - rise).tanh());
    (downward + gained) / (1.0 + downward * gained)
}
