//! Boxes that stand over a screen and take its keys: help, messages, questions and pickers.

use ratatui::layout::{Constraint, Rect};
use ratatui::text::{Line, Span};

use super::canvas::{COLUMN, Canvas, below};
use super::keys::{Action, Keys, Mode};
use super::pager::{List, Pager};
use super::sheet::{GUTTER, Sheet, faint};
use crate::diagnostic::Report;
use crate::ui::prompt::Prompt;
use crate::ui::theme;
use crate::ui::wrap::width;

/// In bytes.
const LONGEST_ANSWER: usize = 4000;
/// The borders and the padding, across and down.
const FRAME: (u16, u16) = (4, 2);

pub struct Overlay {
    title: String,
    body: Body,
    list: List,
}

enum Body {
    Help(Keys),
    Report(Report),
    Text(String),
    Confirm(String, Action),
    Ask(Prompt, Action),
    Picker(Vec<Entry>),
}

/// A row of a picker.
pub struct Entry {
    pub label: String,
    pub detail: String,
    pub action: Action,
}

/// How an overlay was closed.
pub enum Reply {
    Dismissed,
    Act(Action),
    Confirmed(Action),
    /// The answer to the question that this action asked. It is never blank.
    Typed(Action, String),
}

impl Overlay {
    pub fn help(keys: Keys) -> Self {
        Self::new("Keys", Body::Help(keys))
    }

    pub fn report(title: &str, report: Report) -> Self {
        Self::new(title, Body::Report(report))
    }

    pub fn is_report(&self) -> bool {
        matches!(self.body, Body::Report(_))
    }

    pub fn text(title: &str, text: String) -> Self {
        Self::new(title, Body::Text(text))
    }

    pub fn confirm(title: &str, question: String, action: Action) -> Self {
        Self::new(title, Body::Confirm(question, action))
    }

    /// Asks for one line of text on behalf of `action`.
    pub fn ask(title: &str, action: Action) -> Self {
        Self::new(title, Body::Ask(Prompt::holding(LONGEST_ANSWER), action))
    }

    pub fn picker(title: &str, entries: Vec<Entry>, selected: usize) -> Self {
        Self { list: List::at(selected), ..Self::new(title, Body::Picker(entries)) }
    }

    fn new(title: &str, body: Body) -> Self {
        Self { title: title.to_owned(), body, list: List::default() }
    }

    pub fn mode(&self) -> Mode {
        match self.body {
            Body::Help(_) | Body::Text(_) | Body::Report(_) => Mode::Text,
            Body::Confirm(..) => Mode::Confirm,
            Body::Ask(..) => Mode::Typing,
            Body::Picker(_) => Mode::Picker,
        }
    }

    pub fn prompt(&mut self) -> Option<&mut Prompt> {
        if let Body::Ask(prompt, _) = &mut self.body { Some(prompt) } else { None }
    }

    /// Gives a reply if the action closes the overlay.
    pub fn act(&mut self, action: Action) -> Option<Reply> {
        match (&mut self.body, action) {
            (_, Action::Back) => Some(Reply::Dismissed),
            (Body::Confirm(_, asker), Action::Accept) => Some(Reply::Confirmed(*asker)),
            (Body::Ask(prompt, asker), Action::Accept) => Some(match prompt.submit() {
                text if text.is_empty() => Reply::Dismissed,
                text => Reply::Typed(*asker, text),
            }),
            (Body::Picker(entries), _) => (self.list.act(action, entries.len()))
                .then(|| Reply::Act(entries[self.list.selected].action)),
            _ => {
                self.list.pager.act(action);
                None
            }
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas) {
        let screen = canvas.area();
        let area = screen.centered_horizontally(Constraint::Length(COLUMN + FRAME.0));
        if let Body::Ask(prompt, _) = &self.body {
            let inner = canvas.boxed(below(area, area.height.saturating_sub(3)), &self.title);
            let (text, cursor) = prompt.fitted(inner.width.into());
            canvas.put(inner, &Line::from(text));
            return canvas.place_cursor(inner, cursor);
        }
        let pager: &mut Pager = &mut self.list.pager;
        let rows = pager.fit(area.width.saturating_sub(FRAME.0), |sheet| self.body.write(sheet));
        let height = u16::try_from(rows).unwrap_or(u16::MAX).saturating_add(FRAME.1);
        let inner = canvas.boxed(area.centered_vertically(Constraint::Length(height)), &self.title);
        // The sign that there is more goes on the lower border.
        let inner = Rect { height: inner.height + 1, ..inner };
        match self.body {
            Body::Picker(_) => _ = self.list.draw(canvas, inner),
            _ => pager.draw(canvas, inner, "PgDn"),
        }
    }
}

impl Body {
    fn write(&self, sheet: &mut Sheet) {
        match self {
            Self::Help(keys) => {
                for binding in keys.bindings() {
                    let keys = Span::styled(format!("{:11}", binding.label), theme::ACCENT);
                    sheet.hanging(keys, &[binding.help.into()]);
                }
            }
            Self::Report(report) => {
                sheet.text(&[report.render_within(sheet.columns).trim_end().into()])
            }
            Self::Text(text) => sheet.text(&[text.trim_end().into()]),
            Self::Confirm(question, _) => {
                sheet.text(&[question.into(), Span::styled("  y/n", theme::ACCENT)]);
            }
            Self::Picker(entries) => {
                let widest = entries.iter().map(|entry| width(&entry.label)).max().unwrap_or(0);
                let labels = widest.min(sheet.columns * 2 / 5);
                for (index, entry) in entries.iter().enumerate() {
                    let padding = " ".repeat(labels.saturating_sub(width(&entry.label)) + 2);
                    sheet.item(index, |sheet| {
                        sheet.line(&[
                            GUTTER.into(),
                            entry.label.as_str().into(),
                            faint(padding + &entry.detail),
                        ]);
                    });
                }
            }
            Self::Ask(..) => {}
        }
    }
}
