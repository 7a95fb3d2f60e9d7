//! The cats and the world that all three scenes share.

use physics_core::{Body, DVec2, Rect, dvec2};
use physics_stage::{Bodies, Capped, Demo, Input, Param, Params};

pub const SCREEN: DVec2 = dvec2(160.0, 120.0);
pub const PLATFORM: Rect = Rect::new(dvec2(30.0, 90.0), dvec2(130.0, 95.0));
/// A cat's position is its top-left corner.
pub const CAT_SIZE: DVec2 = dvec2(16.0, 16.0);
/// The y of a cat that stands on the platform.
pub const STANDING: f64 = PLATFORM.min.y - CAT_SIZE.y;
pub const MOST_CATS: usize = 1000;

pub const E: Param =
    Param::new("e", 0.8, "", "restitution: the share of its speed that a cat keeps")
        .range(0.0, 1.0);
pub const G: Param = Param::new("g", 9.8, "px/s²", "the acceleration of gravity").range(0.0, 100.0);
pub const MASS: Param =
    Param::new("mass", 1.0, "kg", "the mass of each cat").range(0.001, 1e9).slider(0.1, 10.0);

#[derive(Clone)]
pub struct Cat {
    pub id: usize,
    pub body: Body,
    /// How and when it began, which is all that theory needs.
    pub start: Body,
    pub dropped_at: f64,
    pub log: Log,
}

/// What has been measured of one cat. It has no effect on the motion.
#[derive(Clone, Default)]
pub struct Log {
    pub bounces: u32,
    /// -v2 / v1 at the latest bounce.
    pub measured_e: Option<f64>,
    /// The heights above the platform that it reached after its first few bounces.
    pub peaks: Vec<f64>,
    /// On the trampoline: how far it sank, when it last touched, and how long a contact took.
    pub deepest: Option<f64>,
    pub touched_at: Option<f64>,
    pub contact_time: Option<f64>,
}

impl Log {
    pub fn bounce(&mut self, speed_in: f64, speed_out: f64) {
        self.bounces = self.bounces.saturating_add(1);
        // Coming to rest ends the bouncing; it says nothing new about e.
        if speed_in > 0.0 && (speed_out > 0.0 || self.bounces == 1) {
            self.measured_e = Some(speed_out / speed_in);
        }
    }

    pub fn peak(&mut self, y: f64) {
        if self.bounces > 0 && self.peaks.len() < 5 && y <= STANDING {
            self.peaks.push(STANDING - y);
        }
    }
}

impl Cat {
    /// m g h, measured from standing on the platform.
    pub fn height_energy(&self, params: &Params) -> f64 {
        self.body.mass * params.get(G) * (STANDING - self.body.position.y)
    }
}

pub type Cats = Capped<Cat>;

/// Adds a cat for each click.
pub fn add_clicked(cats: &mut Cats, input: &Input, mass: f64, velocity: DVec2) {
    for &click in input.clicks() {
        let (id, body) = (cats.added(), Body::at(click).with_mass(mass).with_velocity(velocity));
        cats.add(Cat { id, body, start: body, dropped_at: input.time(), log: Log::default() });
    }
}

/// Removes the cats that have left the screen, in one pass that cannot skip any.
pub fn remove_fallen(cats: &mut Cats) {
    cats.list.retain(|cat| cat.body.position.y < SCREEN.y);
}

pub fn list(cats: &Cats, bodies: &mut Bodies) {
    for cat in &cats.list {
        bodies.add(cat.id, &cat.body);
    }
}

/// Whether a cat at `position` has some part over or under the platform.
pub fn in_line_with_platform(position: DVec2) -> bool {
    PLATFORM.min.x <= position.x + CAT_SIZE.x && position.x <= PLATFORM.max.x
}

pub fn demo() -> Demo {
    Demo::new().click(0.0, dvec2(72.0, 10.0))
}
