//! The game's folder, which no jump may leave.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::disk::{self, FileError};

pub struct Folder {
    /// As the player wrote it, for messages.
    shown: PathBuf,
    real: PathBuf,
}

/// A file of the game.
pub struct Found {
    /// From the game's folder, with `/` between the parts.
    pub name: String,
    pub shown: PathBuf,
    /// With every link followed, so that a file is read once whatever it is called.
    pub real: PathBuf,
}

pub enum Refusal {
    Outside,
    Missing,
    Unreadable(io::Error),
}

impl Folder {
    /// The folder around a game's first file, and that file.
    pub fn around(first: &Path) -> Result<(Self, Found), FileError> {
        let real = |path: &Path| fs::canonicalize(path).map_err(disk::failed("read it", first));
        let name = first.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let found = Found { name, shown: first.to_owned(), real: real(first)? };
        let shown = first.parent().unwrap_or(Path::new("")).to_owned();
        Ok((Self { real: real(&shown.join("."))?, shown }, found))
    }

    /// Looks for `path` from the game's folder, and then from that of the file named `from`.
    pub fn find(&self, path: &str, from: &str) -> Result<Found, Refusal> {
        if path.contains(':') || path.starts_with(['/', '\\']) {
            return Err(Refusal::Outside);
        }
        let mut refusal = Refusal::Outside;
        let beside = from.rsplit_once('/').map_or("", |(folder, _)| folder);
        for name in ["", beside].into_iter().filter_map(|base| joined(base, path)) {
            match fs::canonicalize(self.real.join(&name)) {
                Ok(real) if !real.starts_with(&self.real) => return Err(Refusal::Outside),
                Ok(real) => return Ok(Found { shown: self.shown.join(&name), name, real }),
                Err(error) if error.kind() == ErrorKind::NotFound => refusal = Refusal::Missing,
                Err(error) => refusal = Refusal::Unreadable(error),
            }
        }
        Err(refusal)
    }
}

/// `base/path` without dots, unless it climbs out.
fn joined(base: &str, path: &str) -> Option<String> {
    let mut parts = Vec::new();
    for part in base.split('/').chain(path.split(['/', '\\'])) {
        match part {
            "" | "." => {}
            ".." => _ = parts.pop()?,
            _ => parts.push(part),
        }
    }
    Some(parts.join("/"))
}
