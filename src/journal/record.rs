//! The save format. Changing any type here changes it: see `docs/saves.md` first.

use serde::{Deserialize, Serialize};

use crate::dice::Key;
use crate::life::{Refusal, Turn};
use crate::prose::Prose;
use crate::vocabulary::{Age, EntityKind, Pronouns, Stat, Stats};

pub const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    pub version: u32,
    pub world: String,
    pub seed: u64,
    pub birth: Birth,
    /// While the life goes on, the last chapter is open and the rest are finished.
    pub journal: Vec<Chapter>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub death: Option<Death>,
    /// In the order of their moments.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<Note>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Birth {
    pub given_name: String,
    pub family_name: String,
    pub pronouns: Pronouns,
    #[serde(with = "stats_by_name")]
    pub stats: Stats,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub avoid: Vec<String>,
    /// Fragments from the player's earlier lives, which this one draws less often.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub already_read: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Death {
    pub age: Age,
    pub cause: Prose,
}

/// One run of one fragment.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chapter {
    pub fragment: String,
    pub title: String,
    /// For people to find it by. The game goes by `fragment`.
    pub file: String,
    pub age: Age,
    pub turn: Turn,
    pub dice: Key,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub jump: Option<Jump>,
    /// What was settled just before it: at birth, by a jump, or to fit edited content.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub setup: Vec<Change>,
    pub events: Vec<Event>,
}

/// Where a debug jump came into a chapter.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Jump {
    Opening,
    Scene(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Event {
    Prose(Prose),
    Roll(Roll),
    Change(Change),
    Met(Person),
    Remembered(Prose),
    Menu(Menu),
    Next {
        fragment: String,
        refused: Option<Refusal>,
    },
    Died(Prose),
    /// A debugger decided the chapter's `check`th roll of the dice, counted from 0.
    Forced {
        check: u32,
        passed: bool,
    },
    /// A debugger changed the state while a menu was open.
    Imposed(Change),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Change {
    Set {
        name: String,
        value: Value,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        fact: Option<Fact>,
    },
    Unset(String),
    Stat {
        stat: Stat,
        from: u8,
        to: u8,
    },
    Played(String),
    /// Somebody's name or pronouns were drawn.
    Named {
        id: String,
        name: String,
        pronouns: Pronouns,
    },
    RenamedVariable {
        from: String,
        to: String,
    },
    RenamedFragment {
        from: String,
        to: String,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Value {
    Flag(bool),
    Count(i64),
    Member(String),
}

/// How the Life panel lists a variable.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fact {
    pub label: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub under: Option<Heading>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub undone: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Heading {
    /// By id.
    Entity(String),
    /// By title.
    Fragment(String),
}

/// A character or a place.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Person {
    pub id: String,
    pub kind: EntityKind,
    pub name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub role: Option<String>,
    /// The flag that takes them out of the life.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub gone: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Roll {
    pub dice: Vec<i64>,
    /// As the player read it. A roll for a hidden fact is not shown.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shown: Option<String>,
    /// Absent for a roll that only gave a number.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub passed: Option<bool>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Menu {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub scene: Option<String>,
    /// For people to find it by.
    pub line: usize,
    pub offers: Vec<Offer>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Offer {
    pub label: Prose,
    /// The label as written, where that differs.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub source: Option<String>,
    /// How many other choices in its scene are written the same, and how many of those come first.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub alike: usize,
    #[serde(default, skip_serializing_if = "is_zero")]
    pub ordinal: usize,
    #[serde(default, skip_serializing_if = "Fate::is_open")]
    pub fate: Fate,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Fate {
    #[default]
    Open,
    Taken,
    Locked(Prose),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Note {
    pub text: String,
    /// Its chapter's place in the journal, and how many choices had been made in that chapter.
    pub chapter: usize,
    pub choices: usize,
    pub age: Age,
    pub fragment: String,
    pub file: String,
    pub line: usize,
    /// The moment it was pinned to has been undone, so it stands where that path left this one.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub undone: bool,
}

fn is_zero(number: &usize) -> bool {
    *number == 0
}

mod stats_by_name {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    #[derive(Serialize, Deserialize)]
    #[serde(deny_unknown_fields, rename_all = "UPPERCASE")]
    struct Stats {
        hap: u8,
        vit: u8,
        int: u8,
        cha: u8,
        wil: u8,
    }

    pub fn serialize<S: Serializer>(stats: &super::Stats, to: S) -> Result<S::Ok, S::Error> {
        let [hap, vit, int, cha, wil] = *stats;
        Stats { hap, vit, int, cha, wil }.serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<super::Stats, D::Error> {
        let Stats { hap, vit, int, cha, wil } = Stats::deserialize(from)?;
        Ok([hap, vit, int, cha, wil])
    }
}

impl Birth {
    pub fn full_name(&self) -> String {
        format!("{} {}", self.given_name, self.family_name)
    }
}

impl Chapter {
    /// Whether the player had anything to read.
    pub fn is_seen(&self) -> bool {
        self.events.iter().any(|event| matches!(event, Event::Prose(_) | Event::Menu(_)))
    }

    /// Its menus, each with its place among the events.
    pub fn menus(&self) -> impl DoubleEndedIterator<Item = (usize, &Menu)> {
        self.events.iter().enumerate().filter_map(|(index, event)| match event {
            Event::Menu(menu) => Some((index, menu)),
            _ => None,
        })
    }
}

impl Menu {
    pub fn taken(&self) -> Option<&Offer> {
        self.offers.iter().find(|offer| offer.fate == Fate::Taken)
    }

    /// The offers that are not locked, which are the ones a player numbers.
    pub fn pickable(&self) -> impl Iterator<Item = &Offer> {
        self.offers.iter().filter(|offer| !matches!(offer.fate, Fate::Locked(_)))
    }
}

impl Offer {
    /// The label as its author wrote it, whatever its tokens printed.
    pub fn written(&self) -> &str {
        self.source.as_deref().unwrap_or(self.label.markup())
    }

    /// What tells this choice from the others in its scene.
    pub fn identity(&self) -> (&str, usize, usize) {
        (self.written(), self.ordinal, self.alike)
    }
}

impl Fate {
    fn is_open(&self) -> bool {
        *self == Self::Open
    }
}
