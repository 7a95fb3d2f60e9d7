//! Lesson 3: acceleration and friction. Pixels on a rink of 480 x 360, with y down.

mod check;
mod classic;
mod exact;
mod ghost;
mod picture;
mod refined;
mod rink;

use physics_stage::Lesson;
use std::process::ExitCode;

fn main() -> ExitCode {
    Lesson::new("Gliding").scene::<classic::Classic>().scene::<refined::Refined>().run()
}
