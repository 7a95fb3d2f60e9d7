//! The tutorial's way: push, take a little speed away, move, and keep the puck on the ice.

use crate::ghost::Ghost;
use crate::rink::{self, FRICTION, PUSH, RADIUS, RINK};
use crate::{check, picture};
use physics_core::{Body, DVec2};
use physics_stage::{About, Bodies, Check, Demo, Frame, Input, Key, Params, Scene};

#[derive(Clone)]
pub struct Classic {
    puck: Body,
    /// The puck as the latest step found it, for the check.
    before: Body,
    push: DVec2,
    ghost: Ghost,
}

impl Scene for Classic {
    const ABOUT: About = About::new("classic", "the tutorial's puck, flaws included")
        .hint("Push with the arrow keys. Hold two at once and outrun the dashed ghost; lean on a wall and read the speed.")
        .params(&[PUSH, FRICTION])
        .mended_by("refined");

    fn new(params: &Params) -> Self {
        let puck = Body::at(RINK.centre());
        Self { puck, before: puck, push: DVec2::ZERO, ghost: Ghost::new(params, 0.0) }
    }

    fn step(&mut self, params: &Params, input: &Input, dt: f64) {
        self.before = self.puck;
        self.push = arrows(input) * params.get(PUSH);
        self.puck.add_force(self.push * self.puck.mass);
        self.puck.update_velocity(dt);
        self.puck.velocity -= self.puck.velocity * params.get(FRICTION) * dt;
        self.puck.update_position(dt);
        self.puck.position = RINK.grown(-RADIUS).nearest(self.puck.position);

        self.ghost.follow(params, input, dt);
    }

    fn bodies(&self, bodies: &mut Bodies) {
        bodies.add(0, &self.puck);
    }

    fn show(&self, params: &Params, frame: &mut Frame) {
        let force = (self.push - self.puck.velocity * params.get(FRICTION)) * self.puck.mass;
        picture::show(frame, params, &self.puck, force, &self.ghost);
        if params.get(FRICTION) / params.rate() > 2.0 {
            frame.notice(
                "friction × dt is above 2, so friction now adds speed. Press 2 for the fix.",
            );
        }
    }

    fn check(&self, params: &Params, check: &mut Check) {
        check::step(check, params, &self.before, &self.puck, 0.0);
    }

    fn demo(_: &Params) -> Demo {
        rink::demo()
    }
}

/// Each key sets its own axis, so a later `if` wins over an earlier one.
fn arrows(input: &Input) -> DVec2 {
    let mut arrows = DVec2::ZERO;
    if input.held(Key::Left) {
        arrows.x = -1.0;
    }
    if input.held(Key::Right) {
        arrows.x = 1.0;
    }
    if input.held(Key::Up) {
        arrows.y = -1.0;
    }
    if input.held(Key::Down) {
        arrows.y = 1.0;
    }
    arrows
}
