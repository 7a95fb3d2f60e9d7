//! Box2D 3, through boxdd, the safe wrapper of boxdd-sys.

use super::{Peer, Simulation};
use crate::Result;
use crate::scene::{DT, RADIUS, Scene};
use boxdd::{
    BodyBuilder, BodyId, BodyType, Foundation, MotionLocks, Position, ShapeDef, SurfaceMaterial,
    Vec2, World, WorldBuilder, shapes,
};
use physics_core::{Body, DVec2, dvec2};
use std::f64::consts::PI;
use std::time::{Duration, Instant};

/// Its defaults, and the least work that it can do.
pub const SETTINGS: [Box2d; 2] =
    [Box2d { substeps: 4, continuous: true }, Box2d { substeps: 1, continuous: false }];

pub struct Box2d {
    substeps: i32,
    continuous: bool,
}

impl Peer for Box2d {
    fn name(&self) -> String {
        let continuous = if self.continuous { "on" } else { "off" };
        format!("Box2D 3, substeps {}, continuous {continuous}", self.substeps)
    }

    fn has_default_settings(&self) -> bool {
        self.continuous
    }

    fn start(&self, scene: &Scene) -> Result<Box<dyn Simulation>> {
        let foundation = Foundation::initialize_default()?;
        let settings = WorldBuilder::from(foundation.world_def())
            .gravity(vector(scene.gravity))
            .restitution_threshold(0.0)
            .enable_sleep(false)
            .enable_continuous(self.continuous);
        let mut world = foundation.create_world(settings.build()?)?;
        let material = SurfaceMaterial::new()
            .with_friction(scene.friction as f32)?
            .with_restitution(scene.restitution as f32)?;
        let density = 1.0 / (PI * RADIUS * RADIUS); // for a mass of 1 kg
        let surface = ShapeDef::builder().material(material).density(density as f32).build()?;
        let body_at = |place: DVec2| {
            BodyBuilder::from(foundation.body_def())
                .position(Position::new(place.x as f32, place.y as f32))
        };

        for block in &scene.blocks {
            let half = vector(block.size() / 2.0);
            let id = world.create_body(body_at(block.centre()).build()?)?;
            world.body(id)?.create_polygon(&surface, &shapes::box_polygon(half.x, half.y)?)?;
        }
        for peg in &scene.pegs {
            let id = world.create_body(body_at(peg.centre).build()?)?;
            let circle = shapes::circle(Vec2::new(0.0, 0.0), peg.radius as f32)?;
            world.body(id)?.create_circle(&surface, &circle)?;
        }
        let angular_z = scene.friction == 0.0;
        let circle = shapes::circle(Vec2::new(0.0, 0.0), RADIUS as f32)?;
        let mut discs = Vec::new();
        for disc in &scene.discs {
            let body = body_at(disc.position)
                .body_type(BodyType::Dynamic)
                .linear_velocity(vector(disc.velocity))
                .motion_locks(MotionLocks { linear_x: false, linear_y: false, angular_z });
            let id = world.create_body(body.build()?)?;
            world.body(id)?.create_circle(&surface, &circle)?;
            discs.push(id);
        }
        Ok(Box::new(Running { world, discs, substeps: self.substeps }))
    }
}

struct Running {
    world: World,
    discs: Vec<BodyId>,
    substeps: i32,
}

impl Simulation for Running {
    fn run(&mut self, steps: u32) -> Result<Duration> {
        let start = Instant::now();
        for _ in 0..steps {
            let _events = self.world.step(DT as f32, self.substeps)?;
        }
        Ok(start.elapsed())
    }

    fn discs(&mut self) -> Result<Vec<Body>> {
        let mut discs = Vec::new();
        for &id in &self.discs {
            let body = self.world.body(id)?;
            let (position, velocity) = (body.position()?, body.linear_velocity()?);
            let disc = Body::at(dvec2(position.x.into(), position.y.into()));
            discs.push(disc.with_velocity(dvec2(velocity.x.into(), velocity.y.into())));
        }
        Ok(discs)
    }
}

fn vector(ours: DVec2) -> Vec2 {
    Vec2::new(ours.x as f32, ours.y as f32)
}
