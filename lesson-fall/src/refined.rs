//! The right way: find the moment of contact inside the step, and bounce there.

use crate::balls::{G, HEIGHT, MASS, RADIUS, Release};
use physics_core::{Body, EventKind, Face, Facing, Forces, Shape, World, dvec2};
use physics_stage::{About, Bodies, Check, Frame, Input, Param, Params, Scene};

const SPEED: Param = Param::new("speed", 0.0, "m/s", "the upward speed at the start")
    .range(-1000.0, 1000.0)
    .slider(-20.0, 20.0);

#[derive(Clone)]
pub struct Refined {
    bouncer: Body,
    lander: Body,
    release: Release,
    hard_floor: World,
    soft_floor: World,
    bounces: u64,
    peak: Option<f64>,
}

impl Scene for Refined {
    const ABOUT: About = About::new("refined", "a ball that returns to its peak for ever, and one that lands")
        .hint("Each ball stays inside its ghost. Pull rate down to 5, or change the mass: the motion stays the same.")
        .params(&[HEIGHT, G, MASS, SPEED]);

    fn new(params: &Params) -> Self {
        let gravity = Forces::new().gravity(dvec2(0.0, -params.get(G)));
        let world = World::new(Shape::Circle { radius: RADIUS }, gravity)
            .wall(Face::new(Facing::PlusY, 0.0));
        let release = Release::new(params, params.get(SPEED));
        Self {
            bouncer: release.ball(0),
            lander: release.ball(1),
            release,
            hard_floor: world.clone().restitution(1.0),
            soft_floor: world.restitution(0.0),
            bounces: 0,
            peak: None,
        }
    }

    fn step(&mut self, _: &Params, _: &Input, dt: f64) {
        // A world flies the ball to the floor, bounces it, and flies it on for the rest of dt.
        for event in self.hard_floor.step(&mut self.bouncer, dt) {
            match event.kind {
                EventKind::Bounce { .. } => self.bounces += 1,
                EventKind::Peak => self.peak = Some(event.position.y),
                _ => {}
            }
        }
        self.soft_floor.step(&mut self.lander, dt);
    }

    fn bodies(&self, bodies: &mut Bodies) {
        bodies.add(0, &self.bouncer);
        bodies.add(1, &self.lander);
    }

    fn show(&self, _: &Params, frame: &mut Frame) {
        let forces =
            [self.hard_floor.net_force(&self.bouncer), self.soft_floor.net_force(&self.lander)];
        self.release.show(frame, [&self.bouncer, &self.lander], forces);
        frame.remark("bounces", self.bounces);
        if let Some(peak) = self.peak {
            frame.readout("latest peak", peak, "m").theory(self.release.top());
        }
    }

    fn check(&self, _: &Params, check: &mut Check) {
        self.release.check(check, [&self.bouncer, &self.lander]);
        if let Some(peak) = self.peak {
            check.compare("peak of ball 0", "m", peak, self.release.top(), 1e-6 + 1e-9 * peak);
        }
    }
}
