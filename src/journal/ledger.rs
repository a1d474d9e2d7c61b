//! The state of a life at any moment, by name, folded from its journal.

use std::collections::BTreeMap;

use super::{Change, Chapter, Event, Fact, Moment, Person, Record, Value};
use crate::life::Plays;
use crate::vocabulary::{Age, Pronouns, Stat, Stats};

#[derive(Clone, Debug, Default)]
pub struct Ledger {
    pub age: Age,
    pub stats: Stats,
    /// Every variable ever written, whether or not today's content has it.
    pub variables: BTreeMap<String, Held>,
    pub plays: BTreeMap<String, Plays>,
    /// Those whose name or pronouns were drawn.
    pub named: BTreeMap<String, (String, Pronouns)>,
    /// Those the player has read of, each with their place in the order of meeting.
    pub met: BTreeMap<String, (usize, Person)>,
    changes: usize,
}

#[derive(Clone, Debug)]
pub struct Held {
    /// Absent once erased, which keeps an innate from being rolled again.
    pub value: Option<Value>,
    pub fact: Option<Fact>,
    pub age: Age,
    /// Rises with each write.
    pub order: usize,
}

impl Ledger {
    pub fn at_birth(record: &Record) -> Self {
        Self { stats: record.birth.stats, ..Self::default() }
    }

    /// When the first `chapters` are finished, and before the next one's setup.
    pub fn after(record: &Record, chapters: usize) -> Self {
        let mut ledger = Self::at_birth(record);
        for chapter in record.journal.iter().take(chapters) {
            ledger.enter(chapter);
            ledger.finish(chapter);
        }
        ledger
    }

    pub fn at(record: &Record, moment: Moment) -> Self {
        let mut ledger = Self::after(record, moment.chapter);
        if let Some(chapter) = record.journal.get(moment.chapter) {
            ledger.enter(chapter);
            chapter.events.iter().take(moment.events).for_each(|event| ledger.witness(event));
        }
        ledger
    }

    /// Moves to just before a chapter's first event.
    pub fn enter(&mut self, chapter: &Chapter) {
        self.age = chapter.age;
        chapter.setup.iter().for_each(|change| self.apply(change));
    }

    /// Moves past the chapter that was last entered.
    pub fn finish(&mut self, chapter: &Chapter) {
        chapter.events.iter().for_each(|event| self.witness(event));
        self.mark_played(&chapter.fragment);
    }

    pub(super) fn witness(&mut self, event: &Event) {
        match event {
            Event::Change(change) | Event::Imposed(change) => self.apply(change),
            Event::Met(person) => {
                let order = self.met.get(&person.id).map_or(self.met.len(), |&(order, _)| order);
                self.met.insert(person.id.clone(), (order, person.clone()));
            }
            _ => {}
        }
    }

    pub fn apply(&mut self, change: &Change) {
        match change {
            Change::Set { name, value, fact } => {
                self.write(name, Some(value.clone()), fact.clone())
            }
            Change::Unset(name) => self.write(name, None, None),
            Change::Stat { stat, to, .. } => self.stats[*stat as usize] = (*to).min(Stat::MAX),
            Change::Played(fragment) => self.mark_played(fragment),
            Change::Named { id, name, pronouns } => {
                _ = self.named.insert(id.clone(), (name.clone(), *pronouns))
            }
            Change::RenamedVariable { from, to } => self.rename_variable(from, to),
            Change::RenamedFragment { from, to } => self.rename_fragment(from, to),
        }
    }

    fn write(&mut self, name: &str, value: Option<Value>, fact: Option<Fact>) {
        self.changes += 1;
        self.variables
            .insert(name.to_owned(), Held { value, fact, age: self.age, order: self.changes });
    }

    fn mark_played(&mut self, fragment: &str) {
        let plays = self.plays.entry(fragment.to_owned()).or_default();
        *plays = plays.and_again(self.age);
    }

    fn rename_variable(&mut self, from: &str, to: &str) {
        if let Some(held) = self.variables.remove(from) {
            self.variables.entry(to.to_owned()).or_insert(held);
        }
        let flags = self.met.values_mut().filter_map(|(_, person)| person.gone.as_mut());
        flags.filter(|flag| *flag == from).for_each(|flag| to.clone_into(flag));
    }

    fn rename_fragment(&mut self, from: &str, to: &str) {
        if let Some(earlier) = self.plays.remove(from) {
            let plays = self.plays.entry(to.to_owned()).or_default();
            *plays = Plays {
                times: plays.times.saturating_add(earlier.times),
                last_age: plays.last_age.max(earlier.last_age),
            };
        }
        let prefix = format!("{from}.");
        move_locals(&mut self.variables, &prefix, to, |_, _| {});
        move_locals(&mut self.named, &prefix, to, |_, _| {});
        move_locals(&mut self.met, &prefix, to, |(_, person), id| id.clone_into(&mut person.id));
    }

    pub fn is_true(&self, flag: &str) -> bool {
        matches!(
            self.variables.get(flag).and_then(|held| held.value.as_ref()),
            Some(Value::Flag(true) | Value::Count(1..))
        )
    }
}

fn move_locals<T>(
    map: &mut BTreeMap<String, T>,
    prefix: &str,
    fragment: &str,
    relabel: impl Fn(&mut T, &str),
) {
    let names: Vec<_> = map
        .range(prefix.to_owned()..)
        .map(|(name, _)| name)
        .take_while(|name| name.starts_with(prefix))
        .cloned()
        .collect();
    for old in names {
        let new = format!("{fragment}.{}", &old[prefix.len()..]);
        if let Some(mut entry) = map.remove(&old) {
            relabel(&mut entry, &new);
            map.entry(new).or_insert(entry);
        }
    }
}
