//! A reader's own lesson, for the tests. It shows which keys are held, and panics at a click.

use physics_stage::{About, Bodies, Frame, Input, Key, Lesson, Params, Scene};

#[derive(Clone)]
struct Mine {
    held: usize,
}

impl Scene for Mine {
    const ABOUT: About = About::new("mine", "a reader's scene").hint("Щ \u{2603}");

    fn new(_: &Params) -> Self {
        Self { held: 0 }
    }

    fn step(&mut self, _: &Params, input: &Input, _: f64) {
        self.held = [Key::Left, Key::Up].into_iter().filter(|&key| input.held(key)).count();
        assert!(input.clicks().is_empty(), "<b>no clicks</b>, please");
    }

    fn bodies(&self, _: &mut Bodies) {}

    fn show(&self, _: &Params, frame: &mut Frame) {
        frame.notice(format!("{} keys held", self.held));
    }
}

fn main() -> std::process::ExitCode {
    Lesson::new("Mine").scene::<Mine>().run()
}
