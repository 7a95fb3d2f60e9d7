//! The trace: one CSV row per body and step.

use super::WholeFile;
use crate::Bodies;
use crate::error::Error;
use crate::number::Exact;
use crate::run::{Experiment, Run};
use std::io::{self, Write};

pub struct Trace<'a> {
    file: &'a mut WholeFile,
}

impl<'a> Trace<'a> {
    /// Writes the header.
    pub fn begin(file: &'a mut WholeFile, experiment: &Experiment) -> Result<Self, Error> {
        let header = [&["t", "id", "x", "y", "vx", "vy"], experiment.scene.about.columns].concat();
        writeln!(file, "{}", header.join(",")).map_err(|cause| file.error(cause))?;
        Ok(Self { file })
    }

    pub fn has_reader(&self) -> bool {
        self.file.has_reader()
    }

    pub fn add_rows(&mut self, run: &Run, experiment: &Experiment) -> Result<(), Error> {
        self.write_rows(run, experiment).map_err(|cause| self.file.error(cause))
    }

    fn write_rows(&mut self, run: &Run, experiment: &Experiment) -> io::Result<()> {
        let wanted = Bodies { rows: Some(Vec::with_capacity(run.body_count)), ..Bodies::default() };
        let mut rows = run.bodies(wanted).rows.unwrap_or_default();
        rows.sort_unstable_by_key(|row| row.id);
        let time = Exact(run.time(experiment)).to_string();
        for row in rows {
            write!(self.file, "{time},{}", row.id)?;
            let motion = [row.position.x, row.position.y, row.velocity.x, row.velocity.y];
            for value in motion.into_iter().chain(row.extra) {
                write!(self.file, ",{}", Exact(value))?;
            }
            writeln!(self.file)?;
        }
        Ok(())
    }
}
