//! Lines that read as prose, but were probably meant as something else.

use super::condition::condition;
use super::directive::{Directive, assignment, effect};
use super::lines::leading_word;
use super::scan::{Excerpt, list, name};
use crate::diagnostic::Diagnostic;

/// What a word processor makes of a `*` that starts a line.
const STARS: [char; 5] = ['•', '·', '∗', '＊', '\u{f0b7}'];
const ARROWS: [char; 2] = ['＞', '➢'];

/// Where some text stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    /// After a `>` or a directive's word.
    Marked,
    /// A line that goes on from the one above.
    RunsOn,
    /// A line that starts a paragraph, or is indented unlike the one above.
    Apart,
}

/// The mistake in a line of prose that should have started with `*` or `>`.
pub fn lost_mark(line: Excerpt) -> Option<(Diagnostic, Option<Directive>)> {
    let first = line.text.chars().next()?;
    let mark = line.first(first.len_utf8());
    let lookalike = |plain: &str, starts: &str, span| {
        let message = format!("`{first}` stands where {starts} starts with `{plain}`");
        Diagnostic::error("lookalike", mark.span(), message).fix(
            format!("write `{plain}`"),
            span,
            plain,
        )
    };
    if ARROWS.contains(&first) {
        return Some((lookalike(">", "a choice", mark.span()), None));
    }
    if STARS.contains(&first) {
        let named = line.after(first.len_utf8());
        let word = leading_word(named.text);
        let directive = Directive::from_word(word).filter(|meant| meant.word() == word)?;
        let span = mark.span().to(named.span().at_start());
        return Some((lookalike("*", "a directive", span), Some(directive)));
    }
    None
}

/// A warning about text that a player would be shown, though it looks like an instruction.
pub fn shown_as_text(text: Excerpt, standing: Standing) -> Option<Diagnostic> {
    if standing != Standing::Marked
        && let Some(word) = starless(text, standing)
    {
        let message = format!("without its star, this `{}` is shown to the player", word.text);
        let warning = Diagnostic::warning("shown-as-text", word.span(), message);
        return Some(warning.write_instead(&format!("*{}", word.text)));
    }
    // A star with another after it is somebody's emphasis.
    let star = memchr::memrchr(b'*', text.text.as_bytes())?;
    let word = leading_word(&text.text[star + 1..]);
    let directive = Directive::from_word(word)?;
    if !text.text[..star].ends_with([' ', '\t', '.', '!', '?', '"', '”']) {
        return None;
    }
    let message =
        format!("this `*{}` is shown to the player, as it does not start a line", directive.word());
    let warning = Diagnostic::warning(
        "shown-as-text",
        text.after(star).first(1 + word.len()).span(),
        message,
    );
    Some(warning.help("move it to a line of its own; a star that is only text is written `\\*`"))
}

/// The first word of a line that lacks only a star to be a directive, and is unlike any sentence.
fn starless(line: Excerpt, standing: Standing) -> Option<Excerpt> {
    let word = leading_word(line.text);
    let rest = line.after(word.len());
    let has_colon = rest.text.starts_with(':');
    let rest = rest.after(has_colon.into());
    let fits = match word {
        "set" | "unset" if has_colon => rest.parse(|input| list(input, assignment)).is_ok(),
        "effects" => rest.parse(|input| list(input, effect)).is_ok(),
        "requires" if has_colon => rest.parse(condition).is_ok(),
        "elseif" => true,
        "else" | "once" | "end" => standing == Standing::Apart && rest.text.is_empty(),
        "goto" => rest.parse(|input| name(input, "a scene")).is_ok(),
        _ => false,
    };
    fits.then(|| line.first(word.len()))
}
