//! What the pointer does. Its positions are in points.

use super::App;
use super::hands_on::{HeldHandle, HeldTape};
use crate::Key;
use crate::input_file::FURTHEST;
use crate::number::{power_of_ten_below, round_to};
use crate::paint::{Role, Typing};
use crate::run::Action;
use physics_core::{DVec2, Rect};

/// What the pointer's button went down on.
#[derive(Clone)]
pub enum Drag {
    Slider { index: usize, has_changed: bool },
    Time,
    Scene,
    Handle(HeldHandle),
    Tape(HeldTape),
}

impl App {
    pub(super) fn button_down(&mut self, point: DVec2) {
        self.finish_typing();
        self.tools.pointer = Some(point);
        let control = self.controls().into_iter().rfind(|control| control.area.contains(point));
        match control.map(|control| control.role) {
            Some(Role::Button(command)) => return self.press(command),
            _ if self.tools.menu.is_some() => self.tools.menu = None,
            Some(Role::Number(slider)) => {
                self.tools.typing = Some(Typing { slider, text: String::new() })
            }
            Some(Role::Slider(index)) => {
                self.drag = Some(Drag::Slider { index, has_changed: false })
            }
            Some(Role::TimeBar) => self.drag = Some(Drag::Time),
            _ if self.tools.help => self.tools.help = false,
            Some(Role::Picture) => return self.grab(point),
            Some(Role::Key(_)) | None => {}
        }
        self.drag_to(point);
    }

    pub(super) fn button_up(&mut self) {
        if let Some(Drag::Handle(held)) = self.drag.take() {
            self.let_go_of_handle(&held);
        }
        self.lab.input(Action::Release(Key::Button));
    }

    pub(super) fn pointer_moved(&mut self, point: DVec2) {
        self.tools.pointer = Some(point);
        match self.drag {
            None | Some(Drag::Scene) => {
                if let Some(place) = self.in_scene(point) {
                    self.lab.input(Action::Move(place));
                }
            }
            Some(_) => self.drag_to(point),
        }
    }

    /// A press in the picture is the scene's, unless it is on something that can be dragged.
    fn grab(&mut self, point: DVec2) {
        self.drag = self.thing_at(point);
        if let (None, Some(place)) = (&self.drag, self.in_scene(point)) {
            self.lab.input(Action::Click(place));
            self.lab.input(Action::Press(Key::Button));
            self.drag = Some(Drag::Scene);
            if self.player.is_paused() {
                self.tell("The run is paused, so your click acts when it goes on. Space plays.");
            }
        }
    }

    fn drag_to(&mut self, point: DVec2) {
        let layout = self.layout();
        let share_of = |track: Rect| ((point.x - track.min.x) / track.size().x).clamp(0.0, 1.0);
        match self.drag.clone() {
            Some(Drag::Slider { index, has_changed }) => {
                let params = &self.lab.experiment.params;
                let value =
                    params.settings[index].param.slider_value(share_of(layout.slider(index).track));
                if self.set_params(params.with(index, value), has_changed) {
                    self.drag = Some(Drag::Slider { index, has_changed: true });
                }
            }
            Some(Drag::Time) => {
                self.player.set_paused(true);
                self.lab
                    .go_to((share_of(layout.time_bar) * self.lab.furthest as f64).round() as u64);
            }
            Some(Drag::Handle(held)) => self.drag_handle(held, point),
            Some(Drag::Tape(held)) => self.drag_tape(held, point),
            Some(Drag::Scene) | None => {}
        }
        self.changed = true;
    }

    /// The place in the scene under `point`, with no more digits than a point is worth. A drag
    /// may go on beyond the picture.
    fn in_scene(&self, point: DVec2) -> Option<DVec2> {
        let camera = self.camera();
        let grain = power_of_ten_below(0.25 / camera.scale);
        let place = camera.to_world(point).map(|value| round_to(value, grain));
        let is_over = camera.screen.contains(point) && !self.shows_trials;
        let counts = is_over || matches!(self.drag, Some(Drag::Scene));
        (counts && place.is_finite()).then(|| place.map(|value| value.clamp(-FURTHEST, FURTHEST)))
    }
}
