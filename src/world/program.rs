//! What the interpreter runs: the code of every fragment, linked into a few dense arrays.
//!
//! A program holds only what must be done to move a life on. Whatever is rare, or is wanted only by
//! an observer, is looked up in the fragment's [`Code`](super::Code).

use std::ops::{Index, Range};

use super::{Address, Circuit, FragmentId, GroupId, Interval, Pc, Slot, Text, Wire};
use crate::dice::Key;
use crate::vocabulary::{Age, Assign, Stat};

#[derive(Debug, Default)]
pub struct Program {
    /// One for each fragment.
    pub entries: Vec<Entry>,
    pub steps: Vec<Step>,
    pub doors: Vec<Door>,
    pub circuit: Circuit,
}

/// What it takes to draw, start and end a fragment.
#[derive(Debug)]
pub struct Entry {
    pub key: Key,
    pub start: Address,
    /// The part of its `requires` that its [`Bars`](super::Bars) do not see to.
    pub unbarred: Wire,
    pub weight: u32,
    pub group: Option<GroupId>,
    pub repeat: Option<Age>,
    pub is_ending: bool,
    /// It has scratch to reset or defaults to apply.
    pub needs_setting_up: bool,
}

/// One instruction, and the way to it past any that were left out.
#[derive(Debug)]
pub struct Step {
    pub act: Act,
    pub pc: Pc,
    /// Where play goes on, unless the act says otherwise.
    pub next: Address,
    /// Of the instruction and of those passed on the way.
    pub cost: u32,
    /// One of those is a paragraph that may go unheard.
    pub passes_prose: bool,
}

/// An observer is told of texts only while `heard` holds.
#[derive(Clone, Copy, Debug)]
pub enum Act {
    Say {
        text: Text,
        heard: Wire,
    },
    Remember {
        text: Text,
        heard: Wire,
    },
    Branch {
        condition: Wire,
        otherwise: Address,
    },
    /// Goes on to the next step if no door is open.
    Menu {
        doors: Doors,
        heard: Wire,
    },
    /// A constant, which is already negated for `-=`.
    Set {
        slot: Slot,
        assign: Assign,
        amount: i32,
    },
    Effect {
        stat: Stat,
        amount: i32,
    },
    /// Any other change to a slot.
    Reckon,
    Jump,
    Goto,
    End,
    Next(FragmentId),
    Die(Text),
}

/// A range of [`Program::doors`].
#[derive(Clone, Copy, Debug)]
pub struct Doors {
    pub start: u32,
    pub end: u32,
}

/// A choice. All have the same form, so that a menu is judged without a jump to mispredict.
#[derive(Debug)]
pub struct Door {
    /// It is open while this slot is in this interval, `once` holds 0, and `further` holds.
    pub slot: Slot,
    pub interval: Interval,
    pub once: Slot,
    pub further: Wire,
    pub has_dice: bool,
    pub body: Address,
}

impl Doors {
    #[inline]
    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

impl Index<FragmentId> for Program {
    type Output = Entry;

    #[inline]
    fn index(&self, id: FragmentId) -> &Entry {
        &self.entries[id.index()]
    }
}

impl Index<Address> for Program {
    type Output = Step;

    #[inline]
    fn index(&self, address: Address) -> &Step {
        &self.steps[address.index()]
    }
}
