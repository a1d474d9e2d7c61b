//! What the interpreter runs: the code of every fragment, linked into a few dense arrays.
//!
//! A program holds only what must be done to move a life on. Whatever is rare, or is wanted only by
//! an observer, is looked up in the fragment's [`Code`](super::Code).

use std::hint::black_box;
use std::ops::Index;

use super::{Address, Circuit, FragmentId, GroupId, Interval, Pc, Slot, Text, Wire};
use crate::dice::Key;
use crate::vocabulary::{Age, Assign, Stat};

#[derive(Debug, Default)]
pub struct Program {
    /// One for each fragment.
    pub entries: Vec<Entry>,
    pub steps: Vec<Step>,
    pub rows: Vec<Row>,
    pub gates: Vec<Gate>,
    pub bodies: Vec<Address>,
    pub circuit: Circuit,
}

/// What it takes to draw, start and end a fragment.
#[derive(Debug)]
pub struct Entry {
    pub key: Key,
    pub steps: Stretch,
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
    /// Goes on to the next step if there is nothing to pick.
    Menu {
        rows: Stretch,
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

/// Some neighbours in one of a program's lists.
#[derive(Clone, Copy, Debug)]
pub struct Stretch {
    start: u32,
    end: u32,
}

/// Up to [`Menu::ROW`](super::Menu::ROW) choices of a menu, each a bit of these masks.
#[derive(Debug)]
pub struct Row {
    /// Their places in the menu run from `first` to just before `end`.
    pub first: u32,
    pub end: u32,
    pub all: u64,
    pub once: u64,
    /// Holds the mask of those that are spent.
    pub spent: Slot,
    /// Where their bodies start in [`Program::bodies`].
    pub first_body: u32,
    pub gates: Stretch,
}

/// A choice's `*requires:`, which holds while `slot` is in `interval` and `further` holds.
#[derive(Debug)]
pub struct Gate {
    /// The choice's place in its menu, and its bit in its row.
    pub choice: u32,
    pub bit: u64,
    pub slot: Slot,
    pub interval: Interval,
    pub further: Wire,
    pub has_dice: bool,
}

impl Program {
    /// Brings a fragment's first steps into the processor's cache side by side. In a large world
    /// that is much quicker than waiting for each in its turn.
    #[inline(always)]
    pub fn fetch(&self, fragment: FragmentId) {
        const MOST: usize = 128;
        const FITS_IN_CACHE: usize = 1 << 20;
        if size_of_val(&*self.steps) <= FITS_IN_CACHE {
            return;
        }
        let steps = self[fragment].steps.of(&self.steps);
        let (pairs, _) = steps[..steps.len().min(MOST)].as_chunks::<2>();
        black_box(pairs.iter().fold(0, |bits, [step, _]| bits | step.cost));
    }
}

impl Entry {
    /// In an abridged program, this is right only for the first instruction.
    #[inline(always)]
    pub fn address_of(&self, pc: Pc) -> Address {
        Address(self.steps.start + pc.0)
    }
}

impl Stretch {
    /// Whatever a list has gained since it had this length.
    pub fn since<T>(start: usize, list: &[T]) -> Self {
        Self { start: start as u32, end: list.len() as u32 }
    }

    #[inline(always)]
    pub fn of<T>(self, list: &[T]) -> &[T] {
        &list[self.start as usize..self.end as usize]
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
