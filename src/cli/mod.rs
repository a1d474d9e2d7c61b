//! The command line: one file a command, arguments in and an exit status out.

mod accept;
mod check;
mod completions;
mod export;
mod graph;
mod jump;
mod lives;
mod lsp;
mod new;
mod options;
mod outcome;
mod play;
mod reach;
mod replay;
mod simulate;
mod textio;
mod verify;
mod why;
mod world;

use std::process::ExitCode;

use clap::error::{ContextKind, ErrorKind};
use clap::{Parser, Subcommand};

#[derive(Parser)]
#[command(name = "threescore", version, args_conflicts_with_subcommands = true)]
#[command(about = "Live one whole life, birth to death, in your terminal", long_about = None)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Args,
}

#[derive(Subcommand)]
enum Command {
    Play(play::Args),
    Lives(lives::Args),
    Replay(replay::Args),
    Export(export::Args),
    Check(check::Args),
    Simulate(simulate::Args),
    Reach(reach::Args),
    Why(why::Args),
    Graph(graph::Args),
    New(new::Args),
    Accept(accept::Args),
    Lsp(lsp::Args),
    Textio(textio::Args),
    Completions(completions::Args),
}

/// Options that stand before a command are taken as that command's.
fn parse() -> Cli {
    Cli::try_parse().unwrap_or_else(|error| {
        let mut words: Vec<_> = std::env::args_os().collect();
        let late = error.get(ContextKind::InvalidSubcommand).map(ToString::to_string);
        let late = late.filter(|_| error.kind() == ErrorKind::ArgumentConflict);
        let place =
            late.and_then(|command| words.iter().skip(1).position(|word| *word == *command));
        let Some(place) = place else { error.exit() };
        words[1..][..=place].rotate_right(1);
        Cli::parse_from(words)
    })
}

/// Runs the command that the process was started with.
pub fn main() -> ExitCode {
    let cli = parse();
    outcome::finish(match cli.command {
        None => play::arrive(cli.play),
        Some(Command::Play(args)) => play::run(args),
        Some(Command::Lives(args)) => lives::run(args),
        Some(Command::Replay(args)) => replay::run(args),
        Some(Command::Export(args)) => export::run(args),
        Some(Command::Completions(args)) => completions::run(args),
        Some(Command::Check(args)) => check::run(args),
        Some(Command::Simulate(args)) => simulate::run(args),
        Some(Command::Reach(args)) => reach::run(args),
        Some(Command::Why(args)) => why::run(args),
        Some(Command::Graph(args)) => graph::run(args),
        Some(Command::New(args)) => new::run(args),
        Some(Command::Accept(args)) => accept::run(args),
        Some(Command::Lsp(args)) => lsp::run(args),
        Some(Command::Textio(args)) => textio::run(args),
    })
}
