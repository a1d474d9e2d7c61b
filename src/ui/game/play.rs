//! Living a life. The engine runs on to the next menu, and the reader follows a chapter at a time.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::canvas::Canvas;
use super::chapter::Manner;
use super::keys::{Action, Mode};
use super::overlay::{Entry, Overlay};
use super::reading::{Reading, chapter_before, chapter_from};
use super::story::Anchor;
use super::{Acted, Birth, Home, Replay, Screen, Step, Title, bookmark};
use crate::journal::Moment;
use crate::playthrough::Playthrough;
use crate::ui::theme;

pub struct Play {
    pub(super) playthrough: Playthrough,
    pub(super) reading: Reading,
    selected: usize,
}

impl Play {
    /// Opens at a chapter, or the first after it that has something to read.
    pub fn at(mut playthrough: Playthrough, chapter: usize) -> Screen {
        playthrough.postpone_saves();
        let reading = Reading::new(playthrough.record());
        let mut play = Self { playthrough, reading, selected: 0 };
        play.open(chapter, Anchor::Fresh);
        Screen::Play(Box::new(play))
    }

    /// Opens where the player may have stopped. A save knows their last choice and not how far
    /// they read after it, so every chapter since is shown.
    pub fn resumed(playthrough: Playthrough) -> Screen {
        let chapter = playthrough.record().last_choice().map_or(0, |moment| moment.chapter + 1);
        Self::at(playthrough, chapter)
    }

    pub fn into_playthrough(self) -> Playthrough {
        self.playthrough
    }

    pub(super) fn take_notices(&mut self) -> Vec<String> {
        self.playthrough.take_notices().iter().map(ToString::to_string).collect()
    }

    pub(super) fn mode(&self) -> Mode {
        if self.reading.is_covered() {
            Mode::Panel
        } else if self.reading.is_at_obituary() {
            Mode::Obituary
        } else if self.choices() > 0 && !self.reading.story.drew_more() {
            Mode::Choosing
        } else {
            Mode::Reading
        }
    }

    pub(super) fn draw(&mut self, canvas: &mut Canvas, area: Rect, is_stale: bool) {
        let badge = match self.playthrough.forced_verdict() {
            _ if self.playthrough.is_unsaved() => Some(Span::styled("not saved", theme::BAD)),
            _ if is_stale => Some(Span::styled("errors (!)", theme::BAD)),
            Some(true) => Some(Span::styled("will pass", theme::NOTICE)),
            Some(false) => Some(Span::styled("will fail", theme::NOTICE)),
            None => None,
        };
        self.reading.draw(canvas, area, self.playthrough.record(), badge, self.selected);
    }

    /// The choice that an action would take. It must be on the screen.
    pub(super) fn choice_made_by(&self, action: Action) -> Option<usize> {
        let story = &self.reading.story;
        let nth = match action {
            Action::Pick(nth) => nth,
            Action::Accept if !story.drew_more() || self.selected > 0 => self.selected,
            _ => return None,
        };
        (nth < self.choices() && story.has_drawn(nth) && !self.reading.is_covered()).then_some(nth)
    }

    pub(super) fn act(&mut self, action: Action, home: &mut Home) -> Acted {
        if self.reading.act_on_panel(action) {
            return Ok(Step::Stay);
        }
        if let Some(nth) = self.choice_made_by(action) {
            self.playthrough.choose(nth);
            if self.playthrough.record().death.is_some() {
                self.playthrough.path().into_iter().for_each(bookmark::place);
            }
            self.open(self.reading.until().chapter, Anchor::Fresh);
            return Ok(Step::Stay);
        }
        let record = self.playthrough.record();
        match action {
            Action::Accept | Action::ReadOn => return Ok(self.read_on()),
            Action::Pick(nth) => return Ok(self.pick_unseen(nth)),
            Action::Move(by) => self.move_selection(by),
            Action::Undo => return Ok(self.undo()),
            Action::Note => return Ok(Step::Open(Overlay::ask("Note", action))),
            Action::Back if self.reading.is_at_obituary() => {
                self.open(chapter_before(record, record.journal.len()).unwrap_or(0), Anchor::End);
            }
            Action::Export => return home.export(record),
            Action::TurningPoints => return Ok(self.turning_points()),
            Action::Quit | Action::Title | Action::NewLife | Action::Replay | Action::Branch(_) => {
                return self.ask_to_leave(action, home);
            }
            _ => self.reading.scroll(record, action),
        }
        Ok(Step::Stay)
    }

    /// Takes the line that `action` asked for.
    pub(super) fn answer(&mut self, action: Action, text: &str) -> Acted {
        if action != Action::Note {
            return Ok(self.set_values(text));
        }
        let until = self.reading.until();
        self.playthrough.pin_note(until, text);
        self.show(until, self.reading.story.top_or_end());
        Ok(Step::Tell("Noted.".to_owned()))
    }

    pub(super) fn leave(&mut self, action: Action, home: &mut Home) -> Acted {
        let record = self.playthrough.record();
        Ok(Step::Go(match action {
            Action::Title => Title::open(home)?,
            Action::NewLife => Birth::open(home)?,
            Action::Replay => Replay::among_lives(record.clone()),
            Action::Branch(nth) => match record.decisions().nth(nth) {
                Some((moment, _)) => home.take_over(record, moment)?,
                None => return Ok(Step::Stay),
            },
            _ => return Ok(Step::Quit),
        }))
    }

    fn ask_to_leave(&mut self, action: Action, home: &mut Home) -> Acted {
        if self.playthrough.is_unsaved() {
            self.playthrough.save();
        }
        let has_no_file = self.playthrough.path().is_none() && action == Action::Title;
        if !self.playthrough.is_unsaved() && !has_no_file {
            return self.leave(action, home);
        }
        let question = "This life is not saved as it stands. Leave it all the same?";
        Ok(Step::Open(Overlay::confirm("Not saved", question.to_owned(), action)))
    }

    /// Moves the reader to the end of a chapter, or of the next that has something to read.
    pub(super) fn open(&mut self, chapter: usize, top: Anchor) {
        self.selected = 0;
        self.show(chapter_from(self.playthrough.record(), chapter), top);
        if self.reading.is_at_obituary() {
            self.playthrough.path().into_iter().for_each(bookmark::remove);
        }
    }

    /// Shows a chapter afresh after it has been played again, keeping the reader's place.
    pub(super) fn stay(&mut self, chapter: usize) {
        let until = chapter_from(self.playthrough.record(), chapter);
        self.selected = self.selected.min(self.choices_at(until).saturating_sub(1));
        self.show(until, self.reading.story.top());
    }

    fn show(&mut self, until: Moment, top: Anchor) {
        let record = self.playthrough.record();
        let choices = self.choices_at(until);
        let sequel = match chapter_from(record, until.chapter + 1) {
            _ if choices > 0 => None,
            next if next == until => Some("The story cannot go on. See why"),
            next if next.chapter == record.journal.len() => Some("The obituary"),
            _ => Some("Continue"),
        };
        let prospects = (0..choices).map(|nth| self.playthrough.prospect(nth)).collect();
        self.reading.show(record, until, top, Manner { prospects, sequel, ..Manner::default() });
        if self.reading.is_inspecting() {
            self.reading.inspect(self.playthrough.inspect(self.chapter_in_hand()));
        }
    }

    /// How many choices can be picked where the reader is.
    pub(super) fn choices(&self) -> usize {
        self.choices_at(self.reading.until())
    }

    fn choices_at(&self, moment: Moment) -> usize {
        let record = self.playthrough.record();
        let menu = record.open_menu().filter(|_| moment == record.now());
        menu.map_or(0, |menu| menu.pickable().count())
    }

    fn read_on(&mut self) -> Step {
        let (record, until) = (self.playthrough.record(), self.reading.until());
        if self.reading.turn_page(record) {
            return Step::Stay;
        }
        if until < record.now() {
            // A key typed ahead must not skip what came of a choice.
            if self.reading.story.has_drawn_any() {
                self.open(until.chapter + 1, Anchor::Fresh);
            }
        } else if let Some(fault) = self.playthrough.fault() {
            return Step::Open(Overlay::report("A fault in the story", fault));
        } else if !self.reading.story.has_drawn(self.selected) {
            // A long menu has scrolled the mark away, so it moves to a choice that is in sight.
            let seen = (0..self.choices()).find(|&nth| self.reading.story.has_drawn(nth));
            self.selected = seen.unwrap_or(self.selected);
        }
        Step::Stay
    }

    /// The number of a choice that is out of sight brings it nearer.
    fn pick_unseen(&mut self, nth: usize) -> Step {
        let record = self.playthrough.record();
        if nth >= self.choices().max(1) {
            return Step::Stay;
        }
        if self.choices() == 0 {
            return self.read_on();
        }
        if !self.reading.turn_page(record) {
            self.selected = nth;
            self.reading.story.reveal(record, nth);
        }
        Step::Stay
    }

    /// Past either end of the choices, or while they are out of sight, this scrolls instead.
    fn move_selection(&mut self, by: isize) {
        let record = self.playthrough.record();
        let next = self.selected.checked_add_signed(by).filter(|&next| next < self.choices());
        match next.filter(|_| self.reading.story.has_drawn_any()) {
            Some(next) => {
                self.selected = next;
                self.reading.story.reveal(record, next);
            }
            None => self.reading.scroll(record, Action::Move(by)),
        }
    }

    fn undo(&mut self) -> Step {
        if !self.playthrough.undo() {
            return Step::Tell("There is nothing to undo.".to_owned());
        }
        self.open(self.playthrough.record().now().chapter, Anchor::End);
        Step::Stay
    }

    fn turning_points(&self) -> Step {
        let record = self.playthrough.record();
        let entries: Vec<_> = (record.decisions().enumerate())
            .filter(|(_, (_, menu))| menu.pickable().count() > 1)
            .filter_map(|(nth, (moment, menu))| {
                let chapter = &record.journal[moment.chapter];
                Some(Entry {
                    label: format!("{:>3}  {}", chapter.age, chapter.title),
                    detail: menu.taken()?.label.to_string(),
                    action: Action::Branch(nth),
                })
            })
            .collect();
        match entries.len().checked_sub(1) {
            Some(last) => Step::Open(Overlay::picker("Go back to a turning point", entries, last)),
            None => Step::Tell("This life had no turning points.".to_owned()),
        }
    }
}
