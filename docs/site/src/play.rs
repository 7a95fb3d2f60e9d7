//! The laboratories: each lesson as WebAssembly, beside the page that shows it.

use crate::course::Course;
use crate::files;
use anyhow::{Context, Result, ensure};
use std::fs;
use std::path::Path;
use std::process::Command;
use wasm_bindgen_cli_support::Bindgen;

pub const TARGET: &str = "wasm32-unknown-unknown";

pub fn need_target() -> Result<()> {
    let asked =
        Command::new("rustc").args(["--print", "target-libdir", "--target", TARGET]).output();
    let folder = String::from_utf8(asked.context("Cannot run rustc")?.stdout)?;
    ensure!(
        Path::new(folder.trim()).is_dir(),
        "The site needs Rust's WebAssembly target. Install it with `rustup target add {TARGET}`."
    );
    Ok(())
}

pub fn build(course: &Course, play: &Path) -> Result<()> {
    let mut cargo = Command::new("cargo");
    cargo.current_dir(&course.root).args(["build", "--profile", "web", "--target", TARGET]);
    // Painting several pixels at once takes about a quarter off a frame.
    cargo.args(["--config", &format!("target.{TARGET}.rustflags=['-Ctarget-feature=+simd128']")]);
    for lesson in &course.lessons {
        cargo.args(["-p", &lesson.package.name]);
    }
    ensure!(cargo.status()?.success(), "A lesson does not compile; Cargo says why above.");

    let built = course.metadata.target_directory.join(TARGET).join("web");
    for lesson in &course.lessons {
        let folder = play.join(&lesson.name);
        files::copy_folder(&course.root.join("docs/site/play"), &folder)?;
        Bindgen::new()
            .input_path(built.join(format!("{}.wasm", lesson.binary)))
            .out_name("lesson")
            .web(true)?
            .typescript(true)
            .remove_name_section(true)
            .generate(&folder)
            .with_context(|| format!("lesson-{} does not run as a `Lesson`", lesson.name))?;
    }
    files::write(&play.join("libraries.txt"), notices(course)?)
}

/// The licences of the libraries, which ask to be passed on with them.
fn notices(course: &Course) -> Result<String> {
    let mut text = String::from("The lessons hold these libraries, and Rust's own.\n");
    for library in course.libraries()? {
        let licence = library.license.as_deref().unwrap_or_default();
        text += &format!("\n======== {} {}: {licence}\n", library.name, library.version);
        for entry in fs::read_dir(library.manifest_path.with_file_name(""))? {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().to_uppercase();
            let is_notice = ["LICEN", "COPY", "NOTICE"].iter().any(|start| name.starts_with(start));
            if is_notice && entry.path().is_file() {
                text += &format!("\n{}", files::read(&entry.path())?);
            }
        }
    }
    Ok(text)
}
