//! Reading and writing files, with errors that name them.

use anyhow::{Context, Result};
use std::fs;
use std::path::Path;
use walkdir::WalkDir;

pub fn read(file: &Path) -> Result<String> {
    fs::read_to_string(file).with_context(|| format!("Cannot read {}", file.display()))
}

/// Makes the folders on the way, too.
pub fn write(file: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    let written = file.parent().map_or(Ok(()), fs::create_dir_all);
    written
        .and_then(|()| fs::write(file, content))
        .with_context(|| format!("Cannot write {}", file.display()))
}

pub fn copy(from: &Path, to: &Path) -> Result<()> {
    write(to, fs::read(from).with_context(|| format!("Cannot read {}", from.display()))?)
}

pub fn copy_folder(from: &Path, to: &Path) -> Result<()> {
    names_in(from)?.iter().try_for_each(|name| copy(&from.join(name), &to.join(name)))
}

/// The files at any depth, in order, as paths from `folder` with `/` between their parts.
pub fn names_in(folder: &Path) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let path = entry?.into_path();
        if path.is_file() {
            names.push(path.strip_prefix(folder)?.to_string_lossy().replace('\\', "/"));
        }
    }
    Ok(names)
}
