//! Live input, on its way into the timeline.

use crate::Key;
use crate::run::{Action, Experiment, Run, Timeline};

/// This many inputs still fit in a saved input file.
const MOST_INPUTS: usize = 250_000;

pub fn is_full(timeline: &Timeline) -> bool {
    timeline.entries().len() >= MOST_INPUTS
}

/// What live input did to the timeline.
#[derive(Clone, Copy, PartialEq)]
pub enum Change {
    Nothing,
    /// Something was added, but all that was still to come stands.
    Added,
    /// What was still to come has been dropped, in whole or in part.
    NewFuture,
}

#[derive(Default)]
pub struct Live {
    waiting: Vec<Action>,
    /// Keys that the user holds down now.
    fingers: Vec<Key>,
    /// Keys that the user has pressed in the timeline, and not yet released there.
    held: Vec<Key>,
}

impl Live {
    pub fn add(&mut self, action: Action) {
        match action {
            Action::Press(key) if self.fingers.contains(&key) => return,
            Action::Release(key) if !self.fingers.contains(&key) => return,
            Action::Press(key) => self.fingers.push(key),
            Action::Release(key) => self.fingers.retain(|&finger| finger != key),
            // A step sees only where the pointer ended up, and where a drag did.
            Action::Move(_) | Action::Click(_) => {
                _ = self.waiting.pop_if(|action| action.is_move())
            }
        }
        self.waiting.push(action);
    }

    pub fn release_all(&mut self) {
        self.waiting.extend(self.fingers.drain(..).map(Action::Release));
    }

    /// Before the run jumps in time: ends the user's key holds at the step where it now stands.
    pub fn end_holds(&mut self, experiment: &mut Experiment, run: &Run) {
        for key in self.held.drain(..) {
            experiment.timeline.add(run.steps, experiment.params.rate(), Action::Release(key));
            self.fingers.retain(|&finger| finger != key);
            self.waiting
                .retain(|&action| action != Action::Press(key) && action != Action::Release(key));
        }
    }

    /// Writes what is waiting into the timeline, to act before the run's next step.
    pub fn commit(&mut self, experiment: &mut Experiment, run: &Run) -> Change {
        if self.waiting.is_empty() {
            return Change::Nothing;
        }
        let (timeline, rate) = (&mut experiment.timeline, experiment.params.rate());
        let mut change = Change::Added;
        if self.waiting.iter().any(|action| matches!(action, Action::Click(_) | Action::Press(_))) {
            // The user takes over.
            timeline.drop_future(run.steps, rate, |_| true);
            for key in run.input.held.iter().filter(|key| !self.held.contains(key)) {
                timeline.add(run.steps, rate, Action::Release(*key));
            }
            change = Change::NewFuture;
        } else if timeline.future(run.steps, rate).iter().any(|entry| entry.action.ends_a_drag()) {
            // A drag that is still to come needs its own moves.
            self.waiting.retain(|action| !action.is_move());
        } else if self.waiting.iter().any(|action| action.is_move())
            && timeline.drop_future(run.steps, rate, Action::is_move)
        {
            change = Change::NewFuture;
        }

        let mut just_pressed = Vec::new();
        let mut postponed: Vec<Action> = Vec::new();
        for action in std::mem::take(&mut self.waiting) {
            match action {
                // A tap must last a step, so its release, and all after it, waits for the next.
                Action::Press(key) | Action::Release(key) if just_pressed.contains(&key) => {
                    postponed.push(action);
                    continue;
                }
                Action::Move(_) if postponed.iter().any(|action| action.ends_a_drag()) => {
                    postponed.push(action);
                    continue;
                }
                Action::Release(key) => self.held.retain(|&held| held != key),
                _ if is_full(timeline) => continue,
                Action::Press(key) => {
                    just_pressed.push(key);
                    self.held.push(key);
                }
                Action::Click(_) | Action::Move(_) => {}
            }
            timeline.add(run.steps, rate, action);
        }
        self.waiting = postponed;
        change
    }
}
