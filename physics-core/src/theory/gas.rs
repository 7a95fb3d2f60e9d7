//! The speeds in a settled two-dimensional gas.

/// Maxwell's curve: the share of discs per m/s that move at `speed`, when their root mean square
/// speed is `rms`. It is 2 v / rms² · exp(-v² / rms²).
pub fn maxwell_density(speed: f64, rms: f64) -> f64 {
    let scaled = speed / rms;
    2.0 * scaled / rms * (-scaled * scaled).exp()
}

/// The mean speed over the root mean square speed on Maxwell's curve: √π / 2.
///
/// ```
/// assert!((physics_core::theory::mean_over_rms_speed() - 0.886).abs() < 1e-3);
/// ```
pub fn mean_over_rms_speed() -> f64 {
    std::f64::consts::PI.sqrt() / 2.0
}
