//! One life's state, and the one interpreter that moves it on.
//!
//! Nothing here does I/O, reads a clock or knows who is watching. Dice are a function of their key,
//! so judging a condition changes nothing and an [`Observer`] may judge it again for itself.

mod birth;
pub mod explain;
mod interpreter;
mod menu;
mod numbers;
mod observer;
mod odds;
mod schedule;
mod view;
mod writing;

use serde::{Deserialize, Serialize};

pub use birth::{Beginning, Known};
pub use interpreter::{MAX_STEPS, Stop};
pub use observer::{Asker, Observer, Written};
pub use odds::Prospect;
pub use schedule::Refusal;
pub use view::{Standing, View};
pub use writing::Reader;

use crate::dice::Key;
use crate::vocabulary::{Age, Stat, Stats};
use crate::world::{
    Address, Bars, Fact, FragmentId, GroupId, Pc, Setting, Slot, TopicId, VariableId, World,
};
use birth::Name;

/// Only meaningful beside the world that it was born into.
#[derive(Clone, Debug)]
pub struct Life {
    seed: Key,
    /// The effective value of every slot.
    values: Vec<i64>,
    /// For each slot, whether it is set at all. Only defaults and records tell this from 0.
    present: Vec<bool>,
    /// Each stat's base plus this fragment's effects, before it is held to its range.
    unbounded_stats: [i64; Stat::ALL.len()],
    plays: Vec<Plays>,
    /// For each group, the fragment of it that this life has played.
    group_holders: Vec<Option<FragmentId>>,
    bars: Bars,
    given_name: Name,
    family_name: Name,
    /// One for each entity.
    names: Vec<Name>,
    avoid: Vec<TopicId>,
    /// For each fragment, whether the player read it in an earlier life. Empty if there is no bias.
    already_read: Vec<bool>,
    turn: Turn,
    position: Position,
    /// The choices of the open menu that can be picked, by their place in it.
    offered: Vec<u32>,
}

/// How often a fragment has been played to its end, and when last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Plays {
    pub times: u16,
    pub last_age: Age,
}

/// How far the year's draws have got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Turn {
    /// This many milestones have been drawn.
    Milestones(u32),
    /// The milestones are done, and this many ordinary fragments have been drawn.
    Ordinary(u32),
    /// Death has come, and an ending is to be drawn.
    Dying,
    /// The ending has been drawn.
    Ended,
}

#[derive(Clone, Copy, Debug)]
enum Position {
    Between,
    /// A `*next` has named the fragment to come.
    Chained(FragmentId),
    Running(Run, Address),
    AtMenu(Run, Address),
    Stuck(Run),
    Dead,
}

/// A place in one run of one fragment.
#[derive(Clone, Copy, Debug)]
pub struct Run {
    pub fragment: FragmentId,
    pub pc: Pc,
    /// Moves on at each `*goto`, the only way that a line can run twice.
    pub dice: Key,
}

impl Life {
    #[inline]
    pub fn age(&self) -> Age {
        self.value(Slot::AGE) as Age
    }

    #[inline]
    pub fn value(&self, slot: Slot) -> i64 {
        self.values[slot.index()]
    }

    /// A variable's value, unless it is unset.
    pub fn variable(&self, id: VariableId) -> Option<i64> {
        self.present[id.slot().index()].then(|| self.value(id.slot()))
    }

    pub fn stats(&self) -> Stats {
        Stat::ALL.map(|stat| self.value(Slot::of(stat)) as u8)
    }

    #[inline]
    pub fn plays(&self, fragment: FragmentId) -> Plays {
        self.plays[fragment.index()]
    }

    pub fn turn(&self) -> Turn {
        self.turn
    }

    /// Where the life stands in a fragment, if it is in one.
    pub fn run(&self) -> Option<Run> {
        match self.position {
            Position::Running(run, _) | Position::AtMenu(run, _) | Position::Stuck(run) => {
                Some(run)
            }
            _ => None,
        }
    }

    /// The choices that can be picked now, each by its place in the open menu.
    #[inline]
    pub fn offered(&self) -> &[u32] {
        &self.offered
    }

    pub fn impose(&mut self, world: &World, setting: Setting) {
        match setting {
            Setting::Age(age) => self.values[Slot::AGE.index()] = age.into(),
            Setting::Stat(stat, value) => self.set_stat(stat, value.into()),
            Setting::Played(fragment) => self.mark_played(fragment, world[fragment].group),
            Setting::Variable(id, value) => self.set(id.slot(), Some(value)),
        }
    }

    /// Puts the life between fragments, at this point of its year.
    pub fn stand_at(&mut self, turn: Turn) {
        self.turn = turn;
        self.position = Position::Between;
        self.offered.clear();
    }

    #[inline(always)]
    pub fn set(&mut self, slot: Slot, value: Option<i64>) {
        let old = std::mem::replace(&mut self.values[slot.index()], value.unwrap_or(0));
        self.bars.update(Fact::Value(slot), old, value.unwrap_or(0));
        self.present[slot.index()] = value.is_some();
    }

    pub fn set_plays(&mut self, world: &World, fragment: FragmentId, plays: Plays) {
        self.record_plays(fragment, world[fragment].group, plays);
    }

    #[inline(always)]
    fn record_plays(&mut self, fragment: FragmentId, group: Option<GroupId>, plays: Plays) {
        let old = std::mem::replace(&mut self.plays[fragment.index()], plays);
        self.bars.update(Fact::Played(fragment), (old.times > 0).into(), (plays.times > 0).into());
        if let Some(group) = group {
            let holder = self.group_holders[group.index()].replace(fragment);
            self.bars.update(Fact::GroupPlayed(group), holder.is_some().into(), 1);
        }
    }

    #[inline(always)]
    fn mark_played(&mut self, fragment: FragmentId, group: Option<GroupId>) {
        self.record_plays(fragment, group, self.plays(fragment).and_again(self.age()));
    }

    #[inline]
    fn set_stat(&mut self, stat: Stat, unbounded: i64) {
        self.unbounded_stats[stat as usize] = unbounded;
        self.values[Slot::of(stat).index()] = unbounded.clamp(0, Stat::MAX.into());
    }
}

impl Plays {
    #[inline]
    pub fn and_again(self, age: Age) -> Self {
        Self { times: self.times.saturating_add(1), last_age: age }
    }
}
