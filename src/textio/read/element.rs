//! The twelve elements, and what they share: attributes, children and `else`.

use std::ops::Range;

use roxmltree::Node;

use super::expression;
use super::file::Reader;
use crate::diagnostic::{Diagnostic, FileId, Span};
use crate::text::{alternatives, nearest};
use crate::textio::scenario::{Branches, Guard, Rgb};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Tag {
    Textio,
    Act,
    P,
    I,
    Else,
    Select,
    Option,
    Go,
    Inventory,
    Var,
    Item,
    At,
    Pla,
}

const TAGS: [(&str, Tag); 13] = [
    ("p", Tag::P),
    ("option", Tag::Option),
    ("var", Tag::Var),
    ("act", Tag::Act),
    ("go", Tag::Go),
    ("i", Tag::I),
    ("else", Tag::Else),
    ("select", Tag::Select),
    ("item", Tag::Item),
    ("at", Tag::At),
    ("pla", Tag::Pla),
    ("inventory", Tag::Inventory),
    ("textio", Tag::Textio),
];

const CONDITIONS: [(&str, Tag); 5] =
    [("var", Tag::Var), ("i", Tag::I), ("item", Tag::Item), ("at", Tag::At), ("pla", Tag::Pla)];

impl Tag {
    pub fn of(node: Node) -> Option<Self> {
        let name = node.tag_name().name();
        TAGS.iter().find(|(known, _)| *known == name).map(|&(_, tag)| tag)
    }

    fn attributes(self) -> impl Iterator<Item = &'static str> {
        let own: &[_] = match self {
            Self::Act | Self::Select => &["id"],
            Self::P => &["id", "action", "color", "size"],
            Self::I | Self::Var | Self::Item => &["id", "color", "size"],
            Self::Option => &["id", "verb", "noun", "atto"],
            Self::Go => &["href"],
            Self::Textio | Self::Inventory | Self::At | Self::Pla => &["color", "size"],
            Self::Else => &[],
        };
        own.iter().copied().chain(self.conditions().iter().map(|&(name, _)| name))
    }

    fn conditions(self) -> &'static [(&'static str, Tag)] {
        if matches!(self, Self::Textio | Self::Select) { &[] } else { &CONDITIONS }
    }
}

#[derive(Clone, Copy)]
pub struct Element<'x> {
    pub node: Node<'x, 'x>,
    pub tag: Tag,
    pub file: FileId,
}

impl<'x> Element<'x> {
    pub fn name(self) -> &'x str {
        self.node.tag_name().name()
    }

    /// The name in its opening tag.
    pub fn span(self) -> Span {
        let start = self.node.range().start + 1;
        self.at(start..start + self.name().len())
    }

    pub fn at(self, bytes: Range<usize>) -> Span {
        Span::new(self.file, bytes)
    }

    pub fn attribute(self, name: &str) -> Option<(&'x str, Span)> {
        let attribute = self.node.attribute_node(name)?;
        Some((attribute.value(), self.at(attribute.range_value())))
    }

    pub fn id(self) -> Option<&'x str> {
        self.node.attribute("id")
    }

    /// Whether it holds only comments and white space.
    pub fn is_empty(self) -> bool {
        !self.node.children().any(|child| child.is_element() || has_words(child))
    }

    pub fn is_summons(self) -> bool {
        self.id().is_some() && self.is_empty()
    }

    /// The children that TEXTIO knows, for a look ahead that reports nothing.
    pub fn peek(self) -> impl Iterator<Item = Self> {
        self.node
            .children()
            .filter_map(move |node| Some(Self { node, tag: Tag::of(node)?, ..self }))
    }
}

/// Something that an element holds.
#[derive(Clone, Copy)]
pub enum Child<'x> {
    Element(Element<'x>),
    Text(Node<'x, 'x>),
}

impl<'x> Reader<'_, 'x> {
    /// What `parent` holds, without what is to be ignored: unknown elements and stray text.
    pub fn content(&mut self, parent: Element<'x>) -> Vec<Child<'x>> {
        let holds_text =
            matches!(parent.tag, Tag::P | Tag::I | Tag::Var | Tag::Item | Tag::At | Tag::Pla);
        let mut content = Vec::new();
        for node in parent.node.children() {
            if node.is_element() {
                content.extend(self.element(Element { node, ..parent }).map(Child::Element));
            } else if node.is_text() && holds_text {
                content.push(Child::Text(node));
            } else if has_words(node) {
                let source = &node.document().input_text()[node.range()];
                let start = node.range().end - source.trim_start().len();
                let span = parent.at(start..start + source.trim().len());
                let stray = Diagnostic::warning("stray-text", span, "this text is ignored");
                self.report(stray.help("text is shown only inside `<p>`"));
            }
        }
        content
    }

    pub fn children(&mut self, parent: Element<'x>) -> Vec<Element<'x>> {
        elements(&self.content(parent)).collect()
    }

    /// Cuts the content at each `else`, and reads each part with `read`.
    pub fn branches<T>(
        &mut self,
        parent: Element<'x>,
        mut read: impl FnMut(&mut Self, &[Child<'x>]) -> T,
    ) -> Branches<T> {
        let content = self.content(parent);
        let openers = elements(&content).filter(|element| element.tag == Tag::Else);
        let parts = content.split(|child| matches!(child, Child::Element(e) if e.tag == Tag::Else));
        let mut branches = Vec::with_capacity(1);
        for (opener, part) in std::iter::once(parent).chain(openers).zip(parts) {
            if opener.tag == Tag::Else {
                self.expect_empty(opener, "write `<else/>`, and put the other branch after it");
            }
            branches.push((self.guard(opener), read(self, part)));
        }
        branches
    }

    pub fn guard(&mut self, element: Element<'x>) -> Guard {
        let tests = element.tag.conditions().iter().filter_map(|&(name, kind)| {
            let (text, span) = element.attribute(name)?;
            let test = expression::test(kind, text, span, &mut self.draft.names);
            test.map_err(|diagnostic| self.report(diagnostic)).ok()
        });
        tests.collect()
    }

    pub fn colour(&mut self, element: Element) -> Option<Rgb> {
        let (text, span) = element.attribute("color")?;
        let digits = text.strip_prefix('#').filter(|d| d.len() == 6 && !d.starts_with('+'));
        let Some(number) = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok()) else {
            let bad = Diagnostic::warning("bad-colour", span, "this colour is ignored");
            self.report(bad.help("write `#` and six hexadecimal digits, such as `#2a9d8f`"));
            return None;
        };
        let [_, red, green, blue] = number.to_be_bytes();
        Some(Rgb(red, green, blue))
    }

    pub fn check_attributes(&mut self, element: Element) {
        let known = || element.tag.attributes();
        for attribute in element.node.attributes() {
            let name = attribute.name();
            if !known().any(|known| known == name) {
                let message = format!("`{name}` on `<{}>` is ignored", element.name());
                let span = element.at(attribute.range_qname());
                let unknown = Diagnostic::warning("unknown-attribute", span, message);
                let help = format!("it can have {}", alternatives(known()));
                self.report(unknown.help(help).suggest(nearest(name, known())));
            }
        }
    }

    pub fn expect_empty(&mut self, element: Element<'x>, help: &str) {
        if !element.is_empty() {
            let message = format!("`<{}>` must be empty", element.name());
            self.report(Diagnostic::error("not-empty", element.span(), message).help(help));
        }
    }

    pub fn misplaced(&mut self, element: Element, help: &str) {
        let parent = element.node.parent().map_or("", |parent| parent.tag_name().name());
        let message = format!("`<{}>` cannot stand here in `<{parent}>`", element.name());
        self.report(Diagnostic::error("misplaced-element", element.span(), message).help(help));
    }

    /// Gives `element` its real tag, if it has one.
    fn element(&mut self, element: Element<'x>) -> Option<Element<'x>> {
        let Some(tag) = Tag::of(element.node) else {
            let message = format!("`<{}>` and all it holds are ignored", element.name());
            let help = match nearest(element.name(), TAGS.map(|(name, _)| name)) {
                Some(near) => format!("did you mean `<{near}>`?"),
                None => "TEXTIO has no such element".to_owned(),
            };
            self.report(Diagnostic::warning("unknown-element", element.span(), message).help(help));
            return None;
        };
        let element = Element { tag, ..element };
        self.check_attributes(element);
        Some(element)
    }
}

pub fn elements<'x>(content: &[Child<'x>]) -> impl Iterator<Item = Element<'x>> {
    content.iter().filter_map(|child| match child {
        Child::Element(element) => Some(*element),
        Child::Text(_) => None,
    })
}

fn has_words(node: Node) -> bool {
    node.is_text() && node.text().is_some_and(|text| !text.trim_ascii().is_empty())
}
