//! One frame being drawn: the furniture that every screen shares, and what the mouse can hit.

use ratatui::Frame;
use ratatui::layout::{Constraint, Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Padding};

use super::keys::{Action, Binding, Keys};
use super::sheet::{Row, Sheet, faint, span_width};
use crate::ui::theme;
use crate::ui::wrap::{truncate, width};

/// The widest that prose is set.
pub const COLUMN: u16 = 72;
/// From these heights there is room for a rule under the header, and then for margins.
const ROOM_FOR_RULE: u16 = 16;
const ROOM_FOR_MARGINS: u16 = 28;

pub struct Canvas<'a, 'b> {
    frame: &'a mut Frame<'b>,
    targets: Targets,
    cursor: Option<Position>,
}

#[derive(Default)]
pub struct Targets {
    clicks: Vec<(Rect, Action)>,
    panel: Rect,
}

/// What stands above a page.
#[derive(Default)]
pub struct Header<'a> {
    pub left: Vec<Span<'a>>,
    /// Cut short before `left` is.
    pub name: &'a str,
    /// Left out unless it fits.
    pub right: Vec<Span<'a>>,
    /// How much of the rule is filled, in hundredths.
    pub progress: u16,
}

impl<'a, 'b> Canvas<'a, 'b> {
    pub fn new(frame: &'a mut Frame<'b>) -> Self {
        Self { frame, targets: Targets::default(), cursor: None }
    }

    pub fn finish(self) -> Targets {
        if let Some(cursor) = self.cursor {
            self.frame.set_cursor_position(cursor);
        }
        self.targets
    }

    /// All but the footer.
    pub fn area(&self) -> Rect {
        let area = self.frame.area();
        Rect { height: area.height.saturating_sub(1), ..area }
    }

    /// Draws on the first row of an area, if it has one.
    pub fn put(&mut self, area: Rect, line: &Line) {
        let area = area.intersection(self.frame.area());
        if !area.is_empty() {
            self.frame.buffer_mut().set_line(area.x, area.y, line, area.width);
        }
    }

    pub fn tint(&mut self, area: Rect, style: Style) {
        self.frame.buffer_mut().set_style(area, style);
    }

    pub fn on_click(&mut self, area: Rect, action: Action) {
        self.targets.clicks.push((area, action));
    }

    /// Has the wheel scroll the Life panel while it is over this area.
    pub fn claim_wheel(&mut self, area: Rect) {
        self.targets.panel = area;
    }

    pub fn place_cursor(&mut self, area: Rect, column: usize) {
        if !area.is_empty() && column < area.width.into() {
            self.cursor = Some(Position::new(area.x + column as u16, area.y));
        }
    }

    /// Draws a row of a sheet on the first row of an area.
    pub fn row(&mut self, area: Rect, row: &Row, selected: Option<usize>) {
        self.put(area, &row.line);
        let Some(item) = row.item else { return };
        self.on_click(area, Action::Pick(item));
        if selected == Some(item) {
            self.tint(area, theme::SELECTED);
            if row.starts_item {
                self.put(area, &Line::from("›"));
            }
        }
    }

    /// Draws a header in a centred column, and gives the room below it.
    pub fn page(&mut self, area: Rect, columns: u16, header: Header) -> Rect {
        let margin = u16::from(self.frame.area().height >= ROOM_FOR_MARGINS);
        let page = below(column(area, columns), margin);
        let columns = usize::from(page.width);
        let room = columns.saturating_sub(span_width(&header.left));
        let mut title = truncate(&[Span::styled(header.name, theme::HEADING)], room);
        title.extend(header.left);
        let spare = columns.checked_sub(span_width(&title.spans) + span_width(&header.right));
        if let Some(spare @ 2..) = spare {
            title.push_span(" ".repeat(spare));
            title.extend(header.right);
        }
        self.put(page, &title);
        if self.frame.area().height < ROOM_FOR_RULE {
            self.tint(nth_row(page, 0), Style::new().underlined());
            return below(page, 1);
        }
        let filled = (columns * usize::from(header.progress.min(100))).div_ceil(100);
        let rule =
            [Span::styled("━".repeat(filled), theme::MARK), faint("─".repeat(columns - filled))];
        self.put(below(page, 1), &Line::from(rule.to_vec()));
        below(page, 2 + margin)
    }

    /// Says on the first row of an area that there is more below, and which key shows it.
    pub fn more(&mut self, area: Rect, key: &str, action: Action) {
        let sign = [Span::styled(" ↓ more", theme::ACCENT.not_dim()), faint(format!(" ({key}) "))];
        let area = area.centered_horizontally(Constraint::Length(span_width(&sign) as u16));
        self.put(area, &Line::from(sign.to_vec()));
        self.on_click(area, action);
    }

    /// Draws an empty box, and gives the room inside it.
    pub fn boxed(&mut self, area: Rect, title: &str) -> Rect {
        let block = (Block::bordered().border_type(BorderType::Rounded))
            .border_style(theme::FAINT)
            .padding(Padding::horizontal(1));
        let inner = block.inner(area);
        self.frame.render_widget(Clear, area);
        self.frame.render_widget(block, area);
        let title = Span::styled(format!(" {title} "), theme::ACCENT.not_dim());
        self.put(
            Rect { y: area.y, height: area.height, ..inner },
            &truncate(&[title], inner.width.into()),
        );
        inner
    }

    /// Dims all that has been drawn and puts it out of the mouse's reach.
    pub fn recede(&mut self) {
        self.tint(self.area(), theme::EARLIER.not_reversed());
        (self.targets, self.cursor) = (Targets::default(), None);
    }

    /// Draws messages above the footer, and gives the room that is left.
    pub fn notices(&mut self, notices: &[String]) -> Rect {
        let area = self.area();
        let strip = column(area, COLUMN);
        let mut sheet = Sheet::new(strip.width.into());
        for notice in notices {
            sheet
                .hanging(Span::styled("! ", theme::NOTICE), &[Span::styled(notice, theme::NOTICE)]);
        }
        let left = area.height - sheet.rows.len().min(usize::from(area.height) * 2 / 3) as u16;
        for (area, row) in below(strip, left).rows().zip(&sheet.rows) {
            self.put(area, &row.line);
        }
        Rect { height: left, ..area }
    }

    pub fn footer(&mut self, keys: Keys) {
        const GAP: usize = 2;
        let row = below(self.frame.area(), self.area().height);
        let bindings = keys.bindings();
        let mut hints: Vec<_> = bindings.filter_map(|each| Some((each, each.hint?))).collect();
        let cells = |label, hint| width(label) + 1 + width(hint) + GAP;
        let total = |hints: &[(&Binding, &'static str)]| {
            hints.iter().map(|(binding, hint)| cells(binding.label, *hint)).sum::<usize>()
        };
        while hints.len() > 1 && total(&hints) > row.width.into() {
            hints.remove(hints.len() - 2);
        }
        let mut x = usize::from(row.width).saturating_sub(total(&hints).saturating_sub(GAP)) / 2;
        for (binding, hint) in hints {
            let cells = cells(binding.label, hint);
            let area = Rect { x: x as u16, width: (cells - GAP) as u16, ..row };
            let spans = vec![Span::styled(binding.label, theme::ACCENT), faint(format!(" {hint}"))];
            self.put(area, &Line::from(spans));
            self.on_click(area, binding.first_action());
            x += cells;
        }
    }
}

impl Targets {
    pub fn click(&self, at: Position) -> Option<Action> {
        self.clicks.iter().rfind(|(area, _)| area.contains(at)).map(|&(_, action)| action)
    }

    pub fn wheel(&self, at: Position, lines: isize) -> Action {
        if self.panel.contains(at) { Action::ScrollPanel(lines) } else { Action::Scroll(lines) }
    }
}

/// A centred column, with a margin on each side however narrow the area.
pub fn column(area: Rect, columns: u16) -> Rect {
    let width = columns.min(area.width.saturating_sub(2));
    Rect { x: area.x + (area.width - width) / 2, width, ..area }
}

/// An area without its first rows.
pub fn below(area: Rect, rows: u16) -> Rect {
    let rows = rows.min(area.height);
    Rect { y: area.y + rows, height: area.height - rows, ..area }
}

pub fn nth_row(area: Rect, index: u16) -> Rect {
    let rest = below(area, index);
    Rect { height: rest.height.min(1), ..rest }
}

/// An area without its last row, and that row.
pub fn split_last_row(area: Rect) -> (Rect, Rect) {
    let height = area.height.saturating_sub(1);
    (Rect { height, ..area }, below(area, height))
}
