//! One life's file, held against other processes and never overwritten by accident.

use std::fs;
use std::path::{Path, PathBuf};

use super::format::{self, MAX_SAVE};
use crate::disk::{self, Cause, FileError, Lock, failed};
use crate::journal::Record;

#[derive(Debug)]
pub struct SaveFile {
    path: PathBuf,
    /// Absent while the folder cannot be written to. Each write tries for it again.
    lock: Option<Lock>,
    /// What the file held when it was opened, while that has yet to be confirmed under the lock.
    unconfirmed: Option<String>,
    backup_owed: bool,
    /// A backup that nobody has been told of.
    backup: Option<PathBuf>,
}

impl SaveFile {
    /// Opens a saved life to go on with.
    pub fn open(path: &Path) -> Result<(Self, Record), FileError> {
        // Reading comes first, so that no lock is left beside something that is not a life.
        let text = disk::read_text(path, MAX_SAVE)?;
        let record = format::parse(&text, path)?;
        let mut file = Self::hold(path)?;
        file.unconfirmed = Some(text);
        Ok((file, record))
    }

    /// Claims a path for a new life. It must hold nothing.
    pub fn create(path: &Path) -> Result<Self, FileError> {
        let taken = || {
            Cause::Invalid("this already exists; choose another name, or go on with a life in it by `play --load`".to_owned()).at(path)
        };
        if is_occupied(path) {
            return Err(taken());
        }
        let mut file = Self::hold(path)?;
        file.unconfirmed = Some(String::new());
        if is_occupied(path) { Err(taken()) } else { Ok(file) }
    }

    /// Only another holder is a reason not to play. Any other failure shows when a write does.
    fn hold(path: &Path) -> Result<Self, FileError> {
        let lock = match Lock::take(path) {
            Err(error) if matches!(error.cause, Cause::Held) => return Err(error),
            taken => taken.ok(),
        };
        Ok(Self {
            path: path.to_owned(),
            lock,
            unconfirmed: None,
            backup_owed: false,
            backup: None,
        })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Has the file as it stands copied aside before it is next written.
    pub fn owe_backup(&mut self) {
        self.backup_owed = true;
    }

    /// Where the file was copied to, if that has happened since this was last asked.
    pub fn take_backup(&mut self) -> Option<PathBuf> {
        self.backup.take()
    }

    /// Writes the life whole or not at all.
    pub fn write(&mut self, record: &Record) -> Result<(), FileError> {
        let text = format::to_text(record);
        if text.len() as u64 > MAX_SAVE {
            return Err(Cause::TooLarge(MAX_SAVE).at(&self.path));
        }
        let lock = self.lock.take().map_or_else(|| Lock::take(&self.path), Ok)?;
        let written = self.keep_what_was_there().and_then(|()| lock.write_text(&text));
        self.lock = Some(lock);
        written
    }

    /// Makes any backup that is owed, as one is for whatever was written before the lock was had.
    fn keep_what_was_there(&mut self) -> Result<(), FileError> {
        if let Some(expected) = self.unconfirmed.take() {
            self.backup_owed |= disk::read_text(&self.path, MAX_SAVE).ok() != Some(expected);
        }
        if self.backup_owed && is_occupied(&self.path) {
            self.backup = Some(self.back_up()?);
        }
        self.backup_owed = false;
        Ok(())
    }

    fn back_up(&self) -> Result<PathBuf, FileError> {
        let backup = first_free(|number| self.path.with_added_extension(format!("{number}.bak")));
        disk::write_text(&backup, &disk::read_text(&self.path, MAX_SAVE)?)?;
        Ok(backup)
    }

    pub fn delete(path: &Path) -> Result<(), FileError> {
        let _lock = Lock::take(path)?;
        fs::remove_file(path).map_err(failed("delete it", path))
    }
}

/// An empty file holds nothing, and is what `mktemp` hands out.
pub(super) fn is_occupied(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|metadata| !metadata.is_file() || metadata.len() > 0)
}

/// The first of the numbered paths, from 1, where there is nothing.
pub(super) fn first_free(numbered: impl Fn(u32) -> PathBuf) -> PathBuf {
    let mut number = 1;
    while numbered(number).symlink_metadata().is_ok() {
        number += 1;
    }
    numbered(number)
}
