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
mod prose;
mod scan;
pub mod tree;

pub use directive::{DIRECTIVES, Directive};
pub use header::KEYS as HEADER_KEYS;
pub use scan::{is_snake_case, words};

use crate::diagnostic::{Diagnostic, FileId};
use lines::Reader;

/// How deep blocks, parentheses and inline conditions may each nest.
pub const MAX_DEPTH: usize = 64;

/// Evens out the line ends and spaces that editors differ on. No character changes line or column.
pub fn normalise(text: String) -> String {
    const ODD_SPACES: [char; 3] = ['\u{a0}', '\u{2007}', '\u{202f}'];
    let has_odd_space = ODD_SPACES.iter().any(|&space| text.contains(space));
    let text = if has_odd_space { text.replace(ODD_SPACES, " ") } else { text };
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text }
}

pub fn fragment(file: FileId, text: &str) -> (tree::Fragment<'_>, Vec<Diagnostic>) {
    let mut reader = Reader::new(file, text);
    let header = header::header(&mut reader);
    let mut contract = tree::Contract::default();
    while declaration::block(&mut reader, &mut contract) {}
    let (opening, scenes) = body::body(&mut reader, &mut contract);
    let (damage, diagnostics) = reader.finish();
    (tree::Fragment { file, header, contract, opening, scenes, damage }, diagnostics)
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
