//! The tutorial's way: move first, then see whether the ball has gone into the floor.

use crate::balls::{self, G, HEIGHT, MASS, RADIUS, Release};
use physics_core::{Body, Circle, DVec2, dvec2};
use physics_stage::{About, Bodies, Check, Color, Frame, Input, Params, Scene};

#[derive(Clone)]
pub struct Classic {
    bouncer: Body,
    lander: Body,
    release: Release,
    log: Log,
}

impl Scene for Classic {
    const ABOUT: About = About::new("classic", "the tutorial's falling ball, flaws included")
        .hint("Watch ball 0 fall behind its dashed ghost, bounce after bounce. Then set height to 5 and see the floor catch it.")
        .params(&[HEIGHT, G, MASS])
        .mended_by("refined");

    fn new(params: &Params) -> Self {
        let release = Release::new(params, 0.0, 1.0);
        Self { bouncer: release.ball(0), lander: release.ball(1), release, log: Log::default() }
    }

    fn step(&mut self, params: &Params, input: &Input, dt: f64) {
        let weight = dvec2(0.0, -params.get(MASS) * params.get(G));

        // Ball 0 moves, and turns round if it finds itself in the floor.
        self.bouncer.add_force(weight);
        self.bouncer.update_velocity(dt);
        self.bouncer.update_position(dt);
        let in_floor = self.bouncer.position.y < RADIUS;
        if in_floor {
            self.bouncer.velocity = -self.bouncer.velocity;
        }

        // Ball 1 stops if it finds itself on or in the floor, and then moves.
        self.lander.add_force(weight);
        self.lander.update_velocity(dt);
        if self.lander.position.y <= RADIUS {
            self.lander.velocity = DVec2::ZERO;
        }
        self.lander.update_position(dt);

        self.log.note(&self.bouncer, in_floor, input.time() + dt);
    }

    fn bodies(&self, bodies: &mut Bodies) {
        bodies.add(0, &self.bouncer);
        bodies.add(1, &self.lander);
    }

    fn show(&self, params: &Params, frame: &mut Frame) {
        let weight = dvec2(0.0, -params.get(MASS) * params.get(G));
        let on_lander = if self.lander.position.y <= RADIUS { DVec2::ZERO } else { weight };
        balls::show_ground(frame, balls::room(self.lander.position.x, self.release.top()));
        self.release.show(frame, [&self.bouncer, &self.lander], [weight, on_lander]);
        self.log.show(frame, self.release.top());
    }

    fn check(&self, _: &Params, check: &mut Check) {
        self.release.check(check, [&self.bouncer, &self.lander]);
    }
}

/// What has happened to ball 0, for the picture. It has no effect on the motion.
#[derive(Clone, Default)]
struct Log {
    reversals: u64,
    reversed_at: DVec2,
    reversed_when: f64,
    was_in_floor: bool,
    /// When it was first reversed twice in a row, and so sent back down.
    caught_when: Option<f64>,
    was_rising: bool,
    last_y: f64,
    peak: Option<f64>,
}

impl Log {
    fn note(&mut self, ball: &Body, in_floor: bool, time: f64) {
        if in_floor {
            self.reversals += 1;
            self.reversed_at = ball.position;
            self.reversed_when = time;
            if self.was_in_floor {
                self.caught_when.get_or_insert(time);
            }
        } else if self.was_rising && ball.velocity.y <= 0.0 {
            self.peak = Some(self.last_y);
        }
        self.was_rising = ball.velocity.y > 0.0;
        self.last_y = ball.position.y;
        self.was_in_floor = in_floor;
    }

    fn show(&self, frame: &mut Frame, top: f64) {
        frame.remark("reversals", self.reversals);
        if let Some(peak) = self.peak {
            frame.readout("latest peak", peak, "m").theory(top);
        }
        if self.reversals > 0 {
            let freshness = (1.0 - 2.0 * (frame.time() - self.reversed_when)).max(0.0);
            frame.disc(
                Circle::new(self.reversed_at, 1.4 * RADIUS),
                Color::RED.faded(0.5 * freshness),
            );
            let reach = dvec2(1.5 * RADIUS, 0.0);
            frame.line(self.reversed_at - reach, self.reversed_at + reach, 2.0, Color::RED);
            frame.label(self.reversed_at + reach, format!("reversal {}", self.reversals));
        }
        if let Some(time) = self.caught_when {
            frame.notice(format!("The floor caught ball 0 at {time:.2} s. Press 2 for the fix."));
        }
    }
}
