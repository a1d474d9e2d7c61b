//! Text laid out to one width, as rows that can be found again at any other.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::prose::Prose;
use crate::ui::theme;
use crate::ui::wrap::{truncate, width, wrap};

/// How much text comes before a row. It does not depend on the width.
pub type Place = usize;

/// The cells at the left of an item that hold the mark of the selection.
pub const GUTTER: &str = "  ";

#[derive(Default)]
pub struct Sheet {
    pub columns: usize,
    pub rows: Vec<Row>,
    end: Place,
}

#[derive(Clone)]
pub struct Row {
    pub line: Line<'static>,
    pub place: Place,
    /// What the row is part of, if that can be picked.
    pub item: Option<usize>,
    pub starts_item: bool,
}

impl Sheet {
    pub fn new(columns: usize) -> Self {
        Self { columns, ..Self::default() }
    }

    /// The place of whatever is added next.
    pub fn end(&self) -> Place {
        self.end
    }

    /// The index of the row that holds a place.
    pub fn row_at(&self, place: Place) -> usize {
        self.rows.partition_point(|row| row.place <= place).saturating_sub(1)
    }

    /// One row, cut short if it must be.
    pub fn line(&mut self, spans: &[Span]) {
        self.push(truncate(spans, self.columns), 1);
    }

    /// A blank row, unless there is one already or nothing to keep apart.
    pub fn gap(&mut self) {
        if self.rows.last().is_some_and(|row| !row.line.spans.is_empty()) {
            self.push(Line::default(), 1);
        }
    }

    pub fn text(&mut self, spans: &[Span]) {
        self.indented(spans, 0);
    }

    /// Text whose later rows line up after `lead`.
    pub fn hanging(&mut self, lead: Span, spans: &[Span]) {
        let hang = width(&lead.content);
        self.indented(&[&[lead], spans].concat(), hang);
    }

    pub fn centred(&mut self, spans: &[Span]) {
        let first = self.rows.len();
        self.text(spans);
        for row in &mut self.rows[first..] {
            let margin = self.columns.saturating_sub(span_width(&row.line.spans)) / 2;
            row.line.spans.insert(0, " ".repeat(margin).into());
        }
    }

    /// A title with a rule after it. There is a gap above.
    pub fn section(&mut self, title: &str) {
        self.gap();
        let rule = "─".repeat(self.columns.saturating_sub(width(title) + 1));
        let rule = Span::styled(format!(" {rule}"), theme::FAINT);
        match width(title) < self.columns {
            true => self.line(&[Span::styled(title, theme::HEADING), rule]),
            false => self.text(&[Span::styled(title, theme::HEADING)]),
        }
    }

    /// Makes whatever `write` adds one thing to pick. Its first row should start with [`GUTTER`].
    pub fn item(&mut self, item: usize, write: impl FnOnce(&mut Self)) {
        let first = self.rows.len();
        write(self);
        for (index, row) in self.rows[first..].iter_mut().enumerate() {
            (row.item, row.starts_item) = (Some(item), index == 0);
        }
    }

    /// Text whose later rows are indented by `hang`.
    pub fn indented(&mut self, spans: &[Span], hang: usize) {
        for line in wrap(spans, self.columns, hang) {
            let length: usize = line.iter().map(|span| length(&span.content)).sum();
            self.push(line, length.max(1));
        }
    }

    fn push(&mut self, line: Line<'static>, length: usize) {
        self.rows.push(Row { line, place: self.end, item: None, starts_item: false });
        self.end += length;
    }
}

/// How far text moves the [`Place`]. Wrapping adds and removes only spaces, so they do not count.
pub fn length(text: &str) -> usize {
    text.bytes().filter(|&byte| byte != b' ').count()
}

pub fn span_width(spans: &[Span]) -> usize {
    spans.iter().map(|span| width(&span.content)).sum()
}

pub fn prose(prose: &Prose, style: Style) -> Vec<Span<'_>> {
    let span =
        |(text, emphasised)| Span::styled(text, if emphasised { style.italic() } else { style });
    prose.spans().map(span).collect()
}

pub fn faint<'a>(text: impl Into<std::borrow::Cow<'a, str>>) -> Span<'a> {
    Span::styled(text, theme::FAINT)
}
