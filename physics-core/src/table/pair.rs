//! The geometry of two things that can hit each other.

use super::{Disc, Hit, TOUCH};
use crate::{Face, collide};
use glam::DVec2;

/// Two discs, or a disc and a wall. Discs are named by their index.
#[derive(Clone, Copy)]
pub(super) enum Pair {
    Discs(usize, usize),
    DiscAndWall(usize, Face),
}

/// How a pair stands right now.
pub(super) struct Approach {
    /// From the first disc to the other thing.
    normal: DVec2,
    /// From rim to rim; negative if they overlap.
    gap: f64,
    /// How fast the gap shrinks.
    pub closing: f64,
}

impl Pair {
    fn first(self) -> usize {
        match self {
            Self::Discs(first, _) | Self::DiscAndWall(first, _) => first,
        }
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
            Self::DiscAndWall(_, wall) => Approach {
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
        4.0 * f64::EPSILON * discs[self.first()].body.position.abs().max_element()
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

    /// Gives a touching pair its impulse.
    pub fn hit(self, discs: &mut [Disc], restitution: f64, time: f64) -> Hit {
        let Approach { normal, closing, .. } = self.approach(discs);
        let disc = self.first();
        let mut a = discs[disc].body;
        let (other, impulse) = match self {
            Self::Discs(_, j) => {
                (Some(j), collide(&mut a, &mut discs[j].body, normal, restitution))
            }
            Self::DiscAndWall(..) => {
                a.velocity -= (1.0 + restitution) * closing * normal;
                (None, (1.0 + restitution) * closing * a.mass)
            }
        };
        discs[disc].body = a;
        let point = a.position + discs[disc].radius * normal;
        Hit { time, disc, other, point, normal, impulse }
    }

    /// Undoes an overlap, and says whether there was one. The lighter disc gives way more, so
    /// their centre of mass stays put.
    pub fn separate(self, discs: &mut [Disc]) -> bool {
        let Approach { normal, gap, .. } = self.approach(discs);
        if gap >= -TOUCH / 4.0 - self.rounding(discs) {
            return false;
        }
        match self {
            Self::Discs(i, j) => {
                let share = discs[j].body.mass / (discs[i].body.mass + discs[j].body.mass);
                discs[i].body.position += share * gap * normal;
                discs[j].body.position -= (1.0 - share) * gap * normal;
            }
            Self::DiscAndWall(i, _) => discs[i].body.position += gap * normal,
        }
        true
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
