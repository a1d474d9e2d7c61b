//! Type-checking and lowering conditions.

use super::scope::{Meaning, Scope, Site, Value};
use super::sum::Flags;
use super::{unknown_fragment, unknown_member};
use crate::diagnostic::Diagnostic;
use crate::syntax::tree::{self, Atom, Name};
use crate::text::alternatives;
use crate::vocabulary::Comparator;
use crate::world::{Comparison, Condition, FragmentId, Kind, Operand, Sum, Term, Test, Within};

impl<'a> Scope<'a> {
    /// Several `requires` lines as one condition.
    pub fn all_of(&mut self, conditions: &[tree::Condition<'a>]) -> Option<Condition> {
        match conditions {
            [] => None,
            [only] => Some(self.condition(only)),
            [first, .., last] => {
                let parts = conditions.iter().map(|part| self.condition(part)).collect();
                Some(Condition::new(Test::All(parts), first.span.to(last.span)))
            }
        }
    }

    pub fn condition(&mut self, condition: &tree::Condition<'a>) -> Condition {
        self.site = Site::Unrolled(condition.span);
        self.part(condition)
    }

    fn part(&mut self, condition: &tree::Condition<'a>) -> Condition {
        let test = match &condition.test {
            tree::Test::Any(parts) => {
                Some(Test::Any(parts.iter().map(|part| self.part(part)).collect()))
            }
            tree::Test::All(parts) => {
                Some(Test::All(parts.iter().map(|part| self.part(part)).collect()))
            }
            tree::Test::Not(inner) => Some(match (self.part(inner), &inner.test) {
                (Condition { test: Test::Within(within), .. }, tree::Test::Truthy(_)) => {
                    Test::Within(Within { inside: !within.inside, ..within })
                }
                (inner, _) => Test::Not(Box::new(inner)),
            }),
            tree::Test::Truthy(name) => self.truthy(*name),
            tree::Test::Played(id) => self.fragment_id(*id).map(Test::Played),
            tree::Test::Chance(percent) => self
                .roll_key(condition.span)
                .map(|key| is_true(Operand::Chance(*percent, key), true)),
            tree::Test::Compare(left, comparator, right) => {
                self.comparison(left, *comparator, right)
            }
            tree::Test::Broken => None,
        };
        // An empty `All` stands in for a faulty term, and no lint has anything to say of it.
        Condition::new(test.unwrap_or(Test::All(Box::default())), condition.span)
    }

    pub fn fragment_id(&mut self, id: Name) -> Option<FragmentId> {
        let catalogue = self.context.catalogue;
        let found = catalogue.fragments.get(id.text).copied();
        if found.is_none() && !self.context.doubts.id_lost && !self.has_said_enough(id) {
            return self.fail_unless_misnamed(unknown_fragment(id, catalogue));
        }
        found
    }

    fn truthy(&mut self, name: Name<'a>) -> Option<Test> {
        let meaning = self.resolve(name, "flag")?;
        let value = self.value_of(meaning, name)?;
        let (what, example) = match (meaning, value.kind) {
            (Meaning::Stat(_) | Meaning::Age, _) => ("a number", format!("{} >= 60", name.text)),
            (_, Kind::Enum(members)) => {
                ("one of several names", format!("{} = {}", name.text, members[0]))
            }
            _ => return Some(is_true(value.operand, true)),
        };
        let error = Diagnostic::error(
            "wrong-type",
            name.span,
            format!("`{}` is {what}, so it is neither true nor false by itself", name.text),
        );
        self.fail(error.help(format!("compare it, as in `{example}`")))
    }

    fn comparison(
        &mut self,
        left: &tree::Sum<'a>,
        comparator: Comparator,
        right: &tree::Sum<'a>,
    ) -> Option<Test> {
        let Some(name) = left.word() else {
            let (left, right) =
                (self.sum(left, Flags::CountInSums), self.sum(right, Flags::CountInSums));
            return Some(compare(left?, comparator, right?));
        };
        let is_equality = matches!(comparator, Comparator::Equal | Comparator::Unequal);
        let is_boolean = right.word().is_some_and(|word| matches!(word.text, "true" | "false"));
        let Some(value) = self.read(name, if is_boolean { "flag" } else { "count" }) else {
            // A word after `=` may be a member of the enum that was meant.
            if !is_equality || right.word().is_none_or(|word| self.bindings.contains_key(word.text))
            {
                self.sum(right, Flags::CountInSums);
            }
            return None;
        };
        let span = left.span.to(right.span);
        match value.kind {
            Kind::Enum(_) if !is_equality => {
                let error = Diagnostic::error(
                    "unordered",
                    span,
                    format!("`{}` compares only with `=` and `!=`", name.text),
                );
                self.fail(error.help("its members have no order that the game can see; something that goes up is a count"))
            }
            Kind::Enum(_) => {
                let member = self.member(name, value.kind, right)?;
                Some(compare(Sum::of(value.operand), comparator, Sum::Constant(member)))
            }
            Kind::Flag => self.flag_comparison(name, value, comparator, right),
            Kind::Count if is_boolean => {
                let error = Diagnostic::error(
                    "wrong-type",
                    span,
                    format!("`{}` is a number, which is never `true` or `false`", name.text),
                );
                self.fail(error.help(format!(
                    "write `{0} >= 1` to ask whether it is positive, or `{0} < 1` for the opposite",
                    name.text
                )))
            }
            Kind::Count => Some(compare(
                Sum::of(value.operand),
                comparator,
                self.sum(right, Flags::CountInSums)?,
            )),
        }
    }

    fn flag_comparison(
        &mut self,
        name: Name,
        flag: Value,
        comparator: Comparator,
        right: &tree::Sum<'a>,
    ) -> Option<Test> {
        if let (Comparator::Equal | Comparator::Unequal, Some(Atom::Word(word))) =
            (comparator, right.alone())
        {
            let other = self.read(word, "flag")?;
            match other.operand {
                _ if *other.kind != Kind::Flag => {}
                Operand::Constant(value) => {
                    return Some(is_true(flag.operand, comparator.holds(1, value)));
                }
                operand => {
                    return Some(compare(Sum::of(flag.operand), comparator, Sum::of(operand)));
                }
            }
        }
        let error = Diagnostic::error(
            "wrong-type",
            name.span.to(right.span),
            format!("`{}` is a flag, which is only true or false", name.text),
        );
        self.fail(error.help(format!(
            "write `{0}` or `!{0}`; to compare it with numbers, declare it a count",
            name.text
        )))
    }

    /// The member that stands after an enum and its `=` or `!=`.
    pub fn member(&mut self, variable: Name, kind: &Kind, value: &tree::Sum) -> Option<i64> {
        let Some(word) = value.word() else {
            let error = Diagnostic::error(
                "wrong-type",
                value.span,
                format!("`{}` takes one of its members, and this is not one", variable.text),
            );
            return self.fail(error.help(format!("it is one of {}", alternatives(kind.members()))));
        };
        let number = kind.number_of(word.text);
        if number.is_none() && !self.has_said_enough(word) {
            return self.fail_unless_misnamed(unknown_member(word, variable.text, kind));
        }
        number
    }
}

/// Whether an operand is true or a positive number, as `wanted`.
fn is_true(operand: Operand, wanted: bool) -> Test {
    compare(
        Sum::of(operand),
        if wanted { Comparator::AtLeast } else { Comparator::Below },
        Sum::Constant(1),
    )
}

fn compare(left: Sum, comparator: Comparator, right: Sum) -> Test {
    match (left.terms(), &right) {
        (
            [Term { negative: false, operand: Operand::Slot(slot), scales }],
            &Sum::Constant(bound),
        ) if scales.is_empty() => Test::Within(Within::comparing(*slot, comparator, bound)),
        _ => Test::Compare(Box::new(Comparison { left, comparator, right })),
    }
}
