//! Runs the same scenes in physics-core and in other 2D engines, one after another on one thread,
//! and prints the results as Markdown tables.
//!
//! ```text
//! cargo run --release --manifest-path physics-core/peers/Cargo.toml
//! ```
//!
//! Every engine takes 60 steps a second and starts from the same discs. The peers have rotation
//! locked, no sleeping, no friction and no restitution threshold. pymunk takes part if `python3`,
//! `python` or the program named by the variable PYTHON can import it.

mod accuracy;
mod energy;
mod engines;
mod markdown;
mod scene;
mod speed;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> Result<()> {
    if cfg!(debug_assertions) {
        return Err("run this with --release: the times of a debug build mean nothing".into());
    }
    let peers = engines::peers();
    accuracy::compare(&peers)?;
    energy::compare(&peers)?;
    speed::compare(&peers)
}
