//! From finding a hit to answering it: one impulse along the line between the centres.

use crate::discs::{self, E, RADIUS};
use physics_core::theory::head_on;
use physics_core::{DVec2, Disc, Hit, Rect, Table, dvec2};
use physics_stage::{About, Bodies, Check, Color, Frame, Input, Param, Params, Scene};

const M1: Param =
    Param::new("m1", 1.0, "kg", "the mass of disc 1").range(0.001, 1e9).slider(0.1, 10.0);
const V1: Param = Param::new("v1", 2.0, "m/s", "the velocity of disc 1 along x")
    .range(-1000.0, 1000.0)
    .slider(-5.0, 5.0);
const M2: Param =
    Param::new("m2", 1.0, "kg", "the mass of disc 2").range(0.001, 1e9).slider(0.1, 10.0);
const V2: Param = Param::new("v2", 0.0, "m/s", "the velocity of disc 2 along x")
    .range(-1000.0, 1000.0)
    .slider(-5.0, 5.0);
const OFFSET: Param = Param::new("offset", 0.0, "m", "how far disc 2 is above the line of disc 1")
    .range(-10_000.0, 10_000.0)
    .slider(-1.2, 1.2);

/// Numbered as in `m1` and `m2`. Their ids in the trace are 0 and 1.
const NAMES: [&str; 2] = ["disc 1", "disc 2"];

#[derive(Clone)]
pub struct Refined {
    discs: [Disc; 2],
    hit: Option<Hit>,
}

impl Scene for Refined {
    const ABOUT: About = About::new("refined", "two discs, one impulse")
        .hint("Drag offset for a glancing hit: equal masses part at a right angle. Then make one disc heavy, or lower e.")
        .params(&[M1, V1, M2, V2, OFFSET, E]);

    fn new(params: &Params) -> Self {
        Self { discs: start(params), hit: None }
    }

    fn step(&mut self, params: &Params, _: &Input, dt: f64) {
        // The table glides the discs until they touch, gives the impulse, and glides them on.
        for hit in Table::new(params.get(E)).step(&mut self.discs, dt) {
            self.hit.get_or_insert(hit);
        }
    }

    fn bodies(&self, bodies: &mut Bodies) {
        discs::list(&self.discs, bodies);
    }

    fn show(&self, params: &Params, frame: &mut Frame) {
        let (now, before, exact) = (&self.discs, start(params), exact(params, frame.time()));
        discs::view(frame, Rect::new(dvec2(-3.0, -2.0), dvec2(5.0, 2.0)), now);
        for (id, color) in [Color::BLUE, Color::ORANGE].into_iter().enumerate() {
            let label = format!("{}, {} kg", NAMES[id], now[id].body.mass);
            frame
                .body(id, &now[id].body)
                .disc(RADIUS, color)
                .ghost(exact[id].body.position)
                .label(label);
            frame
                .readout(format!("{}: vx", NAMES[id]), now[id].body.velocity.x, "m/s")
                .theory(exact[id].body.velocity.x);
        }
        let centre = discs::centre_of_mass(now);
        frame.line(centre - 0.12, centre + 0.12, 2.0, Color::BLACK);
        frame.line(centre - dvec2(0.12, -0.12), centre + dvec2(0.12, -0.12), 2.0, Color::BLACK);
        frame.label(centre + dvec2(0.0, 0.3), "× centre of mass");

        frame.readout("momentum before", discs::momentum(&before).x, "kg m/s");
        frame.readout("momentum now", discs::momentum(now).x, "kg m/s");
        frame.readout("energy before", discs::energy(&before), "J");
        frame.readout("energy now", discs::energy(now), "J").theory(discs::energy(&exact));
        if let Some(Hit { point, normal, impulse, .. }) = self.hit {
            frame.dashed(point - 2.0 * normal, point + 2.0 * normal, Color::GREY);
            frame.arrow(point, point + 0.8 * normal, Color::RED);
            frame.arrow(point, point - 0.8 * normal, Color::RED);
            frame.label(point - 2.0 * normal, "normal");
            frame.label(point + dvec2(0.0, 0.7), format!("↔ impulse {impulse:.2} N s"));
            let exact_impulse = exact[1].body.momentum().distance(before[1].body.momentum());
            frame.readout("impulse", impulse, "N s").theory(exact_impulse);
            frame.readout("normal", normal.to_angle().to_degrees(), "°");
        }
        let [first, second] = now.map(|disc| disc.body);
        frame
            .plot("momentum", "kg m/s")
            .line("1", first.momentum().x)
            .line("2", second.momentum().x)
            .line("total", discs::momentum(now).x);
        frame
            .plot("kinetic energy", "J")
            .line("1", first.kinetic_energy())
            .line("2", second.kinetic_energy())
            .line("total", discs::energy(now));
    }

    fn check(&self, params: &Params, check: &mut Check) {
        for (id, exact) in exact(params, check.time()).into_iter().enumerate() {
            let position = self.discs[id].body.position;
            check.position(NAMES[id], "m", position, exact.body.position, 1e-6);
        }
        discs::check_totals(check, &self.discs, &start(params), params.get(E));
    }
}

fn start(params: &Params) -> [Disc; 2] {
    [
        discs::disc(dvec2(-2.0, 0.0), params.get(V1), params.get(M1)),
        discs::disc(dvec2(2.0, params.get(OFFSET)), params.get(V2), params.get(M2)),
    ]
}

/// The discs at `time`, by theory. Along the normal the hit is head-on; across it nothing changes.
fn exact(params: &Params, time: f64) -> [Disc; 2] {
    let mut discs = start(params);
    let (closing, sine) = (params.get(V1) - params.get(V2), params.get(OFFSET) / (2.0 * RADIUS));
    let mut before_hit = time;
    let mut kicks = [DVec2::ZERO; 2];
    if closing > 0.0 && sine.abs() < 1.0 {
        let normal = dvec2((1.0 - sine * sine).sqrt(), sine);
        let apart = discs[1].body.position.x - discs[0].body.position.x;
        let hit_time = (apart - 2.0 * RADIUS * normal.x) / closing;
        if hit_time <= time {
            let along = discs.map(|disc| disc.body.velocity.dot(normal));
            let after = head_on(discs.map(|disc| disc.body.mass), along, params.get(E));
            kicks = [0, 1].map(|id| (after[id] - along[id]) * normal);
            before_hit = hit_time;
        }
    }
    for (disc, kick) in discs.iter_mut().zip(kicks) {
        disc.body.position += disc.body.velocity * time + kick * (time - before_hit);
        disc.body.velocity += kick;
    }
    discs
}
