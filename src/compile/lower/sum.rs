//! Type-checking and lowering sums, dice and the values given to variables.

use super::scope::{Scope, Setting, Site};
use crate::diagnostic::{Diagnostic, Span};
use crate::dice::Key;
use crate::syntax::{
    self,
    tree::{self, Atom, Name},
};
use crate::vocabulary::Assign;
use crate::world::{Kind, Operand, Sum, Term};

/// Whether a flag may stand for 1 or 0.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flags {
    /// When it is added to other terms, as in a condition.
    CountInSums,
    Refused,
}

impl<'a> Scope<'a> {
    pub fn sum(&mut self, sum: &tree::Sum<'a>, flags: Flags) -> Option<Sum> {
        let flags = if sum.alone().is_some() { Flags::Refused } else { flags };
        let (mut terms, mut faulty) = (Vec::with_capacity(sum.terms.len()), false);
        for term in &sum.terms {
            match self.operand(term, flags) {
                Some(operand) => terms.push(Term {
                    negative: term.negative,
                    operand,
                    scales: term.scales.as_slice().into(),
                }),
                None => faulty = true,
            }
        }
        let constant = terms.iter().try_fold(0, |total, term| match term.operand {
            Operand::Constant(value) => Some(term.added_to(total, value)),
            _ => None,
        });
        (!faulty).then(|| constant.map_or_else(|| Sum::Terms(terms.into()), Sum::Constant))
    }

    fn operand(&mut self, term: &tree::Term<'a>, flags: Flags) -> Option<Operand> {
        let name = match term.atom {
            Atom::Number(number) => return Some(Operand::Constant(number)),
            Atom::Dice(dice) => return Some(Operand::Dice(dice, self.roll_key(term.span)?)),
            Atom::Chance(_) => {
                let error = Diagnostic::error(
                    "wrong-type",
                    term.span,
                    "`chance(N)` is true or false, where a number is needed",
                );
                return self.fail(error.help("`chance(N)` is for a flag or a whole condition; `random(N)` rolls a number from 1 to N"));
            }
            Atom::Word(name) => name,
        };
        let value = self.read(name, "count")?;
        let help = match (value.kind, value.operand) {
            (Kind::Count, operand) => return Some(operand),
            (Kind::Flag, Operand::Constant(_)) => {
                "write a whole number or a roll; for a count, -1 means undone and `*unset:` erases"
                    .to_owned()
            }
            (Kind::Flag, operand) if flags == Flags::CountInSums => return Some(operand),
            (Kind::Flag, _) => format!(
                "a flag counts as 1 or 0 only when added to other terms in a condition; branch on it with `*if {}`",
                name.text
            ),
            (Kind::Enum(_), _) => format!(
                "its members have no order; put it first and compare it with one, as in `{} = member`",
                name.text
            ),
        };
        self.fail(
            Diagnostic::error("wrong-type", name.span, format!("`{}` is not a number", name.text))
                .help(help),
        )
    }

    /// The key of the next roll. It comes from the wording of its own condition or assignment, so
    /// that adding, removing or moving any other line leaves this roll as it was.
    pub(super) fn roll_key(&mut self, dice: Span) -> Option<Key> {
        match self.setting {
            Setting::InlineText => {
                let error = Diagnostic::error("dice-in-text", dice, "dice cannot be rolled in an inline `{if}`")
                    .help("inline text is drawn again while the player reads, so the roll would flicker")
                    .help("roll once with `*set: fate = random(6)` or `*tmp count fate = random(6)`, then write `{if fate >= 5}`");
                return self.fail(error);
            }
            Setting::Never => {
                let error = Diagnostic::error("bad-value", dice, "this condition cannot roll dice");
                return self.fail(error.help("it is about the state of a life, which is settled"));
            }
            Setting::Body | Setting::Header => {}
        }
        let key = match self.site {
            Site::Rolled(last) => last.and_number(1),
            Site::Unrolled(span) => {
                let catalogue = self.context.catalogue;
                let mut previous = "";
                let word_key = |word| {
                    let key = match std::mem::replace(&mut previous, word) {
                        "played" => (catalogue.fragments.get(word))
                            .map(|id| catalogue.fragment_keys[id.index()]),
                        _ => catalogue.variable_named(word).map(|id| catalogue[id].key),
                    };
                    key.unwrap_or(Key::of(word))
                };
                let wording = syntax::words(self.context.sources.text(span))
                    .map(word_key)
                    .fold(Key::default(), Key::and);
                let seen = self.sites_seen.entry(wording).or_default();
                *seen += 1;
                wording.and_number(*seen)
            }
        };
        self.site = Site::Rolled(key);
        Some(key)
    }

    /// What an assignment does to a variable of this kind.
    pub fn change(
        &mut self,
        assignment: &tree::Assignment<'a>,
        kind: &Kind,
    ) -> Option<(Assign, Sum)> {
        let name = assignment.name;
        self.site = Site::Unrolled(assignment.span);
        let (problem, help) = match (&assignment.change, kind) {
            (None, Kind::Flag) => return Some((Assign::To, Sum::Constant(1))),
            (Some((assign @ Assign::To, value)), _) | (Some((assign, value)), Kind::Count) => {
                return Some((*assign, self.value(name, kind, value)?));
            }
            (None, Kind::Count) => (
                "needs a value",
                format!("write `{0} = 1` or `{0} += 1`; a bare name sets only a flag", name.text),
            ),
            (None, Kind::Enum(members)) => (
                "needs a member",
                format!("as in `{} = {}`; a bare name sets only a flag", name.text, members[0]),
            ),
            (Some(_), Kind::Flag) => (
                "cannot be added to or taken from",
                format!(
                    "write `{0}` or `{0} = false`; to count with it, declare it a count",
                    name.text
                ),
            ),
            (Some(_), Kind::Enum(_)) => (
                "cannot be added to or taken from",
                "give it a member with `=`; something that goes up is a count".to_owned(),
            ),
        };
        let message = format!("`{}` is {}, so it {problem}", name.text, kind.with_article());
        self.fail(Diagnostic::error("wrong-type", assignment.span, message).help(help))
    }

    /// A value for a variable of this kind.
    pub(super) fn value(&mut self, name: Name, kind: &Kind, value: &tree::Sum<'a>) -> Option<Sum> {
        let help = match (kind, value.alone()) {
            (Kind::Count, _) => return self.sum(value, Flags::Refused),
            (Kind::Enum(_), _) => return self.member(name, kind, value).map(Sum::Constant),
            (Kind::Flag, Some(Atom::Chance(percent))) => {
                return Some(Sum::of(Operand::Chance(percent, self.roll_key(value.span)?)));
            }
            (Kind::Flag, Some(Atom::Dice(_))) => {
                "`random(N)` is for a count; a flag takes `chance(N)`, true N times in a hundred"
            }
            (Kind::Flag, atom) => {
                if let Some(Atom::Word(word)) = atom
                    && let other = self.read(word, "flag")?
                    && *other.kind == Kind::Flag
                {
                    return Some(Sum::of(other.operand));
                }
                "a flag takes `true`, `false` or `chance(N)`; to keep a number, declare it a count"
            }
        };
        self.fail(
            Diagnostic::error(
                "wrong-type",
                value.span,
                format!("`{}` is a flag, and cannot hold this", name.text),
            )
            .help(help),
        )
    }
}
