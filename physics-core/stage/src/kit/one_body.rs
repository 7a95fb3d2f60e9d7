//! The scene of an exercise that moves one body.

/// Defines `run`, an exercise that holds one body's position and velocity against theory, in
/// these two units and to 1e-6. It calls what it finds in scope:
///
/// - `ABOUT`, an [`About`](crate::About);
/// - `start(&Params) -> Body`, and `step(&mut Body, &Params, dt)` with the learner's code;
/// - `exact(&Params, time) -> Body`, by theory;
/// - `show(&mut Frame, body: &Body, exact: &Body)`.
#[macro_export]
macro_rules! one_body_exercise {
    ($length:literal, $speed:literal) => {
        #[derive(Clone)]
        struct OneBody(physics_core::Body);

        impl $crate::Scene for OneBody {
            const ABOUT: $crate::About = ABOUT;

            fn new(params: &$crate::Params) -> Self {
                Self(start(params))
            }

            fn step(&mut self, params: &$crate::Params, _: &$crate::Input, dt: f64) {
                step(&mut self.0, params, dt);
            }

            fn bodies(&self, bodies: &mut $crate::Bodies) {
                bodies.add(0, &self.0);
            }

            fn show(&self, params: &$crate::Params, frame: &mut $crate::Frame) {
                show(frame, &self.0, &exact(params, frame.time()));
            }

            fn check(&self, params: &$crate::Params, check: &mut $crate::Check) {
                let (body, exact) = (self.0, exact(params, check.time()));
                check.compare("x", $length, body.position.x, exact.position.x, 1e-6);
                check.compare("y", $length, body.position.y, exact.position.y, 1e-6);
                check.compare("vx", $speed, body.velocity.x, exact.velocity.x, 1e-6);
                check.compare("vy", $speed, body.velocity.y, exact.velocity.y, 1e-6);
            }
        }

        pub fn run() -> std::process::ExitCode {
            $crate::Lesson::new("Exercise").scene::<OneBody>().run()
        }
    };
}
