//! Two-dimensional physics, small enough to read in an evening.
//!
//! | to | use |
//! | --- | --- |
//! | move something by hand | [`Body`], [`Integrator`], [`Forces`] |
//! | ask whether two shapes overlap | [`Circle`], [`Rect`] |
//! | bounce a body off floors, walls and platforms | [`World`] |
//! | bounce discs off each other | [`Table`], [`collide`] |
//! | handle thousands of discs | [`Grid`], [`Gas`] |
//! | know the right answer | [`theory`] |
//!
//! Nothing here fixes a unit of length or says which way is up. The docs write metres, but pixels
//! work as well. Times are in seconds and angles in radians.
//!
//! ```
//! use physics_core::{Body, Face, Facing, Forces, Shape, World, dvec2};
//!
//! let world = World::new(Shape::Point, Forces::new().gravity(dvec2(0.0, -9.8)))
//!     .wall(Face::new(Facing::PlusY, 0.0))
//!     .restitution(0.8);
//! let mut ball = Body::at(dvec2(0.0, 1.0));
//! for _ in 0..300 {
//!     world.step(&mut ball, 1.0 / 60.0);
//! }
//! assert_eq!(ball.position.y, 0.0); // after five seconds it lies on the floor,
//! assert_eq!(ball.velocity.y, 0.0); // truly at rest
//! ```

mod body;
mod face;
mod forces;
mod gas;
mod grid;
mod impulse;
mod integrator;
mod playfield;
mod random;
mod shapes;
mod table;
pub mod theory;
mod world;

pub use body::Body;
pub use face::{Face, Facing};
pub use forces::{Forces, Spring};
pub use gas::{Broadphase, Gas, Particle};
pub use glam::{DVec2, dvec2};
pub use grid::Grid;
pub use impulse::collide;
pub use integrator::Integrator;
pub use playfield::{Ball, BallId, Impact, Playfield, Refusal, Solid, SolidId, Thing, Touch};
pub use random::Random;
pub use shapes::{Circle, Rect};
pub use table::{Disc, Hit, Table};
pub use world::{Event, EventKind, Shape, World};
