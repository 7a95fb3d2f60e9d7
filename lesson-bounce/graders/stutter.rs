//! Grades `stutter`: cats that sink at steady speeds, and leave the screen two at a time.

use super::{Cat, SCREEN_BOTTOM};
use physics_core::{Body, DVec2, dvec2};
use physics_stage::{
    About, Bodies, Check, Color, Frame, Input, Param, Params, Scene, Sprite, View,
};

const COUNT: Param =
    Param::new("count", 7.0, "", "how many cats there are").range(1.0, 8.0).whole();

static CAT: Sprite = Sprite::from_png(include_bytes!("../assets/cat.png"));

#[derive(Clone)]
struct Grader {
    cats: Vec<Cat>,
}

impl Scene for Grader {
    const ABOUT: About = About::new("exercise", "removing from a list while walking it")
        .hint("The slow cats should stay with their ghosts when the fast ones leave. Edit exercises/stutter.rs. R starts again.")
        .params(&[COUNT])
        .rate(4.0)
        .graded(
            &[&[], &[COUNT.at(3.0), Param::RATE.at(32.0)], &[COUNT.at(8.0), Param::RATE.at(7.0)]],
            "Do one job at a time: first remove, then move. Vec has a method, retain, that keeps only what you want.",
        );

    fn new(params: &Params) -> Self {
        Self { cats: start(params) }
    }

    fn step(&mut self, _: &Params, _: &Input, dt: f64) {
        super::step(&mut self.cats, dt);
    }

    fn bodies(&self, bodies: &mut Bodies) {
        for cat in &self.cats {
            bodies.add(cat.id, &body(cat));
        }
    }

    fn show(&self, _: &Params, frame: &mut Frame) {
        frame.view(View::pixel_art(dvec2(160.0, SCREEN_BOTTOM), Color::BLACK));
        for cat in &self.cats {
            let ghost = body(cat).position.with_y(cat.speed * frame.time());
            frame.body(cat.id, &body(cat)).sprite(&CAT).ghost(ghost);
        }
        frame.remark("cats", self.cats.len());
        if let Some(cat) = self.cats.last() {
            frame.follow("cat", cat.id);
        }
        if !frame.is_predicting() {
            let lag = self.cats.last().map(|cat| cat.speed * frame.time() - cat.y);
            frame.plot("lag of the last cat", "px").line("lag", lag);
        }
    }

    fn check(&self, params: &Params, check: &mut Check) {
        let step_began = check.time() - 1.0 / params.rate();
        let staying =
            start(params).iter().filter(|cat| cat.speed * step_began < SCREEN_BOTTOM).count();
        check.compare("number of cats", "", self.cats.len() as f64, staying as f64, 0.0);
        for cat in &self.cats {
            check.compare("y of a cat", "px", cat.y, cat.speed * check.time(), 1e-6);
        }
    }
}

/// Neighbours share a speed. With powers of two, a cat can stop exactly on the edge.
fn start(params: &Params) -> Vec<Cat> {
    let cat = |id: usize| Cat { id, y: 0.0, speed: 64.0 / (1 << (id / 2)) as f64 };
    (0..params.get(COUNT) as usize).map(cat).collect()
}

fn body(cat: &Cat) -> Body {
    Body::at(dvec2(4.0 + 19.0 * cat.id as f64, cat.y)).with_velocity(cat.speed * DVec2::Y)
}

pub fn run() -> std::process::ExitCode {
    physics_stage::Lesson::new("Exercise").scene::<Grader>().run()
}
