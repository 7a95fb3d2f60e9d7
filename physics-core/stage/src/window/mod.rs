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
const POLL: Duration = Duration::from_millis(6);
/// Nothing tells us when the window is uncovered, so a still picture is sent again this often.
const REFRESH: Duration = Duration::from_secs(1);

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
    // A send fails only once the worker has ended, which the next turn will notice.
    let pass_on =
        |happened: Vec<Event>| happened.into_iter().for_each(|event| _ = events.send(event));
    while screen.is_open() {
        let picture = pictures.recv_timeout(POLL);
        // Showing a picture takes a while, so look at the mouse both before and after.
        pass_on(screen.update(None));
        match picture {
            Ok(picture) => {
                pass_on(screen.update(Some(&picture)));
                let _ = spares.send(picture); // one canvas, used again, stays in the processor's cache
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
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
