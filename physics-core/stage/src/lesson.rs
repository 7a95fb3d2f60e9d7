//! A lesson: a title and its scenes.

use crate::Scene;
use crate::error::quoted;
use crate::run::SceneKind;
use std::process::ExitCode;

/// What a lesson's `main` builds and runs.
#[derive(Clone)]
pub struct Lesson {
    pub(crate) title: &'static str,
    pub(crate) scenes: Vec<SceneKind>,
}

impl Lesson {
    /// A lesson with no scenes yet.
    pub fn new(title: &'static str) -> Self {
        Self { title, scenes: Vec::new() }
    }

    /// Adds a scene. The first is the one that opens, and the keys 1 to 9 follow this order.
    pub fn scene<S: Scene>(mut self) -> Self {
        self.scenes.push(SceneKind::of::<S>());
        self
    }

    /// Reads the command line and does what it says.
    #[cfg(not(target_family = "wasm"))]
    pub fn run(self) -> ExitCode {
        match crate::cli::run(&self) {
            Ok(()) => ExitCode::SUCCESS,
            Err(error) => crate::cli::fail(error),
        }
    }

    /// Hands the lesson to the web page that has loaded it.
    #[cfg(target_family = "wasm")]
    pub fn run(self) -> ExitCode {
        crate::page::offer(self);
        ExitCode::SUCCESS
    }

    /// Where the scene called `name` stands among the scenes.
    pub(crate) fn position(&self, name: &str) -> Option<usize> {
        self.scenes.iter().position(|scene| scene.about.name.eq_ignore_ascii_case(name))
    }

    pub(crate) fn find(&self, name: &str) -> Result<SceneKind, String> {
        self.position(name).map(|index| self.scenes[index]).ok_or_else(|| {
            let names: Vec<&str> = self.scenes.iter().map(|scene| scene.about.name).collect();
            format!("there is no scene {}; choose from {}", quoted(name), names.join(", "))
        })
    }
}
