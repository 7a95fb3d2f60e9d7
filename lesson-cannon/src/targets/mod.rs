//! A small game made of all five lessons: balls fall, bounce, slide to a stop and hit circles,
//! and you aim them.

mod picture;

use crate::ballistics::{Parabola, direction};
use physics_core::theory::launch_angles;
use physics_core::{
    Body, Circle, DVec2, EventKind, Face, Facing, Forces, Random, Shape, World, dvec2,
};
use physics_stage::{About, Bodies, Check, Demo, Frame, Input, Key, Param, Params, Scene};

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
const MUZZLE: DVec2 = dvec2(2.0, 1.5);
const BALL_RADIUS: f64 = 0.4;
const TARGET_RADIUS: f64 = 1.2;
const TARGETS: u32 = 5;
const TOP_SPEED: f64 = 1000.0;
/// What a held key changes in a second: the angle in degrees, and the speed in m/s.
const TURN_RATE: f64 = 20.0;
const BOOST_RATE: f64 = 6.0;
/// Beyond this many, the oldest ball makes room.
const MOST_BALLS: usize = 30;

#[derive(Clone)]
struct Target {
    circle: Circle,
    is_hit: bool,
}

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
    balls: Vec<Ball>,
    shots: usize,
    /// In degrees.
    angle: f64,
    speed: f64,
    shows_advice: bool,
}

impl Scene for Targets {
    const ABOUT: About = About::new("targets", "a game: hit five targets with few shots")
        .hint("R starts your game. ↑ ↓ aim, ← → change the speed, F or a click fires. A shows or hides the two angles that reach the next target.")
        .params(&[SEED, SPEED, ANGLE, G, E])
        .letters(&['a', 'f'])
        .columns(&["score"]);

    fn new(params: &Params) -> Self {
        let targets = place_targets(params);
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
        let (angle, speed) = (params.get(ANGLE), params.get(SPEED));
        Self { field, targets, balls: Vec::new(), shots: 0, angle, speed, shows_advice: false }
    }

    fn step(&mut self, _: &Params, input: &Input, dt: f64) {
        // The cannon.
        for &click in input.clicks() {
            self.angle = (click - MUZZLE).to_angle().to_degrees().clamp(-90.0, 90.0);
            self.fire(input.time());
        }
        if input.pressed(FIRE) {
            self.fire(input.time());
        }
        if input.pressed(ADVICE) {
            self.shows_advice = !self.shows_advice;
        }
        let turn = TURN_RATE * steering(input, Key::Up, Key::Down) * dt;
        let boost = BOOST_RATE * steering(input, Key::Right, Key::Left) * dt;
        self.angle = (self.angle + turn).clamp(-90.0, 90.0);
        self.speed = (self.speed + boost).clamp(0.0, TOP_SPEED);

        // The balls. A sensor watches a ball's whole path, so none can skip through a target.
        for ball in &mut self.balls {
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
        for ball in &self.balls {
            bodies.add_with(ball.id, &ball.body, &[self.score() as f64]);
        }
    }

    fn show(&self, params: &Params, frame: &mut Frame) {
        picture::show(self, params, frame);
    }

    fn check(&self, params: &Params, check: &mut Check) {
        let energy =
            |body: &Body| body.kinetic_energy() + body.mass * params.get(G) * body.position.y;
        for ball in &self.balls {
            if let Some(exact) = ball.exact_position(params, check.time()) {
                check.position("a ball in its first flight", "m", ball.body.position, exact, 1e-6);
            }
            check.at_most(
                "energy",
                "J",
                energy(&ball.body),
                energy(&ball.launch),
                1e-9 * energy(&ball.launch),
            );
            let outline = Circle::new(ball.body.position, BALL_RADIUS);
            let missed = self
                .targets
                .iter()
                .filter(|target| !target.is_hit && target.circle.overlaps(outline));
            check.compare("targets touched but not hit", "", missed.count() as f64, 0.0, 0.0);
        }
    }

    /// Asks for advice, and takes it twice: first the flat shot, then the steep one.
    fn demo(params: &Params) -> Demo {
        let mut demo = Demo::new().hold(0.0, 0.1, ADVICE);
        for (index, target) in place_targets(params).iter().take(2).enumerate() {
            let angles = angles_to(target, params.get(SPEED), params).unwrap_or([45.0; 2]);
            demo = demo.click(0.5 + 2.0 * index as f64, MUZZLE + 10.0 * direction(angles[index]));
        }
        demo
    }
}

impl Targets {
    fn fire(&mut self, time: f64) {
        let body = Body::at(MUZZLE).with_velocity(self.speed * direction(self.angle));
        self.balls.push(Ball {
            id: self.shots,
            body,
            launch: body,
            fired_at: time,
            has_bounced: false,
        });
        self.shots += 1;
        if self.balls.len() > MOST_BALLS {
            self.balls.remove(0);
        }
    }

    fn score(&self) -> usize {
        self.targets.iter().filter(|target| target.is_hit).count()
    }
}

impl Ball {
    /// On its parabola, until it first bounces.
    fn exact_position(&self, params: &Params, time: f64) -> Option<DVec2> {
        let parabola = Parabola { launch: self.launch, gravity: params.get(G) };
        (!self.has_bounced).then(|| parabola.position(time - self.fired_at))
    }
}

/// 1 while `more` is held, -1 while `less` is, and 0 for both or neither.
fn steering(input: &Input, more: Key, less: Key) -> f64 {
    f64::from(input.held(more)) - f64::from(input.held(less))
}

/// One target in each of five lanes, so that they never overlap.
fn place_targets(params: &Params) -> Vec<Target> {
    let mut random = Random::new(params.get(SEED) as u64);
    let place = |lane: u32| {
        let centre = dvec2(
            12.0 + 7.5 * f64::from(lane) + random.between(0.0, 4.5),
            random.between(3.0, 20.0),
        );
        Target { circle: Circle::new(centre, TARGET_RADIUS), is_hit: false }
    };
    (0..TARGETS).map(place).collect()
}

/// The flat and the steep angle that reach the centre of `target`, in degrees.
fn angles_to(target: &Target, speed: f64, params: &Params) -> Option<[f64; 2]> {
    let way = target.circle.centre - MUZZLE;
    launch_angles(way.x, way.y, speed, params.get(G)).map(|angles| angles.map(f64::to_degrees))
}
