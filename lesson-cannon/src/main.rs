//! Lesson 5: angle and power. `classic` is in pixels with y down; the others in metres with y up.

mod ballistics;
mod classic;
mod refined;
mod siege;
mod targets;

use physics_stage::Lesson;
use std::process::ExitCode;

fn main() -> ExitCode {
    Lesson::new("Flying")
        .scene::<classic::Classic>()
        .scene::<refined::Refined>()
        .scene::<targets::Targets>()
        .scene::<siege::Siege>()
        .run()
}
