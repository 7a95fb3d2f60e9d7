//! The real window, driven by xdotool. This needs Xvfb, so it runs only with
//! `cargo test -- --ignored`.

use physics_testing::{Window, lesson};

/// A metre is 43 pixels for the two balls, 3.5 for the integrators and 28 on the ramp.
#[test]
#[ignore = "needs Xvfb and xdotool"]
fn each_ring_sets_its_parameters() {
    for (scene, settings, ring, shift, expected) in [
        ("classic", "height=8", "276 137", "0 130", &["height 5"][..]),
        ("refined", "height=8 speed=0", "220 137", "0 -26", &["height 8", "speed 6"]),
        ("integrators", "height=100", "181 137", "0 139", &["height 60"]),
        ("ramp", "angle=30 length=10", "105 341", "0 -104", &["angle 45", "length 12.3"]),
        ("ramp", "angle=30 length=10", "350 483", "-104 0", &["angle 45", "length 7.1"]),
    ] {
        let mut window = Window::open(&lesson!().flags("--scene").flags(scene).set(settings));
        window.act(&format!("mousemove --window WINDOW {ring} sleep 0.2 mousedown 1 sleep 0.1"));
        window.act(&format!("mousemove_relative -- {shift} sleep 0.2 mouseup 1 sleep 0.3"));
        window.quit();
        let saved = window.folder.read("saved.input");
        assert!(expected.iter().all(|line| saved.contains(&format!("set {line}\n"))), "{saved}");
    }
}
