//! Grades `braking`: a constant braking that ends.

#[path = "one_body.rs"]
mod one_body;

pub use one_body::run;

use physics_core::{Body, dvec2};
use physics_stage::{About, Param, Params};

const SPEED: Param =
    Param::new("speed", 310.0, "px/s", "the velocity at the start").range(-500.0, 500.0);
const BRAKING: Param =
    Param::new("braking", 200.0, "px/s²", "the speed lost each second").range(1.0, 1000.0);

const ABOUT: About = About::new("exercise", "a constant braking that ends")
    .hint("The puck should stop dead, inside its dashed ghost. Edit exercises/braking.rs. R starts again.")
    .params(&[SPEED, BRAKING]).rate(5.0)
    .graded(&[&[], &[SPEED.at(1.05), BRAKING.at(10.0), Param::RATE.at(60.0)], &[SPEED.at(-77.0), BRAKING.at(45.0)], &[SPEED.at(0.0)]], "In its last step the puck stops before the step is over. How long does it really slide?");

fn start(params: &Params) -> Body {
    Body::at(dvec2(120.0, 180.0)).with_velocity(dvec2(params.get(SPEED), 0.0))
}

fn step(body: &mut Body, params: &Params, dt: f64) {
    super::slide(body, params.get(BRAKING), dt);
}

fn exact(params: &Params, time: f64) -> Body {
    let (speed, braking) = (params.get(SPEED), params.get(BRAKING));
    let now = (speed.abs() - braking * time).max(0.0);
    let way = speed.signum() * dvec2(1.0, 0.0);
    Body::at(start(params).position + way * (speed * speed - now * now) / (2.0 * braking))
        .with_velocity(way * now)
}
