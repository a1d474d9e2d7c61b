//! Reading a paragraph: its text, its white space, and what is inserted into it.

use super::element::{Child, Element, Tag};
use super::file::Reader;
use super::xml::{self, Piece};
use crate::diagnostic::Diagnostic;
use crate::text::nearest;
use crate::textio::scenario::{Inline, Insert, Manner, Paragraph, Shelf};

impl<'x> Reader<'_, 'x> {
    pub fn paragraph(&mut self, element: Element<'x>) -> Paragraph {
        let (manner, colour) = (self.manner(element), self.colour(element));
        Paragraph { manner, colour, content: self.branches(element, Self::inlines) }
    }

    pub fn manner(&mut self, element: Element) -> Option<Manner> {
        match element.attribute("action")? {
            ("clear", _) => Some(Manner::Clear),
            ("nonstop", _) => Some(Manner::Nonstop),
            (other, span) => {
                let unknown = Diagnostic::warning("unknown-action", span, "this action is ignored");
                let near = nearest(other, ["clear", "nonstop"]);
                self.report(unknown.help("an action is `clear` or `nonstop`").suggest(near));
                None
            }
        }
    }

    fn inlines(&mut self, content: &[Child<'x>]) -> Vec<Inline> {
        let mut inlines = Vec::with_capacity(content.len());
        inlines.extend(content.iter().filter_map(|child| match *child {
            Child::Element(element) => self.inline(element),
            Child::Text(node) => Some(Inline::Text(shown_text(xml::pieces(node)))),
        }));
        inlines
    }

    fn inline(&mut self, element: Element<'x>) -> Option<Inline> {
        let colour = self.colour(element);
        let insert = match (element.tag, element.id()) {
            (Tag::P | Tag::I, _) if !element.is_summons() => {
                return Some(Inline::Span(colour, self.branches(element, Self::inlines)));
            }
            (Tag::P, _) => Insert::Paragraph(self.summon(element)?),
            (Tag::Var, Some(id)) => Insert::Variable(id.into()),
            (Tag::I, Some(id)) => Insert::Stored(Shelf::I, id.into()),
            (Tag::Item, Some(id)) => Insert::Stored(Shelf::Item, id.into()),
            (Tag::Var | Tag::Item, None) => {
                self.only_inserts(element);
                return None;
            }
            (Tag::At, _) => Insert::At,
            (Tag::Pla, _) => Insert::Pla,
            (Tag::Inventory, _) => Insert::Inventory,
            _ => {
                self.misplaced(element, "a paragraph holds only text and values; close it first");
                return None;
            }
        };
        if !element.is_empty() {
            self.only_inserts(element);
        }
        Some(Inline::Insert(self.guard(element), colour, insert))
    }

    fn only_inserts(&mut self, element: Element) {
        let message = format!("inside a paragraph, `<{}>` changes no value", element.name());
        let idle = Diagnostic::warning("set-in-paragraph", element.span(), message);
        self.report(idle.help("to set or reset a value, move this out of the `<p>`"));
    }
}

/// Drops the white space that only lays out the file.
fn shown_text(pieces: Vec<Piece>) -> String {
    let mut shown = String::new();
    for piece in pieces {
        match piece {
            Piece::Cdata(text) => shown += text,
            Piece::Text(text) => {
                let mut lines = without_broken_ends(&text).split('\n');
                shown.extend(lines.next());
                shown.extend(lines.flat_map(|line| ["\n", line.trim_start_matches('\t')]));
            }
        }
    }
    shown
}

/// Trims each end whose white space has a line break in it.
fn without_broken_ends(mut text: &str) -> &str {
    let trimmed = text.trim_ascii_start();
    if text[..text.len() - trimmed.len()].contains('\n') {
        text = trimmed;
    }
    let trimmed = text.trim_ascii_end();
    if text[trimmed.len()..].contains('\n') { trimmed } else { text }
}
