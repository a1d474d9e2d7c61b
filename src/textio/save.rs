//! The one automatic save of each game.

use std::fs;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::values::Values;
use crate::dice::Key;
use crate::disk::{self, Cause, FileError, Lock, MIB};

const VERSION: u32 = 1;
/// Above what the largest game can store.
const LARGEST_SAVE: u64 = 256 * MIB;

/// What lasts from one play to the next.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Progress {
    pub(super) file: String,
    pub(super) act: String,
    pub(super) values: Values,
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    progress: T,
}

/// A game's save, held against other processes.
pub struct SaveFile {
    path: PathBuf,
    saved: Progress,
    lock: Lock,
}

impl SaveFile {
    /// Opens the save in `folder` for the game that begins in `scenario`.
    pub fn open(folder: &Path, scenario: &Path) -> Result<Self, FileError> {
        let scenario = fs::canonicalize(scenario).map_err(disk::failed("read it", scenario))?;
        let path = folder.join(file_name(&scenario));
        let lock = Lock::take(&path)?;
        let saved = if path.exists() { read(&path)? } else { Progress::default() };
        Ok(Self { path, saved, lock })
    }

    pub fn progress(&self) -> Progress {
        self.saved.clone()
    }

    /// Writes the file, unless it already says this.
    pub fn write(&mut self, progress: Progress) -> Result<(), FileError> {
        if progress != self.saved {
            let save = Versioned { version: VERSION, progress: &progress };
            let text = ron::ser::to_string_pretty(&save, ron::ser::PrettyConfig::default())
                .map_err(|error| Cause::Invalid(error.to_string()).at(&self.path))?;
            self.lock.write_text(&(text + "\n"))?;
            self.saved = progress;
        }
        Ok(())
    }
}

/// Most games begin in a `root.xml`, so it takes the whole path to tell them apart.
fn file_name(scenario: &Path) -> String {
    let stem = scenario.file_stem().unwrap_or_default().to_string_lossy();
    let stem: String = stem.chars().filter(|c| c.is_alphanumeric()).take(40).collect();
    let hash = Key::of(&scenario.to_string_lossy()).stream().below(u64::MAX);
    format!("{stem}_{hash:016x}.ron")
}

fn read(path: &Path) -> Result<Progress, FileError> {
    let text = disk::read_text(path, LARGEST_SAVE)?;
    let checked = || match parse::<serde::de::IgnoredAny>(&text)?.version {
        VERSION => Ok(parse(&text)?.progress),
        other => Err(format!("it has version {other}, and this threescore reads {VERSION}")),
    };
    checked().map_err(|why| {
        let advice = "move it away to start again, or play with --no-save";
        Cause::Invalid(format!("this save cannot be read ({why}); {advice}")).at(path)
    })
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<Versioned<T>, String> {
    ron::from_str(text).map_err(|error| error.to_string())
}
