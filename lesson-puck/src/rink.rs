//! The rink and the puck that both scenes share.

use crate::exact::Ghost;
use physics_core::{Body, Circle, DVec2, Rect, dvec2};
use physics_stage::{Check, Color, Demo, Frame, Input, Key, Param, Params, View};

pub const RINK: Rect = Rect::new(DVec2::ZERO, dvec2(480.0, 360.0));
pub const RADIUS: f64 = 14.0;

const ICE: Color = Color::rgb(200, 225, 240);
const NAVY: Color = Color::rgb(40, 50, 70);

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

pub fn show(frame: &mut Frame, params: &Params, puck: &Body, force: DVec2, ghost: &Ghost) {
    frame.view(View::pixels(RINK.size(), ICE));
    let paint = Color::rgb(186, 213, 232);
    frame.disc(Circle::new(RINK.centre(), 52.0), paint);
    frame.disc(Circle::new(RINK.centre(), 49.0), ICE);
    frame.rect(Rect::new(dvec2(238.5, 0.0), dvec2(241.5, 360.0)), paint);
    frame.body(0, puck).disc(RADIUS, NAVY).force(force).ghost(ghost.position());

    frame.readout("x", puck.position.x, "px").theory(ghost.position().x);
    frame.readout("y", puck.position.y, "px").theory(ghost.position().y);
    frame.readout("speed", puck.velocity.length(), "px/s").theory(ghost.velocity().length());
    match top_speed(params) {
        Some(top) => _ = frame.readout("push / friction", top, "px/s"),
        None => frame.remark("push / friction", "no limit"),
    }
    frame
        .plot("speed", "px/s")
        .line("puck", puck.velocity.length())
        .exact(ghost.velocity().length());
    frame.plot("velocity", "px/s").line("vx", puck.velocity.x).line("vy", puck.velocity.y);
    frame.plot("error", "px").line("error", puck.position.distance(ghost.position()));
}

pub fn check(check: &mut Check, params: &Params, puck: &Body, ghost: &Ghost) {
    check.position("the puck", "px", puck.position, ghost.position(), 1e-6);
    if let Some(top) = top_speed(params) {
        check.at_most("speed", "px/s", puck.velocity.length(), top, 1e-6);
    }
}

/// Where friction takes all that the push gives.
fn top_speed(params: &Params) -> Option<f64> {
    (params.get(FRICTION) > 0.0).then(|| params.get(PUSH) / params.get(FRICTION))
}
