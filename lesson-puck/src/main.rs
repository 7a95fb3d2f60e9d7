//! Lesson 3: acceleration and friction. Pixels with y down; the lone puck's rink is 480 x 360.

mod check;
mod classic;
mod exact;
mod ghost;
mod hockey;
mod picture;
mod refined;
mod rink;

use physics_stage::Lesson;
use std::process::ExitCode;

fn main() -> ExitCode {
    Lesson::new("Gliding")
        .scene::<classic::Classic>()
        .scene::<refined::Refined>()
        .scene::<hockey::Hockey>()
        .run()
}
