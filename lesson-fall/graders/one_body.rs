//! The scene of the exercises that move one ball. The grader that uses it says how the ball
//! starts, how it steps and where it ought to be.

use super::{ABOUT, exact, start, step};
use physics_core::{Body, Rect, dvec2};
use physics_stage::{Color, Frame, View};

physics_stage::one_body_exercise!("m", "m/s");

fn show(frame: &mut Frame, ball: &Body, exact: &Body) {
    frame.view(View::metres(Rect::new(dvec2(-5.0, -1.5), dvec2(5.0, 10.0))));
    frame.rect(Rect::new(dvec2(-1e6, -1e6), dvec2(1e6, 0.0)), Color::GREY.faded(0.45));
    frame.body(0, ball).disc(0.5, Color::BLUE).ghost(exact.position);
    frame.readout("y", ball.position.y, "m").theory(exact.position.y);
    frame.plot("height", "m").line("ball", ball.position.y).exact(exact.position.y);
}
