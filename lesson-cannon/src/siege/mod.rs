//! A siege. Every barrel leans on others, and the pile still stands until a shot arrives.

mod castle;
mod check;
mod picture;

use crate::ballistics::direction;
use castle::Castle;
use physics_core::{Ball, BallId, Body, DVec2, Forces, Playfield, Thing, dvec2};
use physics_stage::{About, Bodies, Check, Demo, Frame, Input, Key, Param, Params, Scene};

const ROWS: Param = Param::new("rows", 6.0, "", "rows of barrels").range(1.0, 20.0).whole();
const SHOTS: Param =
    Param::new("shots", 4.0, "", "how many you have").range(1.0, 99.0).slider(1.0, 10.0).whole();
const FRICTION: Param =
    Param::new("friction", 0.4, "", "μ, between all things").range(0.0, 10.0).slider(0.0, 1.0);
const E: Param = Param::new("e", 0.3, "", "restitution, between all things").range(0.0, 1.0);

const G: f64 = 9.8;
const MUZZLE: DVec2 = dvec2(0.0, 2.0);

#[derive(Clone)]
pub struct Siege {
    field: Playfield,
    castle: Castle,
    /// In degrees.
    angle: f64,
    /// The share of the cannon's top speed.
    power: f64,
    shots: Vec<Shot>,
    /// Barrels in the moat.
    score: usize,
    /// Whether any shot has hit anything yet.
    is_disturbed: bool,
}

#[derive(Clone)]
struct Shot {
    id: BallId,
    launch: Ball,
    fired_at: f64,
}

impl Scene for Siege {
    const ABOUT: About = About::new("siege", "a game: knock a pyramid of barrels off its ledge")
        .hint("R starts your game. Point to aim, further for more power, and click. Or ↑ ↓ aim, ← → set the power, and F fires.")
        .params(&[ROWS, SHOTS, FRICTION, E])
        .letters(&['f'])
        .columns(&["score"]);

    fn new(params: &Params) -> Self {
        let mut field = Playfield::new(Forces::new().gravity(dvec2(0.0, -G)))
            .restitution(params.get(E))
            .friction(params.get(FRICTION))
            .rolling_resistance(0.03);
        let castle = Castle::build(&mut field, params.get(ROWS) as u32);
        Self {
            field,
            castle,
            angle: 35.0,
            power: 0.7,
            shots: vec![],
            score: 0,
            is_disturbed: false,
        }
    }

    fn step(&mut self, params: &Params, input: &Input, dt: f64) {
        self.aim(input, dt);
        let fires = input.pressed(Key::Letter('f')) || !input.clicks().is_empty();
        if fires && self.shots_left(params) > 0 && !self.is_won() {
            self.fire(input.time());
        }
        for hit in self.field.step(dt) {
            if hit.other == Thing::Solid(self.castle.moat) {
                self.sink(hit.ball);
            } else if self.is_shot(Thing::Ball(hit.ball)) || self.is_shot(hit.other) {
                self.is_disturbed = true;
            }
        }
    }

    fn bodies(&self, bodies: &mut Bodies) {
        for (id, ball) in self.field.balls() {
            bodies.add_with(id.number(), &ball.body, &[self.score as f64]);
        }
    }

    fn show(&self, params: &Params, frame: &mut Frame) {
        picture::show(self, params, frame);
    }

    fn check(&self, params: &Params, check: &mut Check) {
        check::check(self, params, check);
    }

    /// It lets the pile stand for a while, and then fires two shots.
    fn demo(params: &Params) -> Demo {
        let reach = Self::new(params).castle.ledge.min.x;
        let [first, second] = [24.0, 21.0].map(|angle| MUZZLE + reach * direction(angle));
        Demo::new()
            .glide(0.3, 1.5, MUZZLE + 0.6 * reach * direction(50.0), first)
            .click(1.8, first)
            .glide(6.0, 7.0, first, second)
            .click(7.2, second)
            .stop(20.0)
    }
}

impl Siege {
    fn aim(&mut self, input: &Input, dt: f64) {
        if let Some(pointer) = input.moved_to() {
            self.angle = (pointer - MUZZLE).to_angle().to_degrees();
            self.power = pointer.distance(MUZZLE) / self.castle.ledge.min.x;
        }
        self.angle = (self.angle + 20.0 * input.axis(Key::Down, Key::Up) * dt).clamp(-10.0, 90.0);
        self.power = (self.power + 0.25 * input.axis(Key::Left, Key::Right) * dt).clamp(0.2, 1.0);
    }

    fn fire(&mut self, time: f64) {
        let launch = self.loaded_ball();
        let id = self.field.add_ball(launch);
        self.shots.push(Shot { id, launch, fired_at: time });
    }

    /// Whatever reaches the moat is gone, and a barrel scores.
    fn sink(&mut self, ball: BallId) {
        let was_in_play = self.field.remove_ball(ball).is_some();
        if was_in_play && self.castle.is_barrel(ball) {
            self.score += 1;
        }
    }

    fn is_shot(&self, thing: Thing) -> bool {
        self.shots.iter().any(|shot| thing == Thing::Ball(shot.id))
    }

    /// A larger pile gets a larger and faster ball.
    fn loaded_ball(&self) -> Ball {
        let mass = 1.0 + 0.15 * self.castle.barrels.len() as f64;
        let top_speed = 1.4 * (G * self.castle.ledge.centre().x).sqrt();
        let body = Body::at(MUZZLE).with_velocity(self.power * top_speed * direction(self.angle));
        Ball::new(body.with_mass(mass), 0.3 * mass.cbrt()).inertia(0.4)
    }

    fn shots_left(&self, params: &Params) -> usize {
        params.get(SHOTS) as usize - self.shots.len()
    }

    /// Three barrels in four.
    fn goal(&self) -> usize {
        (3 * self.castle.barrels.len()).div_ceil(4)
    }

    fn is_won(&self) -> bool {
        self.score >= self.goal()
    }
}
