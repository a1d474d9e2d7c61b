//! The smallest parsers, and what to say when one meets the wrong character.

use winnow::error::ParserError;
use winnow::prelude::*;
use winnow::stream::{LocatingSlice, Location, Stateful, Stream};
use winnow::token::{one_of, rest};

use super::tree::Name;
use crate::diagnostic::{Diagnostic, FileId, Span};
use crate::text::{QUOTES, in_quotes};

/// Part of one line, and where it stands.
#[derive(Clone, Copy, Debug)]
pub struct Excerpt<'a> {
    pub file: FileId,
    pub offset: usize,
    pub text: &'a str,
}

pub type Input<'a> = Stateful<LocatingSlice<&'a str>, (FileId, usize)>;
pub type Parsed<T> = Result<T, Mistake>;

#[derive(Debug)]
pub enum Mistake {
    /// This rule does not apply here, though another may.
    NoMatch,
    Found(Box<Diagnostic>),
}

impl From<Diagnostic> for Mistake {
    fn from(diagnostic: Diagnostic) -> Self {
        Self::Found(Box::new(diagnostic))
    }
}

impl<'a> ParserError<Input<'a>> for Mistake {
    type Inner = Self;

    fn from_input(_: &Input<'a>) -> Self {
        Self::NoMatch
    }

    fn is_backtrack(&self) -> bool {
        matches!(self, Self::NoMatch)
    }

    fn into_inner(self) -> Result<Self, Self> {
        Ok(self)
    }
}

impl Mistake {
    pub fn explain(self, input: &Input) -> Diagnostic {
        match self {
            Self::Found(diagnostic) => *diagnostic,
            Self::NoMatch => unexpected(input, "something else"),
        }
    }
}

impl<'a> Excerpt<'a> {
    pub fn span(self) -> Span {
        Span::new(self.file, self.offset..self.offset + self.text.len())
    }

    pub fn name(self) -> Name<'a> {
        Name { text: self.text, span: self.span() }
    }

    pub fn input(self) -> Input<'a> {
        Stateful { input: LocatingSlice::new(self.text), state: (self.file, self.offset) }
    }

    /// What follows the first `bytes` bytes and any spaces after them.
    pub fn after(self, bytes: usize) -> Self {
        let mut text = self.text[bytes..].trim_ascii_start();
        if !text.as_bytes().first().is_none_or(u8::is_ascii_graphic) {
            text = text.trim_start_matches(is_blank);
        }
        Self { offset: self.offset + self.text.len() - text.len(), text, ..self }
    }

    pub fn first(self, bytes: usize) -> Self {
        Self { text: self.text[..bytes].trim_end(), ..self }
    }

    /// Runs `rule`, after which only a comment may be left.
    pub fn parse<T>(self, rule: impl FnOnce(&mut Input<'a>) -> Parsed<T>) -> Result<T, Diagnostic> {
        let mut input = self.input();
        let parsed = rule(&mut input).and_then(|value| end(&mut input).map(|()| value));
        parsed.map_err(|mistake| mistake.explain(&input))
    }
}

pub const MINUS: [char; 3] = ['-', '–', '−'];

/// A space, or a character that web pages and old editors leave behind and nobody can see.
pub fn is_blank(c: char) -> bool {
    let is_unseen =
        || matches!(c, '\u{1a}' | '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{2060}' | '\u{feff}');
    !c.is_ascii_graphic() && (c.is_whitespace() || is_unseen())
}

pub fn is_word_character(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// How many bytes of word characters some text starts with.
#[inline]
pub fn word_length(text: &str) -> usize {
    let ascii =
        text.bytes().take_while(|&byte| byte.is_ascii_alphanumeric() || byte == b'_').count();
    match text.as_bytes().get(ascii) {
        Some(0x80..) => text.find(|c| !is_word_character(c)).unwrap_or(text.len()),
        _ => ascii,
    }
}

/// The runs of letters, digits and underscores in some text.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| !is_word_character(c)).filter(|word| !word.is_empty())
}

pub fn is_snake_case(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_lowercase())
        && name.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_'))
}

pub fn is_comment(text: &str) -> bool {
    text.strip_prefix('#').is_some_and(|rest| rest.chars().next().is_none_or(char::is_whitespace))
}

/// An empty span at the input's position.
pub fn here(input: &Input) -> Span {
    ahead(input, 0)
}

pub fn ahead(input: &Input, bytes: usize) -> Span {
    let (file, base) = input.state;
    let start = base + input.current_token_start();
    Span::new(file, start..start + bytes)
}

pub fn remaining<'a>(input: &Input<'a>) -> &'a str {
    *input.input
}

#[inline]
pub fn spaces(input: &mut Input) {
    while let [b' ' | b'\t', ..] = remaining(input).as_bytes() {
        input.next_slice(1);
    }
}

/// Runs `rule` after any spaces, giving the text that it took. Takes nothing if it does not match.
#[inline]
pub fn lexeme<'a, T>(
    input: &mut Input<'a>,
    rule: impl Parser<Input<'a>, T, Mistake>,
) -> Option<Name<'a>> {
    let start = input.checkpoint();
    spaces(input);
    let text = rule.take().parse_next(input).map_err(|_| input.reset(&start)).ok()?;
    let end = here(input).range().end;
    Some(Name { text, span: Span::new(input.state.0, end - text.len()..end) })
}

#[inline(always)]
pub fn symbol(input: &mut Input, symbol: &'static str) -> Option<Span> {
    Some(lexeme(input, symbol)?.span)
}

pub fn minus(input: &mut Input) -> Option<Span> {
    Some(lexeme(input, one_of(MINUS))?.span)
}

/// One or more word characters.
pub fn letters<'a>(input: &mut Input<'a>) -> Parsed<&'a str> {
    match word_length(remaining(input)) {
        0 => Err(Mistake::NoMatch),
        length => Ok(input.next_slice(length)),
    }
}

pub fn word<'a>(input: &mut Input<'a>) -> Option<Name<'a>> {
    lexeme(input, letters)
}

/// A word that must be there.
pub fn name<'a>(input: &mut Input<'a>, expected: &str) -> Parsed<Name<'a>> {
    word(input).ok_or_else(|| unexpected(input, expected).into())
}

pub fn require(input: &mut Input, wanted: &'static str) -> Parsed<Span> {
    symbol(input, wanted).ok_or_else(|| unexpected(input, &format!("`{wanted}`")).into())
}

/// Takes `keyword` only where it is a whole word.
pub fn keyword(input: &mut Input, keyword: &str) -> Option<Span> {
    let whole = letters.verify(|word: &str| word == keyword);
    Some(lexeme(input, whole)?.span)
}

/// One or more items with commas between, and perhaps one after.
pub fn list<'a, T>(
    input: &mut Input<'a>,
    mut item: impl FnMut(&mut Input<'a>) -> Parsed<T>,
) -> Parsed<Vec<T>> {
    let mut items = vec![item(input)?];
    while symbol(input, ",").is_some() && !at_end(input) && !next_is(input, "}") {
        items.push(item(input)?);
    }
    if remaining(input).trim_start().starts_with(is_word_character) {
        return Err(unexpected(input, "a comma").into());
    }
    Ok(items)
}

pub fn next_is(input: &Input, text: &str) -> bool {
    remaining(input).trim_start().starts_with(text)
}

pub fn at_end(input: &Input) -> bool {
    let left = remaining(input).trim_start();
    left.is_empty() || is_comment(left)
}

fn end(input: &mut Input) -> Parsed<()> {
    if !at_end(input) {
        return Err(unexpected(input, "the end of the line").into());
    }
    rest.void().parse_next(input)
}

/// Says what stands here instead of what was `expected`.
pub fn unexpected(input: &Input, expected: &str) -> Diagnostic {
    let mut input = *input;
    spaces(&mut input);
    let left = remaining(&input);
    let Some(first) = left.chars().next().filter(|_| !is_comment(left)) else {
        return Diagnostic::error("syntax", here(&input), format!("expected {expected} here"));
    };
    let span = ahead(&input, first.len_utf8());
    if is_blank(first) {
        let message =
            format!("there is an invisible or unusual space here, U+{:04X}", u32::from(first));
        return Diagnostic::error("lookalike", span, message).fix("remove it", span, "");
    }
    if QUOTES.contains(&first) {
        let (quoted, length) = in_quotes(left);
        let error = match first.is_ascii() {
            true => {
                Diagnostic::error("syntax", span, format!("expected {expected}, but found a quote"))
            }
            false => Diagnostic::error(
                "lookalike",
                span,
                format!("`{first}` is a curly quote, which the language does not read"),
            ),
        };
        return error.fix("names and values take no quotes", ahead(&input, length), quoted);
    }
    if let Some((called, plain)) = lookalike(first) {
        let found = Diagnostic::error(
            "lookalike",
            span,
            format!("`{first}` is {called}, which the language does not read"),
        );
        return found.write_instead(&plain);
    }
    let found = match word(&mut input) {
        Some(word) => word,
        None => Name { text: &left[..first.len_utf8()], span },
    };
    let shown = match first {
        '\\' => first.to_string(),
        _ => found.text.escape_debug().to_string(),
    };
    let error = Diagnostic::error(
        "syntax",
        found.span,
        format!("expected {expected}, but found `{shown}`"),
    );
    match first {
        '#' => error.help("a comment starts with `#` and then a space"),

        '%' => error.help("write the number alone"),
        '.' if left[1..].starts_with(|c: char| c.is_ascii_digit()) => {
            error.help("numbers are whole")
        }
        _ => error,
    }
}

/// What a word processor or an input method puts in place of a plain character.
fn lookalike(c: char) -> Option<(&'static str, String)> {
    let (called, plain) = match c {
        '≥' | '⩾' | '≧' => ("a mathematical sign", ">="),
        '≤' | '⩽' | '≦' => ("a mathematical sign", "<="),
        '≠' => ("a mathematical sign", "!="),
        '×' => ("a multiplication sign", "*"),
        '÷' => ("a division sign", "/"),
        '—' | '‑' | '‐' | '‒' => ("a typographic dash", "-"),

        '！'..='～' => {
            let narrow = char::from_u32(u32::from(c) - 0xfee0)?;
            return Some(("a full-width character", narrow.to_string()));
        }
        _ => return None,
    };
    Some((called, plain.to_owned()))
}
