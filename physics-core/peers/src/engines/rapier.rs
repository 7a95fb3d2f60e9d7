//! rapier2d. It has no restitution threshold to switch off.

use super::{Peer, Simulation, timed};
use crate::Result;
use crate::scene::{DT, RADIUS, Scene};
use physics_core::{Body, DVec2, dvec2};
use rapier2d::prelude::{ColliderBuilder, PhysicsWorld, RigidBodyBuilder, RigidBodyHandle, Vector};
use std::time::Duration;

/// Its defaults, and the least work that it can do.
pub const SETTINGS: [Rapier; 2] =
    [Rapier { substeps: 4, continuous: true }, Rapier { substeps: 1, continuous: false }];

pub struct Rapier {
    substeps: usize,
    continuous: bool,
}

impl Peer for Rapier {
    fn name(&self) -> String {
        let continuous = if self.continuous { "on" } else { "off" };
        format!(
            "rapier2d {}, substeps {}, continuous {continuous}",
            rapier2d::VERSION,
            self.substeps
        )
    }

    fn has_default_settings(&self) -> bool {
        self.continuous
    }

    fn start(&self, scene: &Scene) -> Result<Box<dyn Simulation>> {
        let mut world = PhysicsWorld::new();
        world.gravity = vector(scene.gravity);
        world.integration_parameters.dt = DT as f32;
        world.integration_parameters.num_solver_iterations = self.substeps;
        world.integration_parameters.max_ccd_substeps = usize::from(self.continuous);
        let surface = |shape: ColliderBuilder| {
            shape.friction(scene.friction as f32).restitution(scene.restitution as f32)
        };

        for block in &scene.blocks {
            let half = vector(block.size() / 2.0);
            let body = RigidBodyBuilder::fixed().translation(vector(block.centre()));
            world.insert(body, surface(ColliderBuilder::cuboid(half.x, half.y)));
        }
        for peg in &scene.pegs {
            let body = RigidBodyBuilder::fixed().translation(vector(peg.centre));
            world.insert(body, surface(ColliderBuilder::ball(peg.radius as f32)));
        }
        let mut discs = Vec::new();
        for disc in &scene.discs {
            let body = RigidBodyBuilder::dynamic()
                .translation(vector(disc.position))
                .linvel(vector(disc.velocity))
                .can_sleep(false);
            let body = if scene.friction == 0.0 { body.lock_rotations() } else { body };
            let shape = ColliderBuilder::ball(RADIUS as f32).mass(1.0);
            let (handle, _) = world.insert(body, surface(shape));
            discs.push(handle);
        }
        Ok(Box::new(Running { world, discs }))
    }
}

struct Running {
    world: PhysicsWorld,
    discs: Vec<RigidBodyHandle>,
}

impl Simulation for Running {
    fn run(&mut self, steps: u32) -> Result<Duration> {
        Ok(timed(steps, || self.world.step()))
    }

    fn discs(&mut self) -> Result<Vec<Body>> {
        let mut discs = Vec::new();
        for &handle in &self.discs {
            let body = &self.world.bodies[handle];
            let position = dvec2(body.translation().x.into(), body.translation().y.into());
            let velocity = dvec2(body.linvel().x.into(), body.linvel().y.into());
            discs.push(Body::at(position).with_velocity(velocity));
        }
        Ok(discs)
    }
}

fn vector(ours: DVec2) -> Vector {
    Vector::new(ours.x as f32, ours.y as f32)
}
