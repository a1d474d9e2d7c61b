//! The `key: value` lines between the two `---` lines.

use super::condition::{condition, number};
use super::lines::{Line, LineKind, Reader};
use super::scan::{Excerpt, Input, Parsed, list, minus, name, symbol, words};
use super::tree::{Header, Name};
use crate::diagnostic::{Diagnostic, Span};
use crate::text::{alternatives, nearest};
use crate::vocabulary::{Age, Ages, FragmentKind, OLDEST};

pub const KEYS: [&str; 11] = [
    "id", "title", "age", "requires", "kind", "weight", "group", "repeat", "topics", "was",
    "author",
];

const MAX_WEIGHT: u16 = 10_000;

pub fn header<'a>(reader: &mut Reader<'a>) -> Header<'a> {
    let mut header = Header::default();
    skip_preamble(reader);
    let opening = reader.next_if(is_rule);
    let start = opening.or(reader.peek()).map_or(Span::new(reader.file, 0..0), |line| line.span());
    // A rule that comes after the body has begun is a part of the prose.
    let upcoming = reader.upcoming();
    let boundary = upcoming.iter().position(|line| is_rule(line) || begins_body(line));
    let length = boundary.filter(|&index| opening.is_some() && is_rule(&upcoming[index]));
    header.end = start;

    let mut seen = [None; KEYS.len()];
    // With no closing rule, the header is taken to be the lines that look like one.
    let keyed = reader.upcoming().iter().take_while(|line| is_entry(line)).count();
    for _ in 0..length.unwrap_or(keyed) {
        let Some(line) = reader.next_if(|_| true) else { break };
        entry(reader, line, &mut header, &mut seen);
        header.end = line.span();
    }
    let closing = reader.next_if(is_rule);
    header.end = closing.map_or(header.end, |line| line.span());

    for rule in
        [opening, closing].into_iter().flatten().filter(|rule| !rule.whole.text.starts_with("---"))
    {
        let error = match rule.whole.text.is_ascii() {
            true => Diagnostic::error(
                "missing-header",
                rule.span(),
                "a header starts and ends with three hyphens",
            ),
            false => Diagnostic::error(
                "lookalike",
                rule.span(),
                "this is a typographic dash, where a header needs three hyphens",
            ),
        };
        reader.report(error.write_instead("---"));
    }
    while let Some(late) = reader.next_if(|line| closing.is_some() && is_late_entry(line)) {
        let error =
            Diagnostic::error("misplaced", late.span(), "this key is below the end of the header");
        reader.reject(late, error.help("move it above the second `---`"));
        if let Some(key) = split(&late).and_then(|(key, _)| known_key(key.text)) {
            seen[key] = Some(late.span());
        }
    }
    if opening.is_none() {
        let error =
            Diagnostic::error("missing-header", start, "a fragment must start with a header");
        reader.report(
            error.help(
                "begin with a line `---`, then `id: ...` and `title: ...`, then another `---`",
            ),
        );
        return header;
    }
    if closing.is_none() {
        let error = Diagnostic::error("missing-header", start, "this header is never closed");
        reader.report(error.fix("end it with `---`", header.end.at_end(), "\n---"));
    }
    for (key, example) in [("id", "first_bicycle"), ("title", "The First Bicycle")] {
        if !KEYS.iter().zip(seen).any(|(&known, span)| known == key && span.is_some()) {
            let error =
                Diagnostic::error("missing-key", start, format!("this header has no `{key}`"));
            reader.report(error.help(format!("add a line such as `{key}: {example}`")));
        }
    }
    header
}

/// Reports lines above the header as one mistake.
fn skip_preamble(reader: &mut Reader) {
    let upcoming = reader.upcoming();
    let Some(rule) = upcoming.iter().position(|line| is_rule(line) || is_entry(line)) else {
        return;
    };
    if rule > 0 && is_rule(&upcoming[rule]) && upcoming.get(rule + 1).is_some_and(is_entry) {
        let error = Diagnostic::error(
            "missing-header",
            upcoming[0].span(),
            "nothing but comments can come above the header",
        );
        reader.report(error.help("move this below the header, or start it with `# `"));
        (0..rule).for_each(|_| reader.skip());
    }
}

fn begins_body(line: &Line) -> bool {
    let is_keyed = split(line).is_some_and(|(key, _)| !key.text.contains(' '));
    !is_keyed && (line.after_blank || line.kind != LineKind::Prose)
}

fn is_rule(line: &Line) -> bool {
    let text = line.whole.text;
    text.chars().all(|c| matches!(c, '-' | '–' | '—')) && text.len() >= 2
}

fn is_entry(line: &Line) -> bool {
    split(line).is_some_and(|(key, _)| known_key(key.text).is_some())
}

/// Prose may start `Age:` or `Title:`, but hardly in lowercase.
fn is_late_entry(line: &Line) -> bool {
    line.kind == LineKind::Prose && split(line).is_some_and(|(key, _)| KEYS.contains(&key.text))
}

fn known_key(word: &str) -> Option<usize> {
    KEYS.iter().position(|known| known.eq_ignore_ascii_case(word))
}

fn split<'a>(line: &Line<'a>) -> Option<(Excerpt<'a>, Excerpt<'a>)> {
    if line.is(super::Directive::Requires) {
        return Some((Excerpt { text: "requires", ..line.whole }, line.rest));
    }
    if line.kind != LineKind::Prose {
        return None;
    }
    let colon = line.whole.text.find(':')?;
    Some((line.whole.first(colon), line.whole.after(colon + 1)))
}

fn entry<'a>(
    reader: &mut Reader<'a>,
    line: Line<'a>,
    header: &mut Header<'a>,
    seen: &mut [Option<Span>],
) {
    let Some((written, value)) = split(&line) else {
        if let Some(key) = words(line.whole.text).next().and_then(known_key) {
            seen[key] = Some(line.span());
        }
        let error =
            Diagnostic::error("syntax", line.span(), "a header line is a key, a colon and a value");
        reader.damage.declared.extend(words(line.whole.text));
        return reader.reject(
            line,
            error.help("as in `age: 9-12`; everything else goes below the second `---`"),
        );
    };
    let key = known_key(written.text).or_else(|| {
        let near = nearest(written.text, KEYS);
        let error = Diagnostic::error(
            "unknown-key",
            written.span(),
            format!("`{}` is not a header key", written.text),
        );
        reader.reject(
            line,
            error.help(format!("a key is one of {}", alternatives(KEYS))).suggest(near),
        );
        known_key(near?).filter(|&key| seen[key].is_none())
    });
    let Some(key) = key else { return };
    if let Some(first) = seen[key].replace(written.span()).filter(|_| KEYS[key] != "requires") {
        let error = Diagnostic::error(
            "repeated-key",
            written.span(),
            format!("`{}` is given twice", KEYS[key]),
        );
        return reader.reject(
            line,
            error.related(first, "first given here").help("keep one; only `requires` may repeat"),
        );
    }
    if let Err(mistake) = read_value(KEYS[key], value, header) {
        if KEYS[key] == "id" {
            reader.damage.declared.extend(words(value.text));
        }
        reader.reject(line, mistake);
    }
}

fn read_value<'a>(
    key: &str,
    value: Excerpt<'a>,
    header: &mut Header<'a>,
) -> Result<(), Diagnostic> {
    let names = |what| value.parse(|input| list(input, |input| name(input, what)));
    let one_name = |what| {
        let hint = |mistake: Diagnostic| {
            mistake.help("a name is one snake_case word, such as `first_bicycle`")
        };
        value.parse(|input| name(input, what)).map_err(hint)
    };
    match key {
        "id" => header.id = Some(one_name("an id")?),
        "title" if value.text.is_empty() => {
            return Err(Diagnostic::error("missing-key", value.span(), "this title is empty")
                .help("give it a few words"));
        }
        "title" => header.title = value.text,
        "age" => {
            let hint = |mistake: Diagnostic| {
                mistake.help("write one age, a range or an open range: `7`, `9-12` or `65+`")
            };
            // Ages that cannot be read must rule nothing out.
            header.ages = Some(Ages::from(0));
            header.ages = Some(value.parse(ages).map_err(hint)?);
        }
        "requires" => header.requires.push(value.parse(condition)?),
        "kind" => header.kind = kind(one_name("a kind")?)?,
        "weight" => {
            header.weight = Some(value.parse(|input| bounded(input, key, 1, MAX_WEIGHT))?.into())
        }
        "group" => header.group = Some(one_name("a group's name")?),
        "repeat" => header.repeat = Some(value.parse(|input| bounded(input, key, 1, OLDEST))?),
        "topics" => header.topics = names("a topic")?,
        "was" => header.was = names("an earlier id")?,
        _ => {}
    }
    Ok(())
}

fn kind(word: Name) -> Result<FragmentKind, Diagnostic> {
    FragmentKind::from_word(word.text).ok_or_else(|| {
        Diagnostic::error(
            "bad-value",
            word.span,
            format!("`{}` is not a kind of fragment", word.text),
        )
        .help(format!("a kind is {}", alternatives(FragmentKind::WORDS)))
        .suggest(nearest(word.text, FragmentKind::WORDS))
    })
}

fn ages(input: &mut Input) -> Parsed<Ages> {
    let start = super::scan::here(input);
    let first: Age = bounded(input, "age", 0, OLDEST)?;
    if symbol(input, "+").is_some() {
        return Ok(Ages::from(first));
    }
    let last = if minus(input).is_some() { bounded(input, "age", 0, OLDEST)? } else { first };
    if last < first {
        let error = Diagnostic::error(
            "bad-value",
            start.to(super::scan::here(input)),
            "this range of ages runs backwards",
        );
        return Err(error.write_instead(&format!("{last}-{first}")).into());
    }
    Ok(Ages { first, last })
}

fn bounded(input: &mut Input, key: &str, least: u16, most: u16) -> Parsed<u16> {
    let digits = name(input, "a whole number")?;
    let value = u16::try_from(number(digits)?).ok().filter(|value| (least..=most).contains(value));
    value.ok_or_else(|| {
        let error = Diagnostic::error(
            "bad-value",
            digits.span,
            format!("`{key}` cannot be {}", digits.text),
        );
        error.help(format!("it takes {least} to {most}")).into()
    })
}
