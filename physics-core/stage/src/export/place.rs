//! Where the name of an output leads.

use std::fs;
use std::path::{self, Path, PathBuf};

#[derive(PartialEq)]
pub enum Place {
    StandardOutput,
    /// A pipe, a device, or a file that the shell holds open. It can be added to, but not replaced.
    Stream(PathBuf),
    /// Its full path, through any links, even if there is no file yet.
    File(PathBuf),
}

impl Place {
    pub fn of(name: &Path) -> Self {
        let is = |other: &str| name == Path::new(other);
        let full = path::absolute(name).unwrap_or(name.to_owned());
        let is_held_open =
            is("/dev/stderr") || name.starts_with("/dev/fd") || name.starts_with("/proc/self/fd");
        // On Windows, NUL is short for \\.\NUL.
        let is_device = full.to_string_lossy().starts_with(r"\\.\")
            || fs::metadata(name).is_ok_and(|found| !found.is_file() && !found.is_dir());
        if is("-") || is("/dev/stdout") || is("/dev/fd/1") {
            Self::StandardOutput
        } else if is_held_open || is_device {
            Self::Stream(full)
        } else {
            let in_real_folder =
                || Some(full.parent()?.canonicalize().ok()?.join(full.file_name()?));
            Self::File(full.canonicalize().ok().or_else(in_real_folder).unwrap_or(name.to_owned()))
        }
    }

    /// Whether writing to one would spoil the other.
    pub fn clashes_with(&self, other: &Self) -> bool {
        let (Self::File(a), Self::File(b)) = (self, other) else { return self == other };
        let lower = |path: &Path| path.to_string_lossy().to_lowercase();
        a == b || (lower(a) == lower(b) && a.parent().is_some_and(ignores_case))
    }
}

/// Whether `A` and `a` are one file in `folder`. That depends on the disk, so this tries it.
fn ignores_case(folder: &Path) -> bool {
    let trial = tempfile::Builder::new().suffix(".part").tempfile_in(folder);
    trial.is_ok_and(|trial| trial.path().with_extension("PART").exists())
}
