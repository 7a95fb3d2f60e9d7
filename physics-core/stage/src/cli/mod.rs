//! The command line: from flags to a finished run.

mod flags;
mod grade;
mod report;
mod sweep;

use crate::error::{Error, print, print_before_verdict, warn};
use crate::export::{self, Outputs};
use crate::frame::Detail;
use crate::input_file::InputFile;
use crate::run::{Experiment, Plan, Run};
use crate::{Check, Lesson, interrupt, window};
use flags::Flags;
use std::process::ExitCode;

pub fn run(lesson: &Lesson) -> Result<(), Error> {
    let Some(flags) = Flags::read(lesson.title)? else { return Ok(()) };
    if !flags.headless {
        window::avoid_input_method(); // first, because an input that is a pipe can be read only once
    }
    flags.doubt.iter().for_each(|doubt| warn(&format!("--seconds: {doubt}.\n")));
    let file = flags.input.as_deref().map(InputFile::open).transpose()?;
    for warning in file.iter().flat_map(|file| &file.warnings) {
        warn(&format!("{warning}\n"));
    }
    let plan = Plan::new(lesson, flags.scene.as_deref(), &flags.settings, file.as_ref())?;
    if !flags.sweeps.is_empty() && !flags.list {
        return sweep::run(plan, &flags);
    }
    let plan = plan.checked()?;
    if flags.list {
        return print(&report::scenes(lesson));
    }
    let length = flags.length.map(|length| length.steps(plan.params.rate())).transpose()?;
    if flags.is_plain_check() && !plan.scene.about.cases.is_empty() {
        return grade::all_cases(plan.scene);
    }
    if flags.headless {
        return headless(lesson, &flags, &plan.experiment(), length);
    }
    // Find out now, not after an hour of play, whether the files can be written.
    flags.outputs.probe()?;
    let ending = window::open(lesson, plan, length, &flags.outputs)?;
    if flags.outputs.any() {
        let outputs = Outputs { appearance: ending.appearance, ..flags.outputs };
        let previous = ending.previous.as_ref();
        export::record(lesson, &ending.experiment, ending.steps, &outputs, previous, None)?;
    }
    Ok(())
}

/// Tells the user, and gives the exit code.
pub fn fail(error: Error) -> ExitCode {
    let code = match error {
        Error::PipeClosed => return ExitCode::SUCCESS,
        Error::Failed(_) | Error::Interrupted => 1,
        Error::BadInput(_) => 2,
    };
    warn(&format!("{error}\n"));
    if let Error::Interrupted = error {
        interrupt::give_way();
    }
    ExitCode::from(code)
}

fn headless(
    lesson: &Lesson,
    flags: &Flags,
    experiment: &Experiment,
    length: Option<u64>,
) -> Result<(), Error> {
    let steps = length.unwrap_or(experiment.natural_steps());
    let mut check = Check::default();
    let mut compare = |run: &Run| judge(run, experiment, steps, &mut check);
    let judge: Option<&mut dyn FnMut(&Run)> = if flags.check { Some(&mut compare) } else { None };
    let run = export::record(lesson, experiment, steps, &flags.outputs, None, judge)?;
    if flags.check {
        let table = report::comparisons(&check);
        if flags.outputs.takes_standard_output() {
            warn(&table);
        } else {
            print_before_verdict(&table)?;
        }
        return report::verdict(&check, &experiment.scene.about);
    }
    if flags.outputs.any() {
        return Ok(());
    }
    let is_predicting = flags.outputs.appearance.is_predicting;
    let detail = if is_predicting { Detail::WithoutTheory } else { Detail::FollowedBodies };
    print(&run.show(experiment, detail).in_words())
}

/// Has the scene compare itself with theory, after one of its `steps` steps.
fn judge(run: &Run, experiment: &Experiment, steps: u64, check: &mut Check) {
    if run.steps > 0 {
        check.is_last = run.steps == steps;
        check.input = run.input.clone();
        run.check(experiment, check);
    }
}
