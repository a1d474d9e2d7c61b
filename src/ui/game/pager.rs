//! A sheet that scrolls, and a list that keeps its selection in sight.

use ratatui::layout::Rect;

use super::canvas::{Canvas, nth_row, split_last_row};
use super::keys::Action;
use super::sheet::{Place, Sheet};

#[derive(Default)]
pub struct Pager {
    sheet: Option<Sheet>,
    top: Place,
    height: usize,
}

#[derive(Default)]
pub struct List {
    pub pager: Pager,
    pub selected: usize,
}

impl Pager {
    /// Has `write` lay the text out if the width has changed, and gives its number of rows.
    pub fn fit(&mut self, columns: u16, write: impl FnOnce(&mut Sheet)) -> usize {
        self.sheet.take_if(|sheet| sheet.columns != usize::from(columns));
        let lay_out = || {
            let mut sheet = Sheet::new(columns.into());
            write(&mut sheet);
            sheet
        };
        self.sheet.get_or_insert_with(lay_out).rows.len()
    }

    /// The text has changed.
    pub fn refresh(&mut self) {
        self.sheet = None;
    }

    /// Says whether it was an action that scrolls.
    pub fn act(&mut self, action: Action) -> bool {
        let Some(lines) = distance(action, self.height) else { return false };
        self.set_top(self.top_row().saturating_add_signed(lines));
        true
    }

    pub fn has_more(&self) -> bool {
        self.top_row() < self.last_top()
    }

    /// The last row of the area is kept for the sign that there is more, which names `key`.
    pub fn draw(&mut self, canvas: &mut Canvas, area: Rect, key: &str) {
        self.draw_rows(canvas, area, None);
        if self.has_more() {
            canvas.more(split_last_row(area).1, key, Action::Page(1));
        }
    }

    fn draw_rows(&mut self, canvas: &mut Canvas, area: Rect, selected: Option<usize>) {
        let (area, _) = split_last_row(area);
        self.height = area.height.into();
        let rows = self.sheet.iter().flat_map(|sheet| &sheet.rows).skip(self.top_row());
        for (area, row) in area.rows().zip(rows) {
            canvas.row(area, row, selected);
        }
    }

    fn top_row(&self) -> usize {
        self.sheet.as_ref().map_or(0, |sheet| sheet.row_at(self.top)).min(self.last_top())
    }

    fn last_top(&self) -> usize {
        self.sheet.as_ref().map_or(0, |sheet| sheet.rows.len().saturating_sub(self.height.max(1)))
    }

    fn set_top(&mut self, row: usize) {
        let row = self.sheet.as_ref().and_then(|sheet| sheet.rows.get(row.min(self.last_top())));
        self.top = row.map_or(self.top, |row| row.place);
    }
}

impl List {
    pub fn at(selected: usize) -> Self {
        Self { selected, ..Self::default() }
    }

    /// Moves among `count` items, and says whether the action was to open the selected one.
    pub fn act(&mut self, action: Action, count: usize) -> bool {
        let items = match action {
            Action::Accept => return self.selected < count,
            Action::Pick(item) if item < count => {
                self.selected = item;
                return true;
            }
            Action::Scroll(lines) => Some(lines.signum()),
            _ => distance(action, self.pager.height / 2),
        };
        let moved = self.selected.saturating_add_signed(items.unwrap_or(0));
        self.selected = moved.min(count.saturating_sub(1));
        false
    }

    /// Gives the first row of the selected item.
    pub fn draw(&mut self, canvas: &mut Canvas, area: Rect) -> Rect {
        let pager = &mut self.pager;
        pager.height = area.height.saturating_sub(1).into();
        let rows = pager.sheet.as_ref().map_or(&[][..], |sheet| &sheet.rows);
        let first = rows.iter().position(|row| row.item == Some(self.selected)).unwrap_or(0);
        let last = rows.iter().rposition(|row| row.item == Some(self.selected)).unwrap_or(0);
        let wanted = if self.selected == 0 { 0 } else { pager.top_row() };
        pager.set_top(wanted.max((last + 1).saturating_sub(pager.height)).min(first));
        pager.draw_rows(canvas, area, Some(self.selected));
        if pager.has_more() {
            canvas.more(split_last_row(area).1, "PgDn", Action::Page(1));
        }
        nth_row(area, first.saturating_sub(pager.top_row()) as u16)
    }
}

/// How many rows an action scrolls, in a view of this height. A page keeps a row of the last.
pub fn distance(action: Action, height: usize) -> Option<isize> {
    let page = (height as isize - 1).max(1);
    match action {
        Action::Move(lines) | Action::Scroll(lines) | Action::ScrollPanel(lines) => Some(lines),
        Action::Page(pages) => Some(pages * page),
        Action::ReadOn => Some(page),
        Action::Top => Some(isize::MIN),
        Action::Bottom => Some(isize::MAX),
        _ => None,
    }
}
