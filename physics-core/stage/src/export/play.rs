//! Playing a run from start to end without a window.

use super::progress::Progress;
use crate::error::Error;
use crate::run::{Experiment, Run};

/// Runs `steps` steps. `watch` sees the run at its start, and after every step.
pub fn play(
    experiment: &Experiment,
    steps: u64,
    mut watch: impl FnMut(&Run) -> Result<(), Error>,
) -> Result<Run, Error> {
    let mut progress = Progress::new(steps);
    let mut run = Run::start(experiment);
    watch(&run)?;
    while run.steps < steps {
        run.step(experiment)?;
        watch(&run)?;
        progress.show(run.steps);
    }
    Ok(run)
}
