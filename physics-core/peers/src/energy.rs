//! How much of its energy an elastic gas keeps.

use crate::Result;
use crate::engines::{Peer, Simulation, ours};
use crate::markdown::{print_head, print_row};
use crate::scene::{DT, Scene, gas_of};
use physics_core::Body;

const COUNT: u32 = 1000;
/// The energy is read after each of these numbers of steps.
const READINGS: [u32; 3] = [60, 600, 3600];

/// Prints the table of kinetic energy, as a share of what there was at the start.
pub fn compare(peers: &[Box<dyn Peer>]) -> Result<()> {
    println!("## Gas: energy kept by {COUNT} discs\n");
    print_head(&READINGS.map(|steps| format!("after {} s", f64::from(steps) * DT)));
    print_row(ours::NAME, &energy_kept(&mut gas_of(COUNT))?);
    let scene = Scene::of_gas(&gas_of(COUNT));
    for peer in peers {
        print_row(&peer.name(), &energy_kept(peer.start(&scene)?.as_mut())?);
    }
    println!();
    Ok(())
}

fn energy_kept(simulation: &mut dyn Simulation) -> Result<Vec<String>> {
    let at_start = energy(simulation)?;
    let mut cells = Vec::new();
    let mut steps_taken = 0;
    for steps in READINGS {
        simulation.run(steps - steps_taken)?;
        steps_taken = steps;
        cells.push(format!("{:.4}%", 100.0 * energy(simulation)? / at_start));
    }
    Ok(cells)
}

fn energy(simulation: &mut dyn Simulation) -> Result<f64> {
    Ok(simulation.discs()?.iter().map(Body::kinetic_energy).sum())
}
