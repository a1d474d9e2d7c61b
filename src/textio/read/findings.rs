//! The diagnostics of one reading, of which only so many are kept.

use crate::diagnostic::{Diagnostic, Report, Sources, Span};
use crate::text::nearest;

/// Of errors, and of warnings. A suggestion looks at every name, so more would be quadratic.
const MOST_SHOWN: usize = 100;

#[derive(Default)]
pub struct Findings {
    shown: Vec<Diagnostic>,
    errors: usize,
    warnings: usize,
    first_unshown: Option<Span>,
}

impl Findings {
    pub fn add(&mut self, diagnostic: Diagnostic) {
        let count = if diagnostic.is_error() { &mut self.errors } else { &mut self.warnings };
        *count += 1;
        if *count <= MOST_SHOWN {
            self.shown.push(diagnostic);
        } else {
            self.first_unshown.get_or_insert(diagnostic.span);
        }
    }

    pub fn has_errors(&self) -> bool {
        self.errors > 0
    }

    pub fn is_full(&self) -> bool {
        self.errors > MOST_SHOWN
    }

    /// A suggestion for an error, if that error will be shown.
    pub fn nearest<'a>(&self, name: &str, known: impl Iterator<Item = &'a str>) -> Option<&'a str> {
        (self.errors < MOST_SHOWN).then(|| nearest(name, known)).flatten()
    }

    pub fn into_report(mut self, sources: Sources) -> Report {
        if let Some(span) = self.first_unshown {
            let unshown = self.errors + self.warnings - self.shown.len();
            let message =
                format!("more mistakes are not shown: at least {unshown}, counting this one");
            self.shown.push(Diagnostic::warning("too-many-mistakes", span, message));
        }
        Report::new(sources, self.shown)
    }
}
