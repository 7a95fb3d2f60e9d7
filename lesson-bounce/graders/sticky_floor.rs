//! Grades `sticky_floor`: a rebound that does not stick.

#[path = "one_body.rs"]
mod one_body;
#[path = "rebound.rs"]
mod rebound;

pub use one_body::run;

use physics_core::{Body, dvec2};
use physics_stage::{About, Param, Params};

const SPEED: Param =
    Param::new("speed", 31.0, "px/s", "the cat's speed downward").range(1.0, 200.0);
const VX: Param = Param::new("vx", 0.0, "px/s", "its speed to the right").range(-4.0, 4.0);
const E: Param = Param::new("e", 0.5, "", "restitution").range(0.0, 1.0);

const ABOUT: About = About::new("exercise", "a rebound that does not stick")
    .hint("The cat should leave the platform with its dashed ghost. Edit exercises/sticky_floor.rs. R starts again.")
    .params(&[SPEED, VX, E]).rate(5.0)
    .graded(&[&[], &[SPEED.at(170.0), E.at(0.2), Param::RATE.at(30.0)], &[SPEED.at(9.7), VX.at(3.0), E.at(0.9)], &[E.at(0.0)]], "The cat is still inside at the next step, and is turned round again. Move it out: how far would it have come back up in the rest of the step?");

fn start(params: &Params) -> Body {
    Body::at(dvec2(72.0, 10.0)).with_velocity(dvec2(params.get(VX), params.get(SPEED)))
}

fn step(body: &mut Body, params: &Params, dt: f64) {
    super::step(body, params.get(E), dt);
}

fn exact(params: &Params, time: f64) -> Body {
    rebound::exact(start(params), params.get(E), time)
}
