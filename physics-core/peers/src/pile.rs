//! How long a pile takes to settle, and how well it does.

use crate::Result;
use crate::engines::{Peer, Simulation, ours};
use crate::markdown::{print_head, print_row};
use crate::scene::{RADIUS, Scene};
use physics_core::{Body, Circle, DVec2, Grid, Rect};
use std::process::Command;
use std::time::Duration;

const STEPS: u32 = 600;
/// A run is timed in batches of this many steps.
const BATCH_STEPS: u32 = 10;
/// The engines take turns this often. Each does the same work every time, and other programs can
/// only slow it down, so the quickest time of each batch counts.
const ROUNDS: u32 = 5;

/// What is known of an engine's runs so far.
#[derive(Clone)]
struct Record {
    batches: Vec<Duration>,
    end: Vec<Body>,
}

impl Record {
    fn new() -> Self {
        Self { batches: vec![Duration::MAX; (STEPS / BATCH_STEPS) as usize], end: Vec::new() }
    }

    fn add(&mut self, simulation: &mut dyn Simulation) -> Result<()> {
        for quickest in &mut self.batches {
            *quickest = simulation.run(BATCH_STEPS)?.min(*quickest);
        }
        self.end = simulation.discs()?;
        Ok(())
    }

    fn milliseconds(&self) -> f64 {
        self.batches.iter().sum::<Duration>().as_secs_f64() * 1e3 / f64::from(STEPS)
    }

    fn print(&self, name: &str, scene: &Scene, fastest_peer: f64) {
        let speeds = self.end.iter().map(|disc| disc.velocity.length());
        let cells = [
            format!("{:.3}", self.milliseconds()),
            format!("{:.2}x", self.milliseconds() / fastest_peer),
            format!("{:.2}%", 100.0 * deepest_overlap(&self.end, scene) / RADIUS),
            format!("{:.4}", speeds.fold(0.0, f64::max)),
        ];
        print_row(name, &cells);
    }
}

/// Prints a table for each size of pile, and one of how `Playfield` grows.
pub fn compare(peers: &[Box<dyn Peer>]) -> Result<()> {
    let peers: Vec<_> = peers.iter().filter(|peer| peer.has_default_settings()).collect();
    for count in [1000, 5000] {
        let scene = Scene::pile(count);
        let (mut our_record, mut records) = (Record::new(), vec![Record::new(); peers.len()]);
        for _ in 0..ROUNDS {
            our_record.add(&mut ours::playfield(&scene))?;
            for (peer, record) in peers.iter().zip(&mut records) {
                record.add(peer.start(&scene)?.as_mut())?;
            }
        }
        println!("## Pile of {count} balls\n");
        let columns =
            ["ms a step", "over the fastest peer", "deepest overlap", "fastest ball, m/s"];
        print_head(&columns.map(String::from));
        let fastest_peer = records.iter().map(Record::milliseconds).fold(f64::INFINITY, f64::min);
        our_record.print(ours::PLAYFIELD, &scene, fastest_peer);
        for (peer, record) in peers.iter().zip(&records) {
            record.print(&peer.name(), &scene, fastest_peer);
        }
        println!();
    }
    growth()
}

fn growth() -> Result<()> {
    const COUNTS: [u32; 4] = [500, 1000, 2000, 5000];
    let mut records = COUNTS.map(|_| Record::new());
    for _ in 0..ROUNDS {
        for (count, record) in COUNTS.iter().zip(&mut records) {
            record.add(&mut ours::playfield(&Scene::pile(*count)))?;
        }
    }
    let for_each_ball = |(count, record): (&u32, &Record)| {
        format!("{:.0}", record.milliseconds() * 1e6 / f64::from(*count))
    };
    println!("## Pile: `Playfield`, for each ball\n");
    print_head(&COUNTS.map(|count| format!("{count} balls")));
    print_row(
        "nanoseconds a step",
        &COUNTS.iter().zip(&records).map(for_each_ball).collect::<Vec<_>>(),
    );
    let mut bytes = Vec::new();
    for count in COUNTS {
        // Each in a process of its own, because the peak of a process never falls.
        let child =
            Command::new(std::env::current_exe()?).args(["memory", &count.to_string()]).output()?;
        bytes.push(String::from_utf8(child.stdout)?);
    }
    print_row("bytes at the peak", &bytes);
    println!();
    Ok(())
}

/// Prints by how much a pile raises this process's peak of memory, for each ball. Linux only.
pub fn print_memory(count: u32) -> Result<()> {
    let peak = || -> Result<u32> {
        let status = std::fs::read_to_string("/proc/self/status")?;
        let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).ok_or("no peak")?;
        Ok(line.trim_end_matches("kB").trim().parse::<u32>()? * 1024)
    };
    ours::playfield(&Scene::pile(25)).run(STEPS)?; // so that the code itself is in memory
    let before = peak()?;
    ours::playfield(&Scene::pile(count)).run(STEPS)?;
    print!("{}", (peak()? - before) / count);
    Ok(())
}

/// Between two discs, or a disc and a block, in m.
fn deepest_overlap(discs: &[Body], scene: &Scene) -> f64 {
    let circles: Vec<Circle> =
        discs.iter().map(|disc| Circle::new(disc.position, RADIUS)).collect();
    let (mut deepest, mut area) = (0.0_f64, Rect::new(DVec2::ZERO, DVec2::ZERO));
    for &Circle { centre, .. } in &circles {
        area = area.including(centre);
        for block in &scene.blocks {
            deepest = deepest.max(RADIUS - block.nearest(centre).distance(centre));
        }
    }
    Grid::new(area).for_each_overlap(&circles, |a, b| {
        deepest = deepest.max(2.0 * RADIUS - circles[a].distance(circles[b]));
    });
    deepest
}
