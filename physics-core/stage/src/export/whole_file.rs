//! Files that appear whole or not at all.

use crate::error::Error;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

/// Writes to a hidden file beside its target, which takes the target's place when it is finished.
/// Standard output (`-`), pipes and devices cannot be replaced, and are written to directly.
pub struct WholeFile {
    name: String,
    target: PathBuf,
    draft: Option<PathBuf>,
    writer: BufWriter<Box<dyn Write>>,
    length: u64,
}

/// The place that `path` leads to, through any links, even if there is no file yet.
pub fn resolve(path: &Path) -> PathBuf {
    let in_real_folder = || {
        let path = std::path::absolute(path).ok()?;
        Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?))
    };
    path.canonicalize().ok().or_else(in_real_folder).unwrap_or(path.to_owned())
}

fn is_stream(path: &Path) -> bool {
    path == Path::new("-")
        || fs::metadata(path).is_ok_and(|found| !found.is_file() && !found.is_dir())
}

impl WholeFile {
    pub fn create(path: &Path) -> Result<Self, Error> {
        Self::open(path).map_err(|cause| Error::writing(path.display(), cause))
    }

    /// Fails if `create` would. A pipe is left alone, as closing it would end its reader.
    pub fn probe(path: &Path) -> Result<(), Error> {
        if is_stream(path) { Ok(()) } else { Self::create(path).map(drop) }
    }

    fn open(path: &Path) -> io::Result<Self> {
        let target = resolve(path);
        let mut draft = None;
        let sink: Box<dyn Write> = if path == Path::new("-") {
            Box::new(io::stdout())
        } else if is_stream(path) {
            Box::new(File::options().write(true).open(path)?)
        } else if target.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator) {
            return Err(io::Error::other("that is a folder"));
        } else {
            let old = fs::metadata(&target).ok();
            if old.is_some() {
                File::options().write(true).open(&target)?; // respect a write-protected file
            }
            let name = target.file_name().unwrap_or_default().to_string_lossy();
            let hidden = target.with_file_name(format!(".{name}.{}.part", std::process::id()));
            let file = File::create(&hidden)?;
            if let Some(old) = old {
                let _ = file.set_permissions(old.permissions()); // not every disk has them
            }
            draft = Some(hidden);
            Box::new(file)
        };
        let writer = BufWriter::with_capacity(64 * 1024, sink);
        Ok(Self { name: path.display().to_string(), target, draft, writer, length: 0 })
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// Bytes written so far.
    pub fn length(&self) -> u64 {
        self.length
    }

    pub fn error(&self, cause: io::Error) -> Error {
        Error::writing(&self.name, cause)
    }

    pub fn write_out(&mut self) -> Result<(), Error> {
        self.writer.flush().map_err(|cause| self.error(cause))
    }

    /// Puts the file in its place.
    pub fn finish(mut self) -> Result<(), Error> {
        self.write_out()?;
        let Some(draft) = &self.draft else { return Ok(()) };
        fs::rename(draft, &self.target).map_err(|cause| self.error(cause))
    }

    /// Like `finish`, but fails if there is a file already.
    pub fn finish_as_new(mut self) -> Result<(), Error> {
        self.write_out()?;
        let Some(draft) = &self.draft else { return Ok(()) };
        match fs::hard_link(draft, &self.target) {
            Ok(()) => Ok(()),
            Err(cause) if cause.kind() == io::ErrorKind::AlreadyExists => Err(self.error(cause)),
            Err(_) => self.finish(), // a disk without links
        }
    }
}

impl Write for WholeFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = self.writer.write(bytes)?;
        self.length += written as u64;
        Ok(written)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

impl Drop for WholeFile {
    fn drop(&mut self) {
        if let Some(draft) = &self.draft {
            let _ = fs::remove_file(draft); // it is gone already if it was finished
        }
    }
}
