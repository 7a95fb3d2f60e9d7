//! The scene of the exercises that move one cat. The grader that uses it says how the cat
//! starts, how it steps and where it ought to be.

use super::{ABOUT, exact, start, step};
use physics_core::{Body, Rect, dvec2};
use physics_stage::{Color, Frame, Sprite, View};

static CAT: Sprite = Sprite::from_png(include_bytes!("../assets/cat.png"));

physics_stage::one_body_exercise!("px", "px/s");

fn show(frame: &mut Frame, cat: &Body, exact: &Body) {
    frame.view(View::pixel_art(dvec2(160.0, 120.0), Color::BLACK));
    frame.rect(Rect::new(dvec2(30.0, 90.0), dvec2(130.0, 95.0)), Color::WHITE);
    frame.body(0, cat).sprite(&CAT).ghost(exact.position);
    frame.readout("vy", cat.velocity.y, "px/s").theory(exact.velocity.y);
    frame.plot("velocity", "px/s").line("cat", cat.velocity.y).exact(exact.velocity.y);
}
