//! Round numbers for axes.

use crate::number::{power_of_ten_below, round_to};

/// 1, 2 or 5 times a power of ten: the smallest such step that is `least` or more.
pub fn step(least: f64) -> f64 {
    let power = power_of_ten_below(least);
    [1.0, 2.0, 5.0]
        .map(|factor| factor * power)
        .into_iter()
        .find(|&step| step >= least)
        .unwrap_or(10.0 * power)
}

/// The multiples of `step` from `low` to `high`.
pub fn between(low: f64, high: f64, step: f64) -> Vec<f64> {
    let first = (low / step - 1e-9).ceil();
    let ticks =
        (0..100).map(|index| round_to((first + f64::from(index)) * step, power_of_ten_below(step)));
    ticks.take_while(|&tick| tick <= high + step * 1e-9).collect()
}
