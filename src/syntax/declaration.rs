//! The `*use` and `*declare` blocks, and the declaration that follows `*tmp`.

use winnow::combinator::alt;
use winnow::token::take_till;

use super::Directive;
use super::condition::sum;
use super::lines::{Line, LineKind, Reader};
use super::scan::{
    Input, Parsed, at_end, here, keyword, lexeme, list, name, require, symbol, unexpected, word,
    words,
};
use super::tree::{
    Contract, EntityDeclaration, Field, Name, Reach, Type, Use, VariableDeclaration,
};
use crate::diagnostic::{Diagnostic, Span};
use crate::text::nearest;
use crate::vocabulary::EntityKind;

const TYPE_WORDS: [&str; 7] = ["flag", "count", "enum", "character", "place", "local", "innate"];
const SHAPE: &str = "a declaration is `[local|innate] flag|count|enum <name> [{ members }] [= value]`, or `[local] character|place <name> [{ fields }]`";

/// Reads one block if one starts here, and says whether it did.
pub fn block<'a>(reader: &mut Reader<'a>, contract: &mut Contract<'a>) -> bool {
    let Some(opening) = reader.next_if(opens_block) else { return unopened_block(reader) };
    let is_use = opening.is(Directive::Use);
    let closer = if is_use { Directive::EndUse } else { Directive::EndDeclare };
    let (word, other) = (&closer.word()["end".len()..], closer.word());
    if is_use {
        contract.use_line.get_or_insert(opening.span());
    }

    let upcoming = reader.upcoming();
    let boundary = upcoming.iter().position(|line| opens_block(line) || closes_block(line));
    let closed = boundary.filter(|&index| closes_block(&upcoming[index]));
    let run_of_names = || {
        let is_entry = |line: &&Line| {
            line.kind == LineKind::Prose
                && !line.after_blank
                && line.whole.text.starts_with(char::is_lowercase)
        };
        upcoming.iter().take_while(is_entry).count()
    };
    let length = closed.unwrap_or_else(run_of_names);

    let names_on_opening = !at_end(&opening.rest.input());
    if names_on_opening {
        let error = Diagnostic::error(
            "syntax",
            opening.rest.span(),
            format!("`*{word}` stands alone on its line"),
        );
        reader.reject(
            opening,
            error.help(format!(
                "put these on the lines below it, and close the block with `*{other}`"
            )),
        );
        reader.damage.declared.extend(words(opening.rest.text));
    }
    let mut last = opening;
    // Braces left open on one line are one mistake, however many lines they run to.
    let mut in_braces = false;
    for _ in 0..length {
        let Some(line) = reader.next_if(|_| true) else { break };
        let text = line.whole.text;
        in_braces &= !words(text).next().is_some_and(|first| TYPE_WORDS.contains(&first));
        if in_braces {
            reader.damage.declared.extend(words(text));
        } else {
            entry(reader, line, is_use, contract);
        }
        let code = text.split(" # ").next().unwrap_or(text);
        in_braces = (in_braces || code.contains('{')) && !code.contains('}');
        last = line;
    }
    match reader.next_if(|line| closes_block(line) || line.is(Directive::End)) {
        Some(line) if line.is(closer) => _ = reader.parse(line, |_| Ok(())),
        Some(line) => {
            let error = Diagnostic::error(
                "crossed-block",
                line.span(),
                format!("a `*{word}` block must close with `*{other}`"),
            );
            reader.reject(
                line,
                error.related(opening.span(), "opened here").write_instead(&format!("*{other}")),
            );
        }
        None if names_on_opening => {}
        None => {
            let error = Diagnostic::error(
                "unclosed-block",
                opening.span(),
                format!("this `*{word}` is never closed"),
            );
            reader.reject(
                opening,
                error.fix(
                    format!("close it with `*{other}`"),
                    last.span().at_end(),
                    format!("\n*{other}"),
                ),
            );
        }
    }
    true
}

/// Names with a closing line below them, and no opening line above.
fn unopened_block(reader: &mut Reader) -> bool {
    let upcoming = reader.upcoming();
    let names = upcoming.iter().take_while(|line| line.kind == LineKind::Prose).count();
    let Some(&closer) = upcoming.get(names).filter(|line| closes_block(line)) else { return false };
    let opener = if closer.is(Directive::EndUse) { "*use" } else { "*declare" };
    let error = Diagnostic::error(
        "crossed-block",
        closer.span(),
        format!("no `{opener}` opens this block"),
    );
    reader.reject(closer, error.help(format!("add a line `{opener}` above its names")));
    for _ in 0..=names {
        if let Some(line) = reader.next_if(|_| true) {
            reader.damage.declared.extend(words(line.whole.text));
        }
    }
    true
}

fn opens_block(line: &Line) -> bool {
    line.is(Directive::Use) || line.is(Directive::Declare)
}

fn closes_block(line: &Line) -> bool {
    line.is(Directive::EndUse) || line.is(Directive::EndDeclare)
}

fn entry<'a>(reader: &mut Reader<'a>, line: Line<'a>, is_use: bool, contract: &mut Contract<'a>) {
    let read = if line.kind != LineKind::Prose {
        let error = Diagnostic::error(
            "misplaced",
            line.span(),
            "only names and declarations go inside `*use` and `*declare`",
        );
        let help = match line.is(Directive::Tmp) {
            true => "a `*tmp` stands in the body, above the first line that needs it",
            false => "move this line below the block",
        };
        reader.reject(line, error.help(help));
        None
    } else if is_use {
        reader.parse(line, |input| list(input, used)).map(|names| contract.uses.extend(names))
    } else {
        reader.parse(line, declaration).map(|declared| match declared {
            Declared::Variable(variable) => contract.variables.push(variable),
            Declared::Entity(entity) => contract.entities.push(entity),
        })
    };
    if read.is_none() {
        reader.damage.declared.extend(words(line.whole.text));
    }
}

fn used<'a>(input: &mut Input<'a>) -> Parsed<Use<'a>> {
    let first = name(input, "a name")?;
    let kind = EntityKind::from_word(first.text);
    let Some(second) = word(&mut input.clone()) else {
        return Ok(Use { kind: None, name: first, span: first.span });
    };
    if kind.is_none() && TYPE_WORDS.contains(&first.text) {
        let error = Diagnostic::error(
            "misplaced",
            first.span,
            format!("`{}` belongs in `*declare`", first.text),
        );
        return Err(error
            .help("`*use` takes the bare name of shared state that somebody else established")
            .into());
    }
    if kind.is_none() {
        return Err(unexpected(input, "a comma")
            .help("a person is listed as `character kevin`, and a place as `place harbour`")
            .into());
    }
    word(input);
    Ok(Use { kind, name: second, span: first.span.to(second.span) })
}

enum Declared<'a> {
    Variable(VariableDeclaration<'a>),
    Entity(EntityDeclaration<'a>),
}

fn declaration<'a>(input: &mut Input<'a>) -> Parsed<Declared<'a>> {
    let (local, innate) = (keyword(input, "local"), keyword(input, "innate"));
    let local = local.or_else(|| keyword(input, "local"));
    if let Some((local, innate)) = local.zip(innate) {
        let both = local.min(innate).to(local.max(innate));
        let error = Diagnostic::error("local-innate", both, "an innate cannot be local");
        return Err(error.help("an innate that nobody else can read is a local with a default: keep `local`, or keep `innate` to share it").into());
    }
    let kind = name(input, "`flag`, `count`, `enum`, `character` or `place`")?;
    if let Some(kind) = EntityKind::from_word(kind.text) {
        return entity(input, kind, local, innate).map(Declared::Entity);
    }
    let reach = match (local, innate) {
        (Some(_), _) => Reach::Local,
        (_, Some(_)) => Reach::Innate,
        _ => Reach::Shared,
    };
    variable(input, kind, reach).map(Declared::Variable)
}

fn variable<'a>(
    input: &mut Input<'a>,
    kind: Name<'a>,
    reach: Reach,
) -> Parsed<VariableDeclaration<'a>> {
    if !matches!(kind.text, "flag" | "count" | "enum") {
        let error =
            Diagnostic::error("unknown-type", kind.span, format!("`{}` is not a type", kind.text));
        return Err(error
            .help(SHAPE)
            .suggest(type_meant(kind.text).or_else(|| nearest(kind.text, TYPE_WORDS)))
            .into());
    }
    let declared = name(input, "a name")?;
    let kind = match kind.text {
        "flag" => Type::Flag,
        "count" => Type::Count,
        _ if symbol(input, "{").is_none() => {
            return Err(unexpected(input, "`{`")
                .help("an enum lists its members on its own line: `enum mood { calm, cross }`")
                .into());
        }
        _ => {
            let members = in_braces(input, |input| name(input, "a member"))?;
            Type::Enum(members)
        }
    };
    let start = symbol(input, "=").map(|_| sum(input)).transpose()?;
    if !at_end(input) {
        return Err(unexpected(input, "the end of the line").help(SHAPE).into());
    }
    Ok(VariableDeclaration { reach, kind, name: declared, start })
}

/// The type that a slip, or another language's word, stands for.
pub fn type_meant(word: &str) -> Option<&'static str> {
    match word {
        "bool" | "boolean" => Some("flag"),
        "int" | "integer" | "number" => Some("count"),
        _ => nearest(word, ["flag", "count", "enum"]),
    }
}

/// What follows `*tmp`.
pub fn transient<'a>(input: &mut Input<'a>) -> Parsed<VariableDeclaration<'a>> {
    let kind = name(input, "`flag` or `count`")?;
    if !matches!(kind.text, "flag" | "count") {
        let error = Diagnostic::error("bad-transient", kind.span, "`*tmp` takes a flag or a count");
        return Err(match kind.text {
            "enum" => error.help(
                "an enum has no obvious value to start at; declare it as a `local enum` instead",
            ),
            _ => error.help("as in `*tmp count nerve = 0` or `*tmp flag asked = false`"),
        }
        .into());
    }
    let declared = variable(input, kind, Reach::Local)?;
    if declared.start.is_none() {
        let start = if kind.text == "flag" { " = false" } else { " = 0" };
        let error = Diagnostic::error(
            "bad-transient",
            declared.name.span,
            "a `*tmp` must say what it starts as",
        );
        return Err(error
            .fix("it starts fresh every time the fragment runs", declared.name.span.at_end(), start)
            .into());
    }
    Ok(declared)
}

fn entity<'a>(
    input: &mut Input<'a>,
    kind: EntityKind,
    local: Option<Span>,
    innate: Option<Span>,
) -> Parsed<EntityDeclaration<'a>> {
    if let Some(innate) = innate {
        let error = Diagnostic::error("syntax", innate, format!("a {kind} cannot be innate"));
        return Err(error
            .help("remove `innate`; a `random` name is already settled once a life")
            .into());
    }
    let name = name(input, "a name")?;
    let mut fields = Vec::new();
    if symbol(input, "{").is_some() && symbol(input, "}").is_none() {
        fields = in_braces(input, field)?;
    }
    Ok(EntityDeclaration { local: local.is_some(), kind, name, fields })
}

/// The list that follows a `{`, and its `}`.
fn in_braces<'a, T>(
    input: &mut Input<'a>,
    item: impl FnMut(&mut Input<'a>) -> Parsed<T>,
) -> Parsed<Vec<T>> {
    let brace = here(input).range().start;
    let items = if at_end(input) { Vec::new() } else { list(input, item)? };
    if at_end(input) {
        let span = Span::new(input.state.0, brace - 1..brace);
        let error = Diagnostic::error("unclosed-block", span, "this `{` is not closed on its line");
        return Err(error.help("a declaration is one line, and its list ends with `}`").into());
    }
    require(input, "}")?;
    Ok(items)
}

fn field<'a>(input: &mut Input<'a>) -> Parsed<Field<'a>> {
    let key = name(input, "a field")?;
    if symbol(input, ":").is_none() {
        return Err(unexpected(input, "`:`")
            .help("a field is `key: value`; put quotes round a value that holds a comma")
            .into());
    }
    let quoted = lexeme(input, alt(("\"", "“"))).is_some();
    let stops: &[char] = if quoted { &['"', '”'] } else { &[',', '}'] };
    let value = lexeme(input, take_till(1.., stops)).ok_or_else(|| unexpected(input, "a value"))?;
    if quoted && lexeme(input, alt(("\"", "”"))).is_none() {
        return Err(unexpected(input, "a closing quote").into());
    }
    let text = value.text.trim_end();
    let start = value.span.range().start;
    let run_on =
        [" name:", " pronouns:", " role:", " gone:"].iter().filter_map(|key| text.find(key)).min();
    if let Some(at) = run_on.filter(|_| !quoted) {
        let gap = Span::new(value.span.file, start + at..start + at);
        let error = Diagnostic::error("syntax", gap, "expected a comma between these fields");
        return Err(error.fix("add one", gap, ",").into());
    }
    Ok(Field {
        key,
        value: Name { text, span: Span::new(value.span.file, start..start + text.len()) },
        quoted,
    })
}
