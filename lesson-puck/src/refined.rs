//! The right way: one push in any direction, friction that acts all through the step, real walls.

use crate::ghost::Ghost;
use crate::rink::{self, FRICTION, PUSH, RADIUS, RINK};
use crate::{check, picture};
use physics_core::{Body, DVec2, Forces, Shape, World};
use physics_stage::{About, Bodies, Check, Demo, Frame, Input, Param, Params, Scene};

const E: Param = Param::new("e", 0.5, "", "the restitution of the walls").range(0.0, 1.0);

#[derive(Clone)]
pub struct Refined {
    puck: Body,
    /// The puck as the latest step found it, for the check.
    before: Body,
    push: DVec2,
    ice: World,
    ghost: Ghost,
}

impl Scene for Refined {
    const ABOUT: About = About::new("refined", "a puck that glides the same way at any rate")
        .hint("Push with the arrow keys, and slide along a wall. Then set friction to 0 and e to 1 for air hockey.")
        .params(&[PUSH, FRICTION, E]);

    fn new(params: &Params) -> Self {
        let friction = Forces::new().linear_drag(params.get(FRICTION));
        let ice = World::new(Shape::Circle { radius: RADIUS }, friction)
            .walls_around(RINK)
            .restitution(params.get(E));
        let puck = Body::at(RINK.centre());
        Self {
            puck,
            before: puck,
            push: DVec2::ZERO,
            ice,
            ghost: Ghost::new(params, params.get(E)),
        }
    }

    fn step(&mut self, params: &Params, input: &Input, dt: f64) {
        self.before = self.puck;
        self.push = rink::direction(input) * params.get(PUSH);
        self.puck.add_force(self.push * self.puck.mass);
        self.ice.step(&mut self.puck, dt);

        self.ghost.follow(params, input, dt);
    }

    fn bodies(&self, bodies: &mut Bodies) {
        bodies.add(0, &self.puck);
    }

    fn show(&self, params: &Params, frame: &mut Frame) {
        let mut pushed = self.puck;
        pushed.add_force(self.push * pushed.mass);
        picture::show(frame, params, &self.puck, self.ice.net_force(&pushed), &self.ghost);
    }

    fn check(&self, params: &Params, check: &mut Check) {
        check::step(check, params, &self.before, &self.puck, params.get(E));
    }

    fn demo(_: &Params) -> Demo {
        rink::demo()
    }
}
