//! A percentage on the terminal while a long run is under way.

use crate::error::warn;
use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

pub struct Progress {
    total: u64,
    /// When to print next; `None` if nobody is watching.
    due: Option<Instant>,
    shown: bool,
}

impl Progress {
    pub fn new(total: u64) -> Self {
        let due = io::stderr().is_terminal().then(|| Instant::now() + Duration::from_secs(1));
        Self { total, due, shown: false }
    }

    pub fn show(&mut self, done: u64) {
        if self.due.is_some_and(|due| due <= Instant::now()) {
            warn(&format!("{:3}% done\r", 100 * done / self.total));
            self.due = Some(Instant::now() + Duration::from_millis(200));
            self.shown = true;
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.shown {
            warn("         \r");
        }
    }
}
