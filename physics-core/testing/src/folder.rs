//! A scratch folder.

use std::fs;
use std::path::PathBuf;
use tempfile::TempDir;

/// An empty folder that is removed when this is dropped.
pub struct Folder {
    /// Where it is.
    pub path: PathBuf,
    _guard: TempDir,
}

impl Default for Folder {
    fn default() -> Self {
        let guard = TempDir::with_prefix("physics-test-").expect("a scratch folder can be made");
        Self { path: guard.path().to_owned(), _guard: guard }
    }
}

impl Folder {
    /// Makes a file in it.
    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path.join(name), contents).expect("the file can be written");
    }

    /// The text of one of its files.
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path.join(name)).expect("the file exists")
    }

    /// The names of its files, hidden ones too, in order.
    pub fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(&self.path).expect("the folder exists").flatten();
        let mut names: Vec<String> =
            entries.map(|entry| entry.file_name().to_string_lossy().into()).collect();
        names.sort();
        names
    }
}
