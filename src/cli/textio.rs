//! `threescore textio`: play or check a TEXTIO scenario.

use std::path::PathBuf;

use super::options::{SavesOption, ScreenOptions};
use super::outcome::{Failure, Outcome, show_diagnostics, tell};
use crate::dice::fresh_seed;
use crate::textio::{self, Game, SaveFile};
use crate::ui::textio::{Stop, plain, screen};

/// Play or check a TEXTIO scenario, a typed-command adventure in XML
#[derive(clap::Args)]
#[command(after_help = "\
Type a verb and a noun, in either order; Japanese words may be typed in kana or romaji.
Type `quit` or press Ctrl-C to leave. The game is saved at every prompt.

Examples:
  threescore textio examples/textio/night-bakery/root.xml
  threescore textio root.xml --check
  threescore textio root.xml --seed 7 --no-save < commands.txt")]
pub struct Args {
    /// The file that the game begins in, usually root.xml
    #[arg(value_name = "FILE.xml")]
    file: PathBuf,
    /// Report the mistakes in this file and all it leads to, without playing
    #[arg(long)]
    check: bool,
    /// Roll the same dice as any other play with this seed
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Start afresh, and neither read nor write the save
    #[arg(long)]
    no_save: bool,
    #[command(flatten)]
    saves: SavesOption,
    #[command(flatten)]
    screen: ScreenOptions,
}

pub fn run(args: Args) -> Outcome {
    let scenario = textio::load(&args.file)?;
    show_diagnostics(&scenario.report);
    if args.check {
        tell(scenario.report.tally());
        return Ok(());
    }
    let save = match args.no_save {
        true => None,
        false => Some(SaveFile::open(&args.saves.folder()?.join("textio"), &args.file)?),
    };
    let progress = save.as_ref().map(SaveFile::progress).unwrap_or_default();
    let game = Game::new(&scenario, progress, args.seed.unwrap_or_else(fresh_seed));
    let played = match args.screen.is_plain() {
        true => plain::play(game, save),
        false => screen::play(game, save, !args.screen.no_mouse),
    };
    played.map_err(|stop| match stop {
        Stop::Scenario(report) => Failure::from(report),
        Stop::Save(error) => error.into(),
        Stop::Terminal(error) => error.into(),
    })
}
