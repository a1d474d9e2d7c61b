//! Mistakes in authored files, as data. The terminal, JSON and the language server are views of it.

mod json;
mod render;
mod source;

pub use source::{FileId, Source, Sources, Span};

use crate::disk::FileError;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Error,
    Warning,
}

#[derive(Clone, Debug)]
pub struct Diagnostic {
    pub severity: Severity,
    /// A stable kebab-case name for this kind of mistake.
    pub code: &'static str,
    pub span: Span,
    pub message: String,
    /// Other places that bear on it, each with a few words on why.
    pub related: Vec<(Span, String)>,
    pub help: Vec<String>,
    pub fix: Option<Box<Fix>>,
}

/// An edit that probably mends the mistake.
#[derive(Clone, Debug)]
pub struct Fix {
    pub title: String,
    pub span: Span,
    pub replacement: String,
}

impl Diagnostic {
    pub fn error(code: &'static str, span: Span, message: impl Into<String>) -> Self {
        Self {
            severity: Severity::Error,
            code,
            span,
            message: message.into(),
            related: Vec::new(),
            help: Vec::new(),
            fix: None,
        }
    }

    pub fn warning(code: &'static str, span: Span, message: impl Into<String>) -> Self {
        Self { severity: Severity::Warning, ..Self::error(code, span, message) }
    }

    /// Reports a file that could not be read, adding it to `sources` with no text.
    pub fn unreadable(error: FileError, sources: &mut Sources) -> Self {
        let file = sources.add(Source::new(error.path, String::new()));
        Self::error("unreadable-file", Span::new(file, 0..0), error.cause.to_string())
    }

    pub fn help(mut self, help: impl Into<String>) -> Self {
        self.help.push(help.into());
        self
    }

    pub fn related(mut self, span: Span, why: impl Into<String>) -> Self {
        self.related.push((span, why.into()));
        self
    }

    pub fn fix(mut self, title: impl Into<String>, span: Span, text: impl Into<String>) -> Self {
        self.fix = Some(Box::new(Fix { title: title.into(), span, replacement: text.into() }));
        self
    }

    /// Offers `text` in place of what is underlined.
    pub fn write_instead(self, text: &str) -> Self {
        let span = self.span;
        self.fix(format!("write `{text}`"), span, text)
    }

    /// Offers a near name, if there is one, in place of what is underlined.
    pub fn suggest(self, near: Option<&str>) -> Self {
        let span = self.span;
        match near {
            Some(name) => self.fix(format!("did you mean `{name}`?"), span, name),
            None => self,
        }
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

/// Diagnostics in reading order, with the files they point into.
#[derive(Clone, Debug, Default)]
pub struct Report {
    pub sources: Sources,
    pub diagnostics: Vec<Diagnostic>,
}

impl Report {
    pub fn new(sources: Sources, mut diagnostics: Vec<Diagnostic>) -> Self {
        diagnostics.sort_by_key(|diagnostic| diagnostic.span);
        Self { sources, diagnostics }
    }

    pub fn errors(&self) -> usize {
        self.diagnostics.iter().filter(|d| d.is_error()).count()
    }

    pub fn without_warnings(&self) -> Self {
        let errors = self.diagnostics.iter().filter(|d| d.is_error());
        Self { sources: self.sources.clone(), diagnostics: errors.cloned().collect() }
    }

    pub fn warnings(&self) -> usize {
        self.diagnostics.len() - self.errors()
    }
}
