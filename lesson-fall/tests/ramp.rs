//! The race down the slope.

use physics_testing::{Launch, assert_near, lesson};

fn ramp() -> Launch {
    lesson!().flags("--scene ramp").set("angle=30 friction=0.5 length=10 g=9.8 rate=60")
}

#[test]
fn the_runners_cover_their_distances_in_two_seconds() {
    let trace = ramp().trace(2.0);
    for (id, distance) in (0..).zip([9.8, 7.0, 98.0 / 15.0, 4.9]) {
        assert_near(trace.body(id).last("distance"), distance, 1e-6);
        assert_near(trace.body(id).last("spin"), if id == 0 { 0.0 } else { -2.0 * distance }, 1e-6);
    }
    assert_near(ramp().set("friction=0.1").trace(2.0).body(2).last("distance"), 8.1025902, 1e-6);
}

#[test]
fn each_stops_at_the_finish_with_its_time() {
    assert_near(ramp().readout(5.0, "hoop: time"), 20.0 / 7.0, 1e-5);
    assert_near(ramp().readout(2.0, "hoop: time so far"), 2.0, 1e-5);
    for id in 0..4 {
        assert_near(ramp().trace(5.0).body(id).last("distance"), 10.0, 1e-6);
    }
}

#[test]
fn the_race_is_the_same_at_any_rate_and_passes_its_check() {
    ramp().assert_same_at_rates(&[10, 60, 1000], 2.0, 1e-6);
    ramp().assert_checks_pass(&[
        "",
        "friction=0",
        "friction=0.2",
        "friction=10 angle=85",
        "angle=0",
        "angle=90",
        "angle=1 length=0.1",
        "g=0",
        "g=100 length=1000 rate=1",
        "rate=10000",
    ]);
}
