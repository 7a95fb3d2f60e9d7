//! Until it is hit, the pile stands still and weighs what it should. After that it gains no energy.

use super::castle::RADIUS;
use super::{G, Siege};
use crate::ballistics::Parabola;
use physics_core::{Ball, Playfield, Thing};
use physics_stage::{Check, Params};

pub fn check(game: &Siege, _: &Params, check: &mut Check) {
    let barrels = &game.castle.barrels;
    if !game.is_disturbed {
        for (id, ball) in game.field.balls() {
            if let Some(shot) = game.shots.iter().find(|shot| shot.id == id) {
                let parabola = Parabola { launch: shot.launch.body, gravity: G };
                let exact = parabola.position(check.time() - shot.fired_at);
                check.position("a shot in flight", "m", ball.body.position, exact, 1e-6);
            } else {
                let moved = ball.body.position.distance(barrels[id.number()]);
                check.at_most("a barrel's way before a hit", "m", moved, 0.0, 0.1 * RADIUS);
            }
        }
        if check.time() >= 1.0 {
            let weight = barrels.len() as f64 * G;
            check.compare(
                "load on the ledge",
                "N",
                load_on_ledge(&game.field),
                weight,
                0.01 * weight,
            );
        }
    }
    // Heights count from the bottom of the moat, so what is taken out there takes energy along.
    let energy =
        |ball: &Ball| ball.kinetic_energy() + ball.body.mass * G * (ball.body.position.y + 1.0);
    let built: f64 = barrels.iter().map(|barrel| G * (barrel.y + 1.0)).sum();
    let given = built + game.shots.iter().map(|shot| energy(&shot.launch)).sum::<f64>();
    let now = game.field.balls().map(|(_, ball)| energy(ball)).sum();
    check.at_most("energy", "J", now, given, 1e-6 * given);
}

/// The upward force of the ledge and its kerbs, in N.
pub fn load_on_ledge(field: &Playfield) -> f64 {
    let touches = field.balls().flat_map(|(id, _)| field.touches(id));
    touches.filter(|touch| matches!(touch.other, Thing::Solid(_))).map(|touch| touch.force.y).sum()
}
