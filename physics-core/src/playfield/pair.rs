//! A ball and something near it: how far apart they are, and how fast that changes.

use super::solid::Nearest;
use super::{LONGEST_SUBSTEP, Playfield};
use glam::DVec2;

/// Closing at less than this share of the sideways speed, or of a radius a second, is no hit.
const GRAZE: f64 = 1e-4;

/// What a ball is near, by its place in the field's lists.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Other {
    Ball(usize),
    Solid(usize),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Pair {
    pub ball: usize,
    pub other: Other,
    /// The forces between them in the last substep.
    pub load: Load,
    /// When in this substep they will hit, if nothing gets in the way; infinite if they will not.
    pub due: f64,
    /// For a sensor: the ball is in it, and that has been reported.
    pub is_inside: bool,
}

impl Pair {
    /// Its one or two balls.
    pub fn balls(&self) -> impl Iterator<Item = usize> + use<> {
        let second = if let Other::Ball(index) = self.other { Some(index) } else { None };
        [self.ball].into_iter().chain(second)
    }
}

/// Three impulses, or three forces: along the normal, along the surface, and against rolling.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Load {
    pub push: f64,
    pub grip: f64,
    pub twist: f64,
}

/// How a pair stands at one moment.
#[derive(Clone, Copy)]
pub(super) struct Approach {
    /// Of length 1, from the other thing toward the ball.
    pub normal: DVec2,
    /// From surface to surface; negative if they overlap.
    pub gap: f64,
    /// The ball's velocity, as the other thing sees it.
    pub velocity: DVec2,
    /// The ball's point that is nearest to the other thing.
    pub point: DVec2,
    /// The radius of the curve on which the ball would roll round it, unless that is flat.
    pub curve: Option<f64>,
}

impl Approach {
    /// How fast the gap shrinks.
    pub fn closing(&self) -> f64 {
        -self.velocity.dot(self.normal)
    }

    /// How far it may close in `time` before it touches. Beside a peg or corner that is more than
    /// the gap, because the ball also moves sideways and the surface curves away under it.
    #[inline(always)]
    pub fn room(&self, pull: DVec2, time: f64) -> f64 {
        let Some(radius) = self.curve else { return self.gap };
        // Too short a guess would trip a rolling ball at a seam, so allow for its speeding up.
        let speed = self.velocity.perp_dot(self.normal).abs();
        let sideways = (speed + capped(pull.perp_dot(self.normal).abs() * time, speed)) * time;
        self.gap + radius - at_least(radius * radius - sideways * sideways, 0.0).sqrt()
    }
}

impl Playfield {
    /// How `pair` stands after `time` seconds without a hit.
    #[inline(always)]
    pub(super) fn approach(&self, pair: &Pair, time: f64) -> Approach {
        let fly = |index: usize| {
            if time == 0.0 { self.balls[index] } else { self.balls[index].after(time) }
        };
        let ball = fly(pair.ball);
        let centre = ball.body.position;
        let (nearest, radius, velocity) = match pair.other {
            Other::Ball(index) => {
                let other = fly(index);
                (Nearest::along(centre - other.body.position), other.radius, other.body.velocity)
            }
            Other::Solid(index) => {
                let solid = self.solids[index].after(time);
                let turning = solid.spin * (centre - solid.position).perp();
                (solid.nearest(centre), solid.radius, solid.velocity + turning)
            }
        };
        Approach {
            normal: nearest.normal,
            gap: nearest.distance - ball.radius - radius,
            velocity: ball.body.velocity - velocity,
            point: centre - ball.radius * nearest.normal,
            curve: nearest.is_round.then_some(ball.radius + radius),
        }
    }

    /// Whether `pair` closes fast enough to bounce. It does not if whatever presses it together
    /// would undo the rebound within a substep, nor if it only grazes or creeps.
    #[inline(always)]
    pub(super) fn is_quick(&self, pair: &Pair, approach: &Approach) -> bool {
        let ball = &self.balls[pair.ball];
        let weight = |pull: DVec2| pull.dot(approach.normal).abs();
        let (pressing, hits_left) = match pair.other {
            Other::Ball(index) => {
                let other = &self.balls[index];
                let weight = weight(ball.pull).max(weight(other.pull));
                (weight + other.squeeze, ball.hits_left.min(other.hits_left))
            }
            Other::Solid(_) => {
                (weight(ball.pull).max(pair.load.push / ball.body.mass), ball.hits_left)
            }
        };
        let undone = LONGEST_SUBSTEP * (pressing + ball.squeeze);
        let sideways = approach.velocity.perp_dot(approach.normal).abs();
        approach.closing() > undone + GRAZE * (sideways + ball.radius) && hits_left > 0
    }

    /// A quick look at two balls. True means that they cannot be quick, whatever their normal.
    #[inline(always)]
    pub(super) fn is_calm(&self, pair: &Pair) -> bool {
        let Other::Ball(index) = pair.other else { return false };
        let (a, b) = (&self.balls[pair.ball], &self.balls[index]);
        let undone = LONGEST_SUBSTEP * (a.squeeze + b.squeeze);
        a.body.velocity.distance_squared(b.body.velocity) <= undone * undone
    }

    pub(super) fn restitution_of(&self, pair: &Pair) -> f64 {
        match pair.other {
            Other::Solid(index) => self.solids[index].restitution.unwrap_or(self.restitution),
            Other::Ball(_) => self.restitution,
        }
    }

    #[inline(always)]
    pub(super) fn is_sensor(&self, pair: &Pair) -> bool {
        matches!(pair.other, Other::Solid(index) if self.solids[index].is_sensor)
    }
}

/// `f64::max` also looks for NaN, which takes several times as long.
#[inline(always)]
pub(super) fn at_least(value: f64, low: f64) -> f64 {
    if value > low { value } else { low }
}

/// `value`, cut off at `limit` on either side of 0.
#[inline(always)]
pub(super) fn capped(value: f64, limit: f64) -> f64 {
    at_least(if value < limit { value } else { limit }, -limit)
}
