//! The four balls against theory.

use super::{DRAG, HEIGHT, INTEGRATORS, NAMES, air};
use crate::balls::{G, RADIUS};
use physics_core::theory::distance_fallen;
use physics_core::{Body, DVec2, Integrator};
use physics_stage::{Check, Params};

/// Doubling the rate should divide each ball's error by this.
const GAINS: [f64; 4] = [2.0, 2.0, 4.0, 16.0];

/// Drops each ball twice more, the second time at double the rate, and compares the errors.
pub fn gains(params: &Params, check: &mut Check) {
    if !check.is_last() {
        return;
    }
    // Drag takes about 1 / pace seconds to catch up with gravity. The rule holds only for
    // steps much shorter than that, and only while the errors stand clear of rounding.
    let pace = (params.get(G) * params.get(DRAG)).sqrt();
    let rate =
        if pace > 0.0 { params.rate().clamp(20.0 * pace, 100.0 * pace) } else { params.rate() };
    let steps = if pace > 0.0 { (2.0 * rate / pace).ceil() as u32 } else { 50 };
    check.note(format!(
        "Judged on a fall without ground: {steps} steps of {:.3} s, then twice as many.",
        1.0 / rate
    ));
    for id in 0..4 {
        let coarse = worst_error(INTEGRATORS[id], params, rate, steps);
        let fine = worst_error(INTEGRATORS[id], params, 2.0 * rate, 2 * steps);
        if params.get(G) == 0.0 || (pace == 0.0 && GAINS[id] > 2.0) {
            check.compare(
                &format!("error of {} under a constant force", NAMES[id]),
                "m",
                coarse,
                0.0,
                1e-9,
            );
        } else {
            let quantity = format!("error of {} is divided by", NAMES[id]);
            check.compare(&quantity, "", coarse / fine, GAINS[id], 0.1 * GAINS[id]);
        }
    }
}

pub fn exact_height(params: &Params, time: f64) -> f64 {
    params.get(HEIGHT) - distance_fallen(params.get(G), params.get(DRAG), time)
}

/// `None` once the ball or its ghost has landed.
pub fn error(ball: &Body, params: &Params, time: f64) -> Option<f64> {
    let exact = exact_height(params, time);
    (ball.position.y.min(exact) > RADIUS).then(|| (ball.position.y - exact).abs())
}

fn worst_error(integrator: Integrator, params: &Params, rate: f64, steps: u32) -> f64 {
    let (mut ball, air) = (Body::at(DVec2::ZERO), air(params));
    let mut worst: f64 = 0.0;
    for step in 1..=steps {
        integrator.step(&mut ball, 1.0 / rate, |trial| air.acceleration(trial));
        let exact = distance_fallen(params.get(G), params.get(DRAG), f64::from(step) / rate);
        worst = worst.max((ball.position.y + exact).abs());
    }
    worst
}
