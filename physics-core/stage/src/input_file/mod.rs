//! The input file: lines of `SECONDS ACTION ARGUMENTS` that people write by hand.

mod decode;
mod line;
#[cfg(test)]
mod tests;

use crate::error::Error;
use crate::number::Exact;
use crate::run::{Action, Entry, Experiment, SceneKind, Timeline};
use crate::{Lesson, Params};
pub use line::FURTHEST;
use line::{Command, Line};
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

/// In bytes.
pub const LARGEST_FILE: u64 = 16 * 1024 * 1024;

/// A file whose lines are well formed. Whether they suit the scene is not known yet.
pub struct InputFile {
    name: String,
    lines: Vec<Line>,
}

impl InputFile {
    pub fn open(path: &Path) -> Result<Self, Error> {
        let name = path.display().to_string();
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(LARGEST_FILE + 1).read_to_end(&mut bytes))
            .map_err(|cause| {
                Error::BadInput(format!(
                    "Cannot read {name}: {cause}. Check the path after --input."
                ))
            })?;
        if bytes.len() as u64 > LARGEST_FILE {
            return Err(Error::BadInput(format!(
                "{name} is larger than 16 MiB, the most that an input file may be."
            )));
        }
        Self::parse(name, &bytes)
    }

    fn parse(name: String, bytes: &[u8]) -> Result<Self, Error> {
        let mut file = Self { name, lines: Vec::new() };
        for (number, text) in (1..).zip(decode::text(bytes).lines()) {
            let line = Line::parse(number, text).map_err(|cause| file.refuse(number, cause))?;
            file.lines.extend(line);
        }
        Ok(file)
    }

    /// The scene that the file names, if it does.
    pub fn scene(&self, lesson: &Lesson) -> Result<Option<SceneKind>, Error> {
        let mut chosen: Option<SceneKind> = None;
        for line in &self.lines {
            let Command::Scene(name) = &line.command else { continue };
            let scene = lesson.find(name).map_err(|cause| self.refuse(line.number, cause))?;
            if let Some(first) = chosen.filter(|first| first.about.name != scene.about.name) {
                let cause =
                    format!("the scene is already {}, and a run has only one", first.about.name);
                return Err(self.refuse(line.number, cause));
            }
            chosen = Some(scene);
        }
        Ok(chosen)
    }

    /// The file's parameters and inputs, applied to `scene`.
    pub fn experiment(&self, scene: SceneKind) -> Result<Experiment, Error> {
        let mut params = Params::defaults(&scene.about);
        let mut entries = Vec::new();
        let mut stop: Option<f64> = None;
        for &Line { number, time, ref command } in &self.lines {
            let refuse = |cause| self.refuse(number, cause);
            let mut add = |action| entries.push(Entry { time, action });
            match command {
                Command::Scene(_) => {}
                Command::Set { name, value } => params.set(name, value).map_err(refuse)?,
                Command::Click(point) => add(Action::Click(*point)),
                Command::Move(point) => add(Action::Move(*point)),
                Command::Press(key) => {
                    add(Action::Press(line::key(key, &scene.about).map_err(refuse)?))
                }
                Command::Release(key) => {
                    add(Action::Release(line::key(key, &scene.about).map_err(refuse)?))
                }
                Command::Stop => stop = Some(time.min(stop.unwrap_or(time))),
            }
        }
        Ok(Experiment { scene, params, timeline: Timeline::new(entries, stop) })
    }

    fn refuse(&self, line: usize, cause: String) -> Error {
        Error::BadInput(format!("{}, line {line}: {cause}.", self.name))
    }
}

/// Writes a file that repeats `steps` steps of `experiment` exactly. It sets every parameter, so
/// it does not depend on the defaults.
pub fn write(experiment: &Experiment, steps: u64, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "# SECONDS ACTION ARGUMENTS. Play it with --input.")?;
    writeln!(out, "0 scene {}", experiment.scene.about.name)?;
    for setting in &experiment.params.settings {
        writeln!(out, "0 set {} {}", setting.param.name, Exact(setting.value))?;
    }
    for entry in experiment.timeline.entries() {
        let time = Exact(entry.time);
        match entry.action {
            Action::Click(point) => {
                writeln!(out, "{time} click {} {}", Exact(point.x), Exact(point.y))
            }
            Action::Move(point) => {
                writeln!(out, "{time} move {} {}", Exact(point.x), Exact(point.y))
            }
            Action::Press(key) => writeln!(out, "{time} press {key}"),
            Action::Release(key) => writeln!(out, "{time} release {key}"),
        }?;
    }
    writeln!(out, "{} stop", Exact(steps as f64 / experiment.params.rate()))
}
