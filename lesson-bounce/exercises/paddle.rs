//! Medium. This paddle goes straight through a ball that it catches up with, and gives no speed to
//! one that it meets. Make every hit right, however the paddle moves. There is no friction.
//!
//! Watch: `cargo run -p lesson-bounce --example paddle`. Add `-- --check` to be graded.

use physics_core::DVec2;

/// The ball's velocity after it has touched the paddle. `normal` points out of the paddle.
fn hit(ball: DVec2, _paddle: DVec2, normal: DVec2, e: f64) -> DVec2 {
    let closing = -ball.dot(normal);
    if closing <= 0.0 {
        return ball; // they are parting
    }
    ball + (1.0 + e) * closing * normal
}

#[path = "../graders/paddle.rs"]
mod grader;

fn main() -> std::process::ExitCode {
    grader::run()
}
