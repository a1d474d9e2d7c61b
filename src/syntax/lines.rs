//! A file as classified lines, and the cursor that the block parsers share.

use super::directive::{DIRECTIVES, Directive};
use super::scan::{Excerpt, Input, Parsed, is_blank, is_comment, word_length, words};
use super::slips::{self, Standing};
use super::tree::Damage;
use crate::diagnostic::{Diagnostic, FileId, Span};
use crate::text::nearest;

const TAB_STOP: usize = 4;

/// Past this many, a file is not a fragment with mistakes in it, and reading on helps nobody.
pub const MOST_MISTAKES: usize = 500;

/// A line that is neither blank nor a comment.
#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    pub indent: usize,
    pub kind: LineKind,
    /// The line without its indentation.
    pub whole: Excerpt<'a>,
    /// What follows the directive word or the `>`.
    pub rest: Excerpt<'a>,
    pub after_blank: bool,
    /// The directive word was wrong and has been reported; `kind` is a guess at what was meant.
    pub misspelt: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineKind {
    Prose,
    Choice,
    Directive(Directive),
    UnknownDirective,
}

impl Line<'_> {
    pub fn span(&self) -> Span {
        self.whole.span()
    }

    pub fn is(&self, directive: Directive) -> bool {
        self.kind == LineKind::Directive(directive)
    }
}

pub struct Reader<'a> {
    pub file: FileId,
    pub damage: Damage<'a>,
    /// Stray `{endif}`s, each of which may have been meant to close an `*if`.
    pub stray_inline_ends: usize,
    /// The report of an `{if}` that its paragraph did not close, if its `{endif}` may yet turn up.
    inline_left_open: Option<usize>,
    lines: Vec<Line<'a>>,
    position: usize,
    diagnostics: Vec<Diagnostic>,
    warnings: Vec<Diagnostic>,
    abandoned: bool,
}

impl<'a> Reader<'a> {
    pub fn new(file: FileId, text: &'a str) -> Self {
        Self::starting_at(file, text, 0)
    }

    /// `start` is where some line starts.
    pub fn starting_at(file: FileId, text: &'a str, start: usize) -> Self {
        let mut reader = Self {
            file,
            damage: Damage::default(),
            lines: Vec::with_capacity((text.len() - start) / 24),
            position: 0,
            diagnostics: Vec::new(),
            warnings: Vec::new(),
            inline_left_open: None,
            stray_inline_ends: 0,
            abandoned: false,
        };
        let (mut offset, mut after_blank) = (start, false);
        let ends = memchr::memchr_iter(b'\n', &text.as_bytes()[start..]).map(|end| start + end);
        for end in ends.chain([text.len()]) {
            let raw = &text[offset..end];
            let whole = Excerpt { file, offset, text: raw.trim_end_matches(is_blank) }.after(0);
            if whole.text.is_empty() {
                after_blank = true;
            } else if reader.abandoned {
                reader.damage.declared.extend(words(whole.text));
            } else if !is_comment(whole.text) {
                let indent = width(&raw[..whole.offset - offset]);
                let line = Line {
                    indent,
                    kind: LineKind::Prose,
                    whole,
                    rest: whole,
                    after_blank,
                    misspelt: false,
                };
                let line = reader.classify(line);
                reader.lines.push(line);
                after_blank = false;
            }
            offset = end + 1;
        }
        reader
    }

    fn classify(&mut self, line: Line<'a>) -> Line<'a> {
        match line.whole.text.as_bytes()[0] {
            b'>' => Line { kind: LineKind::Choice, rest: line.whole.after(1), ..line },
            b'*' => self.classify_directive(line),
            b'<' if line.whole.text.starts_with("<<<<<<< ") => {
                let error = Diagnostic::error(
                    "not-a-fragment",
                    line.span(),
                    "this file has an unfinished merge in it",
                );
                self.abandon(error.help(
                    "keep one side, and remove the `<<<<<<<`, `=======` and `>>>>>>>` lines",
                ));
                line
            }
            b'{' if line.whole.text.starts_with("{\\rtf") => {
                let error = Diagnostic::error(
                    "not-a-fragment",
                    line.whole.first(5).span(),
                    "this file is rich text",
                );
                self.abandon(error.help("save it again as plain text, in UTF-8"));
                line
            }
            b'e' if matches!(line.whole.text, "endif" | "enduse" | "enddeclare") => {
                let directive = Directive::from_word(line.whole.text);
                self.report(unknown_directive(line.whole, directive));
                let kind = directive.map_or(LineKind::Prose, LineKind::Directive);
                Line { kind, rest: line.whole.first(0), misspelt: true, ..line }
            }
            0x80.. => self.classify_lookalike(line),
            _ => line,
        }
    }

    fn classify_lookalike(&mut self, line: Line<'a>) -> Line<'a> {
        let Some((mistake, directive)) = slips::lost_mark(line.whole) else { return line };
        let rest = line.whole.after(mistake.span.range().len());
        self.report(mistake);
        let Some(directive) = directive else {
            return Line { kind: LineKind::Choice, rest, ..line };
        };
        let rest = after_colon(rest.after(directive.word().len()));
        self.doubt(rest);
        Line { kind: LineKind::Directive(directive), rest, misspelt: true, ..line }
    }

    fn classify_directive(&mut self, line: Line<'a>) -> Line<'a> {
        let named = line.whole.after(1);
        let word = leading_word(named.text);
        let mut rest = named.after(word.len());
        let is_spaced = named.offset != line.whole.offset + 1;
        // Emphasis, a bullet or a row of stars.
        if named.text[word.len()..].starts_with(['*', ',', '.', '\'', '’', '?'])
            || (is_spaced && !word.starts_with(char::is_lowercase))
            || word.is_empty()
        {
            self.report(unknown_directive(line.whole.first(rest.offset - line.whole.offset), None));
            return Line { misspelt: true, ..line };
        }
        let mut directive = Directive::from_word(word);
        let mut misspelt = directive.is_none() || is_spaced;

        let second = leading_word(rest.text);
        if matches!(directive, None | Some(Directive::Else | Directive::End))
            && !second.is_empty()
            && let Some(joined) = Directive::from_word(&format!("{word}{second}"))
        {
            (directive, misspelt, rest) = (Some(joined), true, rest.after(second.len()));
        }
        if misspelt {
            directive = directive.or_else(|| guess(word));
            let written = line.whole.first(rest.offset - line.whole.offset);
            self.report(unknown_directive(written, directive));
            self.doubt(line.whole);
        }
        let kind = directive.map_or(LineKind::UnknownDirective, LineKind::Directive);
        Line { kind, rest: after_colon(rest), misspelt, ..line }
    }

    pub fn is_abandoned(&self) -> bool {
        self.abandoned
    }

    pub fn upcoming(&self) -> &[Line<'a>] {
        if self.abandoned { &[] } else { &self.lines[self.position..] }
    }

    pub fn peek(&self) -> Option<Line<'a>> {
        self.upcoming().first().copied()
    }

    pub fn next_if(&mut self, wanted: impl FnOnce(&Line) -> bool) -> Option<Line<'a>> {
        let line = self.peek().filter(wanted)?;
        self.position += 1;
        Some(line)
    }

    pub fn skip(&mut self) {
        self.next_if(|_| true);
    }

    /// Parses what follows the line's directive word, reporting any mistake.
    pub fn parse<T>(
        &mut self,
        line: Line<'a>,
        rule: impl FnOnce(&mut Input<'a>) -> Parsed<T>,
    ) -> Option<T> {
        let parsed = line.rest.parse(rule);
        parsed.map_err(|mistake| self.reject(line, mistake)).ok()
    }

    /// Gives up on a line, unless it has already had its one message.
    pub fn reject(&mut self, line: Line<'a>, mistake: Diagnostic) {
        if !line.misspelt {
            self.doubt(line.whole);
            self.report(mistake);
        }
    }

    pub fn doubt(&mut self, unread: Excerpt<'a>) {
        self.damage.mentioned.extend(words(unread.text));
    }

    pub fn report(&mut self, diagnostic: Diagnostic) {
        if self.abandoned {
            return;
        }
        if self.diagnostics.len() < MOST_MISTAKES {
            return self.diagnostics.push(diagnostic);
        }
        self.abandon(too_many_mistakes(diagnostic.span));
    }

    /// Warns of text that looks like an instruction, which may be what another check misses.
    pub fn look_for_slip(&mut self, text: Excerpt<'a>, standing: Standing) {
        if let Some(warning) = slips::shown_as_text(text, standing) {
            self.doubt(text);
            self.warn(warning);
        }
    }

    pub fn warn(&mut self, warning: Diagnostic) {
        self.warnings.extend((self.warnings.len() <= MOST_MISTAKES).then_some(warning));
    }

    pub fn report_open_inline(&mut self, mistake: Diagnostic) {
        self.inline_left_open = Some(self.diagnostics.len());
        self.report(mistake);
    }

    /// Whether a stray branch belongs to an `{if}` already reported, which then points to it.
    pub fn adopt_inline(&mut self, stray: Span, closes: bool) -> bool {
        let Some(index) = self.inline_left_open else { return false };
        if closes {
            self.inline_left_open = None;
            if let Some(report) = self.diagnostics.get_mut(index) {
                report.related.push((stray, "this comes after the paragraph".into()));
            }
        }
        true
    }

    /// Reports a mistake in the block structure.
    pub fn tangle(&mut self, diagnostic: Diagnostic) {
        self.damage.tangled = true;
        self.report(diagnostic);
    }

    /// Reports a last mistake, and reads no further.
    pub fn abandon(&mut self, diagnostic: Diagnostic) {
        if !std::mem::replace(&mut self.abandoned, true) {
            let unread = self.lines[self.position..].iter();
            self.damage.declared.extend(unread.flat_map(|line| words(line.whole.text)));
            self.damage.tangled = true;
            self.diagnostics.push(diagnostic);
        }
    }

    pub fn finish(mut self) -> (Damage<'a>, Vec<Diagnostic>) {
        self.damage.mentioned.extend(&self.damage.declared);
        self.diagnostics.append(&mut self.warnings);
        (self.damage, self.diagnostics)
    }
}

pub fn too_many_mistakes(span: Span) -> Diagnostic {
    let message =
        format!("this file has more than {MOST_MISTAKES} mistakes, and the rest are not listed");
    Diagnostic::error("too-many-mistakes", span, message).help("mend these, and check again")
}

fn after_colon(rest: Excerpt) -> Excerpt {
    rest.after(rest.text.starts_with(':').into())
}

fn width(indentation: &str) -> usize {
    if indentation.bytes().all(|byte| byte == b' ') {
        return indentation.len();
    }
    indentation.chars().fold(0, |column, c| match c {
        '\t' => (column / TAB_STOP + 1) * TAB_STOP,
        '\u{3000}' => column + 2,
        ' ' => column + 1,
        _ => column,
    })
}

pub fn leading_word(text: &str) -> &str {
    &text[..word_length(text)]
}

fn guess(word: &str) -> Option<Directive> {
    match word.to_lowercase().as_str() {
        "elif" | "elsif" => Some(Directive::ElseIf),
        "fi" => Some(Directive::EndIf),
        "temp" => Some(Directive::Tmp),
        "finish" => Some(Directive::End),
        "label" => Some(Directive::Scene),
        "jump" => Some(Directive::Goto),
        word => {
            let known = DIRECTIVES.map(|(known, _)| known);
            let begun = known.into_iter().find(|known| word.len() > 3 && known.starts_with(word));
            Directive::from_word(begun.or_else(|| nearest(word, known))?)
        }
    }
}

fn unknown_directive(written: Excerpt, meant: Option<Directive>) -> Diagnostic {
    let error = Diagnostic::error(
        "unknown-directive",
        written.span(),
        format!("`{}` is not a directive", written.text),
    );
    match meant {
        Some(directive) => error.suggest(Some(&format!("*{}", directive.word()))),
        None => error.help("a choice starts with `>`, emphasis is `_so_`, and prose that starts with a star is written `\\*`"),
    }
}
