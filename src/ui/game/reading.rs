//! What playing and replaying share: the header, the story or the obituary, and the Life panel.
//! All of them follow the reader, who may be some chapters behind the life.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::canvas::{COLUMN, Canvas, Header, split_last_row};
use super::chapter::Manner;
use super::keys::Action;
use super::pager::Pager;
use super::sheet::faint;
use super::story::{Anchor, Story};
use super::{obituary, panel, workbench};
use crate::journal::{Moment, Panel, Record};
use crate::playthrough::Inspection;
use crate::vocabulary::Stat;

const PANEL_COLUMNS: u16 = 40;
const PANEL_GAP: u16 = 3;
/// On a narrower screen the panel covers the story.
const ROOM_FOR_BOTH: u16 = 100;

pub struct Reading {
    pub story: Story,
    /// The life as it stands at the reader's moment.
    life: Panel,
    obituary: Pager,
    panel: Option<Pager>,
    /// What the panel shows an author in place of the life.
    inspection: Option<Inspection>,
    is_wide: bool,
}

impl Reading {
    pub fn new(record: &Record) -> Self {
        let start = Moment::default();
        Self {
            story: Story::new(start, Anchor::Fresh, Manner::default()),
            life: Panel::at(record, start),
            obituary: Pager::default(),
            panel: None,
            inspection: None,
            is_wide: false,
        }
    }

    pub fn show(&mut self, record: &Record, until: Moment, top: Anchor, manner: Manner) {
        self.story.show(until, top, manner);
        self.life = Panel::at(record, until);
        self.obituary = Pager::default();
        self.panel.iter_mut().for_each(Pager::refresh);
    }

    pub fn until(&self) -> Moment {
        self.story.until()
    }

    pub fn is_at_obituary(&self) -> bool {
        self.life.death.is_some()
    }

    pub fn is_covered(&self) -> bool {
        self.panel.is_some() && !self.is_wide
    }

    pub fn is_inspecting(&self) -> bool {
        self.inspection.is_some()
    }

    /// Opens the debug panel or brings it up to date, or with nothing to show closes the panel.
    pub fn inspect(&mut self, inspection: Option<Inspection>) {
        let kept = self.panel.take().filter(|_| self.is_inspecting());
        self.panel = inspection.is_some().then(|| kept.unwrap_or_default());
        self.inspection = inspection;
    }

    /// Says whether the action was one for the Life panel.
    pub fn act_on_panel(&mut self, action: Action) -> bool {
        match (&mut self.panel, action) {
            (None, Action::Panel) => self.panel = Some(Pager::default()),
            (Some(_), Action::Panel | Action::Back) => self.inspect(None),
            (Some(pager), Action::Page(_) | Action::ScrollPanel(_)) => _ = pager.act(action),
            (Some(pager), _) if !self.is_wide => return pager.act(action),
            _ => return false,
        }
        true
    }

    pub fn scroll(&mut self, record: &Record, action: Action) {
        match self.is_at_obituary() {
            true => _ = self.obituary.act(action),
            false => self.story.act(record, action),
        }
    }

    /// Turns the page, and says whether there was one to turn.
    pub fn turn_page(&mut self, record: &Record) -> bool {
        let more = self.is_at_obituary() || self.story.has_more(record);
        if more {
            self.scroll(record, Action::ReadOn);
        }
        more
    }

    /// `badge` goes in the header, after the age.
    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        area: Rect,
        record: &Record,
        badge: Option<Span>,
        selected: usize,
    ) {
        self.is_wide = area.width >= ROOM_FOR_BOTH;
        let beside = self.panel.is_some() && self.is_wide;
        let aside = if beside { PANEL_GAP + PANEL_COLUMNS } else { 0 };
        let body = canvas.page(area, COLUMN + aside, self.header(badge));
        let text = Rect { width: body.width.saturating_sub(aside), ..body };
        if self.is_covered() {
            self.story.cover();
        } else if self.is_at_obituary() {
            self.obituary.fit(text.width, |sheet| obituary::write(sheet, &self.life));
            self.obituary.draw(canvas, text, "Enter");
        } else {
            self.story.draw(canvas, text, record, selected);
        }
        let Some(pager) = &mut self.panel else { return };
        let frame = match beside {
            true => {
                let side = Rect { x: text.right() + PANEL_GAP, width: PANEL_COLUMNS, ..body };
                split_last_row(side).0
            }
            false => body,
        };
        let inner = canvas.boxed(frame, if self.inspection.is_some() { "Debug" } else { "Life" });
        canvas.claim_wheel(frame);
        pager.fit(inner.width, |sheet| match &self.inspection {
            Some(inspection) => workbench::write(sheet, inspection),
            None => panel::write(sheet, &self.life),
        });
        pager.draw(canvas, Rect { height: inner.height + 1, ..inner }, "PgDn");
    }

    fn header<'a>(&'a self, badge: Option<Span<'a>>) -> Header<'a> {
        let life = &self.life;
        let mut left = vec![faint(" · "), format!("age {}", life.age).into()];
        left.extend(badge.into_iter().flat_map(|badge| [faint(" · "), badge]));
        let stat = |stat: Stat| {
            [faint(format!("  {stat} ")), life.stats[stat as usize].to_string().into()]
        };
        let right = Stat::ALL.into_iter().filter(|_| self.panel.is_none()).flat_map(stat).collect();
        Header { name: &life.name, left, right, progress: life.age }
    }
}

/// The end of the first chapter from `chapter` on that has something to read, or else the present.
pub fn chapter_from(record: &Record, chapter: usize) -> Moment {
    let mut chapters = record.journal.iter().enumerate().skip(chapter);
    let found = chapters.find(|(_, each)| each.is_seen());
    found.map_or(record.now(), |(chapter, each)| Moment { chapter, events: each.events.len() })
}

/// The last chapter before `chapter` that has something to read.
pub fn chapter_before(record: &Record, chapter: usize) -> Option<usize> {
    record.journal.iter().take(chapter).rposition(|each| each.is_seen())
}
