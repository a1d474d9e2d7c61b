//! A whole game as it was read: every jump and summons in it has a target.
//!
//! Definitions from all the files share one list of each kind, and are referred to by position.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::words::WordList;
use crate::diagnostic::{Report, Span};
use crate::dice::Dice;

#[derive(Default)]
pub struct Scenario {
    pub acts: Vec<Act>,
    pub paragraphs: Vec<Paragraph>,
    pub selects: Vec<Vec<Entry>>,
    pub options: Vec<Choice>,
    /// The act that each `href` leads to.
    pub jumps: Vec<usize>,
    pub start: usize,
    /// Whether its commands are in kana, and so which language the inventory speaks.
    pub japanese: bool,
    /// The files, and the warnings about them.
    pub report: Report,
}

pub struct Act {
    /// From the game's folder, with `/` between the parts.
    pub file: Rc<str>,
    pub id: String,
    pub span: Span,
    /// Its file's text colour.
    pub colour: Option<Rgb>,
    pub body: Branches<Vec<Step>>,
}

/// An element's content as `else` cuts it. The first part whose guard holds is used.
pub type Branches<T> = Vec<(Guard, T)>;

/// Tests that must all hold.
pub type Guard = Box<[Test]>;

pub struct Test {
    pub negated: bool,
    pub claim: Claim,
    /// Its length as written, which bounds the work of making it.
    pub length: usize,
}

pub enum Claim {
    Flag(Name),
    Equal(Term, Term),
    /// Each term is at most the next.
    Ascending(Vec<Term>),
    Carried(Name),
    HasText(Name),
    Holds(Shelf, Name, Text),
    /// The normalised attention noun is one of these.
    At(Vec<String>),
    Pla(Vec<String>),
}

pub type Name = Rc<str>;

pub enum Term {
    Number(i64),
    Variable(Name),
}

/// The two kinds of named value that can hold a string.
#[derive(Clone, Copy)]
pub enum Shelf {
    I,
    Item,
}

/// What an `i` or an `item` holds.
#[derive(Clone, PartialEq, Eq)]
pub enum Text {
    Bool(bool),
    String(Rc<str>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rgb(pub u8, pub u8, pub u8);

/// One element of a body.
pub struct Step {
    pub span: Span,
    pub guard: Guard,
    pub action: Action,
}

pub enum Action {
    Block(Branches<Vec<Step>>),
    Call(usize),
    Jump(usize),
    /// `<go/>`.
    Again,
    Select(Vec<Entry>),
    Say(Paragraph),
    SayDefined(usize, Option<Manner>, Option<Rgb>),
    /// `<p/>`.
    Pause(Option<Manner>),
    Inventory(Option<Rgb>),
    Calculate(Name, Calculation),
    Store(Shelf, Name, Text),
    ResetVariables,
    Reset(Shelf),
    At(Rc<str>, Option<Rgb>),
    Pla(Rc<str>, Option<Rgb>),
}

/// The content of a `var` element.
pub enum Calculation {
    Bool(bool),
    Assign(Operand),
    Apply(Operator, Operand),
}

#[derive(Clone, Copy)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
}

pub enum Operand {
    Term(Term),
    Dice(Dice),
}

/// The `action` attribute.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Manner {
    Clear,
    Nonstop,
}

pub struct Paragraph {
    pub manner: Option<Manner>,
    pub colour: Option<Rgb>,
    pub content: Branches<Vec<Inline>>,
}

pub enum Inline {
    Text(String),
    Span(Option<Rgb>, Branches<Vec<Inline>>),
    Insert(Guard, Option<Rgb>, Insert),
}

pub enum Insert {
    Variable(Name),
    Stored(Shelf, Name),
    Paragraph(usize),
    At,
    Pla,
    Inventory,
}

/// One element of a list of options.
pub enum Entry {
    Choice(Choice),
    SummonOption(Guard, usize),
    SummonSelect(usize),
}

/// An `option` element.
pub struct Choice {
    pub verbs: Option<WordList>,
    pub nouns: Option<WordList>,
    pub attention: Option<Attention>,
    pub content: Branches<Content>,
}

/// The `atto` attribute.
pub enum Attention {
    Keep,
    Set(Rc<str>),
}

pub enum Content {
    Body(Vec<Step>),
    Options(Vec<Entry>),
}
