//! Grades `late_bounce`: a bounce at its exact time.

#[path = "one_body.rs"]
mod one_body;

pub use one_body::run;

use super::RADIUS;
use physics_core::theory::{Bouncing, Throw};
use physics_core::{Body, dvec2};
use physics_stage::{About, Param, Params};

const HEIGHT: Param = Param::new("height", 8.0, "m", "where the ball starts").range(0.51, 10.0);
const G: Param = Param::new("g", 9.8, "m/s²", "gravity").range(1.0, 100.0).slider(1.0, 25.0);

const ABOUT: About = About::new("exercise", "a bounce at its exact time")
    .hint("The ball should never dip into the floor, nor leave its dashed ghost. Edit exercises/late_bounce.rs. R starts again.")
    .params(&[HEIGHT, G]).rate(10.0)
    .graded(&[&[], &[HEIGHT.at(5.0), G.at(3.7), Param::RATE.at(60.0)], &[HEIGHT.at(0.63), Param::RATE.at(1.0)]], "Solve height + v t - g t² / 2 = 0 for t. If that is within the step, fly for t, bounce, and go on with the time that is left.");

fn start(params: &Params) -> Body {
    Body::at(dvec2(0.0, params.get(HEIGHT)))
}

fn step(body: &mut Body, params: &Params, dt: f64) {
    super::step(body, params.get(G), dt);
}

fn exact(params: &Params, time: f64) -> Body {
    let throw = Throw { height: params.get(HEIGHT) - RADIUS, speed: 0.0, gravity: params.get(G) };
    let motion = Bouncing { throw, restitution: 1.0 }.at(time);
    Body::at(dvec2(0.0, RADIUS + motion.position)).with_velocity(dvec2(0.0, motion.velocity))
}
