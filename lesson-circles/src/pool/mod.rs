//! Pool. One shot is dozens of hits, and after a cut two equal balls part at a right angle.

mod check;
mod cue;
mod picture;
mod table;

use cue::Cue;
use physics_core::{BallId, Forces, Impact, Playfield, SolidId, Thing, dvec2};
use physics_stage::{About, Bodies, Check, Demo, Frame, Input, Key, Param, Params, Scene};

const ROWS: Param = Param::new("rows", 4.0, "", "rows in the rack").range(1.0, 5.0).whole();
const MISSES: Param = Param::new("misses", 10.0, "", "so many misses lose the game")
    .range(1.0, 99.0)
    .slider(1.0, 20.0)
    .whole();
const E: Param = Param::new("e", 1.0, "", "restitution between balls").range(0.0, 1.0);
const CLOTH: Param = Param::new("cloth", 110.0, "px/s²", "how hard the cloth brakes")
    .range(10.0, 1000.0)
    .slider(30.0, 300.0);

#[derive(Clone)]
pub struct Pool {
    field: Playfield,
    pockets: Vec<SolidId>,
    cue: Cue,
    /// `None` from when it is potted until all is still.
    white: Option<BallId>,
    score: u32,
    misses: u32,
    /// While a shot runs: the score before it.
    score_before: Option<u32>,
    notes: check::Notes,
}

impl Scene for Pool {
    const ABOUT: About = About::new("pool", "a game: pot every ball with few misses")
        .hint("R starts your game. Point to aim, then drag back and let go. Or ← → aim, ↑ ↓ set the power, and F shoots.")
        .params(&[ROWS, MISSES, E, CLOTH])
        .letters(&['f'])
        .columns(&["score"]);

    fn new(params: &Params) -> Self {
        let mut field =
            Playfield::new(Forces::new()).restitution(params.get(E)).braking(params.get(CLOTH));
        let pockets = table::add_cushions_and_pockets(&mut field);
        let white = Some(table::put_down_white(&mut field));
        table::add_rack(&mut field, params.get(ROWS) as u32);
        let (cue, notes) = (Cue::new(), check::Notes::default());
        Self { field, pockets, cue, white, score: 0, misses: 0, score_before: None, notes }
    }

    fn step(&mut self, params: &Params, input: &Input, dt: f64) {
        if let Some(white) = self.ready_white(params)
            && let Some(velocity) = self.cue.handle(input, self.field[white].body.position, dt)
        {
            self.field[white].body.velocity = velocity;
            self.score_before = Some(self.score);
        }

        self.notes.before_step(&self.field);
        let hits = self.field.step(dt);
        self.notes.after_step(&self.field, &hits);
        for hit in &hits {
            self.pot_if_in_pocket(hit);
        }

        if self.field.balls().all(|(_, ball)| ball.body.velocity.length() < 1e-6) {
            self.end_shot();
        }
    }

    fn bodies(&self, bodies: &mut Bodies) {
        for (id, ball) in self.field.balls() {
            bodies.add_with(id.number(), &ball.body, &[f64::from(self.score)]);
        }
    }

    fn show(&self, params: &Params, frame: &mut Frame) {
        picture::show(self, params, frame);
    }

    fn check(&self, params: &Params, check: &mut Check) {
        check::check(self, params, check);
    }

    /// A break and two cuts.
    fn demo(_: &Params) -> Demo {
        let mut demo = Demo::new().stop(20.0);
        for (time, aim, pulled) in [
            (0.3, dvec2(450.0, 268.0), 130.0),
            (5.5, dvec2(495.0, 270.0), 85.0),
            (9.5, dvec2(397.0, 276.0), 85.0),
        ] {
            demo = demo
                .glide(time, time + 0.6, aim + dvec2(0.0, 25.0), aim)
                .click(time + 0.7, aim)
                .hold(time + 0.7, time + 1.4, Key::Button)
                .glide(time + 0.7, time + 1.3, aim, aim - dvec2(pulled, 0.0));
        }
        demo
    }
}

impl Pool {
    /// The white ball, if it may be played now.
    fn ready_white(&self, params: &Params) -> Option<BallId> {
        let is_over = self.is_won() || f64::from(self.misses) >= params.get(MISSES);
        self.white.filter(|_| self.score_before.is_none() && !is_over)
    }

    fn pot_if_in_pocket(&mut self, hit: &Impact) {
        let is_pocket = self.pockets.iter().any(|&pocket| hit.other == Thing::Solid(pocket));
        if is_pocket && self.field.remove_ball(hit.ball).is_some() {
            if self.white == Some(hit.ball) {
                self.white = None;
            } else {
                self.score += 1;
            }
        }
    }

    /// A shot that pots nothing, or pots the white, is a miss.
    fn end_shot(&mut self) {
        if self.score_before.take() == Some(self.score) || self.white.is_none() {
            self.misses += 1;
        }
        if self.white.is_none() {
            self.white = Some(table::put_down_white(&mut self.field));
        }
    }

    fn is_won(&self) -> bool {
        self.field.balls().all(|(id, _)| Some(id) == self.white)
    }
}
