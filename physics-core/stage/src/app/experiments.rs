//! Predicting, recording and sweeping.

use super::App;
use crate::Instant;
use crate::run::{Length, Plan};
use crate::trials::{Axis, Sweep};
use std::time::Duration;

const MOST_TRIALS: usize = 1000;
/// The part of each frame that a sweep, or the writing of a trace, may use.
pub const BUDGET: Duration = Duration::from_millis(8);

impl App {
    /// Starts the same run afresh, because its plots and trails have shown the answer.
    pub(super) fn predict(&mut self) {
        self.appearance.is_predicting = true;
        self.lab.change_params(self.lab.experiment.params.clone(), false);
        self.lab.previous = None;
        self.play_unless_predicting();
    }

    pub(super) fn reveal(&mut self) {
        self.appearance.is_predicting = false;
        self.appearance.overlays.ghost = true;
        self.player.forget_frames();
    }

    pub(super) fn record(&mut self) {
        if self.is_seeking() {
            self.complain("Not recorded: wait until the replay has arrived.");
        } else if self.has_room_for(1) {
            self.trials.record(&self.lab.experiment, &self.lab.run);
            self.tools.first_row = usize::MAX;
            let (number, time) = (self.trials.len(), self.lab.run.time(&self.lab.experiment));
            let more = if self.shows_trials { "" } else { " Trials shows the table and its plot." };
            self.tell(format!("Recorded trial {number}, at t = {time:.2} s.{more}"));
        }
    }

    /// Each run lasts as long as a headless one, and with inputs of the user's own, at least as
    /// long as the time shown.
    pub(super) fn begin_sweep(&mut self) {
        let (experiment, parameter) = (&self.lab.experiment, self.trials.against());
        let inputs = self.lab.own_inputs();
        let steps = experiment.natural_steps().max(self.lab.position());
        let length =
            inputs.is_some().then(|| Length::Seconds(steps as f64 / experiment.params.rate()));
        let values = experiment.params.settings[parameter].param.across_slider();
        let plan = Plan { scene: experiment.scene, params: experiment.params.clone(), inputs };
        if self.has_room_for(values.len()) {
            self.trials.chosen_parameter = Some(parameter);
            match Sweep::new(plan, length, &[Axis { parameter, values }]) {
                Ok(sweep) => self.sweep = Some(sweep.outlasting_the_demonstration()),
                Err(cause) => self.complain(format!("No sweep: {cause}.")),
            }
        }
    }

    pub(super) fn go_on_sweeping(&mut self) {
        let Some(mut sweep) = self.sweep.take() else { return };
        let runs = sweep.runs();
        if !sweep.advance(&mut self.trials, Instant::now() + BUDGET) {
            self.tell(format!("Sweeping: {:.0}% of {runs} runs.", 100.0 * sweep.progress()));
            self.sweep = Some(sweep);
        } else if sweep.failures > 0 {
            self.complain(format!(
                "Swept {runs} runs. {} have no read-outs; the saved table says why.",
                sweep.failures
            ));
        } else {
            self.tell(format!(
                "Swept {runs} runs. Point at the plot to read it; Save keeps the table."
            ));
        }
    }

    fn has_room_for(&mut self, rows: usize) -> bool {
        let has_room = self.trials.len() + rows <= MOST_TRIALS;
        if !has_room {
            self.complain(format!(
                "The table holds at most {MOST_TRIALS} trials. Save it, then clear it."
            ));
        }
        has_room
    }
}
