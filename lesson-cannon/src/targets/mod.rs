//! A small game made of all five lessons: balls fall, bounce, slide to a stop and hit circles,
//! and you aim them.

mod cannon;
mod check;
mod picture;
mod target;

use crate::ballistics::direction;
use cannon::{Cannon, MUZZLE, TOP_SPEED};
use physics_core::{Body, EventKind, Face, Facing, Forces, Shape, World, dvec2};
use physics_stage::{About, Bodies, Capped, Check, Demo, Frame, Input, Key, Param, Params, Scene};
use target::Target;

const SEED: Param = Param::new("seed", 1.0, "", "picks the places of the targets")
    .range(0.0, 1e15)
    .slider(1.0, 20.0)
    .whole();
const SPEED: Param = Param::new("speed", 24.0, "m/s", "the cannon's speed at the start")
    .range(0.0, TOP_SPEED)
    .slider(0.0, 60.0);
const ANGLE: Param =
    Param::new("angle", 45.0, "°", "the cannon's angle at the start").range(-90.0, 90.0);
const G: Param =
    Param::new("g", 9.8, "m/s²", "the acceleration of gravity").range(0.0, 100.0).slider(0.0, 25.0);
const E: Param =
    Param::new("e", 0.6, "", "the restitution of the ground and the walls").range(0.0, 1.0);

const FIRE: Key = Key::Letter('f');
const ADVICE: Key = Key::Letter('a');

const WIDTH: f64 = 50.0;
const BALL_RADIUS: f64 = 0.4;
const MOST_BALLS: usize = 30;

#[derive(Clone)]
struct Ball {
    id: usize,
    body: Body,
    launch: Body,
    fired_at: f64,
    has_bounced: bool,
}

#[derive(Clone)]
pub struct Targets {
    field: World,
    targets: Vec<Target>,
    balls: Capped<Ball>,
    cannon: Cannon,
    shows_advice: bool,
}

impl Scene for Targets {
    const ABOUT: About = About::new("targets", "a game: hit five targets with few shots")
        .hint("R starts your game. ↑ ↓ aim, ← → change the speed, F or a click fires. A shows or hides the two angles that reach the next target.")
        .params(&[SEED, SPEED, ANGLE, G, E])
        .letters(&['a', 'f'])
        .columns(&["score"]);

    fn new(params: &Params) -> Self {
        let targets = target::place_all(params.get(SEED) as u64);
        let gravity = Forces::new().gravity(dvec2(0.0, -params.get(G)));
        let mut field = World::new(Shape::Circle { radius: BALL_RADIUS }, gravity)
            .wall(Face::new(Facing::PlusY, 0.0))
            .wall(Face::new(Facing::PlusX, 0.0))
            .wall(Face::new(Facing::MinusX, WIDTH))
            .restitution(params.get(E))
            .braking(4.0);
        for target in &targets {
            field = field.sensor(target.circle);
        }
        let cannon = Cannon { angle: params.get(ANGLE), speed: params.get(SPEED) };
        Self { field, targets, balls: Capped::new(MOST_BALLS), cannon, shows_advice: false }
    }

    fn step(&mut self, _: &Params, input: &Input, dt: f64) {
        for &click in input.clicks() {
            self.cannon.aim_at(click);
            self.fire(input.time());
        }
        if input.pressed(FIRE) {
            self.fire(input.time());
        }
        if input.pressed(ADVICE) {
            self.shows_advice = !self.shows_advice;
        }
        self.cannon.steer(input, dt);

        // A sensor watches a ball's whole path, so none can skip through a target.
        for ball in &mut self.balls.list {
            for event in self.field.step(&mut ball.body, dt) {
                match event.kind {
                    EventKind::Sensed { sensor } => self.targets[sensor].is_hit = true,
                    EventKind::Bounce { .. } => ball.has_bounced = true,
                    _ => {}
                }
            }
        }
    }

    fn bodies(&self, bodies: &mut Bodies) {
        for ball in &self.balls.list {
            bodies.add_with(ball.id, &ball.body, &[self.score() as f64]);
        }
    }

    fn show(&self, params: &Params, frame: &mut Frame) {
        picture::show(self, params, frame);
    }

    fn check(&self, params: &Params, check: &mut Check) {
        check::balls(self, params, check);
    }

    /// Asks for advice, and takes it twice: first the flat shot, then the steep one.
    fn demo(params: &Params) -> Demo {
        let mut demo = Demo::new().hold(0.0, 0.1, ADVICE);
        let targets = target::place_all(params.get(SEED) as u64);
        for (index, target) in targets.iter().take(2).enumerate() {
            let angles = target.angles(params.get(SPEED), params.get(G)).unwrap_or([45.0; 2]);
            demo = demo.click(0.5 + 2.0 * index as f64, MUZZLE + 10.0 * direction(angles[index]));
        }
        demo
    }
}

impl Targets {
    fn fire(&mut self, fired_at: f64) {
        let (id, body) = (self.balls.added(), self.cannon.shot());
        self.balls.add(Ball { id, body, launch: body, fired_at, has_bounced: false });
    }

    fn score(&self) -> usize {
        self.targets.iter().filter(|target| target.is_hit).count()
    }
}
