//! The puck against theory.

use crate::ghost::Ghost;
use crate::rink::top_speed;
use physics_core::Body;
use physics_stage::{Check, Params};

pub fn check(check: &mut Check, params: &Params, puck: &Body, ghost: &Ghost) {
    check.position("the puck", "px", puck.position, ghost.position(), 1e-6);
    if let Some(top) = top_speed(params) {
        check.at_most("speed", "px/s", puck.velocity.length(), top, 1e-6);
    }
}
