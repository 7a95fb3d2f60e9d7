//! Adding, finding and removing balls and solids.

use super::pair::Other;
use super::refusal::insist;
use super::{Ball, Playfield, Solid};
use std::ops::{Index, IndexMut};

/// Names a ball for good, whatever else is added or removed. `field[id]` is the ball.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BallId(usize);

/// Names a solid for good. `field[id]` is the solid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SolidId(usize);

/// Something that a ball can meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Thing {
    /// Another ball.
    Ball(BallId),
    /// A solid or a sensor.
    Solid(SolidId),
}

impl BallId {
    /// How many balls were added before this one.
    pub fn number(self) -> usize {
        self.0
    }
}

/// The ids of the field's balls and solids, in the same order. That is a rising order.
#[derive(Clone, Debug, Default)]
pub(super) struct Ids {
    pub balls: Vec<BallId>,
    solids: Vec<SolidId>,
    balls_added: usize,
    solids_added: usize,
}

impl Ids {
    pub fn of(&self, other: Other) -> Thing {
        match other {
            Other::Ball(index) => Thing::Ball(self.balls[index]),
            Other::Solid(index) => Thing::Solid(self.solids[index]),
        }
    }
}

impl Playfield {
    /// Adds a ball. It panics with the sentence from [`Ball::check`], if that has one.
    #[track_caller]
    pub fn add_ball(&mut self, ball: Ball) -> BallId {
        insist(ball.check());
        let id = BallId(self.ids.balls_added);
        self.ids.balls_added += 1;
        self.ids.balls.push(id);
        self.balls.push(ball);
        id
    }

    /// Adds a solid. It panics with the sentence from [`Solid::check`], if that has one.
    #[track_caller]
    pub fn add_solid(&mut self, solid: Solid) -> SolidId {
        insist(solid.check());
        let id = SolidId(self.ids.solids_added);
        self.ids.solids_added += 1;
        self.ids.solids.push(id);
        self.solids.push(solid);
        id
    }

    /// Takes a ball out. `None` if it has gone already.
    pub fn remove_ball(&mut self, id: BallId) -> Option<Ball> {
        let index = self.ids.balls.binary_search(&id).ok()?;
        self.ids.balls.remove(index);
        self.near.forget(Other::Ball(index));
        Some(self.balls.remove(index))
    }

    /// Takes a solid out. `None` if it has gone already.
    pub fn remove_solid(&mut self, id: SolidId) -> Option<Solid> {
        let index = self.ids.solids.binary_search(&id).ok()?;
        self.ids.solids.remove(index);
        self.near.forget(Other::Solid(index));
        Some(self.solids.remove(index))
    }

    /// Every ball with its id, the oldest first.
    pub fn balls(&self) -> impl ExactSizeIterator<Item = (BallId, &Ball)> {
        self.ids.balls.iter().copied().zip(&self.balls)
    }

    /// The same, to change them.
    pub fn balls_mut(&mut self) -> impl ExactSizeIterator<Item = (BallId, &mut Ball)> {
        self.ids.balls.iter().copied().zip(&mut self.balls)
    }

    /// Whether `thing` is still there. `field[id]` panics if it is not.
    pub fn contains(&self, thing: Thing) -> bool {
        match thing {
            Thing::Ball(id) => self.ids.balls.binary_search(&id).is_ok(),
            Thing::Solid(id) => self.ids.solids.binary_search(&id).is_ok(),
        }
    }

    /// Every solid with its id, the oldest first.
    pub fn solids(&self) -> impl ExactSizeIterator<Item = (SolidId, &Solid)> {
        self.ids.solids.iter().copied().zip(&self.solids)
    }
}

#[track_caller]
fn place_of<Id: Ord + std::fmt::Debug>(id: Id, ids: &[Id]) -> usize {
    let Ok(index) = ids.binary_search(&id) else { panic!("{id:?} is not on this field any more") };
    index
}

impl Index<BallId> for Playfield {
    type Output = Ball;
    fn index(&self, id: BallId) -> &Ball {
        &self.balls[place_of(id, &self.ids.balls)]
    }
}

impl IndexMut<BallId> for Playfield {
    fn index_mut(&mut self, id: BallId) -> &mut Ball {
        &mut self.balls[place_of(id, &self.ids.balls)]
    }
}

impl Index<SolidId> for Playfield {
    type Output = Solid;
    fn index(&self, id: SolidId) -> &Solid {
        &self.solids[place_of(id, &self.ids.solids)]
    }
}

impl IndexMut<SolidId> for Playfield {
    fn index_mut(&mut self, id: SolidId) -> &mut Solid {
        &mut self.solids[place_of(id, &self.ids.solids)]
    }
}
