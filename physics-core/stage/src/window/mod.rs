//! The desktop's window as a host. It takes two threads: this one watches the screen, so that
//! it sees the shortest click however slow the scene is, and a second one steps and paints.

mod input_method;
mod keyboard;
mod mouse;
mod screen;

pub use input_method::avoid_input_method;

use crate::app::{App, Event};
use crate::error::{Error, warn};
use crate::export::{self, Backup, Outputs};
use crate::lab::History;
use crate::paint::{Appearance, Canvas, Fonts};
use crate::run::{Experiment, Plan};
use crate::{Lesson, interrupt};
use screen::Screen;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);
/// The mouse can only be polled, and a touchpad's click lasts 10 ms.
const POLL: Duration = Duration::from_millis(6);
/// Nothing tells us when the window is uncovered, so a still picture is sent again this often.
const REFRESH: Duration = Duration::from_secs(1);

/// The run as it stood when the window closed.
pub struct Ending {
    pub experiment: Experiment,
    pub steps: u64,
    pub previous: Option<History>,
    pub appearance: Appearance,
}

/// Shows `plan` until the user quits, or until it has run for `length` steps.
pub fn open(
    lesson: &Lesson,
    plan: Plan,
    length: Option<u64>,
    outputs: &Outputs,
) -> Result<Ending, Error> {
    let appearance = outputs.appearance;
    let screen = Screen::open(lesson.title, appearance.size)?;
    interrupt::catch_next();
    let (send_event, events) = mpsc::channel();
    let (send_picture, pictures) = mpsc::sync_channel(1);
    let (send_back, shown) = mpsc::channel();
    thread::scope(|scope| {
        let worker = scope.spawn(move || {
            let app = App::new(lesson.clone(), plan, length, appearance, Fonts::built_in());
            work(app, Backup::new(outputs), &events, &send_picture, &shown)
        });
        watch(screen, send_event, pictures, send_back);
        worker
            .join()
            .map_err(|_| Error::Failed("The scene's code stopped with the panic above.".to_owned()))
    })
}

/// Passes events one way and pictures the other, until either side ends.
fn watch(
    mut screen: Screen,
    events: Sender<Event>,
    pictures: Receiver<Canvas>,
    shown: Sender<Canvas>,
) {
    // A send fails only once the worker has ended, which the next turn will notice.
    let pass_on =
        |happened: Vec<Event>| happened.into_iter().for_each(|event| _ = events.send(event));
    while screen.is_open() && !interrupt::has_come() {
        let picture = next_picture(&pictures);
        // Showing a picture takes a while, so look at the mouse both before and after.
        screen.poll();
        pass_on(screen.take_events());
        match picture {
            Ok(picture) => {
                screen.show(&picture);
                let _ = shown.send(picture);
                pass_on(screen.take_events());
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}

/// Waits for a picture until the next poll is due.
fn next_picture(pictures: &Receiver<Canvas>) -> Result<Canvas, RecvTimeoutError> {
    if cfg!(windows) {
        // There a timeout is rounded up to 15.6 ms, but a sleep is not.
        thread::sleep(POLL / 2);
        return pictures.recv_timeout(Duration::ZERO);
    }
    pictures.recv_timeout(POLL)
}

/// Answers the events of each frame, and makes a picture if anything has changed.
fn work(
    mut app: App,
    mut backup: Backup,
    events: &Receiver<Event>,
    pictures: &SyncSender<Canvas>,
    shown: &Receiver<Canvas>,
) -> Ending {
    let mut next_frame = Instant::now();
    loop {
        thread::sleep(next_frame.saturating_duration_since(Instant::now()));
        let mut batch = Vec::new();
        if !app.needs_frame() {
            match events.recv_timeout(REFRESH) {
                Ok(event) => batch.push(event),
                Err(RecvTimeoutError::Timeout) => app.changed = true,
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        next_frame = (next_frame + FRAME).max(Instant::now());
        batch.extend(events.try_iter());
        for (index, &event) in batch.iter().enumerate() {
            // Of several moves in a row only the last matters, and each may restart the run.
            if !matches!(batch[index..], [Event::PointerMoved(_), Event::PointerMoved(_), ..]) {
                app.answer(event);
            }
        }
        store_files(&mut app);
        if app.has_ended() {
            break;
        }
        if batch.contains(&Event::FocusLost) {
            backup.hurry(); // on macOS this is also the Cmd of Cmd-Q
        }
        app.report(backup.update(&app.lab.experiment, app.lab.position()));
        if app.needs_frame() {
            app.advance();
            store_files(&mut app);
            if app.paint().is_some() {
                // The canvas is lent, not copied: most of it stays as it is for the next frame.
                let _ = pictures.send(std::mem::take(&mut app.canvas));
                let Ok(canvas) = shown.recv() else { break };
                app.canvas = canvas;
            }
        }
    }
    // The export may take long, and be interrupted. If this fails, that will too, and say why.
    backup.hurry();
    let _ = backup.update(&app.lab.experiment, app.lab.position());
    warn(&app.unsaved_trials());
    let steps = app.lab.position();
    Ending {
        experiment: app.lab.experiment,
        steps,
        previous: app.lab.previous,
        appearance: app.appearance,
    }
}

fn store_files(app: &mut App) {
    for file in std::mem::take(&mut app.outbox) {
        match export::save_new(&file) {
            Ok(path) => app.tell(format!("Saved {}", path.display())),
            Err(error) => app.saving_failed(error),
        }
    }
}
