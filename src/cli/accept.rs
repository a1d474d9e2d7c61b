//! `threescore accept`.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use super::options::ContentOption;
use super::outcome::{Failure, Outcome, print, tell};
use crate::submission::{Entry, Refusal, Submission, Terms};
use crate::text::alternatives;

/// Add drafts to the content directory, and their new shared variables to its registry
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  threescore accept first_bicycle.frag\n  \
    threescore accept first_bicycle.frag --into childhood --means 'can_cycle=Can ride unaided.'")]
pub struct Args {
    /// Fragment files, which are accepted together or not at all
    #[arg(value_name = "DRAFT", required = true)]
    drafts: Vec<PathBuf>,
    /// What a new shared variable means. In a terminal, any that are left out are asked for
    #[arg(long, value_name = "NAME=TEXT", value_parser = pair)]
    means: Vec<(String, String)>,
    /// What the Life panel calls a new variable
    #[arg(long, value_name = "NAME=TEXT", value_parser = pair)]
    label: Vec<(String, String)>,
    /// The person or place that the Life panel lists a new variable under
    #[arg(long, value_name = "NAME=ENTITY", value_parser = pair)]
    about: Vec<(String, String)>,
    /// Keep a new variable out of the Life panel
    #[arg(long, value_name = "NAME")]
    hidden: Vec<String>,
    /// The folder within fragments/ that new files go in
    #[arg(long, value_name = "FOLDER")]
    into: Option<PathBuf>,
    /// Let a draft overwrite the fragment that has its id
    #[arg(long)]
    replace: bool,
    /// Accept drafts that bring warnings
    #[arg(long)]
    allow_warnings: bool,
    #[command(flatten)]
    content: ContentOption,
}

fn pair(written: &str) -> Result<(String, String), &'static str> {
    let parts = written.split_once('=').map(|(name, text)| (name.trim(), text.trim()));
    match parts {
        Some((name, text)) if !name.is_empty() && !text.is_empty() => {
            Ok((name.into(), text.into()))
        }
        _ => Err("write a variable's name, `=`, and then the text"),
    }
}

pub fn run(args: Args) -> Outcome {
    let root = args.content.folder().filter(|root| root.is_dir()).ok_or_else(|| {
        Failure::Message(
            "there is no content directory to add to; name one with --content DIR".into(),
        )
    })?;
    let terms = Terms {
        root,
        folder: args.into.as_deref(),
        replace: args.replace,
        allow_warnings: args.allow_warnings,
    };
    let mut submission = Submission::review(&args.drafts, terms)?;
    describe(&mut submission.entries, &args)?;
    submission.accept()?;

    for draft in &submission.drafts {
        print(format!("{} {}", draft.arrival.verb(), draft.target.display()))?;
    }
    submission.entries.iter().try_for_each(|entry| print(format!("registered {}", entry.name)))
}

/// Fills in each entry from the flags, and asks for the meanings that they leave out.
fn describe(entries: &mut [Entry], args: &Args) -> Outcome {
    type Field = fn(&mut Entry) -> &mut Option<String>;
    let fields: [(&str, _, Field); 3] = [
        ("--means", &args.means, |entry| &mut entry.means),
        ("--label", &args.label, |entry| &mut entry.label),
        ("--about", &args.about, |entry| &mut entry.about),
    ];
    for (flag, pairs, field) in fields {
        for (name, text) in pairs {
            if field(named(entries, flag, name)?).replace(text.clone()).is_some() {
                return Err(Failure::Message(format!("{flag} is given twice for `{name}`")));
            }
        }
    }
    for name in &args.hidden {
        named(entries, "--hidden", name)?.hidden = true;
    }

    let unexplained: Vec<_> = entries.iter_mut().filter(|entry| entry.means.is_none()).collect();
    if !unexplained.is_empty() && !io::stdin().is_terminal() {
        let flags = unexplained.iter().map(|entry| format!(" --means '{}=...'", entry.name));
        return Err(Failure::Message(format!(
            "each new shared variable needs a meaning; add{}",
            flags.collect::<String>()
        )));
    }
    for entry in unexplained {
        entry.means = Some(ask_meaning(entry)?);
    }
    Ok(())
}

fn named<'e>(entries: &'e mut [Entry], flag: &str, name: &str) -> Outcome<&'e mut Entry> {
    if let Some(index) = entries.iter().position(|entry| entry.name == name) {
        return Ok(&mut entries[index]);
    }
    let hint = match alternatives(entries.iter().map(|entry| &*entry.name)) {
        names if names.is_empty() => "there is none to register".to_owned(),
        names => format!("it takes {names}"),
    };
    Err(Failure::Message(format!(
        "{flag} names `{name}`, which is not a new shared variable; {hint}"
    )))
}

fn ask_meaning(entry: &Entry) -> Outcome<String> {
    let innate = if entry.innate { "innate " } else { "" };
    loop {
        tell(format!(
            "In one sentence, what does the {innate}{} `{}` mean?",
            entry.kind.word(),
            entry.name
        ));
        let mut answer = String::new();
        if io::stdin().read_line(&mut answer)? == 0 {
            return Err(Failure::Message("no meaning was given, so nothing was changed".into()));
        }
        if !answer.trim().is_empty() {
            return Ok(answer.trim().to_owned());
        }
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::File(error) => error.into(),
            Refusal::Faulty(report) if report.errors() == 0 => {
                super::outcome::show_diagnostics(&report);
                Self::Message(
                    "nothing was accepted; mend the warnings, or pass --allow-warnings".into(),
                )
            }
            Refusal::Faulty(report) => report.into(),
        }
    }
}
