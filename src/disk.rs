//! Reading text files within a limit, writing them whole, and holding them against other processes.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

pub const MIB: u64 = 1 << 20;

/// Something that went wrong with one file.
#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", path.display())]
pub struct FileError {
    pub path: PathBuf,
    pub cause: Cause,
}

#[derive(Debug, thiserror::Error)]
pub enum Cause {
    #[error("cannot {0}: {1}")]
    Io(&'static str, io::Error),
    #[error("this is larger than the limit of {} MiB", .0 / MIB)]
    TooLarge(u64),
    #[error("this is not UTF-8 text; save it as UTF-8")]
    NotText,
    #[error("this is a folder, not a file")]
    Folder,
    #[error("this is not a regular file")]
    NotAFile,
    #[error("this file already exists, and has been left as it is")]
    Exists,
    #[error("another threescore has this open; close that one first")]
    Held,
    /// The file was read, and what it says is wrong.
    #[error("{0}")]
    Invalid(String),
}

impl Cause {
    pub fn at(self, path: &Path) -> FileError {
        FileError { path: path.to_owned(), cause: self }
    }
}

/// For `map_err`: says what could not be done to `path`.
pub fn failed(action: &'static str, path: &Path) -> impl FnOnce(io::Error) -> FileError {
    move |error| Cause::Io(action, error).at(path)
}

/// Reads a file of at most `limit` bytes.
pub fn read_text(path: &Path, limit: u64) -> Result<String, FileError> {
    // Asking first keeps a pipe or a device from blocking the read.
    let metadata = fs::metadata(path).map_err(failed("read it", path))?;
    if !metadata.is_file() {
        return Err(if metadata.is_dir() { Cause::Folder } else { Cause::NotAFile }.at(path));
    }
    if metadata.len() > limit {
        return Err(Cause::TooLarge(limit).at(path));
    }
    let mut bytes = Vec::with_capacity(metadata.len() as usize + 1);
    File::open(path)
        .and_then(|file| file.take(limit).read_to_end(&mut bytes))
        .map_err(failed("read it", path))?;
    decode(&bytes).map_err(|cause| cause.at(path))
}

/// UTF-8, or whatever a byte order mark says.
pub fn decode(bytes: &[u8]) -> Result<String, Cause> {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    if malformed || text.contains('\0') {
        return Err(Cause::NotText);
    }
    Ok(text.into_owned())
}

/// Replaces the file whole or not at all, making its folder if need be.
pub fn write_text(path: &Path, text: &str) -> Result<(), FileError> {
    make_parent(path)?;
    let write = || {
        let mut file = AtomicWriteFile::open(followed(path))?;
        file.write_all(text.as_bytes())?;
        file.commit()
    };
    write().map_err(failed("write it", path))
}

/// Replaces every one of the files, or leaves them all as they were.
pub fn write_together(files: &[(PathBuf, String)]) -> Result<(), FileError> {
    let stage = |path: &Path, bytes: &[u8]| -> io::Result<_> {
        let mut file = AtomicWriteFile::open(followed(path))?;
        file.write_all(bytes)?;
        Ok(file)
    };
    let mut staged = Vec::new();
    for (path, text) in files {
        make_parent(path)?;
        staged.push((path, stage(path, text.as_bytes()).map_err(failed("write it", path))?));
    }
    let mut replaced = Vec::new();
    for (path, file) in staged {
        replaced.push((path, fs::read(path).ok()));
        if let Err(error) = file.commit() {
            for (path, old) in replaced {
                _ = match old {
                    Some(bytes) => stage(path, &bytes).and_then(AtomicWriteFile::commit),
                    None => fs::remove_file(path),
                };
            }
            return Err(failed("write it", path)(error));
        }
    }
    Ok(())
}

/// Writes a file that must not exist yet, making its folder if need be.
pub fn create_text(path: &Path, text: &str) -> Result<(), FileError> {
    make_parent(path)?;
    let written = File::create_new(path).and_then(|mut file| file.write_all(text.as_bytes()));
    written.map_err(|error| match error.kind() {
        io::ErrorKind::AlreadyExists => Cause::Exists.at(path),
        _ => failed("write it", path)(error),
    })
}

/// Where a link leads, so that every name for a file shares one lock and the link survives a write.
fn followed(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| path.to_owned())
}

fn make_parent(path: &Path) -> Result<(), FileError> {
    let Some(folder) = path.parent() else { return Ok(()) };
    fs::create_dir_all(folder).map_err(failed("make the folder", folder))
}

/// Keeps other processes off a file until it is dropped.
#[derive(Debug)]
pub struct Lock {
    _handle: File,
    path: PathBuf,
}

impl Lock {
    /// Locks a hidden file beside `path`, because writing replaces `path` itself.
    pub fn take(path: &Path) -> Result<Self, FileError> {
        make_parent(path)?;
        let handle = (File::options().create(true).append(true))
            .open(hidden_beside(&followed(path), "lock"))
            .map_err(failed("write beside it", path))?;
        match handle.try_lock() {
            Ok(()) => Ok(Self { _handle: handle, path: path.to_owned() }),
            Err(TryLockError::WouldBlock) => Err(Cause::Held.at(path)),
            Err(TryLockError::Error(error)) => Err(failed("lock it", path)(error)),
        }
    }

    /// As [`write_text`], for the file that is held. With one writer the temporary file can have
    /// one name, so the next write clears away whatever a kill left.
    pub fn write_text(&self, text: &str) -> Result<(), FileError> {
        make_parent(&self.path)?;
        let target = followed(&self.path);
        let temporary = hidden_beside(&target, "tmp");
        _ = fs::remove_file(&temporary);
        let write = || {
            let mut file = File::create_new(&temporary)?;
            if let Ok(old) = fs::metadata(&target) {
                // Some file systems have no permissions to keep.
                _ = file.set_permissions(old.permissions());
            }
            file.write_all(text.as_bytes())?;
            file.sync_all()?;
            fs::rename(&temporary, &target)?;
            #[cfg(unix)]
            File::open(target.with_file_name("."))?.sync_all()?;
            Ok(())
        };
        write()
            .inspect_err(|_| _ = fs::remove_file(&temporary))
            .map_err(failed("write it", &self.path))
    }
}

fn hidden_beside(path: &Path, extension: &str) -> PathBuf {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    path.with_file_name(format!(".{name}.{extension}"))
}
