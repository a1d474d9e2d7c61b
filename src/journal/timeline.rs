//! Moments in a recorded life: finding them, pinning notes to them and going back to them.

use super::{Event, Fate, Menu, Note, Record};
use crate::vocabulary::Age;

/// A point in the journal: every earlier chapter has happened, and so have `events` of this one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment {
    pub chapter: usize,
    pub events: usize,
}

impl Record {
    /// The latest moment. Once the life is over, that is past its last chapter.
    pub fn now(&self) -> Moment {
        match self.journal.last().filter(|_| self.death.is_none()) {
            Some(open) => Moment { chapter: self.journal.len() - 1, events: open.events.len() },
            None => Moment { chapter: self.journal.len(), events: 0 },
        }
    }

    /// The place of the last chapter in the journal, or 0 if there is none.
    pub fn last_chapter(&self) -> usize {
        self.journal.len().saturating_sub(1)
    }

    pub fn age(&self) -> Age {
        let last = self.journal.last().map_or(0, |chapter| chapter.age);
        self.death.as_ref().map_or(last, |death| death.age)
    }

    /// Every menu, with the moment at which it stood open. All but the last have been answered.
    pub fn decisions(&self) -> impl DoubleEndedIterator<Item = (Moment, &Menu)> {
        self.journal.iter().enumerate().flat_map(|(chapter, each)| {
            each.menus().map(move |(index, menu)| (Moment { chapter, events: index + 1 }, menu))
        })
    }

    /// The moment that undoing goes back to.
    pub fn last_choice(&self) -> Option<Moment> {
        self.decisions().rfind(|(_, menu)| menu.taken().is_some()).map(|(moment, _)| moment)
    }

    pub fn open_menu(&self) -> Option<&Menu> {
        match self.journal.last()?.events.last()? {
            Event::Menu(menu) if menu.taken().is_none() && self.death.is_none() => Some(menu),
            _ => None,
        }
    }

    /// Forgets what happened after a moment. A menu that stood open then is open again.
    pub fn rewind(&mut self, moment: Moment) {
        if moment.chapter >= self.journal.len() {
            return;
        }
        self.death = None;
        self.journal.truncate(moment.chapter + 1);
        let events = &mut self.journal[moment.chapter].events;
        events.truncate(moment.events);
        if let Some(Event::Menu(menu)) = events.last_mut() {
            menu.offers
                .iter_mut()
                .filter(|offer| offer.fate == Fate::Taken)
                .for_each(|offer| offer.fate = Fate::Open);
        }
        self.gather_undone_notes();
    }

    /// A copy that stops at a moment, with only the notes made by then.
    pub fn fork(&self, moment: Moment) -> Self {
        let mut fork = self.clone();
        let last = (moment.chapter, self.choices_before(moment));
        fork.notes.retain(|note| note.order() <= last);
        fork.rewind(moment);
        fork
    }

    pub fn pin_note(&mut self, moment: Moment, text: &str) {
        let (index, choices) = match moment.chapter < self.journal.len() {
            true => (moment.chapter, self.choices_before(moment)),
            false => self.last_place(),
        };
        let chapter = self.journal.get(index);
        let menu = chapter.and_then(|chapter| chapter.menus().take(choices + 1).last());
        let note = Note {
            text: text.trim().to_owned(),
            chapter: index,
            choices,
            age: chapter.map_or(self.age(), |chapter| chapter.age),
            fragment: chapter.map(|chapter| chapter.fragment.clone()).unwrap_or_default(),
            file: chapter.map(|chapter| chapter.file.clone()).unwrap_or_default(),
            line: menu.map_or(1, |(_, menu)| menu.line),
            undone: false,
        };
        let place = self.notes.partition_point(|each| each.order() <= note.order());
        self.notes.insert(place, note);
    }

    /// The notes of one chapter, in order.
    pub fn notes_in(&self, chapter: usize) -> &[Note] {
        let first_of = |chapter| self.notes.partition_point(|note| note.chapter < chapter);
        &self.notes[first_of(chapter)..first_of(chapter.saturating_add(1))]
    }

    /// Puts the notes in order, and moves those whose moments are no longer in the journal to its
    /// end. No note is ever lost.
    pub fn gather_undone_notes(&mut self) {
        self.notes.sort_by_key(Note::order);
        let last = self.last_place();
        for note in self.notes.iter_mut().filter(|note| note.order() > last) {
            (note.chapter, note.choices) = last;
            note.undone = true;
        }
    }

    /// The last chapter, and how many choices have been made in it.
    fn last_place(&self) -> (usize, usize) {
        let menus = self.journal.last().into_iter().flat_map(|last| last.menus());
        let answered = menus.filter(|(_, menu)| menu.taken().is_some()).count();
        (self.last_chapter(), answered)
    }

    fn choices_before(&self, moment: Moment) -> usize {
        let menus =
            self.journal.get(moment.chapter).into_iter().flat_map(|chapter| chapter.menus());
        menus.filter(|&(index, _)| index + 1 < moment.events).count()
    }
}

impl Note {
    fn order(&self) -> (usize, usize) {
        (self.chapter, self.choices)
    }
}
