//! Grades `tunnel`: a platform that stops any speed.

#[path = "one_body.rs"]
mod one_body;
#[path = "rebound.rs"]
mod rebound;

pub use one_body::run;

use physics_core::{Body, dvec2};
use physics_stage::{About, Param, Params};

const SPEED: Param = Param::new("speed", 60.0, "px/s", "the cat's speed downward")
    .range(1.0, 1e7)
    .slider(1.0, 5000.0);
const START: Param = Param::new("start", 10.0, "px", "the cat's y at the start").range(0.0, 110.0);
const E: Param = Param::new("e", 0.5, "", "restitution").range(0.0, 1.0);

const ABOUT: About = About::new("exercise", "a platform that stops any speed")
    .hint("Two steps a second, so that you can see it: the cat should rebound with its ghost. Edit exercises/tunnel.rs. R starts again.")
    .params(&[SPEED, START, E]).rate(2.0)
    .graded(&[&[], &[SPEED.at(3000.0), E.at(1.0), Param::RATE.at(60.0)], &[SPEED.at(21.0), E.at(0.8), Param::RATE.at(30.0)], &[SPEED.at(4999.0), START.at(33.0), Param::RATE.at(1.0)], &[START.at(100.0)], &[START.at(74.0)], &[SPEED.at(9_876_543.0)]], "Asking where the cat is misses where it has been. Were its feet above the top before the move, and below it after?");

fn start(params: &Params) -> Body {
    Body::at(dvec2(72.0, params.get(START))).with_velocity(dvec2(0.0, params.get(SPEED)))
}

fn step(body: &mut Body, params: &Params, dt: f64) {
    super::step(body, params.get(E), dt);
}

fn exact(params: &Params, time: f64) -> Body {
    rebound::exact(start(params), params.get(E), time)
}
