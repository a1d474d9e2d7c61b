//! Small operations on text that every layer shares.

use std::borrow::Cow;

/// Removes what a terminal would obey instead of showing. Line breaks stay and a tab becomes a space.
pub fn inert(text: &str) -> Cow<'_, str> {
    // Every offender starts with one of these bytes, and this test vectorises.
    let suspect = |byte: u8| byte < 0x20 || matches!(byte, 0x7f | 0xc2 | 0xe2);
    if !text.bytes().fold(false, |any, byte| any | suspect(byte)) || !text.contains(is_unsafe) {
        return Cow::Borrowed(text);
    }
    let spaced = text.chars().map(|c| if c == '\t' { ' ' } else { c });
    Cow::Owned(spaced.filter(|&c| !is_unsafe(c)).collect())
}

/// As [`inert`], for text that must stay on one line.
pub fn one_line(text: &str) -> String {
    inert(text).replace('\n', " ")
}

fn is_unsafe(c: char) -> bool {
    let reorders = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    reorders || (c.is_control() && c != '\n')
}

pub const BYTE_ORDER_MARK: &str = "\u{feff}";

/// The line end that text added to this should have.
pub fn line_end(text: &str) -> &'static str {
    if text.contains("\r\n") { "\r\n" } else { "\n" }
}

pub fn capitalise(text: &str) -> String {
    let mut rest = text.chars();
    let first = rest.next().into_iter().flat_map(char::to_uppercase);
    first.chain(rest).collect()
}

pub const QUOTES: [char; 7] = ['"', '\'', '“', '”', '„', '‘', '’'];

/// For text that starts with a quote: what it quotes, and the length of that with its marks.
pub fn in_quotes(text: &str) -> (&str, usize) {
    let is_single = |c: char| matches!(c, '\'' | '‘' | '’');
    let inner = text.strip_prefix(QUOTES).unwrap_or(text);
    let closes = |c: char| QUOTES.contains(&c) && is_single(c) == text.starts_with(is_single);
    let (quoted, after) = inner.split_once(closes).unwrap_or((inner, ""));
    (quoted, text.len() - after.len())
}

/// `1 life`, `2 lives`.
pub fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

/// Names in backticks as a phrase: `` `a`, `b` or `c` ``. A long list is cut short.
pub fn alternatives<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    const MOST: usize = 16;
    let mut quoted: Vec<_> =
        (names.into_iter().take(MOST + 1)).map(|name| format!("`{name}`")).collect();
    if let Some(overflow) = quoted.get_mut(MOST) {
        "others".clone_into(overflow);
    }
    match quoted.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} or {last}", rest.join(", ")),
        _ => quoted.concat(),
    }
}

/// The candidate that `name` is most likely a slip for, if any is near enough.
pub fn nearest<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    const LONGEST: usize = 80;
    if name.len() > LONGEST {
        return None;
    }
    let name = name.to_lowercase();
    let allowed = (name.chars().count() / 3).clamp(1, 4);
    let letters = letter_set(&name);
    let mut best: Option<(usize, &str)> = None;
    for candidate in candidates {
        let allowed = best.map_or(allowed, |(distance, _)| distance);
        // An edit changes the length by one and the set of letters by two at most.
        if candidate.len().abs_diff(name.len()) > allowed * if name.is_ascii() { 1 } else { 4 }
            || (letters ^ letter_set(candidate)).count_ones() as usize > 2 * allowed
        {
            continue;
        }
        let distance = strsim::osa_distance(&name, &candidate.to_lowercase());
        let all_changed = distance >= name.chars().count();
        if distance <= allowed && !all_changed && best.is_none_or(|b| (distance, candidate) < b) {
            best = Some((distance, candidate));
        }
    }
    best.map(|(_, candidate)| candidate)
}

fn letter_set(name: &str) -> u64 {
    let ascii = name.bytes().filter(u8::is_ascii);
    ascii.fold(0, |set, byte| set | 1 << (byte.to_ascii_uppercase() % 64))
}
