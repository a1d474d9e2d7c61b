//! How a command reports and ends.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use crate::diagnostic::Report;
use crate::disk::FileError;
use crate::text::inert;

pub type Outcome<T = ()> = Result<T, Failure>;

/// Why a command ends with status 1.
#[derive(Debug)]
pub enum Failure {
    Message(String),
    Faulty(Report),
    /// The command has already said what is wrong.
    Reported,
    Terminal(io::Error),
}

impl From<FileError> for Failure {
    fn from(error: FileError) -> Self {
        Self::Message(error.to_string())
    }
}

impl From<Report> for Failure {
    fn from(report: Report) -> Self {
        Self::Faulty(report)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Terminal(error)
    }
}

pub fn finish(outcome: Outcome) -> ExitCode {
    match outcome {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Terminal(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Err(Failure::Terminal(error)) => tell(format!("error: input or output failed: {error}")),
        Err(Failure::Message(message)) => tell(format!("error: {message}")),
        Err(Failure::Faulty(report)) => {
            show_diagnostics(&report);
            tell(report.tally());
        }
        Err(Failure::Reported) => {}
    }
    ExitCode::FAILURE
}

/// Writes a line of the command's result to standard output.
pub fn print(line: impl Display) -> Outcome {
    Ok(writeln!(io::stdout().lock(), "{}", inert(&line.to_string()))?)
}

/// Writes a message to standard error. If that is closed there is nobody left to tell.
pub fn tell(message: impl Display) {
    _ = writeln!(io::stderr().lock(), "{}", inert(&message.to_string()));
}

pub fn show_diagnostics(report: &Report) {
    let styled = anstream::AutoStream::choice(&io::stderr()) != anstream::ColorChoice::Never;
    _ = anstream::stderr().write_all(report.render(styled).as_bytes());
}

/// What to tell someone for whom a life has just been written.
pub fn to_replay(path: &Path) -> String {
    format!("To read this life: threescore replay {}", shell_words::quote(&path.to_string_lossy()))
}
