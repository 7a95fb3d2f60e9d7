//! The scene of the exercises that move one puck. The grader that uses it says how the puck
//! starts, how it steps and where it ought to be.

use super::{ABOUT, exact, start, step};
use physics_core::{Body, dvec2};
use physics_stage::{Color, Frame, View};

physics_stage::one_body_exercise!("px", "px/s");

fn show(frame: &mut Frame, puck: &Body, exact: &Body) {
    frame.view(View::pixels(dvec2(480.0, 360.0), Color::rgb(200, 225, 240)));
    frame.body(0, puck).disc(14.0, Color::rgb(40, 50, 70)).ghost(exact.position);
    frame.readout("x", puck.position.x, "px").theory(exact.position.x);
    frame.plot("velocity", "px/s").line("puck", puck.velocity.x).exact(exact.velocity.x);
}
