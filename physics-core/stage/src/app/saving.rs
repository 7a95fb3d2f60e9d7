//! Making the files that the user saves. The host stores them.

use super::App;
use super::experiments::BUDGET;
use crate::error::Error;
use crate::paint::Saving;
use crate::run::{Experiment, Run};
use crate::{Instant, encode, input_file};
use std::io;

/// About 80 MB, all of which is held in memory.
const MOST_ROWS: u64 = 1_000_000;

pub struct SavedFile {
    pub stem: String,
    pub extension: &'static str,
    pub bytes: Vec<u8>,
}

/// The run being played again for its trace, a little in each frame.
pub struct Tracing {
    experiment: Experiment,
    run: Run,
    steps: u64,
    rows: u64,
    bytes: Vec<u8>,
}

impl App {
    pub(super) fn save(&mut self, what: Saving) {
        let outcome = self.make(what).map_err(|cause| Error::writing("the file", cause));
        self.report(outcome);
    }

    /// The host could not store a file. It may have been the trials, so they count as not saved.
    pub fn saving_failed(&mut self, error: Error) {
        self.trials.has_news = true;
        self.complain(error);
    }

    fn make(&mut self, what: Saving) -> io::Result<()> {
        let (experiment, steps) = (self.lab.experiment.clone(), self.lab.position());
        let (name, mut bytes) = (experiment.scene.about.name, Vec::new());
        let (stem, extension) = match what {
            Saving::Picture => {
                self.changed = true;
                self.paint();
                encode::png(&self.canvas, &mut bytes)?;
                (name.to_owned(), "png")
            }
            Saving::SetUp => {
                let steps = if steps == 0 { experiment.natural_steps() } else { steps };
                input_file::write(&experiment, steps, &mut bytes)?;
                (name.to_owned(), "input")
            }
            Saving::Trials if self.trials.len() == 0 => {
                self.complain("There are no trials to save yet. Record adds one.");
                return Ok(());
            }
            Saving::Trials => {
                let table = encode::trials(&self.trials, self.appearance.is_predicting);
                bytes = [encode::FOR_SPREADSHEETS, &table].concat().into_bytes();
                self.trials.has_news = false;
                (format!("{name}-trials"), "csv")
            }
            Saving::Trace if steps.saturating_mul(self.lab.run.body_count as u64) > MOST_ROWS => {
                self.refuse_trace();
                return Ok(());
            }
            Saving::Trace => {
                encode::trace::header(&experiment, &mut bytes)?;
                self.tracing = Some(Tracing {
                    run: Run::start(&experiment),
                    experiment,
                    steps,
                    rows: 0,
                    bytes,
                });
                return Ok(());
            }
        };
        self.outbox.push(SavedFile { stem, extension, bytes });
        Ok(())
    }

    pub(super) fn go_on_tracing(&mut self) {
        let Some(mut tracing) = self.tracing.take() else { return };
        if let Err(error) = tracing.advance(Instant::now() + BUDGET) {
            self.complain(error);
        } else if tracing.rows > MOST_ROWS {
            self.refuse_trace();
        } else if tracing.run.steps < tracing.steps {
            self.tell(format!("Writing the trace: {}%.", 100 * tracing.run.steps / tracing.steps));
            self.tracing = Some(tracing);
        } else {
            let stem = format!("{}-trace", tracing.experiment.scene.about.name);
            self.outbox.push(SavedFile { stem, extension: "csv", bytes: tracing.bytes });
        }
    }

    fn refuse_trace(&mut self) {
        self.complain("Not saved: the trace would have over a million rows. Go back to an earlier time, or save the set-up and run it with --input, --csv and --every.");
    }
}

impl Tracing {
    fn advance(&mut self, deadline: Instant) -> Result<(), Error> {
        while self.run.steps < self.steps && Instant::now() <= deadline {
            self.run.step(&self.experiment)?;
            self.rows += self.run.body_count as u64;
            encode::trace::rows(&self.run, &self.experiment, &mut self.bytes)
                .map_err(|cause| Error::writing("the trace", cause))?;
        }
        Ok(())
    }
}
