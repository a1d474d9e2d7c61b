//! A file as classified lines, and the cursor that the block parsers share.

use super::directive::{DIRECTIVES, Directive};
use super::scan::{Excerpt, Input, Parsed, is_comment, words};
use super::tree::Damage;
use crate::diagnostic::{Diagnostic, FileId, Span};
use crate::text::nearest;

const TAB_STOP: usize = 4;

/// Past this many, a file is not a fragment with mistakes in it, and reading on helps nobody.
const MOST_MISTAKES: usize = 500;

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
    lines: Vec<Line<'a>>,
    position: usize,
    diagnostics: Vec<Diagnostic>,
    abandoned: bool,
}

impl<'a> Reader<'a> {
    pub fn new(file: FileId, text: &'a str) -> Self {
        let mut reader = Self {
            file,
            damage: Damage::default(),
            lines: Vec::with_capacity(text.len() / 32),
            position: 0,
            diagnostics: Vec::new(),
            abandoned: false,
        };
        let (mut offset, mut after_blank) = (0, false);
        for raw in text.split('\n') {
            let whole = Excerpt { file, offset, text: raw.trim_end() }.after(0);
            if whole.text.is_empty() {
                after_blank = true;
            } else if !is_comment(whole.text) && !reader.abandoned {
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
            offset += raw.len() + 1;
        }
        reader
    }

    fn classify(&mut self, line: Line<'a>) -> Line<'a> {
        match line.whole.text.as_bytes()[0] {
            b'>' => Line { kind: LineKind::Choice, rest: line.whole.after(1), ..line },
            b'*' => self.classify_directive(line),
            _ => line,
        }
    }

    fn classify_directive(&mut self, line: Line<'a>) -> Line<'a> {
        let named = line.whole.after(1);
        let word = leading_word(named.text);
        let mut rest = named.after(word.len());
        let mut directive = Directive::from_word(word);
        let mut misspelt = directive.is_none() || named.offset != line.whole.offset + 1;

        let second = leading_word(rest.text);
        if matches!(directive, Some(Directive::Else | Directive::End))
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
        let rest = rest.after(usize::from(rest.text.starts_with(':')));
        Line { kind, rest, misspelt, ..line }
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
        let message =
            format!("this file has more than {MOST_MISTAKES} mistakes, so the rest was not read");
        let error = Diagnostic::error("too-many-mistakes", diagnostic.span, message);
        self.abandon(error.help(
            "mend the earlier ones, or move the file out of `fragments/` if it is not a fragment",
        ));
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
        (self.damage, self.diagnostics)
    }
}

fn width(indentation: &str) -> usize {
    indentation.chars().fold(0, |column, c| match c {
        '\t' => (column / TAB_STOP + 1) * TAB_STOP,
        '\u{3000}' => column + 2,
        _ => column + 1,
    })
}

fn leading_word(text: &str) -> &str {
    &text[..text.find(|c| !super::scan::is_word_character(c)).unwrap_or(text.len())]
}

fn guess(word: &str) -> Option<Directive> {
    match word.to_lowercase().as_str() {
        "elif" | "elsif" => Some(Directive::ElseIf),
        "finish" => Some(Directive::End),
        "label" => Some(Directive::Scene),
        "jump" => Some(Directive::Goto),
        word => Directive::from_word(nearest(word, DIRECTIVES.map(|(known, _)| known))?),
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
