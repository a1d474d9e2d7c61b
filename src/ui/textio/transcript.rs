//! What has been said since the screen was last cleared, and how far the player has read.
//!
//! A place is a message and a line of it, so only messages in view are ever wrapped.

use ratatui::text::{Line, Span};

use crate::ui::theme;
use crate::ui::wrap::wrap;

#[derive(Default)]
pub struct Transcript {
    messages: Vec<Message>,
    /// The first message of this turn. Earlier ones are dimmed.
    turn: usize,
    /// The first line in view.
    top: Place,
    columns: usize,
    rows: usize,
}

struct Message {
    spans: Vec<Span<'static>>,
    /// Wrapped, with a blank line after. Empty until it is needed.
    lines: Vec<Line<'static>>,
    columns: usize,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Place {
    message: usize,
    line: usize,
}

impl Transcript {
    pub fn push(&mut self, spans: Vec<Span<'static>>) {
        self.messages.push(Message { spans, lines: Vec::new(), columns: 0 });
    }

    pub fn clear(&mut self) {
        *self = Self { columns: self.columns, rows: self.rows, ..Self::default() };
    }

    pub fn begin_turn(&mut self) {
        self.turn = self.messages.len();
        self.mark_read();
    }

    /// Lets all that has been said scroll away, but no line of what comes next.
    pub fn mark_read(&mut self) {
        self.top = Place { message: self.messages.len(), line: 0 };
    }

    /// Fits the view to a size, keeping its place.
    pub fn resize(&mut self, columns: usize, rows: usize) {
        let at_end = self.rows > 0 && self.last_top() == self.top;
        let resized = (columns, rows) != (self.columns, self.rows);
        let height = self.height(self.top.message);
        (self.columns, self.rows) = (columns, rows);
        self.top.line = self.top.line * self.height(self.top.message) / height.max(1);
        self.top = if at_end && resized { self.last_top() } else { self.top.min(self.last_top()) };
    }

    pub fn has_more_below(&mut self) -> bool {
        // The very last line is blank.
        self.moved(self.top, 1) < self.last_top()
    }

    pub fn scroll(&mut self, lines: isize) {
        self.top = self.moved(self.top, lines).min(self.last_top());
    }

    pub fn visible(&mut self) -> Vec<Line<'static>> {
        let (mut visible, Place { mut message, mut line }) = (Vec::new(), self.top);
        while visible.len() < self.rows && self.height(message) > 0 {
            let lines = self.messages[message].lines.iter().skip(line);
            for mut line in lines.take(self.rows - visible.len()).cloned() {
                if message < self.turn {
                    line.style = theme::FAINT;
                }
                visible.push(line);
            }
            (message, line) = (message + 1, 0);
        }
        visible
    }

    /// The top of the view when it shows the last line.
    fn last_top(&mut self) -> Place {
        self.moved(Place { message: self.messages.len(), line: 0 }, -(self.rows as isize))
    }

    fn moved(&mut self, from: Place, lines: isize) -> Place {
        let (mut message, mut line) = (from.message, from.line as isize + lines);
        while line < 0 && message > 0 {
            message -= 1;
            line += self.height(message) as isize;
        }
        while message < self.messages.len() && line >= self.height(message) as isize {
            line -= self.height(message) as isize;
            message += 1;
        }
        Place { message, line: line.max(0) as usize }
    }

    /// Wraps a message if need be. Past the last there are no lines.
    fn height(&mut self, message: usize) -> usize {
        let Some(message) = self.messages.get_mut(message) else { return 0 };
        if message.lines.is_empty() || message.columns != self.columns {
            (message.lines, message.columns) =
                (wrap(&message.spans, self.columns, 0), self.columns);
            message.lines.push(Line::default());
        }
        message.lines.len()
    }
}
