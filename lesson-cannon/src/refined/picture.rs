//! How `refined` looks, and what its panel says about the newest shot.

use super::check::{exact_position, theory};
use super::{DRAG, G, Refined, Shot, WIND, muzzle};
use crate::ballistics::Parabola;
use physics_core::{DVec2, Rect, dvec2};
use physics_stage::{Color, Frame, Params, View};

pub fn show(scene: &Refined, params: &Params, frame: &mut Frame) {
    let size = scene.extent.size().max_element().max(1.0);
    let with_sky = scene.extent.including(dvec2(0.0, 0.45 * size));
    frame.view(View::metres(with_sky.grown(0.08 * size)));
    frame.rect(Rect::new(dvec2(-1e15, -1e15), dvec2(1e15, 0.0)), Color::GREY.faded(0.45));
    frame.rect(Rect::new(dvec2(-0.012 * size, 0.0), muzzle(params)), Color::GREY);
    for shot in &scene.shots.list {
        let force =
            if shot.landing.is_some() { DVec2::ZERO } else { scene.air.net_force(&shot.ball) };
        let ghost = theory(shot, params)
            .map(|parabola| exact_position(parabola, frame.time() - shot.fired_at));
        let color = if shot.id == 0 { Color::BLUE } else { Color::ORANGE };
        frame.body(shot.id, &shot.ball).disc(0.0, color).force(force).ghost(ghost);
    }

    let Some(shot) = scene.shots.list.last() else { return };
    let barrel = shot.launch.velocity.normalize_or(DVec2::X) * 0.035 * size;
    frame.line(muzzle(params), muzzle(params) + barrel, 7.0, Color::rgb(70, 78, 94));
    if shot.landing.is_some() {
        frame.label(
            shot.ball.position - dvec2(0.0, 0.04 * size),
            format!("{:.2} m", shot.ball.position.x),
        );
    }
    if params.get(DRAG) > 0.0 && params.get(WIND) != 0.0 {
        let tail = dvec2(scene.extent.centre().x, scene.extent.max.y + 0.04 * size);
        frame.arrow(tail, tail + dvec2(0.06 * size * params.get(WIND).signum(), 0.0), Color::GREY);
        frame.label(tail + dvec2(0.07 * size, 0.0), format!("wind {} m/s", params.get(WIND)));
    }
    panel(shot, params, frame);
}

fn panel(shot: &Shot, params: &Params, frame: &mut Frame) {
    let (ball, parabola) = (shot.ball, theory(shot, params));
    let throw = parabola.map(Parabola::throw);
    let so_far = if shot.landing.is_some() { "" } else { " so far" };
    frame
        .readout(format!("range{so_far}"), ball.position.x, "m")
        .theory(parabola.and_then(Parabola::range));
    frame
        .readout(format!("peak{so_far}"), shot.peak, "m")
        .theory(throw.and_then(|throw| throw.peak()));
    frame
        .readout(format!("time{so_far}"), shot.flight, "s")
        .theory(throw.and_then(|throw| throw.landing_time()));
    let rise =
        throw.filter(|throw| throw.gravity > 0.0).map(|throw| throw.speed.max(0.0) / throw.gravity);
    let name = if ball.velocity.y > 0.0 { "rising for" } else { "time to peak" };
    frame.readout(name, shot.time_to_peak, "s").theory(rise);

    let velocity = shot.landing.unwrap_or(ball.velocity);
    let exact = parabola.and_then(Parabola::landing_velocity).filter(|_| shot.landing.is_some());
    let when = if shot.landing.is_some() { "landing" } else { "present" };
    let degrees = |velocity: DVec2| velocity.to_angle().to_degrees();
    frame
        .readout(format!("{when} speed"), velocity.length(), "m/s")
        .theory(exact.map(DVec2::length));
    frame.readout(format!("{when} angle"), degrees(velocity), "°").theory(exact.map(degrees));

    let exact = parabola.map(|parabola| exact_position(parabola, frame.time() - shot.fired_at).y);
    let (kinetic, height) = (ball.kinetic_energy(), ball.mass * params.get(G) * ball.position.y);
    frame.plot("height", "m").line("ball", ball.position.y).exact(exact);
    frame.plot("velocity", "m/s").line("vx", ball.velocity.x).line("vy", ball.velocity.y);
    frame
        .plot("energy", "J/kg")
        .line("total", kinetic + height)
        .line("kinetic", kinetic)
        .line("height", height);
}
