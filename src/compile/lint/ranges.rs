//! Conditions that the ranges of stats, dice and ages rule out.

use crate::compile::findings::Findings;
use crate::compile::lower::Context;
use crate::diagnostic::Diagnostic;
use crate::vocabulary::{Age, Ages, Comparator, Stat};
use crate::world::{Comparison, Condition, Fragment, Kind, Operand, Slot, Sum, Test};

pub struct Timeline<'a> {
    pub context: Context<'a>,
    /// For each fragment, the ages at which it can play.
    pub ages: &'a [Ages],
    /// For each variable, the earliest age at which a fragment can set it.
    pub first_set: &'a [Option<Age>],
}

/// The least and the most that something can be.
type Bounds = (i64, i64);

impl Timeline<'_> {
    pub fn check(&self, fragment: &Fragment, ages: Ages, found: &mut Findings) {
        for condition in fragment.requires.iter().chain(fragment.code.conditions()) {
            self.check_comparisons(condition, ages, found);
        }
        for requires in fragment.requires.iter().chain(fragment.code.gates()) {
            let Some((needed, earliest)) = self.too_late(requires, ages.last) else { continue };
            let warning = Diagnostic::warning(
                "set-too-late",
                needed.span,
                format!(
                    "this cannot be true before age {earliest}, and the fragment is over by age {}",
                    ages.last
                ),
            );
            found.push(warning.help(
                "widen this fragment's ages, or have an earlier fragment establish the fact",
            ));
        }
    }

    fn check_comparisons(&self, condition: &Condition, ages: Ages, found: &mut Findings) {
        let possible = match &condition.test {
            Test::Within(within) => {
                let (least, most) = self.bounds_of_slot(within.slot, ages);
                within.holds(least)
                    || within.holds(most)
                    || (within.inside && (least..=most).contains(&within.low))
            }
            Test::Compare(comparison) => self.can_hold(comparison, ages),
            _ => {
                return condition
                    .parts()
                    .iter()
                    .for_each(|part| self.check_comparisons(part, ages, found));
            }
        };
        if !possible {
            let reads = |wanted: fn(Slot) -> bool| condition.slots().any(wanted);
            let reasons = [
                reads(|slot| slot.stat().is_some())
                    .then(|| format!("a stat is 0 to {}", Stat::MAX)),
                reads(|slot| slot == Slot::AGE)
                    .then(|| format!("this fragment plays at ages {ages}")),
                condition.has_dice.then(|| "a die rolls from 1 to its number of sides".to_owned()),
            ];
            let warning = Diagnostic::warning(
                "never-true",
                condition.span,
                "this comparison can never be true",
            );
            found.push(
                reasons
                    .into_iter()
                    .flatten()
                    .fold(warning, Diagnostic::help)
                    .help("change the numbers, or remove it"),
            );
        }
    }

    fn can_hold(&self, comparison: &Comparison, ages: Ages) -> bool {
        let (left, right) =
            (self.bounds(&comparison.left, ages), self.bounds(&comparison.right, ages));
        match comparison.comparator {
            Comparator::Equal => left.0 <= right.1 && right.0 <= left.1,
            comparator => comparator.holds(left.0, right.1) || comparator.holds(left.1, right.0),
        }
    }

    fn bounds(&self, sum: &Sum, ages: Ages) -> Bounds {
        if let Sum::Constant(value) = *sum {
            return (value, value);
        }
        sum.terms().iter().fold((0, 0), |(least, most), term| {
            let (low, high) = match term.operand {
                Operand::Constant(value) => (value, value),
                Operand::Slot(slot) => self.bounds_of_slot(slot, ages),
                Operand::Defaulted(variable) => self.bounds_of_slot(variable.slot(), ages),
                Operand::Dice(dice, _) => (dice.lowest(), dice.highest()),
                Operand::Chance(..) => (0, 1),
            };
            let (low, high) = if term.negative { (high, low) } else { (low, high) };
            (term.added_to(least, low), term.added_to(most, high))
        })
    }

    fn bounds_of_slot(&self, slot: Slot, ages: Ages) -> Bounds {
        let catalogue = self.context.catalogue;
        match catalogue.variable_in(slot) {
            _ if slot.stat().is_some() => (0, Stat::MAX.into()),
            _ if slot == Slot::AGE => (ages.first.into(), ages.last.into()),
            Some(id) if catalogue[id].kind == Kind::Flag => (0, 1),
            _ => (i64::MIN, i64::MAX),
        }
    }

    /// A term that the condition cannot do without and that cannot hold by `last`, with the age at which it can.
    fn too_late<'c>(&self, condition: &'c Condition, last: Age) -> Option<(&'c Condition, Age)> {
        let earliest = match &condition.test {
            Test::All(parts) => return parts.iter().find_map(|part| self.too_late(part, last)),
            Test::Any(parts) => {
                let each: Option<Vec<_>> =
                    parts.iter().map(|part| self.too_late(part, last)).collect();
                each?.into_iter().map(|(_, age)| age).min()?
            }
            Test::Played(id) => self.ages[id.index()].first,
            Test::Within(within) if !within.holds(0) => {
                let catalogue = self.context.catalogue;
                let id = catalogue.variable_in(within.slot)?;
                let has_no_other_source = catalogue[id].start.is_none()
                    && !self.context.doubts.may_be_mentioned(&catalogue[id].name);
                self.first_set[id.index()].filter(|_| has_no_other_source)?
            }
            _ => return None,
        };
        (earliest > last).then_some((condition, earliest))
    }
}
