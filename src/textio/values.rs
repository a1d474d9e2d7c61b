//! Everything that a scenario can store, and the tests on it.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::scenario::{Claim, Name, Rgb, Shelf, Term, Test, Text};
use super::words::normalise;

/// A name that is absent is false.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Values {
    pub var: BTreeMap<Name, Variable>,
    i: BTreeMap<Name, Stored>,
    item: BTreeMap<Name, Stored>,
    /// How many times anything has become true, which orders the inventory.
    gains: u64,
    pub at: Label,
    pub pla: Label,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Variable {
    True,
    Number(i64),
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
enum Stored {
    TrueSince(u64),
    String(Rc<str>),
}

/// A part of the prompt.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Label {
    pub text: Rc<str>,
    pub colour: Option<Rgb>,
}

impl Values {
    pub fn passes(&self, test: &Test) -> bool {
        let holds = match &test.claim {
            Claim::Flag(name) => self.number(name) != 0,
            Claim::Equal(left, right) => self.term(left) == self.term(right),
            Claim::Ascending(terms) => terms.iter().map(|term| self.term(term)).is_sorted(),
            Claim::Carried(name) => self.text(Shelf::Item, name) == Text::Bool(true),
            Claim::HasText(name) => self.i.contains_key(name),
            Claim::Holds(shelf, name, text) => self.text(*shelf, name) == *text,
            Claim::At(nouns) => nouns.contains(&normalise(&self.at.text)),
            Claim::Pla(places) => places.iter().any(|place| **place == *self.pla.text),
        };
        holds != test.negated
    }

    pub fn term(&self, term: &Term) -> i64 {
        match term {
            Term::Number(number) => *number,
            Term::Variable(name) => self.number(name),
        }
    }

    pub fn number(&self, name: &str) -> i64 {
        match self.var.get(name) {
            None => 0,
            Some(Variable::True) => 1,
            Some(Variable::Number(number)) => *number,
        }
    }

    pub fn text(&self, shelf: Shelf, name: &str) -> Text {
        let stored = match shelf {
            Shelf::I => self.i.get(name),
            Shelf::Item => self.item.get(name),
        };
        match stored {
            Some(Stored::String(text)) => Text::String(text.clone()),
            other => Text::Bool(other.is_some()),
        }
    }

    pub fn store(&mut self, shelf: Shelf, name: &Name, text: &Text) {
        if self.text(shelf, name) == *text {
            return;
        }
        let stored = match text {
            Text::Bool(false) => {
                self.shelf(shelf).remove(name);
                return;
            }
            Text::Bool(true) => {
                self.gains = self.gains.saturating_add(1);
                Stored::TrueSince(self.gains)
            }
            Text::String(text) => Stored::String(text.clone()),
        };
        self.shelf(shelf).insert(name.clone(), stored);
    }

    pub fn reset(&mut self, shelf: Shelf) {
        self.shelf(shelf).clear();
    }

    /// The carried items, in the order they were gained.
    pub fn inventory(&self) -> Vec<&str> {
        let carried = self.item.iter().filter_map(|(name, stored)| match stored {
            Stored::TrueSince(gain) => Some((gain, &**name)),
            Stored::String(_) => None,
        });
        let mut carried: Vec<_> = carried.collect();
        carried.sort_unstable();
        carried.into_iter().map(|(_, name)| name).collect()
    }

    /// How many items [`Self::inventory`] has to look through.
    pub fn item_count(&self) -> usize {
        self.item.len()
    }

    fn shelf(&mut self, shelf: Shelf) -> &mut BTreeMap<Name, Stored> {
        match shelf {
            Shelf::I => &mut self.i,
            Shelf::Item => &mut self.item,
        }
    }
}
