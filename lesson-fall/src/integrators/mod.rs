//! Four integrators race the exact answer through the air.

mod check;
mod picture;

use crate::balls::{G, RADIUS};
use physics_core::{Body, DVec2, Forces, Integrator, dvec2};
use physics_stage::{About, Bodies, Check, Frame, Input, Param, Params, Scene};

const HEIGHT: Param = Param::new("height", 100.0, "m", "where the balls' centres start")
    .range(RADIUS, 10_000.0)
    .slider(10.0, 500.0);
const DRAG: Param =
    Param::new("drag", 0.02, "1/m", "air drag: a = -drag |v| v").range(0.0, 10.0).slider(0.0, 0.2);

/// One for each ball.
const INTEGRATORS: [Integrator; 4] = [
    Integrator::ExplicitEuler,
    Integrator::SemiImplicitEuler,
    Integrator::VelocityVerlet,
    Integrator::RungeKutta4,
];
const NAMES: [&str; 4] = ["explicit Euler", "semi-implicit", "Verlet", "Runge-Kutta 4"];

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
                INTEGRATORS[id].step(ball, dt, |trial| air.acceleration(trial));
            }
            if ball.position.y <= RADIUS {
                ball.position.y = RADIUS;
                ball.velocity = DVec2::ZERO;
            }
            if let Some(error) = check::error(ball, params, input.time() + dt) {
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
        picture::show(self, params, frame);
    }

    fn check(&self, params: &Params, check: &mut Check) {
        check::heights(self, params, check);
        if check.is_last() {
            check::gains(params, check);
        }
    }
}

fn air(params: &Params) -> Forces {
    Forces::new().gravity(dvec2(0.0, -params.get(G))).quadratic_drag(params.get(DRAG))
}
