//! The rink and the puck that both scenes share.

use physics_core::{DVec2, Rect, dvec2};
use physics_stage::{Demo, Input, Key, Param, Params};

pub const RINK: Rect = Rect::new(DVec2::ZERO, dvec2(480.0, 360.0));
pub const RADIUS: f64 = 14.0;

pub const PUSH: Param = Param::new("push", 600.0, "px/s²", "how hard a key pushes")
    .range(0.0, 10_000.0)
    .slider(0.0, 2000.0);
pub const FRICTION: Param =
    Param::new("friction", 2.0, "1/s", "how rough the ice is").range(0.0, 1000.0).slider(0.0, 10.0);

/// The way the arrow keys point, with length 1 in all eight directions. Opposite keys cancel.
pub fn direction(input: &Input) -> DVec2 {
    let held = |key| if input.held(key) { 1.0 } else { 0.0 };
    let arrows = dvec2(held(Key::Right) - held(Key::Left), held(Key::Down) - held(Key::Up));
    arrows.normalize_or_zero()
}

/// Into a wall, across the rink on a diagonal, and a last glide.
pub fn demo() -> Demo {
    Demo::new()
        .hold(0.0, 2.0, Key::Right)
        .hold(2.5, 3.2, Key::Left)
        .hold(2.5, 2.9, Key::Up)
        .hold(3.6, 4.3, Key::Left)
        .hold(3.6, 4.5, Key::Down)
        .hold(5.5, 6.1, Key::Right)
        .hold(5.5, 6.1, Key::Up)
}

/// Where friction takes all that the push gives.
pub fn top_speed(params: &Params) -> Option<f64> {
    (params.get(FRICTION) > 0.0).then(|| params.get(PUSH) / params.get(FRICTION))
}
