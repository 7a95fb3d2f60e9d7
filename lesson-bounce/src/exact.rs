//! Where theory puts a cat that bounces on the solid platform.

use crate::cats::{CAT_SIZE, Cat, Cats, E, G, PLATFORM, STANDING};
use physics_core::theory::{Bouncing, Throw};
use physics_core::{DVec2, dvec2};
use physics_stage::{Check, Params};

// A cat touches the platform when its position reaches one of these lines, or `STANDING`.
const LEFT: f64 = PLATFORM.min.x - CAT_SIZE.x;
const RIGHT: f64 = PLATFORM.max.x;
const UNDER: f64 = PLATFORM.max.y;

/// A free flight.
#[derive(Clone, Copy)]
struct Parabola {
    start: DVec2,
    velocity: DVec2,
    g: f64,
}

/// The position of `cat` at `time`, worked out from how it began.
pub fn position(cat: &Cat, params: &Params, time: f64) -> DVec2 {
    let (mut path, mut time, e) = (first_flight(cat, params), time - cat.dropped_at, params.get(E));
    // After a knock on a side or from below it cannot come back, but for sliding up a side.
    if let Some(knock) = path.knock().filter(|&knock| knock < time) {
        let on_underside = path.time_to_underside() == Some(knock);
        path = path.after(knock);
        time -= knock;
        if on_underside {
            path.velocity.y *= -e;
        } else {
            path.start.x = if path.velocity.x > 0.0 { LEFT } else { RIGHT };
            path.velocity.x *= -e;
        }
    }
    let Some(bouncing) = path.bouncing(e) else { return path.after(time).start };
    // It bounces or slides along the top until it passes an end, and is free after that.
    let end = if path.velocity.x > 0.0 { RIGHT } else { LEFT };
    let on_top = if path.velocity.x == 0.0 {
        time
    } else {
        time.min((end - path.start.x) / path.velocity.x)
    };
    let motion = bouncing.at(on_top);
    let start = dvec2(path.after(on_top).start.x, STANDING - motion.position);
    Parabola { start, velocity: path.velocity.with_y(-motion.velocity), ..path }
        .after(time - on_top)
        .start
}

/// The series of bounces that `cat` begins on top of the platform, if it lands there.
pub fn bouncing(cat: &Cat, params: &Params) -> Option<Bouncing> {
    first_flight(cat, params).bouncing(params.get(E))
}

pub fn check(check: &mut Check, params: &Params, cats: &Cats) {
    for cat in &cats.list {
        check.position("a cat", "px", cat.body.position, position(cat, params, check.time()), 1e-6);
        let Some(bouncing) = bouncing(cat, params) else { continue };
        for (bounces, &peak) in (1..).zip(&cat.log.peaks) {
            check.compare(
                &format!("peak {bounces}"),
                "px",
                peak,
                bouncing.peak(bounces),
                1e-6 + 1e-9 * peak,
            );
        }
    }
}

/// A cat put into the platform starts from its nearest side.
fn first_flight(cat: &Cat, params: &Params) -> Parabola {
    let mut start = cat.start.position;
    if LEFT < start.x && start.x < RIGHT && STANDING < start.y && start.y < UNDER {
        let exits =
            [start.with_y(STANDING), start.with_y(UNDER), start.with_x(LEFT), start.with_x(RIGHT)];
        start = exits
            .into_iter()
            .min_by(|a, b| a.distance(start).total_cmp(&b.distance(start)))
            .unwrap_or(start);
    }
    Parabola { start, velocity: cat.start.velocity, g: params.get(G) }
}

impl Parabola {
    fn after(self, time: f64) -> Self {
        let upward = self.throw(0.0).at(time);
        let start = dvec2(self.start.x + self.velocity.x * time, -upward.position);
        Self { start, velocity: self.velocity.with_y(-upward.velocity), ..self }
    }

    /// Theory has y up, so this measures height above the line y = `level`.
    fn throw(self, level: f64) -> Throw {
        Throw { height: level - self.start.y, speed: -self.velocity.y, gravity: self.g }
    }

    /// Whether it is between the platform's ends at `time`, and not just leaving one.
    fn in_line_at(self, time: f64) -> bool {
        let (x, vx) = (self.after(time).start.x, self.velocity.x);
        (LEFT < x || (x == LEFT && vx >= 0.0)) && (x < RIGHT || (x == RIGHT && vx <= 0.0))
    }

    fn bouncing(self, restitution: f64) -> Option<Bouncing> {
        let throw = self.throw(STANDING);
        let comes_from_above = throw.peak().is_none_or(|peak| peak >= 0.0);
        (comes_from_above && self.in_line_at(throw.landing_time()?))
            .then_some(Bouncing { throw, restitution })
    }

    /// When it hits a side or the underside, if it does.
    fn knock(self) -> Option<f64> {
        let side = if self.velocity.x > 0.0 { LEFT } else { RIGHT };
        let time = (side - self.start.x) / self.velocity.x;
        let y = self.after(time).start.y;
        let on_side = time.is_finite() && time >= 0.0 && STANDING < y && y < UNDER;
        self.time_to_underside().or(on_side.then_some(time))
    }

    fn time_to_underside(self) -> Option<f64> {
        let throw = self.throw(UNDER);
        let time = -2.0 * throw.height / (throw.speed + throw.landing_speed());
        (throw.height <= 0.0 && throw.speed > 0.0 && time.is_finite() && self.in_line_at(time))
            .then_some(time)
    }
}
