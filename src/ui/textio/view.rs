//! Laying out and drawing the screen: the text, the prompt, the inventory and the footer.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Padding, Paragraph};

use super::keys::BINDINGS;
use super::transcript::Transcript;
use super::{PAUSE_SIGN, UNMATCHED};
use crate::textio::{Game, Passage, Rgb};
use crate::ui::prompt::Prompt;
use crate::ui::theme;
use crate::ui::wrap::{truncate, width, wrap};

const TEXT_COLUMNS: u16 = 72;
const PANEL_COLUMNS: u16 = 24;
/// On a narrower screen the panel covers the text.
const ROOM_FOR_BOTH: u16 = 70;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Waiting {
    #[default]
    Command,
    Key,
}

#[derive(Default)]
pub struct View {
    pub transcript: Transcript,
    pub prompt: Prompt,
    pub waiting: Waiting,
    /// Whether the last key sent a command that matched nothing.
    pub unmatched: bool,
    panel: Option<Panel>,
    text_rows: u16,
}

#[derive(Default)]
struct Panel {
    top: usize,
    overflows: bool,
    covers_text: bool,
}

impl View {
    pub fn toggle_panel(&mut self) {
        self.panel = self.panel.is_none().then(Panel::default);
    }

    pub fn panel_is_open(&self) -> bool {
        self.panel.is_some()
    }

    /// Closes the panel if it is over the text, and says whether it was.
    pub fn uncover_text(&mut self) -> bool {
        self.panel.take_if(|panel| panel.covers_text).is_some()
    }

    /// Shows more of any text that is out of sight, and says whether there was some.
    pub fn reveal_text(&mut self) -> bool {
        if self.uncover_text() {
            return true;
        }
        let more = self.transcript.has_more_below();
        self.transcript.scroll(self.page());
        more
    }

    pub fn page(&self) -> isize {
        (self.text_rows as isize - 1).max(1)
    }

    pub fn scroll(&mut self, lines: isize) {
        match &mut self.panel {
            Some(panel) if panel.overflows || panel.covers_text => {
                panel.top = panel.top.saturating_add_signed(lines);
            }
            _ => self.transcript.scroll(lines),
        }
    }

    pub fn draw(&mut self, frame: &mut Frame, game: &Game) {
        let screen = frame.area();
        let beside = self.panel.is_some() && screen.width >= ROOM_FOR_BOTH;
        let (side, gap) = if beside { (PANEL_COLUMNS, 2) } else { (0, 0) };
        let columns = screen.width.saturating_sub(2).min(TEXT_COLUMNS + side + gap);
        let page = screen.centered_horizontally(Constraint::Length(columns));
        let margin = Constraint::Length((screen.height >= 16).into());
        let [_, main, _, footer] =
            page.layout(&Layout::vertical([margin, Constraint::Fill(1), margin, 1.into()]));
        let [story, _, side] =
            main.layout(&Layout::horizontal([Constraint::Fill(1), gap.into(), side.into()]));
        let text = Rect { height: story.height.saturating_sub(1), ..story };

        self.text_rows = text.height;
        if !text.is_empty() {
            self.transcript.resize(text.width.into(), text.height.into());
        }
        let lines = self.transcript.visible();
        let covered = self.panel.is_some() && !beside;
        let shown = if covered { text.height } else { text.height.min(lines.len() as u16) };
        frame.render_widget(Paragraph::new(lines), text);
        self.draw_prompt(
            frame,
            game,
            Rect { y: story.y + shown, height: 1, ..story }.intersection(story),
        );
        if let Some(panel) = &mut self.panel {
            panel.covers_text = covered;
            panel.draw(frame, &game.inventory(), if beside { side } else { text });
        }
        frame.render_widget(Paragraph::new(self.footer(footer.width.into())), footer);
    }

    fn draw_prompt(&mut self, frame: &mut Frame, game: &Game, area: Rect) {
        let more = self.prompt.is_empty() && self.transcript.has_more_below();
        if more || self.waiting == Waiting::Key {
            let sign = Span::styled(PAUSE_SIGN, theme::ACCENT);
            let hint = Span::styled(if more { " more (Enter)" } else { " any key" }, theme::FAINT);
            return frame.render_widget(Paragraph::new(Line::from(vec![sign, hint])), area);
        }
        let columns = usize::from(area.width);
        let mut line = truncate(&spans(game.prompt()), columns / 2);
        line.push_span(PROMPT_SIGN);
        let label: usize = line.iter().map(|span| width(&span.content)).sum();
        let (typed, cursor) = self.prompt.fitted(columns.saturating_sub(label));
        let cursor = label + cursor;
        line.push_span(typed);
        frame.render_widget(Paragraph::new(line), area);
        if cursor < columns && !area.is_empty() {
            frame.set_cursor_position((area.x + cursor as u16, area.y));
        }
    }

    fn footer(&self, columns: usize) -> Line<'static> {
        if self.unmatched {
            return Line::styled(UNMATCHED, theme::NOTICE);
        }
        let mut footer = Line::default();
        for (keys, job) in BINDINGS.iter().filter_map(|binding| binding.hint) {
            if footer.width() + width(keys) + 1 + width(job) > columns {
                break;
            }
            footer.push_span(Span::styled(keys, theme::ACCENT));
            footer.push_span(Span::styled(format!(" {job}   "), theme::FAINT));
        }
        footer
    }
}

impl Panel {
    fn draw(&mut self, frame: &mut Frame, items: &[&str], area: Rect) {
        let mut block = (Block::bordered().border_type(BorderType::Rounded))
            .border_style(theme::FAINT)
            .title(Span::styled(" Inventory ", theme::HEADING.not_dim()))
            .padding(Padding::horizontal(1));
        let inner = block.inner(area);
        let wrapped = |&item: &&str| wrap(&[item.into()], inner.width.into(), 2);
        let mut lines: Vec<_> = items.iter().flat_map(wrapped).collect();
        if lines.is_empty() {
            lines.push(Line::styled("Nothing", theme::FAINT));
        }
        let last_top = lines.len().saturating_sub(inner.height.into());
        (self.top, self.overflows) = (self.top.min(last_top), last_top > 0);
        if self.top < last_top {
            block = block.title_bottom(" ↓ more (PgDn) ");
        }
        frame.render_widget(Clear, area);
        frame.render_widget(Paragraph::new(lines.split_off(self.top)).block(block), area);
    }
}

const PROMPT_SIGN: Span = Span { style: theme::ACCENT, content: std::borrow::Cow::Borrowed("> ") };

/// All that stands before a typed command.
pub fn prompt_label(game: &Game) -> Vec<Span<'static>> {
    let mut label = spans(game.prompt());
    label.push(PROMPT_SIGN);
    label
}

pub fn spans(passages: Vec<Passage>) -> Vec<Span<'static>> {
    passages.into_iter().map(|passage| Span::styled(passage.text, style(passage.colour))).collect()
}

/// Near-white and near-black were chosen for the author's background, and may vanish on ours.
fn style(colour: Option<Rgb>) -> Style {
    match colour {
        Some(Rgb(r, g, b)) if r.min(g).min(b) < 0xe0 && r.max(g).max(b) > 0x33 => {
            Style::new().fg(Color::Rgb(r, g, b))
        }
        _ => Style::new(),
    }
}
