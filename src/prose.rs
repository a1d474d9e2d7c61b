//! Prose as it was read: text with its emphasis marked.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Turns emphasis on or off.
pub const EMPHASIS: char = '_';
const ESCAPE: char = '\\';

/// `_` turns emphasis on and off, and `\` makes the next character plain.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Prose(String);

impl Prose {
    pub fn from_markup(markup: String) -> Self {
        Self(markup)
    }

    pub fn plain(text: &str) -> Self {
        let mut markup = String::new();
        push_escaped(&mut markup, text);
        Self(markup)
    }

    pub fn markup(&self) -> &str {
        &self.0
    }

    /// Runs of text, none of them empty, each with whether it is emphasised.
    pub fn spans(&self) -> impl Iterator<Item = (&str, bool)> {
        let (mut rest, mut emphasised) = (self.0.as_str(), false);
        std::iter::from_fn(move || {
            while let Some(after) = rest.strip_prefix(EMPHASIS) {
                (rest, emphasised) = (after, !emphasised);
            }
            rest = rest.strip_prefix(ESCAPE).unwrap_or(rest);
            let first = rest.chars().next()?.len_utf8();
            let length =
                rest[first..].find([EMPHASIS, ESCAPE]).map_or(rest.len(), |mark| first + mark);
            let (span, after) = rest.split_at(length);
            rest = after;
            Some((span, emphasised))
        })
    }

    pub fn is_blank(&self) -> bool {
        self.spans().all(|(span, _)| span.trim().is_empty())
    }
}

/// The words alone.
impl fmt::Display for Prose {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.spans().try_for_each(|(span, _)| f.write_str(span))
    }
}

/// Appends text to markup so that none of it is taken for a mark.
#[inline]
pub fn push_escaped(markup: &mut String, text: &str) {
    let mut copied = 0;
    for mark in memchr::memchr2_iter(EMPHASIS as u8, ESCAPE as u8, text.as_bytes()) {
        markup.push_str(&text[copied..mark]);
        markup.push(ESCAPE);
        copied = mark;
    }
    markup.push_str(&text[copied..]);
}
