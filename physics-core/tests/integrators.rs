//! The four integrators: one step by hand, and how their errors shrink with the step.

mod common;

use common::*;
use physics_core::Integrator::{self, *};
use physics_core::{Body, DVec2, dvec2, theory};

const ALL: [Integrator; 4] = [ExplicitEuler, SemiImplicitEuler, VelocityVerlet, RungeKutta4];

#[test]
fn one_step_on_a_spring_matches_a_hand_calculation() {
    // a = -x, from x = 1 and v = 1, for one second.
    let after = [(2.0, 0.0), (1.0, 0.0), (1.5, -0.25), (33.0 / 24.0, -7.0 / 24.0)];
    for (integrator, (x, v)) in ALL.into_iter().zip(after) {
        let mut weight = body([1.0, 0.0], [1.0, 0.0]);
        integrator.step(&mut weight, 1.0, |state| -state.position);
        assert_same_motion(&weight, &body([x, 0.0], [v, 0.0]), 1e-15);
    }
}

#[test]
fn an_added_force_acts_for_one_step_only() {
    for integrator in ALL {
        let mut cart = Body::at(DVec2::ZERO).with_mass(2.0);
        cart.add_force(dvec2(4.0, 0.0));
        cart.add_force(dvec2(2.0, 0.0));
        for _ in 0..2 {
            integrator.step(&mut cart, 1.0, |_| DVec2::ZERO);
            assert_near(cart.velocity.x, 3.0, 1e-15);
        }
    }
}

#[test]
fn doubling_the_rate_divides_the_errors_by_2_2_4_and_16() {
    for (g, drag) in [(G, 0.02), (1.6, 0.1), (25.0, 0.005)] {
        let air = gravity(g).quadratic_drag(drag);
        for (integrator, factor) in ALL.into_iter().zip([2.0, 2.0, 4.0, 16.0]) {
            let error_at = |rate| {
                let mut ball = Body::at(DVec2::ZERO);
                for dt in steps(4.0, rate) {
                    integrator.step(&mut ball, dt, |state| air.acceleration(state));
                }
                ball.position.y + theory::distance_fallen(g, drag, 4.0)
            };
            assert_close(error_at(20) / error_at(40), factor, 0.05);
        }
    }
}

#[test]
fn explicit_euler_pumps_energy_into_a_spring_and_the_others_do_not() {
    for integrator in ALL {
        let mut weight = Body::at(DVec2::X);
        for dt in steps(100.0, 60) {
            integrator.step(&mut weight, dt, |state| -state.position);
        }
        let energy = weight.kinetic_energy() + 0.5 * weight.position.length_squared();
        // Each step of explicit Euler multiplies the energy by 1 + dt².
        let growth = if integrator == ExplicitEuler { 1.0 + 1.0 / 3600.0 } else { 1.0_f64 };
        assert_near(energy, 0.5 * growth.powi(6000), 0.005);
    }
}
