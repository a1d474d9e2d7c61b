//! Reading selects, and the options in them.

use wana_kana::IsJapaneseChar;

use super::element::{Child, Element, Tag, elements};
use super::file::Reader;
use crate::diagnostic::Diagnostic;
use crate::textio::scenario::{Attention, Choice, Content, Entry};
use crate::textio::words::WordList;

/// How many elements are passed through to learn what a select begins with.
const LOOK_AHEAD: usize = 64;

impl<'x> Reader<'_, 'x> {
    pub fn select(&mut self, select: Element<'x>) -> Vec<Entry> {
        let content = self.content(select);
        if content.is_empty() {
            let empty =
                Diagnostic::error("empty-select", select.span(), "this select has no options");
            self.report(empty.help("add one, such as `<option verb=\"wait\"/>`"));
        }
        self.entries(&content, None)
    }

    /// `outer` is the option around this one.
    pub fn option(&mut self, option: Element<'x>, outer: Option<Element<'x>>) -> Choice {
        let attention = option.attribute("atto").map(|(word, _)| match word.trim_ascii() {
            "keep" => Attention::Keep,
            word => Attention::Set(word.into()),
        });
        let (verbs, nouns) = (self.words(option, "verb"), self.words(option, "noun"));
        if let Some(outer) = outer {
            self.check_nesting(option, option, outer);
        }
        let content = self.branches(option, |reader, content| {
            if reader.lists_options(option, content) {
                Content::Options(reader.entries(content, Some(option)))
            } else {
                Content::Body(reader.body(content))
            }
        });
        Choice { verbs, nouns, attention, content }
    }

    fn entries(&mut self, content: &[Child<'x>], outer: Option<Element<'x>>) -> Vec<Entry> {
        let mut entries = Vec::with_capacity(content.len());
        entries.extend(elements(content).filter_map(|element| self.entry(element, outer)));
        entries
    }

    fn entry(&mut self, element: Element<'x>, outer: Option<Element<'x>>) -> Option<Entry> {
        match (element.tag, element.is_summons()) {
            (Tag::Option, false) => Some(Entry::Choice(self.option(element, outer))),
            (Tag::Option, true) => {
                if let Some((outer, (_, definition))) = outer.zip(self.definition(element)) {
                    self.check_nesting(element, definition, outer);
                }
                Some(Entry::SummonOption(self.guard(element), self.summon(element)?))
            }
            (Tag::Select, true) => Some(Entry::SummonSelect(self.summon(element)?)),
            _ => {
                let help = "a list of options holds nothing else; move this into one of them";
                self.misplaced(element, help);
                None
            }
        }
    }

    /// Whether an option holds options rather than a body. Summoned selects alone could be either:
    /// they are options if they supply the word that this option lacks.
    fn lists_options(&mut self, option: Element<'x>, content: &[Child<'x>]) -> bool {
        if elements(content).any(|element| element.tag == Tag::Option) {
            return true;
        }
        let only_selects = elements(content).all(|e| e.tag == Tag::Select && e.is_summons());
        let first = elements(content).next().filter(|_| only_selects);
        let first = first.and_then(|select| self.first_option(select, LOOK_AHEAD));
        first.is_some_and(|inner| shared_list(inner, option).is_none())
    }

    fn first_option(&mut self, element: Element<'x>, reach: usize) -> Option<Element<'x>> {
        if let Some(&known) = self.first_options.get(&element.node.id()) {
            return known;
        }
        let further = reach.checked_sub(1)?;
        let first = match element.tag {
            _ if element.is_summons() => self
                .definition(element)
                .and_then(|(_, defined)| self.first_option(defined, further)),
            Tag::Select => {
                element.peek().next().and_then(|child| self.first_option(child, further))
            }
            _ => Some(element),
        };
        self.first_options.insert(element.node.id(), first);
        first
    }

    /// `written` is `inner` itself, or the element that summons it.
    fn check_nesting(&mut self, written: Element, inner: Element, outer: Element) {
        let third_level = outer.node.parent().and_then(Tag::of) == Some(Tag::Option);
        let message = match shared_list(inner, outer) {
            _ if third_level => "options are nested three deep here".to_owned(),
            Some(list) => format!("this option and the one around it both have a `{list}`"),
            None => return,
        };
        let nesting = Diagnostic::error("option-nesting", written.span(), message);
        self.report(
            nesting.help("there are two levels: verbs around nouns, or nouns around verbs"),
        );
    }

    fn words(&mut self, option: Element, attribute: &str) -> Option<WordList> {
        let (text, span) = option.attribute(attribute)?;
        let list = WordList::parse(text);
        self.draft.scenario.japanese |=
            list.words.iter().any(|word| word.chars().any(|c| c.is_kana()));
        if let Some(phrase) = list.words.iter().find(|word| word.contains(char::is_whitespace)) {
            let message = format!("`{phrase}` can never match, because a {attribute} is one word");
            let untypable = Diagnostic::warning("space-in-word", span, message);
            self.report(untypable.help("put `;` between synonyms"));
        }
        Some(list)
    }
}

fn shared_list(inner: Element, outer: Element) -> Option<&'static str> {
    let both_have =
        |list: &&str| inner.node.has_attribute(*list) && outer.node.has_attribute(*list);
    ["verb", "noun"].into_iter().find(both_have)
}
