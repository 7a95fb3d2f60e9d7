//! A platform that gives way: the bounce comes from a force, not from a rule.

mod check;
mod picture;

use crate::cats::{self, Cat, Cats, G, MASS, SCREEN, STANDING};
use physics_core::{DVec2, Face, Facing, Forces, Shape, Spring, World, dvec2};
use physics_stage::{About, Bodies, Check, Demo, Frame, Input, Param, Params, Scene};

const K: Param =
    Param::new("k", 10.0, "kg/s²", "the spring's stiffness").range(0.001, 1e6).slider(1.0, 200.0);
const DAMPING: Param = Param::new("damping", 0.0, "kg/s", "the spring's force per unit of speed")
    .range(0.0, 1000.0)
    .slider(0.0, 5.0);

#[derive(Clone)]
pub struct Trampoline {
    cats: Cats,
    spring: Spring,
    with_spring: World,
    open_air: World,
    /// Whether a cat has pressed the mat right off the screen since the last click.
    has_torn: bool,
}

impl Scene for Trampoline {
    const ABOUT: About = About::new("trampoline", "the platform as a spring")
        .hint("Watch the energy pass from height to motion to spring and back. Then add some damping, or make the cat heavier.")
        .params(&[K, MASS, DAMPING, G])
        .rate(30.0);

    fn new(params: &Params) -> Self {
        let spring =
            Spring::new(Face::new(Facing::MinusY, STANDING), params.get(K), params.get(DAMPING));
        let gravity = Forces::new().gravity(dvec2(0.0, params.get(G)));
        let with_spring = World::new(Shape::Point, gravity.spring(spring));
        Self {
            cats: Cats::new(cats::MOST_CATS),
            spring,
            with_spring,
            open_air: World::new(Shape::Point, gravity),
            has_torn: false,
        }
    }

    fn step(&mut self, params: &Params, input: &Input, dt: f64) {
        cats::add_clicked(&mut self.cats, input, params.get(MASS), DVec2::ZERO);
        self.note_torn_mat(input);
        cats::remove_fallen(&mut self.cats);
        for cat in &mut self.cats.list {
            // The spring is one of this world's forces, so there is no bounce to write.
            let world = if came_from_above(cat) { &self.with_spring } else { &self.open_air };
            for event in world.step(&mut cat.body, dt) {
                check::measure(cat, event, input.time());
            }
        }
    }

    fn bodies(&self, bodies: &mut Bodies) {
        cats::list(&self.cats, bodies);
    }

    fn show(&self, params: &Params, frame: &mut Frame) {
        picture::show(self, params, frame);
    }

    fn check(&self, params: &Params, check: &mut Check) {
        check::cats(self, params, check);
    }

    fn demo(_: &Params) -> Demo {
        cats::demo()
    }
}

impl Trampoline {
    fn note_torn_mat(&mut self, input: &Input) {
        if !input.clicks().is_empty() {
            self.has_torn = false;
        }
        for cat in &self.cats.list {
            if came_from_above(cat) && cat.body.position.y >= SCREEN.y {
                self.has_torn = true;
            }
        }
    }
}

/// These cats only move up and down, so where one starts decides whether the mat catches it.
fn came_from_above(cat: &Cat) -> bool {
    cats::in_line_with_platform(cat.start.position) && cat.start.position.y <= STANDING
}
