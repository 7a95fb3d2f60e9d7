//! The gas keeps its energy, its discs and their distance, and settles as theory says.

use physics_core::theory::mean_over_rms_speed;
use physics_core::{Broadphase, Circle, DVec2, Gas, Grid, Particle, Rect};
use std::f64::consts::PI;

const DT: f64 = 1.0 / 60.0;

fn run(gas: &mut Gas, steps: u32) {
    for _ in 0..steps {
        gas.step(DT, Broadphase::Grid);
    }
}

fn the_box(gas: &Gas) -> Rect {
    Rect::new(DVec2::ZERO, DVec2::splat(gas.side()))
}

fn is_inside(gas: &Gas) -> bool {
    let room = the_box(gas).grown(-Gas::RADIUS);
    gas.particles().iter().all(|particle| room.contains(particle.position))
}

fn deepest_overlap(gas: &Gas) -> f64 {
    let circle = |particle: &Particle| Circle::new(particle.position, Gas::RADIUS);
    let circles: Vec<Circle> = gas.particles().iter().map(circle).collect();
    let mut deepest: f64 = 0.0;
    Grid::new(the_box(gas)).for_each_overlap(&circles, |a, b| {
        deepest = deepest.max(2.0 * Gas::RADIUS - circles[a].distance(circles[b]));
    });
    deepest
}

fn packing_of(gas: &Gas) -> f64 {
    gas.particles().len() as f64 * PI * Gas::RADIUS * Gas::RADIUS / (gas.side() * gas.side())
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let values: Vec<f64> = values.collect();
    values.iter().sum::<f64>() / values.len() as f64
}

#[test]
fn starts_apart_and_inside_at_the_packing_asked_for() {
    for count in (1..=300).chain([1000, 9973, 100_000]) {
        for packing in [0.001, 0.3, 0.53, 0.6] {
            let gas = Gas::new(count, packing, 5.0, 1);
            let case = format!("{count} discs at {packing}");
            assert_eq!(gas.particles().len(), count, "{case}");
            assert!(is_inside(&gas), "{case}");
            assert_eq!(deepest_overlap(&gas), 0.0, "{case}");
            if count != 2 || packing < 0.539 {
                assert!((packing_of(&gas) - packing).abs() < 1e-12, "{case}");
            }
        }
    }
}

#[test]
fn two_discs_that_cannot_fit_get_the_smallest_box_that_holds_them() {
    let corner_to_corner = 1.0 + 0.5_f64.sqrt();
    assert!((Gas::new(2, 0.6, 5.0, 1).side() - corner_to_corner).abs() < 1e-8);
}

#[test]
fn starts_at_one_speed_in_directions_drawn_from_the_seed() {
    let gas = Gas::new(400, 0.3, 5.0, 1);
    assert!(gas.particles().iter().all(|disc| (disc.velocity.length() - 5.0).abs() < 1e-12));
    assert_eq!(gas.particles(), Gas::new(400, 0.3, 5.0, 1).particles());
    assert_ne!(gas.particles(), Gas::new(400, 0.3, 5.0, 2).particles());
}

#[test]
fn keeps_its_energy_and_every_disc_over_ten_thousand_steps() {
    for packing in [0.3, 0.6] {
        let mut gas = Gas::new(400, packing, 5.0, 1);
        run(&mut gas, 10_000);
        assert!((gas.kinetic_energy() / (400.0 * 12.5) - 1.0).abs() < 1e-9);
        let mut ids: Vec<u32> = gas.particles().iter().map(|particle| particle.id).collect();
        ids.sort();
        assert!(ids.into_iter().eq(0..400));
    }
}

#[test]
fn no_overlap_is_deeper_than_a_fifth_of_a_radius() {
    for (seed, packing) in (1..).zip([0.1, 0.3, 0.4, 0.4]) {
        let mut gas = Gas::new(2000, packing, 5.0, seed);
        for step in 0..1000 {
            run(&mut gas, 1);
            assert!(deepest_overlap(&gas) <= Gas::RADIUS / 5.0, "packing {packing}, step {step}");
        }
    }
}

#[test]
fn stays_inside_and_keeps_its_energy_at_the_extremes() {
    for count in [1, 2, 3, 5, 200] {
        for packing in [0.001, 0.6] {
            for speed in [0.0, 5.0, 1000.0] {
                for dt in [1e-4, DT, 1.0] {
                    let case = format!("{count} discs at {packing}, speed {speed}, dt {dt}");
                    let mut gas = Gas::new(count, packing, speed, 1);
                    let energy = gas.kinetic_energy();
                    for _ in 0..200 {
                        gas.step(dt, Broadphase::Grid);
                        assert!(is_inside(&gas), "{case}");
                    }
                    assert!((gas.kinetic_energy() - energy).abs() <= 1e-9 * energy, "{case}");
                }
            }
        }
    }
}

#[test]
fn one_long_step_bounces_off_the_walls_as_many_short_ones_do() {
    let mut long = Gas::new(1, 0.01, 100.0, 1);
    let mut short = long.clone();
    long.step(1.0, Broadphase::Grid);
    run(&mut short, 60);
    let (long, short) = (long.particles()[0], short.particles()[0]);
    assert!(long.position.distance(short.position) < 1e-9);
    assert_eq!(long.velocity, short.velocity);
}

#[test]
fn speeds_settle_on_the_maxwell_curve() {
    for packing in [0.1, 0.3, 0.6] {
        let mut gas = Gas::new(2000, packing, 5.0, 1);
        run(&mut gas, 300);
        let mut speeds = Vec::new();
        for _ in 0..200 {
            run(&mut gas, 10);
            speeds.extend(gas.particles().iter().map(|disc| disc.velocity.length() / 5.0));
        }
        let ratio = mean(speeds.iter().copied());
        assert!((ratio - mean_over_rms_speed()).abs() < 0.002, "{ratio} at {packing}");
        // On the curve, the share of discs faster than s times the rms speed is exp(-s²).
        for s in [0.5_f64, 1.0, 1.5, 2.0] {
            let faster = mean(speeds.iter().map(|&speed| f64::from(speed > s)));
            assert!((faster - (-s * s).exp()).abs() < 0.005, "{faster} above {s} at {packing}");
        }
    }
}

/// A dense, fast gas shows it most if the order of the hits carries energy one way.
#[test]
fn the_top_gets_no_hotter_than_the_bottom() {
    let mut gas = Gas::new(1000, 0.6, 10.0, 1);
    let mut shares = Vec::new();
    for _ in 0..200 {
        run(&mut gas, 10);
        let top = gas.particles().iter().filter(|disc| disc.position.y > gas.side() / 2.0);
        let energy: f64 = top.map(|disc| 0.5 * disc.velocity.length_squared()).sum();
        shares.push(energy / gas.kinetic_energy());
    }
    let share = mean(shares.into_iter());
    assert!((share - 0.5).abs() < 0.02, "the top half has {share} of the energy");
}

#[test]
fn both_broad_phases_give_the_same_motion() {
    for (packing, speed) in [(0.01, 5.0), (0.3, 5.0), (0.6, 5.0), (0.6, 1000.0)] {
        let mut slow = Gas::new(300, packing, speed, 1);
        let mut fast = slow.clone();
        for _ in 0..300 {
            slow.step(DT, Broadphase::AllPairs);
            fast.step(DT, Broadphase::Grid);
        }
        assert_eq!(slow.particles(), fast.particles());
        assert_eq!(slow.pairs_tested(), 300 * 299 / 2);
        assert!((1..300 * 5).contains(&fast.pairs_tested()));
    }
}

#[test]
fn a_clone_goes_on_bit_for_bit() {
    let mut gas = Gas::new(400, 0.4, 5.0, 1);
    for _ in 0..10 {
        let mut snapshot = gas.clone();
        assert_eq!(snapshot.pairs_tested(), gas.pairs_tested());
        run(&mut gas, 37);
        run(&mut snapshot, 37);
        assert_eq!(snapshot.particles(), gas.particles());
    }
}

/// A gas is chaotic, so any change to its step would spoil the runs that people have saved.
#[test]
fn a_seed_gives_the_motion_that_it_always_gave() {
    let mut gas = Gas::new(400, 0.6, 20.0, 1);
    run(&mut gas, 100);
    let tracer = gas.particles().iter().find(|particle| particle.id == 7).unwrap();
    assert_eq!(tracer.position, DVec2::new(11.562344560520716, 0.550440197417178));
}

#[test]
fn counts_each_pair_of_neighbours_that_it_tests() {
    // Four discs in the corners of a box that is under three cells wide.
    let mut gas = Gas::new(4, 0.78, 0.0, 1);
    run(&mut gas, 1);
    assert_eq!(gas.pairs_tested(), 6);
}
