//! Playing a run from start to end without a window, and writing what was asked for.

mod animation;
mod outputs;
mod picture;
mod progress;
mod trace;
mod whole_file;

pub use outputs::Outputs;
pub use picture::save_new_png;

use crate::error::{Error, warn};
use crate::frame::Detail;
use crate::lab::History;
use crate::paint::{Canvas, Painter, Showing, Status};
use crate::run::{Experiment, Run};
use crate::{Check, Frame, Lesson, input_file};
use animation::Animation;
use progress::Progress;
use trace::Trace;
use whole_file::WholeFile;

pub struct Finished {
    pub run: Run,
    pub check: Option<Check>,
}

/// Runs `steps` steps. The files appear only once all of them are complete.
///
/// A window's run is exported by playing it again here, so both ways give the same bytes.
pub fn record(
    lesson: &Lesson,
    experiment: &Experiment,
    steps: u64,
    outputs: &Outputs,
    previous: Option<&History>,
    checked: bool,
) -> Result<Finished, Error> {
    let mut files = outputs.create()?;
    let mut trace = files.csv.as_mut().map(|file| Trace::begin(file, experiment)).transpose()?;
    let mut animation = match &mut files.apng {
        Some(file) => {
            Some(Animation::begin(file, steps, experiment.params.rate(), outputs.appearance)?)
        }
        None => None,
    };
    let pictured = outputs.png.is_some() || outputs.apng.is_some();
    let mut history = History::new(experiment.params.rate());
    let mut check = checked.then(Check::default);
    let mut progress = Progress::new(steps);
    let mut run = Run::start(experiment);
    let mut before: Option<Frame> = None;
    let show = |run: &Run| {
        let mut frame = run.show(experiment, Detail::AllBodies);
        if let Some(previous) = previous {
            frame.view.make_room_for(previous.opening_area);
        }
        frame
    };

    loop {
        if pictured {
            history.record(&run, experiment);
        }
        if let Some(animation) = &mut animation {
            let needed = animation.needs(run.steps + 1);
            let frame = needed.then(|| show(&run));
            if let Some(frame) = &frame {
                let showing = Showing::new(lesson, experiment, &run, frame, &history, previous);
                animation.add_frames(showing, before.as_ref(), run.steps)?;
            }
            before = frame;
        }
        if run.steps == steps {
            break;
        }
        run.step(experiment)?;
        if let Some(trace) = &mut trace
            && (run.steps.is_multiple_of(outputs.every) || run.steps == steps)
        {
            trace.add_rows(&run, experiment)?;
        }
        if let Some(check) = &mut check {
            check.is_last = run.steps == steps;
            run.check(experiment, check);
        }
        progress.show(run.steps);
    }

    animation.map(Animation::finish).transpose()?;
    if let Some(file) = &mut files.png {
        let frame = show(&run);
        let showing = Showing::new(lesson, experiment, &run, &frame, &history, previous);
        let mut canvas = Canvas::new(outputs.appearance.size);
        Painter::new().window(&mut canvas, showing, &Status::still(outputs.appearance.overlays));
        picture::write_png(&canvas, file)?;
    }
    if let Some(file) = &mut files.saved_input {
        save_input(experiment, steps, file)?;
    }
    files.finish()?;
    Ok(Finished { run, check })
}

fn save_input(experiment: &Experiment, steps: u64, file: &mut WholeFile) -> Result<(), Error> {
    input_file::write(experiment, steps, file).map_err(|cause| file.error(cause))?;
    if file.length() > input_file::LARGEST_FILE {
        warn(
            "The saved input is over 16 MiB. It is complete, but must be shortened before --input will take it.\n",
        );
    }
    Ok(())
}
