//! Breakout. The paddle is a solid that the game drives, and each hit says which brick it was.

mod check;
mod court;
mod picture;

use court::{BALL_RADIUS, Brick, Court, GRAVITY, SCREEN};
use physics_core::{Ball, Body, DVec2, Impact, Thing, dvec2};
use physics_stage::{About, Bodies, Check, Demo, Frame, Input, Key, Param, Params, Scene};

const SPEED: Param = Param::new("speed", 300.0, "px/s", "the ball's speed at the start")
    .range(150.0, 5000.0)
    .slider(150.0, 700.0);
const WIDTH: Param = Param::new("width", 110.0, "px", "the paddle's width").range(30.0, 300.0);
const ROWS: Param = Param::new("rows", 6.0, "", "rows of bricks").range(1.0, 10.0).whole();

const PADDLE_TOP_SPEED: f64 = 1200.0;
const KEY_SPEED: f64 = 520.0;

#[derive(Clone)]
pub struct Breakout {
    court: Court,
    /// The x at which the player wants the paddle.
    target: f64,
    lives: u32,
    score: usize,
    /// Those of the last step.
    hits: Vec<Impact>,
}

impl Scene for Breakout {
    const ABOUT: About = About::new("breakout", "a game: clear the bricks with three lives")
        .hint("R starts your game. The mouse or ← → steer; a click or ↑ serves. The paddle is round, so its sides aim, and a swipe adds speed.")
        .params(&[SPEED, WIDTH, ROWS])
        .columns(&["score"]);

    fn new(params: &Params) -> Self {
        let court = Court::new(params.get(WIDTH), params.get(ROWS) as u32);
        Self { court, target: SCREEN.x / 2.0, lives: 3, score: 0, hits: Vec::new() }
    }

    fn step(&mut self, params: &Params, input: &Input, dt: f64) {
        self.target = input.moved_to().map_or(self.target, |pointer| pointer.x);
        self.target += KEY_SPEED * input.axis(Key::Left, Key::Right) * dt;
        if input.pressed(Key::Up) || !input.clicks().is_empty() {
            self.serve(params);
        }
        self.play(params, dt);
    }

    fn bodies(&self, bodies: &mut Bodies) {
        let (field, score) = (&self.court.field, [self.score as f64]);
        let paddle =
            Body::at(self.court.paddle_top()).with_velocity(field[self.court.paddle].velocity);
        bodies.add_with(0, &paddle, &score);
        for (id, ball) in field.balls() {
            bodies.add_with(1 + id.number(), &ball.body, &score);
        }
    }

    fn show(&self, params: &Params, frame: &mut Frame) {
        picture::show(self, params, frame);
    }

    fn check(&self, params: &Params, check: &mut Check) {
        check::check(self, params, check);
    }

    /// Records a player who keeps a little to one side of the lowest ball.
    fn demo(params: &Params) -> Demo {
        let (mut game, mut demo) = (Self::new(params), Demo::new().stop(20.0));
        for time in (30..20 * 60).map(|step| f64::from(step) / 60.0) {
            let balls = game.court.field.balls().map(|(_, ball)| ball.body.position);
            if let Some(lowest) = balls.max_by(|a, b| a.y.total_cmp(&b.y)) {
                game.target = (lowest.x + 0.2 * params.get(WIDTH) * (1.7 * time).sin()).round();
                demo = demo.point(time, dvec2(game.target, 400.0));
            } else {
                demo = demo.click(time, dvec2(game.target, 400.0));
                game.serve(params);
            }
            game.play(params, 1.0 / 60.0);
        }
        demo
    }
}

impl Breakout {
    fn serve(&mut self, params: &Params) {
        if self.court.field.balls().len() == 0 && !self.is_over() {
            let above_paddle = self.court.paddle_top() - dvec2(0.0, BALL_RADIUS + 1.0);
            self.launch(above_paddle, params.get(SPEED) * dvec2(0.28, -0.96));
        }
    }

    fn launch(&mut self, position: DVec2, velocity: DVec2) {
        self.court
            .field
            .add_ball(Ball::new(Body::at(position).with_velocity(velocity), BALL_RADIUS));
    }

    fn play(&mut self, params: &Params, dt: f64) {
        // The paddle gets a velocity, not a position, so that a hit can feel how it moves.
        let half = params.get(WIDTH) / 2.0;
        self.target = self.target.clamp(half, SCREEN.x - half);
        let paddle = &mut self.court.field[self.court.paddle];
        let way = (self.target - paddle.position.x) * (1.0 - (-30.0 * dt).exp());
        paddle.velocity.x = (way / dt).clamp(-PADDLE_TOP_SPEED, PADDLE_TOP_SPEED);

        // A rule of the game, not of nature: balls ease back to a speed that rises with the score.
        let wanted = params.get(SPEED) * (1.0 + self.score as f64 / 150.0);
        for (_, ball) in self.court.field.balls_mut() {
            let velocity = &mut ball.body.velocity;
            *velocity = velocity.lerp(wanted * velocity.normalize_or_zero(), 1.0 - (-dt).exp());
        }

        self.hits = self.court.field.step(dt);
        for hit in self.hits.clone() {
            if hit.other == Thing::Solid(self.court.pit) {
                let was_in_play = self.court.field.remove_ball(hit.ball).is_some();
                if was_in_play && self.court.field.balls().len() == 0 && !self.is_over() {
                    self.lives -= 1;
                }
            } else if let Some(Brick { outline, holds_ball, .. }) = self.court.damage(hit.other) {
                self.score += 1;
                if holds_ball {
                    self.launch(outline.centre(), GRAVITY);
                }
            }
        }
    }

    fn is_over(&self) -> bool {
        self.lives == 0 || self.court.bricks.is_empty()
    }
}
