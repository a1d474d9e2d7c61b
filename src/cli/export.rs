//! `threescore export`.

use std::path::PathBuf;

use super::outcome::{Outcome, print};
use crate::journal::biography;
use crate::save;

/// Print a saved life, with its notes, as Markdown
#[derive(clap::Args)]
#[command(after_help = "Example:\n  threescore export life.ron > life.md")]
pub struct Args {
    /// A saved life
    file: PathBuf,
}

pub fn run(args: Args) -> Outcome {
    print(biography(&save::read(&args.file)?))
}
