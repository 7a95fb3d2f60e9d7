//! The scene of the exercises that move one ball. The grader that uses it says how the ball
//! starts, how it steps and where it ought to be.

use super::{ABOUT, exact, start, step};
use physics_core::{Body, Rect, dvec2};
use physics_stage::{About, Bodies, Check, Color, Frame, Input, Params, Scene, View};

#[derive(Clone)]
struct OneBody {
    ball: Body,
}

impl Scene for OneBody {
    const ABOUT: About = ABOUT;

    fn new(params: &Params) -> Self {
        Self { ball: start(params) }
    }

    fn step(&mut self, params: &Params, _: &Input, dt: f64) {
        step(&mut self.ball, params, dt);
    }

    fn bodies(&self, bodies: &mut Bodies) {
        bodies.add(0, &self.ball);
    }

    fn show(&self, params: &Params, frame: &mut Frame) {
        let exact = exact(params, frame.time());
        frame.view(View::metres(Rect::new(dvec2(-5.0, -1.5), dvec2(5.0, 10.0))));
        frame.rect(Rect::new(dvec2(-1e6, -1e6), dvec2(1e6, 0.0)), Color::GREY.faded(0.45));
        frame.body(0, &self.ball).disc(0.5, Color::BLUE).ghost(exact.position);
        frame.readout("y", self.ball.position.y, "m").theory(exact.position.y);
        frame.plot("height", "m").line("ball", self.ball.position.y).exact(exact.position.y);
    }

    fn check(&self, params: &Params, check: &mut Check) {
        let exact = exact(params, check.time());
        let (position, velocity) = (self.ball.position, self.ball.velocity);
        check.compare("y", "m", position.y, exact.position.y, 1e-6);
        check.compare("vy", "m/s", velocity.y, exact.velocity.y, 1e-6);
    }
}

pub fn run() -> std::process::ExitCode {
    physics_stage::Lesson::new("Exercise").scene::<OneBody>().run()
}
