//! The column of prose: a life up to one moment, scrolling back to birth.
//!
//! Only the chapters in sight are laid out, so a long life costs no more than a short one.

use std::collections::BTreeMap;

use ratatui::layout::Rect;

use super::canvas::{COLUMN, Canvas, split_last_row};
use super::chapter::{Manner, Typeset, typeset};
use super::keys::Action;
use super::pager::distance;
use super::search::Hit;
use super::sheet::{GUTTER, Place, Row, Sheet, span_width};
use crate::journal::{Moment, Record};
use crate::ui::theme;

/// A gap, and the row that says what Enter does next.
const SEQUEL_ROWS: usize = 2;

/// A chapter, and one of its rows.
type Spot = (usize, usize);

/// What is at the top of the view, as far as the end of the text allows.
#[derive(Clone, Copy)]
pub enum Anchor {
    At(usize, Place),
    /// The last choice in this chapter, or else its heading.
    Fresh,
    End,
    Hit(Hit),
}

pub struct Story {
    until: Moment,
    top: Anchor,
    manner: Manner,
    columns: usize,
    height: usize,
    chapters: BTreeMap<usize, Typeset>,
    /// The items in the last frame.
    drawn: Vec<usize>,
    more: bool,
    /// How far this chapter had been read when its page was last turned.
    read: Place,
}

impl Story {
    pub fn new(until: Moment, top: Anchor, manner: Manner) -> Self {
        let (columns, height) = (COLUMN.into(), 1);
        let (chapters, drawn) = Default::default();
        Self { until, top, manner, columns, height, chapters, drawn, more: false, read: 0 }
    }

    /// Moves to another moment, or shows this one afresh after the life has changed.
    pub fn show(&mut self, until: Moment, top: Anchor, manner: Manner) {
        *self =
            Self { columns: self.columns, height: self.height, ..Self::new(until, top, manner) };
    }

    pub fn until(&self) -> Moment {
        self.until
    }

    pub fn top(&self) -> Anchor {
        self.top
    }

    /// As [`Self::top`], but a reader who has reached the end stays there when text is added.
    pub fn top_or_end(&self) -> Anchor {
        if self.more { self.top } else { Anchor::End }
    }

    pub fn has_drawn(&self, item: usize) -> bool {
        self.drawn.contains(&item)
    }

    pub fn has_drawn_any(&self) -> bool {
        !self.drawn.is_empty()
    }

    /// Whether the last frame left some of the text out below.
    pub fn drew_more(&self) -> bool {
        self.more
    }

    pub fn has_more(&mut self, record: &Record) -> bool {
        let rows = self.rows(record, self.until.chapter).len();
        self.top_spot(record) < (self.until.chapter, rows.saturating_sub(self.height))
    }

    /// Scrolls, if it is an action that does.
    pub fn act(&mut self, record: &Record, action: Action) {
        match (action, distance(action, self.height)) {
            (Action::Top, _) => self.top = Anchor::At(0, 0),
            (Action::Bottom, _) => self.top = Anchor::End,
            (Action::ReadOn, Some(lines)) => {
                self.mark_read(record);
                self.scroll(record, lines);
            }
            (_, Some(lines)) => self.scroll(record, lines),
            _ => {}
        }
    }

    /// Scrolls as little as will show an item.
    pub fn reveal(&mut self, record: &Record, item: usize) {
        let (chapter, top, height) = (self.until.chapter, self.top_spot(record), self.height);
        let rows = self.rows(record, chapter);
        let Some(first) = rows.iter().position(|row| row.item == Some(item)) else { return };
        let last = first + rows[first..].iter().take_while(|row| row.item == Some(item)).count();
        let spot = top.max((chapter, last.saturating_sub(height))).min((chapter, first));
        self.set_top(record, spot);
    }

    pub fn draw(&mut self, canvas: &mut Canvas, area: Rect, record: &Record, selected: usize) {
        let (text, sign) = split_last_row(area);
        if self.columns != usize::from(text.width) {
            self.chapters.clear();
        }
        (self.columns, self.height) = (text.width.into(), text.height.max(1).into());
        self.drawn.clear();
        let (first, mut skipped) = self.top_spot(record);
        let mut areas = text.rows().peekable();
        for chapter in first..=self.until.chapter {
            if areas.peek().is_none() {
                break;
            }
            let is_current = chapter == self.until.chapter;
            let read = self.read;
            let set = self.chapter(record, chapter);
            let mut drawn = Vec::new();
            for (row, area) in set.sheet.rows.iter().skip(skipped).zip(&mut areas) {
                canvas.row(area, row, Some(selected));
                if !is_current || row.place < set.fresh.max(read) {
                    canvas.tint(area, theme::EARLIER);
                }
                drawn.extend(row.item);
            }
            self.drawn.extend(drawn);
            skipped = 0;
        }
        self.more = self.has_more(record);
        if self.more {
            canvas.more(sign, "Enter", Action::ReadOn);
        } else if let Some(sequel) = self.manner.sequel {
            // It takes the sign's row if it must, so that no page is turned for it alone.
            let mut sheet = Sheet::new(self.columns);
            sheet.item(0, |sheet| sheet.line(&[GUTTER.into(), sequel.into()]));
            let width = span_width(&sheet.rows[0].line.spans) + GUTTER.len();
            let area = Rect {
                width: text.width.min(width as u16),
                ..areas.nth(SEQUEL_ROWS - 1).unwrap_or(sign)
            };
            canvas.row(area, &sheet.rows[0], Some(0));
            self.drawn.push(0);
        }
    }

    /// The text is out of sight, so nothing in it can be picked.
    pub fn cover(&mut self) {
        self.drawn.clear();
    }

    /// The last page may scroll by only a few rows, so the eye is shown where to go on from.
    fn mark_read(&mut self, record: &Record) {
        let ((chapter, top), height) = (self.top_spot(record), self.height);
        if chapter == self.until.chapter {
            let set = self.chapter(record, chapter);
            let Some(unseen) = set.sheet.rows.get(top + height) else { return };
            self.read =
                set.beats.iter().copied().rfind(|&start| start <= unseen.place).unwrap_or(0);
        }
    }

    fn scroll(&mut self, record: &Record, lines: isize) {
        let (mut chapter, row) = self.top_spot(record);
        let mut row = row as isize + lines;
        while row < 0 && chapter > 0 {
            chapter -= 1;
            row += self.rows(record, chapter).len() as isize;
        }
        while chapter < self.until.chapter && row >= self.rows(record, chapter).len() as isize {
            row -= self.rows(record, chapter).len() as isize;
            chapter += 1;
        }
        let spot = (chapter, row.max(0) as usize).min(self.last_top(record));
        self.set_top(record, spot);
    }

    fn set_top(&mut self, record: &Record, (chapter, row): Spot) {
        let place = self.rows(record, chapter).get(row).map_or(0, |row| row.place);
        self.top = Anchor::At(chapter, place);
    }

    fn top_spot(&mut self, record: &Record) -> Spot {
        let current = self.until.chapter;
        let (chapter, place) = match self.top {
            Anchor::At(chapter, place) if chapter <= current => (chapter, place),
            Anchor::At(..) | Anchor::End => (current, Place::MAX),
            Anchor::Fresh => (current, self.chapter(record, current).fresh),
            Anchor::Hit(Hit { beat, offset, .. }) => {
                let start = beat.and_then(|beat| self.chapter(record, current).beats.get(beat));
                (current, start.map_or(0, |start| start + offset))
            }
        };
        let row = self.chapter(record, chapter).sheet.row_at(place);
        (chapter, row).min(self.last_top(record))
    }

    /// A chapter that fits has the view to itself.
    fn last_top(&mut self, record: &Record) -> Spot {
        let sequel = if self.manner.sequel.is_some() { SEQUEL_ROWS } else { 0 };
        let rows = self.rows(record, self.until.chapter).len();
        (self.until.chapter, rows.saturating_sub(self.height.saturating_sub(sequel).max(1)))
    }

    fn rows(&mut self, record: &Record, chapter: usize) -> &[Row] {
        &self.chapter(record, chapter).sheet.rows
    }

    fn chapter(&mut self, record: &Record, index: usize) -> &Typeset {
        let events = (index == self.until.chapter).then_some(self.until.events);
        let lay_out = || typeset(record, index, events, &self.manner, self.columns);
        self.chapters.entry(index).or_insert_with(lay_out)
    }
}
