//! A run that can be steered: played, taken back, taken over and started again.

mod history;
mod live;
mod snapshots;
#[cfg(test)]
mod tests;

pub use history::{History, Sample, TRAIL_SECONDS};

use crate::error::Error;
use crate::run::{Action, Experiment, Run, Timeline};
use crate::{Instant, Params};
use live::{Change, Live};
use snapshots::Snapshots;

pub struct Lab {
    pub experiment: Experiment,
    pub run: Run,
    pub history: History,
    /// The history of the run before a parameter was changed.
    pub previous: Option<History>,
    /// The most steps that this timeline has been played for.
    pub furthest: u64,
    /// The step that the run is being brought to.
    goal: Option<u64>,
    snapshots: Snapshots,
    live: Live,
}

impl Lab {
    pub fn new(experiment: Experiment) -> Self {
        let run = Run::start(&experiment);
        let mut history = History::new(experiment.params.rate());
        history.record(&run, &experiment);
        let snapshots = Snapshots::new(&run, experiment.params.rate());
        Self {
            experiment,
            run,
            history,
            previous: None,
            furthest: 0,
            goal: None,
            snapshots,
            live: Live::default(),
        }
    }

    /// The step that the run is at, or is being brought to.
    pub fn position(&self) -> u64 {
        self.goal.unwrap_or(self.run.steps)
    }

    /// Notes something that the user did. It acts at the next step.
    pub fn input(&mut self, action: Action) {
        self.live.add(action);
    }

    /// Lets go of the keys that the user holds.
    pub fn release_keys(&mut self) {
        self.live.release_all();
    }

    /// Whether the timeline has no room for more live input.
    pub fn is_full(&self) -> bool {
        live::is_full(&self.experiment.timeline)
    }

    /// Takes one step, with any live input. If the scene blows up, goes back to the step before.
    pub fn step(&mut self) -> Result<(), Error> {
        self.catch_up(None);
        let change = self.live.commit(&mut self.experiment, &self.run);
        if change != Change::Nothing {
            self.snapshots.forget_after(self.run.steps);
        }
        if change == Change::NewFuture {
            self.history.forget_after(self.run.steps);
            self.furthest = self.run.steps;
        }
        let outcome = self.replay_step();
        self.catch_up(None);
        outcome
    }

    /// Sets off for another step that has been played. [`catch_up`](Self::catch_up) gets there.
    pub fn go_to(&mut self, steps: u64) {
        self.live.end_holds(&mut self.experiment, &self.run);
        let goal = steps.min(self.furthest);
        // Start early enough to fill in whatever the plots and trails have forgotten.
        let start = self.history.first_gap_before(goal).map_or(goal, |gap| gap.saturating_sub(1));
        let snapshot = self.snapshots.at_or_before(start);
        if !(snapshot.steps..=start).contains(&self.run.steps) {
            self.run = snapshot.clone();
        }
        self.goal = Some(goal);
    }

    /// Replays toward the goal, until `deadline` if there is one. Returns whether it has arrived.
    pub fn catch_up(&mut self, deadline: Option<Instant>) -> bool {
        while self.run.steps < self.position() {
            // A failure moves the goal to just before it, so there is nothing more to do about it.
            let _ = self.replay_step();
            if deadline.is_some_and(|deadline| Instant::now() > deadline) {
                return false;
            }
        }
        self.goal = None;
        true
    }

    /// Plays the same inputs from the start with other parameters. Unless this only `adjusts`
    /// a change that is still being made, the run so far is kept for comparison.
    pub fn change_params(&mut self, params: Params, adjusts: bool) {
        self.live.end_holds(&mut self.experiment, &self.run);
        let fresh = Self::new(Experiment { params, ..self.experiment.clone() });
        let old = std::mem::replace(self, fresh);
        self.previous = if adjusts { old.previous } else { Some(old.history) };
    }

    /// Starts again without inputs.
    pub fn restart(&mut self) {
        *self = Self::new(Experiment { timeline: Timeline::default(), ..self.experiment.clone() });
    }

    /// The inputs, unless they are the demonstration's. Moves of the pointer are left out if the
    /// scene has never looked at it.
    pub fn own_inputs(&self) -> Option<Timeline> {
        let Experiment { scene, params, timeline } = &self.experiment;
        let mut own = timeline.clone();
        if !self.run.input.has_asked_for_pointer() && self.run.steps > 0 {
            own.drop_future(0, params.rate(), Action::is_move);
        }
        let demo = (scene.demo)(params).into_timeline();
        (own.entries() != demo.entries() && timeline.entries() != demo.entries()).then_some(own)
    }

    fn replay_step(&mut self) -> Result<(), Error> {
        if let Err(error) = self.run.step(&self.experiment) {
            self.furthest = self.run.steps - 1;
            self.history.forget_after(self.furthest);
            self.run = self.snapshots.at_or_before(self.furthest).clone();
            self.goal = Some(self.furthest);
            return Err(error);
        }
        self.furthest = self.furthest.max(self.run.steps);
        self.history.record(&self.run, &self.experiment);
        self.snapshots.offer(&self.run);
        Ok(())
    }
}
