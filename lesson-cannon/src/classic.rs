//! The tutorial's way: speeds in pixels per step, and no dt anywhere.

use physics_core::theory::Throw;
use physics_core::{Body, DVec2, Rect, dvec2};
use physics_stage::{
    About, Bodies, Capped, Check, Color, Demo, Frame, Input, Param, Params, Scene, View,
};

const POWER: Param = Param::new("power", 0.02, "1/step", "speed for each pixel to the pointer")
    .range(0.0, 10.0)
    .slider(0.0, 0.05);
const GRAVITY: Param = Param::new("gravity", 0.25, "px/step²", "added to vy in every step")
    .range(0.0, 100.0)
    .slider(0.0, 1.0);

const SCREEN: DVec2 = dvec2(1000.0, 800.0);
const RADIUS: f64 = 15.0;
/// The aim is measured from here,
const CORNER: DVec2 = dvec2(0.0, SCREEN.y);
/// but a ball starts here.
const MUZZLE: DVec2 = dvec2(0.0, SCREEN.y - RADIUS);
/// The steps per second that the numbers above were chosen for.
const INTENDED_RATE: f64 = 60.0;
const MOST_BALLS: usize = 1000;

#[derive(Clone)]
struct Ball {
    id: usize,
    /// Its velocity is in pixels per step.
    body: Body,
    launch: DVec2,
    fired_at: f64,
}

#[derive(Clone)]
pub struct Classic {
    balls: Capped<Ball>,
    pointer: DVec2,
    rate: f64,
}

impl Scene for Classic {
    const ABOUT: About = About::new("classic", "the tutorial's cannon, flaws included")
        .hint("Aim and click: further from the corner is faster. Then set rate to 144, as on a fast monitor, and lose the dashed ghost.")
        .params(&[POWER, GRAVITY])
        .mended_by("refined");

    fn new(params: &Params) -> Self {
        Self { balls: Capped::new(MOST_BALLS), pointer: CORNER, rate: params.rate() }
    }

    fn step(&mut self, params: &Params, input: &Input, _: f64) {
        self.pointer = input.pointer().unwrap_or(CORNER);
        for &click in input.clicks() {
            let (angle, speed) = (aim(click), params.get(POWER) * click.distance(CORNER));
            let launch = dvec2(speed * angle.cos(), -speed * angle.sin());
            let body = Body::at(MUZZLE).with_velocity(launch);
            self.balls.add(Ball { id: self.balls.added(), body, launch, fired_at: input.time() });
        }
        for ball in &mut self.balls.list {
            ball.body.velocity.y += params.get(GRAVITY);
            ball.body.position += ball.body.velocity;
        }
        self.balls.list.retain(|ball| ball.body.position.y - 2.0 * RADIUS <= SCREEN.y);
    }

    fn bodies(&self, bodies: &mut Bodies) {
        for ball in &self.balls.list {
            bodies.add(ball.id, &ball.per_second(self.rate));
        }
    }

    fn show(&self, params: &Params, frame: &mut Frame) {
        frame.view(View::pixels(SCREEN, Color::WHITE));
        let screen = Rect::new(DVec2::ZERO, SCREEN);
        frame.rect(screen, Color::BLACK);
        frame.rect(screen.grown(-3.0), Color::WHITE);
        let angle = aim(self.pointer).to_degrees();
        frame.caption(dvec2(12.0, 36.0), 28.0, Color::BLACK, format!("{angle:.2}°"));
        frame.dashed(CORNER, self.pointer, Color::GREY);
        for ball in &self.balls.list {
            let Body { position, velocity, .. } = ball.body;
            let weight = dvec2(0.0, params.get(GRAVITY) * self.rate * self.rate);
            let ghost = ball.exact_position(params, frame.time());
            frame
                .body(ball.id, &ball.per_second(self.rate))
                .disc(RADIUS, Color::BLACK)
                .force(weight)
                .ghost(ghost);
            frame.line(position, position + 10.0 * velocity, 2.0, Color::RED);
        }

        frame.readout("angle", angle, "°");
        frame.readout("power", params.get(POWER) * self.pointer.distance(CORNER), "px/step");
        frame.remark("balls in the air", self.balls.list.len());
        let newest = self.balls.list.last();
        if let Some(ball) = newest {
            frame.follow("ball", ball.id);
        }
        let body = newest.map(|ball| ball.per_second(self.rate));
        let exact = newest.map(|ball| ball.exact_position(params, frame.time()));
        let height = |position: DVec2| MUZZLE.y - position.y;
        frame
            .plot("height", "px")
            .line("newest ball", body.map(|body| height(body.position)))
            .exact(exact.map(height));
        frame
            .plot("velocity", "px/s")
            .line("vx", body.map(|body| body.velocity.x))
            .line("vy", body.map(|body| body.velocity.y));
        if !frame.is_predicting() {
            let error = body.zip(exact).map(|(body, exact)| body.position.distance(exact));
            frame.plot("error", "px").line("error", error);
        }
    }

    fn check(&self, params: &Params, check: &mut Check) {
        for ball in &self.balls.list {
            let exact = ball.exact_position(params, check.time());
            check.position("a ball", "px", ball.body.position, exact, 1e-6);
        }
    }

    fn demo(_: &Params) -> Demo {
        let (first, second, third) = (dvec2(500.0, 300.0), dvec2(290.0, 20.0), dvec2(850.0, 460.0));
        Demo::new()
            .click(0.0, first)
            .glide(0.7, 1.3, first, second)
            .click(1.5, second)
            .glide(2.8, 3.4, second, third)
            .click(3.7, third)
    }
}

/// The angle from the corner up to `pointer`, in radians. The screen's y runs down, so it is flipped.
fn aim(pointer: DVec2) -> f64 {
    (CORNER.y - pointer.y).atan2(pointer.x - CORNER.x)
}

impl Ball {
    /// The trace and the arrows have velocities per second.
    fn per_second(&self, rate: f64) -> Body {
        self.body.with_velocity(self.body.velocity * rate)
    }

    /// On the parabola that was meant, at the pace that was meant.
    fn exact_position(&self, params: &Params, time: f64) -> DVec2 {
        let steps = (time - self.fired_at) * INTENDED_RATE;
        let throw = Throw { height: 0.0, speed: -self.launch.y, gravity: params.get(GRAVITY) };
        MUZZLE + dvec2(self.launch.x * steps, -throw.at(steps).position)
    }
}
