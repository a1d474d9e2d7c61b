//! What a life has to tell its player, beside its story.

use std::fmt;
use std::path::PathBuf;

use crate::disk::FileError;
use crate::journal::Misfit;

/// Something that the player must be told at once.
#[derive(Debug)]
pub enum Notice {
    Changed {
        title: String,
        misfit: Misfit,
    },
    BackedUp(PathBuf),
    NotSaved(FileError),
    /// How a debug jump came by its state.
    Jumped(String),
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Changed { title, misfit } => write!(
                f,
                "\"{title}\" has changed since you played it: {misfit}. You go on from there."
            ),
            Self::Jumped(how) => f.write_str(how),
            Self::BackedUp(path) => write!(f, "The life as it was is kept in {}.", path.display()),
            Self::NotSaved(error) => {
                write!(f, "Not saved: {error}. You can play on, and each choice tries again.")
            }
        }
    }
}
