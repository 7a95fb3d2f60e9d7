//! Seen from the paddle, it is an ordinary bounce. So work with the difference of the velocities.

use physics_core::DVec2;

/// The ball's velocity after it has touched the paddle. `normal` points out of the paddle.
fn hit(ball: DVec2, paddle: DVec2, normal: DVec2, e: f64) -> DVec2 {
    let closing = (paddle - ball).dot(normal);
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
