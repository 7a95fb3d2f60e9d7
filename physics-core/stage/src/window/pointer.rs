//! What the pointer does.

use super::app::{App, Drag};
use crate::Key;
use crate::input_file::FURTHEST;
use crate::number::{power_of_ten_below, round_to};
use crate::paint::{Button, Camera, Layout, Typing};
use crate::run::Action;
use physics_core::{DVec2, Rect};

impl App<'_> {
    pub fn button_down(&mut self, pixel: DVec2) {
        self.finish_typing();
        let layout = Layout::new(self.appearance.size);
        let scenes = self.lesson.scenes.len();
        if let Some(index) = (0..scenes).find(|&index| layout.tab(index, scenes).contains(pixel)) {
            self.choose_scene(index);
        } else if let Some(button) =
            Button::ALL.into_iter().find(|&button| layout.button(button).contains(pixel))
        {
            self.command(button.key());
        } else if let Some(index) = self.slider_at(pixel) {
            if layout.slider(index).value.contains(pixel) {
                self.typing = Some(Typing { slider: index, text: String::new() });
            } else if layout.slider(index).track.grown(8.0).contains(pixel) {
                self.drag = Some(Drag::Slider { index, has_changed: false });
            }
        } else if layout.time_bar.grown(4.0).contains(pixel) {
            self.drag = Some(Drag::Time);
        } else if self.help {
            self.help = false;
        } else if let Some(point) = self.in_scene(pixel) {
            self.lab.input(Action::Click(point));
            self.lab.input(Action::Press(Key::Button));
            self.drag = Some(Drag::Scene);
            return;
        }
        self.drag_to(pixel);
    }

    pub fn button_up(&mut self) {
        self.drag = None;
        self.lab.input(Action::Release(Key::Button));
    }

    pub fn pointer_moved(&mut self, pixel: DVec2) {
        if self.drag.is_some() {
            return self.drag_to(pixel);
        }
        self.changed |= self.hovered != self.slider_at(pixel);
        self.hovered = self.slider_at(pixel);
        if let Some(point) = self.in_scene(pixel) {
            self.lab.input(Action::Move(point));
        }
    }

    /// Plays the run again with a new value, if the scene allows it. Returns whether it did.
    pub fn set_param(&mut self, index: usize, value: f64, adjusts: bool) -> bool {
        let mut params = self.lab.experiment.params.clone();
        params.settings[index].value = value;
        self.message = None;
        if let Some(cause) = (self.lab.experiment.scene.objection)(&params) {
            self.complain(format!("Not changed: {cause}."));
            return false;
        }
        if params == self.lab.experiment.params {
            return false;
        }
        self.lab.change_params(params, adjusts);
        self.player.set_paused(false);
        true
    }

    fn drag_to(&mut self, pixel: DVec2) {
        let layout = Layout::new(self.appearance.size);
        let share_of = |track: Rect| ((pixel.x - track.min.x) / track.size().x).clamp(0.0, 1.0);
        match self.drag {
            Some(Drag::Slider { index, has_changed }) => {
                let param = self.lab.experiment.params.settings[index].param;
                if self.set_param(
                    index,
                    param.slider_value(share_of(layout.slider(index).track)),
                    has_changed,
                ) {
                    self.drag = Some(Drag::Slider { index, has_changed: true });
                }
            }
            Some(Drag::Time) => {
                self.player.set_paused(true);
                self.lab
                    .go_to((share_of(layout.time_bar) * self.lab.furthest as f64).round() as u64);
            }
            Some(Drag::Scene) => {
                if let Some(point) = self.in_scene(pixel) {
                    self.lab.input(Action::Move(point));
                }
            }
            None => {}
        }
        self.changed = true;
    }

    fn slider_at(&self, pixel: DVec2) -> Option<usize> {
        let layout = Layout::new(self.appearance.size);
        (0..self.lab.experiment.params.settings.len())
            .find(|&index| layout.slider(index).row.contains(pixel))
    }

    /// The point of the scene under `pixel`, with no more digits than a pixel is worth. A drag
    /// may go on beyond the picture.
    fn in_scene(&self, pixel: DVec2) -> Option<DVec2> {
        let camera = Camera::new(self.frame.view, Layout::new(self.appearance.size).picture);
        let grain = power_of_ten_below(0.25 / camera.scale);
        let point = camera.to_world(pixel).map(|value| round_to(value, grain));
        let counts = camera.screen.contains(pixel) || matches!(self.drag, Some(Drag::Scene));
        (counts && point.is_finite()).then(|| point.map(|value| value.clamp(-FURTHEST, FURTHEST)))
    }
}
