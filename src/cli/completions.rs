//! `threescore completions`.

use std::io::{self, Write};

use clap::CommandFactory;
use clap_complete::Shell;

use super::Cli;
use super::outcome::Outcome;

/// Print a shell's completion script
#[derive(clap::Args)]
#[command(after_help = "Example:\n  source <(threescore completions bash)")]
pub struct Args {
    shell: Shell,
}

pub fn run(args: Args) -> Outcome {
    // The generator panics if a write fails, so it is given a buffer.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "threescore", &mut script);
    Ok(io::stdout().write_all(&script)?)
}
