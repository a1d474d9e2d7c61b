//! Diagnostics laid out for a person to read.

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Patch, Renderer, Snippet};

use super::{Diagnostic, Report, Severity, Source, Sources, Span};
use crate::text::{counted, one_line};

/// How much of a line is shown on each side of a mistake, in bytes.
const CONTEXT: usize = 2000;

impl Report {
    /// Every diagnostic, with colour codes if `styled`.
    pub fn render(&self, styled: bool) -> String {
        self.render_with(&if styled { Renderer::styled() } else { Renderer::plain() })
    }

    /// Every diagnostic as plain text, with long lines of source cut to fit.
    pub fn render_within(&self, columns: usize) -> String {
        const NARROWEST: usize = 30;
        self.render_with(&Renderer::plain().term_width(columns.max(NARROWEST)))
    }

    fn render_with(&self, renderer: &Renderer) -> String {
        let each = self.diagnostics.iter();
        each.map(|diagnostic| diagnostic.render(&self.sources, renderer) + "\n\n").collect()
    }

    /// `2 errors, 1 warning`.
    pub fn tally(&self) -> String {
        let errors = counted(self.errors(), "error", "errors");
        format!("{errors}, {}", counted(self.warnings(), "warning", "warnings"))
    }
}

impl Diagnostic {
    fn render(&self, sources: &Sources, renderer: &Renderer) -> String {
        let level = match self.severity {
            Severity::Error => Level::ERROR,
            Severity::Warning => Level::WARNING,
        };
        let mut main =
            Group::with_title(level.primary_title(one_line(&self.message)).id(self.code));
        main = underline(main, sources, self.span, None);
        for (span, why) in &self.related {
            main = underline(main, sources, *span, Some(why));
        }
        main = main.elements(self.help.iter().map(|help| Level::HELP.message(one_line(help))));

        let mut groups = vec![main];
        if let Some(fix) = &self.fix {
            let excerpt = Excerpt::around(&sources[fix.span.file], fix.span);
            let patch = Patch::new(excerpt.inner.clone(), &fix.replacement);
            let title = Level::HELP.secondary_title(one_line(&fix.title));
            groups.push(title.element(excerpt.snippet().patch(patch)));
        }
        renderer.render(&groups)
    }
}

fn underline<'a>(
    group: Group<'a>,
    sources: &'a Sources,
    span: Span,
    why: Option<&str>,
) -> Group<'a> {
    let source = &sources[span.file];
    let path = one_line(&source.path().to_string_lossy());
    if source.text().is_empty() {
        return group.element(Origin::path(path));
    }
    let excerpt = Excerpt::around(source, span);
    let kind = if why.is_some() { AnnotationKind::Context } else { AnnotationKind::Primary };
    let annotation = kind.span(excerpt.inner.clone()).label(why.map(one_line));
    let snippet = excerpt.snippet().annotation(annotation);
    if excerpt.starts_its_line {
        return group.element(snippet.path(path));
    }
    let column = source.column(span.range().start);
    group.element(Origin::path(path).line(excerpt.line).char_column(column)).element(snippet)
}

/// The first line of a span. The renderer is given only this, as it rereads all that it is given.
struct Excerpt {
    text: String,
    line: usize,
    inner: Range<usize>,
    starts_its_line: bool,
}

impl Excerpt {
    fn around(source: &Source, span: Span) -> Self {
        let text = source.text();
        let start = text.floor_char_boundary(span.range().start);
        let line = source.line(start);
        let whole = source.line_range(line);
        let from = text.floor_char_boundary(start.saturating_sub(CONTEXT)).max(whole.start);
        let to = text.floor_char_boundary(start + CONTEXT).min(whole.end);
        let end = text.floor_char_boundary(span.range().end).clamp(start, to);
        // A tab is kept so that indentation reads as it does in the file.
        let shown = |part: &str| part.split('\t').map(one_line).collect::<Vec<_>>().join("\t");
        let (before, inner) = (shown(&text[from..start]), shown(&text[start..end]));
        Self {
            inner: before.len()..before.len() + inner.len(),
            text: before + &inner + &shown(&text[end..to]),
            line,
            starts_its_line: from == whole.start,
        }
    }

    fn snippet<T: Clone>(&self) -> Snippet<'static, T> {
        Snippet::source(self.text.clone()).line_start(self.line)
    }
}
