//! The right way: a platform with four solid sides, met at the exact moment.

use crate::cats::{self, CAT_SIZE, Cats, E, G, MASS, PLATFORM};
use crate::{exact, picture};
use physics_core::{EventKind, Forces, Shape, World, dvec2};
use physics_stage::{About, Bodies, Check, Demo, Frame, Input, Param, Params, Scene};

const VX: Param = Param::new("vx", 0.0, "px/s", "a new cat's velocity to the right")
    .range(-5000.0, 5000.0)
    .slider(-50.0, 50.0);
const VY: Param = Param::new("vy", 0.0, "px/s", "a new cat's velocity downward")
    .range(-5000.0, 5000.0)
    .slider(-50.0, 50.0);

#[derive(Clone)]
pub struct Refined {
    cats: Cats,
    world: World,
}

impl Scene for Refined {
    const ABOUT: About = About::new("refined", "cats that bounce by the book and come to rest")
        .hint("Each peak is e² times the last, and the cat comes to rest. Give vx a value, then click left of the platform to hit its side.")
        .params(&[E, G, MASS, VX, VY])
        .rate(30.0);

    fn new(params: &Params) -> Self {
        let gravity = Forces::new().gravity(dvec2(0.0, params.get(G)));
        let world = World::new(Shape::Box { size: CAT_SIZE }, gravity)
            .block(PLATFORM)
            .restitution(params.get(E));
        Self { cats: Cats::new(cats::MOST_CATS), world }
    }

    fn step(&mut self, params: &Params, input: &Input, dt: f64) {
        let velocity = dvec2(params.get(VX), params.get(VY));
        cats::add_clicked(&mut self.cats, input, params.get(MASS), velocity);
        cats::remove_fallen(&mut self.cats);
        for cat in &mut self.cats.list {
            for event in self.world.step(&mut cat.body, dt) {
                match event.kind {
                    EventKind::Bounce { closing, rebound } => cat.log.bounce(closing, rebound),
                    EventKind::Peak => cat.log.peak(event.position.y),
                    _ => {}
                }
            }
        }
    }

    fn bodies(&self, bodies: &mut Bodies) {
        cats::list(&self.cats, bodies);
    }

    fn show(&self, params: &Params, frame: &mut Frame) {
        picture::bouncing_cats(frame, params, &self.cats, |body| self.world.net_force(body));
    }

    fn check(&self, params: &Params, check: &mut Check) {
        exact::check(check, params, &self.cats);
    }

    fn demo(_: &Params) -> Demo {
        cats::demo()
    }
}
