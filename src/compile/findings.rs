//! The diagnostics of a build, kept to a number that a person could read.

use rustc_hash::FxHashMap;

use crate::diagnostic::{Diagnostic, FileId, Severity, Span};
use crate::syntax::{MOST_MISTAKES, too_many_mistakes};

/// Where another error underlines the same name, these only follow from it.
const CONSEQUENCES: [&str; 3] = ["never-set", "nothing-leads-here", "unused"];

/// Only a message that quotes something absurd is longer, in bytes.
const LONGEST_MESSAGE: usize = 1000;

#[derive(Default)]
pub struct Findings {
    kept: Vec<Diagnostic>,
    /// For each file, how many errors and how many warnings have been offered.
    offered: FxHashMap<(FileId, bool), usize>,
}

impl Findings {
    pub fn push(&mut self, diagnostic: Diagnostic) {
        let offered =
            self.offered.entry((diagnostic.span.file, diagnostic.is_error())).or_default();
        *offered += 1;
        if *offered <= MOST_MISTAKES {
            self.kept.push(clipped(diagnostic));
        } else if *offered == MOST_MISTAKES + 1 {
            let severity = diagnostic.severity;
            self.kept.push(Diagnostic { severity, ..too_many_mistakes(diagnostic.span) });
        }
    }

    pub fn extend(&mut self, diagnostics: impl IntoIterator<Item = Diagnostic>) {
        diagnostics.into_iter().for_each(|diagnostic| self.push(diagnostic));
    }

    pub fn append(&mut self, other: Self) {
        self.extend(other.kept);
    }

    /// Takes back messages that have turned out to follow from another mistake.
    pub fn withdraw(&mut self, follows: impl Fn(&Diagnostic) -> bool) {
        self.kept.retain(|each| !follows(each));
    }

    /// Whether another of these would be dropped, and so is not worth a search for a suggestion.
    pub fn has_enough(&self, severity: Severity, at: Span) -> bool {
        self.offered
            .get(&(at.file, severity == Severity::Error))
            .is_some_and(|&offered| offered > MOST_MISTAKES)
    }

    pub fn kept(&self) -> &[Diagnostic] {
        &self.kept
    }

    pub fn finish(mut self) -> Vec<Diagnostic> {
        let errors = self.kept.iter().filter(|each| each.is_error());
        let blamed: FxHashMap<_, _> = errors.rev().map(|error| (error.span, error.code)).collect();
        self.kept.retain(|each| {
            !CONSEQUENCES.contains(&each.code)
                || blamed.get(&each.span).is_none_or(|&first| first == each.code)
        });
        self.kept
    }
}

fn clipped(mut diagnostic: Diagnostic) -> Diagnostic {
    let reasons = diagnostic.related.iter_mut().map(|(_, why)| why);
    let texts = diagnostic.help.iter_mut().chain(reasons).chain([&mut diagnostic.message]);
    for text in texts.filter(|text| text.len() > LONGEST_MESSAGE) {
        *text = format!("{}...", &text[..text.floor_char_boundary(LONGEST_MESSAGE)]);
    }
    diagnostic.fix.take_if(|fix| fix.replacement.len() > LONGEST_MESSAGE);
    diagnostic
}
