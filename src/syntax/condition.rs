//! The grammar of conditions and sums.

use winnow::combinator::{alt, opt};
use winnow::token::take_while;

use super::MAX_DEPTH;
use super::scan::{
    Input, Parsed, ahead, at_end, here, letters, lexeme, minus, name, next_is, remaining, require,
    spaces, symbol, unexpected, word,
};
use super::tree::{Atom, Condition, Name, Sum, Term, Test};
use crate::diagnostic::{Diagnostic, Span};
use crate::dice::{Dice, MAX_DICE, MAX_SIDES};
use crate::vocabulary::{Comparator, Scale};

pub fn condition<'a>(input: &mut Input<'a>) -> Parsed<Condition<'a>> {
    let condition = any_of(input, 0)?;
    if let Some(span) = symbol(input, ")") {
        let error = Diagnostic::error("unbalanced-parentheses", span, "this `)` closes nothing");
        return Err(error.help("remove it, or add a `(` where the group begins").into());
    }
    Ok(condition)
}

fn any_of<'a>(input: &mut Input<'a>, depth: usize) -> Parsed<Condition<'a>> {
    let any = joined(input, "||", Test::Any, |input| {
        joined(input, "&&", Test::All, |input| negation(input, depth))
    })?;
    reject_other_joiners(input)?;
    Ok(any)
}

fn joined<'a>(
    input: &mut Input<'a>,
    joiner: &'static str,
    combine: fn(Vec<Condition<'a>>) -> Test<'a>,
    part: impl Fn(&mut Input<'a>) -> Parsed<Condition<'a>>,
) -> Parsed<Condition<'a>> {
    let first = part(input)?;
    if !next_is(input, joiner) {
        return Ok(first);
    }
    let start = first.span;
    let mut parts = vec![first];
    while symbol(input, joiner).is_some() {
        parts.push(part(input)?);
    }
    Ok(Condition { test: combine(parts), span: start.to(here(input)) })
}

fn reject_other_joiners(input: &mut Input) -> Parsed<()> {
    let mut peek = *input;
    let Some(found) = word(&mut peek).or_else(|| lexeme(&mut peek, alt(("&", "|", ",", "("))))
    else {
        return Ok(());
    };
    let error = Diagnostic::error(
        "syntax",
        found.span,
        format!("`{}` cannot join two conditions", found.text),
    );
    Err(match found.text.to_lowercase().as_str() {
        "," if remaining(&peek).starts_with(|c: char| c.is_ascii_digit()) => Diagnostic::error(
            "bad-number",
            found.span,
            "a number has no commas",
        )
        .fix("remove it", found.span, ""),
        "," => error.fix("write `&&`", found.span, " &&"),
        "and" | "&" => error.write_instead("&&"),
        "or" | "|" => error.write_instead("||"),
        _ => unexpected(input, "`&&`, `||` or a comparison"),
    }
    .into())
}

fn negation<'a>(input: &mut Input<'a>, depth: usize) -> Parsed<Condition<'a>> {
    let Some(bang) = symbol(input, "!") else { return primary(input, depth) };
    let grouped = next_is(input, "(");
    let inner = primary(input, depth)?;
    let span = bang.to(inner.span);
    if !grouped && matches!(inner.test, Test::Compare(..)) {
        let error = Diagnostic::error("syntax", span, "`!` cannot go straight before a comparison");
        return Err(error.help("put the comparison in parentheses, as in `!(visits >= 2)`").into());
    }
    Ok(Condition { test: Test::Not(Box::new(inner)), span })
}

fn primary<'a>(input: &mut Input<'a>, depth: usize) -> Parsed<Condition<'a>> {
    if let Some(open) = symbol(input, "(") {
        return group(input, open, depth + 1);
    }
    if let Some((span, id)) = played(input)? {
        return Ok(Condition { test: Test::Played(id), span });
    }
    let left = sum_of(input, "a condition")?;
    if let Some(comparator) = comparator(input)? {
        let right = sum(input)?;
        if let Some(second) = lexeme(input, alt(("<", ">", "="))) {
            let error = Diagnostic::error("syntax", second.span, "a comparison has only two sides");
            return Err(error.help("join two with `&&`, as in `age >= 5 && age <= 9`").into());
        }
        let span = left.span.to(right.span);
        return Ok(Condition { test: Test::Compare(left, comparator, right), span });
    }
    let test = match left.alone() {
        Some(Atom::Word(not)) if not.text == "not" && word(&mut input.clone()).is_some() => {
            let error = Diagnostic::error("syntax", not.span, "`not` is spelled `!`");
            spaces(input);
            return Err(error.fix("write `!`", not.span.to(here(input)), "!").into());
        }
        Some(Atom::Word(name)) => Test::Truthy(name),
        Some(Atom::Chance(percent)) => Test::Chance(percent),
        _ if !at_end(input) && !["}", ")", "&&", "||"].iter().any(|end| next_is(input, end)) => {
            return Err(unexpected(input, "a comparison").into());
        }
        _ => {
            let error = Diagnostic::error(
                "syntax",
                left.span,
                "this is a number, and a condition must compare it with something",
            );
            return Err(error
                .help("as in `random(20) + VIT >= 70`; parentheses group conditions, never sums")
                .into());
        }
    };
    Ok(Condition { test, span: left.span })
}

fn group<'a>(input: &mut Input<'a>, open: Span, depth: usize) -> Parsed<Condition<'a>> {
    if depth > MAX_DEPTH {
        return Err(too_deep(open).into());
    }
    let inner = any_of(input, depth)?;
    let Some(close) = symbol(input, ")") else {
        if !at_end(input) && !next_is(input, "}") {
            return Err(unexpected(input, "`)`").into());
        }
        let error = Diagnostic::error("unbalanced-parentheses", open, "this `(` is never closed");
        return Err(error.fix("close the group", here(input), ")").into());
    };
    Ok(Condition { test: inner.test, span: open.to(close) })
}

pub fn too_deep(span: Span) -> Diagnostic {
    Diagnostic::error("too-deep", span, format!("this is nested more than {MAX_DEPTH} levels deep"))
        .help("move the inner part to a scene of its own, or keep its result in a `*tmp`")
}

/// `played:id`, with its whole span.
pub fn played<'a>(input: &mut Input<'a>) -> Parsed<Option<(Span, Name<'a>)>> {
    let Some(start) = lexeme(input, ("played", winnow::ascii::space0, ":")) else {
        return Ok(None);
    };
    let id = name(input, "a fragment's id")?;
    Ok(Some((start.span.to(id.span), id)))
}

fn comparator(input: &mut Input) -> Parsed<Option<Comparator>> {
    let Some(sign) = lexeme(input, take_while(1.., ['<', '>', '=', '!'])) else { return Ok(None) };
    let meant = match sign.text {
        ">=" => return Ok(Some(Comparator::AtLeast)),
        "<=" => return Ok(Some(Comparator::AtMost)),
        ">" => return Ok(Some(Comparator::Above)),
        "<" => return Ok(Some(Comparator::Below)),
        "=" => return Ok(Some(Comparator::Equal)),
        "!=" => return Ok(Some(Comparator::Unequal)),
        "==" | "===" => {
            let error = Diagnostic::error(
                "double-equals",
                sign.span,
                format!("comparison is a single `=`, not `{}`", sign.text),
            );
            return Err(error
                .help("a condition never assigns; that is what `*set:` is for")
                .write_instead("=")
                .into());
        }
        "=>" => Some(">="),
        "=<" => Some("<="),
        "<>" | "=!" | "!==" => Some("!="),
        _ => None,
    };
    let error = Diagnostic::error(
        "unknown-operator",
        sign.span,
        format!("`{}` is not a comparison", sign.text),
    );
    Err(error.help("the comparisons are `>=`, `<=`, `>`, `<`, `=` and `!=`").suggest(meant).into())
}

pub fn sum<'a>(input: &mut Input<'a>) -> Parsed<Sum<'a>> {
    sum_of(input, "a number, a name or dice")
}

fn sum_of<'a>(input: &mut Input<'a>, expected: &str) -> Parsed<Sum<'a>> {
    spaces(input);
    let start = here(input);
    let negative = sign(input) == Some(true);
    let mut terms = vec![term(input, negative, expected)?];
    while let Some(negative) = sign(input) {
        let negative = negative ^ minus(input).is_some();
        // Most sums that go on have two terms, and a push would make room for four.
        terms.reserve_exact(usize::from(terms.len() == 1));
        terms.push(term(input, negative, "a number, a name or dice")?);
    }
    Ok(Sum { terms, span: start.to(here(input)) })
}

/// Whether a `+` or `-` stands here, and if so whether it is the `-`.
fn sign(input: &mut Input) -> Option<bool> {
    symbol(input, "+").map(|_| false).or_else(|| minus(input).map(|_| true))
}

fn term<'a>(input: &mut Input<'a>, negative: bool, expected: &str) -> Parsed<Term<'a>> {
    let (first, span) = atom(input, expected)?;
    let mut term = Term { negative, atom: first, scales: Vec::new(), span };
    while let Some(operator) = lexeme(input, alt(("*", "/"))) {
        let (mut factor, mut span) = atom(input, "a positive whole number")?;
        let factor_first = operator.text == "*" && term.scales.is_empty();
        if factor_first
            && matches!(term.atom, Atom::Number(_))
            && !matches!(factor, Atom::Number(_))
        {
            std::mem::swap(&mut term.atom, &mut factor);
            std::mem::swap(&mut term.span, &mut span);
        }
        let Atom::Number(factor @ 1..) = factor else {
            let error = Diagnostic::error(
                "bad-number",
                span,
                "a term can be multiplied or divided only by a positive whole number",
            );
            return Err(error.help("as in `purse / 2` or `visits * 10`").into());
        };
        term.scales.push(if operator.text == "*" {
            Scale::Times(factor)
        } else {
            Scale::Over(factor)
        });
    }
    Ok(term)
}

/// A word, or two with a dot between.
pub fn dotted_word<'a>(input: &mut Input<'a>) -> Option<Name<'a>> {
    lexeme(input, (letters, opt((".", letters))))
}

fn atom<'a>(input: &mut Input<'a>, expected: &str) -> Parsed<(Atom<'a>, Span)> {
    spaces(input);
    if remaining(input).starts_with(|c: char| c.is_ascii_digit()) {
        let digits = name(input, expected)?;
        let atom = match digits.text.split_once(['d', 'D']) {
            Some((count, sides)) => dice(count.parse().ok(), sides.parse().ok(), digits.span)?,
            None => Atom::Number(number(digits)?),
        };
        return Ok((atom, digits.span));
    }
    if next_is(input, "(") {
        let error = Diagnostic::error(
            "unbalanced-parentheses",
            ahead(input, 1),
            "parentheses group conditions, never sums",
        );
        return Err(error
            .help("write the sum without them, or keep part of it in a `*tmp count`")
            .into());
    }
    let Some(word) = dotted_word(input) else { return Err(unexpected(input, expected).into()) };
    if !matches!(word.text, "random" | "chance") || symbol(input, "(").is_none() {
        return Ok((Atom::Word(word), word.span));
    }
    let argument = number(name(input, "a whole number, 1 or more")?)?;
    let span = word.span.to(require(input, ")")?);
    match (word.text, argument) {
        ("random", sides) => Ok((dice(Some(1), Some(sides.unsigned_abs()), span)?, span)),
        (_, percent @ 1..=99) => Ok((Atom::Chance(percent as u8), span)),
        _ => {
            let error = Diagnostic::error("bad-chance", span, "`chance` takes 1 to 99");
            Err(error.help("for always or never, say `true` or `false`").into())
        }
    }
}

fn dice<'a>(count: Option<u64>, sides: Option<u64>, span: Span) -> Parsed<Atom<'a>> {
    let dice = count.zip(sides).and_then(|(count, sides)| Dice::new(count, sides));
    dice.map(Atom::Dice).ok_or_else(|| {
        Diagnostic::error("bad-dice", span, "these dice cannot be rolled")
            .help(format!(
                "roll 1 to {MAX_DICE} dice of 1 to {MAX_SIDES} sides, as in `random(20)` or `2d6`"
            ))
            .into()
    })
}

pub fn number(digits: Name) -> Parsed<i64> {
    digits.text.parse().map_err(|_| {
        let problem = match digits.text.bytes().all(|byte| byte.is_ascii_digit()) {
            true => format!("this is past the largest count, {}", i64::MAX),
            false => format!("`{}` is not a whole number", digits.text),
        };
        Diagnostic::error("bad-number", digits.span, problem)
            .help("write a whole number in digits")
            .into()
    })
}
