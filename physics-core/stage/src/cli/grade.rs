//! Grading an exercise: `--check` on each of its cases.

use super::{judge, report};
use crate::error::{Error, print_before_verdict, warn};
use crate::export;
use crate::number::Exact;
use crate::run::{Plan, SceneKind};
use crate::{Check, Params};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

pub fn all_cases(scene: SceneKind) -> Result<(), Error> {
    let about = scene.about;
    let mut failures = 0;
    for (number, case) in (1..).zip(about.cases) {
        let mut params = Params::defaults(&about);
        let mut flags = String::new();
        for setting in *case {
            let (name, value) = (setting.param.name, Exact(setting.value).to_string());
            params
                .set(name, &value)
                .map_err(|cause| Error::Failed(format!("Case {number}: {cause}.")))?;
            flags += &format!(" --set {name}={value}");
        }
        let experiment = Plan { scene, params, inputs: None }.experiment();
        let steps = experiment.natural_steps();
        let mut check = Check::default();
        let run = with_watchdog(number, || {
            export::play(&experiment, steps, |run| {
                judge(run, &experiment, steps, &mut check);
                Ok(())
            })
        });
        let complaint = match run {
            Ok(_) => report::failure(&check).map(|_| report::comparisons(&check)),
            Err(blow_up) => Some(format!("{blow_up}\n")),
        };
        let verdict = if complaint.is_some() { "OFF" } else { "ok " };
        let flags = if flags.is_empty() { " (the defaults)" } else { &flags };
        print_before_verdict(&format!("{verdict} case {number}:{flags}\n"))?;
        if let Some(complaint) = complaint {
            failures += 1;
            let indented: String = complaint.lines().map(|line| format!("    {line}\n")).collect();
            print_before_verdict(&indented)?;
        }
    }
    if failures > 0 {
        let all = about.cases.len();
        return Err(Error::Failed(format!(
            "Not solved yet: {failures} of {all} cases are off. \"theory\" was expected; \"simulated\" is what happened.\nHint: {}",
            about.advice
        )));
    }
    print_before_verdict("Solved: every case agrees with theory.\n")
}

/// Runs `case`, and says what to do if the learner's code seems to be stuck in a loop.
fn with_watchdog<T>(number: u32, case: impl FnOnce() -> T) -> T {
    let (_running, ended) = mpsc::channel::<()>();
    thread::spawn(move || {
        if ended.recv_timeout(Duration::from_secs(3)) == Err(RecvTimeoutError::Timeout) {
            warn(&format!(
                "Case {number} should have ended by now. Press Ctrl-C, and look for a loop that never ends: does the time that is left shrink in every turn?\n"
            ));
        }
    });
    case()
}
