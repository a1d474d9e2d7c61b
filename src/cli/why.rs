//! `threescore why`.

use std::path::PathBuf;

use super::outcome::{Outcome, print};
use super::world::{Opened, WorldOptions};
use crate::disk::Cause;
use crate::explore::why::why;
use crate::playthrough::Playthrough;
use crate::save;

/// Say why a fragment can or cannot come up in a saved life
#[derive(clap::Args)]
#[command(after_help = "Example:\n  threescore why tontine_two --load life.ron")]
pub struct Args {
    /// A fragment's id, or its file
    #[arg(value_name = "ID|FILE")]
    fragment: String,
    /// The saved life, which is only read
    #[arg(long, value_name = "FILE")]
    load: PathBuf,
    #[command(flatten)]
    world: WorldOptions,
}

pub fn run(args: Args) -> Outcome {
    let (Opened { world, .. }, fragment) = args.world.find("the command line", &args.fragment)?;
    let playthrough = Playthrough::resume(world, save::read(&args.load)?, None)
        .map_err(|error| Cause::Invalid(error.to_string()).at(&args.load))?;
    print(why(&playthrough, fragment))
}
