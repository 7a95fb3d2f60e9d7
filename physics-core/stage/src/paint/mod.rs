//! From a frame to pixels. The window, `--png` and `--apng` all paint with this.

mod bars;
mod camera;
mod canvas;
mod chart;
mod help;
mod labels;
mod layout;
mod overlays;
mod panel;
mod picture;
mod strokes;
mod text;
mod theme;
mod ticks;

pub use camera::Camera;
pub use canvas::Canvas;
pub use layout::{Button, Layout, Size};

use crate::lab::History;
use crate::run::{Experiment, Run};
use crate::{Frame, Key, Lesson};
use text::Fonts;

/// What is drawn over the bodies.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Overlays {
    pub arrows: bool,
    pub trails: bool,
    pub ghost: bool,
}

impl Default for Overlays {
    fn default() -> Self {
        Self { arrows: false, trails: true, ghost: true }
    }
}

/// How a window or an exported picture looks.
#[derive(Clone, Copy)]
pub struct Appearance {
    pub size: Size,
    pub overlays: Overlays,
}

/// The moment to paint, and the run that it belongs to.
#[derive(Clone, Copy)]
pub struct Showing<'a> {
    pub lesson: &'a Lesson,
    pub experiment: &'a Experiment,
    pub held: &'a [Key],
    pub frame: &'a Frame,
    pub history: &'a History,
    pub previous: Option<&'a History>,
}

impl<'a> Showing<'a> {
    pub fn new(
        lesson: &'a Lesson,
        experiment: &'a Experiment,
        run: &'a Run,
        frame: &'a Frame,
        history: &'a History,
        previous: Option<&'a History>,
    ) -> Self {
        Self { lesson, experiment, held: &run.input.held, frame, history, previous }
    }
}

/// A sentence that stands in for the scene's hint for a while.
#[derive(Clone, PartialEq)]
pub struct Message {
    pub text: String,
    pub is_problem: bool,
}

/// A value that is being typed into a slider's box.
#[derive(Clone)]
pub struct Typing {
    pub slider: usize,
    pub text: String,
}

/// The state of the window's own controls.
#[derive(Clone)]
pub struct Status {
    pub overlays: Overlays,
    pub paused: bool,
    /// The speed of play, in words.
    pub pace: String,
    /// Where the time shown is in all the time played, from 0 to 1.
    pub progress: f64,
    pub message: Option<Message>,
    pub typing: Option<Typing>,
    pub help: bool,
}

impl Status {
    /// For a picture made without a window.
    pub fn still(overlays: Overlays) -> Self {
        let pace = "1×".to_owned();
        Self {
            overlays,
            paused: false,
            pace,
            progress: 1.0,
            message: None,
            typing: None,
            help: false,
        }
    }
}

/// Paints pictures, and keeps the glyphs from one to the next.
pub struct Painter {
    fonts: Fonts,
}

/// What everything in this module draws with.
struct Brush<'a> {
    canvas: &'a mut Canvas,
    fonts: &'a mut Fonts,
}

impl Painter {
    pub fn new() -> Self {
        Self { fonts: Fonts::new() }
    }

    /// The whole window.
    pub fn window(&mut self, canvas: &mut Canvas, showing: Showing, status: &Status) {
        let layout = Layout::new(canvas.size);
        let brush = &mut Brush { canvas, fonts: &mut self.fonts };
        bars::tabs(brush, &layout, showing);
        bars::legend(brush, layout.legend, showing, status.overlays);
        picture::paint(brush, layout.picture, showing, status.overlays);
        bars::hint(brush, layout.hint, showing, status);
        bars::controls(brush, &layout, status);
        panel::paint(brush, &layout, showing, status);
        if status.help {
            help::paint(brush, layout.picture);
        }
    }

    /// The picture and the line above it, on a canvas of [`Size::of_scene`].
    pub fn scene_only(&mut self, canvas: &mut Canvas, showing: Showing, overlays: Overlays) {
        let mut picture = canvas.size.rect();
        let legend = layout::cut_top(&mut picture, layout::LEGEND_HEIGHT);
        let brush = &mut Brush { canvas, fonts: &mut self.fonts };
        bars::legend(brush, legend, showing, overlays);
        picture::paint(brush, picture, showing, overlays);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::frame::Detail;
    use crate::lab::Lab;
    use crate::test_scene::{Drop, experiment};

    /// Canvases are reused, so anything left unpainted would show an older frame.
    #[test]
    fn every_pixel_is_painted_however_wild_the_numbers() {
        const STALE: u32 = 0xff00_0000;
        let (lesson, mut painter) = (Lesson::new("test").scene::<Drop>(), Painter::new());
        let status = Status {
            help: true,
            ..Status::still(Overlays { arrows: true, trails: true, ghost: true })
        };
        for g in ["0", "1e-300", "10", "-1e12", "1e160", "-1e307"] {
            let mut lab = Lab::new(experiment(&[["g", g]]));
            (0..100).for_each(|_| lab.step().unwrap());
            let frame = lab.run.show(&lab.experiment, Detail::AllBodies);
            let showing = Showing::new(
                &lesson,
                &lab.experiment,
                &lab.run,
                &frame,
                &lab.history,
                Some(&lab.history),
            );
            for (width, height) in [(0, 0), (961, 601), (5000, 300)] {
                let mut canvas = Canvas::new(Size { width, height }.to_paint());
                canvas.pixels.fill(STALE);
                painter.window(&mut canvas, showing, &status);
                assert!(!canvas.pixels.contains(&STALE), "g = {g} at {width} x {height}");
            }
        }
    }
}
