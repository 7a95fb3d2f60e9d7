//! The list of pairs that are near enough to meet soon. It is kept until something has moved far.

use super::motion::TRAVEL;
use super::pair::{Other, Pair};
use super::{Ball, Playfield, Solid};
use crate::{Circle, Grid, Rect};
use glam::{DVec2, dvec2};

/// The list holds while nothing has moved further than this share of the smallest radius.
const SLACK: f64 = 0.3;

#[derive(Clone, Debug, Default)]
pub(super) struct Near {
    pub pairs: Vec<Pair>,
    /// For each ball, the places in `pairs` where it stands.
    pub of_ball: Vec<Vec<usize>>,
    pub smallest_radius: f64,
    /// Everything as it was when the list was made.
    balls: Vec<Circle>,
    solids: Vec<Solid>,
    slack: f64,
}

impl Playfield {
    pub(super) fn list_near_pairs(&mut self) {
        if self.list_still_holds() {
            return;
        }
        // Both of a pair may use up their slack, and then travel for one more substep.
        let near = &mut self.near;
        let margin = 2.0 * (SLACK + TRAVEL) * near.smallest_radius;
        near.slack = SLACK * near.smallest_radius;
        near.balls = self.balls.iter().map(|b| Circle::new(b.body.position, b.radius)).collect();
        near.solids = self.solids.clone();

        let mut grid = Grid::new(crowded_area(&near.balls));
        grid.fill(near.balls.iter().map(|ball| ball.centre), 2.0 * near.smallest_radius + margin);
        let mut pairs = Vec::with_capacity(near.pairs.len());
        for a in grid.order() {
            // The larger of two balls finds the pair, so only large balls have to look far.
            let first = near.balls[a];
            grid.for_each_near(first.centre, 2.0 * first.radius + margin, |b| {
                let second = near.balls[b];
                if (second.radius, b) < (first.radius, a)
                    && first.distance(second) < first.radius + second.radius + margin
                {
                    pairs.push(near.old_or_new(a.min(b), Other::Ball(a.max(b))));
                }
            });
        }
        pairs = dealt(&pairs);
        let widest = near.balls.iter().map(|ball| ball.radius).fold(0.0, f64::max);
        for (index, solid) in self.solids.iter().enumerate() {
            let reach = solid.radius + margin;
            grid.for_each_near(solid.position, solid.extent() + reach + widest, |ball| {
                let Circle { centre, radius } = near.balls[ball];
                if solid.nearest(centre).distance < radius + reach {
                    pairs.push(near.old_or_new(ball, Other::Solid(index)));
                }
            });
        }
        near.replace(pairs);
    }

    fn list_still_holds(&self) -> bool {
        let Near { balls, solids, slack, .. } = &self.near;
        let ball_stayed = |(now, then): (&Ball, &Circle)| {
            now.radius == then.radius
                && now.body.position.distance_squared(then.centre) <= slack * slack
        };
        let solid_stayed = |(now, then): (&Solid, &Solid)| {
            let turned = (now.angle - then.angle).abs() * now.extent();
            (now.core, now.radius) == (then.core, then.radius)
                && now.position.distance(then.position) + turned <= *slack
        };
        (balls.len(), solids.len()) == (self.balls.len(), self.solids.len())
            && self.balls.iter().zip(balls).all(ball_stayed)
            && self.solids.iter().zip(solids).all(solid_stayed)
    }
}

impl Near {
    /// Drops the pairs of something that is being removed. All after it move up by one place.
    pub fn forget(&mut self, gone: Other) {
        let mut pairs = std::mem::take(&mut self.pairs);
        pairs.retain(|pair| pair.other != gone && Other::Ball(pair.ball) != gone);
        for pair in &mut pairs {
            pair.other = match (pair.other, gone) {
                (Other::Ball(index), Other::Ball(gone)) if index > gone => Other::Ball(index - 1),
                (Other::Solid(index), Other::Solid(gone)) if index > gone => {
                    Other::Solid(index - 1)
                }
                _ => pair.other,
            };
            if matches!(gone, Other::Ball(gone) if pair.ball > gone) {
                pair.ball -= 1;
            }
        }
        self.replace(pairs);
        self.balls.clear(); // so that the list is made again
        self.solids.clear();
    }

    pub fn pairs_of(&self, ball: usize) -> impl Iterator<Item = &Pair> {
        self.of_ball.get(ball).into_iter().flatten().map(|&index| &self.pairs[index])
    }

    /// A pair that was listed before keeps its load.
    fn old_or_new(&self, ball: usize, other: Other) -> Pair {
        let new =
            Pair { ball, other, load: Default::default(), due: f64::INFINITY, is_inside: false };
        *self.pairs_of(ball).find(|pair| pair.ball == ball && pair.other == other).unwrap_or(&new)
    }

    fn replace(&mut self, pairs: Vec<Pair>) {
        self.pairs = pairs;
        self.of_ball.resize(self.balls.len().max(self.of_ball.len()), Vec::new());
        self.of_ball.iter_mut().for_each(Vec::clear);
        for (index, pair) in self.pairs.iter().enumerate() {
            pair.balls().for_each(|ball| self.of_ball[ball].push(index));
        }
    }
}

/// A processor works on several pairs at once if they share no ball. Neighbours in the list often
/// do share one, so each 64 are dealt out like cards, into eight heaps.
fn dealt(pairs: &[Pair]) -> Vec<Pair> {
    let mut dealt = Vec::with_capacity(pairs.len());
    for hand in pairs.chunks(64) {
        for first in 0..8 {
            dealt.extend(hand.iter().skip(first).step_by(8));
        }
    }
    dealt
}

/// Where nearly all the balls are. One that has flown far off must not stretch the grid's cells.
fn crowded_area(balls: &[Circle]) -> Rect {
    let ranked = |axis: usize, rank: usize| {
        let mut values: Vec<f64> = balls.iter().map(|ball| ball.centre[axis]).collect();
        *values.select_nth_unstable_by(rank, f64::total_cmp).1
    };
    let Some(last) = balls.len().checked_sub(1) else { return Rect::new(DVec2::ZERO, DVec2::ONE) };
    let corner = |rank| dvec2(ranked(0, rank), ranked(1, rank));
    Rect::new(corner(last / 50), corner(last - last / 50))
}
