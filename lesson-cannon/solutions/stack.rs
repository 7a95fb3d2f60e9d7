//! Start from the last step's impulse, and limit the total, so that a pass can take some back.

use physics_core::Body;

/// Called for each contact when a step begins. `total` is all that it pushed in the last step.
fn begin(lower: &mut Body, upper: &mut Body, total: &mut f64) {
    push_apart(lower, upper, *total);
}

/// Then this is called for each contact, from the floor up, in four passes.
fn mend(lower: &mut Body, upper: &mut Body, total: &mut f64) {
    let closing = lower.velocity.y - upper.velocity.y;
    let wanted = closing / (1.0 / lower.mass + 1.0 / upper.mass);
    let impulse = wanted.max(-*total);
    push_apart(lower, upper, impulse);
    *total += impulse;
}

/// The floor is a body too, with an infinite mass.
fn push_apart(lower: &mut Body, upper: &mut Body, impulse: f64) {
    lower.velocity.y -= impulse / lower.mass;
    upper.velocity.y += impulse / upper.mass;
}

#[path = "../graders/stack.rs"]
mod grader;

fn main() -> std::process::ExitCode {
    grader::run()
}
