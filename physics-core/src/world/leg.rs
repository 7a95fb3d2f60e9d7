//! Finding the exact moment of the next event.

use super::{Event, EventKind, Flight, Shape, World};
use crate::{Body, Circle, Face, Rect};

/// A stretch of a flight in which the body neither turns round nor crosses a face.
pub(super) struct Leg {
    flight: Flight,
    pub duration: f64,
    pub end: Body,
}

impl Leg {
    /// The longest leg that `flight` allows, up to `limit` seconds.
    pub fn until_event(flight: Flight, faces: impl Iterator<Item = Face>, limit: f64) -> Self {
        let duration = limit.min(flight.horizon());
        let mut leg = Self { flight, duration, end: flight.after(duration) };
        if let Some(spring) = flight.forces.spring {
            // The force has a kink where the spring lets go, and Runge-Kutta needs it smooth.
            leg.cut_at_zero_of(|body| spring.push(body));
        }
        for axis in [0, 1] {
            if leg.cut_at_zero_of(|body| body.velocity[axis]) {
                leg.end.velocity[axis] = 0.0;
            }
        }
        for face in faces {
            if leg.cut_at_zero_of(|body| face.gap(body.position)) {
                leg.end.position = face.nearest(leg.end.position);
            }
        }
        leg
    }

    /// If `measure` reaches zero during the leg, ends the leg there and returns true.
    fn cut_at_zero_of(&mut self, measure: impl Fn(&Body) -> f64) -> bool {
        let at_start = measure(&self.flight.start);
        if !reaches_zero(at_start, measure(&self.end)) {
            return false;
        }
        // Bisection: keep the half that holds the moment. 60 halvings use up an f64's digits.
        let mut before = 0.0;
        for _ in 0..60 {
            let middle = (before + self.duration) / 2.0;
            let body = self.flight.after(middle);
            if reaches_zero(at_start, measure(&body)) {
                self.duration = middle;
                self.end = body;
            } else {
                before = middle;
            }
        }
        true
    }

    /// Adds what happened on this leg, which began `began` seconds into the step.
    pub fn report(&self, world: &World, began: f64, events: &mut Vec<Event>) {
        let start = self.flight.start;
        let first_new = events.len();
        for (sensor, &circle) in world.sensors.iter().enumerate() {
            let outside = !sweeps(world.shape, &start, &start, circle);
            if outside && let Some(time) = self.enters(world.shape, circle, 0.0, self.duration) {
                let kind = EventKind::Sensed { sensor };
                events.push(Event::new(began + time, &self.flight.after(time), kind));
            }
        }
        events[first_new..].sort_by(|a, b| a.time.total_cmp(&b.time));

        let mut at_end = |kind| events.push(Event::new(began + self.duration, &self.end, kind));
        let sinking = start.velocity.dot(world.forces.gravity);
        if reaches_zero(sinking, self.end.velocity.dot(world.forces.gravity)) {
            at_end(if sinking < 0.0 { EventKind::Peak } else { EventKind::Dip });
        }
        if let Some(spring) = world.forces.spring {
            let gap = spring.face.gap(start.position);
            if reaches_zero(gap, spring.face.gap(self.end.position)) {
                at_end(if gap > 0.0 { EventKind::SpringTouched } else { EventKind::SpringLeft });
            }
        }
    }

    /// The first time between `from` and `to` at which the body is in `circle`. A stretch that
    /// cannot touch it is dropped; any other is halved, and its earlier half searched first.
    fn enters(&self, shape: Shape, circle: Circle, from: f64, to: f64) -> Option<f64> {
        if !sweeps(shape, &self.flight.after(from), &self.flight.after(to), circle) {
            return None;
        }
        if to - from <= self.duration * 1e-10 {
            return Some(to);
        }
        let middle = (from + to) / 2.0;
        let early = self.enters(shape, circle, from, middle);
        early.or_else(|| self.enters(shape, circle, middle, to))
    }
}

/// Whether a value that was not zero has got to zero or past it.
fn reaches_zero(before: f64, after: f64) -> bool {
    (before > 0.0 && after <= 0.0) || (before < 0.0 && after >= 0.0)
}

/// Whether `shape` overlaps `circle` anywhere in the rectangle between two places on a leg.
/// The body does not turn round, so that rectangle holds all of its path between them.
fn sweeps(shape: Shape, from: &Body, to: &Body, circle: Circle) -> bool {
    let path = Rect::new(from.position, from.position).including(to.position);
    let (area, radius) = match shape {
        Shape::Point => (path, 0.0),
        Shape::Circle { radius } => (path, radius),
        Shape::Box { size } => (Rect::new(path.min, path.max + size), 0.0),
    };
    circle.overlaps(Circle::new(area.nearest(circle.centre), radius))
}
