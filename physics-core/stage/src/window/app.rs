//! The state behind the window. `keys` and `pointer` say how it answers the user.

use super::player::Player;
use super::{Ending, Event};
use crate::error::Error;
use crate::lab::Lab;
use crate::paint::{Appearance, Canvas, Message, Painter, Showing, Status, Typing};
use crate::run::{Action, Experiment};
use crate::{Frame, Lesson};

/// What the pointer's button went down on.
#[derive(Clone, Copy)]
pub enum Drag {
    Slider { index: usize, has_changed: bool },
    Time,
    Scene,
}

pub struct App<'a> {
    pub lesson: &'a Lesson,
    pub lab: Lab,
    pub player: Player,
    pub appearance: Appearance,
    /// The frame on the screen. It stays there while the run is on its way to another step.
    pub frame: Frame,
    /// Stays until the next key or click.
    pub message: Option<Message>,
    /// The slider under the pointer, whose meaning is shown.
    pub hovered: Option<usize>,
    pub typing: Option<Typing>,
    pub drag: Option<Drag>,
    pub help: bool,
    pub quit: bool,
    /// Whether the screen is out of date although nothing moves.
    pub changed: bool,
    painter: Painter,
}

impl<'a> App<'a> {
    pub fn new(
        lesson: &'a Lesson,
        experiment: Experiment,
        length: Option<u64>,
        appearance: Appearance,
    ) -> Self {
        let (lab, mut player) = (Lab::new(experiment), Player::new(length));
        Self {
            lesson,
            frame: player.frame(&lab),
            lab,
            player,
            appearance,
            message: None,
            hovered: None,
            typing: None,
            drag: None,
            help: false,
            quit: false,
            changed: true,
            painter: Painter::new(),
        }
    }

    pub fn has_ended(&self) -> bool {
        self.quit || self.player.has_ended(&self.lab)
    }

    pub fn needs_frame(&self) -> bool {
        self.changed || self.player.is_moving() || self.is_seeking()
    }

    pub(super) fn answer(&mut self, event: Event) {
        if matches!(
            event,
            Event::Typed { repeat: false, .. } | Event::ButtonDown(_) | Event::Escape
        ) {
            self.message = None;
        }
        self.changed |= !matches!(event, Event::PointerMoved(_));
        match event {
            Event::Typed { letter, repeat } => self.typed(letter, repeat),
            Event::Lifted(letter) => self.lifted(letter),
            Event::Arrow { key, down: true } => self.lab.input(Action::Press(key)),
            Event::Arrow { key, down: false } => self.lab.input(Action::Release(key)),
            Event::Enter => self.finish_typing(),
            Event::Backspace => self.backspace(),
            Event::Escape => self.quit = self.typing.take().is_none(),
            Event::PointerMoved(pixel) => self.pointer_moved(pixel),
            Event::ButtonDown(pixel) => self.button_down(pixel),
            Event::ButtonUp => self.button_up(),
            Event::Resized(size) => self.appearance.size = size,
            Event::FocusLost => {
                self.button_up();
                self.lab.release_keys();
                self.player.stop_scrub();
            }
        }
    }

    /// Moves time on for one frame.
    pub fn advance(&mut self) {
        let outcome = self.player.advance(&mut self.lab);
        self.report(outcome);
        if self.lab.is_full() {
            self.complain(
                "This run holds all the inputs that it can. Press R, or go back, to give more."
                    .to_owned(),
            );
        }
    }

    /// Paints the window, on a `spare` canvas if that still has the right size.
    pub fn paint(&mut self, spare: Option<Canvas>) -> Canvas {
        if !self.is_seeking() {
            self.frame = self.player.frame(&self.lab);
            if let Some(previous) = &self.lab.previous {
                self.frame.view.make_room_for(previous.opening_area);
            }
        }
        let Lab { experiment, run, history, previous, .. } = &self.lab;
        let showing =
            Showing::new(self.lesson, experiment, run, &self.frame, history, previous.as_ref());
        let size = self.appearance.size;
        let mut canvas =
            spare.filter(|canvas| canvas.size == size).unwrap_or_else(|| Canvas::new(size));
        let status = self.status();
        self.painter.window(&mut canvas, showing, &status);
        self.changed = false;
        canvas
    }

    pub fn report(&mut self, outcome: Result<(), Error>) {
        if let Err(error) = outcome {
            self.complain(error.to_string());
        }
    }

    pub fn complain(&mut self, text: String) {
        self.message = Some(Message { text, is_problem: true });
    }

    pub fn into_ending(self) -> Ending {
        let steps = self.lab.position();
        Ending {
            experiment: self.lab.experiment,
            steps,
            previous: self.lab.previous,
            appearance: self.appearance,
        }
    }

    fn is_seeking(&self) -> bool {
        self.lab.position() != self.lab.run.steps
    }

    fn status(&self) -> Status {
        Status {
            overlays: self.appearance.overlays,
            paused: self.player.is_paused(),
            pace: if self.is_seeking() {
                "replaying…".to_owned()
            } else {
                self.player.describe_pace()
            },
            progress: self.lab.position() as f64 / self.lab.furthest.max(1) as f64,
            message: self.message.clone().or_else(|| self.explain_slider()),
            typing: self.typing.clone(),
            help: self.help,
        }
    }

    fn explain_slider(&self) -> Option<Message> {
        let index = self.typing.as_ref().map(|typing| typing.slider).or(self.hovered)?;
        let param = self.lab.experiment.params.settings.get(index)?.param;
        let how = match self.typing {
            Some(_) => "Type a value and press Enter, or Esc to leave it",
            None => "Drag the slider, or click the number and type",
        };
        let text =
            format!("{}: {}. {how} ({}).", param.name, param.meaning, param.describe_range());
        Some(Message { text, is_problem: false })
    }
}
