//! Grades `damping`: the same glide at any rate.

#[path = "one_body.rs"]
mod one_body;

pub use one_body::run;

use physics_core::theory::{Glide, Motion};
use physics_core::{Body, DVec2, dvec2};
use physics_stage::{About, Param, Params};

const SPEED: Param =
    Param::new("speed", 200.0, "px/s", "the velocity at the start").range(-500.0, 500.0);
const ANGLE: Param = Param::new("angle", 0.0, "°", "its direction").range(-90.0, 90.0);
const FRICTION: Param = Param::new("friction", 2.0, "1/s", "how rough the ice is").range(0.1, 20.0);

const ABOUT: About = About::new("exercise", "the same glide at any rate")
    .hint("The puck should stop with its dashed ghost, at any rate. Edit exercises/damping.rs. R starts again.")
    .params(&[SPEED, ANGLE, FRICTION]).rate(20.0)
    .graded(&[&[], &[Param::RATE.at(144.0)], &[SPEED.at(-90.0), ANGLE.at(30.0), FRICTION.at(0.7), Param::RATE.at(60.0)], &[FRICTION.at(15.0), Param::RATE.at(5.0)]], "After dt the velocity is exp(-friction dt) times what it was, and the distance covered is the velocity lost divided by friction.");

fn start(params: &Params) -> Body {
    Body::at(dvec2(120.0, 180.0)).with_velocity(params.get(SPEED) * direction(params))
}

fn step(body: &mut Body, params: &Params, dt: f64) {
    super::glide(body, params.get(FRICTION), dt);
}

fn exact(params: &Params, time: f64) -> Body {
    let from_start = Motion { position: 0.0, velocity: params.get(SPEED) };
    let motion = Glide { start: from_start, push: 0.0, friction: params.get(FRICTION) }.at(time);
    Body::at(start(params).position + motion.position * direction(params))
        .with_velocity(motion.velocity * direction(params))
}

fn direction(params: &Params) -> DVec2 {
    DVec2::from_angle(params.get(ANGLE).to_radians())
}
