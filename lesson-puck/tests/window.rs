//! The real window, driven by xdotool. These need Xvfb, so they run only with
//! `cargo test -- --ignored`.

use physics_testing::{Window, assert_near, lesson};

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_held_key_takes_over_and_pushes_until_it_is_let_go() {
    let mut window = Window::open(
        &lesson!().flags("--scene classic").set("push=60 friction=0 rate=60").input("0 press up"),
    );
    window.act("keydown Right sleep 0.5 keyup Right sleep 0.2");
    let trace = window.quit();
    let (vx, vy) = (trace.column("vx"), trace.column("vy"));
    let pressed = vx.iter().position(|&vx| vx > 0.0).unwrap();
    assert_near(vx[pressed + 4], 5.0, 1e-9);
    assert_eq!(vx[vx.len() - 2], trace.last("vx"), "right was let go");
    assert_eq!(vy[pressed - 1], trace.last("vy"), "the file's key was let go");
    window.assert_repeats(&lesson!());
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_scene_that_blows_up_pauses() {
    let mut window = Window::open(
        &lesson!()
            .flags("--scene classic")
            .set("push=600 friction=1000 rate=60")
            .input("0 press up"),
    );
    window.act("key plus plus sleep 4");
    assert!(window.quit().last("vy").abs() > 1e300);
}
