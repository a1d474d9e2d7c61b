//! `threescore check`.

use std::path::PathBuf;

use super::options::ContentOption;
use super::outcome::{Failure, Outcome, print, show_diagnostics, tell};
use crate::compile;
use crate::text::counted;

/// Build the content and report every problem in it
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  threescore check\n  threescore check --strict my_draft.frag")]
pub struct Args {
    /// Fragment files to lay over the world
    #[arg(value_name = "DRAFT")]
    drafts: Vec<PathBuf>,
    /// Fail on warnings too
    #[arg(long)]
    strict: bool,
    /// Print one JSON document on standard output
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    content: ContentOption,
}

pub fn run(args: Args) -> Outcome {
    args.content.warn_if_overlooked();
    let build = compile::build(&args.content.read(&args.drafts));
    let report = &build.report;
    let passed = report.errors() == 0 && !(args.strict && report.warnings() > 0);
    if args.json {
        let mut document = report.to_json();
        document["ok"] = passed.into();
        print(format!("{document:#}"))?;
    } else {
        show_diagnostics(report);
        let built = build
            .world
            .as_ref()
            .map(|world| counted(world.fragments.len(), "fragment", "fragments") + ": ");
        let strict =
            if !passed && report.errors() == 0 { ", and --strict allows none" } else { "" };
        tell(format!("{}{}{strict}", built.unwrap_or_default(), report.tally()));
    }
    // The process is about to end, so freeing the world piece by piece would only be a wait.
    std::mem::forget(build);
    if passed { Ok(()) } else { Err(Failure::Reported) }
}
