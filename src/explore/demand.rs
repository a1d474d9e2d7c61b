//! What a term of a condition asks of the numbers, in a form that can be measured and undone.

use super::links::{Links, Write};
use crate::vocabulary::{Assign, Comparator, Scale};
use crate::world::{Condition, FragmentId, Kind, Operand, Slot, Sum, Test, World};

/// A weighted total of slots must lie in `low..=high`, if the dice fall as well as they can.
#[derive(Clone, Debug)]
pub struct Demand {
    pub weights: Vec<(Slot, f64)>,
    pub low: f64,
    pub high: f64,
    /// How far apart the best and the worst roll are.
    pub luck: f64,
}

/// A sum as weighted slots, plus something from `least` to `most`.
#[derive(Clone, Debug, Default)]
pub struct Linear {
    pub weights: Vec<(Slot, f64)>,
    pub least: f64,
    pub most: f64,
}

/// What a write does to its slot.
#[derive(Clone, Debug)]
pub enum Move {
    To(Linear),
    By(Linear),
}

impl Demand {
    /// The ways for a comparison to come out as `wanted`. Any one of them is enough.
    pub fn of(term: &Condition, wanted: bool) -> Vec<Self> {
        const END: f64 = f64::INFINITY;
        let (total, (low, high, inside)) = match &term.test {
            Test::Within(within) => {
                let low = if within.low == i64::MIN { -END } else { within.low as f64 };
                let high = if within.high == i64::MAX { END } else { within.high as f64 };
                let total = Linear { weights: vec![(within.slot, 1.0)], ..Linear::default() };
                (total, (low, high, within.inside))
            }
            Test::Compare(comparison) => (
                Linear::default().plus(&comparison.left, 1.0).plus(&comparison.right, -1.0),
                match comparison.comparator {
                    Comparator::AtLeast => (0.0, END, true),
                    Comparator::Below => (0.0, END, false),
                    Comparator::AtMost => (-END, 0.0, true),
                    Comparator::Above => (-END, 0.0, false),
                    Comparator::Equal => (0.0, 0.0, true),
                    Comparator::Unequal => (0.0, 0.0, false),
                },
            ),
            _ => return Vec::new(),
        };
        let ranges = match inside == wanted {
            true => vec![(low, high)],
            false => vec![(high + 1.0, END), (-END, low - 1.0)],
        };
        let possible = ranges.into_iter().filter(|&(low, high)| low < END && high > -END);
        possible.map(|(low, high)| Self::on(&total, low, high)).collect()
    }

    /// A lone slot always gets the weight 1 and whole bounds.
    pub fn on(total: &Linear, low: f64, high: f64) -> Self {
        let (low, high, luck) = (low - total.most, high - total.least, total.most - total.least);
        let [(slot, weight)] = total.weights[..] else {
            return Self { weights: total.weights.clone(), low, high, luck };
        };
        let (low, high) = if weight > 0.0 { (low, high) } else { (high, low) };
        let (low, high) = ((low / weight - SLACK).ceil(), (high / weight + SLACK).floor());
        Self { weights: vec![(slot, 1.0)], low, high, luck: luck / weight.abs() }
    }

    /// How far the total must rise, or fall if this is negative.
    pub fn gap(&self, total: f64) -> f64 {
        let gap = (self.low - total).max(0.0) + (self.high - total).min(0.0);
        if gap.abs() < SLACK { 0.0 } else { gap }
    }

    /// The writes that could bring it nearer, each with its slot's weight.
    pub fn helpers<'a, 'w>(
        &'a self,
        world: &'a World,
        links: &'a Links<'w>,
        reader: FragmentId,
    ) -> impl Iterator<Item = (Write<'w>, f64)> {
        self.weights.iter().flat_map(move |&(slot, weight)| {
            let writes = links.writes(slot, reader);
            let is_flag = (world.catalogue.variable_in(slot))
                .is_some_and(|id| world.catalogue[id].kind == Kind::Flag);
            let is_stepped = has_steps(writes);
            let may_add = move |least: f64, most: f64| {
                let (one, other) = (least * weight, most * weight);
                (self.low.is_finite() && one.max(other) > 0.0)
                    || (self.high.is_finite() && one.min(other) < 0.0)
            };
            let helps = move |write: &&Write| match Move::of(write) {
                Move::To(value) | Move::By(value) if !value.weights.is_empty() => true,
                Move::By(step) => may_add(step.least, step.most),
                Move::To(value) if self.weights.len() == 1 => {
                    (value.least <= self.high && self.low <= value.most)
                        || (is_stepped
                            && (self.low == self.high || may_add(value.least, value.most)))
                }
                Move::To(value) => !is_flag || may_add(value.least - 0.5, value.most - 0.5),
            };
            writes.iter().filter(helps).map(move |&write| (write, weight))
        })
    }
}

/// Whether any of these writes adds to or takes from its slot.
pub fn has_steps(writes: &[Write]) -> bool {
    writes.iter().any(|write| matches!(Move::of(write), Move::By(_)))
}

/// Covers the rounding of weights such as a third.
const SLACK: f64 = 1e-6;

impl Linear {
    fn plus(mut self, sum: &Sum, sign: f64) -> Self {
        if let Sum::Constant(value) = *sum {
            self.widen(value as f64 * sign, value as f64 * sign);
        }
        for term in sum.terms() {
            let sign = if term.negative { -sign } else { sign };
            let (least, most) = match term.operand {
                Operand::Constant(value) => (value, value),
                Operand::Dice(dice, _) => (dice.lowest(), dice.highest()),
                Operand::Chance(percent, _) => ((percent >= 100).into(), (percent > 0).into()),
                Operand::Slot(_) | Operand::Defaulted(_) => (0, 0),
            };
            self.widen(term.scaled(least) as f64 * sign, term.scaled(most) as f64 * sign);
            let Some(slot) = term.operand.slot() else { continue };
            let (weight, lost) =
                term.scales.iter().fold((1.0, 0.0), |(weight, lost), scale| match *scale {
                    Scale::Times(by) => (weight * by as f64, lost * by as f64),
                    Scale::Over(by) => (weight / by as f64, (lost + by as f64 - 1.0) / by as f64),
                });
            self.widen(0.0, -lost * sign);
            self.weigh(slot, weight * sign);
        }
        self
    }

    fn widen(&mut self, one: f64, other: f64) {
        self.least += one.min(other);
        self.most += one.max(other);
    }

    fn weigh(&mut self, slot: Slot, weight: f64) {
        match self.weights.binary_search_by_key(&slot, |&(slot, _)| slot) {
            Ok(at) if self.weights[at].1 == -weight => _ = self.weights.remove(at),
            Ok(at) => self.weights[at].1 += weight,
            Err(at) => self.weights.insert(at, (slot, weight)),
        }
    }
}

impl Move {
    pub fn of(write: &Write) -> Self {
        let sign = if write.assign == Assign::Subtract { -1.0 } else { 1.0 };
        let mut value = Linear::default().plus(write.value, sign);
        let own = value.weights.iter().find(|&&(slot, _)| slot == write.slot).map(|own| own.1);
        match (write.assign, own) {
            (Assign::To, Some(1.0)) => {
                value.weigh(write.slot, -1.0);
                Self::By(value)
            }
            (Assign::To, _) => Self::To(value),
            (_, Some(_)) => {
                value.weigh(write.slot, 1.0);
                Self::To(value)
            }
            (_, None) => Self::By(value),
        }
    }
}

/// The terms of a condition, each with the verdict that helps the whole to come out as `wanted`.
pub fn terms(condition: &Condition, wanted: bool) -> Vec<(&Condition, bool)> {
    let inner = wanted != matches!(condition.test, Test::Not(_));
    match condition.parts() {
        [] => vec![(condition, wanted)],
        parts => parts.iter().flat_map(|part| terms(part, inner)).collect(),
    }
}

/// The fragments that could make a term come out as `wanted`, in order of id.
pub fn providers(
    world: &World,
    links: &Links,
    reader: FragmentId,
    (term, wanted): (&Condition, bool),
) -> Vec<FragmentId> {
    if let Test::Played(fragment) = term.test {
        return wanted.then_some(fragment).into_iter().collect();
    }
    let mut found = Vec::new();
    for demand in Demand::of(term, wanted) {
        found.extend(demand.helpers(world, links, reader).map(|(write, _)| write.fragment));
    }
    found.sort_unstable();
    found.dedup();
    found
}
