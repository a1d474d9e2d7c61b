//! One fragment file's text to a tree with spans.
//!
//! Parsing always yields a tree, resumes at the next line after a mistake, and knows nothing of
//! what names mean.

mod body;
mod condition;
mod declaration;
mod directive;
mod header;
mod lines;
mod pieces;
mod prose;
mod scan;
mod slips;
pub mod tree;

pub use declaration::type_meant;
pub use directive::{DIRECTIVES, Directive};
pub use header::KEYS as HEADER_KEYS;
pub use lines::{Line, LineKind, MOST_MISTAKES, too_many_mistakes};
pub use scan::{Excerpt, is_comment, is_snake_case, is_word_character, words};

use crate::diagnostic::{Diagnostic, FileId};
use lines::Reader;

/// How deep blocks, parentheses and inline conditions may each nest.
pub const MAX_DEPTH: usize = 64;

/// Evens out the line ends and spaces that editors differ on, one character for another.
pub fn normalise(text: String) -> String {
    let is_odd = |c: char| c.is_whitespace() && !matches!(c, ' ' | '\t' | '\n' | '\u{3000}');
    // Every odd character starts with one of these bytes, and this test vectorises.
    let suspect = |byte: u8| matches!(byte, 0x0b..=0x0d | 0xc2 | 0xe1 | 0xe2);
    if !text.bytes().fold(false, |any, byte| any | suspect(byte)) || !text.contains(is_odd) {
        return text;
    }
    let even = |c| match c {
        '\r' | '\u{b}' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        _ if is_odd(c) => ' ',
        _ => c,
    };
    text.replace("\r\n", "\n").chars().map(even).collect()
}

pub fn fragment(file: FileId, text: &str) -> (tree::Fragment<'_>, Vec<Diagnostic>) {
    pieces::sound_fragment(file, text).map_or_else(|| whole(file, text), |tree| (tree, Vec::new()))
}

fn whole(file: FileId, text: &str) -> (tree::Fragment<'_>, Vec<Diagnostic>) {
    let mut reader = Reader::new(file, text);
    let header = header::header(&mut reader);
    let mut contract = tree::Contract::default();
    while declaration::block(&mut reader, &mut contract) {}
    let (opening, scenes) = body::body(&mut reader, &mut contract);
    let (damage, diagnostics) = reader.finish();
    (tree::Fragment { file, header, contract, opening, scenes, damage }, diagnostics)
}

/// The lines that are neither blank nor comments, each with its kind, whether or not it parses.
pub fn lines(file: FileId, text: &str) -> Vec<Line<'_>> {
    Reader::new(file, text).upcoming().to_vec()
}

/// A condition that stands alone, starting `offset` bytes into its file.
pub fn condition(
    file: FileId,
    offset: usize,
    text: &str,
) -> Result<tree::Condition<'_>, Diagnostic> {
    scan::Excerpt { file, offset, text }.parse(condition::condition)
}

/// The list that `--set` takes.
pub fn settings(file: FileId, text: &str) -> Result<Vec<tree::Setting<'_>>, Diagnostic> {
    scan::Excerpt { file, offset: 0, text }.parse(directive::settings)
}
