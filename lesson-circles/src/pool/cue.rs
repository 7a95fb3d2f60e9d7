//! From the pointer and the keys to a shot.

use super::table::RADIUS;
use physics_core::DVec2;
use physics_stage::{Input, Key};

/// Drawn back this far, in px, it shoots at its top speed, in px/s.
const LONGEST_PULL: f64 = 140.0;
const TOP_SPEED: f64 = 1200.0;
/// A shorter pull is no shot, so a drag can be taken back.
const SHORTEST_PULL: f64 = 6.0;
const USUAL_PULL: f64 = 60.0;

#[derive(Clone)]
pub struct Cue {
    /// Of length 1.
    pub aim: DVec2,
    pub pull: f64,
    /// Where the drag began.
    grip: Option<DVec2>,
    /// For how many seconds a key has been turning it.
    turning: f64,
}

impl Cue {
    pub fn new() -> Self {
        Self { aim: DVec2::X, pull: USUAL_PULL, grip: None, turning: 0.0 }
    }

    /// Follows the player's hands. Returns the white ball's velocity if they shoot.
    pub fn handle(&mut self, input: &Input, white: DVec2, dt: f64) -> Option<DVec2> {
        // A tap turns it by a hair, and a held key ever faster.
        let turn = input.axis(Key::Left, Key::Right);
        self.turning = if turn == 0.0 { 0.0 } else { self.turning + dt };
        let turn_rate = (0.03 + 1.5 * self.turning * self.turning).min(2.0);
        self.aim = DVec2::from_angle(turn * turn_rate * dt).rotate(self.aim);
        self.pull += 90.0 * input.axis(Key::Down, Key::Up) * dt;

        let pressed_at = input.clicks().last().copied().or(input.pointer());
        if input.pressed(Key::Button) {
            self.grip = pressed_at;
        }
        match (self.grip, input.let_go().or(input.pointer())) {
            (Some(grip), Some(hand)) => {
                // Gripped at the ball it is a catapult. Gripped elsewhere, it keeps its aim.
                let is_at_ball = grip.distance(white) < 2.0 * RADIUS;
                self.aim =
                    (if is_at_ball { white - hand } else { grip - white }).normalize_or(self.aim);
                self.pull = grip.distance(hand);
            }
            _ => {
                self.aim =
                    input.moved_to().map_or(self.aim, |at| (at - white).normalize_or(self.aim))
            }
        }
        self.pull = self.pull.clamp(0.0, LONGEST_PULL);

        let let_go = !input.held(Key::Button) && self.grip.take().is_some();
        if let_go && self.pull < SHORTEST_PULL {
            self.pull = USUAL_PULL;
            return None;
        }
        let shoots = let_go || input.pressed(Key::Letter('f'));
        shoots
            .then(|| self.aim * TOP_SPEED * (self.pull.max(SHORTEST_PULL) / LONGEST_PULL).powf(1.5))
    }
}
