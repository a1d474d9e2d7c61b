//! Stepping through a saved life. It needs no content, and never writes the file that it came from.

use std::path::Path;

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::canvas::Canvas;
use super::chapter::Manner;
use super::keys::{Action, Mode};
use super::overlay::Overlay;
use super::reading::{Reading, chapter_before, chapter_from};
use super::search::{Hit, hits};
use super::story::Anchor;
use super::{Acted, Home, Lives, Screen, Step};
use crate::journal::{Moment, Record};
use crate::save::SaveFile;
use crate::ui::theme;
use crate::vocabulary::Age;

pub struct Replay {
    record: Record,
    reading: Reading,
    /// Each decision, the end of each chapter, and the present, in order.
    stops: Vec<Moment>,
    decisions: Vec<Moment>,
    sought: String,
    hit: Option<Hit>,
    /// Where the notes go, once there is one.
    copy: Option<SaveFile>,
    /// Whether Esc leads to the past lives.
    among_lives: bool,
}

impl Replay {
    /// Opens at a decision, or at birth.
    pub fn at(record: Record, decision: Option<Moment>) -> Screen {
        let mut replay = Self::new(record);
        decision.into_iter().for_each(|moment| replay.go(moment, Anchor::End));
        Screen::Replay(Box::new(replay))
    }

    pub(super) fn among_lives(record: Record) -> Screen {
        Screen::Replay(Box::new(Self { among_lives: true, ..Self::new(record) }))
    }

    fn new(record: Record) -> Self {
        let decisions: Vec<_> = record.decisions().map(|(moment, _)| moment).collect();
        let ends = (0..=record.journal.len()).map(|chapter| chapter_from(&record, chapter));
        let mut stops: Vec<_> = ends.chain(decisions.iter().copied()).collect();
        stops.sort();
        stops.dedup();
        let reading = Reading::new(&record);
        let (sought, hit, copy, among_lives) = Default::default();
        let mut replay = Self { record, reading, stops, decisions, sought, hit, copy, among_lives };
        replay.open(0);
        replay
    }

    /// The copy that holds the notes made here.
    pub fn copy(&self) -> Option<&Path> {
        self.copy.as_ref().map(SaveFile::path).filter(|path| path.exists())
    }

    pub(super) fn mode(&self) -> Mode {
        if self.reading.is_covered() { Mode::Panel } else { Mode::Replay }
    }

    pub(super) fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        let reached = self.decisions.partition_point(|&moment| moment <= self.reading.until());
        let badge =
            Span::styled(format!("replay {reached}/{}", self.decisions.len()), theme::NOTICE);
        self.reading.draw(canvas, area, &self.record, Some(badge), 0);
    }

    pub(super) fn act(&mut self, action: Action, home: &mut Home) -> Acted {
        if self.reading.act_on_panel(action) {
            return Ok(Step::Stay);
        }
        let (until, now) = (self.reading.until(), self.record.now());
        match action {
            Action::ReadOn if self.reading.turn_page(&self.record) => {}
            Action::ReadOn if until < now => {
                self.go(Moment { events: until.events + 1, ..until }, Anchor::Fresh)
            }
            Action::Decision(1) => {
                let next = self.decisions.iter().find(|&&moment| moment > until);
                self.go(next.copied().unwrap_or(now), Anchor::End);
            }
            Action::Decision(_) => match self.decisions.iter().rfind(|&&moment| moment < until) {
                Some(&moment) => self.go(moment, Anchor::End),
                None => self.open(0),
            },
            Action::Chapter(1) => self.open(until.chapter + 1),
            Action::Chapter(_) => {
                self.open(chapter_before(&self.record, until.chapter).unwrap_or(0))
            }
            Action::Top => self.open(0),
            Action::Bottom => self.go(now, Anchor::End),
            Action::Age => return Ok(Step::Open(Overlay::ask("Jump to age", action))),
            Action::Note => return Ok(Step::Open(Overlay::ask("Note, kept in a copy", action))),
            Action::Match(by) if !self.sought.is_empty() => return Ok(self.search(by)),
            Action::Search | Action::Match(_) => {
                return Ok(Step::Open(Overlay::ask("Search", Action::Search)));
            }
            Action::TakeOver => return Ok(Step::Go(home.take_over(&self.record, until)?)),
            Action::Export => return home.export(&self.record),
            Action::Back if !self.sought.is_empty() => {
                self.sought.clear();
                self.go(until, self.reading.story.top());
            }
            Action::Back if self.among_lives => return Ok(Step::Go(Lives::open(home)?)),
            _ => self.reading.scroll(&self.record, action),
        }
        Ok(Step::Stay)
    }

    /// Takes the line that `action` asked for.
    pub(super) fn answer(&mut self, action: Action, text: &str, home: &Home) -> Acted {
        match action {
            Action::Note => self.note(text, home),
            Action::Age => Ok(self.jump_to_age(text)),
            _ => {
                (self.sought, self.hit) = (text.to_owned(), None);
                Ok(self.search(1))
            }
        }
    }

    fn note(&mut self, text: &str, home: &Home) -> Acted {
        let until = self.reading.until();
        self.record.pin_note(until, text);
        self.go(until, self.reading.story.top_or_end());
        let store = home.store()?;
        let copy = self.copy.get_or_insert_with(|| store.create(self.record.seed));
        Ok(Step::Tell(match copy.write(&self.record) {
            Ok(_) => format!("Noted, in the copy {}", copy.path().display()),
            Err(error) => format!("Not saved: {error}. The next note tries again."),
        }))
    }

    fn jump_to_age(&mut self, text: &str) -> Step {
        let Ok(age) = text.parse::<Age>() else {
            return Step::Tell(format!("An age is a number from 0 to {}.", self.record.age()));
        };
        let journal = &self.record.journal;
        self.open(journal.iter().position(|each| each.age >= age).unwrap_or(journal.len()));
        Step::Stay
    }

    /// Goes to the next match, or the previous, coming round at either end.
    fn search(&mut self, by: isize) -> Step {
        let hits = hits(&self.record, &self.sought);
        if hits.is_empty() {
            return Step::Tell(format!("Nothing in this life matches \"{}\".", self.sought));
        }
        let chapter = self.reading.until().chapter;
        let last = self.hit.and_then(|hit| hits.iter().position(|&each| each == hit));
        let index = match last {
            Some(last) => last as isize + by,
            None => hits.partition_point(|hit| hit.moment.chapter < chapter) as isize + by.min(0),
        };
        let index = index.rem_euclid(hits.len() as isize) as usize;
        self.go(hits[index].moment, Anchor::Hit(hits[index]));
        self.hit = Some(hits[index]);
        Step::Tell(format!("Match {} of {}. f finds the next.", index + 1, hits.len()))
    }

    fn open(&mut self, chapter: usize) {
        self.go(Moment { chapter, events: 0 }, Anchor::Fresh);
    }

    /// Goes to the first stop at or after a moment.
    fn go(&mut self, moment: Moment, top: Anchor) {
        let stop = self.stops.iter().copied().find(|&stop| stop >= moment);
        let manner =
            Manner { every_option: true, sought: self.sought.clone(), ..Manner::default() };
        self.hit = None;
        self.reading.show(&self.record, stop.unwrap_or(self.record.now()), top, manner);
    }
}
