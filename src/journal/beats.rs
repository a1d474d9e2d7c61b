//! A chapter as a reader meets it. The screen, `--plain` and the export all show these.

use std::fmt;

use super::{Change, Chapter, Event, Fact, Menu, Note, Record, Roll, Value};
use crate::prose::Prose;
use crate::text::capitalise;
use crate::vocabulary::Stat;

#[derive(Clone, Debug)]
pub enum Beat<'a> {
    Prose(&'a Prose),
    Roll(&'a Roll),
    /// Changes that came together.
    Stats(Vec<StatChange>),
    /// Something about the life as a whole has become true, or stopped being.
    Fact(String),
    Remembered(&'a Prose),
    Menu(&'a Menu),
    /// What a debugger did.
    Debug(String),
    Note(&'a Note),
}

#[derive(Clone, Copy, Debug)]
pub struct StatChange {
    pub stat: Stat,
    pub by: i16,
    pub now: u8,
}

impl Record {
    /// A chapter's beats, each with how many of its events have happened once it has. A note comes
    /// just before the menu that it was made at. An unseen chapter has only its notes.
    pub fn beats(&self, index: usize) -> Vec<(usize, Beat<'_>)> {
        let Some(chapter) = self.journal.get(index) else { return Vec::new() };
        let mut notes = self.notes_in(index).iter().peekable();
        let (mut beats, mut menus) = (Vec::new(), 0);
        let events = if chapter.is_seen() { chapter.events.as_slice() } else { &[] };
        for (before, event) in events.iter().enumerate() {
            if matches!(event, Event::Menu(_)) {
                beats.extend(
                    std::iter::from_fn(|| notes.next_if(|note| note.choices <= menus))
                        .map(|note| (before, Beat::Note(note))),
                );
                menus += 1;
            }
            match (beat(event), beats.last_mut()) {
                (Some(Beat::Stats(more)), Some((until, Beat::Stats(changes)))) => {
                    changes.extend(more);
                    *until = before + 1;
                }
                (beat, _) => beats.extend(beat.map(|beat| (before + 1, beat))),
            }
        }
        beats.extend(notes.map(|note| (chapter.events.len(), Beat::Note(note))));
        beats
    }
}

impl Chapter {
    /// `Age 9: The Harbour Wall`.
    pub fn heading(&self) -> String {
        format!("Age {}: {}", self.age, self.title)
    }
}

fn beat(event: &Event) -> Option<Beat<'_>> {
    Some(match event {
        Event::Prose(prose) => Beat::Prose(prose),
        Event::Roll(roll) if roll.shown.is_some() => Beat::Roll(roll),
        Event::Change(Change::Stat { stat, from, to }) => Beat::Stats(vec![StatChange {
            stat: *stat,
            by: i16::from(*to) - i16::from(*from),
            now: *to,
        }]),
        Event::Change(Change::Set {
            value, fact: Some(fact @ Fact { under: None, .. }), ..
        }) => Beat::Fact(fact.sentence(value)),
        Event::Remembered(memory) => Beat::Remembered(memory),
        Event::Menu(menu) => Beat::Menu(menu),
        Event::Forced { passed, .. } => {
            Beat::Debug(format!("check forced to {}", if *passed { "pass" } else { "fail" }))
        }
        Event::Imposed(change) => Beat::Debug(change.to_string()),
        _ => return None,
    })
}

impl Fact {
    /// `Has a pet`, `Debts: 2` or `Has a pet (no longer)`.
    pub fn sentence(&self, value: &Value) -> String {
        let label = capitalise(&self.label);
        match value {
            _ if self.undone => format!("{label} (no longer)"),
            Value::Flag(_) => label,
            Value::Count(count) => format!("{label}: {count}"),
            Value::Member(member) => format!("{label}: {}", member.replace('_', " ")),
        }
    }
}

/// `HAP +4 (55)`.
impl fmt::Display for StatChange {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {:+} ({})", self.stat, self.by, self.now)
    }
}

/// As an author would write it.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Flag(flag) => flag.fmt(f),
            Self::Count(count) => count.fmt(f),
            Self::Member(member) => member.fmt(f),
        }
    }
}

/// In an author's terms.
impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Set { name, value, .. } => write!(f, "{name} = {value}"),
            Self::Unset(name) => write!(f, "{name} unset"),
            Self::Stat { stat, from, to } => write!(f, "{stat} {from} to {to}"),
            Self::Played(id) => write!(f, "played:{id}"),
            Self::Named { id, name, pronouns } => write!(f, "{id} is {name} ({pronouns})"),
            Self::RenamedVariable { from, to } | Self::RenamedFragment { from, to } => {
                write!(f, "{from} is now {to}")
            }
        }
    }
}

impl Note {
    /// `harbour_wall, fragments/wall.frag:12`.
    pub fn place(&self) -> String {
        let undone = if self.undone { ", on a path since undone" } else { "" };
        format!("{}, {}:{}{undone}", self.fragment, self.file, self.line)
    }
}
