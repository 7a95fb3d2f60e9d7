//! Falling balls, from the window to the physics, on nothing but minifb and glam.
//! Hold the mouse button to lift them, and let go. Escape quits.

use glam::{DVec2, dvec2};
use minifb::{Key, MouseButton, MouseMode, Window, WindowOptions};
use std::time::Instant;

/// The acceleration of gravity, in m/s²; above 0.
const G: f64 = 9.8;
/// In m. The floor is at y = 0, so this is the y of a ball that touches it.
const RADIUS: f64 = 0.5;
/// A rebound that would be over sooner than this, in s, counts as rest.
const SHORTEST_REBOUND: f64 = 1e-4;

/// Metres and seconds, with y up.
struct Ball {
    y: f64,
    velocity: f64,
    /// The share of its speed that it keeps in a bounce, from 0 to 1.
    restitution: f64,
}

/// The exact step, as if there were no floor.
fn fly(ball: &mut Ball, time: f64) {
    ball.y += ball.velocity * time - G * time * time / 2.0;
    ball.velocity -= G * time;
}

/// How long until the ball comes down on the floor: t = (v + √(v² + 2 g h)) / g.
fn time_to_floor(ball: &Ball) -> f64 {
    let gap = (ball.y - RADIUS).max(0.0);
    (ball.velocity + (ball.velocity * ball.velocity + 2.0 * G * gap).sqrt()) / G
}

/// Moves the ball on by `dt`, with every bounce at its own moment.
fn step(ball: &mut Ball, dt: f64) {
    let mut left = dt;
    while time_to_floor(ball) < left {
        let time = time_to_floor(ball);
        fly(ball, time);
        left -= time;
        ball.y = RADIUS;
        ball.velocity *= -ball.restitution;
        if 2.0 * ball.velocity / G < SHORTEST_REBOUND {
            ball.velocity = 0.0;
            return; // it lies on the floor for the rest of the step
        }
    }
    fly(ball, left);
}

const WIDTH: usize = 640;
const HEIGHT: usize = 480;
const PIXELS_PER_METRE: f64 = 48.0;
/// The row of pixels at which the floor begins.
const FLOOR_ROW: usize = 440;
/// The length of a step, in s.
const DT: f64 = 1.0 / 120.0;

fn main() -> Result<(), minifb::Error> {
    let mut pixels = vec![0; WIDTH * HEIGHT];
    let mut window = Window::new("Hold the button", WIDTH, HEIGHT, WindowOptions::default())?;
    window.set_target_fps(60);
    let mut balls = [1.0, 0.8, 0.0].map(|restitution| Ball { y: 8.0, velocity: 0.0, restitution });
    let mut last_frame = Instant::now();
    let mut owed = 0.0;

    while window.is_open() && !window.is_key_down(Key::Escape) {
        // Take as many steps as the clock calls for, but never chase more than 0.25 s.
        owed += last_frame.elapsed().as_secs_f64().min(0.25);
        last_frame = Instant::now();
        while owed >= DT {
            for ball in &mut balls {
                step(ball, DT);
            }
            owed -= DT;
        }

        // While the button is down in the window, the balls are held level with the pointer.
        let pointer = window.get_mouse_pos(MouseMode::Discard);
        if let (Some((_, row)), true) = (pointer, window.get_mouse_down(MouseButton::Left)) {
            for ball in &mut balls {
                ball.y = ((FLOOR_ROW as f64 - row as f64) / PIXELS_PER_METRE).max(RADIUS);
                ball.velocity = 0.0;
            }
        }

        draw(&mut pixels, &balls);
        window.update_with_buffer(&pixels, WIDTH, HEIGHT)?;
    }
    Ok(())
}

/// A pixel is a number, 0xRRGGBB. They run in rows from the top left, so up is a smaller row.
fn draw(pixels: &mut [u32], balls: &[Ball]) {
    pixels.fill(0x141a26);
    pixels[FLOOR_ROW * WIDTH..].fill(0x4a5468);
    for (i, ball) in balls.iter().enumerate() {
        let column = (WIDTH * (i + 1) / (balls.len() + 1)) as f64;
        let row = FLOOR_ROW as f64 - ball.y * PIXELS_PER_METRE;
        let color = [0x56b4e9, 0x5fd0a0, 0xf0a030][i % 3];
        draw_disc(pixels, dvec2(column, row), RADIUS * PIXELS_PER_METRE, color);
    }
}

/// Colours the pixels within `radius` of `centre`. `as usize` turns a negative number into 0.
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
    use physics_core::theory::{Bouncing, Throw};

    #[test]
    fn a_ball_follows_theory_at_any_rate_and_restitution() {
        for rate in [1, 10, 60, 144, 1000] {
            for restitution in [0.0, 0.8, 1.0] {
                for (height, speed) in [(7.5, 0.0), (4.5, 0.0), (0.0, 3.0), (0.1, -200.0)] {
                    let exact =
                        Bouncing { throw: Throw { height, speed, gravity: G }, restitution };
                    let mut ball = Ball { y: RADIUS + height, velocity: speed, restitution };
                    for tick in 1..=30 * rate {
                        step(&mut ball, 1.0 / rate as f64);
                        let error = ball.y - RADIUS - exact.at(tick as f64 / rate as f64).position;
                        assert!(error.abs() < 1e-6, "{error} m off at rate {rate}: {exact:?}");
                    }
                }
            }
        }
    }

    #[test]
    fn one_step_can_hold_all_the_bounces_and_ends_at_rest() {
        for (height, restitution) in [(7.5, 0.0), (7.5, 0.8), (0.0, 1.0), (1e-15, 1.0)] {
            let mut ball = Ball { y: RADIUS + height, velocity: 0.0, restitution };
            step(&mut ball, 1e4);
            assert_eq!((ball.y, ball.velocity), (RADIUS, 0.0), "e = {restitution}");
        }
    }
}
