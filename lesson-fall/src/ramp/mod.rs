//! A race down a slope. Falling gives all four the same energy, but some of it goes into spin.

mod check;
mod picture;

use physics_core::{Ball, BallId, Body, DVec2, Forces, Playfield, Solid, dvec2};
use physics_stage::{About, Bodies, Check, Frame, Input, Param, Params, Scene};

const ANGLE: Param =
    Param::new("angle", 30.0, "°", "how steep the slope is").range(0.0, 90.0).slider(0.0, 75.0);
const FRICTION: Param = Param::new("friction", 0.5, "", "μ, the grip of all lanes but the icy one")
    .range(0.0, 10.0)
    .slider(0.0, 1.0);
const LENGTH: Param =
    Param::new("length", 10.0, "m", "from start to finish").range(0.1, 1000.0).slider(2.0, 30.0);
const G: Param =
    Param::new("g", 9.8, "m/s²", "the acceleration of gravity").range(0.0, 100.0).slider(0.0, 25.0);

const RADIUS: f64 = 0.5;
/// From one lane to the next.
const LANE: f64 = 1.7;

#[derive(Clone)]
struct Runner {
    name: &'static str,
    /// I / (m r²): the further out its mass is, the harder it is to spin.
    inertia: f64,
    friction: f64,
    ball: BallId,
    start: DVec2,
    /// The ball as it last was on its way, before the buffer stopped it.
    racing: Ball,
    finish_time: Option<f64>,
}

#[derive(Clone)]
pub struct Ramp {
    field: Playfield,
    /// Along the slope, of length 1.
    down: DVec2,
    runners: Vec<Runner>,
}

impl Scene for Ramp {
    const ABOUT: About = About::new("ramp", "a race between sliding and rolling")
        .hint("Who wins, and where does the loser's energy go? Lower the friction or raise the angle until the hoop slips.")
        .params(&[ANGLE, FRICTION, LENGTH, G])
        .columns(&["distance", "spin"]);

    fn new(params: &Params) -> Self {
        let gravity = Forces::new().gravity(dvec2(0.0, -params.get(G)));
        let down = DVec2::from_angle(-params.get(ANGLE).to_radians());
        let field = Playfield::new(gravity).restitution(0.0);
        let mut ramp = Self { field, down, runners: Vec::new() };
        ramp.add_lane("on ice", 0.4, 0.0, params);
        ramp.add_lane("ball", 0.4, params.get(FRICTION), params);
        ramp.add_lane("disc", 0.5, params.get(FRICTION), params);
        ramp.add_lane("hoop", 1.0, params.get(FRICTION), params);
        ramp
    }

    fn step(&mut self, _: &Params, input: &Input, dt: f64) {
        // Rolling on a lane is no hit, so a runner's first hit is with the buffer.
        let hits = self.field.step(dt);
        for runner in self.runners.iter_mut().filter(|runner| runner.finish_time.is_none()) {
            match hits.iter().find(|hit| hit.ball == runner.ball) {
                Some(hit) => runner.finish_time = Some(input.time() + hit.time),
                None => runner.racing = self.field[runner.ball],
            }
        }
    }

    fn bodies(&self, bodies: &mut Bodies) {
        for (id, runner) in self.runners.iter().enumerate() {
            let ball = &self.field[runner.ball];
            bodies.add_with(id, &ball.body, &[self.distance(runner), ball.spin]);
        }
    }

    fn show(&self, params: &Params, frame: &mut Frame) {
        picture::show(self, params, frame);
    }

    fn check(&self, params: &Params, check: &mut Check) {
        check::check(self, params, check);
    }
}

impl Ramp {
    /// Adds a rail under those that are there, with a ball at its top and a buffer at its end.
    fn add_lane(&mut self, name: &'static str, inertia: f64, friction: f64, params: &Params) {
        let (length, normal) = (params.get(LENGTH), self.down.perp());
        let lanes_below = 3.0 - self.runners.len() as f64;
        let top = dvec2(0.0, -length * self.down.y) + lanes_below * LANE * normal;
        let end = top + (length + RADIUS) * self.down;
        self.field.add_solid(Solid::rail(top - self.down, end, 0.0).friction(friction));
        self.field.add_solid(Solid::rail(end, end + 2.0 * RADIUS * normal, 0.0));

        let start = top + RADIUS * normal;
        let racing = Ball::new(Body::at(start), RADIUS).inertia(inertia);
        let ball = self.field.add_ball(racing);
        self.runners.push(Runner {
            name,
            inertia,
            friction,
            ball,
            start,
            racing,
            finish_time: None,
        });
    }

    fn distance(&self, runner: &Runner) -> f64 {
        (self.field[runner.ball].body.position - runner.start).dot(self.down)
    }
}
