//! What the user sees.

use super::App;
use super::pointer::Drag;
use crate::lab::Lab;
use crate::paint::{self, Brush, Camera, Canvas, Control, Layout, Message, Showing, Status};
use physics_core::Rect;

/// While time runs, all but the picture is painted only this often. Numbers cannot be read faster,
/// and the panel costs more to paint than most pictures.
const FRAMES_TO_A_PANEL: u32 = 4;

impl App {
    /// Brings the canvas up to date. Returns the part that was painted, in pixels.
    pub fn paint(&mut self) -> Option<Rect> {
        if self.canvas.surface != self.appearance.surface() {
            self.canvas = Canvas::new(self.appearance.surface());
            self.changed = true;
        }
        self.age_of_panel += 1;
        let is_covered = self.tools.help || self.tools.menu.is_some();
        let paints_all = self.changed
            || is_covered
            || !self.player.is_moving()
            || self.age_of_panel >= FRAMES_TO_A_PANEL;
        if self.shows_trials && !paints_all {
            return None;
        }
        self.update_frame();
        let (layout, mut status) = (self.layout(), self.status_without_trials());
        status.trials = self.shows_trials.then_some(&self.trials);
        let Lab { experiment, run, history, previous, .. } = &self.lab;
        let showing =
            Showing::new(&self.lesson, experiment, run, &self.frame, history, previous.as_ref());
        let mut brush = Brush::new(&mut self.canvas, &mut self.fonts);
        if !paints_all {
            brush.picture(showing, &status);
            return Some(self.canvas.to_pixels(Rect::new(layout.legend.min, layout.picture.max)));
        }
        brush.window(showing, &status);
        self.changed = false;
        self.age_of_panel = 0;
        Some(self.canvas.surface.size.rect())
    }

    pub fn controls(&self) -> Vec<Control> {
        let trials = self.shows_trials.then_some(&self.trials);
        paint::controls(
            &self.layout(),
            self.showing(),
            &Status { trials, ..self.status_without_trials() },
        )
    }

    /// The line under the picture.
    #[cfg(any(test, target_family = "wasm"))]
    pub fn hint(&self) -> String {
        self.status_without_trials().hint(self.showing()).to_owned()
    }

    /// The read-outs, the tape and the trials, for those who cannot see them.
    #[cfg(any(test, target_family = "wasm"))]
    pub fn in_words(&self) -> String {
        let mut text = self.frame.in_words();
        if let Some(tape) = self.tools.tape {
            text += &format!("tape  {}\n", tape.reading(self.frame.view));
        }
        if self.shows_trials {
            text += &format!("\n{}", self.trials.in_words(self.appearance.is_predicting));
        }
        text
    }

    pub(super) fn layout(&self) -> Layout {
        Layout::new(self.appearance.surface(), self.tools.for_fingers)
    }

    pub(super) fn camera(&self) -> Camera {
        Camera::new(self.frame.view, self.layout().picture)
    }

    fn showing(&self) -> Showing<'_> {
        let Lab { experiment, run, history, previous, .. } = &self.lab;
        Showing::new(&self.lesson, experiment, run, &self.frame, history, previous.as_ref())
    }

    fn update_frame(&mut self) {
        if self.is_seeking() {
            return;
        }
        let view = self.frame.view;
        self.frame = self.player.frame(&self.lab, self.appearance.detail());
        if let Some(Drag::Handle(_)) = self.drag {
            self.frame.view = view; // or the handle would run away from the pointer
        } else if let Some(previous) =
            self.lab.previous.as_ref().filter(|_| !self.appearance.is_predicting)
        {
            self.frame.view.make_room_for(previous.opening_area);
        }
    }

    fn status_without_trials(&self) -> Status<'static> {
        Status {
            paused: self.player.is_paused(),
            pace: if self.is_seeking() {
                "replaying…".to_owned()
            } else {
                self.player.describe_pace()
            },
            progress: self.lab.position() as f64 / self.lab.furthest.max(1) as f64,
            message: self
                .message
                .clone()
                .or_else(|| self.explain_slider())
                .or_else(|| self.explain_handle()),
            tools: self.tools.clone(),
            is_sweeping: self.sweep.is_some(),
            ..Status::still(self.appearance)
        }
    }

    /// The one that is being typed in, or else the one under the pointer.
    fn explain_slider(&self) -> Option<Message> {
        let (layout, settings) = (self.layout(), &self.lab.experiment.params.settings);
        let is_under = |&index: &usize| {
            self.tools.pointer.is_some_and(|at| layout.slider(index).row.contains(at))
        };
        let (index, how) = match &self.tools.typing {
            Some(typing) => (typing.slider, "Type a value and press Enter, or Esc to leave it"),
            None => (
                (0..settings.len()).find(is_under)?,
                "Drag the slider, or click the number and type",
            ),
        };
        let param = settings.get(index)?.param;
        let text =
            format!("{}: {}. {how} ({}).", param.name, param.meaning, param.describe_range());
        Some(Message::new(text))
    }
}
