//! The trace: one CSV row per body and step.

use crate::Bodies;
use crate::number::Exact;
use crate::run::{Experiment, Run};
use std::io::{self, Write};

pub fn header(experiment: &Experiment, out: &mut impl Write) -> io::Result<()> {
    let header = [&["t", "id", "x", "y", "vx", "vy"], experiment.scene.about.columns].concat();
    writeln!(out, "{}", header.join(","))
}

pub fn rows(run: &Run, experiment: &Experiment, out: &mut impl Write) -> io::Result<()> {
    let wanted = Bodies { rows: Some(Vec::with_capacity(run.body_count)), ..Bodies::default() };
    let mut rows = run.bodies(wanted).rows.unwrap_or_default();
    rows.sort_unstable_by_key(|row| row.id);
    let time = Exact(run.time(experiment)).to_string();
    for row in rows {
        write!(out, "{time},{}", row.id)?;
        let motion = [row.position.x, row.position.y, row.velocity.x, row.velocity.y];
        for value in motion.into_iter().chain(row.extra) {
            write!(out, ",{}", Exact(value))?;
        }
        writeln!(out)?;
    }
    Ok(())
}
