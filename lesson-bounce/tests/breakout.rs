//! Breakout, played through its input file.

use physics_testing::{Launch, assert_near, lesson};

fn breakout() -> Launch {
    lesson!().flags("--scene breakout").set("speed=300 width=110 rows=6 rate=60")
}

/// Serves every second, with the paddle at `x`.
fn serving(x: f64, seconds: u32) -> String {
    (0..seconds).map(|time| format!("{time} click {x} 400\n")).collect()
}

#[test]
fn the_demonstration_scores_and_passes_its_check() {
    assert!(breakout().trace(20.0).last("score") >= 5.0);
    breakout().assert_checks_pass(&[
        "",
        "rate=10",
        "rate=1",
        "rate=1000",
        "speed=5000",
        "width=300 rows=10",
        "width=30 rows=1",
    ]);
}

#[test]
fn the_mouse_and_the_keys_steer_the_paddle_but_not_off_the_screen() {
    for (input, x) in [
        ("0 move 100 0", 100.0),
        ("0 move 900 0", 585.0),
        ("0 move 100 0\n1 press right\n1.5 release right", 360.0),
    ] {
        assert_near(breakout().input(input).trace(3.0).last("x"), x, 1e-6);
    }
}

#[test]
fn nothing_happens_until_the_serve_and_a_second_click_serves_no_second_ball() {
    assert!(breakout().input("").trace(1.0).column("id").iter().all(|&id| id == 0.0));
    let ids = breakout().input("0.5 press up\n0.6 click 320 400").trace(1.0).column("id");
    assert!(ids.contains(&1.0) && !ids.contains(&2.0));
}

#[test]
fn three_lost_balls_lose_the_game() {
    let game = breakout().set("width=30").input(&serving(15.0, 60)).flags("--seconds 60");
    assert!(game.printed().contains("Game over"));
    assert_eq!(
        game.flags("--csv -").printed().lines().last().unwrap().split(',').nth(1),
        Some("0")
    );
}

#[test]
fn clearing_the_bricks_wins_it() {
    let game = breakout().set("width=300 rows=1 speed=2000");
    assert_eq!(game.trace(20.0).last("score"), 10.0);
    assert!(game.printed().contains("You win"));
}
