//! Grades `slope`: across the slope it is an ordinary bouncing ball, and along it a free fall.

use physics_core::theory::{Bouncing, Throw};
use physics_core::{Body, DVec2, Rect, dvec2};
use physics_stage::{About, Bodies, Check, Color, Frame, Input, Param, Params, Scene, View};

const ANGLE: Param =
    Param::new("angle", 12.0, "°", "how steeply it falls to the right").range(-60.0, 60.0);
const E: Param = Param::new("e", 0.8, "", "restitution").range(0.6, 1.0);

const START: DVec2 = dvec2(0.0, 4.0);
const GRAVITY: DVec2 = dvec2(0.0, -9.8);
/// The ball is stopped then, before its bounces get too short to see.
const SECONDS: f64 = 3.0;

#[derive(Clone)]
struct Grader {
    ball: Body,
}

impl Scene for Grader {
    const ABOUT: About = About::new("exercise", "a bounce on a slope")
        .hint("The ball should bounce down the slope with its dashed ghost. Edit exercises/slope.rs. R drops it again.")
        .params(&[ANGLE, E])
        .graded(
            &[&[], &[ANGLE.at(-35.0), E.at(0.6)], &[ANGLE.at(55.0), E.at(1.0)], &[ANGLE.at(0.0)]],
            "Turn the way from left to right by a quarter, and give it the length 1. The dot product with that normal says how fast the ball closes.",
        );

    fn new(_: &Params) -> Self {
        Self { ball: Body::at(START) }
    }

    fn step(&mut self, params: &Params, input: &Input, dt: f64) {
        let (along, ball) = (along(params), &mut self.ball);
        let [height, speed, pull] =
            [ball.position, ball.velocity, GRAVITY].map(|v| v.dot(along.perp()));
        let landing = (speed + (speed * speed - 2.0 * pull * height).max(0.0).sqrt()) / -pull;
        let dt = dt.min(SECONDS - input.time()).max(0.0);
        let before = landing.clamp(0.0, dt);
        fly(ball, before);
        if before < dt {
            ball.velocity = super::bounce(ball.velocity, -7.0 * along, 11.0 * along, params.get(E));
            fly(ball, dt - before);
        }
    }

    fn bodies(&self, bodies: &mut Bodies) {
        bodies.add(0, &self.ball);
    }

    fn show(&self, params: &Params, frame: &mut Frame) {
        let (far, exact) = (99.0 * along(params), exact(params, frame.time()));
        let area = Rect::new(dvec2(-3.0, -3.0), dvec2(3.0, 5.0));
        let area = if frame.is_predicting() {
            area.including(self.ball.position)
        } else {
            area.including(exact).including(self::exact(params, SECONDS))
        };
        frame.view(View::metres(area.grown(1.0)));
        frame.polygon(&[-far, far, dvec2(0.0, -999.0)], Color::rgb(196, 201, 210));
        frame.body(0, &self.ball).disc(0.0, Color::BLUE).ghost(exact);
        frame.readout("x", self.ball.position.x, "m").theory(exact.x);
        frame.plot("x", "m").line("ball", self.ball.position.x).exact(exact.x);
    }

    fn check(&self, params: &Params, check: &mut Check) {
        check.position("the ball", "m", self.ball.position, exact(params, check.time()), 1e-6);
    }
}

fn along(params: &Params) -> DVec2 {
    DVec2::from_angle(-params.get(ANGLE).to_radians())
}

fn fly(ball: &mut Body, time: f64) {
    ball.position += (ball.velocity + GRAVITY * time / 2.0) * time;
    ball.velocity += GRAVITY * time;
}

fn exact(params: &Params, time: f64) -> DVec2 {
    let (along, normal, time) = (along(params), along(params).perp(), time.min(SECONDS));
    let throw = Throw { height: START.dot(normal), speed: 0.0, gravity: -GRAVITY.dot(normal) };
    let height = Bouncing { throw, restitution: params.get(E) }.at(time).position;
    (START + GRAVITY * time * time / 2.0).dot(along) * along + height * normal
}

pub fn run() -> std::process::ExitCode {
    physics_stage::Lesson::new("Exercise").scene::<Grader>().run()
}
