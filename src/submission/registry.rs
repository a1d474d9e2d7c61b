//! Adding entries to `variables.json` without disturbing a byte of what is there.

use std::collections::BTreeMap;
use std::fs;
use std::ops::Range;
use std::path::Path;

use serde_json::Value;
use serde_json::value::RawValue;

use crate::disk::{self, Cause, FileError};
use crate::text::{BYTE_ORDER_MARK, line_end};
use crate::world::{Kind, Variable};

/// What the registry is to say of a new shared variable.
pub struct Entry {
    pub name: String,
    pub kind: Kind,
    pub innate: bool,
    pub means: Option<String>,
    pub label: Option<String>,
    pub about: Option<String>,
    pub hidden: bool,
}

/// An entry that is already in the file.
struct Written {
    name: String,
    /// The white space before its key.
    gap: Range<usize>,
    value: Range<usize>,
}

/// The white space of an entry, which a new one copies.
struct Layout<'a> {
    before_key: &'a str,
    colon: &'a str,
    after_brace: &'a str,
    between_fields: &'a str,
    before_brace: &'a str,
}

/// The text of the registry at `path`, which need not exist, with `entries` added.
pub fn with_entries(path: &Path, entries: &[Entry]) -> Result<String, FileError> {
    let bytes = match path.exists() {
        true => fs::read(path).map_err(disk::failed("read it", path))?,
        false => b"{}\n".to_vec(),
    };
    let mut text = disk::decode(&bytes).map_err(|cause| cause.at(path))?;
    let unfit = |error| {
        Cause::Invalid(format!("cannot add to this, as it is not plain JSON: {error}")).at(path)
    };
    let is_sorted = written(&text).map_err(unfit).map(|old| is_alphabetical(&old))?;
    for entry in entries {
        let old = written(&text).map_err(unfit)?;
        let (place, addition) = addition(&text, &old, entry, is_sorted);
        text.replace_range(place, &addition);
    }
    let mark = if bytes.starts_with(BYTE_ORDER_MARK.as_bytes()) { BYTE_ORDER_MARK } else { "" };
    Ok(format!("{mark}{text}"))
}

fn written(text: &str) -> serde_json::Result<Vec<Written>> {
    let values: BTreeMap<String, &RawValue> = serde_json::from_str(text)?;
    let mut values: Vec<_> = values.into_iter().map(|(name, raw)| (name, raw.get())).collect();
    values.sort_by_key(|(_, value)| value.as_ptr());
    let mut end = 0;
    let each = values.into_iter().map(|(name, value)| {
        let key = end + text[end..].find('"').unwrap_or(0);
        let start = value.as_ptr().addr() - text.as_ptr().addr();
        end = start + value.len();
        Written { name, gap: text[..key].trim_end().len()..key, value: start..end }
    });
    Ok(each.collect())
}

/// Fewer than three names may well be in order by accident.
fn is_alphabetical(entries: &[Written]) -> bool {
    entries.len() >= 3 && entries.is_sorted_by_key(|entry| &entry.name)
}

/// The bytes to replace, and what to put there.
fn addition(text: &str, old: &[Written], entry: &Entry, is_sorted: bool) -> (Range<usize>, String) {
    let Some(last) = old.last() else {
        let end = line_end(text);
        let layout = Layout {
            before_key: "  ",
            colon: ": ",
            after_brace: " ",
            between_fields: " ",
            before_brace: " ",
        };
        let inside = text.find('{').map_or(0, |brace| brace + 1)..text.trim_end().len() - 1;
        return (inside, format!("{end}{}{}{end}", layout.before_key, entry.to_json(&layout)));
    };
    let layout = Layout::of(text, last);
    let (gap, json) = (layout.before_key, entry.to_json(&layout));
    match old.iter().find(|next| is_sorted && next.name > entry.name) {
        Some(next) => (next.gap.end..next.gap.end, format!("{json},{gap}")),
        None => (last.value.end..last.value.end, format!(",{gap}{json}")),
    }
}

impl<'a> Layout<'a> {
    fn of(text: &'a str, model: &Written) -> Self {
        let value = &text[model.value.clone()];
        let inside = value.get(1..value.len() - 1).unwrap_or_default();
        let after_brace = &inside[..inside.len() - inside.trim_start().len()];
        let is_compact = text[..model.value.start].ends_with(':');
        Self {
            before_key: &text[model.gap.clone()],
            colon: if is_compact { ":" } else { ": " },
            after_brace,
            between_fields: if after_brace.is_empty() && !is_compact { " " } else { after_brace },
            before_brace: &inside[inside.trim_end().len()..],
        }
    }
}

impl Entry {
    pub fn of(variable: &Variable) -> Self {
        Self {
            name: variable.name.to_string(),
            kind: variable.kind.clone(),
            innate: variable.is_innate(),
            means: None,
            label: None,
            about: None,
            hidden: false,
        }
    }

    fn to_json(&self, layout: &Layout) -> String {
        let Layout { colon, after_brace, between_fields, before_brace, .. } = layout;
        let quoted = |text: &str| Value::from(text).to_string();
        let members: Vec<_> = self.kind.members().map(quoted).collect();
        let fields = [
            ("type", Some(quoted(self.kind.word()))),
            ("members", (!members.is_empty()).then(|| format!("[{}]", members.join(", ")))),
            ("innate", self.innate.then(|| "true".into())),
            ("means", self.means.as_deref().map(quoted)),
            ("label", self.label.as_deref().map(quoted)),
            ("about", self.about.as_deref().map(quoted)),
            ("hidden", self.hidden.then(|| "true".into())),
        ];
        let given = fields
            .into_iter()
            .filter_map(|(key, value)| Some(format!("\"{key}\"{colon}{}", value?)));
        let fields = given.collect::<Vec<_>>().join(&format!(",{between_fields}"));
        format!("{}{colon}{{{after_brace}{fields}{before_brace}}}", quoted(&self.name))
    }
}
