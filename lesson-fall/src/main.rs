//! Lesson 1: falling and landing. Metres, with y up and the ground at y = 0.

mod balls;
mod classic;
mod integrators;
mod ramp;
mod refined;

use physics_stage::Lesson;
use std::process::ExitCode;

fn main() -> ExitCode {
    Lesson::new("Falling")
        .scene::<classic::Classic>()
        .scene::<refined::Refined>()
        .scene::<integrators::Integrators>()
        .scene::<ramp::Ramp>()
        .run()
}
