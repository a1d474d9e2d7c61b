//! A fragment's body as flat code, so that a paused life is only a program counter.

use std::ops::Range;

use super::{Condition, EntityId, FragmentId, Pc, Slot, Sum, VariableId};
use crate::diagnostic::Span;
use crate::vocabulary::{Assign, Stat};

#[derive(Debug, Default)]
pub struct Code {
    /// The opening starts at 0, and every scene closes with [`Op::Finish`].
    pub instructions: Vec<Instruction>,
    /// The source of each instruction.
    pub spans: Vec<Span>,
    pub scenes: Vec<Scene>,
    /// What each scratch slot holds when a run starts.
    pub scratch: Vec<i64>,
    pub transients: Vec<Transient>,
    /// The parts of every [`Text`].
    pub parts: Vec<Part>,
    /// The characters of every [`Run`], already in the markup of saved prose.
    pub words: String,
}

#[derive(Debug)]
pub struct Instruction {
    pub op: Op,
    /// How many steps it counts as. Long ones count for more, so a loop cannot fill the memory.
    pub cost: u32,
}

/// What is large is boxed, so that more of a world stays in cache.
#[derive(Debug)]
pub enum Op {
    Say(Text),
    Branch {
        condition: Box<Condition>,
        otherwise: Pc,
    },
    Menu(Menu),
    Set {
        slot: Slot,
        assign: Assign,
        value: Sum,
    },
    Unset(Slot),
    /// A `*tmp` with a rolled or computed start, which runs only while `started` is 0.
    Start {
        slot: Slot,
        started: Slot,
        value: Box<Sum>,
    },
    Effect {
        stat: Stat,
        amount: Sum,
    },
    Remember(Text),
    Goto(Pc),
    Next(FragmentId),
    Die(Text),
    End,
    /// Leaves a branch or a choice's body. No line of source stands for it.
    Jump(Pc),
    /// The end of the opening or of a scene. No line of source stands for it.
    Finish,
}

#[derive(Debug)]
pub struct Menu {
    pub choices: Box<[Choice]>,
    /// Where play goes on when there is nothing to pick.
    pub after: Pc,
    /// If any choice is `*once`, the first of the scratch slots whose bits say which were picked.
    pub spent: Option<Slot>,
}

#[derive(Debug)]
pub struct Choice {
    pub body: Pc,
    pub requires: Option<Condition>,
    pub once: bool,
    pub label: Text,
    pub locked: Option<Text>,
    /// The label as written.
    pub span: Span,
}

#[derive(Debug)]
pub struct Scene {
    pub name: Box<str>,
    pub start: Pc,
    pub span: Span,
}

#[derive(Debug)]
pub struct Transient {
    pub name: Box<str>,
    pub slot: Slot,
    pub is_flag: bool,
}

/// A range of [`Code::parts`].
#[derive(Clone, Copy, Debug)]
pub struct Text {
    pub start: u32,
    pub end: u32,
}

/// A range of [`Code::words`].
#[derive(Clone, Copy, Debug)]
pub struct Run {
    pub start: u32,
    pub end: u32,
}

#[derive(Debug)]
pub enum Part {
    Words(Run),
    Number(Slot),
    Spelled {
        slot: Slot,
        capital: bool,
    },
    Plural {
        slot: Slot,
        one: Run,
        other: Run,
    },
    Member(VariableId),
    Name(Who),
    FamilyName,
    /// One form for each of the pronouns.
    Inflected {
        who: Who,
        forms: [Run; 3],
    },
    /// Goes on from the part `otherwise` unless the condition holds.
    When {
        condition: Box<Condition>,
        otherwise: u32,
    },
    /// Goes on from one of these parts, in turn for each run of the fragment.
    Cycle(Box<[u32]>),
    /// Leaves a branch for the part given.
    Skip(u32),
    /// Where the branches of an `{if}` or a `{cycle}` meet.
    Seam,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Who {
    You,
    Entity(EntityId),
}

impl Text {
    #[inline]
    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

impl Menu {
    /// How many choices share a slot.
    pub const ROW: usize = i64::BITS as usize;

    pub fn may_be_empty(&self) -> bool {
        self.choices.iter().all(|choice| choice.requires.is_some() || choice.once)
    }

    /// The slot and the bit that are set once a `*once` choice has been picked.
    pub fn spent_bit(&self, choice: usize) -> Option<(Slot, i64)> {
        Some((Slot(self.spent?.0 + (choice / Self::ROW) as u32), 1 << (choice % Self::ROW)))
    }
}

impl Op {
    pub fn is_written(&self) -> bool {
        !matches!(self, Self::Jump(_) | Self::Finish)
    }

    /// Every text that it may show.
    pub fn texts(&self) -> impl Iterator<Item = Text> {
        let (own, choices): (_, &[Choice]) = match self {
            Self::Say(text) | Self::Remember(text) | Self::Die(text) => (Some(*text), &[]),
            Self::Menu(menu) => (None, &menu.choices),
            _ => (None, &[]),
        };
        let of_choices = choices.iter().flat_map(|choice| [Some(choice.label), choice.locked]);
        of_choices.chain([own]).flatten()
    }
}

impl Code {
    pub fn ops(&self) -> impl Iterator<Item = (Pc, &Op)> {
        (0..).map(Pc).zip(self.instructions.iter().map(|instruction| &instruction.op))
    }

    #[inline]
    pub fn op(&self, pc: Pc) -> &Op {
        &self.instructions[pc.index()].op
    }

    pub fn span(&self, pc: Pc) -> Span {
        self.spans[pc.index()]
    }

    #[inline]
    pub fn run(&self, run: Run) -> &str {
        &self.words[run.start as usize..run.end as usize]
    }

    /// The scene that holds an instruction, or none for the opening.
    pub fn scene_at(&self, pc: Pc) -> Option<&Scene> {
        self.scenes[..self.scenes.partition_point(|scene| scene.start <= pc)].last()
    }

    pub fn scene_named(&self, name: &str) -> Option<&Scene> {
        self.scenes.iter().find(|scene| &*scene.name == name)
    }

    /// The instructions that may run straight after this one.
    pub fn successors(&self, pc: Pc) -> impl Iterator<Item = Pc> {
        let next = Pc(pc.0 + 1);
        let (choices, first, second): (&[Choice], _, _) = match self.op(pc) {
            Op::Branch { otherwise, .. } => (&[], Some(next), Some(*otherwise)),
            Op::Goto(target) | Op::Jump(target) => (&[], Some(*target), None),
            Op::Next(_) | Op::Die(_) | Op::End | Op::Finish => (&[], None, None),
            Op::Menu(menu) => (&menu.choices, menu.may_be_empty().then_some(menu.after), None),
            _ => (&[], Some(next), None),
        };
        choices.iter().map(|choice| choice.body).chain(first).chain(second)
    }

    /// The `*requires:` of every choice.
    pub fn gates(&self) -> impl Iterator<Item = &Condition> {
        let menus = self
            .ops()
            .filter_map(|(_, op)| if let Op::Menu(menu) = op { Some(menu) } else { None });
        menus.flat_map(|menu| &menu.choices).filter_map(|choice| choice.requires.as_ref())
    }

    /// Every condition in the body: blocks, choices and inline text.
    pub fn conditions(&self) -> impl Iterator<Item = &Condition> {
        let blocks = self.ops().filter_map(|(_, op)| match op {
            Op::Branch { condition, .. } => Some(&**condition),
            _ => None,
        });
        let inline = self.parts.iter().filter_map(|part| match part {
            Part::When { condition, .. } => Some(&**condition),
            _ => None,
        });
        blocks.chain(self.gates()).chain(inline)
    }
}
