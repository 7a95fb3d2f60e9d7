//! Balls that fall, spin, hit each other and pile up, among solids that stand still or are driven.
//!
//! Two things can meet in two ways. A *hit* is quick: it is found at its exact time and answered
//! by itself (`hits`). A *contact* lasts, and its push depends on all the others in the pile, so
//! they are solved together (`resting`).

mod ball;
mod contact;
mod hits;
mod motion;
mod near;
mod pair;
mod refusal;
mod resting;
mod solid;
mod things;

pub use ball::Ball;
pub use hits::Impact;
pub use refusal::Refusal;
pub use resting::Touch;
pub use solid::Solid;
pub use things::{BallId, SolidId, Thing};

use crate::Forces;
use near::Near;

/// No substep is longer than this, in seconds.
const LONGEST_SUBSTEP: f64 = 1.0 / 120.0;

/// The stepper for games. Lone hits, slopes and paddles are exact at any rate, and piles come to
/// rest. It has no boxes that tumble and no joints; for those, take rapier or Box2D.
///
/// A step takes longer the further the fastest thing moves in it, measured in radii of the smallest
/// ball. So remove balls that have left the game.
///
/// A clone is a snapshot, and the same calls give the same bits. Pixels work as well as metres.
///
/// ```
/// use physics_core::{Ball, Body, Forces, Playfield, Rect, Solid, Thing, dvec2};
///
/// let mut field = Playfield::new(Forces::new().gravity(dvec2(0.0, -9.8))).friction(0.3);
/// let paddle = field.add_solid(Solid::block(Rect::new(dvec2(-2.0, -0.5), dvec2(2.0, 0.0))));
/// let ball = field.add_ball(Ball::new(Body::at(dvec2(0.0, 5.4)), 0.5));
/// field[paddle].velocity = dvec2(1.0, 0.0);
///
/// let hits = field.step(1.5);
/// assert_eq!((hits[0].ball, hits[0].other), (ball, Thing::Solid(paddle)));
/// assert!((hits[0].time - 1.0).abs() < 1e-9); // a fall of 4.9 m takes a second
/// assert!(field[ball].spin > 0.0); // the paddle dragged its underside along
/// ```
#[derive(Clone, Debug)]
pub struct Playfield {
    /// They may be changed between steps, to tilt a table or turn the wind.
    pub forces: Forces,
    restitution: f64,
    friction: f64,
    rolling_resistance: f64,
    braking: f64,
    balls: Vec<Ball>,
    solids: Vec<Solid>,
    ids: things::Ids,
    near: Near,
}

impl Playfield {
    /// An empty field, with a restitution of 1 and no friction of any kind.
    pub fn new(forces: Forces) -> Self {
        Self {
            forces,
            restitution: 1.0,
            friction: 0.0,
            rolling_resistance: 0.0,
            braking: 0.0,
            balls: Vec::new(),
            solids: Vec::new(),
            ids: Default::default(),
            near: Near::default(),
        }
    }

    /// Parting speed over closing speed, from 0 to 1. A solid may have its own.
    pub fn restitution(self, restitution: f64) -> Self {
        Self { restitution, ..self }
    }

    /// μ: a surface that pushes with a force N grips with at most μ N. A solid may have its own.
    pub fn friction(self, friction: f64) -> Self {
        Self { friction, ..self }
    }

    /// c: a surface that pushes with a force N resists rolling with a torque of at most c r N.
    pub fn rolling_resistance(self, rolling_resistance: f64) -> Self {
        Self { rolling_resistance, ..self }
    }

    /// For a table seen from above: slows every ball, and its rim, by so many m/s² until it stops.
    pub fn braking(self, braking: f64) -> Self {
        Self { braking, ..self }
    }

    /// Moves everything on by `dt` seconds and returns the hits, in order. Forces added with
    /// [`Body::add_force`](crate::Body::add_force) act for the whole step, and are used up.
    ///
    /// # Panics
    /// With the sentence from [`check`](Self::check), or if `dt` is not from 0 to 3,600.
    #[track_caller]
    pub fn step(&mut self, dt: f64) -> Vec<Impact> {
        self.insist_on_good_values(dt);
        let mut hits = Vec::new();
        let mut left = dt;
        while left > 0.0 {
            self.begin_substep();
            let planned = self.choose_substep(left);
            self.list_near_pairs();
            self.average_forces(planned);
            let substep = self.answer_hits(planned, dt - left, &mut hits);
            // Half with the old velocities and half with the new is exact for a steady force.
            self.drift(substep / 2.0);
            self.solve_resting_contacts(substep);
            self.drift(substep / 2.0);
            self.keep_balls_out_of_solids();
            left -= substep;
        }
        for ball in &mut self.balls {
            ball.body.clear_forces();
        }
        hits
    }
}
