//! What the keys do.

use super::app::App;
use super::player::Direction;
use crate::paint::Message;
use crate::run::Action;
use crate::{Key, export};

/// The most characters that a slider's box takes.
const LONGEST_VALUE: usize = 24;

impl App<'_> {
    pub fn typed(&mut self, letter: char, repeat: bool) {
        if let Some(typing) = &mut self.typing {
            if typing.text.len() < LONGEST_VALUE {
                typing.text.push(letter);
            }
        } else if !repeat {
            self.command(letter);
        }
    }

    pub fn lifted(&mut self, letter: char) {
        match letter {
            '.' | ',' => self.player.stop_scrub(),
            _ => self.lab.input(Action::Release(Key::Letter(letter))),
        }
    }

    pub fn backspace(&mut self) {
        if let Some(typing) = &mut self.typing {
            typing.text.pop();
        }
    }

    /// Takes the typed value. If it is wrong, says why and keeps the old one.
    pub fn finish_typing(&mut self) {
        let Some(typing) = self.typing.take().filter(|typing| !typing.text.is_empty()) else {
            return;
        };
        match self.lab.experiment.params.settings[typing.slider].param.parse(&typing.text) {
            Ok(value) => _ = self.set_param(typing.slider, value, false),
            Err(cause) => self.complain(format!("Not changed: {cause}.")),
        }
    }

    pub fn command(&mut self, letter: char) {
        let overlays = &mut self.appearance.overlays;
        match letter {
            '1'..='9' => self.choose_scene(letter as usize - '1' as usize),
            ' ' => self.player.set_paused(!self.player.is_paused()),
            '.' => self.scrub(Direction::Forward),
            ',' => self.scrub(Direction::Back),
            '-' | '_' => self.player.change_speed(-1),
            '+' | '=' => self.player.change_speed(1),
            'r' => {
                self.lab.restart();
                self.player.set_paused(self.player.is_paused());
            }
            'v' => overlays.arrows = !overlays.arrows,
            't' => overlays.trails = !overlays.trails,
            'g' => overlays.ghost = !overlays.ghost,
            'p' => self.save_picture(),
            'h' => self.help = !self.help,
            'q' => self.quit = true,
            _ if self.lab.experiment.scene.about.letters.contains(&letter) => {
                self.lab.input(Action::Press(Key::Letter(letter)));
            }
            _ => {}
        }
    }

    pub fn choose_scene(&mut self, index: usize) {
        if let Some(&scene) = self.lesson.scenes.get(index) {
            self.lab.change_scene(scene);
            self.player.set_paused(false);
            self.drag = None;
        }
    }

    fn scrub(&mut self, direction: Direction) {
        let outcome = self.player.start_scrub(&mut self.lab, direction);
        self.report(outcome);
    }

    fn save_picture(&mut self) {
        let stem = self.lab.experiment.scene.about.name;
        match export::save_new_png(&self.paint(None), stem) {
            Ok(path) => {
                self.message =
                    Some(Message { text: format!("Saved {}.", path.display()), is_problem: false })
            }
            Err(error) => self.complain(error.to_string()),
        }
        self.changed = true;
    }
}
