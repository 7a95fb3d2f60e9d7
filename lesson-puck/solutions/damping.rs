//! Medium. This friction was tuned at 60 steps a second, and is wrong at every other rate. Make
//! both the velocity and the position exact for any dt.
//!
//! Watch: `cargo run -p lesson-puck --example damping`. Add `-- --check` to be graded.

use physics_core::Body;

/// A glide without any push: dv/dt = -friction v. `friction` is above 0.
fn glide(puck: &mut Body, friction: f64, dt: f64) {
    let before = puck.velocity;
    puck.velocity *= (-friction * dt).exp();
    // Friction takes the same speed for every pixel travelled, so the loss tells the distance.
    puck.position += (before - puck.velocity) / friction;
}

#[path = "../graders/damping.rs"]
mod grader;

fn main() -> std::process::ExitCode {
    grader::run()
}
