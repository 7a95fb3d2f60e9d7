//! Faults that games and engines have with balls that spin and pile up. Each test rules one out.

mod common;

use common::{G, assert_near, body, gravity, steps};
use physics_core::theory::Slope;
use physics_core::{Ball, BallId, DVec2, Forces, Impact, Playfield, Random, Rect, Solid, Thing};
use physics_core::{Face, Facing, Spring, dvec2};

const RATES: [u32; 6] = [10, 37, 60, 144, 241, 2000];

fn ball(position: [f64; 2], velocity: [f64; 2], radius: f64) -> Ball {
    Ball::new(body(position, velocity), radius)
}

fn block(min: [f64; 2], max: [f64; 2]) -> Solid {
    Solid::block(Rect::new(min.into(), max.into()))
}

fn floor() -> Solid {
    block([-100.0, -1.0], [100.0, 0.0])
}

fn with(mut field: Playfield, solids: &[Solid], balls: &[Ball]) -> Playfield {
    solids.iter().for_each(|&solid| _ = field.add_solid(solid));
    balls.iter().for_each(|&ball| _ = field.add_ball(ball));
    field
}

/// Runs a copy of `field`. Returns it, and its hits timed from the start.
fn run(field: &Playfield, seconds: f64, rate: u32) -> (Playfield, Vec<Impact>) {
    let (mut field, mut hits) = (field.clone(), Vec::new());
    for (done, dt) in steps(seconds, rate).enumerate() {
        for mut hit in field.step(dt) {
            hit.time += done as f64 / f64::from(rate);
            hits.push(hit);
        }
    }
    (field, hits)
}

fn ids(field: &Playfield) -> Vec<BallId> {
    field.balls().map(|(id, _)| id).collect()
}

/// The first ball after `seconds`, at each rate.
fn first_ball(field: &Playfield, seconds: f64) -> [Ball; 6] {
    RATES.map(|rate| run(field, seconds, rate).0[ids(field)[0]])
}

#[track_caller]
fn assert_at(actual: DVec2, expected: [f64; 2]) {
    assert!(actual.distance(expected.into()) <= 1e-6, "got {actual}, expected {expected:?}");
}

#[test]
fn a_bouncing_ball_reaches_its_peaks_and_then_rests() {
    for scale in [1.0, 0.01, 300.0] {
        let dropped = ball([0.0, 1.5 * scale], [0.0; 2], 0.5 * scale);
        let field =
            with(Playfield::new(gravity(G * scale)).restitution(0.8), &[floor()], &[dropped]);
        let first_landing = (2.0 / G).sqrt();
        let third_peak = first_landing * (1.0 + 2.0 * 0.8 + 2.0 * 0.64 + 0.512);
        for ball in first_ball(&field, third_peak) {
            assert_near(ball.body.position.y / scale - 0.5, 0.262144, 1e-6);
        }
        for ball in first_ball(&field, 5.0) {
            assert_at(ball.body.position / scale, [0.0, 0.5]);
            assert_at(ball.body.velocity / scale, [0.0; 2]);
        }
    }
}

#[test]
fn an_elastic_ball_keeps_its_height() {
    let field = with(Playfield::new(gravity(G)), &[floor()], &[ball([0.0, 1.5], [0.0; 2], 0.5)]);
    for rate in RATES {
        let (_, hits) = run(&field, 100.0, rate);
        assert_eq!(hits.len(), 111);
        for (before, hit) in hits.iter().enumerate() {
            assert_near((hit.impulse / 2.0).powi(2) / (2.0 * G), 1.0, 1e-6);
            assert_near(hit.time, (2 * before + 1) as f64 * (2.0 / G).sqrt(), 1e-6);
        }
    }
}

#[test]
fn a_ball_rolls_down_a_slope_or_slips() {
    let down = DVec2::from_angle(-30_f64.to_radians());
    for (friction, inertia, distance) in [
        (0.0, 0.5, 9.8),
        (0.5, 0.4, 7.0),
        (0.5, 0.5, 98.0 / 15.0),
        (0.5, 1.0, 4.9),
        (0.1, 0.5, 8.1025902),
    ] {
        let theory = Slope { angle: 30_f64.to_radians(), gravity: G, friction, inertia };
        assert_near(2.0 * theory.acceleration(), distance, 1e-6);
        let start = 0.5 * down.perp();
        let slope = Solid::rail(-down, 20.0 * down, 0.0).friction(friction);
        let runner = ball(start.into(), [0.0; 2], 0.5).inertia(inertia);
        for ball in first_ball(&with(Playfield::new(gravity(G)), &[slope], &[runner]), 2.0) {
            assert_at(ball.body.position, (start + distance * down).into());
            assert_near(-0.5 * ball.spin, 2.0 * theory.rim_acceleration(), 1e-6);
            assert_near(-0.5 * ball.angle, 2.0 * theory.rim_acceleration(), 1e-6);
        }
    }
}

#[test]
fn a_ball_that_rolls_into_a_kerb_hits_it_exactly() {
    // A disc rolls at 2 m/s² and hits at 2 m/s after 1 s. It comes back still spinning forward, so
    // both the pull of 3 and the friction of 4 slow it.
    let field = Playfield::new(Forces::new().gravity(dvec2(3.0, -10.0)));
    let solids = [floor().friction(0.4), block([1.5, 0.0], [2.0, 1.0])];
    let field = with(field, &solids, &[ball([0.0, 0.5], [0.0; 2], 0.5)]);
    for ball in first_ball(&field, 1.2) {
        assert_at(ball.body.position, [0.74, 0.5]);
        assert_at(dvec2(ball.body.velocity.x, ball.spin), [-0.6, -0.8]);
    }
}

#[test]
fn a_sliding_ball_starts_to_roll() {
    let sliding = ball([0.0, 0.5], [2.0, 0.0], 0.5).inertia(0.4);
    let field = with(Playfield::new(gravity(G)).friction(0.2), &[floor()], &[sliding]);
    for ball in first_ball(&field, 2.0) {
        assert_at(ball.body.velocity, [10.0 / 7.0, 0.0]);
        assert_near(ball.spin, -20.0 / 7.0, 1e-6);
    }
}

#[test]
fn a_hit_gives_spin_as_far_as_friction_allows() {
    for (friction, sideways, spin) in [(1.0, 2.0, -4.0), (0.1, 2.2, -3.2), (0.0, 3.0, 0.0)] {
        let field = Playfield::new(Forces::new()).friction(friction);
        for ball in first_ball(&with(field, &[floor()], &[ball([0.0, 1.5], [3.0, -4.0], 0.5)]), 1.0)
        {
            assert_at(ball.body.velocity, [sideways, 4.0]);
            assert_at(ball.body.position, [0.75 + 0.75 * sideways, 3.5]);
            assert_near(ball.spin, spin, 1e-6);
            assert_near(ball.angle, 0.75 * spin, 1e-6);
        }
    }
}

#[test]
fn a_peg_sends_a_ball_along_the_true_normal() {
    let (peg, dropped) = (Solid::peg(DVec2::ZERO, 0.5), ball([0.6, 5.8], [0.0; 2], 0.5));
    let field = with(Playfield::new(gravity(10.0)).restitution(0.5), &[peg], &[dropped]);
    for rate in RATES {
        let (field, hits) = run(&field, 1.5, rate);
        assert_at(field[hits[0].ball].body.position, [4.2, -0.65]);
        assert_eq!(hits.len(), 1);
        assert_at(hits[0].normal, [0.6, 0.8]);
        assert_at(hits[0].point, [0.3, 0.4]);
        assert_at(dvec2(hits[0].time, hits[0].impulse), [1.0, 12.0]);
    }
}

#[test]
fn a_corner_is_a_point() {
    let (brick, shot) = (block([-30.0, -10.0], [0.0; 2]), ball([3.0, 14.0], [0.0, -10.0], 5.0));
    for ball in first_ball(&with(Playfield::new(Forces::new()), &[brick], &[shot]), 2.0) {
        assert_at(ball.body.velocity, [9.6, 2.8]);
        assert_at(ball.body.position, [12.6, 6.8]);
    }
}

#[test]
fn a_paddle_hands_on_its_speed() {
    let mut paddle = block([-10.0, -50.0], [0.0, 50.0]);
    paddle.velocity = dvec2(300.0, 0.0);
    let field =
        with(Playfield::new(Forces::new()), &[paddle], &[ball([25.0, 0.0], [100.0, 0.0], 5.0)]);
    for ball in first_ball(&field, 1.0) {
        assert_at(ball.body.velocity, [500.0, 0.0]);
        assert_at(ball.body.position, [485.0, 0.0]);
    }
}

#[test]
fn a_flipper_hits_with_the_speed_of_the_point_that_it_hits_with() {
    // It is level after 0.1 s, and its point under the ball then rises at 3 · 2 m/s.
    let mut flipper = Solid::rail(DVec2::ZERO, 3.0 * DVec2::from_angle(-0.3), 0.25);
    flipper.spin = 3.0;
    let field = Playfield::new(Forces::new()).restitution(0.5);
    for ball in first_ball(&with(field, &[flipper], &[ball([2.0, 0.75], [0.0; 2], 0.5)]), 0.2) {
        assert_at(ball.body.velocity, [0.0, 9.0]);
        assert_at(ball.body.position, [2.0, 1.65]);
    }
}

#[test]
fn a_turning_wheel_and_a_moving_floor_carry_a_ball_along() {
    let mut belt = floor();
    belt.velocity = dvec2(3.0, 0.0);
    let field = Playfield::new(gravity(G)).friction(0.5);
    for ball in first_ball(&with(field, &[belt], &[ball([0.0, 0.5], [0.0; 2], 0.5)]), 1.0) {
        assert_at(dvec2(ball.body.velocity.x, ball.spin), [1.0, 4.0]);
    }
    // The wheel's top moves at 3 m/s too.
    let mut wheel = Solid::peg(dvec2(0.0, -1.0), 1.0);
    wheel.spin = -3.0;
    let field = Playfield::new(Forces::new()).friction(0.5);
    for ball in first_ball(&with(field, &[wheel], &[ball([0.0, 1.5], [0.0, -4.0], 0.5)]), 1.0) {
        assert_at(dvec2(ball.body.velocity.x, ball.spin), [1.0, 4.0]);
    }
}

#[test]
fn a_cradle_sends_out_as_many_balls_as_came_in() {
    for (count, lifted, g) in [(5, 1, 0.0), (5, 2, 0.0), (5, 1, G), (40, 7, 0.0)] {
        let place = |i: usize| ball([i as f64, 0.5], [f64::from(i < lifted), 0.0], 0.5);
        let row: Vec<Ball> = (0..count).map(place).collect();
        for rate in RATES {
            let (field, _) = run(&with(Playfield::new(gravity(g)), &[floor()], &row), 1.0, rate);
            for (i, (_, ball)) in field.balls().enumerate() {
                assert_at(ball.body.velocity, [f64::from(i >= count - lifted), 0.0]);
            }
        }
    }
}

#[test]
fn hits_at_one_instant_do_not_depend_on_the_order() {
    let still = |y| ball([100.0, y], [0.0; 2], 10.0);
    let balls = [ball([0.0; 2], [20.0, 0.0], 10.0), still(10.0), still(-10.0)];
    let after = [[-4.0, 0.0], [12.0, 48_f64.sqrt()], [12.0, -48_f64.sqrt()]];
    for order in [[0, 1, 2], [2, 0, 1], [1, 2, 0]] {
        let field = with(Playfield::new(Forces::new()), &[], &order.map(|index| balls[index]));
        for (index, (_, ball)) in order.into_iter().zip(run(&field, 5.0, 60).0.balls()) {
            assert_at(ball.body.velocity, after[index]);
        }
    }
}

#[test]
fn a_pile_comes_to_rest_without_sinking_or_gaining_energy() {
    for seed in 1..=4 {
        let mut random = Random::new(seed);
        let place = |i: u32| {
            let spot = dvec2(f64::from(i % 5), f64::from(i / 5)) * 1.15 + 0.7;
            ball((spot + 0.07 * random.direction()).into(), [0.0; 2], 0.5)
        };
        let walls = [floor(), block([-1.0, 0.0], [0.0, 50.0]), block([6.0, 0.0], [7.0, 50.0])];
        let field = Playfield::new(gravity(G)).restitution(0.8).friction(0.5);
        let mut field = with(field, &walls, &(0..30).map(place).collect::<Vec<_>>());
        let energy = |field: &Playfield| -> f64 {
            field.balls().map(|(_, ball)| ball.kinetic_energy() + G * ball.body.position.y).sum()
        };
        let at_start = energy(&field);
        for _ in 0..20 * 60 {
            field.step(1.0 / 60.0);
            assert!(energy(&field) <= at_start * (1.0 + 1e-12));
        }
        for (id, ball) in field.balls() {
            let centre = ball.body.position;
            assert!(ball.body.velocity.length() < 1e-3, "seed {seed}: {ball:?}");
            assert!(centre.min_element() > 0.495 && centre.x < 5.505, "{ball:?}");
            assert!(
                field.balls().all(|(i, b)| i == id || b.body.position.distance(centre) > 0.995)
            );
        }
    }
}

#[test]
fn rolling_resistance_stops_a_ball_for_good() {
    let mut rolling = ball([0.0, 0.5], [1.0, 0.0], 0.5).inertia(0.4);
    rolling.spin = -2.0;
    let field = Playfield::new(gravity(G)).friction(0.5).rolling_resistance(0.014);
    for seconds in [10.5, 20.0] {
        for ball in first_ball(&with(field.clone(), &[floor()], &[rolling]), seconds) {
            assert_near(ball.body.position.x, 5.102, 0.001 * 5.102);
            assert_at(dvec2(ball.body.velocity.x, ball.spin), [0.0; 2]);
        }
    }
}

#[test]
fn braking_stops_a_ball_and_its_spin_for_good() {
    let mut moving = ball([0.0; 2], [1.2, 1.6], 0.5);
    moving.spin = 3.0;
    let table = Playfield::new(Forces::new()).braking(0.5);
    // With a wall half way, it comes back to where it was along y.
    for (solids, y) in [(vec![], 3.2), (vec![block([-9.0, 2.1], [9.0, 3.0])], 0.0)] {
        for seconds in [4.1, 10.0] {
            for ball in first_ball(&with(table.clone(), &solids, &[moving]), seconds) {
                assert_at(ball.body.position, [2.4, y]);
                assert_at(dvec2(ball.body.velocity.length(), ball.spin), [0.0; 2]);
                assert_near(ball.angle, 4.5, 1e-4);
            }
        }
    }
}

#[test]
fn a_ball_that_meets_a_brick_near_its_neighbour_hits_only_that_one() {
    for x in [1.0, 0.1, 0.001] {
        for side in [1.0, -1.0] {
            let mut field = Playfield::new(Forces::new());
            let left = field.add_solid(block([-30.0, 0.0], [0.0, 10.0]));
            let right = field.add_solid(block([0.0; 2], [30.0, 10.0]));
            field.add_ball(ball([side * (x + 33.0), -104.0], [-side * 100.0, 300.0], 5.0));
            for rate in RATES {
                let (field, hits) = run(&field, 1.0, rate);
                assert_eq!(hits.len(), 1);
                assert_eq!(hits[0].other, Thing::Solid(if side > 0.0 { right } else { left }));
                assert_at(field[hits[0].ball].body.velocity, [-side * 100.0, -300.0]);
            }
        }
    }
}

#[test]
fn a_ball_does_not_feel_the_seams_between_tiles() {
    let tile = |i: i32| block([0.7 * f64::from(i), -1.0], [0.7 * f64::from(i + 1), 0.0]);
    let tiles: Vec<Solid> = (-2..60).rev().map(tile).collect();
    for (velocity, pull) in [
        ([0.3, 0.0], [0.0, -G]),
        ([9.0, 0.0], [0.0, -G]),
        ([0.0, 0.0], [3.0, -G]),
        ([2.0, 0.0], [0.0, 0.0]),
        ([0.0, 4.0], [0.0, -G]),
    ] {
        let field =
            Playfield::new(Forces::new().gravity(pull.into())).friction(0.3).restitution(0.7);
        let [whole, tiled] = [&[floor()], &tiles[..]]
            .map(|solids| with(field.clone(), solids, &[ball([0.0, 0.5], velocity, 0.5)]));
        for (whole, tiled) in first_ball(&whole, 3.0).into_iter().zip(first_ball(&tiled, 3.0)) {
            assert_at(tiled.body.position, whole.body.position.into());
        }
    }
}

#[test]
fn a_slow_bounce_is_not_taken_for_rest() {
    let solids = [floor(), block([0.51, 0.0], [1.0, 5.0])];
    let field = with(Playfield::new(gravity(G)), &solids, &[ball([0.0, 0.5], [0.01, 0.0], 0.5)]);
    for ball in first_ball(&field, 2.0) {
        assert_at(ball.body.position, [0.0, 0.5]);
    }
}

#[test]
fn a_ball_without_a_bounce_lands_exactly() {
    let field = Playfield::new(gravity(G)).restitution(0.0).friction(0.01);
    for ball in first_ball(&with(field, &[floor()], &[ball([0.0, 5.4], [3.0, 0.0], 0.5)]), 2.0) {
        // The landing takes μ 9.8 m/s off its speed, and the second of sliding as much again.
        assert_at(ball.body.position, [6.0 - 1.5 * 0.098, 0.5]);
    }
}

#[test]
fn a_ball_leaves_a_dome_where_it_is_no_longer_pressed_on() {
    // Sliding from the top, that is at two thirds of the height.
    let (dome, nudged) = (Solid::peg(DVec2::ZERO, 2.5), ball([0.0, 3.0], [0.01, 0.0], 0.5));
    let mut field = with(Playfield::new(gravity(G)), &[dome], &[nudged]);
    let id = ids(&field)[0];
    while field.step(1.0 / 1000.0).is_empty() && !field.touches(id).is_empty() {}
    assert_near(field[id].body.position.y, 2.0, 0.01);
    assert_near(field[id].kinetic_energy() + G * field[id].body.position.y, 3.0 * G, 1e-3);
}

#[test]
fn drag_wind_a_spring_and_added_forces_act() {
    let thrown = [ball([0.0; 2], [6.0, 0.0], 0.5)];
    for (forces, speed) in [
        (Forces::new().linear_drag(0.5), 6.0 * (-0.5_f64).exp()),
        (Forces::new().quadratic_drag(1.0), 6.0 / 7.0),
        (Forces::new().linear_drag(5000.0).wind(dvec2(-2.0, 0.0)), -2.0),
        (Forces::new().spring(Spring::new(Face::new(Facing::MinusX, 0.0), 400.0, 0.0)), -6.0),
    ] {
        for ball in first_ball(&with(Playfield::new(forces), &[], &thrown), 1.0) {
            assert_near(ball.body.velocity.x, speed, 1e-3);
        }
    }
    let mut field = Playfield::new(Forces::new());
    let id = field.add_ball(Ball::new(body([0.0; 2], [0.0; 2]).with_mass(2.0), 0.5));
    field[id].body.add_force(dvec2(8.0, 0.0));
    field.step(1.0);
    field.step(1.0);
    assert_at(field[id].body.position, [6.0, 0.0]);
}

#[test]
fn a_sensor_reports_each_entry_once_and_stops_nothing() {
    for speed in [3.0, 3000.0] {
        let mut field = Playfield::new(Forces::new());
        let goal = field.add_solid(Solid::rail(dvec2(2.0, -1.0), dvec2(2.0, 1.0), 0.0).sensor());
        field.add_solid(Solid::peg(dvec2(1.0, 1.001), 0.5).sensor());
        field.add_solid(block([5.0, -1.0], [6.0, 1.0]));
        field.add_ball(ball([0.0; 2], [speed, 0.0], 0.5));
        for rate in RATES {
            let (_, hits) = run(&field, 9.0 / speed, rate);
            assert_eq!(hits.len(), 3);
            for (hit, distance) in [(hits[0], 1.5), (hits[2], 6.5)] {
                assert_eq!((hit.other, hit.impulse), (Thing::Solid(goal), 0.0));
                assert_near(hit.time * speed, distance, 1e-6);
            }
        }
    }
}

#[test]
fn nothing_is_hit_across_a_gap_however_short_the_step() {
    let falling = ball([0.0, 0.9], [0.0, -1.0], 0.5);
    let mut field = with(Playfield::new(Forces::new()), &[floor()], &[falling]);
    for dt in [1e-300, 1e-14, 1e-9] {
        assert_eq!(field.step(dt), []);
    }
    // Another ball's hit can leave a sliver of a step over.
    field.add_ball(ball([9.0, 0.53], [0.0, -1.0], 0.5));
    for rate in 10..=50 {
        assert_at(run(&field, 1.0, rate).0[ids(&field)[0]].body.position, [0.0, 1.1]);
    }
}

#[test]
fn each_side_of_a_corner_keeps_its_own_restitution() {
    let solids = [floor().restitution(0.0), block([2.0, 0.0], [3.0, 9.0])];
    let field = with(Playfield::new(Forces::new()), &solids, &[ball([0.5, 1.5], [1.0, -1.0], 0.5)]);
    for ball in first_ball(&field, 2.0) {
        assert_at(ball.body.position, [0.5, 0.5]);
    }
}

#[test]
fn a_crushed_ball_stays_on_the_slower_solid() {
    for (drift, piston_is_first) in [(0.0, true), (0.1, true), (0.1, false)] {
        let mut solids = [block([-9.0, -0.2], [9.0, 0.0]), block([-9.0, 1.5], [9.0, 1.7])];
        (solids[0].velocity.x, solids[1].velocity.y) = (drift, -1.0);
        solids.rotate_left(usize::from(piston_is_first));
        let field = with(
            Playfield::new(gravity(G)).restitution(0.0),
            &solids,
            &[ball([0.0, 0.5], [0.0; 2], 0.5)],
        );
        assert!(first_ball(&field, 4.0).iter().all(|ball| ball.body.position.y > 0.49));
    }
}

#[test]
fn a_solid_turns_about_its_pivot() {
    // After a quarter turn the peg is at (0, 3) and moves at 3 m/s toward -x.
    let mut arm = Solid::peg(dvec2(3.0, 0.0), 0.5).pivot(DVec2::ZERO);
    arm.spin = 1.0;
    let field = with(Playfield::new(Forces::new()), &[arm], &[ball([-1.0, 3.0], [0.0; 2], 0.5)]);
    for ball in first_ball(&field, 1.0 + std::f64::consts::FRAC_PI_2) {
        assert_at(ball.body.position, [-7.0, 3.0]);
    }
}

#[test]
fn a_large_ball_and_a_small_one_find_each_other() {
    for balls in [[0, 1], [1, 0]] {
        let both = [ball([0.0; 2], [0.0; 2], 20.0), ball([21.1, 0.0], [-1.0, 0.0], 0.1)];
        let field = with(Playfield::new(Forces::new()), &[], &balls.map(|index| both[index]));
        assert_near(run(&field, 2.0, 60).1[0].time, 1.0, 1e-9);
    }
}

#[test]
fn a_fast_solid_or_a_huge_force_does_not_skip_a_hit() {
    let mut piston = Solid::rail(dvec2(-9.5, -1.0), dvec2(-9.5, 1.0), 0.0);
    piston.velocity.x = 900.0;
    // The bat is level after 0.01 s. Its handle is its second end.
    let mut bat = Solid::rail(dvec2(0.0, -0.5), dvec2(-9.0, -0.5), 0.0).pivot(dvec2(-8.0, -0.5));
    (bat.angle, bat.spin) = (bat.angle - 1.0, 100.0);
    for (solid, velocity) in [(piston, [1800.0, 0.0]), (bat, [0.0, 1600.0])] {
        let field = with(Playfield::new(Forces::new()), &[solid], &[ball([0.0; 2], [0.0; 2], 0.5)]);
        for ball in first_ball(&field, 0.02) {
            assert_at(ball.body.velocity, velocity);
        }
    }
    let mut rocket = ball([0.0; 2], [0.0; 2], 0.5);
    rocket.body.add_force(dvec2(1e5, 0.0));
    let mut field = with(Playfield::new(Forces::new()), &[], &[rocket]);
    field.step(0.01);
    assert_at(field[ids(&field)[0]].body.position, [5.0, 0.0]);
}

#[test]
fn strong_drag_and_a_stiff_spring_get_short_substeps() {
    let mat = |damping| Spring::new(Face::new(Facing::MinusX, 0.0), 1e4, damping);
    let light = Ball::new(body([0.0; 2], [1.0, 0.0]).with_mass(0.01), 0.5);
    for (forces, seconds, speed) in [
        (Forces::new().linear_drag(0.5), 1.0, (-0.5_f64).exp()),
        (Forces::new().quadratic_drag(900.0), 0.01, 0.1),
        (Forces::new().spring(mat(0.0)), 0.001, 1_f64.cos()),
        // So much damping that the spring itself hardly counts yet.
        (Forces::new().spring(mat(200.0)), 1e-5, (-0.2_f64).exp()),
    ] {
        for ball in first_ball(&with(Playfield::new(forces), &[], &[light]), seconds) {
            assert_near(ball.body.velocity.x, speed, 1e-4);
        }
    }
}

#[test]
fn braking_holds_a_ball_against_a_weaker_pull() {
    for (pull, x) in [(0.4, 0.0), (2.5, 1.0)] {
        let field = Playfield::new(Forces::new().gravity(dvec2(pull, 0.0))).braking(0.5);
        for ball in first_ball(&with(field, &[], &[ball([0.0; 2], [0.0; 2], 0.5)]), 1.0) {
            assert_at(ball.body.position, [x, 0.0]);
        }
    }
}
