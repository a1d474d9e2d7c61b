//! Conditions flattened for speed: each term says which term to judge next.

use super::{Comparison, Condition, FragmentId, Interval, Operand, Slot, Sum, Test, Within, World};

/// Any number of conditions, each known by the wire that leads into it.
#[derive(Debug, Default)]
pub struct Circuit(Vec<Switch>);

/// Leads to a switch, or to a verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wire(u32);

/// Tests whether a slot, with its addend, is in an interval.
#[derive(Debug)]
pub struct Switch {
    pub slot: Slot,
    pub addend: Addend,
    pub interval: Interval,
    /// Where failing leads, and where passing does.
    pub next: [Wire; 2],
}

#[derive(Debug)]
pub enum Addend {
    Nothing,
    Operand(Operand),
    Minus(Slot),
    TimesPlayed(FragmentId),
    /// 1 if it holds.
    Verdict(Box<Comparison>),
}

impl Wire {
    pub const NO: Self = Self(u32::MAX - 1);
    pub const YES: Self = Self(u32::MAX);

    /// Where failing and passing lead when the condition is all there is to judge.
    pub const VERDICTS: [Self; 2] = [Self::NO, Self::YES];
}

impl Circuit {
    /// There is none at a verdict.
    #[inline(always)]
    pub fn switch(&self, wire: Wire) -> Option<&Switch> {
        self.0.get(wire.0 as usize)
    }

    /// The way into a condition that leads on to `no` or `yes`.
    pub fn add(&mut self, world: &World, condition: &Condition, [no, yes]: [Wire; 2]) -> Wire {
        let at_least_one = Within { low: 1, high: i64::MAX, slot: world.zero(), inside: true };
        let (within, addend) = match &condition.test {
            Test::Not(inner) => return self.add(world, inner, [yes, no]),
            Test::All(parts) => {
                return parts.iter().rfold(yes, |rest, part| self.add(world, part, [no, rest]));
            }
            Test::Any(parts) => {
                return parts.iter().rfold(no, |rest, part| self.add(world, part, [rest, yes]));
            }
            &Test::Within(within) => (within, Addend::Nothing),
            &Test::Played(fragment) => (at_least_one, Addend::TimesPlayed(fragment)),
            Test::Compare(comparison) => two_terms(comparison, world.zero())
                .unwrap_or_else(|| (at_least_one, Addend::Verdict(comparison.clone()))),
        };
        self.0.push(Switch {
            slot: within.slot,
            addend,
            interval: Interval::new(within.low, within.high),
            next: if within.inside { [no, yes] } else { [yes, no] },
        });
        Wire(self.0.len() as u32 - 1)
    }
}

/// The commonest comparisons, such as `random(20) + WIL >= 60` and `age - wed_at > 5`.
fn two_terms(comparison: &Comparison, zero: Slot) -> Option<(Within, Addend)> {
    let (&Sum::Constant(bound), terms) = (&comparison.right, comparison.left.terms()) else {
        return None;
    };
    let plain = |index: usize| {
        let term = terms.get(index).filter(|term| term.scales.is_empty())?;
        Some((term.negative, term.operand))
    };
    let (slot, addend) = match (terms.len(), plain(0)?, plain(1)) {
        (1, (false, only), _) => (zero, Addend::Operand(only)),
        (2, (false, Operand::Slot(slot)), Some((false, other)))
        | (2, (false, other), Some((false, Operand::Slot(slot)))) => (slot, Addend::Operand(other)),
        (2, (false, Operand::Slot(slot)), Some((true, Operand::Slot(other)))) => {
            (slot, Addend::Minus(other))
        }
        _ => return None,
    };
    Some((Within::comparing(slot, comparison.comparator, bound), addend))
}
