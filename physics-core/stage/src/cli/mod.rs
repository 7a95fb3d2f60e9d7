//! The command line: from flags to a finished run.

mod flags;
mod grade;
mod report;

use crate::error::{Error, print, print_before_verdict, warn};
use crate::export::{self, Outputs};
use crate::frame::Detail;
use crate::input_file::InputFile;
use crate::run::{Experiment, LONGEST_TIME, Run, Timeline, steps_in};
use crate::{Check, Lesson, Params, window};
use flags::{Flags, Length};

/// How long a headless run lasts if nothing says otherwise, in seconds.
const DEFAULT_SECONDS: f64 = 10.0;

pub fn run(lesson: &Lesson) -> Result<(), Error> {
    let Some(flags) = Flags::read(lesson.title)? else { return Ok(()) };
    if !flags.headless {
        window::avoid_input_method(); // first, because an input that is a pipe can be read only once
    }
    flags.doubt.iter().for_each(|doubt| warn(&format!("--seconds: {doubt}.\n")));
    let experiment = experiment(lesson, &flags)?;
    if flags.list {
        return print(&report::scenes(lesson));
    }
    let length = steps(flags.length, experiment.params.rate())?;
    if flags.is_plain_check() && !experiment.scene.about.cases.is_empty() {
        return grade::all_cases(experiment.scene);
    }
    if flags.headless {
        return headless(lesson, &flags, &experiment, length);
    }
    // Find out now, not after an hour of play, whether the files can be written.
    flags.outputs.probe()?;
    let ending = window::open(lesson, experiment, length, &flags.outputs)?;
    if flags.outputs.any() {
        let outputs = Outputs { appearance: ending.appearance, ..flags.outputs };
        let previous = ending.previous.as_ref();
        export::record(lesson, &ending.experiment, ending.steps, &outputs, previous, None)?;
    }
    Ok(())
}

/// Puts the run together. Flags win over the input file, and that over the defaults.
fn experiment(lesson: &Lesson, flags: &Flags) -> Result<Experiment, Error> {
    let bad = |flag: &str, cause: String| Error::BadInput(format!("{flag}: {cause}."));
    let file = flags.input.as_deref().map(InputFile::open).transpose()?;
    let mut scene = *lesson
        .scenes
        .first()
        .ok_or(Error::Failed("This lesson has no scene; add one in its main.".to_owned()))?;
    if let Some(file) = &file {
        file.warnings.iter().for_each(|warning| warn(&format!("{warning}\n")));
        scene = file.scene(lesson)?.unwrap_or(scene);
    }
    if let Some(name) = &flags.scene {
        scene = lesson.find(name).map_err(|cause| bad("--scene", cause))?;
    }
    let mut experiment = match &file {
        Some(file) => file.experiment(scene)?,
        None => Experiment {
            scene,
            params: Params::defaults(&scene.about),
            timeline: Timeline::default(),
        },
    };
    for setting in &flags.settings {
        experiment
            .params
            .set(&setting.name, &setting.value)
            .map_err(|cause| bad("--set", cause))?;
    }
    if let Some(cause) = (scene.objection)(&experiment.params) {
        return Err(bad(scene.about.name, cause));
    }
    if file.is_none() {
        experiment.timeline = (scene.demo)(&experiment.params).into_timeline();
    }
    Ok(experiment)
}

fn steps(length: Option<Length>, rate: f64) -> Result<Option<u64>, Error> {
    let steps = length.map(|length| match length {
        Length::Ticks(ticks) => ticks,
        Length::Seconds(seconds) => steps_in(seconds, rate),
    });
    if steps > Some(steps_in(LONGEST_TIME, rate)) {
        return Err(Error::BadInput(format!(
            "A run may last at most {LONGEST_TIME} s; lower --ticks or --seconds."
        )));
    }
    Ok(steps)
}

/// In steps, for a headless run that was given no length.
fn natural_length(experiment: &Experiment) -> u64 {
    steps_in(experiment.timeline.stop.unwrap_or(DEFAULT_SECONDS), experiment.params.rate())
}

fn headless(
    lesson: &Lesson,
    flags: &Flags,
    experiment: &Experiment,
    length: Option<u64>,
) -> Result<(), Error> {
    let steps = length.unwrap_or(natural_length(experiment));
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
    print(&report::readouts(&run.show(experiment, Detail::FollowedBodies)))
}

/// Has the scene compare itself with theory, after one of its `steps` steps.
fn judge(run: &Run, experiment: &Experiment, steps: u64, check: &mut Check) {
    if run.steps > 0 {
        check.is_last = run.steps == steps;
        check.input = run.input.clone();
        run.check(experiment, check);
    }
}
