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

#[test]
fn a_serve_goes_up_from_the_paddle_and_breaks_the_brick_that_it_meets() {
    let game = breakout().set("rows=2").input("0 press up");
    let ball = game.trace(0.1).body(1);
    assert_near(ball.column("y")[0], 440.0 - 11.0 - 8.0 - 288.0 / 60.0, 0.1);
    // The lower row breaks at once, and the upper one needs a second hit.
    assert_eq!(game.trace(2.0).last("score"), 1.0);
    assert_eq!(game.set("rows=1").trace(2.0).last("score"), 0.0);
}

#[test]
fn the_ball_gets_faster_with_the_score() {
    let trace = breakout().trace(20.0);
    let last = trace.body(trace.last("id") as u32);
    let wanted = 300.0 * (1.0 + trace.last("score") / 150.0);
    assert_near(last.last("vx").hypot(last.last("vy")), wanted, 0.2 * wanted);
}

#[test]
fn a_spare_ball_comes_out_of_its_brick_and_only_the_last_ball_costs_a_life() {
    let game =
        breakout().set("rows=2 width=30").input("0 move 378 400\n1 press up\n1.1 move 0 400");
    assert!(game.trace(3.0).column("id").contains(&2.0));
    assert_eq!(game.readout(9.0, "lives"), 2.0);
}
