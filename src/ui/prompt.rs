//! The line being typed, and the lines typed before it.

use crossterm::event::{Event, KeyEvent};
use tui_input::backend::crossterm::to_input_request;
use tui_input::{Input, InputRequest};
use unicode_segmentation::UnicodeSegmentation;

use super::wrap::width;
use crate::text::one_line;

/// In bytes, and far more than two words need.
const LONGEST_LINE: usize = 512;

pub struct Prompt {
    input: Input,
    /// In bytes.
    longest: usize,
    history: Vec<String>,
    /// How many lines back the one shown is, with 0 for a new one.
    back: usize,
    /// The new line, while an old one is shown.
    draft: String,
}

impl Default for Prompt {
    fn default() -> Self {
        Self::holding(LONGEST_LINE)
    }
}

impl Prompt {
    /// An empty line that takes at most so many bytes.
    pub fn holding(longest: usize) -> Self {
        let (input, history, back, draft) = Default::default();
        Self { input, longest, history, back, draft }
    }

    pub fn text(&self) -> &str {
        self.input.value()
    }

    /// The line from far enough in that the cursor is within `columns`, and the cursor's column.
    pub fn fitted(&self, columns: usize) -> (String, usize) {
        let line = self.text();
        let before = line.char_indices().nth(self.input.cursor()).map_or(line.len(), |(at, _)| at);
        let (mut start, mut cursor) = (before, 0);
        for (at, grapheme) in line[..before].grapheme_indices(true).rev() {
            if cursor + width(grapheme) >= columns {
                break;
            }
            (start, cursor) = (at, cursor + width(grapheme));
        }
        (line[start..].to_owned(), cursor)
    }

    pub fn is_empty(&self) -> bool {
        self.input.value().is_empty()
    }

    pub fn edit(&mut self, key: KeyEvent) {
        match to_input_request(&Event::Key(key)) {
            Some(InputRequest::InsertChar(c)) => self.insert(&one_line(&c.to_string())),
            Some(request) => _ = self.input.handle(request),
            None => {}
        }
    }

    pub fn insert(&mut self, text: &str) {
        let room = self.longest.saturating_sub(self.input.value().len());
        for c in text[..text.floor_char_boundary(room)].chars() {
            self.input.handle(InputRequest::InsertChar(c));
        }
    }

    pub fn clear(&mut self) {
        self.input.reset();
        self.back = 0;
    }

    pub fn submit(&mut self) -> String {
        let line = self.input.value().trim().to_owned();
        if !line.is_empty() && self.history.last() != Some(&line) {
            self.history.push(line.clone());
        }
        self.clear();
        line
    }

    /// Moves further back in the history, or forward if `lines` is negative.
    pub fn recall(&mut self, lines: isize) {
        if self.back == 0 {
            self.input.value().clone_into(&mut self.draft);
        }
        self.back = self.back.saturating_add_signed(lines).min(self.history.len());
        let line = self.history.get(self.history.len() - self.back).unwrap_or(&self.draft);
        self.input = Input::new(line.clone());
    }
}
