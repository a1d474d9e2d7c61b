//! What a fragment file says, borrowed from its text.

use rustc_hash::FxHashSet;

use crate::diagnostic::{FileId, Span};
use crate::dice::Dice;
use crate::vocabulary::{Ages, Assign, Comparator, EntityKind, FragmentKind, Scale};

#[derive(Clone, Copy, Debug)]
pub struct Name<'a> {
    pub text: &'a str,
    pub span: Span,
}

#[derive(Debug)]
pub struct Fragment<'a> {
    pub file: FileId,
    pub header: Header<'a>,
    pub contract: Contract<'a>,
    pub opening: Block<'a>,
    pub scenes: Vec<Scene<'a>>,
    pub damage: Damage<'a>,
}

impl Fragment<'_> {
    /// Where to insert what, to add a line to `*use`.
    pub fn listing(&self, line: &str) -> (Span, String) {
        match self.contract.use_line {
            Some(opening) => (opening.at_end(), format!("\n    {line}")),
            None => (self.header.end.at_end(), format!("\n*use\n    {line}\n*enduse")),
        }
    }
}

/// What the parser could not make out, so that the checker does not report its consequences.
#[derive(Debug, Default)]
pub struct Damage<'a> {
    /// The words of declarations that did not parse.
    pub declared: FxHashSet<&'a str>,
    /// The words of any line that did not parse.
    pub mentioned: FxHashSet<&'a str>,
    /// Blocks or menus are malformed, so the flow of the tree is a guess.
    pub tangled: bool,
    /// A `*requires:`, `*locked` or `*once` is out of place, so a choice may have lost its body.
    pub gate_strayed: bool,
}

#[derive(Debug, Default)]
pub struct Header<'a> {
    pub id: Option<Name<'a>>,
    pub title: &'a str,
    pub ages: Option<Ages>,
    pub requires: Vec<Condition<'a>>,
    pub kind: FragmentKind,
    pub weight: Option<u32>,
    pub group: Option<Name<'a>>,
    pub repeat: Option<u16>,
    pub topics: Vec<Name<'a>>,
    pub was: Vec<Name<'a>>,
    /// The closing `---`.
    pub end: Span,
}

/// The `*use` and `*declare` blocks.
#[derive(Debug, Default)]
pub struct Contract<'a> {
    pub uses: Vec<Use<'a>>,
    pub variables: Vec<VariableDeclaration<'a>>,
    pub entities: Vec<EntityDeclaration<'a>>,
    /// The `*use` line, below which another name could go.
    pub use_line: Option<Span>,
}

#[derive(Debug)]
pub struct Use<'a> {
    /// Absent for a variable.
    pub kind: Option<EntityKind>,
    pub name: Name<'a>,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Shared,
    Local,
    Innate,
}

#[derive(Debug)]
pub enum Type<'a> {
    Flag,
    Count,
    Enum(Vec<Name<'a>>),
}

#[derive(Debug)]
pub struct VariableDeclaration<'a> {
    pub reach: Reach,
    pub kind: Type<'a>,
    pub name: Name<'a>,
    pub start: Option<Sum<'a>>,
}

#[derive(Debug)]
pub struct EntityDeclaration<'a> {
    pub local: bool,
    pub kind: EntityKind,
    pub name: Name<'a>,
    pub fields: Vec<Field<'a>>,
}

#[derive(Debug)]
pub struct Field<'a> {
    pub key: Name<'a>,
    pub value: Name<'a>,
    pub quoted: bool,
}

#[derive(Debug)]
pub struct Scene<'a> {
    pub name: Name<'a>,
    pub body: Block<'a>,
}

pub type Block<'a> = Vec<Statement<'a>>;

#[derive(Debug)]
pub struct Statement<'a> {
    pub action: Action<'a>,
    /// The statement's first line.
    pub span: Span,
}

#[derive(Debug)]
pub enum Action<'a> {
    Say(Text<'a>),
    Menu(Vec<Choice<'a>>),
    If {
        branches: Vec<Branch<'a>>,
        otherwise: Block<'a>,
    },
    Set(Vec<Assignment<'a>>),
    Unset(Vec<Name<'a>>),
    Transient(Box<VariableDeclaration<'a>>),
    Effects(Vec<Effect<'a>>),
    Goto(Name<'a>),
    End,
    Next(Name<'a>),
    Remember(Text<'a>),
    Die(Text<'a>),
    /// A line that did not parse, and might have done anything.
    Broken,
}

#[derive(Debug)]
pub struct Branch<'a> {
    pub condition: Condition<'a>,
    pub body: Block<'a>,
}

#[derive(Debug)]
pub struct Choice<'a> {
    pub label: Text<'a>,
    /// The label as written.
    pub source: Name<'a>,
    pub requires: Vec<Condition<'a>>,
    pub locked: Option<Text<'a>>,
    pub once: bool,
    pub body: Block<'a>,
}

#[derive(Debug)]
pub struct Assignment<'a> {
    pub name: Name<'a>,
    /// Absent in `*set: flag`.
    pub change: Option<(Assign, Sum<'a>)>,
    pub span: Span,
}

#[derive(Debug)]
pub struct Effect<'a> {
    pub stat: Name<'a>,
    pub amount: Sum<'a>,
}

/// One item of `--set`.
#[derive(Debug)]
pub enum Setting<'a> {
    Played(Name<'a>),
    Value(Assignment<'a>),
}

#[derive(Debug)]
pub struct Condition<'a> {
    pub test: Test<'a>,
    pub span: Span,
}

#[derive(Debug)]
pub enum Test<'a> {
    Any(Vec<Condition<'a>>),
    All(Vec<Condition<'a>>),
    Not(Box<Condition<'a>>),
    Truthy(Name<'a>),
    Played(Name<'a>),
    Chance(u8),
    Compare(Sum<'a>, Comparator, Sum<'a>),
    Broken,
}

#[derive(Debug)]
pub struct Sum<'a> {
    pub terms: Vec<Term<'a>>,
    pub span: Span,
}

impl<'a> Sum<'a> {
    /// The sum's only atom, if no arithmetic is done to it.
    pub fn alone(&self) -> Option<Atom<'a>> {
        match self.terms.as_slice() {
            [term] if !term.negative && term.scales.is_empty() => Some(term.atom),
            _ => None,
        }
    }

    pub fn word(&self) -> Option<Name<'a>> {
        match self.alone()? {
            Atom::Word(name) => Some(name),
            _ => None,
        }
    }
}

#[derive(Debug)]
pub struct Term<'a> {
    pub negative: bool,
    pub atom: Atom<'a>,
    pub scales: Vec<Scale>,
    /// The atom alone.
    pub span: Span,
}

#[derive(Clone, Copy, Debug)]
pub enum Atom<'a> {
    Number(i64),
    Dice(Dice),
    Chance(u8),
    /// A variable, stat, member, `true` or `false`. It may hold one dot, as in `kevin.pronouns`.
    Word(Name<'a>),
}

/// Prose as a flat run of pieces. Every `If` and `Cycle` in it is closed, and properly nested.
pub type Text<'a> = Vec<Piece<'a>>;

#[derive(Debug)]
pub enum Piece<'a> {
    Words(&'a str),
    /// Turns emphasis on, or off again.
    Emphasis,
    Token(Box<Token<'a>>),
    If(Box<Condition<'a>>),
    ElseIf(Box<Condition<'a>>),
    Else,
    EndIf,
    Cycle,
    NextTurn,
    EndCycle,
}

#[derive(Debug)]
pub struct Token<'a> {
    pub name: Name<'a>,
    /// What follows the dot, split at each `|`.
    pub forms: Vec<Name<'a>>,
    pub span: Span,
}
