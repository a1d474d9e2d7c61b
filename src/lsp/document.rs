//! A file as the editor holds it, and the editor's way of counting places in it.

use std::cell::Cell;
use std::path::{Path, PathBuf};

use gen_lsp_types::{Position, Range, Uri};

use crate::compile::Role;
use crate::diagnostic::{Source, Span};
use crate::syntax;
use crate::text::{BYTE_ORDER_MARK, line_end};

pub struct Document {
    /// As the editor spells it.
    pub uri: Uri,
    pub version: i32,
    pub role: Role,
    /// The text as the checker reads it.
    pub source: Source,
    line_end: &'static str,
    /// Where the editor has the start of each of the checker's lines. They differ after a byte order
    /// mark, and after a line break that only the checker counts.
    line_starts: Vec<Position>,
}

impl Document {
    pub fn new(uri: Uri, version: i32, path: PathBuf, role: Role, typed: &str) -> Self {
        let unmarked = typed.strip_prefix(BYTE_ORDER_MARK);
        let mut at = Position::new(0, unmarked.is_some().into());
        let written = unmarked.unwrap_or(typed).replace("\r\n", "\n");
        let read = syntax::normalise(unmarked.unwrap_or(typed).to_owned());
        let mut line_starts = vec![at];
        for (written, read) in written.chars().zip(read.chars()) {
            at = match written {
                '\n' | '\r' => Position::new(at.line + 1, 0),
                _ => Position::new(at.line, at.character + written.len_utf16() as u32),
            };
            line_starts.extend((read == '\n').then_some(at));
        }
        let source = Source::new(path, read);
        Self { uri, version, role, source, line_end: line_end(typed), line_starts }
    }

    pub fn path(&self) -> &Path {
        self.source.path()
    }

    pub fn ruler(&self) -> Ruler<'_> {
        Ruler { line_starts: &self.line_starts, line_end: self.line_end, ..Ruler::of(&self.source) }
    }
}

/// Converts between bytes of the checker's text and the editor's lines and UTF-16 units.
pub struct Ruler<'a> {
    source: &'a Source,
    /// Empty for a file that the editor does not have open.
    line_starts: &'a [Position],
    line_end: &'static str,
    /// The last place measured, so that measuring along one long line takes linear time.
    last: Cell<Option<(usize, Position)>>,
}

impl<'a> Ruler<'a> {
    pub fn of(source: &'a Source) -> Self {
        Self { source, line_starts: &[], line_end: "\n", last: Cell::new(None) }
    }

    pub fn position(&self, offset: usize) -> Position {
        let text = self.source.text();
        let offset = text.floor_char_boundary(offset);
        let line = self.source.line(offset);
        let start = self.source.line_range(line).start;
        let at_start =
            self.line_starts.get(line - 1).copied().unwrap_or(Position::new(line as u32 - 1, 0));
        let nearer = self.last.get().filter(|(last, _)| (start..=offset).contains(last));
        let (from, at) = nearer.unwrap_or((start, at_start));
        let position =
            Position::new(at.line, at.character + text[from..offset].encode_utf16().count() as u32);
        self.last.set(Some((offset, position)));
        position
    }

    pub fn range(&self, span: Span) -> Range {
        Range::new(self.position(span.range().start), self.position(span.range().end))
    }

    /// A position past the end of its line means the end, and one inside a character its start.
    pub fn offset(&self, wanted: Position) -> usize {
        let is_before = |at: &Position| (at.line, at.character) <= (wanted.line, wanted.character);
        let line = self.line_starts.partition_point(is_before).max(1);
        let bytes = self.source.line_range(line);
        let Some(start) = self.line_starts.get(line - 1).filter(|start| start.line == wanted.line)
        else {
            return bytes.end;
        };
        let mut character = start.character;
        let past = self.source.text()[bytes.clone()].find(|c: char| {
            character += c.len_utf16() as u32;
            character > wanted.character
        });
        past.map_or(bytes.end, |past| bytes.start + past)
    }

    /// An edit, with the file's own line ends.
    pub fn edit(&self, span: Span, text: &str) -> gen_lsp_types::TextEdit {
        gen_lsp_types::TextEdit::new(self.range(span), text.replace('\n', self.line_end))
    }
}
