//! The command line: one file a command, arguments in and an exit status out.

mod check;
mod options;
mod outcome;
mod textio;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Live one whole life, birth to death, in your terminal.
#[derive(Parser)]
#[command(name = "threescore", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    Check(check::Args),
    Textio(textio::Args),
}

/// Runs the command that the process was started with.
pub fn main() -> ExitCode {
    outcome::finish(match Cli::parse().command {
        None => Ok(()),
        Some(Command::Check(args)) => check::run(args),
        Some(Command::Textio(args)) => textio::run(args),
    })
}
