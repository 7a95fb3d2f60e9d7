//! Grades `no_root`: a hit test without a square root.

#[path = "two_circles.rs"]
mod two_circles;

pub use two_circles::run;

use super::is_hit;
use physics_core::Circle;
use physics_stage::About;

const ABOUT: About = About::new("exercise", "a hit test without a square root")
    .hint("Move the pointer: the circles should turn red as soon as they overlap. Edit exercises/no_root.rs.")
    .params(two_circles::PARAMS)
    .graded(two_circles::CASES, "Square both sides of distance < r0 + r1. Is (5 + 3)² the same as 5² + 3²?");

fn caption(a: Circle, b: Circle) -> String {
    format!("Distance: {:.2}", a.distance(b))
}
