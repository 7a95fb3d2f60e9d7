//! Keeping the saved input up to date, because a window can die without warning: Cmd-Q on macOS
//! and a lost X server both end the process on the spot.

use super::place::Place;
use super::{Outputs, WholeFile};
use crate::error::Error;
use crate::input_file;
use crate::run::Experiment;
use std::path::Path;
use std::time::{Duration, Instant};

const INTERVAL: Duration = Duration::from_secs(2);

pub struct Backup<'a> {
    /// `None` if there is no `--save-input`, or if it is a pipe, which can be written only once.
    path: Option<&'a Path>,
    due: Instant,
    /// What the file holds. The disk is left in peace while that stays the same.
    written: Vec<u8>,
}

impl<'a> Backup<'a> {
    pub fn new(outputs: &'a Outputs) -> Self {
        let path =
            outputs.saved_input.as_deref().filter(|path| matches!(Place::of(path), Place::File(_)));
        Self { path, due: Instant::now() + INTERVAL, written: Vec::new() }
    }

    /// Makes the next [`update`](Self::update) count.
    pub fn hurry(&mut self) {
        self.due = Instant::now();
    }

    /// Saves the first `steps` steps of `experiment`, if that is due.
    pub fn update(&mut self, experiment: &Experiment, steps: u64) -> Result<(), Error> {
        let Some(path) = self.path.filter(|_| self.due <= Instant::now()) else { return Ok(()) };
        self.due = Instant::now() + INTERVAL;
        let failed = |cause| Error::writing(path.display(), cause);
        let mut text = Vec::new();
        input_file::write(experiment, steps, &mut text).map_err(failed)?;
        if text != self.written {
            let mut file = WholeFile::create(path)?;
            std::io::Write::write_all(&mut file, &text).map_err(failed)?;
            file.finish()?;
            self.written = text;
        }
        Ok(())
    }
}
