//! Lesson 2: restitution. Pixels on a screen of 160 x 120, with y down.

mod cats;
mod classic;
mod exact;
mod picture;
mod refined;
mod trampoline;

use physics_stage::Lesson;
use std::process::ExitCode;

fn main() -> ExitCode {
    Lesson::new("Bouncing")
        .scene::<classic::Classic>()
        .scene::<refined::Refined>()
        .scene::<trampoline::Trampoline>()
        .run()
}
