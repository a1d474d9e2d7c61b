//! Compiled conditions and sums.

use super::{FragmentId, Slot, VariableId};
use crate::diagnostic::Span;
use crate::dice::{Dice, Key};
use crate::vocabulary::{Comparator, Scale};

#[derive(Debug)]
pub struct Condition {
    pub test: Test,
    pub span: Span,
    pub has_dice: bool,
}

#[derive(Debug)]
pub enum Test {
    /// One slot against constants, which covers flags, enums and most comparisons.
    Within(Within),
    Compare(Box<Comparison>),
    Played(FragmentId),
    Not(Box<Condition>),
    All(Box<[Condition]>),
    Any(Box<[Condition]>),
}

/// Holds when whether the slot is in `low..=high` matches `inside`.
#[derive(Clone, Copy, Debug)]
pub struct Within {
    pub low: i64,
    pub high: i64,
    pub slot: Slot,
    pub inside: bool,
}

/// The values from `low` upwards, going round from the largest to the smallest if need be. So what
/// lies outside an interval is one too, and either is tested by one comparison.
#[derive(Clone, Copy, Debug)]
pub struct Interval {
    low: i64,
    width: u64,
}

#[derive(Clone, Debug)]
pub struct Comparison {
    pub left: Sum,
    pub comparator: Comparator,
    pub right: Sum,
}

#[derive(Clone, Debug)]
pub enum Sum {
    Constant(i64),
    Terms(Box<[Term]>),
}

#[derive(Clone, Debug)]
pub struct Term {
    pub negative: bool,
    pub operand: Operand,
    pub scales: Box<[Scale]>,
}

#[derive(Clone, Copy, Debug)]
pub enum Operand {
    Constant(i64),
    Slot(Slot),
    /// A local read by its own header, before the fragment has started and applied its default.
    Defaulted(VariableId),
    /// The key names this roll's place in its fragment.
    Dice(Dice, Key),
    /// 1 that many times in a hundred, and otherwise 0.
    Chance(u8, Key),
}

impl Condition {
    pub fn new(test: Test, span: Span) -> Self {
        let has_dice = match &test {
            Test::Within(_) | Test::Played(_) => false,
            Test::Compare(comparison) => comparison.left.has_dice() || comparison.right.has_dice(),
            Test::Not(inner) => inner.has_dice,
            Test::All(parts) | Test::Any(parts) => parts.iter().any(|part| part.has_dice),
        };
        Self { test, span, has_dice }
    }

    pub fn parts(&self) -> &[Self] {
        match &self.test {
            Test::Not(inner) => std::slice::from_ref(inner),
            Test::All(parts) | Test::Any(parts) => parts,
            _ => &[],
        }
    }

    /// The terms that `!`, `&&` and `||` combine, left to right.
    pub fn leaves(&self) -> impl Iterator<Item = &Self> {
        let mut pending = vec![self];
        std::iter::from_fn(move || {
            loop {
                let next = pending.pop()?;
                match next.parts() {
                    [] => return Some(next),
                    parts => pending.extend(parts.iter().rev()),
                }
            }
        })
    }

    /// Every slot that it may read.
    pub fn slots(&self) -> impl Iterator<Item = Slot> {
        self.leaves().flat_map(|leaf| match &leaf.test {
            Test::Within(within) => vec![within.slot],
            Test::Compare(comparison) => {
                comparison.left.slots().chain(comparison.right.slots()).collect()
            }
            _ => Vec::new(),
        })
    }
}

impl Interval {
    pub fn new(low: i64, high: i64) -> Self {
        Self { low, width: high.wrapping_sub(low) as u64 }
    }

    #[inline(always)]
    pub fn contains(self, value: i64) -> bool {
        value.wrapping_sub(self.low) as u64 <= self.width
    }
}

impl Within {
    pub fn comparing(slot: Slot, comparator: Comparator, bound: i64) -> Self {
        let (low, high, inside) = match comparator {
            Comparator::AtLeast => (bound, i64::MAX, true),
            Comparator::Below => (bound, i64::MAX, false),
            Comparator::AtMost => (i64::MIN, bound, true),
            Comparator::Above => (i64::MIN, bound, false),
            Comparator::Equal => (bound, bound, true),
            Comparator::Unequal => (bound, bound, false),
        };
        Self { low, high, slot, inside }
    }

    /// The values for which it holds, unless there are none.
    pub fn interval(self) -> Option<Interval> {
        match self {
            Self { low, high, inside: true, .. } => Some(Interval::new(low, high)),
            Self { low: i64::MIN, high: i64::MAX, .. } => None,
            Self { low, high, .. } => {
                Some(Interval::new(high.wrapping_add(1), low.wrapping_sub(1)))
            }
        }
    }

    #[inline]
    pub fn holds(self, value: i64) -> bool {
        ((self.low <= value) & (value <= self.high)) == self.inside
    }
}

impl Sum {
    pub fn of(operand: Operand) -> Self {
        match operand {
            Operand::Constant(value) => Self::Constant(value),
            _ => Self::Terms(Box::new([Term { negative: false, operand, scales: Box::default() }])),
        }
    }

    pub fn terms(&self) -> &[Term] {
        match self {
            Self::Constant(_) => &[],
            Self::Terms(terms) => terms,
        }
    }

    pub fn has_dice(&self) -> bool {
        self.terms().iter().any(|term| term.operand.is_rolled())
    }

    pub fn slots(&self) -> impl Iterator<Item = Slot> {
        self.terms().iter().filter_map(|term| term.operand.slot())
    }
}

impl Term {
    #[inline]
    pub fn scaled(&self, value: i64) -> i64 {
        self.scales.iter().fold(value, |value, scale| scale.apply(value))
    }

    /// `total` after this term, given its operand's value.
    #[inline]
    pub fn added_to(&self, total: i64, value: i64) -> i64 {
        let value = self.scaled(value);
        if self.negative { total.saturating_sub(value) } else { total.saturating_add(value) }
    }
}

impl Operand {
    pub fn is_rolled(self) -> bool {
        matches!(self, Self::Dice(..) | Self::Chance(..))
    }

    pub fn slot(self) -> Option<Slot> {
        match self {
            Self::Slot(slot) => Some(slot),
            Self::Defaulted(variable) => Some(variable.slot()),
            _ => None,
        }
    }
}
