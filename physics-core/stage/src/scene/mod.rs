//! What a scene declares, and what it is handed.

mod about;
mod bodies;
mod check;
mod demo;
mod input;
mod param;

pub use about::About;
pub use bodies::Bodies;
pub use check::Check;
pub use demo::Demo;
pub use input::{Input, Key};
pub use param::{Param, Params, Setting};

use crate::Frame;

/// One experiment.
///
/// A clone is a snapshot to go back to. So keep everything that changes inside the scene, change
/// it only in [`step`](Scene::step), and draw random numbers from a seed stored there too.
pub trait Scene: Clone + 'static {
    /// Its name, parameters and hint.
    const ABOUT: About;

    /// The world at time 0.
    fn new(params: &Params) -> Self;

    /// Moves the world on by `dt` seconds.
    fn step(&mut self, params: &Params, input: &Input, dt: f64);

    /// Lists the bodies, for the trace. The run ends if one of them is no longer finite.
    fn bodies(&self, bodies: &mut Bodies);

    /// Describes the picture, the read-outs and the plots.
    fn show(&self, params: &Params, frame: &mut Frame);

    /// Compares the world with theory. `--check` calls this after every step.
    fn check(&self, _params: &Params, _check: &mut Check) {}

    /// The inputs that play when no input file is given.
    fn demo(_params: &Params) -> Demo {
        Demo::new()
    }

    /// The reason, if these values are each in range but do not go together.
    fn objection(_params: &Params) -> Option<String> {
        None
    }
}
