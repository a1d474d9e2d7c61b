//! `threescore replay`.

use std::path::{Path, PathBuf};

use clap::error::ErrorKind;

use super::options::{SavesOption, ScreenOptions};
use super::outcome::{Failure, Outcome, tell};
use super::world::WorldOptions;
use crate::compile;
use crate::disk::Cause;
use crate::journal::{Moment, Record};
use crate::save::{self, SaveFile, Store};
use crate::text::counted;
use crate::ui::game::{Home, Replay};
use crate::ui::plain;

/// Step through a saved life, branch it, or test it against today's content
#[derive(clap::Args)]
#[command(after_help = "Examples:
  threescore replay life.ron
  threescore replay life.ron --to 12 --fork other.ron
  threescore replay --verify saves")]
pub struct Args {
    /// A saved life, which is never written; with --verify, any number of them or of folders
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Stop at the Nth decision, counted from 1, before its choice is made
    #[arg(long, value_name = "N", value_parser = parse_decision)]
    to: Option<u64>,
    /// Write the life up to there as a new file, to go on with by `play --load`
    #[arg(long, value_name = "OUT")]
    fork: Option<PathBuf>,
    /// Play each chapter again in today's content, and name those that differ
    #[arg(long, conflicts_with_all = ["to", "fork"])]
    verify: bool,
    #[command(flatten)]
    screen: ScreenOptions,
    #[command(flatten)]
    world: WorldOptions,
    #[command(flatten)]
    saves: SavesOption,
}

pub fn run(args: Args) -> Outcome {
    if args.verify {
        return super::verify::run(&args.files, &*args.world.build()?);
    }
    let [path] = args.files.as_slice() else {
        clap::Error::raw(ErrorKind::TooManyValues, "only --verify takes more than one file\n")
            .exit();
    };
    let record = save::read(path)?;
    let moment = args.to.map(|number| decision(&record, number, path)).transpose()?;
    let shown = || moment.map_or_else(|| record.clone(), |moment| record.fork(moment));
    match &args.fork {
        Some(out) => fork(&shown(), out),
        None if args.screen.is_plain() => Ok(plain::print_life(&shown())?),
        None => {
            let build = move || compile::build(&args.world.read()).into_world();
            let home = Home::new(Box::new(build), args.saves.folder().ok().map(Store::new));
            super::play::on_screen(home, None, Replay::at(record, moment), &args.screen)
        }
    }
}

fn parse_decision(typed: &str) -> Result<u64, &'static str> {
    typed.parse().ok().filter(|&number| number > 0).ok_or("decisions are numbered from 1")
}

fn decision(record: &Record, number: u64, path: &Path) -> Outcome<Moment> {
    let found = record.decisions().zip(1..).find(|&(_, nth)| nth == number);
    found.map(|((moment, _), _)| moment).ok_or_else(|| {
        let held = counted(record.decisions().count(), "decision", "decisions");
        Failure::from(
            Cause::Invalid(format!("this life has {held}, so there is no decision {number}"))
                .at(path),
        )
    })
}

fn fork(record: &Record, out: &Path) -> Outcome {
    // Running the same command twice is no mistake.
    if save::read(out).ok().as_ref() != Some(record) {
        SaveFile::create(out)?.write(record)?;
    }
    tell(format!(
        "The branch is saved in {}; go on with it by `threescore play --load {}`",
        out.display(),
        shell_words::quote(&out.to_string_lossy())
    ));
    Ok(())
}
