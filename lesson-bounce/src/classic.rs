//! The tutorial's way: whenever a cat's feet are at or below the platform, send it up.

use crate::cats::{self, CAT_SIZE, Cats, E, G, MASS, PLATFORM};
use crate::{exact, picture};
use physics_core::{DVec2, dvec2};
use physics_stage::{About, Bodies, Check, Demo, Frame, Input, Params, Scene};

#[derive(Clone)]
pub struct Classic {
    cats: Cats,
}

impl Scene for Classic {
    const ABOUT: About = About::new("classic", "the tutorial's bouncing cat, flaws included")
        .hint("Click to drop a cat, and watch it part from its dashed ghost. Then click under the platform. Set e to 0 for a landing.")
        .params(&[E, G, MASS])
        .rate(30.0)
        .mended_by("refined");

    fn new(_: &Params) -> Self {
        Self { cats: Cats::new(cats::MOST_CATS) }
    }

    fn step(&mut self, params: &Params, input: &Input, dt: f64) {
        cats::add_clicked(&mut self.cats, input, params.get(MASS), DVec2::ZERO);
        cats::remove_fallen(&mut self.cats);
        for cat in &mut self.cats.list {
            let body = &mut cat.body;
            let was_rising = body.velocity.y < 0.0;

            body.add_force(dvec2(0.0, body.mass * params.get(G)));
            body.update_velocity(dt);
            let feet = body.position.y + CAT_SIZE.y;
            if PLATFORM.min.y <= feet && cats::in_line_with_platform(body.position) {
                let speed = body.velocity.y.abs();
                body.velocity.y = -params.get(E) * speed;
                cat.log.bounce(speed, -body.velocity.y);
            } else if was_rising && body.velocity.y >= 0.0 {
                cat.log.peak(body.position.y);
            }
            body.update_position(dt);
        }
    }

    fn bodies(&self, bodies: &mut Bodies) {
        cats::list(&self.cats, bodies);
    }

    fn show(&self, params: &Params, frame: &mut Frame) {
        picture::bouncing_cats(frame, params, &self.cats, |body| {
            dvec2(0.0, body.mass * params.get(G))
        });
    }

    fn check(&self, params: &Params, check: &mut Check) {
        exact::check(check, params, &self.cats);
    }

    fn demo(_: &Params) -> Demo {
        cats::demo()
    }
}
