//! Lesson 4: hits. `classic` finds them, in pixels with y down. The other scenes answer them, in
//! metres with y up; only `pool` is in pixels again.

mod classic;
mod cradle;
mod discs;
mod gas;
mod pi;
mod pool;
mod refined;

use physics_stage::Lesson;
use std::process::ExitCode;

fn main() -> ExitCode {
    Lesson::new("Colliding")
        .scene::<classic::Classic>()
        .scene::<refined::Refined>()
        .scene::<cradle::Cradle>()
        .scene::<pi::Pi>()
        .scene::<gas::GasBox>()
        .scene::<pool::Pool>()
        .run()
}
