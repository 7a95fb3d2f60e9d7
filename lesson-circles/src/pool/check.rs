//! The angle after a cut, the cloth's braking, and energy that only ever goes.

use super::table::{self, RADIUS};
use super::{CLOTH, E, Pool};
use physics_core::theory::head_on;
use physics_core::{Ball, BallId, DVec2, Impact, Playfield, Thing};
use physics_stage::{Check, Params};
use std::collections::BTreeMap;

/// A moving ball met one at rest, and neither met anything else in that step.
#[derive(Clone, Copy)]
pub struct Cut {
    /// The moving one's heading before, and the line of centres toward the other.
    heading: DVec2,
    normal: DVec2,
    /// Between their two paths afterwards, in degrees.
    pub angle: f64,
}

impl Cut {
    /// Along the normal it is a head-on hit. Across it, the moving ball keeps what it had.
    pub fn exact_angle(self, restitution: f64) -> f64 {
        let [along, _] = head_on([1.0, 1.0], [self.heading.dot(self.normal), 0.0], restitution);
        self.heading.perp_dot(self.normal).abs().atan2(along).to_degrees()
    }
}

/// What the read-outs and the check need to remember.
#[derive(Clone, Default)]
pub struct Notes {
    before: BTreeMap<BallId, Ball>,
    hits: Vec<Impact>,
    pub last_cut: Option<Cut>,
}

impl Notes {
    pub fn before_step(&mut self, field: &Playfield) {
        self.before = field.balls().map(|(id, &ball)| (id, ball)).collect();
    }

    pub fn after_step(&mut self, field: &Playfield, hits: &[Impact]) {
        self.hits = hits.to_vec();
        self.last_cut = hits.iter().find_map(|hit| self.cut(field, hit)).or(self.last_cut);
    }

    fn cut(&self, field: &Playfield, hit: &Impact) -> Option<Cut> {
        let Thing::Ball(other) = hit.other else { return None };
        let [a, b] = [hit.ball, other].map(|id| self.before[&id].body.velocity);
        let [after_a, after_b] = [hit.ball, other].map(|id| field[id].body.velocity);
        let is_lone = self.hits_of(hit.ball) == 1 && self.hits_of(other) == 1;
        let is_clear =
            a.length().min(b.length()) < 1e-9 && after_a.length().min(after_b.length()) > 10.0;
        let (heading, angle) =
            ((a + b).normalize_or_zero(), after_a.angle_to(after_b).abs().to_degrees());
        let normal = hit.normal * hit.normal.dot(heading).signum();
        (is_lone && is_clear).then_some(Cut { heading, normal, angle })
    }

    fn hits_of(&self, ball: BallId) -> usize {
        self.hits.iter().filter(|hit| hit.ball == ball || hit.other == Thing::Ball(ball)).count()
    }
}

pub fn check(game: &Pool, params: &Params, check: &mut Check) {
    let notes = &game.notes;
    if let Some(cut) = notes.last_cut {
        check.compare("angle after a cut", "°", cut.angle, cut.exact_angle(params.get(E)), 1e-6);
    }
    for (id, ball) in game.field.balls() {
        let Some(before) = notes.before.get(&id) else { continue };
        let centre = ball.body.position;
        let outside = table::CLOTH.nearest(centre).distance(centre);
        check.at_most("distance beyond the cloth", "px", outside, 2.0 * RADIUS, 0.0);
        if notes.hits.is_empty() && game.field.touches(id).is_empty() {
            let exact =
                (before.body.velocity.length() - params.get(CLOTH) / params.rate()).max(0.0);
            check.compare("speed on the cloth", "px/s", ball.body.velocity.length(), exact, 1e-6);
        }
    }
    if !notes.before.is_empty() {
        let before: f64 = notes.before.values().map(Ball::kinetic_energy).sum();
        let now = game.field.balls().map(|(_, ball)| ball.kinetic_energy()).sum();
        check.at_most("energy after a step", "", now, before, 1e-9 * before.max(1.0));
    }
}
