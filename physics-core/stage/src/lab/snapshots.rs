//! Copies of the run to go back to, within a fixed budget.

use crate::run::Run;

/// With the history and the pictures, this keeps the window within 256 MiB.
const BUDGET_BYTES: usize = 112 * 1024 * 1024;
/// A scene's true size cannot be seen from here, so it is estimated from its bodies.
const BYTES_PER_BODY: usize = 64;
/// Scenes with few bodies may keep more about each. This bounds them instead.
const MOST_SNAPSHOTS: usize = 256;

pub struct Snapshots {
    /// In order of step. The first is the start, and always stays.
    runs: Vec<Run>,
    /// Steps between new snapshots.
    interval: u64,
}

impl Snapshots {
    pub fn new(start: &Run, rate: f64) -> Self {
        Self { runs: vec![start.clone()], interval: (rate / 4.0).ceil() as u64 }
    }

    pub fn at_or_before(&self, steps: u64) -> &Run {
        &self.runs[self.count_up_to(steps) - 1]
    }

    pub fn forget_after(&mut self, steps: u64) {
        self.runs.truncate(self.count_up_to(steps));
    }

    /// Keeps a copy of `run` if one is due.
    pub fn offer(&mut self, run: &Run) {
        if !run.steps.is_multiple_of(self.interval)
            || self.at_or_before(run.steps).steps == run.steps
        {
            return;
        }
        self.runs.insert(self.count_up_to(run.steps), run.clone());
        while self.runs.len() > 2
            && (self.runs.len() > MOST_SNAPSHOTS || self.bytes() > BUDGET_BYTES)
        {
            self.runs.remove(self.least_missed(run.steps));
        }
    }

    /// The snapshot that would leave the smallest gap, for how far it is from the present. So they
    /// stay dense nearby, where a short step back must be quick, and thin out further away.
    fn least_missed(&self, now: u64) -> usize {
        let loss = |index: usize| {
            let gap = self.runs[index + 1].steps - self.runs[index - 1].steps;
            gap as f64 / (self.runs[index].steps.abs_diff(now) + 1) as f64
        };
        (1..self.runs.len() - 1).min_by(|&a, &b| loss(a).total_cmp(&loss(b))).unwrap_or(1)
    }

    fn bytes(&self) -> usize {
        self.runs.iter().map(|run| run.body_count * BYTES_PER_BODY).sum()
    }

    fn count_up_to(&self, steps: u64) -> usize {
        self.runs.partition_point(|run| run.steps <= steps)
    }
}
