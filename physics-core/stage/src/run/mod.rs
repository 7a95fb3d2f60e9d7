//! A run is a scene, its parameters and a timeline of inputs, and nothing else.

mod any_scene;
mod plan;
mod timeline;

pub use any_scene::SceneKind;
pub use plan::{Assignment, Length, Plan};
pub use timeline::{Action, Entry, LONGEST_TIME, Timeline, steps_in};

use crate::error::Error;
use crate::frame::Detail;
use crate::number::brief;
use crate::{Bodies, Check, Frame, Input, Params};
use any_scene::AnyScene;

/// How long a headless run lasts if nothing says otherwise, in seconds.
const DEFAULT_SECONDS: f64 = 10.0;

/// All that decides how a run goes.
#[derive(Clone)]
pub struct Experiment {
    pub scene: SceneKind,
    pub params: Params,
    pub timeline: Timeline,
}

impl Experiment {
    /// For a headless run that was given no length.
    pub fn natural_steps(&self) -> u64 {
        steps_in(self.timeline.stop.unwrap_or(DEFAULT_SECONDS), self.params.rate())
    }
}

/// An experiment part of the way through. A clone is a snapshot.
#[derive(Clone)]
pub struct Run {
    scene: Box<dyn AnyScene>,
    pub input: Input,
    /// Steps done so far.
    pub steps: u64,
    /// How many bodies there were after the last step.
    pub body_count: usize,
}

impl Run {
    pub fn start(experiment: &Experiment) -> Self {
        let scene = (experiment.scene.new)(&experiment.params);
        let mut run = Self { scene, input: Input::default(), steps: 0, body_count: 0 };
        run.body_count = run.bodies(Bodies::default()).count;
        run
    }

    pub fn time(&self, experiment: &Experiment) -> f64 {
        self.steps as f64 / experiment.params.rate()
    }

    /// One step: first its inputs, then the scene. Fails if the scene has blown up.
    pub fn step(&mut self, experiment: &Experiment) -> Result<(), Error> {
        let rate = experiment.params.rate();
        self.input.begin_step(self.time(experiment));
        for entry in experiment.timeline.due_after(self.steps, rate) {
            self.input.apply(entry.action);
        }
        self.scene.step(&experiment.params, &self.input, 1.0 / rate);
        self.steps += 1;

        let bodies = self.bodies(Bodies::default());
        self.body_count = bodies.count;
        let Some(id) = bodies.broken else { return Ok(()) };
        let way_out = match experiment.scene.about.mended_by {
            Some(scene) => format!("Try a higher rate, or the scene {scene}"),
            None => "Look for a division by zero, the root of a negative number, or too low a rate"
                .to_owned(),
        };
        Err(Error::Failed(format!(
            "The simulation blew up: at t = {} s the numbers of body {id} are no longer finite. {way_out}.",
            brief(self.time(experiment), 6)
        )))
    }

    pub fn bodies(&self, mut bodies: Bodies) -> Bodies {
        self.scene.bodies(&mut bodies);
        bodies
    }

    pub fn show(&self, experiment: &Experiment, detail: Detail) -> Frame {
        Frame::describe(self.time(experiment), detail, |frame| {
            self.scene.show(&experiment.params, frame)
        })
    }

    pub fn check(&self, experiment: &Experiment, check: &mut Check) {
        check.time = self.time(experiment);
        self.scene.check(&experiment.params, check);
    }
}
