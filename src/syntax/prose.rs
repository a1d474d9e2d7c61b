//! Prose: escapes, emphasis, tokens and inline conditions.

use winnow::ascii::Caseless;
use winnow::prelude::*;
use winnow::stream::Stream;
use winnow::token::{one_of, take_till, take_while};

use super::MAX_DEPTH;
use super::condition::{condition, too_deep};
use super::lines::Reader;
use super::scan::{
    Excerpt, Input, Mistake, Parsed, ahead, here, lexeme, name, remaining, symbol, unexpected,
};
use super::slips::Standing;
use super::tree::{Condition, Name, Piece, Test, Text, Token};
use crate::diagnostic::{Diagnostic, Span};
use crate::text::nearest;

const ESCAPED: [char; 8] = ['{', '}', '_', '*', '>', '#', '\\', '|'];
const LITERAL_BRACE: &str = "for a brace that is only text, write `\\{`";

/// Parses text that stands on one line.
pub fn one_line<'a>(reader: &mut Reader<'a>, line: Excerpt<'a>) -> Text<'a> {
    let mut paragraph = Paragraph::default();
    reader.look_for_slip(line, Standing::Marked);
    paragraph.add_line(reader, line);
    paragraph.finish(reader)
}

/// Gathers the lines of one paragraph, as an inline condition may span them.
#[derive(Default)]
pub struct Paragraph<'a> {
    pieces: Text<'a>,
    open: Vec<Open>,
    /// Where the last `_` that could begin emphasis stands in `pieces`, outside any open token.
    emphasis: Option<usize>,
    /// What goes between the last line and the next.
    joint: Option<&'static str>,
    /// A token was unreadable, so those that pair with it are not also reported.
    confused: bool,
    /// A brace has already been taken as text, so a lone `}` is no surprise.
    braces_are_text: bool,
    /// A line, up to a `}` that closes nothing.
    stray_brace: Option<Excerpt<'a>>,
}

/// An `{if}` or `{cycle` that has yet to be closed.
struct Open {
    kind: OpenKind,
    span: Span,
    outer_emphasis: Option<usize>,
    /// A token that is a misspelt `{endif}` if no real one comes, by its place in the pieces.
    near_endif: Option<(usize, Span)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum OpenKind {
    If,
    Else,
    Cycle,
}

impl<'a> Paragraph<'a> {
    pub fn add_line(&mut self, reader: &mut Reader<'a>, line: Excerpt<'a>) {
        self.pieces.extend(self.joint.replace(" ").map(Piece::Words));
        // Most texts are one piece, and a first push would make room for four.
        self.pieces.reserve_exact(usize::from(self.pieces.is_empty()));
        let input = &mut line.input();
        while !reader.is_abandoned() {
            let in_cycle = self.innermost() == Some(OpenKind::Cycle);
            let rest = remaining(input).as_bytes();
            let plain = if in_cycle {
                rest.iter().position(|byte| matches!(byte, b'{' | b'_' | b'\\' | b'|' | b'}'))
            } else {
                let mark = memchr::memchr3(b'{', b'_', b'\\', rest);
                let before = &rest[..mark.unwrap_or(rest.len())];
                (!self.braces_are_text).then(|| memchr::memchr(b'}', before)).flatten().or(mark)
            };
            let words = input.next_slice(plain.unwrap_or(input.eof_offset()));
            if !words.is_empty() {
                self.pieces.push(Piece::Words(words));
            }
            let before = &line.text[..line.text.len() - input.eof_offset()];
            match remaining(input).as_bytes().first() {
                None => return,
                Some(b'{') => self.token_or_skip(reader, input),
                Some(b'_') => self.underscores(input, before.chars().next_back()),
                Some(b'\\') => self.escape(input),
                Some(b'|') => self.divide(input, 1, Piece::NextTurn),
                Some(_) if in_cycle => {
                    input.next_slice(1);
                    self.close();
                }
                Some(_) => {
                    self.stray_brace = Some(line.first(before.len() + 1));
                    self.braces_are_text = true;
                    self.pieces.push(Piece::Words(input.next_slice(1)));
                }
            }
        }
    }

    pub fn finish(mut self, reader: &mut Reader<'a>) -> Text<'a> {
        if !self.confused {
            self.report_unpaired(reader);
        }
        while !self.open.is_empty() {
            self.close();
        }
        self.pieces.shrink_to_fit();
        self.pieces
    }

    fn report_unpaired(&mut self, reader: &mut Reader<'a>) {
        let unclosed = |opener: &str, span| {
            let message = format!("this `{opener}` is not closed in its paragraph");
            Diagnostic::error("unclosed-block", span, message)
        };
        match (self.open.last(), self.stray_brace) {
            (Some(&Open { kind: OpenKind::Cycle, span, .. }), _) => {
                reader.report(unclosed("{cycle", span).help("add `}` after its last text"));
            }
            (Some(&Open { near_endif: Some((index, span)), .. }), _) => {
                self.pieces[index] = Piece::Words("");
                let message = "an `{if}` is closed by `{endif}`";
                let error = Diagnostic::error("unknown-token", span, message);
                reader.report(error.write_instead("{endif}"));
            }
            (Some(open), _) => {
                let help = "add `{endif}` before the paragraph ends; \
                    for whole paragraphs, use an `*if` block";
                reader.report_open_inline(unclosed("{if}", open.span).help(help));
            }
            (None, Some(line)) => {
                let brace = line.after(line.text.len() - 1).span();
                let message = "this `}` closes no token, so it is shown to the player";
                let help = "add the `{` before the token; \
                    a brace that is only text is written `\\}`";
                reader.doubt(line);
                reader.warn(Diagnostic::warning("shown-as-text", brace, message).help(help));
            }
            (None, None) => {}
        }
    }

    fn innermost(&self) -> Option<OpenKind> {
        self.open.last().map(|open| open.kind)
    }

    fn escape(&mut self, input: &mut Input<'a>) {
        let backslash = input.next_slice(1);
        if remaining(input).is_empty() {
            self.joint = Some("\n");
            return;
        }
        self.braces_are_text |= remaining(input).starts_with('{');
        let escaped: Parsed<_> = one_of(ESCAPED).take().parse_next(input);
        self.pieces.push(Piece::Words(escaped.unwrap_or(backslash)));
    }

    /// An underscore is text until a second one pairs with it.
    fn underscores(&mut self, input: &mut Input<'a>, before: Option<char>) {
        let run: Parsed<_> = take_while(1.., '_').parse_next(input);
        let run = run.unwrap_or_default();
        let after = remaining(input).chars().next();
        let touches = |inside: Option<char>, outside: Option<char>| {
            run.len() == 1
                && inside.is_some_and(|c| !c.is_whitespace())
                && !outside.is_some_and(char::is_alphanumeric)
        };
        if let Some(start) = self.emphasis.take_if(|_| touches(before, after)) {
            self.pieces[start] = Piece::Emphasis;
            return self.pieces.push(Piece::Emphasis);
        }
        if touches(after, before) {
            self.emphasis = Some(self.pieces.len());
        }
        self.pieces.push(Piece::Words(run));
    }

    fn token_or_skip(&mut self, reader: &mut Reader<'a>, input: &mut Input<'a>) {
        let start = *input;
        let Err(mistake) = self.token(input) else { return };
        let mistake = mistake.explain(input);
        *input = start;
        let length = remaining(input).find('}').map_or(input.eof_offset(), |brace| brace + 1);
        let skipped = Excerpt {
            file: reader.file,
            offset: here(input).range().start,
            text: input.next_slice(length),
        };
        reader.doubt(skipped);
        let closes = skipped.text.to_ascii_lowercase().contains("endif");
        let follows_from_earlier = mistake.code == "crossed-block"
            && (self.confused || reader.adopt_inline(mistake.span, closes));
        self.confused |= !follows_from_earlier;
        reader.stray_inline_ends += usize::from(closes && !follows_from_earlier);
        match mistake.code {
            "too-deep" => reader.abandon(mistake),
            _ if follows_from_earlier => {}
            _ => reader.report(mistake),
        }
    }

    fn token(&mut self, input: &mut Input<'a>) -> Parsed<()> {
        let brace = ahead(input, 1);
        input.next_slice(1);
        if lexeme(input, (Caseless("cycle"), " ", winnow::combinator::not("}"))).is_some() {
            return self.begin(OpenKind::Cycle, brace.to(here(input)), Piece::Cycle);
        }
        let first =
            name(input, "a name").map_err(|mistake| mistake.explain(input).help(LITERAL_BRACE))?;
        let head = brace.to(first.span);
        let is = |keyword: &str| first.text.eq_ignore_ascii_case(keyword);
        if is("if") || is("elseif") {
            let piece = if is("if") { Piece::If } else { Piece::ElseIf };
            let parsed =
                condition(input).and_then(|parsed| close_brace(input, brace).map(|_| parsed));
            // The branch opens even when its condition is wrong, to keep the later ones paired.
            let (condition, outcome) = match parsed {
                Ok(condition) => (condition, Ok(())),
                Err(mistake) => (Condition { test: Test::Broken, span: head }, Err(mistake)),
            };
            if is("if") {
                self.begin(OpenKind::If, head, piece(Box::new(condition)))?;
            } else {
                self.expect_open_if(head, first.text)?;
                self.divide(input, 0, piece(Box::new(condition)));
            }
            return outcome;
        }
        let forms = if symbol(input, ".").is_some() { forms(input)? } else { Vec::new() };
        let span = brace.to(close_brace(input, brace)
            .map_err(|mistake| near_keyword(first, mistake.explain(input)))?);
        if is("else") {
            self.expect_open_if(span, first.text)?;
            self.divide(input, 0, Piece::Else);
            if let Some(open) = self.open.last_mut() {
                open.kind = OpenKind::Else;
            }
        } else if is("endif") {
            self.expect_open_if(span, "endif")?;
            self.close();
        } else {
            if let Some(open) = self.open.last_mut()
                && (is("end") || nearest(first.text, ["endif"]).is_some())
            {
                open.near_endif = Some((self.pieces.len(), span));
            }
            self.pieces.push(Piece::Token(Box::new(Token { name: first, forms, span })));
        }
        Ok(())
    }

    fn expect_open_if(&self, span: Span, keyword: &str) -> Parsed<()> {
        let problem = match self.innermost() {
            Some(OpenKind::If) => return Ok(()),
            Some(OpenKind::Else) if keyword == "endif" => return Ok(()),
            Some(OpenKind::Else) => "comes after `{else}`, which is the last branch",
            _ => "has no `{if}` to belong to",
        };
        let error =
            Diagnostic::error("crossed-block", span, format!("this `{{{keyword}}}` {problem}"));
        Err(error.help("the order is `{if c}`, any `{elseif c}`, `{else}`, `{endif}`, all in one paragraph; an `*if` block closes with `*endif`").into())
    }

    fn begin(&mut self, kind: OpenKind, span: Span, piece: Piece<'a>) -> Parsed<()> {
        if self.open.len() == MAX_DEPTH {
            return Err(too_deep(span).into());
        }
        self.open.push(Open { kind, span, outer_emphasis: self.emphasis.take(), near_endif: None });
        self.pieces.push(piece);
        Ok(())
    }

    /// Starts another branch. Emphasis pairs only within one, so that it is balanced on every path.
    fn divide(&mut self, input: &mut Input, skip: usize, piece: Piece<'a>) {
        input.next_slice(skip);
        self.emphasis = None;
        self.pieces.push(piece);
    }

    fn close(&mut self) {
        if let Some(open) = self.open.pop() {
            self.emphasis = open.outer_emphasis;
            self.pieces.push(if open.kind == OpenKind::Cycle {
                Piece::EndCycle
            } else {
                Piece::EndIf
            });
        }
    }
}

fn forms<'a>(input: &mut Input<'a>) -> Parsed<Vec<Name<'a>>> {
    let mut forms = Vec::new();
    loop {
        let start = here(input);
        let text = take_till::<_, _, Mistake>(0.., ['|', '}', '{']).parse_next(input)?;
        forms.push(Name { text, span: start.to(here(input)) });
        if symbol(input, "|").is_none() {
            return Ok(forms);
        }
    }
}

fn close_brace(input: &mut Input, open: Span) -> Parsed<Span> {
    if let Some(close) = symbol(input, "}") {
        return Ok(close);
    }
    if remaining(input).contains('}') {
        return Err(unexpected(input, "`}`").into());
    }
    let error = Diagnostic::error("unclosed-block", open, "this `{` is not closed on its line");
    Err(error.help(format!("add the `}}`; {LITERAL_BRACE}")).into())
}

/// A token that goes on past its first word may be a misspelt `{if`, `{elseif` or `{cycle`.
fn near_keyword(first: Name, mistake: Diagnostic) -> Diagnostic {
    let near = match first.text {
        "elif" | "elsif" => Some("elseif"),
        "else" => return mistake.help("a further condition is written `{elseif c}`"),
        word => nearest(word, ["if", "elseif", "cycle"]).filter(|&near| near != word),
    };
    match near {
        Some(_) => Diagnostic::error(
            "unknown-token",
            first.span,
            format!("`{}` does not start a token", first.text),
        )
        .suggest(near),
        None if mistake.code == "syntax" => {
            mistake.help(format!("a token is one name, with no spaces; {LITERAL_BRACE}"))
        }
        None => mistake,
    }
}
