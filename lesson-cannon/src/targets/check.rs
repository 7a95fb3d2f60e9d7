//! The game's balls against theory.

use super::{BALL_RADIUS, Ball, G, Targets};
use crate::ballistics::Parabola;
use physics_core::{Body, Circle, DVec2};
use physics_stage::{Check, Params};

/// On its parabola, until it first bounces.
pub fn exact_position(ball: &Ball, params: &Params, time: f64) -> Option<DVec2> {
    let parabola = Parabola { launch: ball.launch, gravity: params.get(G) };
    (!ball.has_bounced).then(|| parabola.position(time - ball.fired_at))
}

pub fn balls(game: &Targets, params: &Params, check: &mut Check) {
    let energy = |body: &Body| body.kinetic_energy() + body.mass * params.get(G) * body.position.y;
    for ball in &game.balls.list {
        if let Some(exact) = exact_position(ball, params, check.time()) {
            check.position("a ball in its first flight", "m", ball.body.position, exact, 1e-6);
        }
        let at_launch = energy(&ball.launch);
        check.at_most("energy", "J", energy(&ball.body), at_launch, 1e-9 * at_launch);
        let outline = Circle::new(ball.body.position, BALL_RADIUS);
        let missed =
            game.targets.iter().filter(|target| !target.is_hit && target.circle.overlaps(outline));
        check.compare("targets touched but not hit", "", missed.count() as f64, 0.0, 0.0);
    }
}
