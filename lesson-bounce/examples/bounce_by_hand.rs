//! Cats on a platform with four solid sides, on nothing but minifb and glam.
//! Click to drop a cat, or drag and let go to throw one. Escape quits.

use glam::{DVec2, dvec2};
use minifb::{Key, MouseButton, MouseMode::*, Scale, Window, WindowOptions};
use std::time::Instant;

/// Pixels and seconds, with y down. The position is the top-left corner.
#[derive(Clone, Copy)]
struct Cat {
    position: DVec2,
    velocity: DVec2,
}

const GRAVITY: DVec2 = dvec2(0.0, 9.8);
const SHORTEST_REBOUND: f64 = 1e-4;
/// The corners of the platform, grown up and to the left by the size of a cat.
const MIN: DVec2 = dvec2(30.0 - 16.0, 90.0 - 16.0);
const MAX: DVec2 = dvec2(130.0, 95.0);
/// The normals of its top, underside, left end and right end.
const NORMALS: [DVec2; 4] = [dvec2(0.0, -1.0), dvec2(0.0, 1.0), dvec2(-1.0, 0.0), dvec2(1.0, 0.0)];

/// How far `point` is in front of the side with this normal; negative behind it.
fn gap(point: DVec2, normal: DVec2) -> f64 {
    (point - MIN).dot(normal).min((point - MAX).dot(normal))
}

fn is_inside(point: DVec2) -> bool {
    NORMALS.iter().all(|&normal| gap(point, normal) < 0.0)
}

/// The exact step, as if there were no platform.
fn fly(cat: Cat, time: f64) -> Cat {
    let position = cat.position + cat.velocity * time + GRAVITY * time * time / 2.0;
    Cat { position, velocity: cat.velocity + GRAVITY * time }
}

/// How long until the cat comes in through the side with this normal; infinity if it never does.
fn time_to_side(cat: Cat, normal: DVec2) -> f64 {
    let room = gap(cat.position, normal);
    let (closing, pressing) = (-cat.velocity.dot(normal), -GRAVITY.dot(normal));
    let square = closing * closing + 2.0 * pressing * room;
    let time = if square >= 0.0 && closing > 0.0 {
        2.0 * room / (square.sqrt() + closing)
    } else if square >= 0.0 && pressing > 0.0 {
        (square.sqrt() - closing) / pressing
    } else {
        return f64::INFINITY;
    };
    // It crosses the side's line then. That is a hit if a hair further on is in the platform.
    let there = fly(cat, time);
    let is_hit = time >= 0.0 && is_inside(there.position + 1e-9 * (there.velocity - normal));
    if is_hit { time } else { f64::INFINITY }
}

/// The normal of the side for which `measure` is least.
fn side_with_least(measure: impl Fn(DVec2) -> f64) -> DVec2 {
    NORMALS.into_iter().fold(NORMALS[0], |a, b| if measure(b) < measure(a) { b } else { a })
}

/// The cat `dt` later, with every bounce at its own moment.
fn step(mut cat: Cat, restitution: f64, dt: f64) -> Cat {
    if is_inside(cat.position) {
        let normal = side_with_least(|normal| -gap(cat.position, normal));
        cat.position -= gap(cat.position, normal) * normal;
    }
    let mut left = dt;
    loop {
        let normal = side_with_least(|normal| time_to_side(cat, normal));
        let time = time_to_side(cat, normal);
        if time > left {
            return fly(cat, left);
        }
        cat = fly(cat, time);
        left -= time;
        let (closing, pressing) = (-cat.velocity.dot(normal), -GRAVITY.dot(normal));
        if pressing > 0.0 && 2.0 * restitution * closing / pressing < SHORTEST_REBOUND {
            return slide(cat, left);
        }
        cat.velocity += (1.0 + restitution) * closing * normal;
    }
}

/// A cat that has stopped bouncing slides along the top, and flies on if it reaches an end.
fn slide(cat: Cat, time: f64) -> Cat {
    let x = cat.position.x + cat.velocity.x * time;
    let on_top = x.clamp(MIN.x, MAX.x);
    let in_air = if x == on_top { 0.0 } else { (x - on_top) / cat.velocity.x };
    fly(Cat { position: dvec2(on_top, MIN.y), velocity: dvec2(cat.velocity.x, 0.0) }, in_air)
}

const WIDTH: usize = 160;
const HEIGHT: usize = 120;
const DT: f64 = 1.0 / 120.0;
const RESTITUTION: f64 = 0.8;

fn main() -> Result<(), minifb::Error> {
    let mut pixels = vec![0; WIDTH * HEIGHT];
    let options = WindowOptions { scale: Scale::X4, ..WindowOptions::default() };
    let mut window = Window::new("Click, or drag and let go", WIDTH, HEIGHT, options)?;
    window.set_target_fps(60);
    let mut cats = vec![Cat { position: dvec2(72.0, 10.0), velocity: DVec2::ZERO }];
    let mut held: Option<DVec2> = None;
    let (mut last_frame, mut owed) = (Instant::now(), 0.0);

    while window.is_open() && !window.is_key_down(Key::Escape) {
        let (x, y) = window.get_mouse_pos(Clamp).unwrap_or_default();
        let corner = dvec2(x as f64, y as f64) - 8.0; // of a cat whose middle is at the pointer
        if window.get_mouse_down(MouseButton::Left) && window.get_mouse_pos(Discard).is_some() {
            held = held.or(Some(corner));
        } else if let Some(position) = held.take() {
            cats.push(Cat { position, velocity: corner - position });
        }

        owed += last_frame.elapsed().as_secs_f64().min(0.25);
        last_frame = Instant::now();
        while owed >= DT {
            cats = cats.iter().map(|&cat| step(cat, RESTITUTION, DT)).collect();
            cats.retain(|cat| cat.position.y < HEIGHT as f64);
            owed -= DT;
        }

        pixels.fill(0x141a26);
        draw_box(&mut pixels, MIN + 16.0, MAX, 0xffffff);
        for position in cats.iter().map(|cat| cat.position).chain(held) {
            draw_cat(&mut pixels, position.round());
        }
        window.update_with_buffer(&pixels, WIDTH, HEIGHT)?;
    }
    Ok(())
}

fn draw_cat(pixels: &mut [u32], corner: DVec2) {
    let rows = "#......# ##....## ######## #.####.# ######## ###..### .######. .##..##.";
    for (y, row) in rows.split(' ').enumerate() {
        for (x, _) in row.match_indices('#') {
            let from = corner + 2.0 * dvec2(x as f64, y as f64);
            draw_box(pixels, from, from + 2.0, 0xf0a030);
        }
    }
}

fn draw_box(pixels: &mut [u32], from: DVec2, to: DVec2, color: u32) {
    for y in from.y as usize..HEIGHT.min(to.y as usize) {
        for x in from.x as usize..WIDTH.min(to.x as usize) {
            pixels[y * WIDTH + x] = color;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use physics_core::Random;
    use physics_core::theory::{Bouncing, Throw};

    const RATES: [u32; 5] = [1, 10, 30, 144, 1000];
    const RESTITUTIONS: [f64; 3] = [0.0, 0.8, 1.0];

    /// Where a cat is after so many seconds, which must be the same at every rate.
    fn assert_arrives(position: DVec2, velocity: DVec2, e: f64, seconds: u32, expected: DVec2) {
        for rate in RATES {
            let mut cat = Cat { position, velocity };
            for _ in 0..seconds * rate {
                cat = step(cat, e, 1.0 / rate as f64);
            }
            let at = cat.position;
            assert!(at.distance(expected) < 1e-6, "{at}, not {expected}, at rate {rate}, e {e}");
        }
    }

    fn fallen(seconds: f64) -> f64 {
        -Throw { height: 0.0, speed: 0.0, gravity: GRAVITY.y }.at(seconds).position
    }

    #[test]
    fn a_cat_bounces_on_the_top_as_theory_says_however_fast_it_comes() {
        let x = MIN.midpoint(MAX).x;
        for restitution in RESTITUTIONS {
            for (speed, seconds) in [(0.0, 5), (0.0, 20), (0.0, 40), (5000.0, 1)] {
                let throw = Throw { height: 64.0, speed: -speed, gravity: GRAVITY.y };
                let height = Bouncing { throw, restitution }.at(seconds as f64).position;
                let (start, end) = (dvec2(x, MIN.y - 64.0), dvec2(x, MIN.y - height));
                assert_arrives(start, dvec2(0.0, speed), restitution, seconds, end);
            }
        }
    }

    #[test]
    fn the_ends_and_the_underside_are_solid() {
        let middle = MIN.midpoint(MAX);
        for e in RESTITUTIONS {
            // Each reaches an end after 0.01 s.
            for (x, outward) in [(MIN.x, -1.0), (MAX.x, 1.0)] {
                let start = dvec2(x + 50.0 * outward, middle.y);
                let end = dvec2(x + e * 4950.0 * outward, middle.y + fallen(1.0));
                assert_arrives(start, dvec2(-5000.0 * outward, 0.0), e, 1, end);
            }
            let up = Throw { height: 0.0, speed: 5000.0, gravity: GRAVITY.y }.at(0.01);
            let end = dvec2(middle.x, MAX.y + e * up.velocity * 0.99 + fallen(0.99));
            assert_arrives(dvec2(middle.x, MAX.y + up.position), dvec2(0.0, -5000.0), e, 1, end);
        }
    }

    #[test]
    fn a_cat_falls_freely_under_the_platform_and_flush_with_its_end() {
        for start in [dvec2(MIN.midpoint(MAX).x, MAX.y), MIN - DVec2::Y, dvec2(MAX.x, MIN.y)] {
            assert_arrives(start, DVec2::ZERO, 0.8, 3, start + dvec2(0.0, fallen(3.0)));
        }
    }

    #[test]
    fn a_cat_that_comes_in_exactly_at_a_corner_does_not_get_through() {
        let cat = Cat { position: MIN, velocity: dvec2(5000.0, 5000.0) };
        assert_eq!(step(cat, 0.0, 0.01).position.y, MIN.y);
    }

    #[test]
    fn a_resting_cat_leaves_the_end_at_the_right_moment() {
        for e in RESTITUTIONS {
            for (x, speed) in [(MAX.x, 7.0), (MIN.x, -7.0)] {
                let (start, end) = (dvec2(x - 0.37 * speed, MIN.y), x + 1.63 * speed);
                assert_arrives(start, dvec2(speed, 0.0), e, 2, dvec2(end, MIN.y + fallen(1.63)));
            }
        }
    }

    #[test]
    fn a_cat_put_into_the_platform_leaves_by_the_shortest_way_and_gains_no_speed() {
        let (on_top, at_end) = (MIN + dvec2(8.0, 0.0), MIN + dvec2(0.0, 8.0));
        assert_arrives(on_top + DVec2::Y, DVec2::ZERO, 1.0, 1, on_top);
        assert_arrives(at_end + DVec2::X, DVec2::ZERO, 1.0, 1, at_end + dvec2(0.0, fallen(1.0)));
    }

    #[test]
    fn any_throw_ends_and_is_the_same_in_one_step_as_in_many() {
        let mut random = Random::new(1);
        for e in RESTITUTIONS {
            for _ in 0..100 {
                let position = dvec2(random.between(0.0, 160.0), random.between(0.0, 120.0));
                let velocity = dvec2(random.between(-20.0, 20.0), random.between(-40.0, 20.0));
                let end = step(Cat { position, velocity }, e, 8.0).position;
                assert!(!is_inside(end), "from {position} at {velocity}");
                assert_arrives(position, velocity, e, 8, end);
            }
        }
    }
}
