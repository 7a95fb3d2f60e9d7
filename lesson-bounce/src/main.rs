//! Lesson 2: restitution. Pixels with y down; the cats' screen is 160 x 120.

mod breakout;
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
        .scene::<breakout::Breakout>()
        .run()
}
