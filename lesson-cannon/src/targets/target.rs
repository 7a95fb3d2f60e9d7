//! Where the targets hang, and how to reach one.

use super::cannon::MUZZLE;
use physics_core::theory::launch_angles;
use physics_core::{Circle, Random, dvec2};

const RADIUS: f64 = 1.2;

#[derive(Clone)]
pub struct Target {
    pub circle: Circle,
    pub is_hit: bool,
}

/// One target in each of five lanes, so that they never overlap.
pub fn place_all(seed: u64) -> Vec<Target> {
    let mut random = Random::new(seed);
    let place = |lane: u32| {
        let x = 12.0 + 7.5 * f64::from(lane) + random.between(0.0, 4.5);
        Target { circle: Circle::new(dvec2(x, random.between(3.0, 20.0)), RADIUS), is_hit: false }
    };
    (0..5).map(place).collect()
}

impl Target {
    /// The flat and the steep angle that reach its centre, in degrees.
    pub fn angles(&self, speed: f64, gravity: f64) -> Option<[f64; 2]> {
        let way = self.circle.centre - MUZZLE;
        launch_angles(way.x, way.y, speed, gravity).map(|angles| angles.map(f64::to_degrees))
    }
}
