//! Hover: what a word means, and the odds of the check that it stands in.

use gen_lsp_types::{Contents, Hover, MarkupContent, MarkupKind, Position};

use super::document::Ruler;
use super::page::Page;
use super::{glossary, odds};

pub fn hover(page: &Page, ruler: &Ruler, position: Position) -> Option<Hover> {
    let offset = ruler.offset(position);
    let word = page.mention_at(offset).and_then(|mention| {
        Some((mention.name.span, glossary::explain(page, mention.name.text, mention.sort)?))
    });
    let (spans, parts): (Vec<_>, Vec<_>) = word.into_iter().chain(odds::at(page, offset)).unzip();
    let content = MarkupContent::new(MarkupKind::PlainText, parts.join("\n\n"));
    Some(Hover {
        range: Some(ruler.range(*spans.first()?)),
        contents: Contents::MarkupContent(content),
    })
}
