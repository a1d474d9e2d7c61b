//! The line being typed, and the lines typed before it.

use crossterm::event::{Event, KeyEvent};
use tui_input::backend::crossterm::to_input_request;
use tui_input::{Input, InputRequest};

use crate::text::one_line;

/// In bytes, and far more than two words need.
const LONGEST_LINE: usize = 512;

#[derive(Default)]
pub struct Prompt {
    input: Input,
    history: Vec<String>,
    /// How many lines back the one shown is, with 0 for a new one.
    back: usize,
    /// The new line, while an old one is shown.
    draft: String,
}

impl Prompt {
    /// The line on each side of the cursor.
    pub fn halves(&self) -> (&str, &str) {
        let line = self.input.value();
        let cursor = line.char_indices().nth(self.input.cursor());
        line.split_at(cursor.map_or(line.len(), |(at, _)| at))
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
        let room = LONGEST_LINE.saturating_sub(self.input.value().len());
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
