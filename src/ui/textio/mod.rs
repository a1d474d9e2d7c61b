//! The two front ends of the TEXTIO player: the full screen, and lines of text.

mod keys;
pub mod plain;
pub mod screen;
mod transcript;
mod view;

use std::io;

use crate::diagnostic::Report;
use crate::disk::FileError;
use crate::textio::{Game, SaveFile};

const PAUSE_SIGN: &str = "↓";
const UNMATCHED: &str = "Those words do nothing here.";

/// What ends play against the player's wishes.
#[derive(Debug)]
pub enum Stop {
    Scenario(Report),
    Save(FileError),
    Terminal(io::Error),
}

impl From<Report> for Stop {
    fn from(report: Report) -> Self {
        Self::Scenario(report)
    }
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Terminal(error)
    }
}

/// Comes before every wait for the player, so that there is nothing left to write on leaving.
fn autosave(game: &Game, save: &mut Option<SaveFile>) -> Result<(), Stop> {
    save.as_mut().map_or(Ok(()), |save| save.write(game.progress()).map_err(Stop::Save))
}
