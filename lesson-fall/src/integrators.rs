//! Four integrators race the exact answer through the air.

use crate::balls::{self, G, RADIUS};
use physics_core::theory::distance_fallen;
use physics_core::{Body, DVec2, Forces, Integrator, dvec2};
use physics_stage::{About, Bodies, Check, Color, Frame, Input, Param, Params, Scene};

const HEIGHT: Param = Param::new("height", 100.0, "m", "where the balls' centres start")
    .range(RADIUS, 10_000.0)
    .slider(10.0, 500.0);
const DRAG: Param =
    Param::new("drag", 0.02, "1/m", "air drag: a = -drag |v| v").range(0.0, 10.0).slider(0.0, 0.2);

struct Method {
    integrator: Integrator,
    name: &'static str,
    short_name: &'static str,
    color: Color,
    /// Doubling the rate should divide the error by this.
    gain: f64,
}

const METHODS: [Method; 4] = [
    Method {
        integrator: Integrator::ExplicitEuler,
        name: "explicit Euler",
        short_name: "Euler",
        color: Color::BLUE,
        gain: 2.0,
    },
    Method {
        integrator: Integrator::SemiImplicitEuler,
        name: "semi-implicit",
        short_name: "semi",
        color: Color::ORANGE,
        gain: 2.0,
    },
    Method {
        integrator: Integrator::VelocityVerlet,
        name: "Verlet",
        short_name: "Verlet",
        color: Color::GREEN,
        gain: 4.0,
    },
    Method {
        integrator: Integrator::RungeKutta4,
        name: "Runge-Kutta 4",
        short_name: "RK4",
        color: Color::PINK,
        gain: 16.0,
    },
];

#[derive(Clone)]
pub struct Integrators {
    balls: [Body; 4],
    /// The largest error of each ball while it was in the air.
    worst: [f64; 4],
}

impl Scene for Integrators {
    const ABOUT: About = About::new("integrators", "four ways to step a fall through air, and their errors")
        .hint("Type 20 for rate and compare with the faint curves: the errors shrink 2, 2, 4 and 16 times.")
        .params(&[HEIGHT, G, DRAG])
        .rate(10.0);

    fn new(params: &Params) -> Self {
        let spacing = (params.get(HEIGHT) * 0.35).max(2.0);
        Self {
            balls: [0.0, 1.0, 2.0, 3.0]
                .map(|lane| Body::at(dvec2(lane * spacing, params.get(HEIGHT)))),
            worst: [0.0; 4],
        }
    }

    fn step(&mut self, params: &Params, input: &Input, dt: f64) {
        let air = air(params);
        for (id, ball) in self.balls.iter_mut().enumerate() {
            if ball.position.y > RADIUS {
                METHODS[id].integrator.step(ball, dt, |trial| air.acceleration(trial));
            }
            if ball.position.y <= RADIUS {
                ball.position.y = RADIUS;
                ball.velocity = DVec2::ZERO;
            }
            if let Some(error) = error(ball, params, input.time() + dt) {
                self.worst[id] = self.worst[id].max(error);
            }
        }
    }

    fn bodies(&self, bodies: &mut Bodies) {
        for (id, ball) in self.balls.iter().enumerate() {
            bodies.add(id, ball);
        }
    }

    fn show(&self, params: &Params, frame: &mut Frame) {
        let time = frame.time();
        balls::show_ground(frame, self.balls[3].position.x, params.get(HEIGHT));
        for (id, (ball, method)) in self.balls.iter().zip(&METHODS).enumerate() {
            let ghost = ball.position.with_y(exact_height(params, time).max(RADIUS));
            let force = if ball.position.y > RADIUS {
                air(params).acceleration(ball) * ball.mass
            } else {
                DVec2::ZERO
            };
            frame
                .body(id, ball)
                .disc(RADIUS, method.color)
                .force(force)
                .ghost(ghost)
                .label(method.name);
            frame.readout(format!("worst error, {}", method.name), self.worst[id], "m");
        }
        let errors = frame.plot("error", "m").logarithmic();
        for (ball, method) in self.balls.iter().zip(&METHODS) {
            errors.line(method.short_name, error(ball, params, time));
        }
        let speeds = frame.plot("speed", "m/s");
        for (ball, method) in self.balls.iter().zip(&METHODS) {
            speeds.line(method.short_name, ball.velocity.length());
        }
    }

    /// Drops each ball twice more, the second time at double the rate, and compares the errors.
    fn check(&self, params: &Params, check: &mut Check) {
        if !check.is_last() {
            return;
        }
        // Drag takes about 1 / pace seconds to catch up with gravity. The rule holds only for
        // steps much shorter than that, and only while the errors stand clear of rounding.
        let pace = (params.get(G) * params.get(DRAG)).sqrt();
        let rate =
            if pace > 0.0 { params.rate().clamp(20.0 * pace, 100.0 * pace) } else { params.rate() };
        let steps = if pace > 0.0 { (2.0 * rate / pace).ceil() as u32 } else { 50 };
        check.note(format!(
            "Judged on a fall without ground: {steps} steps of {:.3} s, then twice as many.",
            1.0 / rate
        ));
        for method in &METHODS {
            let coarse = worst_error(method.integrator, params, rate, steps);
            let fine = worst_error(method.integrator, params, 2.0 * rate, 2 * steps);
            if params.get(G) == 0.0 || (pace == 0.0 && method.gain > 2.0) {
                check.compare(
                    &format!("error of {} under a constant force", method.name),
                    "m",
                    coarse,
                    0.0,
                    1e-9,
                );
            } else {
                let quantity = format!("error of {} is divided by", method.name);
                check.compare(&quantity, "", coarse / fine, method.gain, 0.1 * method.gain);
            }
        }
    }
}

fn air(params: &Params) -> Forces {
    Forces::new().gravity(dvec2(0.0, -params.get(G))).quadratic_drag(params.get(DRAG))
}

fn exact_height(params: &Params, time: f64) -> f64 {
    params.get(HEIGHT) - distance_fallen(params.get(G), params.get(DRAG), time)
}

/// `None` once the ball or its ghost has landed.
fn error(ball: &Body, params: &Params, time: f64) -> Option<f64> {
    let exact = exact_height(params, time);
    (ball.position.y.min(exact) > RADIUS).then(|| (ball.position.y - exact).abs())
}

fn worst_error(integrator: Integrator, params: &Params, rate: f64, steps: u32) -> f64 {
    let (mut ball, air) = (Body::at(DVec2::ZERO), air(params));
    let mut worst: f64 = 0.0;
    for step in 1..=steps {
        integrator.step(&mut ball, 1.0 / rate, |trial| air.acceleration(trial));
        let exact = distance_fallen(params.get(G), params.get(DRAG), f64::from(step) / rate);
        worst = worst.max((ball.position.y + exact).abs());
    }
    worst
}
