//! Discs on a `Table` that hit several at once, jam, cannot be moved, or are pushed.

mod common;

use common::*;
use physics_core::{Body, DVec2, Disc, Face, Facing, Random, Table, collide, dvec2};
use proptest::prelude::*;

const IMMOVABLE: f64 = f64::INFINITY;
const LEFT_WALL: Face = Face::new(Facing::PlusX, 0.0);

fn ball(position: [f64; 2], velocity: [f64; 2], radius: f64) -> Disc {
    Disc { body: body(position, velocity), radius }
}

/// A floor and two walls.
fn bin(width: f64, restitution: f64) -> Table {
    Table::new(restitution).wall(FLOOR).wall(LEFT_WALL).wall(Face::new(Facing::MinusX, width))
}

fn deepest_overlap(discs: &[Disc]) -> f64 {
    let mut deepest = 0.0_f64;
    for (i, a) in discs.iter().enumerate() {
        for b in &discs[..i] {
            deepest = deepest.max(a.radius + b.radius - a.body.position.distance(b.body.position));
        }
    }
    deepest
}

#[test]
fn a_disc_that_hits_two_at_once_sends_them_off_alike_in_any_order() {
    let start = [
        ball([0.0, 0.0], [20.0, 0.0], 10.0),
        ball([100.0, 10.0], [0.0; 2], 10.0),
        ball([100.0, -10.0], [0.0; 2], 10.0),
    ];
    let aside = 48.0_f64.sqrt();
    let after = [dvec2(-4.0, 0.0), dvec2(12.0, aside), dvec2(12.0, -aside)];
    for order in [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]] {
        let mut discs = order.map(|i| start[i]);
        let hits = play(&Table::new(1.0), &mut discs, 5.0, 60);
        for (disc, i) in discs.iter().zip(order) {
            assert_near(disc.body.velocity.distance(after[i]), 0.0, 1e-9);
        }
        assert_eq!(hits.len(), 2);
        hits.iter().for_each(|hit| assert_near(hit.impulse, after[1].length(), 1e-9));
    }
}

#[test]
fn hits_at_once_never_pull() {
    // Stopping the fast disc drives the middle one away from the slow one, which gets no impulse.
    let slant = DVec2::from_angle(1.1);
    let mut discs = [disc(0.0, 0.0, 1.0), disc(1.0, -10.0, 1.0), disc(0.0, 0.0, 1.0)];
    discs[2].body = Body::at(slant).with_velocity(-0.1 * slant);
    assert_eq!(Table::new(0.0).step(&mut discs, 0.001).len(), 1);
    assert_eq!(discs[2].body.velocity, -0.1 * slant);
    assert_near(discs[0].body.velocity.distance(dvec2(-5.0, 0.0)), 0.0, 1e-9);
}

/// Ten touching discs in a triangle, with any masses and velocities.
fn racks() -> impl Strategy<Value = Vec<Disc>> {
    prop::collection::vec((wide(0.1, 10.0), vector(10.0)), 10).prop_map(|drawn| {
        let places = (0..4).flat_map(|row| (0..=row).map(move |i| (f64::from(row), f64::from(i))));
        let place = |((row, i), (mass, velocity)): ((f64, f64), (f64, DVec2))| {
            let body = Body::at(dvec2(row * 0.75_f64.sqrt(), i - row / 2.0));
            Disc { body: body.with_mass(mass).with_velocity(velocity), radius: 0.5 }
        };
        places.zip(drawn).map(place).collect()
    })
}

proptest! {
    #![proptest_config(cases(100))]

    #[test]
    fn a_rack_breaks_the_same_way_in_any_order_and_keeps_what_it_must(
        start in racks(), order in Just(Vec::from_iter(0..10_usize)).prop_shuffle(),
        e in restitutions(),
    ) {
        let mut discs = start.clone();
        let mut shuffled: Vec<Disc> = order.iter().map(|&i| start[i]).collect();
        Table::new(e).step(&mut discs, 1e-4);
        Table::new(e).step(&mut shuffled, 1e-4);
        for (disc, &i) in shuffled.iter().zip(&order) {
            assert_same_motion(&disc.body, &discs[i].body, 1e-6);
        }
        assert_near(momentum(&discs).distance(momentum(&start)), 0.0, 1e-9);
        let gain = energy(&discs) - energy(&start);
        prop_assert!(gain < 1e-8 && (e < 1.0 || gain > -1e-8), "{gain}");
        prop_assert!(deepest_overlap(&discs) < 1e-8);
    }
}

#[test]
fn a_pile_settles_with_few_hits_while_a_disc_above_it_flies_on() {
    let mut random = Random::new(1);
    let place = |i: u32| dvec2(0.7 + 1.1 * f64::from(i % 6), 0.7 + 1.1 * f64::from(i / 6));
    let mut discs: Vec<Disc> = (0..60)
        .map(|i| Disc { body: Body::at(place(i) + 0.04 * random.direction()), radius: 0.5 })
        .collect();
    discs.push(ball([3.0, 20.0], [0.0, 1.0], 0.5));
    for _ in 0..240 {
        for disc in &mut discs[..60] {
            disc.body.velocity.y -= G / 60.0;
        }
        let hits = bin(7.0, 0.4).step(&mut discs, 1.0 / 60.0);
        assert!(hits.len() < 10_000, "{} hits", hits.len());
        assert!(deepest_overlap(&discs) < 1e-8);
    }
    assert_near(discs[60].body.position.y, 24.0, 1e-9);
    assert!(discs[..60].iter().all(|disc| (0.499..9.5).contains(&disc.body.position.y)));
    assert!(energy(&discs[..60]) < 0.5, "{}", energy(&discs[..60]));
}

#[test]
fn a_heavy_disc_that_pins_another_stops_and_both_slide_on_along_the_wall() {
    for (mass, e) in [(1e6, 0.4), (1e6, 0.0), (1e9, 0.9), (1e3, 0.1)] {
        let mut discs = [disc(0.5, 0.0, 1.0), disc(1.5, -1.0, mass), disc(9.0, 2.0, 1.0)];
        discs[..2].iter_mut().for_each(|disc| disc.body.velocity.y = 3.0);
        let hits = Table::new(e).wall(LEFT_WALL).step(&mut discs, 1.0);
        assert!(hits.len() < 1000, "{} hits", hits.len());
        assert_same_motion(&discs[0].body, &body([0.5, 3.0], [0.0, 3.0]), 1e-6);
        assert_same_motion(&discs[1].body, &body([1.5, 3.0], [0.0, 3.0]), 1e-6);
        assert_same_motion(&discs[2].body, &body([11.0, 0.0], [2.0, 0.0]), 1e-12);
    }
}

#[test]
fn an_elastic_disc_without_room_stops_rattling_and_slides_on() {
    let mut discs = [ball([0.5, 1.0], [5.0, 2.0], 0.5)];
    assert!(bin(1.0, 1.0).step(&mut discs, 1.0).len() < 25_000);
    assert_same_motion(&discs[0].body, &body([0.5, 3.0], [0.0, 2.0]), 1e-9);
}

#[test]
fn six_digits_of_pi_are_no_jam() {
    let (table, mut discs) = pi_machine(1e10);
    assert_eq!(table.step(&mut discs, 1e7).len(), 314_159);
}

#[test]
fn discs_without_room_still_move_along_the_walls() {
    let mut discs = [0.4, 1.0, 1.6].map(|x| ball([x, 1.0], [0.0, 2.0], 0.5));
    assert_eq!(bin(2.0, 0.5).step(&mut discs, 1.0), []);
    assert!(discs.iter().all(|disc| disc.body.position.y == 3.0));
}

#[test]
fn an_immovable_disc_gives_no_way_wherever_it_is_in_the_list() {
    let (free, fixed) = (ball([1.5, 0.0], [0.0; 2], 1.0), ball([0.0; 2], [0.0; 2], 1.0));
    let fixed = Disc { body: fixed.body.with_mass(IMMOVABLE), ..fixed };
    for (mut discs, after) in [([free, fixed], [2.0, 0.0]), ([fixed, free], [0.0, 2.0])] {
        Table::new(1.0).step(&mut discs, 1.0 / 60.0);
        assert_eq!(discs.map(|disc| disc.body.position), after.map(|x| dvec2(x, 0.0)));
    }
    assert_eq!((fixed.body.momentum(), fixed.body.kinetic_energy()), (DVec2::ZERO, 0.0));
}

#[test]
fn an_immovable_disc_hands_on_its_speed_and_keeps_it() {
    let mut discs = [disc(0.0, 3.0, IMMOVABLE), disc(2.0, -1.0, 2.0)];
    assert_eq!(Table::new(0.5).step(&mut discs, 1.0)[0].impulse, 12.0);
    assert_eq!(discs.map(|disc| disc.body.velocity.x), [3.0, 5.0]);
}

#[test]
fn two_immovable_discs_pass_through_each_other() {
    let mut discs = [disc(0.0, 1.0, IMMOVABLE), disc(1.5, -1.0, IMMOVABLE)];
    let [mut a, mut b] = discs.map(|disc| disc.body);
    assert_eq!(collide(&mut a, &mut b, DVec2::X, 1.0), 0.0);
    assert_eq!([a, b], discs.map(|disc| disc.body));
    assert_eq!(play(&Table::new(1.0), &mut discs, 2.0, 4), []);
    assert_eq!(discs.map(|disc| disc.body.position.x), [2.0, -0.5]);
}

#[test]
fn an_immovable_disc_is_turned_by_walls_and_stopped_by_a_disc_that_it_would_crush() {
    let mut cornered = [ball([1.5, 1.5], [-1.0, -1.0], 0.5)];
    cornered[0].body.mass = IMMOVABLE;
    bin(9.0, 1.0).step(&mut cornered, 2.0);
    assert_same_motion(&cornered[0].body, &body([1.5, 1.5], [1.0, 1.0]), 1e-12);

    let mut wedged = [disc(0.5, 1.0, IMMOVABLE)];
    Table::new(1.0).wall(LEFT_WALL).wall(Face::new(Facing::MinusX, 1.0)).step(&mut wedged, 1.0);
    assert_same_motion(&wedged[0].body, &body([0.5, 0.0], [0.0; 2]), 1e-12);

    for e in [0.0, 0.5, 1.0] {
        let mut discs = [disc(1.0, 0.0, 1.0), disc(3.0, -1.0, IMMOVABLE), disc(9.0, 1.0, 1.0)];
        Table::new(e).wall(LEFT_WALL).step(&mut discs, 2.0);
        for (disc, (x, speed)) in discs.iter().zip([(0.5, 0.0), (1.5, 0.0), (11.0, 1.0)]) {
            assert_same_motion(&disc.body, &body([x, 0.0], [speed, 0.0]), 1e-5);
        }
    }
}

#[test]
fn a_force_acts_for_one_step_and_is_used_up() {
    let mut discs = [disc(0.0, 1.0, 2.0)];
    discs[0].body.add_force(dvec2(0.0, 12.0));
    Table::new(1.0).step(&mut discs, 0.5);
    assert_eq!(discs[0].body, body([0.5, 0.75], [1.0, 3.0]).with_mass(2.0));
    Table::new(1.0).step(&mut discs, 0.5);
    assert_eq!(discs[0].body, body([1.0, 2.25], [1.0, 3.0]).with_mass(2.0));
}

#[test]
fn weight_holds_a_soft_disc_on_an_immovable_one_which_it_does_not_move() {
    let start = [disc(0.0, 0.0, IMMOVABLE), disc(1.0, 0.0, 2.0)];
    let mut discs = start;
    for disc in &mut discs {
        disc.body.add_force(disc.body.mass * dvec2(-G, 0.0));
    }
    let hits = Table::new(0.0).step(&mut discs, 0.5);
    assert_eq!(discs, start);
    assert_near(hits.iter().map(|hit| hit.impulse).sum(), G, 1e-12);
}

#[test]
fn a_hit_names_the_wall() {
    let mut discs = [ball([1.5, 3.0], [2.0, -1.0], 0.5), ball([3.0, 9.0], [0.0; 2], 0.5)];
    let hits = bin(4.0, 1.0).step(&mut discs, 2.8);
    let mut told: Vec<_> = hits.iter().map(|hit| (hit.wall, hit.normal)).collect();
    told[1..].sort_by_key(|&(wall, _)| wall);
    assert_eq!(told, [(Some(2), DVec2::X), (Some(0), DVec2::NEG_Y), (Some(1), DVec2::NEG_X)]);
    let hits = Table::new(1.0).step(&mut [disc(0.0, 1.0, 1.0), disc(1.5, 0.0, 1.0)], 1.0);
    assert_eq!(hits[0].wall, None);
}

#[test]
fn a_full_table_spends_fewer_hits_on_an_elastic_disc_that_rattles() {
    // Each hit costs a look at 5,000 pairs. Only the slow disc with room has all its hits.
    for (room, speed, rattles) in [(1e-6, 0.01, true), (0.1, 1e6, true), (0.1, 9.0, false)] {
        let place = |i: i32| ball([0.5 + room / 2.0, 2.0 * f64::from(i)], [0.0; 2], 0.5);
        let mut discs: Vec<Disc> = (1..=100).map(place).collect();
        discs[0].body.velocity = dvec2(speed, 0.005);
        assert!(bin(1.0 + room, 1.0).step(&mut discs, 50.0).len() < 5000);
        assert_near(discs[0].body.position.y, 2.25, 1e-9);
        assert_near(discs[0].body.velocity.x.abs(), if rattles { 0.0 } else { speed }, 1e-6);
    }
}

#[test]
fn many_hits_at_once_are_no_jam_if_there_is_room_between_them() {
    let table = bin(1.03, 1.0).wall(Face::new(Facing::MinusY, 1.03));
    let mut discs = [ball([0.515, 0.515], [30.0, 30.0], 0.5)];
    assert_eq!(table.step(&mut discs, 1.0).len(), 2000);
    assert_same_motion(&discs[0].body, &body([0.515, 0.515], [30.0, 30.0]), 1e-9);
}

#[test]
fn a_long_row_of_overlapping_discs_is_taken_apart_in_one_step() {
    let mut discs: Vec<Disc> = (0..30).map(|i| disc(0.9 * f64::from(i), 0.0, 1.0)).collect();
    Table::new(1.0).step(&mut discs, 0.1);
    assert!(deepest_overlap(&discs) < 1e-8);
}

#[test]
fn a_disc_just_behind_a_jam_is_slowed_so_that_it_arrives_as_the_step_ends() {
    // The first two jam on the wall at 0.5 s. The third is 0.008 behind them then, and closing.
    let mut discs = [disc(0.5, 0.0, 1.0), disc(2.0, -1.0, 1e6), disc(3.008, -1.0, 1.0)];
    let hits = Table::new(0.4).wall(LEFT_WALL).step(&mut discs, 0.75);
    let on_the_third: Vec<_> = hits.iter().filter(|hit| hit.other == Some(2)).collect();
    assert_near(on_the_third[0].time, 0.5, 1e-9);
    assert_near(on_the_third[0].impulse, 1.0 - 0.008 / 0.25, 1e-6);
    assert_same_motion(&discs[2].body, &body([2.5, 0.0], [0.0; 2]), 1e-6);
}

#[test]
fn a_jam_that_nothing_holds_keeps_its_momentum_whatever_the_masses() {
    let mut random = Random::new(1);
    let mut place = |i: u32| {
        let (column, row) = (f64::from(i % 8), f64::from(i / 8));
        let body = Body::at(dvec2(column + row / 2.0, row * 0.75_f64.sqrt()));
        let mass = 1e12_f64.powf(random.between(0.0, 1.0));
        Disc { body: body.with_mass(mass).with_velocity(random.direction() + 2.0), radius: 0.5 }
    };
    for _ in 0..5 {
        let mut discs: Vec<Disc> = (0..64).map(&mut place).collect();
        let before = momentum(&discs);
        Table::new(0.0).step(&mut discs, 0.01);
        assert_near(momentum(&discs).distance(before), 0.0, 1e-9 * before.length());
        assert!(deepest_overlap(&discs) < 1e-8);
    }
}
