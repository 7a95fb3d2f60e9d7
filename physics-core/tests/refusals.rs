//! Numbers that would give NaN or a step without end get a sentence that names them.

mod common;

use common::*;
use physics_core::{Body, DVec2, Disc, Face, Facing, Forces, Rect, Shape, Table, World, dvec2};
use std::panic::{UnwindSafe, catch_unwind};

#[track_caller]
fn assert_refused<T>(words: &str, attempt: impl FnOnce() -> T + UnwindSafe) {
    let refusal = catch_unwind(attempt).err().expect("it was accepted");
    let sentence = refusal.downcast_ref::<String>().expect("it has no sentence");
    assert!(sentence.contains(words), "{sentence}");
}

#[test]
fn a_world_names_a_bad_size_mass_or_step() {
    let world = ground(gravity(G), 1.0);
    for bad in [f64::NAN, f64::INFINITY] {
        for shape in [Shape::Circle { radius: bad }, Shape::Box { size: dvec2(1.0, bad) }] {
            assert_refused("size of a body", || World::new(shape, Forces::new()));
        }
    }
    for mass in [0.0, f64::NAN] {
        let mut ball = Body::at(DVec2::Y).with_mass(mass);
        let world = &world;
        assert_refused(&format!("above 0, not {mass}"), move || world.step(&mut ball, 1.0));
    }
    assert_refused("length of a step", || world.step(&mut Body::at(DVec2::Y), f64::INFINITY));
    assert_refused("NaN", || world.clone().wall(Face::new(Facing::PlusX, f64::NAN)));
}

#[test]
fn a_spring_too_stiff_to_follow_is_named() {
    let sunk = Body::at(dvec2(0.0, -1.0)).with_mass(1e-30);
    assert_refused("too strong", || trampoline(G, 1.0, 1.0).step(&mut { sunk }, 1.0));
}

#[test]
fn a_world_takes_endless_blocks_and_immovable_bodies() {
    let endless = Rect::new(DVec2::NEG_INFINITY, dvec2(f64::INFINITY, 0.0));
    let world = World::new(Shape::Point, gravity(10.0)).block(endless);
    let mut ball = Body::at(dvec2(0.0, 5.0)).with_mass(f64::INFINITY);
    ball.add_force(ball.mass * DVec2::X);
    assert_eq!(world.net_force(&ball), dvec2(0.0, f64::NEG_INFINITY));
    world.step(&mut ball, 2.0);
    assert_same_motion(&ball, &Body::at(dvec2(0.0, 5.0)), 1e-9);
}

#[test]
fn a_table_names_a_bad_radius_mass_restitution_or_step() {
    let good = disc(0.0, 1.0, 1.0);
    let step = |other: Disc, dt: f64| Table::new(1.0).step(&mut [good, other], dt);
    for radius in [-1.0, f64::NAN, f64::INFINITY] {
        assert_refused("radius of disc 1", || step(Disc { radius, ..good }, 1.0));
    }
    for mass in [0.0, -1.0, f64::NAN] {
        let words = format!("mass must be above 0, not {mass}");
        assert_refused(&words, || step(disc(1.5, 0.0, mass), 1.0));
        assert_refused(&words, || step(disc(0.5, 1.0, mass), 1.0));
    }
    assert_refused("length of a step", || step(good, f64::NAN));
    assert_refused("restitution", || Table::new(f64::NAN));
}
