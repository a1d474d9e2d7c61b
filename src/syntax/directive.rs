//! The directive words, and the grammar of what follows `*set:` and `*effects:`.

use winnow::combinator::alt;
use winnow::token::one_of;

use super::condition::{dotted_word, played, sum};
use super::scan::{Input, MINUS, Parsed, here, lexeme, list, name, remaining, symbol, unexpected};
use super::tree::{Assignment, Effect, Setting};
use crate::diagnostic::Diagnostic;
use crate::vocabulary::Assign;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Directive {
    Use,
    EndUse,
    Declare,
    EndDeclare,
    Requires,
    Locked,
    Once,
    If,
    ElseIf,
    Else,
    EndIf,
    Set,
    Unset,
    Tmp,
    Effects,
    Scene,
    Goto,
    End,
    Next,
    Remember,
    Die,
}

/// Each directive's word, in the order of [`Directive`].
pub const DIRECTIVES: [(&str, Directive); 21] = [
    ("use", Directive::Use),
    ("enduse", Directive::EndUse),
    ("declare", Directive::Declare),
    ("enddeclare", Directive::EndDeclare),
    ("requires", Directive::Requires),
    ("locked", Directive::Locked),
    ("once", Directive::Once),
    ("if", Directive::If),
    ("elseif", Directive::ElseIf),
    ("else", Directive::Else),
    ("endif", Directive::EndIf),
    ("set", Directive::Set),
    ("unset", Directive::Unset),
    ("tmp", Directive::Tmp),
    ("effects", Directive::Effects),
    ("scene", Directive::Scene),
    ("goto", Directive::Goto),
    ("end", Directive::End),
    ("next", Directive::Next),
    ("remember", Directive::Remember),
    ("die", Directive::Die),
];

impl Directive {
    pub fn from_word(word: &str) -> Option<Self> {
        let found = DIRECTIVES.iter().find(|(known, _)| known.eq_ignore_ascii_case(word));
        found.map(|&(_, directive)| directive)
    }

    pub fn word(self) -> &'static str {
        DIRECTIVES[self as usize].0
    }
}

pub fn assignment<'a>(input: &mut Input<'a>) -> Parsed<Assignment<'a>> {
    if let Some(bang) = symbol(input, "!") {
        let error = Diagnostic::error("syntax", bang, "`!` tests a flag, and cannot clear one");
        return Err(error
            .help("write `name = false` to mark it undone, or `*unset: name` to erase it")
            .into());
    }
    let name = dotted_word(input).ok_or_else(|| unexpected(input, "a variable's name"))?;
    if let Some(sign) = lexeme(input, alt(("==", "++", "--", "=+"))) {
        let error = Diagnostic::error(
            "unknown-operator",
            sign.span,
            format!("`{}` does not set a variable", sign.text),
        );
        let meant = match sign.text {
            "==" => "=",
            "++" => " += 1",
            "--" => " -= 1",
            _ => "+=",
        };
        return Err(error.fix(format!("write `{}`", meant.trim()), sign.span, meant).into());
    }
    let assign = match lexeme(input, alt(("=", "+=", winnow::Parser::take((one_of(MINUS), "="))))) {
        Some(sign) if sign.text == "=" => Some(Assign::To),
        Some(sign) if sign.text == "+=" => Some(Assign::Add),
        Some(_) => Some(Assign::Subtract),
        None if starts_with_sign(input) => {
            return Err(unexpected(input, "`=`, `+=` or `-=`").into());
        }
        None => None,
    };
    let change = assign.map(|assign| sum(input).map(|value| (assign, value))).transpose()?;
    Ok(Assignment { name, change, span: name.span.to(here(input)) })
}

pub fn effect<'a>(input: &mut Input<'a>) -> Parsed<Effect<'a>> {
    let stat = name(input, "a stat")?;
    let amount = match starts_with_sign(input) {
        true => sum(input).map_err(|mistake| mistake.explain(input)),
        false => Err(unexpected(input, "`+` or `-`")),
    };
    let amount = amount.map_err(|mistake| {
        if mistake.code != "syntax" {
            return mistake;
        }
        mistake.help("an effect is a stat, a sign and an amount, as in `HAP+4` or `VIT-random(3)`")
    })?;
    Ok(Effect { stat, amount })
}

fn starts_with_sign(input: &Input) -> bool {
    remaining(input).trim_start().starts_with(|c| c == '+' || MINUS.contains(&c))
}

pub fn settings<'a>(input: &mut Input<'a>) -> Parsed<Vec<Setting<'a>>> {
    list(input, |input| match played(input)? {
        Some((_, id)) => Ok(Setting::Played(id)),
        None => assignment(input).map(Setting::Value),
    })
}
