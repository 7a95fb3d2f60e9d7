//! A puck that glides the same way on every computer, on nothing but minifb and glam.
//! Push it with the arrow keys. Escape quits.

use glam::{DVec2, dvec2};
use minifb::{Key, Window, WindowOptions};
use std::time::Instant;

/// Pixels and seconds, with y down.
#[derive(Clone, Copy)]
struct Puck {
    position: DVec2,
    velocity: DVec2,
}

/// The puck `time` later, as if there were no walls. `push` is in px/s² and `friction` in 1/s.
fn glide(puck: Puck, push: DVec2, friction: f64, time: f64) -> Puck {
    if friction < 1e-3 {
        // Too little to divide by: this is the exact step without friction.
        let position = puck.position + puck.velocity * time + push * time * time / 2.0;
        return Puck { position, velocity: puck.velocity + push * time };
    }
    let top = push / friction;
    let velocity = top + (puck.velocity - top) * (-friction * time).exp();
    let taken_by_friction = push * time - (velocity - puck.velocity);
    Puck { position: puck.position + taken_by_friction / friction, velocity }
}

/// The way that the arrow keys point, with length 1 in all eight directions.
fn direction(window: &Window) -> DVec2 {
    let held = |key| if window.is_key_down(key) { 1.0 } else { 0.0 };
    dvec2(held(Key::Right) - held(Key::Left), held(Key::Down) - held(Key::Up)).normalize_or_zero()
}

const RINK: DVec2 = dvec2(480.0, 360.0);
const RADIUS: f64 = 14.0;
/// The normals of the left, right, upper and lower wall.
const NORMALS: [DVec2; 4] = [dvec2(1.0, 0.0), dvec2(-1.0, 0.0), dvec2(0.0, 1.0), dvec2(0.0, -1.0)];
/// A rebound that would be over sooner than this, in s, counts as rest.
const SHORTEST_REBOUND: f64 = 1e-4;

/// The room between the puck and the wall with this normal; negative if it is in the wall.
fn gap(puck: Puck, normal: DVec2) -> f64 {
    puck.position.dot(normal).max((puck.position - RINK).dot(normal)) - RADIUS
}

/// How long, up to `most`, until the puck reaches a wall or turns away from one.
fn time_to_event(puck: Puck, push: DVec2, friction: f64, most: f64) -> f64 {
    let (mut before, mut after) = (0.0, most);
    for _ in 0..50 {
        let middle = (before + after) / 2.0;
        let then = glide(puck, push, friction, middle);
        let has_turned =
            |normal| puck.velocity.dot(normal) < 0.0 && then.velocity.dot(normal) > 0.0;
        if NORMALS.iter().any(|&normal| gap(then, normal) < 0.0 || has_turned(normal)) {
            after = middle;
        } else {
            before = middle;
        }
    }
    after
}

/// The puck `dt` later, with every bounce at its own moment.
fn step(mut puck: Puck, push: DVec2, friction: f64, restitution: f64, dt: f64) -> Puck {
    let (mut left, mut support) = (dt, DVec2::ZERO);
    while left > 0.0 {
        let time = time_to_event(puck, push + support, friction, left);
        puck = glide(puck, push + support, friction, time);
        left -= time;
        for normal in NORMALS {
            if gap(puck, normal) < 0.0 {
                puck.position -= gap(puck, normal) * normal;
                let (closing, pressing) =
                    (-puck.velocity.dot(normal), -(push + support).dot(normal));
                let mut rebound = restitution * closing.abs();
                if pressing > 0.0 && 2.0 * rebound / pressing < SHORTEST_REBOUND {
                    rebound = 0.0;
                    support += pressing * normal; // the wall pushes back for the rest of the step
                }
                puck.velocity += (closing + rebound) * normal;
            }
        }
    }
    puck
}

const WIDTH: usize = RINK.x as usize;
const HEIGHT: usize = RINK.y as usize;
const DT: f64 = 1.0 / 120.0;
/// The top speed is PUSH / FRICTION, and the glide from there is that over FRICTION again.
const PUSH: f64 = 600.0;
const FRICTION: f64 = 2.0;
const RESTITUTION: f64 = 0.5;

fn main() -> Result<(), minifb::Error> {
    let mut pixels = vec![0; WIDTH * HEIGHT];
    let mut window = Window::new("Hold the arrow keys", WIDTH, HEIGHT, WindowOptions::default())?;
    window.set_target_fps(60);
    let mut puck = Puck { position: RINK / 2.0, velocity: DVec2::ZERO };
    let (mut last_frame, mut owed) = (Instant::now(), 0.0);

    while window.is_open() && !window.is_key_down(Key::Escape) {
        let push = direction(&window) * PUSH;

        owed += last_frame.elapsed().as_secs_f64().min(0.25);
        last_frame = Instant::now();
        while owed >= DT {
            puck = step(puck, push, FRICTION, RESTITUTION, DT);
            owed -= DT;
        }

        pixels.fill(0xc8e1f0);
        draw_disc(&mut pixels, RINK / 2.0, 52.0, 0xb4d2e6);
        // The dots show the next two seconds, if you were to let go now.
        let mut ahead = puck;
        for _ in 0..16 {
            ahead = step(ahead, DVec2::ZERO, FRICTION, RESTITUTION, 0.125);
            draw_disc(&mut pixels, ahead.position, 2.5, 0xd04a3a);
        }
        draw_disc(&mut pixels, puck.position, RADIUS, 0x283246);
        window.update_with_buffer(&pixels, WIDTH, HEIGHT)?;
    }
    Ok(())
}

fn draw_disc(pixels: &mut [u32], centre: DVec2, radius: f64, color: u32) {
    let (from, to) = (centre - radius, centre + radius + 1.0);
    for y in from.y as usize..HEIGHT.min(to.y as usize) {
        for x in from.x as usize..WIDTH.min(to.x as usize) {
            if dvec2(x as f64, y as f64).distance(centre) < radius {
                pixels[y * WIDTH + x] = color;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use physics_core::Random;
    use physics_core::theory::{Bouncing, Glide, Motion, Throw};

    const RATES: [u32; 4] = [1, 10, 60, 500];
    const RESTITUTIONS: [f64; 3] = [0.0, 0.8, 1.0];
    const AT_REST: Puck =
        Puck { position: dvec2(RINK.x / 2.0, RINK.y / 2.0), velocity: DVec2::ZERO };

    fn after(mut puck: Puck, push: DVec2, friction: f64, e: f64, rate: u32, seconds: u32) -> Puck {
        for _ in 0..rate * seconds {
            puck = step(puck, push, friction, e, 1.0 / rate as f64);
        }
        puck
    }

    #[test]
    fn a_glide_follows_theory_at_any_rate_and_friction() {
        let (puck, push) = (Puck { velocity: dvec2(-20.0, 10.0), ..AT_REST }, dvec2(60.0, 30.0));
        for rate in RATES {
            for friction in [0.0, 0.1, 2.0, 25.0, 1000.0] {
                let end = after(puck, push, friction, 1.0, rate, 1);
                for axis in 0..2 {
                    let start =
                        Motion { position: puck.position[axis], velocity: puck.velocity[axis] };
                    let exact = Glide { start, push: push[axis], friction }.at(1.0);
                    assert!(
                        (end.position[axis] - exact.position).abs() < 1e-6,
                        "{rate} {friction}"
                    );
                    assert!(
                        (end.velocity[axis] - exact.velocity).abs() < 1e-6,
                        "{rate} {friction}"
                    );
                }
            }
        }
    }

    #[test]
    fn without_friction_a_push_into_any_wall_is_a_bouncing_ball() {
        for rate in RATES {
            for restitution in RESTITUTIONS {
                for normal in NORMALS {
                    let throw = Throw { height: gap(AT_REST, normal), speed: 0.0, gravity: 600.0 };
                    let exact = Bouncing { throw, restitution }.at(3.0).position;
                    let end = after(AT_REST, -600.0 * normal, 0.0, restitution, rate, 3);
                    assert!((gap(end, normal) - exact).abs() < 1e-6, "{rate} {restitution}");
                }
            }
        }
    }

    #[test]
    fn a_rebound_glides_as_far_as_its_speed_over_friction() {
        // It meets the wall at 200 - 2 · 50 = 100 px/s.
        let puck =
            Puck { position: dvec2(RADIUS + 50.0, RINK.y / 2.0), velocity: dvec2(-200.0, 40.0) };
        for rate in RATES {
            for e in RESTITUTIONS {
                let end = after(puck, DVec2::ZERO, 2.0, e, rate, 12).position;
                let exact = dvec2(RADIUS + e * 50.0, RINK.y / 2.0 + 20.0);
                assert!(end.distance(exact) < 1e-6, "{end} at rate {rate}, e {e}");
            }
        }
    }

    #[test]
    fn a_wall_is_not_missed_by_a_puck_that_would_be_back_before_the_step_ends() {
        // It meets the wall at 30 px/s after 0.1 s, stops dead, and is pushed away for 0.9 s.
        let puck =
            Puck { position: dvec2(RADIUS + 4.0, RINK.y / 2.0), velocity: dvec2(-50.0, 0.0) };
        for rate in RATES {
            let end = after(puck, dvec2(200.0, 0.0), 0.0, 0.0, rate, 1);
            assert!((end.position.x - RADIUS - 81.0).abs() < 1e-6, "at rate {rate}");
        }
    }

    #[test]
    fn any_steering_ends_and_keeps_the_puck_on_the_ice() {
        let mut random = Random::new(1);
        for friction in [0.0, 1e-3, 2.0, 1000.0] {
            for e in RESTITUTIONS {
                let mut puck = Puck { position: RINK - RADIUS, velocity: dvec2(0.02, 0.04) };
                for push in [dvec2(600.0, 600.0), dvec2(600.0, 0.0)]
                    .into_iter()
                    .chain((0..20).map(|_| 600.0 * random.direction()))
                {
                    puck = after(puck, push, friction, e, 10, 1);
                    assert!(
                        NORMALS.iter().all(|&normal| gap(puck, normal) > -1e-9),
                        "{friction} {e}"
                    );
                }
            }
        }
    }

    #[test]
    fn a_puck_held_in_a_corner_comes_to_rest_there() {
        for rate in RATES {
            for e in RESTITUTIONS {
                let end = after(AT_REST, dvec2(400.0, 400.0), 2.0, e, rate, 20);
                assert!(end.position.distance(RINK - RADIUS) < 1e-9, "{rate} {e}");
                assert_eq!(end.velocity, DVec2::ZERO, "{rate} {e}");
            }
        }
    }
}
