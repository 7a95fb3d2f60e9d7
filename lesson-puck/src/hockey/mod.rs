//! Air hockey. The mallets are driven solids, so the puck leaves with their speed as well as its own.

mod check;
mod computer;
mod picture;
mod referee;
mod table;

use physics_core::{Body, DVec2, Forces, Impact, Playfield, Random, Thing, dvec2};
use physics_stage::{About, Bodies, Check, Demo, Frame, Input, Key, Param, Params, Scene};
use referee::Referee;
use table::Side;

const SKILL: Param = Param::new("skill", 400.0, "px/s", "the top speed of the computer's mallet")
    .range(0.0, 2000.0)
    .slider(100.0, 900.0);
const GOALS: Param =
    Param::new("goals", 7.0, "", "goals needed to win").range(1.0, 99.0).slider(1.0, 15.0).whole();
const E: Param = Param::new("e", 0.8, "", "the restitution of the mallets").range(0.0, 1.0);
const FRICTION: Param = Param::new("friction", 0.45, "1/s", "how the table slows the puck")
    .range(0.0, 10.0)
    .slider(0.0, 2.0);

const HAND_TOP_SPEED: f64 = 900.0;
const KEY_SPEED: f64 = 480.0;

#[derive(Clone)]
pub struct Hockey {
    field: Playfield,
    referee: Referee,
    /// Where the player wants the mallet.
    hand: DVec2,
    /// How far beside the middle of the goal the computer aims.
    aim: f64,
    random: Random,
    /// Those of the last step.
    hits: Vec<Impact>,
}

impl Scene for Hockey {
    const ABOUT: About = About::new("hockey", "a game: air hockey against the computer")
        .hint("R starts your game. The mouse or the arrows move the blue mallet. Swing at the puck, and use the walls.")
        .params(&[SKILL, GOALS, E, FRICTION])
        .columns(&["score"]);

    fn new(params: &Params) -> Self {
        let mut field =
            Playfield::new(Forces::new().linear_drag(params.get(FRICTION))).friction(0.1);
        let sides = [-1.0, 1.0].map(|end| Side::add_to(&mut field, end, params.get(E)));
        let (referee, hand) = (Referee::new(sides), sides[0].home());
        Self { field, referee, hand, aim: 40.0, random: Random::new(1), hits: vec![] }
    }

    fn step(&mut self, params: &Params, input: &Input, dt: f64) {
        let keys = dvec2(input.axis(Key::Left, Key::Right), input.axis(Key::Up, Key::Down));
        self.hand =
            input.moved_to().unwrap_or(self.hand) + KEY_SPEED * keys.normalize_or_zero() * dt;
        self.play(params, dt);
    }

    fn bodies(&self, bodies: &mut Bodies) {
        let score = [f64::from(self.referee.scores[0])];
        for (id, side) in self.referee.sides.iter().enumerate() {
            let mallet = &self.field[side.mallet];
            bodies.add_with(id, &Body::at(mallet.position).with_velocity(mallet.velocity), &score);
        }
        for (id, puck) in self.field.balls() {
            bodies.add_with(2 + id.number(), &puck.body, &score);
        }
    }

    fn show(&self, params: &Params, frame: &mut Frame) {
        picture::show(self, params, frame);
    }

    fn check(&self, params: &Params, check: &mut Check) {
        check::check(self, params, check);
    }

    /// Records the computer's way of playing, on your side and with a quicker hand.
    fn demo(params: &Params) -> Demo {
        let (mut game, mut demo) = (Self::new(params), Demo::new().stop(20.0));
        for step in 0..20 * 60 {
            // The first shot is aimed at the goal's mirror image, so it goes in off the wall.
            let aim = if game.referee.scores[0] == 0 { -330.0 } else { 40.0 };
            let wanted = game.referee.sides[0].plan(&game.field, aim);
            game.hand = game.hand.move_towards(wanted, 11.0).round();
            demo = demo.point(f64::from(step) / 60.0, game.hand);
            game.play(params, 1.0 / 60.0);
        }
        demo
    }
}

impl Hockey {
    fn play(&mut self, params: &Params, dt: f64) {
        if self.referee.winner(params.get(GOALS)).is_none() {
            self.referee.keep_play_going(&mut self.field, dt);
        }

        let [you, computer] = self.referee.sides;
        self.hand = you.reach().nearest(self.hand);
        let plan = computer.plan(&self.field, self.aim);
        you.drive(&mut self.field, self.hand, HAND_TOP_SPEED, dt);
        computer.drive(&mut self.field, plan, params.get(SKILL), dt);

        self.hits = self.field.step(dt);
        for hit in &self.hits {
            self.referee.judge(&mut self.field, hit);
            if hit.other != Thing::Solid(computer.mallet) {
                self.aim = self.random.between(-70.0, 70.0);
            }
        }
    }
}
