//! The state of the window's own controls, as far as it shows.

use super::controls::Menu;
use super::{Showing, Size, Surface, Tape};
use crate::frame::Detail;
use crate::trials::Trials;
use physics_core::DVec2;

const PREDICT: &str = "Predict first: what will happen, and by how much? Write it down. Then play, measure, and press Reveal to see what theory says.";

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

impl Overlays {
    /// Reads a list such as `arrows,trails`.
    pub fn parse(text: &str) -> Result<Self, String> {
        let mut overlays = Self { arrows: false, trails: false, ghost: false };
        for name in text.to_lowercase().split(',') {
            match name.trim() {
                "arrows" => overlays.arrows = true,
                "trails" => overlays.trails = true,
                "ghost" => overlays.ghost = true,
                "none" => {}
                other => {
                    let other = crate::error::quoted(other);
                    return Err(format!("{other} is none of arrows, trails, ghost, none"));
                }
            }
        }
        Ok(overlays)
    }
}

/// How a window or an exported picture looks.
#[derive(Clone, Copy)]
pub struct Appearance {
    pub size: Size,
    /// The pixels to a point that the user or the screen asks for.
    pub scale: Option<f64>,
    pub overlays: Overlays,
    /// Whether all that theory says is hidden.
    pub is_predicting: bool,
}

impl Default for Appearance {
    fn default() -> Self {
        Self {
            size: Size::DEFAULT,
            scale: None,
            overlays: Overlays::default(),
            is_predicting: false,
        }
    }
}

impl Appearance {
    pub fn surface(self) -> Surface {
        Surface::fitted(self.size, self.scale)
    }

    pub fn detail(self) -> Detail {
        if self.is_predicting { Detail::WithoutTheory } else { Detail::AllBodies }
    }
}

/// A sentence that stands in for the scene's hint for a while.
#[derive(Clone, PartialEq)]
pub struct Message {
    pub text: String,
    pub is_problem: bool,
    /// The parameter whose typed value it refuses.
    pub slider: Option<usize>,
}

impl Message {
    pub fn new(text: impl ToString) -> Self {
        Self { text: text.to_string(), is_problem: false, slider: None }
    }
}

/// A value that is being typed into a slider's box.
#[derive(Clone)]
pub struct Typing {
    pub slider: usize,
    pub text: String,
}

/// What the user has opened or is pointing at.
#[derive(Clone, Default)]
pub struct Tools {
    pub for_fingers: bool,
    /// In points, while it is in the window.
    pub pointer: Option<DVec2>,
    pub typing: Option<Typing>,
    pub help: bool,
    pub menu: Option<Menu>,
    pub tape: Option<Tape>,
    /// Of the table of trials. Past its end, the last rows are shown.
    pub first_row: usize,
}

pub struct Status<'a> {
    pub overlays: Overlays,
    pub is_predicting: bool,
    pub paused: bool,
    /// The speed of play, in words.
    pub pace: String,
    /// Where the time shown is in all the time played, from 0 to 1.
    pub progress: f64,
    pub message: Option<Message>,
    pub tools: Tools,
    /// The trials, while they stand in the picture's place.
    pub trials: Option<&'a Trials>,
    pub is_sweeping: bool,
}

impl Status<'_> {
    /// For a picture made without a window.
    pub fn still(appearance: Appearance) -> Self {
        Self {
            overlays: appearance.overlays,
            is_predicting: appearance.is_predicting,
            paused: false,
            pace: "1×".to_owned(),
            progress: 1.0,
            message: None,
            tools: Tools::default(),
            trials: None,
            is_sweeping: false,
        }
    }

    /// The line under the picture. A scene's own hint may give its answer away.
    pub fn hint(&self, showing: Showing) -> &str {
        match &self.message {
            Some(message) => &message.text,
            None if self.is_predicting => PREDICT,
            None => showing.experiment.scene.about.hint,
        }
    }
}
