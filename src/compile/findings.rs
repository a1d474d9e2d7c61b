//! The diagnostics of a build, kept to a number that a person could read.

use rustc_hash::FxHashMap;

use crate::diagnostic::{Diagnostic, FileId};
use crate::syntax::{MOST_MISTAKES, too_many_mistakes};

/// Where another error underlines the same name, these only follow from it.
const CONSEQUENCES: [&str; 2] = ["never-set", "unused"];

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
            self.kept.push(diagnostic);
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

    /// Whether another error in this file would be dropped, and so is not worth wording.
    pub fn has_enough_errors(&self, file: FileId) -> bool {
        self.offered.get(&(file, true)).is_some_and(|&offered| offered > MOST_MISTAKES)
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
