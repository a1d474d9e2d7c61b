//! Which stretches of a fragment are code, and what belongs at a place in one.
//!
//! The tree holds nothing of a line that does not parse, and a line being typed seldom does. This
//! works from the parser's classified lines instead, and looks only at what precedes the place.

use crate::diagnostic::FileId;
use crate::syntax::{self, Directive, Excerpt, Line, LineKind, is_comment, is_word_character};
use crate::vocabulary::EntityKind;

pub struct Outline<'a> {
    file: FileId,
    text: &'a str,
    /// Each with the section that a plain line there, or straight after it, is in.
    pub lines: Vec<(Line<'a>, Section)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Section {
    Header,
    Use,
    Declare,
    Body,
}

#[derive(Clone, Copy)]
pub struct Stretch<'a> {
    pub code: Excerpt<'a>,
    pub grammar: Grammar,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Grammar {
    /// Takes one sort of word throughout.
    Only(Wanted<'static>),
    Use,
    Declaration,
    Condition,
    Set,
    Effects,
    /// What follows a `{`.
    Token,
    Comment,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted<'a> {
    Directive,
    HeaderKey,
    Topic,
    Scene,
    Fragment,
    /// One of a few fixed words.
    OneOf(&'static [&'static str]),
    /// A name for `*use`, which may follow a kind word.
    Shared(Option<EntityKind>),
    Variable,
    Stat,
    /// Anything that a condition or a sum may read.
    Term,
    /// What this name may be given or compared with.
    ValueOf(&'a str),
    Token,
    /// What follows this name's dot in a token.
    FormOf(&'a str),
    Nothing,
}

impl<'a> Outline<'a> {
    /// `header_end` is where the header's last line starts.
    pub fn new(file: FileId, text: &'a str, header_end: usize) -> Self {
        let mut section = Section::Body;
        let lines = syntax::lines(file, text).into_iter().map(|line| {
            section = match line.kind {
                _ if line.whole.offset < header_end => Section::Header,
                LineKind::Directive(Directive::Use) => Section::Use,
                LineKind::Directive(Directive::Declare) => Section::Declare,
                LineKind::Prose if section != Section::Header => section,
                _ => Section::Body,
            };
            (line, section)
        });
        Self { file, text, lines: lines.collect() }
    }

    /// What belongs at `start`, where a word begins or is about to.
    pub fn wanted_at(&self, start: usize) -> Wanted<'a> {
        let line_start = self.text[..start].rfind('\n').map_or(0, |end| end + 1);
        let before = self.text[line_start..start].trim_start();
        let above = self.lines.partition_point(|(line, _)| line.whole.offset <= start);
        let Some(&(line, section)) = self.lines[..above].last() else { return Wanted::Nothing };
        match (before, section) {
            ("*", _) => return Wanted::Directive,
            ("", Section::Header) => return Wanted::HeaderKey,
            ("", Section::Use) => return Wanted::Shared(None),
            ("", Section::Declare) => return Grammar::Declaration.wanted_after(""),
            _ if line.whole.offset < line_start => return Wanted::Nothing,
            _ => {}
        }
        // Only what has been typed so far counts, with the spaces that the parser trims.
        let upto =
            |part: Excerpt<'a>| Excerpt { text: &self.text[part.offset.min(start)..start], ..part };
        let typed = Line { whole: upto(line.whole), rest: upto(line.rest), ..line };
        let open = stretches(&typed, section)
            .pop()
            .filter(|last| last.code.span().range().end == start || last.code.text.is_empty());
        open.map_or(Wanted::Nothing, |last| last.grammar.wanted_after(last.code.text))
    }

    /// The lines that are nothing but a comment.
    pub fn comments(&self) -> impl Iterator<Item = Excerpt<'a>> {
        let (file, mut offset) = (self.file, 0);
        let lines = self.text.split('\n').map(move |text| {
            offset += text.len() + 1;
            Excerpt { file, offset: offset - text.len() - 1, text }.after(0)
        });
        lines.filter(|line| is_comment(line.text))
    }
}

/// The code on a line, less any directive word or header key, from left to right.
pub fn stretches<'a>(line: &Line<'a>, section: Section) -> Vec<Stretch<'a>> {
    let (code, grammar) = match (line.kind, section) {
        (LineKind::Directive(directive), _) => match directive {
            Directive::Remember | Directive::Die | Directive::Locked => return tokens(line.rest),
            Directive::If | Directive::ElseIf | Directive::Requires => {
                (line.rest, Grammar::Condition)
            }
            Directive::Set => (line.rest, Grammar::Set),
            Directive::Effects => (line.rest, Grammar::Effects),
            Directive::Tmp => (line.rest, Grammar::Declaration),
            Directive::Unset => (line.rest, Grammar::Only(Wanted::Variable)),
            Directive::Goto => (line.rest, Grammar::Only(Wanted::Scene)),
            Directive::Next => (line.rest, Grammar::Only(Wanted::Fragment)),
            _ => (line.rest, Grammar::Only(Wanted::Nothing)),
        },
        (LineKind::UnknownDirective, _) => return Vec::new(),
        (_, Section::Use) => (line.whole, Grammar::Use),
        (_, Section::Declare) => (line.whole, Grammar::Declaration),
        (_, Section::Body) => return tokens(line.rest),
        (_, Section::Header) => {
            let Some((key, _)) = line.whole.text.split_once(':') else { return Vec::new() };
            let grammar = match &*key.trim().to_ascii_lowercase() {
                "title" | "author" => return Vec::new(),
                "requires" => Grammar::Condition,
                "topics" => Grammar::Only(Wanted::Topic),
                "kind" => Grammar::Only(Wanted::OneOf(&crate::vocabulary::FragmentKind::WORDS)),
                _ => Grammar::Only(Wanted::Nothing),
            };
            (line.whole.after(key.len() + 1), grammar)
        }
    };
    match code.text.match_indices('#').find(|&(at, _)| is_comment(&code.text[at..])) {
        Some((at, _)) => vec![
            Stretch { code: code.first(at), grammar },
            Stretch { code: code.after(at), grammar: Grammar::Comment },
        ],
        None => vec![Stretch { code, grammar }],
    }
}

/// What follows each `{` in prose, up to the next brace.
fn tokens(prose: Excerpt) -> Vec<Stretch> {
    let is_escaped = |at: usize| {
        prose.text[..at].bytes().rev().take_while(|&byte| byte == b'\\').count() % 2 == 1
    };
    let braces = prose.text.match_indices('{').filter(|&(at, _)| !is_escaped(at));
    let each = braces.map(|(at, _)| {
        let rest = prose.after(at + 1);
        let text = &rest.text[..rest.text.find(['{', '}']).unwrap_or(rest.text.len())];
        Stretch { code: Excerpt { text, ..rest }, grammar: Grammar::Token }
    });
    each.collect()
}

impl Grammar {
    /// What belongs after `before`, the start of a stretch.
    pub fn wanted_after(self, before: &str) -> Wanted<'_> {
        let item = before.rsplit(',').next().unwrap_or(before).trim();
        match self {
            Self::Only(wanted) => wanted,
            Self::Comment => Wanted::Nothing,
            Self::Use if item.is_empty() => Wanted::Shared(None),
            Self::Use => EntityKind::from_word(item)
                .map_or(Wanted::Nothing, |kind| Wanted::Shared(Some(kind))),
            Self::Declaration => in_declaration(before.trim()),
            Self::Set if item.is_empty() => Wanted::Variable,
            Self::Effects if item.is_empty() => Wanted::Stat,
            Self::Condition | Self::Set | Self::Effects => in_condition(before.trim_end()),
            Self::Token => {
                let (first, rest) =
                    before.split_at(before.find(|c| !is_word_character(c)).unwrap_or(before.len()));
                match first {
                    "" if rest.trim().is_empty() => Wanted::Token,
                    "if" | "elseif" => in_condition(rest.trim_end()),
                    _ if rest == "." => Wanted::FormOf(first),
                    _ => Wanted::Nothing,
                }
            }
        }
    }
}

fn in_condition(before: &str) -> Wanted<'_> {
    let ends_in = |sign| before.strip_suffix(sign).map(|rest: &str| last_word(rest.trim_end()));
    if ends_in(":") == Some("played") {
        return Wanted::Fragment;
    }
    match ends_in("!=").or_else(|| ends_in("=")) {
        Some(subject) if !subject.is_empty() => Wanted::ValueOf(subject),
        _ if before.ends_with('.') => Wanted::OneOf(&["pronouns"]),
        _ => Wanted::Term,
    }
}

fn in_declaration(before: &str) -> Wanted<'_> {
    let is_entity = syntax::words(before).take(2).any(|word| EntityKind::from_word(word).is_some());
    match before {
        "" => Wanted::OneOf(&["local", "innate", "flag", "count", "enum", "character", "place"]),
        "local" => Wanted::OneOf(&["flag", "count", "enum", "character", "place"]),
        "innate" => Wanted::OneOf(&["flag", "count", "enum"]),
        _ if !is_entity => Wanted::Nothing,
        _ if before.ends_with(['{', ',']) => Wanted::OneOf(&["name", "pronouns", "role", "gone"]),
        _ if before.ends_with("pronouns:") => {
            Wanted::OneOf(&["he_him", "she_her", "they_them", "random"])
        }
        _ if before.ends_with("gone:") => Wanted::Variable,
        _ => Wanted::Nothing,
    }
}

/// The word, with any dots in it, that some text ends in.
fn last_word(text: &str) -> &str {
    &text[text.trim_end_matches(|c| is_word_character(c) || c == '.').len()..]
}
