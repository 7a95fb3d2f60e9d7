//! The facts about a scene that never change.

use crate::{Key, Param, Setting};

/// A scene's name and what it offers.
#[derive(Clone, Copy, Debug)]
pub struct About {
    pub(crate) name: &'static str,
    pub(crate) summary: &'static str,
    pub(crate) hint: &'static str,
    pub(crate) params: &'static [Param],
    pub(crate) rate: f64,
    pub(crate) columns: &'static [&'static str],
    pub(crate) letters: &'static [char],
    pub(crate) mended_by: Option<&'static str>,
    pub(crate) cases: &'static [&'static [Setting]],
    pub(crate) advice: &'static str,
}

impl About {
    /// `name` is one word, for `--scene`; `summary` is a phrase, for `--list`.
    pub const fn new(name: &'static str, summary: &'static str) -> Self {
        Self {
            name,
            summary,
            hint: summary,
            params: &[],
            rate: 60.0,
            columns: &[],
            letters: &[],
            mended_by: None,
            cases: &[],
            advice: "",
        }
    }

    /// The line under the picture that says what to try.
    pub const fn hint(self, hint: &'static str) -> Self {
        Self { hint, ..self }
    }

    /// The parameters that get a slider and a `--set` name. The stage adds `rate`.
    pub const fn params(self, params: &'static [Param]) -> Self {
        Self { params, ..self }
    }

    /// The default steps per second, if not 60.
    pub const fn rate(self, rate: f64) -> Self {
        Self { rate, ..self }
    }

    /// The names of the extra columns given to [`Bodies::add_with`](crate::Bodies::add_with).
    pub const fn columns(self, columns: &'static [&'static str]) -> Self {
        Self { columns, ..self }
    }

    /// Lower-case letter keys that the scene listens to, besides the arrows. The window keeps
    /// G, H, P, Q, R, T and V for itself.
    pub const fn letters(self, letters: &'static [char]) -> Self {
        Self { letters, ..self }
    }

    /// Names the scene that does right what this one does wrong.
    pub const fn mended_by(self, scene: &'static str) -> Self {
        Self { mended_by: Some(scene), ..self }
    }

    /// Makes the scene an exercise. A plain `--check` then runs it once for each case, which is a
    /// list of values that differ from the defaults, and prints `advice` if any is off.
    pub const fn graded(self, cases: &'static [&'static [Setting]], advice: &'static str) -> Self {
        Self { cases, advice, ..self }
    }

    /// Every key that reaches the scene.
    pub(crate) fn keys(&self) -> Vec<Key> {
        let letters = self.letters.iter().map(|&letter| Key::Letter(letter));
        let arrows = [Key::Left, Key::Right, Key::Up, Key::Down];
        arrows.into_iter().chain(letters).chain([Key::Button]).collect()
    }
}
