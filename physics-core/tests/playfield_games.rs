//! What a game does to a `Playfield` between steps, and what it may ask.

mod common;

use common::*;
use physics_core::{
    Ball, BallId, Body, DVec2, Forces, Playfield, Rect, Solid, SolidId, Thing, dvec2,
};
use std::panic::{UnwindSafe, catch_unwind};

fn ball(x: f64, y: f64) -> Ball {
    Ball::new(Body::at(dvec2(x, y)), 0.5)
}

fn block(left: f64, right: f64) -> Solid {
    Solid::block(Rect::new(dvec2(left, -1.0), dvec2(right, 0.0)))
}

fn run(field: &mut Playfield, seconds: f64) {
    steps(seconds, 60).for_each(|dt| _ = field.step(dt));
}

/// Three blocks in a row, with a tower of two balls on each.
fn towers() -> (Playfield, [SolidId; 3], [[BallId; 2]; 3]) {
    let mut field = Playfield::new(gravity(G)).restitution(0.0);
    let blocks = [0.0, 3.0, 6.0].map(|x| field.add_solid(block(x - 1.0, x + 1.0)));
    let balls = [0.0, 3.0, 6.0].map(|x| [0.5, 1.5].map(|y| field.add_ball(ball(x, y))));
    run(&mut field, 0.5);
    (field, blocks, balls)
}

#[test]
fn a_ball_says_what_it_rests_on_and_how_hard() {
    let (mut field, blocks, [_, [lower, upper], _]) = towers();
    for (ball, other, force) in [
        (upper, Thing::Ball(lower), G),
        (lower, Thing::Ball(upper), -G),
        (lower, Thing::Solid(blocks[1]), 2.0 * G),
    ] {
        let touch = field.touches(ball).into_iter().find(|touch| touch.other == other).unwrap();
        assert_near(touch.force.distance(dvec2(0.0, force)), 0.0, 1e-6);
        assert_eq!(touch.normal, dvec2(0.0, force.signum()));
    }
    field[upper].body.velocity.y = 1.0;
    field.step(1.0 / 60.0);
    assert_eq!((field.touches(upper).len(), field.touches(lower).len()), (0, 1));
}

#[test]
fn ids_and_loads_outlast_the_removal_of_others() {
    let (mut field, blocks, balls) = towers();
    assert_eq!(field.remove_ball(balls[0][0]).unwrap().body.position.x, 0.0);
    assert_eq!(field.remove_solid(blocks[1]).unwrap().position.x, 3.0);
    assert!(field.remove_ball(balls[0][0]).is_none() && field.remove_solid(blocks[1]).is_none());
    assert_eq!(field.touches(balls[0][0]), []);
    let things = [
        Thing::Ball(balls[0][0]),
        Thing::Ball(balls[0][1]),
        Thing::Solid(blocks[1]),
        Thing::Solid(blocks[2]),
    ];
    assert_eq!(things.map(|thing| field.contains(thing)), [false, true, false, true]);
    let others: Vec<Thing> = field.touches(balls[2][0]).iter().map(|touch| touch.other).collect();
    assert_eq!(others, [Thing::Ball(balls[2][1]), Thing::Solid(blocks[2])]);

    let late = field.add_ball(ball(6.0, 2.5));
    let shelf = field.add_solid(Solid::rail(dvec2(2.0, -2.0), dvec2(4.0, -2.0), 0.0));
    run(&mut field, 2.0);
    assert_eq!((late.number(), balls[2][1].number()), (6, 5));
    for (id, y) in [(balls[0][1], 0.5), (balls[1][0], -1.5), (balls[2][1], 1.5), (late, 2.5)] {
        assert_near(field[id].body.position.y, y, 1e-6);
    }
    assert_eq!(field.solids().map(|(id, _)| id).collect::<Vec<_>>(), [blocks[0], blocks[2], shelf]);
}

#[test]
fn things_may_be_moved_and_resized_between_steps() {
    let changes: [fn(&mut Playfield, BallId, SolidId); 5] = [
        |field, ball, _| field[ball].body.position.x = 0.0,
        |field, ball, _| field[ball].radius = 4.0,
        |field, _, solid| field[solid].position.x = 4.0,
        |field, _, solid| field[solid] = block(-9.0, 9.0),
        |field, _, solid| field[solid].angle = 0.005,
    ];
    for (number, change) in changes.into_iter().enumerate() {
        let mut field = Playfield::new(Forces::new());
        let upright = Solid::rail(dvec2(0.0, 0.0), dvec2(0.0, 9.0), 0.0);
        let solid = field.add_solid(if number == 4 { upright } else { block(-1.0, 1.0) });
        let id = field.add_ball(ball(4.0, 0.6));
        field[id].body.velocity.y = -0.1;
        assert_eq!(field.step(0.01), []);
        change(&mut field, id, solid);
        assert_eq!(field.step(0.9).len() + field.step(0.1).len(), 1, "change {number}");
    }
}

#[test]
fn balls_put_inside_things_come_out_and_gain_no_speed() {
    let mut field = Playfield::new(Forces::new());
    field.add_solid(block(-5.0, 5.0));
    field.add_solid(Solid::peg(dvec2(20.0, 0.0), 1.0));
    let ids = [ball(0.0, -0.2), ball(4.9, -0.5), ball(20.0, 0.0), ball(9.0, 9.0), ball(9.0, 9.0)]
        .map(|ball| field.add_ball(ball));
    run(&mut field, 1.0);
    let [top, side, peg, twin, other_twin] = ids.map(|id| field[id].body.position);
    assert_near(top.distance(dvec2(0.0, 0.5)), 0.0, 1e-6);
    assert_near(side.distance(dvec2(5.5, -0.5)), 0.0, 1e-6);
    assert_near(peg.distance(dvec2(20.0, 0.0)), 1.5, 1e-6);
    assert_near(twin.distance(other_twin), 1.0, 1e-6);
    assert_eq!(field.balls_mut().filter(|(_, ball)| ball.kinetic_energy() == 0.0).count(), 5);
}

#[test]
fn a_clone_goes_on_bit_for_bit() {
    let (mut field, _, balls) = towers();
    field[balls[0][1]].body.velocity = dvec2(9.0, 1.0);
    run(&mut field, 0.3);
    let mut copy = field.clone();
    for _ in 0..120 {
        assert_eq!(field.step(1.0 / 60.0), copy.step(1.0 / 60.0));
    }
    assert!(field.balls().zip(copy.balls()).all(|((_, a), (_, b))| a.body == b.body));
}

#[test]
fn a_pyramid_stands_still_while_a_fast_shot_goes_by() {
    let mut field = Playfield::new(gravity(G)).friction(0.5);
    field.add_solid(block(-1.0, 9.0));
    field.add_solid(Solid::peg(dvec2(-1.0, 0.5), 0.5));
    field.add_solid(Solid::peg(dvec2(8.0, 0.5), 0.5));
    for (row, column) in (0..8).flat_map(|row| (row..8).map(move |column| (row, column))) {
        let (row, column) = (f64::from(row), f64::from(column));
        field.add_ball(ball(column - row / 2.0, 0.5 + row * 0.75_f64.sqrt()));
    }
    run(&mut field, 2.0);
    let shot = field.add_ball(Ball::new(body([-50.0, 30.0], [300.0, 0.0]), 0.2));
    for step in 0..60 {
        assert_eq!(field.step(1.0 / 60.0), []);
        if step == 30 {
            field.remove_ball(shot);
        }
        assert!(field.balls().all(|(id, ball)| id == shot || ball.body.velocity.length() < 1e-3));
    }
}

#[test]
fn a_ball_too_fast_to_follow_is_slowed_to_the_top_speed() {
    let mut field = Playfield::new(Forces::new());
    field.add_solid(Solid::rail(dvec2(9.0, -1.0), dvec2(9.0, 1.0), 0.0));
    let id = field.add_ball(Ball::new(body([0.0; 2], [1e20, 0.0]), 0.5));
    assert_eq!(field.step(1e-3).len(), 1);
    assert_near(field[id].body.velocity.x, -125_000.0, 1e-6);
    assert_eq!(Playfield::new(gravity(G)).step(1.0), []);
}

#[test]
fn a_solid_knows_its_corners() {
    let rail = Solid::rail(dvec2(1.0, 1.0), dvec2(4.0, 5.0), 0.25);
    assert_near(rail.corners()[0].distance(dvec2(1.0, 1.0)), 0.0, 1e-12);
    assert_near(rail.corners()[1].distance(dvec2(4.0, 5.0)), 0.0, 1e-12);
    assert_eq!(rail.radius(), 0.25);
    assert_near(rail.gap(&ball(5.0, -2.0)), 4.25, 1e-12);
    assert_near(rail.pivot(dvec2(7.0, 2.0)).gap(&ball(5.0, -2.0)), 4.25, 1e-12);
    let corners = [dvec2(2.0, -1.0), dvec2(6.0, -1.0), dvec2(6.0, 0.0), dvec2(2.0, 0.0)];
    assert_eq!(block(2.0, 6.0).corners(), corners);
}

fn sentence(action: impl FnOnce() + UnwindSafe) -> String {
    *catch_unwind(action).expect_err("it is refused").downcast().expect("with a sentence")
}

#[test]
fn a_bad_value_gets_a_sentence_that_names_it() {
    let empty = || Playfield::new(Forces::new());
    for bad in [0.0, -1.0, f64::NAN, f64::INFINITY] {
        let good = ball(0.0, 0.0);
        for (name, ball) in [
            ("radius", Ball::new(good.body, bad)),
            ("mass", Ball::new(good.body.with_mass(bad), 1.0)),
            ("inertia", good.inertia(bad)),
        ] {
            let said = ball.check().unwrap_err().to_string();
            assert!(said.contains(name) && said.ends_with(&format!("not {bad:?}")), "{said}");
            assert_eq!(sentence(|| _ = empty().add_ball(ball)), said);
            let mut field = empty();
            let id = field.add_ball(good);
            field[id] = ball;
            assert_eq!(sentence(move || _ = field.step(0.1)), said);
        }
        assert!(
            sentence(|| _ = empty().add_solid(Solid::peg(DVec2::ZERO, bad))).contains("radius")
        );
    }
    for (name, solid) in [
        ("width", block(1.0, -1.0)),
        ("radius", Solid::rail(DVec2::ZERO, DVec2::X, -1.0)),
        ("position", Solid::peg(DVec2::NAN, 1.0)),
        ("restitution", block(0.0, 1.0).restitution(1.5)),
        ("friction", block(0.0, 1.0).friction(-1.0)),
    ] {
        assert!(solid.check().unwrap_err().to_string().contains(name));
    }
    for (name, mut field, dt) in [
        ("restitution", empty().restitution(2.0), 0.1),
        ("friction", empty().friction(f64::NAN), 0.1),
        ("rolling resistance", empty().rolling_resistance(-1.0), 0.1),
        ("braking", empty().braking(-1.0), 0.1),
        ("gravity", Playfield::new(gravity(f64::INFINITY)), 0.1),
        ("drag", Playfield::new(Forces::new().linear_drag(-1.0)), 0.1),
        ("dt", empty(), f64::NAN),
        ("dt", empty(), -0.1),
        ("dt", empty(), f64::INFINITY),
    ] {
        assert!(sentence(move || _ = field.step(dt)).contains(name));
    }
    let (mut field, _, [[gone, _], ..]) = towers();
    field.remove_ball(gone);
    assert_eq!(sentence(|| _ = field[gone]), "BallId(0) is not on this field any more");
}

#[test]
fn a_slope_that_holds_a_ball_carries_all_of_its_weight() {
    let mut field = Playfield::new(Forces::new().gravity(dvec2(1.0, -10.0)));
    field = field.friction(0.5).rolling_resistance(0.2);
    field.add_solid(block(-9.0, 9.0));
    let id = field.add_ball(ball(0.0, 0.5));
    run(&mut field, 1.0);
    assert_near(field.touches(id)[0].force.distance(dvec2(-1.0, 10.0)), 0.0, 1e-6);
    assert_near(field[id].body.position.x, 0.0, 1e-6);
}

#[test]
fn overlapping_balls_part_around_their_centre_of_mass() {
    let mut field = Playfield::new(Forces::new());
    let ids = [(0.0, 2.0), (0.6, 6.0)]
        .map(|(x, mass)| field.add_ball(Ball::new(Body::at(dvec2(x, 0.0)).with_mass(mass), 0.5)));
    run(&mut field, 1.0);
    assert_near(field[ids[0]].body.position.x, -0.3, 1e-9);
    assert_near(field[ids[1]].body.position.x, 0.7, 1e-9);
}

#[test]
fn removing_a_later_thing_leaves_the_earlier_ones_their_loads() {
    let (mut field, blocks, balls) = towers();
    field.remove_ball(balls[1][1]);
    field.remove_solid(blocks[2]);
    let others = |ball| field.touches(ball).iter().map(|touch| touch.other).collect::<Vec<_>>();
    assert_eq!(others(balls[0][0]), [Thing::Ball(balls[0][1]), Thing::Solid(blocks[0])]);
    assert_eq!(others(balls[1][0]), [Thing::Solid(blocks[1])]);
}

/// Seven rows of balls in a box, after `seconds`, with every length and mass scaled.
fn pile(columns: u32, length: f64, mass: f64, seconds: f64) -> Playfield {
    let mut field =
        Playfield::new(gravity(G * length)).restitution(0.3).friction(0.5).rolling_resistance(0.02);
    let (width, mut random) = (1.2 * f64::from(columns), physics_core::Random::new(1));
    let corners =
        [[0.0, 99.0], [0.0, 0.0], [width, 0.0], [width, 99.0]].map(|at| length * DVec2::from(at));
    corners.windows(2).for_each(|ends| _ = field.add_solid(Solid::rail(ends[0], ends[1], 0.0)));
    for index in 0..7 * columns {
        let cell = dvec2(f64::from(index % columns), f64::from(index / columns));
        let position = length * (1.2 * (cell + 0.5) + 0.09 * random.direction());
        field.add_ball(Ball::new(Body::at(position).with_mass(mass), 0.5 * length));
    }
    run(&mut field, seconds);
    field
}

#[test]
fn a_pile_gives_the_same_bits_in_any_unit_that_is_a_power_of_two() {
    let (plain, scaled) = (pile(6, 1.0, 1.0, 3.0), pile(6, 64.0, 0.125, 3.0));
    for ((_, a), (_, b)) in plain.balls().zip(scaled.balls()) {
        assert_eq!((a.body.position * 64.0, a.angle), (b.body.position, b.angle));
    }
}

#[test]
fn a_pile_too_large_for_many_passes_comes_to_rest_too() {
    let mut field = pile(80, 1.0, 1.0, 8.0);
    assert_eq!(field.step(0.1), []);
    for (id, ball) in field.balls() {
        assert!(ball.body.velocity.length() < 0.01, "{ball:?}");
        let centre = ball.body.position;
        assert!(field.balls().all(|(i, b)| i == id || b.body.position.distance(centre) > 0.995));
    }
}

#[test]
fn drag_and_spin_beyond_all_reason_stay_finite() {
    let mut field = Playfield::new(gravity(1e12).quadratic_drag(1e6).linear_drag(1e9));
    let id = field.add_ball(Ball::new(body([0.0; 2], [5.0, 0.0]), 0.5));
    field[id].spin = 1e29;
    field.step(1e-4);
    assert!((0.0..5.0).contains(&field[id].body.velocity.x), "slowed, and not sent back");
    assert_eq!((field[id].spin, field.check()), (250_000.0, Ok(())));
}
