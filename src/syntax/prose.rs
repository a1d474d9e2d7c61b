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
use super::tree::{Condition, Name, Piece, Test, Text, Token};
use crate::diagnostic::{Diagnostic, Span};

const ESCAPED: [char; 8] = ['{', '}', '_', '*', '>', '#', '\\', '|'];
const LITERAL_BRACE: &str = "for a brace that is only text, write `\\{`";

/// Parses text that stands on one line.
pub fn one_line<'a>(reader: &mut Reader<'a>, line: Excerpt<'a>) -> Text<'a> {
    let mut paragraph = Paragraph::default();
    reader.look_for_slip(line, false);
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
}

/// An `{if}` or `{cycle` that has yet to be closed.
struct Open {
    kind: OpenKind,
    span: Span,
    outer_emphasis: Option<usize>,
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
        let input = &mut line.input();
        while !reader.is_abandoned() {
            let in_cycle = self.innermost() == Some(OpenKind::Cycle);
            let plain = remaining(input).bytes().position(|byte| {
                matches!(byte, b'{' | b'_' | b'\\') || (in_cycle && matches!(byte, b'|' | b'}'))
            });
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
                Some(_) => {
                    input.next_slice(1);
                    self.close();
                }
            }
        }
    }

    pub fn finish(mut self, reader: &mut Reader<'a>) -> Text<'a> {
        if let Some(open) = self.open.last().filter(|_| !self.confused) {
            let unclosed = |opener: &str| {
                let message = format!("this `{opener}` is not closed in its paragraph");
                Diagnostic::error("unclosed-block", open.span, message)
            };
            match open.kind {
OpenKind::Cycle => reader.report(unclosed("{cycle").help("add `}` after its last text")),
_ => reader.report_open_inline(unclosed("{if}").help("add `{endif}` before the paragraph ends; for whole paragraphs, use an `*if` block")),
}
        }
        while !self.open.is_empty() {
            self.close();
        }
        self.pieces.shrink_to_fit();
        self.pieces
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
        } else if self.innermost().is_some_and(|open| open != OpenKind::Cycle)
            && matches!(first.text, "end" | "endfi" | "enif")
        {
            return Err(Diagnostic::error(
                "unknown-token",
                span,
                "an `{if}` is closed by `{endif}`",
            )
            .write_instead("{endif}")
            .into());
        } else {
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
        self.open.push(Open { kind, span, outer_emphasis: self.emphasis.take() });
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
        word => crate::text::nearest(word, ["if", "elseif", "cycle"]).filter(|&near| near != word),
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
