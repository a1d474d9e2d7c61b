//! Walking JSON while keeping each value's span, so that every mistake in it can be underlined.

use std::fmt;

use rustc_hash::FxHashMap;
use serde::de::{Deserialize, DeserializeOwned, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::findings::Findings;
use crate::diagnostic::{Diagnostic, FileId, Sources, Span};
use crate::text::{QUOTES, alternatives, in_quotes, nearest};

/// A value that is known to be well formed.
#[derive(Clone, Copy)]
pub struct Json<'a> {
    text: &'a str,
    pub span: Span,
}

/// A string, with the span of what stands between its quotes.
#[derive(Clone, Debug)]
pub struct Quoted {
    pub text: String,
    pub span: Span,
}

impl<'a> Json<'a> {
    pub fn root(sources: &'a Sources, file: FileId) -> Result<Self, Diagnostic> {
        let text = sources[file].text();
        let whole = Self { text, span: Span::new(file, 0..text.len()) };
        serde_json::from_str(text)
            .map(|raw| whole.inner(raw))
            .map_err(|error| malformed(sources, file, &error))
    }

    fn inner(self, raw: &'a RawValue) -> Self {
        let text = raw.get();
        let start = self.span.range().start + (text.as_ptr().addr() - self.text.as_ptr().addr());
        Self { text, span: Span::new(self.span.file, start..start + text.len()) }
    }

    /// The value as `T`, which is described by `expected` if it is something else.
    pub fn get<T: DeserializeOwned>(self, expected: &str, found: &mut Findings) -> Option<T> {
        self.read(expected, found)
    }

    fn read<T: Deserialize<'a>>(self, expected: &str, found: &mut Findings) -> Option<T> {
        let value = serde_json::from_str(self.text);
        value.map_err(|_| found.push(self.should_be(expected))).ok()
    }

    pub fn should_be(self, expected: &str) -> Diagnostic {
        Diagnostic::error("bad-value", self.span, format!("this should be {expected}"))
    }

    pub fn string(self, found: &mut Findings) -> Option<Quoted> {
        let text = self.get("text in double quotes", found)?;
        let quoted = self.span.range();
        Some(Quoted { text, span: Span::new(self.span.file, quoted.start + 1..quoted.end - 1) })
    }

    pub fn items(self, found: &mut Findings) -> Option<Vec<Self>> {
        let items: Vec<&RawValue> = self.read("a list in square brackets", found)?;
        Some(items.into_iter().map(|item| self.inner(item)).collect())
    }

    pub fn strings(self, found: &mut Findings) -> Option<Vec<Quoted>> {
        let each: Vec<_> = self.items(found)?.into_iter().map(|item| item.string(found)).collect();
        each.into_iter().collect()
    }

    /// An object's entries in order. A repeated key is reported and left out.
    pub fn entries(self, found: &mut Findings) -> Option<Vec<(Quoted, Self)>> {
        let Pairs(pairs) = self.read("an object in braces", found)?;
        let (mut entries, mut seen) = (Vec::new(), FxHashMap::default());
        for (raw_key, value) in pairs {
            let Some(key) = self.inner(raw_key).string(found) else { continue };
            match seen.insert(key.text.clone(), key.span) {
                None => entries.push((key, self.inner(value))),
                Some(first) => {
                    let error = Diagnostic::error(
                        "repeated-key",
                        key.span,
                        format!("`{}` is given twice", key.text),
                    );
                    found.push(error.related(first, "first given here").help("keep one of them"));
                }
            }
        }
        Some(entries)
    }

    /// The value of each of `keys`. Any other key is reported, and read as the one it is near.
    pub fn fields<const N: usize>(
        self,
        keys: [&str; N],
        found: &mut Findings,
    ) -> Option<[Option<Self>; N]> {
        let mut values = [None; N];
        for (key, value) in self.entries(found)? {
            let position = |name: &str| keys.iter().position(|&known| known == name);
            if let Some(index) = position(&key.text) {
                values[index] = Some(value);
                continue;
            }
            let near = nearest(&key.text, keys);
            let error = Diagnostic::error(
                "unknown-key",
                key.span,
                format!("`{}` is not a key here", key.text),
            );
            found.push(error.help(format!("a key is one of {}", alternatives(keys))).suggest(near));
            if let Some(index) = near.and_then(position) {
                values[index].get_or_insert(value);
            }
        }
        Some(values)
    }
}

fn malformed(sources: &Sources, file: FileId, error: &serde_json::Error) -> Diagnostic {
    let source = &sources[file];
    let line = source.line_range(error.line());
    let start = source
        .text()
        .floor_char_boundary((line.start + error.column().saturating_sub(1)).min(line.end));
    let found = source.text()[start..].chars().next();
    let span = Span::new(file, start..start + found.map_or(0, char::len_utf8));
    let cause = error.to_string();
    let cause = cause.rsplit_once(" at line ").map_or(&*cause, |(cause, _)| cause);
    let cause = if error.is_eof() { "it ends before everything in it is closed" } else { cause };
    let error = Diagnostic::error("bad-json", span, format!("this is not valid JSON: {cause}"));
    let whole_line = &source.text()[line.clone()];
    match found {
        Some(quote) if quote != '"' && QUOTES.contains(&quote) => {
            let message =
                format!("JSON takes only straight double quotes, `\"`, and this is `{quote}`");
            let (quoted, length) = in_quotes(&source.text()[start..line.end]);
            let pair = Span::new(file, start..start + length);
            Diagnostic::error("bad-json", span, message).fix(
                "write `\"`",
                pair,
                format!("\"{quoted}\""),
            )
        }
        Some('`') => error.help("remove the lines of backticks round it"),
        Some('/' | '#') => error.help("JSON has no comments"),
        Some('}' | ']') if source.text()[..start].trim_end().ends_with(',') => {
            error.help("remove the comma after the last item")
        }
        _ if source.text().trim().is_empty() => error.help("write `{}`, or delete the file"),
        _ if whole_line.contains('”') => {
            error.help("a curly quote, `”`, cannot close text; write `\"`")
        }
        _ => error.help("look for a missing comma, quote or bracket here or just before"),
    }
}

/// An object's raw keys and values, with repeats kept.
struct Pairs<'a>(Vec<(&'a RawValue, &'a RawValue)>);

impl<'a> Deserialize<'a> for Pairs<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Pairs(Vec::new()))
    }
}

impl<'a> Visitor<'a> for Pairs<'a> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(pair) = map.next_entry()? {
            self.0.push(pair);
        }
        Ok(self)
    }
}
