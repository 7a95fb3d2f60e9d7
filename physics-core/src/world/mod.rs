//! One body among fixed solids, with every contact at its exact time.
//!
//! A step is cut into *legs*. A leg ends where something happens: the body reaches a surface, or
//! turns round along x or y. Because it never turns round within a leg, its two ends tell whether
//! it crossed a surface, however fast it goes and however thin the solid is.

mod event;
mod flight;
mod leg;
mod solid;

pub use event::{Event, EventKind};
pub use solid::Shape;

use crate::{Body, Circle, Face, Facing, Forces, Rect};
use flight::Flight;
use glam::DVec2;
use leg::Leg;
use solid::Solid;

/// A rebound that would be over sooner than this, in seconds, is rest.
const SHORTEST_REBOUND: f64 = 1e-5;
/// A body is on a face from this many seconds before it crosses it until as many after. Otherwise
/// rounding would decide, one way at one rate and another way at the next, which step a contact
/// belongs to and which side of a corner is hit.
const INSTANT: f64 = 1e-10;

/// Forces and solids, as one shape of body meets them. Bodies do not see each other, so one world
/// can step any number of them.
///
/// The motion is exact under constant forces and linear drag. With quadratic drag or a spring it
/// takes Runge-Kutta substeps that suit the forces, whatever the length of the step.
///
/// ```
/// use physics_core::{Body, Forces, Rect, Shape, World, dvec2};
///
/// let world = World::new(Shape::Circle { radius: 5.0 }, Forces::new())
///     .block(Rect::new(dvec2(-50.0, -2.0), dvec2(50.0, 0.0)));
/// let mut bullet = Body::at(dvec2(0.0, 25.0)).with_velocity(dvec2(0.0, -3000.0));
/// world.step(&mut bullet, 1.0 / 60.0);
/// assert!((bullet.position.y - 35.0).abs() < 1e-9); // 20 down, 30 back up: it did not tunnel
/// ```
#[derive(Clone, Debug)]
pub struct World {
    shape: Shape,
    forces: Forces,
    solids: Vec<Solid>,
    sensors: Vec<Circle>,
    restitution: f64,
    braking: f64,
}

impl World {
    /// An empty world for bodies of this `shape`, with a restitution of 1 and no braking.
    pub fn new(shape: Shape, forces: Forces) -> Self {
        Self { shape, forces, solids: vec![], sensors: vec![], restitution: 1.0, braking: 0.0 }
    }

    /// Adds a floor, ceiling or wall: everything behind `face` is solid.
    pub fn wall(mut self, face: Face) -> Self {
        self.solids.push(Solid::wall(face, self.shape));
        self
    }

    /// Adds four walls that keep bodies inside `room`.
    pub fn walls_around(self, room: Rect) -> Self {
        self.wall(Face::new(Facing::PlusX, room.min.x))
            .wall(Face::new(Facing::MinusX, room.max.x))
            .wall(Face::new(Facing::PlusY, room.min.y))
            .wall(Face::new(Facing::MinusY, room.max.y))
    }

    /// Adds a platform that is solid on all four sides. It may be thin, but must have some area.
    pub fn block(mut self, block: Rect) -> Self {
        self.solids.push(Solid::block(block, self.shape));
        self
    }

    /// Adds a circle that stops nothing, but reports [`EventKind::Sensed`] when a body enters it.
    pub fn sensor(mut self, sensor: Circle) -> Self {
        self.sensors.push(sensor);
        self
    }

    /// The share of its speed into a solid with which a body comes back, from 0 to 1.
    pub fn restitution(self, restitution: f64) -> Self {
        Self { restitution, ..self }
    }

    /// How hard a body is slowed while it slides on a solid, in m/s², until it stands still.
    pub fn braking(self, braking: f64) -> Self {
        Self { braking, ..self }
    }

    /// The force that moves `body` right now, in N: all forces, less what solids take up.
    pub fn net_force(&self, body: &Body) -> DVec2 {
        self.flight(body).acceleration(body) * body.mass
    }

    /// Moves `body` on by `dt` seconds and returns what happened, in order.
    /// Forces added with [`Body::add_force`] act for the whole step, and are used up.
    pub fn step(&self, body: &mut Body, dt: f64) -> Vec<Event> {
        let mut events = Vec::new();
        let mut left = dt;
        self.bounce(body, 0.0, &mut events);
        while left > 0.0 {
            // Fly until something happens, or the time is up.
            let leg = Leg::until_event(self.flight(body), self.faces(), left);
            leg.report(self, dt - left, &mut events);
            *body = leg.end;
            left -= leg.duration;
            // If it has reached a solid, bounce.
            self.bounce(body, dt - left, &mut events);
        }
        body.clear_forces();
        events
    }

    /// Answers every solid that `body` is running into.
    fn bounce(&self, body: &mut Body, time: f64, events: &mut Vec<Event>) {
        for solid in &self.solids {
            body.position = solid.way_out(body.position);
            let push = body.acceleration() + self.forces.acceleration(body);
            while let Some(face) = solid.face_hit(body, push) {
                let normal = face.normal();
                let closing = -body.velocity.dot(normal);
                let mut rebound = self.restitution * closing;
                // Pressed back at a, a rebound at speed v lasts 2 v / a. Too short, and it is rest.
                let pressing = -push.dot(normal);
                if 2.0 * rebound < pressing * SHORTEST_REBOUND {
                    rebound = 0.0;
                }
                body.position = face.nearest(body.position);
                events.push(Event::new(time, body, EventKind::Bounce { closing, rebound }));
                body.velocity[face.axis()] = rebound * normal[face.axis()];
            }
        }
    }

    /// How `body` moves from here on, held by any face that it rests on.
    fn flight(&self, body: &Body) -> Flight {
        let mut flight = Flight::new(*body, self.forces);
        for solid in &self.solids {
            if let Some(face) = solid.face_under(body, flight.acceleration(body)) {
                flight.rest_on(face, self.braking);
            }
        }
        flight
    }

    /// Every surface at which a leg must end. They count as endless here: crossing the line of a
    /// platform's side is how a sliding body notices the edge.
    fn faces(&self) -> impl Iterator<Item = Face> {
        let springy = self.forces.spring.map(|spring| spring.face);
        self.solids.iter().flat_map(Solid::faces).copied().chain(springy)
    }
}
