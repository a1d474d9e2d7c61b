//! Rolls as the player reads them.

use std::fmt::{self, Write};

use super::Roll;
use crate::life::View;
use crate::vocabulary::Comparator;
use crate::world::{Comparison, Condition, Operand, Slot, Sum, Term, Test};

impl Roll {
    /// The rolls that judging a condition makes, and its verdict.
    pub(super) fn of_condition(view: View, condition: &Condition) -> (Vec<Self>, bool) {
        let mut rolls = Vec::new();
        let verdict = view.walk(condition, &mut |term, passed| {
            if let (Test::Compare(comparison), true) = (&term.test, term.has_dice) {
                rolls.push(Self::of_check(view, comparison, passed));
            }
        });
        // In `roll || fact`, a failed roll must not stand above the prose of a success.
        let is_joined = matches!(condition.test, Test::All(_) | Test::Any(_))
            && condition.parts().iter().all(|part| !part.has_dice || part.parts().is_empty());
        if let [only] = rolls.as_mut_slice()
            && is_joined
            && only.passed.replace(verdict) != Some(verdict)
        {
            only.shown.iter_mut().for_each(|shown| *shown += ", but something else decides it");
        }
        (rolls, verdict)
    }

    fn of_check(view: View, comparison: &Comparison, passed: bool) -> Self {
        let Comparison { left, comparator, right } = comparison;
        let (rolled, comparator, target) = if left.has_dice() {
            (left, *comparator, right)
        } else {
            (right, comparator.mirrored(), left)
        };
        let dice: Vec<_> = faces(view, rolled).chain(faces(view, target)).collect();
        let shown = if let [Term { operand: Operand::Chance(percent, _), .. }] = rolled.terms() {
            format!("a chance of {percent} in 100")
        } else if rolled.slots().chain(target.slots()).any(|slot| view.is_secret(slot)) {
            format!("{}, and something more", dice[0])
        } else {
            let goal = view.total(target);
            let needed = match comparator {
                Comparator::AtLeast => goal.to_string(),
                Comparator::Above => goal.saturating_add(1).to_string(),
                Comparator::AtMost => format!("{goal} or less"),
                Comparator::Below => format!("{} or less", goal.saturating_sub(1)),
                Comparator::Equal => format!("exactly {goal}"),
                Comparator::Unequal => format!("anything but {goal}"),
            };
            format!("{}, needed {needed}", working(view, rolled))
        };
        Self { dice, shown: Some(shown), passed: Some(passed) }
    }

    /// The roll in a value that is about to be given to `slot`.
    pub(super) fn of_amount(view: View, sum: &Sum, slot: Slot) -> Self {
        let each = sum.terms().iter().filter_map(|term| {
            match (term.operand, view.operand(term.operand)) {
                (Operand::Dice(dice, _), face) => Some(format!("{face} on {dice}")),
                (Operand::Chance(percent, _), face) => Some(format!(
                    "a chance of {percent} in 100: {}",
                    if face == 1 { "yes" } else { "no" }
                )),
                _ => None,
            }
        });
        let shown = (!view.is_secret(slot)).then(|| each.collect::<Vec<_>>().join(", "));
        Self { dice: faces(view, sum).collect(), shown, passed: None }
    }

    /// Whether it fell the same way, however it was worded.
    pub fn agrees_with(&self, other: &Self) -> bool {
        self.dice == other.dice && self.passed == other.passed
    }

    pub fn verdict(&self) -> Option<&'static str> {
        self.passed.map(|passed| if passed { "success" } else { "failure" })
    }
}

/// `14 + VIT 51 = 65, needed 62: success`.
impl fmt::Display for Roll {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.shown {
            Some(shown) => f.write_str(shown)?,
            None => write!(f, "{:?}", self.dice)?,
        }
        self.verdict().map_or(Ok(()), |verdict| write!(f, ": {verdict}"))
    }
}

fn faces(view: View, sum: &Sum) -> impl Iterator<Item = i64> {
    sum.terms()
        .iter()
        .filter(|term| term.operand.is_rolled())
        .map(move |term| view.operand(term.operand))
}

/// `14 + VIT 51 = 65`.
fn working(view: View, sum: &Sum) -> String {
    let mut text = String::new();
    for (index, term) in sum.terms().iter().enumerate() {
        text.push_str(match (index, term.negative) {
            (0, false) => "",
            (0, true) => "-",
            (_, false) => " + ",
            (_, true) => " - ",
        });
        if let Some(name) = term.operand.slot().and_then(|slot| name_of(view, slot)) {
            _ = write!(text, "{name} ");
        }
        _ = write!(text, "{}", view.operand(term.operand));
        term.scales.iter().for_each(|scale| _ = write!(text, "{scale}"));
    }
    if !matches!(sum.terms(), [only] if only.scales.is_empty()) {
        _ = write!(text, " = {}", view.total(sum));
    }
    text
}

/// A transient has no name here, as it is never written to a save.
fn name_of(view: View, slot: Slot) -> Option<String> {
    let catalogue = &view.world.catalogue;
    match slot.stat() {
        Some(stat) => Some(stat.to_string()),
        None if slot == Slot::AGE => Some("age".to_owned()),
        None => catalogue.variable_in(slot).map(|id| catalogue[id].label()),
    }
}
