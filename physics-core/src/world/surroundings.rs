//! Which ways are open to a body, right where it is.
//!
//! No barrier is ever asked "did I hit you?", because the side of a tile may be buried in its
//! neighbour. The only question is "is there any solid a hair's breadth that way?", and its answer
//! is the same however a solid is cut into tiles. A *way* has -1, 0 or 1 for each axis.

use super::{Barrier, INSTANT, World};
use crate::{Body, Face};
use glam::{DVec2, dvec2};

/// A body this little way into a face, as a share of its size and its distance from the origin, is
/// on it. Three tiles of 0.1 do not end exactly at 0.3.
const ROUNDING: f64 = 1e-12;
const DIAGONALS: [DVec2; 4] = [DVec2::ONE, DVec2::NEG_ONE, dvec2(1.0, -1.0), dvec2(-1.0, 1.0)];

/// A face that is in the body's way.
#[derive(Clone, Copy)]
pub(super) struct Contact {
    /// The index of the barrier.
    pub solid: usize,
    pub face: Face,
}

/// A barrier that the body is on or in.
struct Touched {
    /// Its index.
    solid: usize,
    /// For x and for y, the face that the body is on. There is none if it is well within.
    faces: [Option<Face>; 2],
}

impl Touched {
    /// Whether it holds the place that is a hair's breadth along `way` from the body.
    fn fills(&self, way: DVec2) -> bool {
        self.faces.iter().flatten().all(|face| face.normal().dot(way) < 0.0)
    }
}

/// A body and the barriers that it touches.
pub(super) struct Surroundings<'a> {
    world: &'a World,
    body: Body,
    touched: Vec<Touched>,
}

impl<'a> Surroundings<'a> {
    pub fn new(world: &'a World, body: Body) -> Self {
        let gap = |face: Face| face.gap(body.position);
        let reach = body.velocity.abs() * INSTANT;
        let mut touched = Vec::new();
        for (solid, barrier) in world.barriers.iter().enumerate() {
            if barrier.faces.iter().all(|&face| gap(face) <= reach[face.axis()]) {
                let deepest = reach + rounding(world, &body);
                let is_on = |&face: &Face| barrier.is_wall() || -gap(face) <= deepest[face.axis()];
                let faces =
                    [0, 1].map(|axis| barrier.nearer_face(axis, body.position).filter(is_on));
                touched.push(Touched { solid, faces });
            }
        }
        Self { world, body, touched }
    }

    /// What the body is running into. At the tip of a corner that is the level face.
    pub fn hit(&self) -> Option<Contact> {
        let heading = way_of(self.body.velocity);
        self.obstacle(1, heading).or_else(|| self.obstacle(0, heading))
    }

    /// What the body lies or slides on along `axis`, pressed there by the acceleration `push`.
    pub fn support(&self, axis: usize, push: DVec2) -> Option<Contact> {
        let velocity = self.body.velocity;
        if velocity[axis] != 0.0 {
            return None;
        }
        let mut heading = way_of(push);
        if velocity != DVec2::ZERO {
            heading[1 - axis] = velocity[1 - axis].signum();
        }
        self.obstacle(axis, heading)
    }

    /// Whether the body has `face` on one side and another face on the other, with no room to move.
    pub fn is_wedged(&self, face: Face) -> bool {
        self.is_solid(face.normal())
    }

    /// Whether the body is inside a solid, and not merely on it.
    pub fn is_buried(&self) -> bool {
        self.is_solid(DVec2::ZERO)
    }

    /// The nearest place along `way` at which the body comes out of a barrier that it is in.
    pub fn next_exit(&self, way: DVec2) -> Option<DVec2> {
        let here = self.body.position;
        let exits =
            self.in_the_way(way).filter_map(|touched| self.barrier(touched.solid).exit(here, way));
        exits.min_by(|a, b| a.distance(here).total_cmp(&b.distance(here)))
    }

    /// The face that stops the part of `heading` that is along `axis`.
    fn obstacle(&self, axis: usize, heading: DVec2) -> Option<Contact> {
        let ahead = heading * DVec2::AXES[axis];
        let aside = heading - ahead;
        if ahead == DVec2::ZERO || self.touched.is_empty() {
            None
        } else if self.is_solid(ahead) {
            self.contact(axis, ahead) // a flat surface
        } else if self.is_solid(heading) && !self.is_solid(aside) {
            self.contact(axis, heading) // the tip of a corner
        } else if self.body.velocity[1 - axis] == 0.0 {
            self.edge(axis, ahead)
        } else {
            None
        }
    }

    /// The very edge of a solid catches a body that is exactly in line with it. It does not if the
    /// body is being pushed onto its side, or is entering a gap that is just as wide as the body.
    fn edge(&self, axis: usize, ahead: DVec2) -> Option<Contact> {
        let push = self.world.push_on(&self.body);
        for side in [ahead.perp(), -ahead.perp()] {
            let is_edge = self.is_solid(side + ahead) && !self.is_solid(side - ahead);
            if is_edge && push.dot(side) <= 0.0 && !self.leaning(-side).is_solid(ahead - side) {
                return self.contact(axis, side + ahead);
            }
        }
        None
    }

    /// The same with the body moved along `way`, onto a face that only rounding keeps it from.
    fn leaning(&self, way: DVec2) -> Self {
        let mut body = self.body;
        body.position += way * rounding(self.world, &body) / 2.0;
        Self::new(self.world, body)
    }

    /// The face across `axis` that is met along `way`. Of two bricks, it is that of the one which
    /// has more of the body in front of it.
    fn contact(&self, axis: usize, way: DVec2) -> Option<Contact> {
        let contacts = self.in_the_way(way).filter_map(|touched| {
            touched.faces[axis].map(|face| Contact { solid: touched.solid, face })
        });
        let depth =
            |contact: &Contact| self.barrier(contact.solid).depth(1 - axis, self.body.position);
        contacts.max_by(|a, b| depth(a).total_cmp(&depth(b)))
    }

    fn is_solid(&self, way: DVec2) -> bool {
        let is_filled = |probe| self.touched.iter().any(|touched| touched.fills(probe));
        self.probes(way).into_iter().all(is_filled)
    }

    /// The barriers that a move along `way` would enter.
    fn in_the_way(&self, way: DVec2) -> impl Iterator<Item = &Touched> {
        let probes = self.probes(way);
        self.touched.iter().filter(move |touched| probes.iter().any(|&probe| touched.fills(probe)))
    }

    /// Where to feel for solid. For a body with a size that is just `way`. One without could slip
    /// along the seam between two tiles, so it feels on both sides of its path.
    fn probes(&self, way: DVec2) -> [DVec2; 4] {
        let is_thin = self.world.size.cmpeq(DVec2::ZERO) & way.cmpeq(DVec2::ZERO);
        DIAGONALS.map(|diagonal| DVec2::select(is_thin, diagonal, way))
    }

    fn barrier(&self, solid: usize) -> &Barrier {
        &self.world.barriers[solid]
    }
}

/// How far off a gap may be, along x and along y.
fn rounding(world: &World, body: &Body) -> DVec2 {
    ROUNDING * (body.position.abs() + world.size)
}

fn way_of(vector: DVec2) -> DVec2 {
    vector.map(|part| if part == 0.0 { 0.0 } else { part.signum() })
}
