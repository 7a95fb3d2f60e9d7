//! What must hold on a `Playfield`, whatever the numbers are.

mod common;

use common::*;
use physics_core::{Ball, Body, DVec2, Forces, Playfield, Rect, Solid, Thing, dvec2};
use proptest::prelude::*;

/// Up to nine balls, each somewhere in its own square of a 3 x 3 board from -3 to 3.
fn scattered(mass: impl Strategy<Value = f64>, speed: f64) -> impl Strategy<Value = Vec<Ball>> {
    let place = (-0.2..0.2, -0.2..0.2);
    let one = (place, 0.3..0.7, vector(speed), signed(speed), mass, 0.2..1.0);
    prop::collection::vec(one, 1..=9).prop_map(|drawn| {
        let mut balls = Vec::new();
        for (i, (place, radius, velocity, spin, mass, inertia)) in drawn.into_iter().enumerate() {
            let square = dvec2((i % 3) as f64, (i / 3) as f64) * 2.0 - 2.0;
            let body = Body::at(square + DVec2::from(place)).with_velocity(velocity);
            let mut ball = Ball::new(body.with_mass(mass), radius).inertia(inertia);
            ball.spin = spin;
            balls.push(ball);
        }
        balls
    })
}

/// A field with any restitution and any kind of friction between things.
fn surfaces(forces: Forces) -> impl Strategy<Value = Playfield> {
    (restitutions(), up_to(2.0), up_to(0.1)).prop_map(move |(e, friction, resistance)| {
        Playfield::new(forces).restitution(e).friction(friction).rolling_resistance(resistance)
    })
}

/// The corners of a pen around the board, with slanted sides.
const PEN: [DVec2; 5] =
    [dvec2(-3.5, -3.2), dvec2(0.5, -4.5), dvec2(3.6, -3.1), dvec2(4.0, 3.5), dvec2(-3.2, 3.2)];

/// Adds `balls` inside rails without thickness, with a peg and a block between them.
fn penned(mut field: Playfield, balls: &[Ball]) -> Playfield {
    for side in 0..5 {
        field.add_solid(Solid::rail(PEN[side], PEN[(side + 1) % 5], 0.0));
    }
    field.add_solid(Solid::peg(dvec2(-1.0, -1.0), 0.2));
    field.add_solid(Solid::block(Rect::new(dvec2(0.85, -1.15), dvec2(1.15, -0.85))));
    balls.iter().for_each(|&ball| _ = field.add_ball(ball));
    field
}

#[track_caller]
fn assert_in_pen(field: &Playfield, deepest: f64) {
    for (_, ball) in field.balls() {
        for side in 0..5 {
            let along = (PEN[(side + 1) % 5] - PEN[side]).normalize();
            let inside = along.perp_dot(ball.body.position - PEN[side]);
            assert!(inside >= (1.0 - deepest) * ball.radius, "{inside} from side {side}: {ball:?}");
        }
    }
}

fn total<T: std::iter::Sum>(field: &Playfield, of: impl Fn(&Ball) -> T) -> T {
    field.balls().map(|(_, ball)| of(ball)).sum()
}

fn angular_momentum(ball: &Ball) -> f64 {
    ball.body.position.perp_dot(ball.body.momentum()) + ball.moment_of_inertia() * ball.spin
}

proptest! {
    #![proptest_config(cases(150))]

    #[test]
    fn energy_never_grows(
        (g, field) in prop::sample::select(&[0.0, G][..]).prop_flat_map(|g| (Just(g), surfaces(gravity(g)))),
        braking in up_to(5.0),
        balls in scattered(wide(0.3, 3.0), 30.0), rate in 10..300_u32,
    ) {
        let mut field = penned(field.braking(braking), &balls);
        let energy = |ball: &Ball| ball.kinetic_energy() + g * ball.body.mass * ball.body.position.y;
        let lift = total(&field, |ball| g * ball.body.mass * 0.002 * ball.radius);
        let at_start = total(&field, energy);
        let (mut lowest, rounding) = (at_start, 1e-9 * at_start.abs());
        for dt in steps(3.0, rate) {
            field.step(dt);
            let now = total(&field, energy);
            prop_assert!(now <= at_start + rounding, "{now} is above the start's {at_start}");
            // Lifting a ball out of an overlap gives back a little of what sinking in took.
            prop_assert!(now <= lowest + lift + rounding, "{now} is above {lowest} + {lift}");
            lowest = lowest.min(now);
        }
    }

    #[test]
    fn momentum_and_angular_momentum_are_kept_where_nothing_is_fixed(
        mut field in surfaces(Forces::new()), balls in scattered(masses(), 30.0),
        inward in up_to(10.0), rate in 10..300_u32,
    ) {
        for mut ball in balls {
            ball.body.velocity -= inward * ball.body.position;
            field.add_ball(ball);
        }
        let size = total(&field, |ball| ball.body.mass * (ball.body.velocity.length() + ball.spin.abs()));
        let before = field.clone();
        steps(1.0, rate).for_each(|dt| _ = field.step(dt));
        let [now, then] = [&field, &before].map(|field| total(field, |ball| ball.body.momentum()));
        assert_near(now.distance(then), 0.0, 1e-9 * size);
        assert_near(total(&field, angular_momentum), total(&before, angular_momentum), 1e-6 * size);
    }

    #[test]
    fn elastic_balls_keep_their_energy_and_hit_only_what_they_touch(balls in scattered(wide(0.3, 3.0), 30.0), rate in 10..300_u32) {
        let mut field = penned(Playfield::new(Forces::new()), &balls);
        let before = total(&field, Ball::kinetic_energy);
        for hit in steps(2.0, rate).flat_map(|dt| field.step(dt)).collect::<Vec<_>>() {
            if let Thing::Solid(solid) = hit.other {
                assert_near(field[solid].gap(&Ball::new(Body::at(hit.point), 0.0)), 0.0, 1e-6);
            }
        }
        assert_close(total(&field, Ball::kinetic_energy), before, 1e-6);
    }

    #[test]
    fn a_lone_ball_moves_the_same_at_any_rate_and_in_any_unit(
        balls in scattered(masses(), 10.0), friction in up_to(1.0), rate in rates_from(11),
        scale in wide(0.01, 1000.0),
    ) {
        let end = |rate: u32, scale: f64| {
            let mut field = Playfield::new(gravity(G * scale)).restitution(0.9).friction(friction);
            field.add_solid(Solid::rail(dvec2(-99.0, -14.0) * scale, dvec2(99.0, 6.0) * scale, scale / 9.0));
            let mut ball = balls[0];
            ball.body.position *= scale;
            ball.body.velocity *= scale;
            ball.radius *= scale;
            let id = field.add_ball(ball);
            steps(1.5, rate).for_each(|dt| _ = field.step(dt));
            Body::at(field[id].body.position / scale).with_velocity(field[id].body.velocity / scale)
        };
        assert_same_motion(&end(rate, scale), &end(10, 1.0), 1e-6);
    }
}

proptest! {
    // Masses that differ by 1e12 drive light balls to the top speed, and that takes many substeps.
    #![proptest_config(cases(25))]

    #[test]
    fn no_ball_passes_through_a_solid(
        field in surfaces(gravity(100.0)), balls in scattered(masses(), 2000.0), dt in wide(1e-3, 0.02),
    ) {
        let mut field = penned(field, &balls);
        for _ in 0..8 {
            let hits = field.step(dt);
            assert_in_pen(&field, 0.02);
            prop_assert!(hits.is_sorted_by(|a, b| a.time <= b.time + 1e-12));
            prop_assert!(hits.iter().all(|hit| (0.0..=dt + 1e-12).contains(&hit.time)));
        }
    }

    #[test]
    fn every_step_ends_although_a_piston_crushes_the_balls(
        field in surfaces(gravity(G)), balls in scattered(masses(), 10.0), speed in wide(20.0, 1000.0),
        spin in signed(5.0),
    ) {
        let mut field = penned(field, &balls);
        let piston = field.add_solid(Solid::block(Rect::new(dvec2(-9.0, 3.5), dvec2(9.0, 6.0))));
        (field[piston].velocity, field[piston].spin) = (dvec2(0.0, -speed), spin);
        for _ in 0..10 {
            field.step(1.0 / speed);
            prop_assert_eq!(field.check(), Ok(()));
            assert_in_pen(&field, 0.5);
        }
    }
}
