//! The laboratory as its user meets it. It has two thin hosts, a desktop window and a web page.
//! They pass it events, call `advance` and `paint` once a frame, and store the files that it saves.

mod experiments;
mod hands_on;
mod keys;
pub mod layouts;
mod player;
mod pointer;
mod saving;
mod scenes;
#[cfg(test)]
mod tests;
mod view;

pub use saving::SavedFile;

use crate::error::Error;
use crate::lab::Lab;
use crate::paint::{Appearance, Canvas, Command, Fonts, Message, Size, Tools};
use crate::run::{Action, Plan, Timeline};
use crate::trials::{Sweep, Trials};
use crate::{Frame, Key, Lesson};
use physics_core::DVec2;
use player::Player;
use pointer::Drag;
use saving::Tracing;
use scenes::Bench;

/// Something that the user did. Positions are in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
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
    Tab,
    Backspace,
    Escape,
    PointerMoved(DVec2),
    ButtonDown(DVec2),
    ButtonUp,
    Resized(Size),
    /// Keys and the button may go up from now on without our hearing of it.
    FocusLost,
}

pub struct App {
    pub lesson: Lesson,
    pub lab: Lab,
    pub player: Player,
    pub appearance: Appearance,
    pub tools: Tools,
    /// The frame on the screen. It stays there while the run is on its way to another step.
    pub frame: Frame,
    pub canvas: Canvas,
    /// Files for the host to store.
    pub outbox: Vec<SavedFile>,
    pub quit: bool,
    /// Whether the screen is out of date although nothing moves.
    pub changed: bool,
    /// Stays until the next key or click.
    message: Option<Message>,
    drag: Option<Drag>,
    /// Those that the scene was opened with, in place of its demonstration.
    inputs: Option<Timeline>,
    trials: Trials,
    shows_trials: bool,
    sweep: Option<Sweep>,
    tracing: Option<Tracing>,
    /// For each scene, how the user left it.
    benches: Vec<Option<Bench>>,
    fonts: Fonts,
    /// How many frames ago more than the picture was painted.
    age_of_panel: u32,
}

impl App {
    /// The run ends after `length` steps, if that is given.
    pub fn new(
        lesson: Lesson,
        plan: Plan,
        length: Option<u64>,
        appearance: Appearance,
        fonts: Fonts,
    ) -> Self {
        let lab = Lab::new(plan.experiment());
        let mut app = Self {
            frame: lab.run.show(&lab.experiment, appearance.detail()),
            lab,
            player: Player::new(length),
            appearance,
            tools: Tools::default(),
            canvas: Canvas::new(appearance.surface()),
            outbox: vec![],
            quit: false,
            changed: true,
            message: None,
            drag: None,
            inputs: plan.inputs,
            trials: Trials::new(&plan.params),
            shows_trials: false,
            sweep: None,
            tracing: None,
            benches: lesson.scenes.iter().map(|_| None).collect(),
            lesson,
            fonts,
            age_of_panel: 0,
        };
        app.play_unless_predicting();
        app
    }

    pub fn has_ended(&self) -> bool {
        self.quit || self.player.has_ended(&self.lab)
    }

    pub fn needs_frame(&self) -> bool {
        let is_busy = self.is_seeking() || self.sweep.is_some() || self.tracing.is_some();
        self.changed || self.player.is_moving() || is_busy
    }

    pub fn answer(&mut self, event: Event) {
        if matches!(
            event,
            Event::Typed { repeat: false, .. } | Event::ButtonDown(_) | Event::Escape
        ) {
            self.message = None;
        }
        self.changed |= !(matches!(event, Event::PointerMoved(_)) && self.player.is_moving());
        let scale = self.appearance.surface().scale;
        match event {
            Event::Typed { letter, repeat } => self.typed(letter, repeat),
            Event::Lifted(letter) => self.lifted(letter),
            Event::Arrow { key, down: true } => self.lab.input(Action::Press(key)),
            Event::Arrow { key, down: false } => self.lab.input(Action::Release(key)),
            Event::Enter => self.finish_typing(),
            Event::Tab => self.type_next(),
            Event::Backspace => self.backspace(),
            Event::Escape => self.escape(),
            Event::PointerMoved(pixel) => self.pointer_moved(pixel / scale),
            Event::ButtonDown(pixel) => self.button_down(pixel / scale),
            Event::ButtonUp => self.button_up(),
            Event::Resized(size) => self.appearance.size = size,
            Event::FocusLost => {
                self.button_up();
                self.lab.release_keys();
                self.player.stop_scrub();
            }
        }
    }

    /// Does what a button says.
    pub fn press(&mut self, command: Command) {
        let open_menu = self.tools.menu.take();
        self.message = None;
        self.changed = true;
        match command {
            Command::Key(letter) => self.command(letter),
            Command::Scene(index) => self.choose_scene(index),
            Command::Record => self.record(),
            Command::Trials => self.shows_trials = !self.shows_trials,
            Command::Predict if self.appearance.is_predicting => self.reveal(),
            Command::Predict => self.predict(),
            Command::Tape => self.switch_tape(),
            Command::Menu(menu) => self.tools.menu = Some(menu).filter(|_| open_menu != Some(menu)),
            Command::Save(what) => self.save(what),
            Command::Against(column) => self.trials.chosen_parameter = Some(column),
            Command::Plot(column) => {
                self.trials.chosen_readout =
                    self.trials.columns.get(column).map(|column| column.name.clone())
            }
            Command::Sweep if self.sweep.is_some() => self.sweep = None,
            Command::Sweep => self.begin_sweep(),
            Command::Clear => {
                self.sweep = None;
                self.trials.clear();
            }
            Command::Undo => self.trials.undo(),
            Command::Remove(row) if row < self.trials.len() => self.trials.remove(row),
            Command::Remove(_) => {}
            Command::Scroll(row) => self.tools.first_row = row,
        }
    }

    /// Moves time on for one frame.
    pub fn advance(&mut self) {
        let outcome = self.player.advance(&mut self.lab, self.appearance.detail());
        self.report(outcome);
        if self.lab.is_full() {
            self.complain(
                "This run holds all the inputs that it can. Press R, or go back, to give more.",
            );
        }
        self.go_on_sweeping();
        self.go_on_tracing();
    }

    pub fn report(&mut self, outcome: Result<(), Error>) {
        if let Err(error) = outcome {
            self.complain(error);
        }
    }

    pub fn complain(&mut self, text: impl ToString) {
        self.message = Some(Message { is_problem: true, ..Message::new(text) });
        self.changed = true;
    }

    pub fn tell(&mut self, text: impl ToString) {
        self.message = Some(Message::new(text));
        self.changed = true;
    }

    /// After a new start, a reader who is predicting gets time to think.
    fn play_unless_predicting(&mut self) {
        self.player.set_paused(self.appearance.is_predicting);
    }

    fn is_seeking(&self) -> bool {
        self.lab.position() != self.lab.run.steps
    }
}
