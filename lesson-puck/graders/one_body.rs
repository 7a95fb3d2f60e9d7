//! The scene of the exercises that move one puck. The grader that uses it says how the puck
//! starts, how it steps and where it ought to be.

use super::{ABOUT, exact, start, step};
use physics_core::{Body, dvec2};
use physics_stage::{About, Bodies, Check, Color, Frame, Input, Params, Scene, View};

#[derive(Clone)]
struct OneBody {
    puck: Body,
}

impl Scene for OneBody {
    const ABOUT: About = ABOUT;

    fn new(params: &Params) -> Self {
        Self { puck: start(params) }
    }

    fn step(&mut self, params: &Params, _: &Input, dt: f64) {
        step(&mut self.puck, params, dt);
    }

    fn bodies(&self, bodies: &mut Bodies) {
        bodies.add(0, &self.puck);
    }

    fn show(&self, params: &Params, frame: &mut Frame) {
        let exact = exact(params, frame.time());
        frame.view(View::pixels(dvec2(480.0, 360.0), Color::rgb(200, 225, 240)));
        frame.body(0, &self.puck).disc(14.0, Color::rgb(40, 50, 70)).ghost(exact.position);
        frame.readout("x", self.puck.position.x, "px").theory(exact.position.x);
        frame.plot("velocity", "px/s").line("puck", self.puck.velocity.x).exact(exact.velocity.x);
    }

    fn check(&self, params: &Params, check: &mut Check) {
        let exact = exact(params, check.time());
        let (position, velocity) = (self.puck.position, self.puck.velocity);
        check.compare("x", "px", position.x, exact.position.x, 1e-6);
        check.compare("vx", "px/s", velocity.x, exact.velocity.x, 1e-6);
    }
}

pub fn run() -> std::process::ExitCode {
    physics_stage::Lesson::new("Exercise").scene::<OneBody>().run()
}
