//! The two small languages: tests in attributes, and the content of `var`.

use rustc_hash::FxHashSet;
use unicode_normalization::UnicodeNormalization;

use super::element::Tag;
use super::findings::Findings;
use crate::diagnostic::{Diagnostic, Span};
use crate::dice::{Dice, MAX_DICE, MAX_SIDES};
use crate::textio::scenario::{
    Calculation, Claim, Name, Operand, Operator, Shelf, Term, Test, Text,
};
use crate::textio::words::normalise;

/// Reads the condition attribute that tests values of this `kind`.
pub fn test(kind: Tag, text: &str, span: Span, names: &mut Names) -> Result<Test, Diagnostic> {
    let origin = Origin { span, language: Language::Test(kind) };
    let (negated, text) = text.strip_prefix('!').map_or((false, text), |rest| (true, rest));
    let claim = match (kind, text.split_once('=')) {
        (Tag::At, _) => Claim::At(alternatives(&normalise(text))),
        (Tag::Pla, _) => Claim::Pla(alternatives(text)),
        (Tag::Var, Some((left, right))) => {
            Claim::Equal(term(left, origin, names)?, term(right, origin, names)?)
        }
        (Tag::Var, None) if text.contains('~') => {
            let terms = text.splitn(3, '~').map(|part| term(part, origin, names));
            Claim::Ascending(terms.collect::<Result<_, _>>()?)
        }
        (Tag::Var, None) => Claim::Flag(names.read(text, origin)?),
        (_, Some((_, ""))) => return Err(origin.error("a value is missing after `=`")),
        (_, Some((name, value))) => {
            let shelf = if kind == Tag::Item { Shelf::Item } else { Shelf::I };
            Claim::Holds(shelf, names.read(name, origin)?, stored_text(value))
        }
        (Tag::Item, None) => Claim::Carried(names.read(text, origin)?),
        (_, None) => Claim::HasText(names.read(text, origin)?),
    };
    Ok(Test { negated, claim, length: text.len() })
}

pub fn calculation(text: &str, span: Span, names: &mut Names) -> Result<Calculation, Diagnostic> {
    let origin = Origin { span, language: Language::Calculation };
    if let Some(value) = boolean(text) {
        return Ok(Calculation::Bool(value));
    }
    let operator = match text.chars().next() {
        Some('+') => Operator::Add,
        Some('-') => Operator::Subtract,
        Some('*') => Operator::Multiply,
        Some('/') => Operator::Divide,
        Some('%') => Operator::Remainder,
        _ => return Ok(Calculation::Assign(operand(text, origin, names)?)),
    };
    match (operator, operand(&text[1..], origin, names)?) {
        (Operator::Divide | Operator::Remainder, Operand::Term(Term::Number(0))) => {
            Err(Diagnostic::error("division-by-zero", span, "this divides by zero"))
        }
        (operator, operand) => Ok(Calculation::Apply(operator, operand)),
    }
}

pub fn stored_text(text: &str) -> Text {
    boolean(text).map_or_else(|| Text::String(text.into()), Text::Bool)
}

fn boolean(text: &str) -> Option<bool> {
    if text.is_empty() { Some(true) } else { text.parse().ok() }
}

/// A list with nothing in it stands for the empty value.
fn alternatives(list: &str) -> Vec<String> {
    let words = list.split(';').map(str::trim_ascii).filter(|word| !word.is_empty());
    let words: Vec<_> = words.map(str::to_owned).collect();
    if words.is_empty() { vec![String::new()] } else { words }
}

fn operand(text: &str, origin: Origin, names: &mut Names) -> Result<Operand, Diagnostic> {
    if let Some((count, sides)) = dice(text) {
        return Dice::new(count, sides).map(Operand::Dice).ok_or_else(|| {
            Diagnostic::error("bad-dice", origin.span, format!("`{text}` cannot be rolled"))
                .help(format!("roll 1 to {MAX_DICE} dice, with 1 to {MAX_SIDES} sides each"))
        });
    }
    if text.starts_with('-') {
        return Err(origin.error("there are two operators here"));
    }
    term(text, origin, names).map(Operand::Term)
}

fn term(text: &str, origin: Origin, names: &mut Names) -> Result<Term, Diagnostic> {
    let (sign, magnitude) = text.strip_prefix('-').map_or((1, text), |rest| (-1, rest));
    let number = digits(magnitude)
        .map(|number| (sign * i128::from(number)).clamp(i64::MIN.into(), i64::MAX.into()) as i64);
    match number.or(text.parse::<bool>().ok().map(i64::from)) {
        Some(number) => Ok(Term::Number(number)),
        None => names.read(text, origin).map(Term::Variable),
    }
}

fn digits(text: &str) -> Option<u64> {
    let all_digits = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    all_digits.then(|| text.parse().unwrap_or(u64::MAX))
}

fn dice(text: &str) -> Option<(u64, u64)> {
    let (count, sides) = text.split_once(['d', 'D'])?;
    Some((if count.is_empty() { 1 } else { digits(count)? }, digits(sides)?))
}

/// Where a name was read.
#[derive(Clone, Copy)]
struct Origin {
    span: Span,
    language: Language,
}

#[derive(Clone, Copy)]
enum Language {
    Test(Tag),
    Calculation,
}

impl Origin {
    fn kind(self) -> Tag {
        match self.language {
            Language::Test(kind) => kind,
            Language::Calculation => Tag::Var,
        }
    }

    fn error(self, cause: &str) -> Diagnostic {
        let (code, help) = match self.language {
            Language::Test(Tag::Var) => (
                "bad-condition",
                "write one of `a`, `a=b`, `a~b` (a ≤ b) or `a~b~c`, with `!` in front to negate it",
            ),
            Language::Test(_) => {
                ("bad-condition", "write `name` or `name=text`, with `!` in front to negate it")
            }
            Language::Calculation => (
                "bad-value",
                "write `true`, `false`, or a whole number, dice or name after at most one of + - * / %",
            ),
        };
        Diagnostic::error(code, self.span, cause).help(help)
    }
}

/// Tells names from mistakes. A name may be spelled any way at all, so `hp>3` is a mistake only
/// because nothing in the game sets a value of that name.
#[derive(Default)]
pub struct Names {
    set: FxHashSet<(Tag, Name)>,
    doubted: Vec<(Name, Origin)>,
}

impl Names {
    pub fn set(&mut self, kind: Tag, name: &str) -> Name {
        let name = Name::from(name);
        self.set.insert((kind, name.clone()));
        name
    }

    fn read(&mut self, text: &str, origin: Origin) -> Result<Name, Diagnostic> {
        if text.is_empty() {
            return Err(origin.error("a name or a number is missing here"));
        }
        let name = Name::from(text);
        if doubt(text, origin.kind()).is_some() {
            self.doubted.push((name.clone(), origin));
        }
        Ok(name)
    }

    pub fn report_unexplained(mut self, findings: &mut Findings) {
        self.doubted.retain(|(name, origin)| !self.set.contains(&(origin.kind(), name.clone())));
        self.doubted.dedup_by_key(|(_, origin)| origin.span);
        for (name, origin) in self.doubted {
            if let Some(cause) = doubt(&name, origin.kind()) {
                findings.add(origin.error(&cause));
            }
        }
    }
}

/// Why this does not look like a name.
fn doubt(name: &str, kind: Tag) -> Option<String> {
    const SYMBOLS: &str = ",;+-*/%=~$#!<>&|";
    if name.contains(char::is_whitespace) {
        return Some("there can be no spaces here".to_owned());
    }
    for c in name.chars().filter(|c| !c.is_alphanumeric()) {
        let meant = match c {
            '≤' | '≦' | '≥' | '≧' | '<' | '>' => {
                return Some(format!(
                    "`{c}` is not an operator; `~` compares, with the smaller first"
                ));
            }
            _ if SYMBOLS.contains(c) || c == '≠' => {
                return Some(format!("`{c}` cannot stand here"));
            }
            '〜' => Some('~'),
            '−' | '–' | '—' => Some('-'),
            _ => c.nfkc().find(|&plain| SYMBOLS.contains(plain)),
        };
        if let Some(meant) = meant {
            return Some(format!("`{c}` is not an operator; the one to use is `{meant}`"));
        }
    }
    let numeric = |c: char| c.is_numeric() || ".dDｄＤ".contains(c);
    if kind != Tag::Var || !name.chars().all(numeric) {
        return None;
    }
    let plain: String = name.nfkc().collect();
    if dice(&plain).is_none() && digits(&plain.replace('.', "")).is_none() {
        None
    } else if plain != name {
        Some(format!("`{name}` is in full-width characters; write `{plain}`"))
    } else if dice(name).is_some() {
        Some("dice cannot be rolled in a test; store the roll in a variable first".to_owned())
    } else {
        Some(format!(
            "`{name}` is {}",
            if name.contains('.') { "not a whole number" } else { "not a name" }
        ))
    }
}
