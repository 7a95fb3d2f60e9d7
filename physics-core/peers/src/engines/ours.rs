//! physics-core, which has one tool for each kind of scene.

use super::Simulation;
use crate::Result;
use crate::scene::{DT, RADIUS, Scene, discs_of};
use physics_core::{Body, Broadphase, Disc, Forces, Gas, Shape, Table, World};
use std::time::{Duration, Instant};

pub const NAME: &str = "physics-core";

/// A scene of a few discs: in a `World` if there is one, on a `Table` if there are more.
pub fn start(scene: &Scene) -> Box<dyn Simulation> {
    if let [ball] = scene.discs[..] {
        let forces = Forces::new().gravity(scene.gravity);
        let mut world = World::new(Shape::Circle { radius: RADIUS }, forces);
        for &block in &scene.blocks {
            world = world.block(block);
        }
        Box::new(InWorld { world: world.restitution(scene.restitution), ball })
    } else {
        let discs = scene.discs.iter().map(|&body| Disc { body, radius: RADIUS }).collect();
        Box::new(OnTable { table: Table::new(scene.restitution), discs })
    }
}

struct InWorld {
    world: World,
    ball: Body,
}

impl Simulation for InWorld {
    fn run(&mut self, steps: u32) -> Result<Duration> {
        let start = Instant::now();
        for _ in 0..steps {
            self.world.step(&mut self.ball, DT);
        }
        Ok(start.elapsed())
    }

    fn discs(&mut self) -> Result<Vec<Body>> {
        Ok(vec![self.ball])
    }
}

struct OnTable {
    table: Table,
    discs: Vec<Disc>,
}

impl Simulation for OnTable {
    fn run(&mut self, steps: u32) -> Result<Duration> {
        let start = Instant::now();
        for _ in 0..steps {
            self.table.step(&mut self.discs, DT);
        }
        Ok(start.elapsed())
    }

    fn discs(&mut self) -> Result<Vec<Body>> {
        Ok(self.discs.iter().map(|disc| disc.body).collect())
    }
}

impl Simulation for Gas {
    fn run(&mut self, steps: u32) -> Result<Duration> {
        let start = Instant::now();
        for _ in 0..steps {
            self.step(DT, Broadphase::Grid);
        }
        Ok(start.elapsed())
    }

    fn discs(&mut self) -> Result<Vec<Body>> {
        Ok(discs_of(self))
    }
}
