//! From what a user asks for, by flags, a file or a link, to an experiment.

use super::{Experiment, LONGEST_TIME, SceneKind, Timeline, steps_in};
use crate::error::Error;
use crate::input_file::InputFile;
use crate::{Lesson, Params, number};

/// One `NAME=VALUE`, as it was written.
#[derive(Clone)]
pub struct Assignment {
    pub name: String,
    pub value: String,
}

/// An experiment whose inputs may be left to the scene's demonstration.
#[derive(Clone)]
pub struct Plan {
    pub scene: SceneKind,
    pub params: Params,
    pub inputs: Option<Timeline>,
}

impl Plan {
    /// The `scene` and the `settings` win over the `file`, and that over the defaults.
    pub fn new(
        lesson: &Lesson,
        scene: Option<&str>,
        settings: &[Assignment],
        file: Option<&InputFile>,
    ) -> Result<Self, Error> {
        let no_scene =
            || Error::Failed("This lesson has no scene; add one in its main.".to_owned());
        let mut kind = *lesson.scenes.first().ok_or_else(no_scene)?;
        if let Some(file) = file {
            kind = file.scene(lesson)?.unwrap_or(kind);
        }
        if let Some(name) = scene {
            kind = lesson.find(name).map_err(|cause| Error::in_flag("--scene", cause))?;
        }
        let mut plan = Self { scene: kind, params: Params::defaults(&kind.about), inputs: None };
        if let Some(file) = file {
            let Experiment { params, timeline, .. } = file.experiment(kind)?;
            plan.params = params;
            plan.inputs = Some(timeline);
        }
        for Assignment { name, value } in settings {
            plan.params.set(name, value).map_err(|cause| Error::in_flag("--set", cause))?;
        }
        Ok(plan)
    }

    /// Fails if the scene objects to the parameters.
    pub fn checked(self) -> Result<Self, Error> {
        match (self.scene.objection)(&self.params) {
            Some(cause) => Err(Error::in_flag(self.scene.about.name, cause)),
            None => Ok(self),
        }
    }

    pub fn experiment(&self) -> Experiment {
        let Self { scene, params, inputs } = self.clone();
        let timeline = inputs.unwrap_or_else(|| (scene.demo)(&params).into_timeline());
        Experiment { scene, params, timeline }
    }
}

/// How long a run lasts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Length {
    Ticks(u64),
    Seconds(f64),
}

impl Length {
    pub fn parse_ticks(text: &str) -> Result<Self, &'static str> {
        text.parse().map(Self::Ticks).or(Err("it must be a whole number, 0 or more"))
    }

    pub fn parse_seconds(text: &str) -> Result<Self, &'static str> {
        let seconds = number::parse(text).ok().filter(|&seconds| seconds >= 0.0);
        seconds.map(Self::Seconds).ok_or("it must be a number of seconds, 0 or more")
    }

    pub fn steps(self, rate: f64) -> Result<u64, Error> {
        let steps = match self {
            Self::Ticks(ticks) => ticks,
            Self::Seconds(seconds) => steps_in(seconds, rate),
        };
        if steps > steps_in(LONGEST_TIME, rate) {
            return Err(Error::BadInput(format!(
                "A run may last at most {LONGEST_TIME} s; lower --ticks or --seconds."
            )));
        }
        Ok(steps)
    }
}
