//! What every engine is asked to simulate.

use physics_core::{Body, Circle, DVec2, Gas, Random, Rect, dvec2};

/// The length of a step, in seconds.
pub const DT: f64 = 1.0 / 60.0;
/// The radius of every disc, in m.
pub const RADIUS: f64 = Gas::RADIUS;
/// In m/s².
pub const GRAVITY: f64 = 9.8;
/// Walls are this thick, in m, so that no disc gets through one in a step.
const WALL: f64 = 5.0;

/// Discs of 1 kg among fixed blocks and pegs.
#[derive(Default)]
pub struct Scene {
    pub gravity: DVec2,
    pub restitution: f64,
    /// Without any, the discs' rotation is locked.
    pub friction: f64,
    pub discs: Vec<Body>,
    pub blocks: Vec<Rect>,
    pub pegs: Vec<Circle>,
}

impl Scene {
    /// The discs of `gas` as they are now, in its box.
    pub fn of_gas(gas: &Gas) -> Self {
        let side = gas.side();
        let outside = side + WALL;
        let blocks = vec![
            Rect::new(dvec2(-WALL, -WALL), dvec2(outside, 0.0)),
            Rect::new(dvec2(-WALL, side), dvec2(outside, outside)),
            Rect::new(dvec2(-WALL, 0.0), dvec2(0.0, side)),
            Rect::new(dvec2(side, 0.0), dvec2(outside, side)),
        ];
        Self { restitution: 1.0, discs: discs_of(gas), blocks, ..Self::default() }
    }

    /// `count` discs, let go 25 rows deep on a jittered grid, in a box without a lid.
    pub fn pile(count: u32) -> Self {
        let (columns, pitch) = (count / 25, 1.2);
        let width = f64::from(columns) * pitch;
        let mut random = Random::new(1);
        let disc = |index: u32| {
            let cell = dvec2(f64::from(index % columns), f64::from(index / columns));
            let jitter = dvec2(random.between(-0.09, 0.09), random.between(-0.09, 0.09));
            Body::at((cell + 0.5) * pitch + jitter)
        };
        let blocks = vec![
            Rect::new(dvec2(-WALL, -WALL), dvec2(width + WALL, 0.0)),
            Rect::new(dvec2(-WALL, 0.0), dvec2(0.0, 40.0)),
            Rect::new(dvec2(width, 0.0), dvec2(width + WALL, 40.0)),
        ];
        let (gravity, discs) = (dvec2(0.0, -GRAVITY), (0..count).map(disc).collect());
        Self { gravity, friction: 0.5, discs, blocks, ..Self::default() }
    }
}

/// The discs of `gas` in the order in which they were made, which is how an engine would hold them.
pub fn discs_of(gas: &Gas) -> Vec<Body> {
    let mut particles = gas.particles().to_vec();
    particles.sort_by_key(|particle| particle.id);
    particles.iter().map(|disc| Body::at(disc.position).with_velocity(disc.velocity)).collect()
}

/// A floor whose top is at y = 0.
pub fn floor() -> Rect {
    Rect::new(dvec2(-WALL, -WALL), dvec2(3.0 * WALL, 0.0))
}

/// The gas of the circles lesson: packing 0.3, speed 5 m/s, seed 1.
pub fn gas_of(count: u32) -> Gas {
    Gas::new(count as usize, 0.3, 5.0, 1)
}
