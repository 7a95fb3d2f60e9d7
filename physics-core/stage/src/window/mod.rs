//! The window. It takes two threads: this one watches the screen, so that it sees the shortest
//! click however slow the scene is, and a second one steps and paints.

mod app;
mod keyboard;
mod keys;
mod player;
mod pointer;
mod screen;

use crate::Key;
use crate::Lesson;
use crate::error::Error;
use crate::lab::History;
use crate::paint::{Appearance, Canvas, Size};
use crate::run::Experiment;
use app::App;
use physics_core::DVec2;
use screen::Screen;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);
/// The mouse can only be polled, and a touchpad's click lasts 10 ms.
const POLL: Duration = Duration::from_millis(4);
/// Nothing tells us when the window is uncovered, so a still picture is sent again this often.
const REFRESH: Duration = Duration::from_millis(700);

/// Something that the user did. Positions are in the pixels of the painted picture.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Event {
    /// A key that gives a character went down, or repeats because it is held.
    Typed {
        letter: char,
        repeat: bool,
    },
    /// The key that gave this character went up.
    Lifted(char),
    Arrow {
        key: Key,
        down: bool,
    },
    Enter,
    Backspace,
    Escape,
    PointerMoved(DVec2),
    ButtonDown(DVec2),
    ButtonUp,
    Resized(Size),
    FocusLost,
}

/// The run as it stood when the window closed.
pub struct Ending {
    pub experiment: Experiment,
    pub steps: u64,
    pub previous: Option<History>,
    pub appearance: Appearance,
}

/// Shows `experiment` until the user quits, or until it has run for `length` steps.
pub fn open(
    lesson: &Lesson,
    experiment: Experiment,
    length: Option<u64>,
    appearance: Appearance,
) -> Result<Ending, Error> {
    let screen = Screen::open(lesson.title, appearance.size)?;
    let (send_event, events) = mpsc::channel();
    let (send_picture, pictures) = mpsc::sync_channel(1);
    let (send_spare, spares) = mpsc::channel();
    thread::scope(|scope| {
        let worker = scope.spawn(move || {
            work(App::new(lesson, experiment, length, appearance), &events, &send_picture, &spares)
        });
        watch(screen, send_event, pictures, &send_spare);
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
    spares: &Sender<Canvas>,
) {
    let mut shown: Option<Canvas> = None;
    let mut shown_at = Instant::now();
    while screen.is_open() {
        let fresh = match pictures.recv_timeout(POLL) {
            Ok(picture) => Some(picture),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => return,
        };
        let due = fresh.is_some() || shown_at.elapsed() > REFRESH;
        // A send fails only once the worker has ended, which the next turn will notice.
        if let Some(old) = fresh.and_then(|picture| shown.replace(picture)) {
            let _ = spares.send(old);
        }

        // Showing a picture takes a while, so look at the mouse both before and after.
        let mut happened = screen.update(None);
        if due {
            shown_at = Instant::now();
            happened.extend(screen.update(shown.as_ref()));
        }
        for event in happened {
            let _ = events.send(event);
        }
    }
}

/// Answers the events of each frame, and makes a picture if anything has changed.
fn work(
    mut app: App,
    events: &Receiver<Event>,
    pictures: &SyncSender<Canvas>,
    spares: &Receiver<Canvas>,
) -> Ending {
    let mut next_frame = Instant::now();
    loop {
        thread::sleep(next_frame.saturating_duration_since(Instant::now()));
        let mut batch = Vec::new();
        if !app.needs_frame() {
            let Ok(event) = events.recv() else { break }; // sleeps until the user does something
            batch.push(event);
        }
        next_frame = (next_frame + FRAME).max(Instant::now());
        batch.extend(events.try_iter());
        for (index, &event) in batch.iter().enumerate() {
            // Of several moves in a row only the last matters, and each may restart the run.
            if !matches!(batch[index..], [Event::PointerMoved(_), Event::PointerMoved(_), ..]) {
                app.answer(event);
            }
        }
        if app.has_ended() {
            break;
        }
        if app.needs_frame() {
            app.advance();
            if pictures.send(app.paint(spares.try_recv().ok())).is_err() {
                break;
            }
        }
    }
    app.into_ending()
}
