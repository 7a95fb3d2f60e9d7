//! What must hold for discs on a `Table`, whatever the numbers are.

mod common;

use common::*;
use physics_core::{Body, DVec2, Disc, Face, Facing, Table, dvec2};
use proptest::prelude::*;

/// Walls at x = ±3 and y = ±3.
const WALLS: [Face; 4] = [
    Face::new(Facing::PlusX, -3.0),
    Face::new(Facing::MinusX, 3.0),
    Face::new(Facing::PlusY, -3.0),
    Face::new(Facing::MinusY, 3.0),
];

fn walled(restitution: f64) -> Table {
    WALLS.into_iter().fold(Table::new(restitution), Table::wall)
}

/// Up to nine discs, each somewhere in its own square of a 3 x 3 board inside the walls.
fn scattered(mass: impl Strategy<Value = f64>, speed: f64) -> impl Strategy<Value = Vec<Disc>> {
    let one = (-0.2..0.2, -0.2..0.2, 0.3..0.8, vector(speed), mass);
    prop::collection::vec(one, 2..=9).prop_map(|drawn| {
        let mut discs = Vec::new();
        for (i, (x, y, radius, velocity, mass)) in drawn.into_iter().enumerate() {
            let square = dvec2((i % 3) as f64, (i / 3) as f64) * 2.0 - 2.0;
            let body = Body::at(square + dvec2(x, y)).with_velocity(velocity).with_mass(mass);
            discs.push(Disc { body, radius });
        }
        discs
    })
}

#[track_caller]
fn assert_no_overlap(discs: &[Disc], walls: &[Face]) {
    for (i, a) in discs.iter().enumerate() {
        for wall in walls {
            assert!(wall.gap(a.body.position) >= a.radius - 1e-8, "{a:?} is in {wall:?}");
        }
        for b in &discs[..i] {
            let distance = a.body.position.distance(b.body.position);
            assert!(distance >= a.radius + b.radius - 1e-8, "{a:?} is in {b:?}");
        }
    }
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn momentum_is_kept_and_energy_never_rises(
        mut discs in scattered(masses(), 5000.0), e in restitutions(), dt in wide(1e-4, 1.0),
    ) {
        let size: f64 = discs.iter().map(|disc| disc.body.momentum().length()).sum();
        for _ in 0..5 {
            let before = discs.clone();
            Table::new(e).step(&mut discs, dt);
            assert_near(momentum(&discs).distance(momentum(&before)), 0.0, 1e-9 * size);
            prop_assert!(energy(&discs) <= energy(&before) * (1.0 + 1e-9));
            assert_no_overlap(&discs, &[]);
        }
    }

    #[test]
    fn elastic_discs_keep_their_energy_and_stay_between_the_walls(
        mut discs in scattered(wide(0.1, 10.0), 5000.0), dt in wide(1e-4, 0.02),
    ) {
        let before = energy(&discs);
        for _ in 0..5 {
            walled(1.0).step(&mut discs, dt);
            assert_near(energy(&discs), before, 1e-9 * before);
            assert_no_overlap(&discs, &WALLS);
        }
    }

    #[test]
    fn soft_discs_stay_between_the_walls(
        mut discs in scattered(wide(0.1, 10.0), 100.0), e in restitutions(), dt in wide(1e-4, 0.2),
    ) {
        for _ in 0..5 {
            walled(e).step(&mut discs, dt);
            assert_no_overlap(&discs, &WALLS);
        }
    }

    #[test]
    fn a_glancing_hit_is_the_same_at_any_rate(
        mass in [masses(), masses()], speed in wide(5.0, 5000.0), other in signed(1.0),
        offset in signed(0.999), e in restitutions(), rate in rates_from(11),
    ) {
        let mut slow = [disc(-2.0, speed, mass[0]), disc(2.0, other, mass[1])];
        slow[1].body.position.y = offset;
        let mut fast = slow;
        prop_assert_eq!(play(&Table::new(e), &mut slow, 1.1, 10).len(), 1);
        prop_assert_eq!(play(&Table::new(e), &mut fast, 1.1, rate).len(), 1);
        assert_same_motion(&fast[0].body, &slow[0].body, 1e-6);
        assert_same_motion(&fast[1].body, &slow[1].body, 1e-6);
    }

    #[test]
    fn a_heap_of_discs_is_taken_apart_in_one_step_and_gains_no_speed(
        heap in prop::collection::vec((vector(1.0), wide(0.1, 10.0)), 2..6),
    ) {
        let place = |&(at, mass)| Disc { body: Body::at(at).with_mass(mass), radius: 0.5 };
        let mut discs: Vec<Disc> = heap.iter().map(place).collect();
        walled(1.0).step(&mut discs, 0.1);
        assert_no_overlap(&discs, &WALLS);
        prop_assert_eq!(energy(&discs), 0.0);
    }
}

proptest! {
    #![proptest_config(cases(60))]

    #[test]
    fn any_cradle_keeps_its_momentum_and_order_and_is_the_same_at_any_rate(
        (count, lifted) in (2..=50_usize).prop_flat_map(|count| (Just(count), 1..count)),
        speed in wide(1.0, 1000.0), e in restitutions(), rate in 11..1000_u32,
    ) {
        let [slow, fast] = [10, rate].map(|rate| {
            let mut discs = cradle(count, lifted, speed);
            play(&Table::new(e), &mut discs, 2.0, rate);
            discs
        });
        assert_close(momentum(&fast).x, lifted as f64 * speed, 1e-9);
        assert_no_overlap(&fast, &[]);
        prop_assert!(fast.is_sorted_by_key(|disc| disc.body.position.x));
        for (a, b) in fast.iter().zip(&slow) {
            assert_same_motion(&a.body, &b.body, 1e-6);
        }
    }
}

#[test]
fn a_hit_says_when_where_and_how_hard() {
    let mut discs = [disc(0.0, 2.0, 3.0), disc(2.0, 0.0, 3.0)];
    let hits = walled(1.0).step(&mut discs, 0.8);
    let told: Vec<_> =
        hits.iter().map(|h| (h.time, h.disc, h.other, h.point.x, h.impulse)).collect();
    assert_eq!(told, [(0.5, 0, Some(1), 1.5, 6.0), (0.75, 1, None, 3.0, 12.0)]);
}

#[test]
fn a_jam_ends_the_step_and_pushes_nothing_through_a_wall() {
    // A row that fills the table from wall to wall, and a light disc crushed by a soft heavy one.
    let row = (0..6).map(|i| disc(f64::from(i) - 2.5, 10.0, 1.0)).collect();
    let crush = vec![disc(0.0, 10.0, 1e9), disc(2.0, 0.0, 0.001)];
    for (mut discs, e) in [(row, 1.0), (crush, 0.0)] {
        walled(e).step(&mut discs, 1.0);
        assert_no_overlap(&discs, &WALLS);
    }
}

#[test]
fn soft_discs_that_stop_each_other_hit_only_once() {
    for mass in (1..100).map(|tenths| f64::from(tenths) / 10.0) {
        let mut discs = [disc(0.0, 70.0, mass), disc(2.0, -70.0 * mass / 3.0, 3.0)];
        assert_eq!(play(&Table::new(0.0), &mut discs, 1.0, 60).len(), 1);
    }
}

#[test]
fn a_disc_put_into_a_wall_is_moved_out_and_touches_it_with_its_rim() {
    let mut discs = [Disc { body: body([2.9, 1.0], [1.0, 0.0]), radius: 0.25 }];
    let hits = walled(1.0).step(&mut discs, 1.0);
    assert_near(hits[0].point.distance(dvec2(3.0, 1.0)), 0.0, 1e-12);
    assert_same_motion(&discs[0].body, &body([1.75, 1.0], [-1.0, 0.0]), 1e-12);
}

#[test]
fn discs_hit_at_their_rims_far_from_the_origin_too() {
    for far in (1..50).map(|i| f64::from(i) * 1.1e8) {
        let mut discs = [disc(far, 3.0, 1.0), disc(far + 2.0, 0.0, 1.0)];
        discs[1].body.position.y = 0.6;
        let hits = Table::new(1.0).step(&mut discs, 1.0);
        assert_eq!(hits.len(), 1);
        assert_near(hits[0].time, 0.4, 1e-5);
        assert_near(hits[0].normal.distance(dvec2(0.8, 0.6)), 0.0, 1e-5);
    }
}

#[test]
fn a_soft_cradle_gets_every_one_of_its_hits() {
    let mut discs = cradle(20, 1, 1.0);
    let mut by_hand: Vec<Body> = discs.iter().map(|disc| disc.body).collect();
    let mut hits = 0;
    for i in (0..19).cycle().take(100_000) {
        let [a, b] = by_hand.get_disjoint_mut([i, i + 1]).unwrap();
        if a.velocity.x - b.velocity.x > 1e-11 {
            physics_core::collide(a, b, DVec2::X, 0.6);
            hits += 1;
        }
    }
    assert_eq!(Table::new(0.6).step(&mut discs, 1.5).len(), hits);
    assert!(discs.iter().zip(by_hand).all(|(disc, body)| disc.body.velocity == body.velocity));
}
