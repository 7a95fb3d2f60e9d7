//! Helps a lesson's tests run its real binary, as a user would.
//!
//! Tests set every parameter that they depend on, so a learner can change a default freely.

mod folder;
mod launch;
mod picture;
mod trace;
mod window;

pub use folder::Folder;
pub use launch::{Launch, Outcome};
pub use picture::Picture;
pub use trace::Trace;
pub use window::Window;

use std::process::{Child, Command};

/// A [`Launch`] of the binary of the package whose test this is.
#[macro_export]
macro_rules! lesson {
    () => {
        $crate::Launch::new(env!(concat!("CARGO_BIN_EXE_", env!("CARGO_PKG_NAME"))))
    };
}

/// Sends `process` a Unix signal, such as `INT` for Ctrl-C.
pub fn signal(process: &Child, name: &str) {
    let kill = format!("kill -{name} {}", process.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().expect("a shell").success());
}

/// Asserts that `actual` is within `tolerance` of `expected`.
#[track_caller]
pub fn assert_near(actual: f64, expected: f64, tolerance: f64) {
    assert!(
        (actual - expected).abs() <= tolerance,
        "{actual} is not within {tolerance} of {expected}"
    );
}
