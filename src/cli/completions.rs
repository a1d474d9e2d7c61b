//! `threescore completions`.

use std::io::{self, Write};

use clap::{Command, CommandFactory, ValueHint};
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
    clap_complete::generate(args.shell, &mut hinted(Cli::command()), "threescore", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

/// Tells the shell which values are paths, so that it quotes them and goes on into folders.
fn hinted(command: Command) -> Command {
    command.mut_subcommands(hinted).mut_args(|arg| {
        match arg.get_value_names().and_then(<[_]>::first).map(|name| name.as_str()) {
            Some("DIR") => arg.value_hint(ValueHint::DirPath),
            Some(name) if name.contains("FILE") || matches!(name, "OUT" | "DRAFT") => {
                arg.value_hint(ValueHint::FilePath)
            }
            _ => arg,
        }
    })
}
