//! The geometry of two things that can hit each other.

use super::{Disc, Hit, TOUCH};
use crate::{Face, collide};
use glam::DVec2;

/// Two discs, or a disc and a wall. Each is named by its index.
#[derive(Clone, Copy)]
pub(super) enum Pair {
    Discs(usize, usize),
    DiscAndWall(usize, usize, Face),
}

/// How a pair stands right now.
pub(super) struct Approach {
    /// From the first disc to the other thing.
    pub normal: DVec2,
    /// From rim to rim; negative if they overlap.
    pub gap: f64,
    /// How fast the gap shrinks.
    pub closing: f64,
}

impl Pair {
    pub fn first(self) -> usize {
        match self {
            Self::Discs(first, _) | Self::DiscAndWall(first, ..) => first,
        }
    }

    pub fn second(self) -> Option<usize> {
        match self {
            Self::Discs(_, second) => Some(second),
            Self::DiscAndWall(..) => None,
        }
    }

    /// The index of each disc in it.
    pub fn discs(self) -> impl Iterator<Item = usize> {
        [self.first()].into_iter().chain(self.second())
    }

    /// Those of its discs that its hit moves. A wall moves any disc.
    pub fn movable(self, discs: &[Disc]) -> impl Iterator<Item = usize> {
        self.discs().filter(move |&i| self.second().is_none() || !discs[i].body.is_immovable())
    }

    /// Whether it has a wall or an immovable disc in it.
    pub fn is_anchored(self, discs: &[Disc]) -> bool {
        self.movable(discs).count() < 2
    }

    /// Whether it is an immovable disc and a wall.
    pub fn is_unyielding(self, discs: &[Disc]) -> bool {
        self.second().is_none() && discs[self.first()].body.is_immovable()
    }

    pub fn approach(self, discs: &[Disc]) -> Approach {
        let a = discs[self.first()];
        match self {
            Self::Discs(_, j) => {
                let b = discs[j];
                let apart = b.body.position - a.body.position;
                // Equal centres give no direction, so always take the same one.
                let normal = apart.normalize_or(DVec2::X);
                let closing = (a.body.velocity - b.body.velocity).dot(normal);
                Approach { normal, gap: apart.length() - a.radius - b.radius, closing }
            }
            Self::DiscAndWall(.., wall) => Approach {
                normal: -wall.normal(),
                gap: wall.gap(a.body.position) - a.radius,
                closing: -a.body.velocity.dot(wall.normal()),
            },
        }
    }

    pub fn touches(self, discs: &[Disc]) -> bool {
        self.approach(discs).gap <= TOUCH + self.rounding(discs)
    }

    /// How far off the gap may be: far from the origin an f64 has fewer digits to spare.
    fn rounding(self, discs: &[Disc]) -> f64 {
        let extent = |i: usize| discs[i].body.position.abs().max_element().max(discs[i].radius);
        4.0 * f64::EPSILON * self.discs().map(extent).fold(0.0, f64::max)
    }

    /// Seconds until they touch, if they ever do.
    pub fn time_to_touch(self, discs: &[Disc]) -> Option<f64> {
        let Approach { gap, closing, .. } = self.approach(discs);
        if closing <= 0.0 {
            return None;
        }
        match self {
            Self::Discs(i, j) => time_to_meet(&discs[i], &discs[j]),
            Self::DiscAndWall(..) => Some((gap / closing).max(0.0)),
        }
    }

    /// Bounces a touching pair, as if nothing else touched it, and returns the impulse.
    pub fn bounce(self, discs: &mut [Disc], restitution: f64) -> f64 {
        let Approach { normal, closing, .. } = self.approach(discs);
        let mut a = discs[self.first()].body;
        let impulse = match self {
            Self::Discs(_, j) => collide(&mut a, &mut discs[j].body, normal, restitution),
            Self::DiscAndWall(..) => {
                a.velocity -= (1.0 + restitution) * closing * normal;
                (1.0 + restitution) * closing * a.mass
            }
        };
        discs[self.first()].body = a;
        impulse
    }

    /// The record of an `impulse` between the two.
    pub fn hit(self, discs: &[Disc], impulse: f64, time: f64) -> Hit {
        let (disc, normal) = (self.first(), self.approach(discs).normal);
        let point = discs[disc].body.position + discs[disc].radius * normal;
        let wall = match self {
            Self::Discs(..) => None,
            Self::DiscAndWall(_, wall, _) => Some(wall),
        };
        Hit { time, disc, other: self.second(), wall, point, normal, impulse }
    }

    /// Undoes an overlap, and returns how deep it was. The lighter disc gives way more, so their
    /// centre of mass stays put.
    pub fn separate(self, discs: &mut [Disc]) -> f64 {
        let Approach { normal, gap, .. } = self.approach(discs);
        if gap >= -TOUCH / 4.0 - self.rounding(discs) {
            return 0.0;
        }
        match self {
            Self::Discs(i, j) => {
                let (a, b) = (discs[i].body.inverse_mass(), discs[j].body.inverse_mass());
                let share = a / (a + b);
                discs[i].body.position += share * gap * normal;
                discs[j].body.position -= (1.0 - share) * gap * normal;
            }
            Self::DiscAndWall(i, ..) => discs[i].body.position += gap * normal,
        }
        -gap
    }
}

/// The earlier root of |apart + velocity t| = reach, for two discs that are closing.
fn time_to_meet(a: &Disc, b: &Disc) -> Option<f64> {
    let apart = b.body.position - a.body.position;
    let velocity = b.body.velocity - a.body.velocity;
    let reach = a.radius + b.radius;
    let sideways = apart.perp_dot(velocity);
    let discriminant = reach * reach * velocity.length_squared() - sideways * sideways;
    if discriminant <= 0.0 {
        return None; // they pass each other
    }
    // The quadratic formula, turned over so that it subtracts no two nearly equal numbers.
    let time =
        (apart.length_squared() - reach * reach) / (discriminant.sqrt() - apart.dot(velocity));
    Some(time.max(0.0))
}
