//! The right way: metres and seconds, an exact landing, and air if you want it.

mod check;
mod picture;
mod shot;

use crate::ballistics::direction;
use physics_core::{DVec2, Face, Facing, Forces, Rect, Shape, World, dvec2};
use physics_stage::{About, Bodies, Capped, Check, Demo, Frame, Input, Param, Params, Scene};
use shot::Shot;
use std::iter::once;

const SPEED: Param = Param::new("speed", 20.0, "m/s", "the speed of ball 0 at the muzzle")
    .range(0.0, 1000.0)
    .slider(0.0, 100.0);
const ANGLE: Param =
    Param::new("angle", 45.0, "°", "its angle above level").range(-90.0, 90.0).slider(0.0, 90.0);
const HEIGHT: Param = Param::new("height", 0.0, "m", "the height of the muzzle")
    .range(0.0, 10_000.0)
    .slider(0.0, 100.0);
const G: Param =
    Param::new("g", 9.8, "m/s²", "the acceleration of gravity").range(0.0, 100.0).slider(0.0, 25.0);
const DRAG: Param = Param::new("drag", 0.0, "1/m", "air drag: a = -drag |v - w| (v - w)")
    .range(0.0, 10.0)
    .slider(0.0, 0.1);
const WIND: Param =
    Param::new("wind", 0.0, "m/s", "w, the air's velocity along x; felt only with drag")
        .range(-1000.0, 1000.0)
        .slider(-30.0, 30.0);
const POWER: Param =
    Param::new("power", 0.5, "1/s", "a click's speed for each metre to the pointer")
        .range(0.0, 100.0)
        .slider(0.0, 2.0);

const MOST_SHOTS: usize = 1000;
/// In seconds.
const LONGEST_TRIAL: f64 = 3600.0;

#[derive(Clone)]
pub struct Refined {
    air: World,
    /// Ball 0, which the parameters fire.
    first: Shot,
    /// The balls that clicks have fired.
    clicked: Capped<Shot>,
    /// The part of the world that the flights have needed so far.
    extent: Rect,
    /// Ball 0 as it will end.
    trial: Shot,
}

impl Scene for Refined {
    const ABOUT: About = About::new("refined", "a shot in metres and seconds, with drag and wind")
        .hint("Drag angle to find the longest shot. Then add drag and look again: it is no longer 45°. Click to fire another ball.")
        .params(&[SPEED, ANGLE, HEIGHT, G, DRAG, WIND, POWER])
        .columns(&["flight"]);

    fn new(params: &Params) -> Self {
        let extent = Rect::new(DVec2::ZERO, muzzle(params));
        let (first, clicked) = (first_shot(params), Capped::new(MOST_SHOTS - 1));
        Self { air: air(params), first, clicked, extent, trial: trial_shot(params) }
    }

    fn step(&mut self, params: &Params, input: &Input, dt: f64) {
        for &click in input.clicks() {
            let velocity = (click - muzzle(params)) * params.get(POWER);
            let id = 1 + self.clicked.added();
            self.clicked.add(Shot::new(id, input.time(), muzzle(params), velocity));
        }

        for shot in once(&mut self.first).chain(&mut self.clicked.list) {
            shot.fly(&self.air, dt);
            self.extent = self.extent.including(shot.ball.position);
        }
    }

    fn bodies(&self, bodies: &mut Bodies) {
        for shot in self.shots() {
            bodies.add_with(shot.id, &shot.ball, &[shot.flight]);
        }
    }

    fn show(&self, params: &Params, frame: &mut Frame) {
        picture::show(self, params, frame);
    }

    fn check(&self, params: &Params, check: &mut Check) {
        for shot in self.shots() {
            check::shot(shot, params, check);
        }
    }

    /// A headless run waits for a long shot to land, so that it can print the range.
    fn demo(params: &Params) -> Demo {
        let trial = trial_shot(params);
        if trial.landing.is_some() && trial.flight > 9.9 {
            Demo::new().stop((trial.flight + 0.1).ceil())
        } else {
            Demo::new()
        }
    }
}

impl Refined {
    fn shots(&self) -> impl Iterator<Item = &Shot> {
        once(&self.first).chain(&self.clicked.list)
    }
}

fn air(params: &Params) -> World {
    let forces = Forces::new()
        .gravity(dvec2(0.0, -params.get(G)))
        .quadratic_drag(params.get(DRAG))
        .wind(dvec2(params.get(WIND), 0.0));
    World::new(Shape::Point, forces).wall(Face::new(Facing::PlusY, 0.0)).restitution(0.0)
}

fn muzzle(params: &Params) -> DVec2 {
    dvec2(0.0, params.get(HEIGHT))
}

fn first_shot(params: &Params) -> Shot {
    Shot::new(0, 0.0, muzzle(params), params.get(SPEED) * direction(params.get(ANGLE)))
}

/// Ball 0 flown ahead of time, to learn how much room and time it needs. One that has not come
/// down within an hour is given as it is after ten seconds.
fn trial_shot(params: &Params) -> Shot {
    let (air, mut shot) = (air(params), first_shot(params));
    let mut early = shot.clone();
    while shot.flight < LONGEST_TRIAL {
        let before = shot.ball.velocity;
        shot.fly(&air, 1.0);
        if shot.landing.is_some() {
            return shot;
        } else if shot.flight == 10.0 {
            early = shot.clone();
        }
        // At its terminal velocity it only drifts, so skip to the last second of that.
        let velocity = shot.ball.velocity;
        if shot.flight >= 10.0 && velocity.distance(before) <= 1e-9 * velocity.length() {
            let to_ground =
                if velocity.y < 0.0 { shot.ball.position.y / -velocity.y } else { LONGEST_TRIAL };
            let skipped = to_ground.min(LONGEST_TRIAL - shot.flight).floor().max(0.0);
            shot.ball.position += velocity * skipped;
            shot.flight += skipped;
        }
    }
    early
}
