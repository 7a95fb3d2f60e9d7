//! The scene of the exercises that move one cat. The grader that uses it says how the cat
//! starts, how it steps and where it ought to be.

use super::{ABOUT, exact, start, step};
use physics_core::{Body, Rect, dvec2};
use physics_stage::{About, Bodies, Check, Color, Frame, Input, Params, Scene, Sprite, View};

static CAT: Sprite = Sprite::from_png(include_bytes!("../assets/cat.png"));

#[derive(Clone)]
struct OneBody {
    cat: Body,
}

impl Scene for OneBody {
    const ABOUT: About = ABOUT;

    fn new(params: &Params) -> Self {
        Self { cat: start(params) }
    }

    fn step(&mut self, params: &Params, _: &Input, dt: f64) {
        step(&mut self.cat, params, dt);
    }

    fn bodies(&self, bodies: &mut Bodies) {
        bodies.add(0, &self.cat);
    }

    fn show(&self, params: &Params, frame: &mut Frame) {
        let exact = exact(params, frame.time());
        frame.view(View::pixel_art(dvec2(160.0, 120.0), Color::BLACK));
        frame.rect(Rect::new(dvec2(30.0, 90.0), dvec2(130.0, 95.0)), Color::WHITE);
        frame.body(0, &self.cat).sprite(&CAT).ghost(exact.position);
        frame.readout("vy", self.cat.velocity.y, "px/s").theory(exact.velocity.y);
        frame.plot("velocity", "px/s").line("cat", self.cat.velocity.y).exact(exact.velocity.y);
    }

    fn check(&self, params: &Params, check: &mut Check) {
        let exact = exact(params, check.time());
        let (position, velocity) = (self.cat.position, self.cat.velocity);
        check.compare("y", "px", position.y, exact.position.y, 1e-6);
        check.compare("vy", "px/s", velocity.y, exact.velocity.y, 1e-6);
    }
}

pub fn run() -> std::process::ExitCode {
    physics_stage::Lesson::new("Exercise").scene::<OneBody>().run()
}
