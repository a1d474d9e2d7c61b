//! What may be a name.

use rustc_hash::FxHashSet;

use crate::compile::findings::Findings;
use crate::diagnostic::{Diagnostic, Span};
use crate::syntax::is_snake_case;
use crate::vocabulary::{RESERVED, Stat};
use crate::world::Kind;

pub const LONGEST_NAME: usize = 200;

/// Checks the name of a variable, a person or a place.
pub fn check_name(name: &str, span: Span) -> Option<Diagnostic> {
    if RESERVED.contains(&name) {
        let error = Diagnostic::error("reserved-name", span, format!("`{name}` is reserved"));
        return Some(
            error.help("it already means something in every fragment; choose another name"),
        );
    }
    let error = check_spelling(name, span)?;
    Some(match Stat::from_word(name) {
        Some(_) => error.help(format!("`{name}` is a stat, which needs no declaring; casing is what separates variables from stats")),
        None => error,
    })
}

pub fn check_spelling(name: &str, span: Span) -> Option<Diagnostic> {
    if name.len() > LONGEST_NAME {
        let message = format!("a name is at most {LONGEST_NAME} characters");
        return Some(Diagnostic::error("bad-name", span, message).help("shorten it"));
    }
    if is_snake_case(name) {
        return None;
    }
    let error = Diagnostic::error("bad-name", span, format!("`{name}` is not snake_case")).help(
        "a name is lowercase letters a to z, digits and underscores, and starts with a letter",
    );
    let mut lowered = String::new();
    for (previous, c) in std::iter::once(' ').chain(name.chars()).zip(name.chars()) {
        if c.is_ascii_uppercase() && previous.is_ascii_lowercase() {
            lowered.push('_');
        }
        lowered.push(if c == ' ' || c == '-' { '_' } else { c.to_ascii_lowercase() });
    }
    Some(if is_snake_case(&lowered) { error.write_instead(&lowered) } else { error })
}

pub fn enum_of<'a>(members: impl Iterator<Item = (&'a str, Span)>, found: &mut Findings) -> Kind {
    let (mut kept, mut seen) = (Vec::new(), FxHashSet::default());
    for (member, span) in members {
        found.extend(check_spelling(member, span));
        if seen.insert(member) {
            kept.push(member);
        } else {
            found.push(
                Diagnostic::error("declared-twice", span, format!("`{member}` is a member twice"))
                    .help("remove one"),
            );
        }
    }
    Kind::Enum(kept.into_iter().collect())
}
