//! A platform that gives way: the bounce comes from a force, not from a rule.

use crate::cats::{self, CAT_SIZE, Cat, Cats, G, MASS, PLATFORM, SCREEN, STANDING};
use crate::picture::{self, ENERGY_UNIT};
use physics_core::theory::{SpringDrop, Throw};
use physics_core::{
    DVec2, Event, EventKind, Face, Facing, Forces, Rect, Shape, Spring, World, dvec2,
};
use physics_stage::{About, Bodies, Check, Color, Demo, Frame, Input, Param, Params, Scene};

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
            cats: Cats::default(),
            spring,
            with_spring,
            open_air: World::new(Shape::Point, gravity),
            has_torn: false,
        }
    }

    fn step(&mut self, params: &Params, input: &Input, dt: f64) {
        self.cats.add_clicked(input, params.get(MASS), DVec2::ZERO);
        self.note_torn_mat(input);
        self.cats.remove_fallen();
        for cat in &mut self.cats.list {
            // The spring is one of this world's forces, so there is no bounce to write.
            let world = if came_from_above(cat) { &self.with_spring } else { &self.open_air };
            for event in world.step(&mut cat.body, dt) {
                measure(cat, event, input.time());
            }
        }
    }

    fn bodies(&self, bodies: &mut Bodies) {
        self.cats.list_in(bodies);
    }

    fn show(&self, params: &Params, frame: &mut Frame) {
        picture::backdrop(frame);
        self.show_mat(frame);
        for cat in &self.cats.list {
            let world = if came_from_above(cat) { &self.with_spring } else { &self.open_air };
            picture::cat(
                frame,
                cat,
                world.net_force(&cat.body),
                exact_position(cat, params, frame.time()),
            );
        }
        if self.has_torn {
            frame.notice("A cat went right through the mat. Raise k, or lower the mass.");
        }
        frame.remark("cats", self.cats.list.len());
        let Some(cat) = self.cats.list.last() else { return };
        let exact = exact_position(cat, params, frame.time()).map(|position| position.y);
        frame.readout(format!("cat {}: y", cat.id), cat.body.position.y, "px").theory(exact);
        frame.readout("energy", self.energy(cat, params), ENERGY_UNIT);
        if let Some(deepest) = cat.log.deepest {
            frame.readout("depth", deepest, "px").theory(drop_of(cat, params).deepest());
        }
        if let Some(time) = cat.log.contact_time {
            frame.readout("contact", time, "s").theory(drop_of(cat, params).contact_time());
        }
        frame
            .plot("energy", ENERGY_UNIT)
            .line("kinetic", cat.body.kinetic_energy())
            .line("height", cat.height_energy(params))
            .line("spring", self.spring_energy(cat));
        let height = STANDING - cat.body.position.y;
        frame
            .plot("height above the mat", "px")
            .line("cat", height)
            .exact(exact.map(|y| STANDING - y));
    }

    fn check(&self, params: &Params, check: &mut Check) {
        for cat in &self.cats.list {
            let drop = drop_of(cat, params);
            // A thousandth of the drop, and of one pixel more for a cat that starts on the mat.
            let tolerance = 1e-3 * (drop.height.abs() + 1.0);
            if let Some(exact) = exact_position(cat, params, check.time()) {
                check.compare("y of a cat", "px", cat.body.position.y, exact.y, tolerance);
            }
            if let (Some(deepest), Some(exact)) = (cat.log.deepest, drop.deepest()) {
                check.compare("depth", "px", deepest, exact, 1e-3 * exact);
            }
            if let (Some(time), Some(exact)) = (cat.log.contact_time, drop.contact_time()) {
                check.compare("time in contact", "s", time, exact, 1e-3 * exact);
            }
            let weight = drop.mass * drop.gravity;
            check.at_most(
                "energy",
                ENERGY_UNIT,
                self.energy(cat, params),
                weight * drop.height,
                weight * tolerance,
            );
        }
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

    fn spring_energy(&self, cat: &Cat) -> f64 {
        if came_from_above(cat) { self.spring.energy(&cat.body) } else { 0.0 }
    }

    fn energy(&self, cat: &Cat, params: &Params) -> f64 {
        cat.body.kinetic_energy() + cat.height_energy(params) + self.spring_energy(cat)
    }

    /// The mat runs from post to post, under the feet of the cat that is deepest in it.
    fn show_mat(&self, frame: &mut Frame) {
        let (left, right) = (PLATFORM.min, PLATFORM.max.with_y(PLATFORM.min.y));
        let on_mat = self.cats.list.iter().filter(|cat| came_from_above(cat));
        let lowest = on_mat.map(|cat| cat.body.position).max_by(|a, b| a.y.total_cmp(&b.y));
        let foot = |offset: f64| match lowest {
            Some(position) => dvec2(
                (position.x + offset).clamp(left.x, right.x),
                (position.y + CAT_SIZE.y).max(left.y),
            ),
            None => left,
        };
        for piece in [left, foot(0.0), foot(CAT_SIZE.x), right].windows(2) {
            frame.line(piece[0], piece[1], 4.0, Color::WHITE);
        }
        for post in [left, right] {
            frame.rect(Rect::new(post - 1.0, post + dvec2(1.0, 13.0)), Color::GREY);
        }
    }
}

/// These cats only move up and down, so where one starts decides whether the mat catches it.
fn came_from_above(cat: &Cat) -> bool {
    cats::in_line_with_platform(cat.start.position) && cat.start.position.y <= STANDING
}

/// Notes an event of the step that began at `step_start`, for the read-outs.
fn measure(cat: &mut Cat, event: Event, step_start: f64) {
    let (log, time) = (&mut cat.log, step_start + event.time);
    // A cat that starts on the mat never really leaves it, so it has no contact to time.
    let was_dropped = cat.start.position.y < STANDING;
    match event.kind {
        EventKind::SpringTouched if was_dropped => log.touched_at = Some(time),
        EventKind::Dip => log.deepest = Some(event.position.y - STANDING),
        EventKind::SpringLeft => log.contact_time = log.touched_at.map(|touched| time - touched),
        _ => {}
    }
}

fn drop_of(cat: &Cat, params: &Params) -> SpringDrop {
    SpringDrop {
        height: STANDING - cat.start.position.y,
        gravity: params.get(G),
        mass: params.get(MASS),
        stiffness: params.get(K),
        damping: params.get(DAMPING),
    }
}

fn exact_position(cat: &Cat, params: &Params, time: f64) -> Option<DVec2> {
    let (drop, time) = (drop_of(cat, params), time - cat.dropped_at);
    let free_fall = Throw { height: drop.height, speed: 0.0, gravity: drop.gravity };
    let height = if came_from_above(cat) { drop.at(time)? } else { free_fall.at(time).position };
    Some(cat.start.position.with_y(STANDING - height))
}
