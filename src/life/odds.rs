//! The odds of a check before its dice are rolled.

use std::collections::VecDeque;

use super::{Asker, Life, Observer, View};
use crate::dice::Spread;
use crate::vocabulary::Stat;
use crate::world::{Code, Condition, Op, Operand, Pc, Slot, Sum, Test, World};

/// The check that a choice leads straight into.
#[derive(Clone, Debug, PartialEq)]
pub struct Prospect {
    pub stats: Vec<Stat>,
    /// From 0 to 1.
    pub likelihood: f64,
}

impl View<'_> {
    /// How likely a condition is to hold, from 0 to 1, unless its dice are too many to work out.
    pub fn likelihood(&self, condition: &Condition) -> Option<f64> {
        match &condition.test {
            Test::Not(inner) => Some(1.0 - self.likelihood(inner)?),
            Test::All(parts) => parts.iter().map(|part| self.likelihood(part)).product(),
            Test::Any(parts) => Some(
                1.0 - parts
                    .iter()
                    .map(|part| Some(1.0 - self.likelihood(part)?))
                    .product::<Option<f64>>()?,
            ),
            Test::Compare(comparison) => {
                let verdict = |left, right| comparison.comparator.holds(left, right).into();
                Some(
                    self.spread(&comparison.left)?
                        .join(&self.spread(&comparison.right)?, verdict)?
                        .likelihood(1),
                )
            }
            Test::Within(_) | Test::Played(_) => Some(u8::from(self.holds(condition)).into()),
        }
    }

    fn spread(&self, sum: &Sum) -> Option<Spread> {
        if !sum.has_dice() {
            return Some(Spread::certain(self.total(sum)));
        }
        sum.terms().iter().try_fold(Spread::certain(0), |total, term| {
            let outcomes = match term.operand {
                Operand::Dice(dice, _) => Spread::of(dice)?,
                Operand::Chance(percent, _) => Spread::chance(percent),
                settled => Spread::certain(self.operand(settled)),
            };
            total.join(&outcomes, |total, value| term.added_to(total, value))
        })
    }

    /// Whether a slot holds something that the player has not been told.
    pub fn is_secret(&self, slot: Slot) -> bool {
        let catalogue = &self.world.catalogue;
        catalogue.variable_in(slot).is_some_and(|id| catalogue[id].is_secret())
    }
}

impl Life {
    /// The check that the `nth` offered choice leads straight into, unless its odds would give away
    /// a hidden fact or a roll that is yet to be seen.
    pub fn prospect(&self, world: &World, nth: usize) -> Option<Prospect> {
        let view = self.view(world)?;
        let body = view.menu()?.choices[*self.offered().get(nth)? as usize].body;
        if !may_meet_a_check(&view.fragment().code, body) {
            return None;
        }
        let (mut trial, mut scout) = (self.clone(), Scout(None));
        trial.choose(world, nth, &mut ());
        trial.step(world, &mut scout);
        scout.0.flatten()
    }
}

/// Spares the trial run for a choice that has no dice anywhere near.
fn may_meet_a_check(code: &Code, body: Pc) -> bool {
    const FURTHEST: usize = 128;
    let mut pending = VecDeque::from([body]);
    for _ in 0..FURTHEST {
        let Some(pc) = pending.pop_front() else { break };
        match code.op(pc) {
            Op::Branch { condition, .. } if condition.has_dice => return true,
            Op::Menu(_) => {}
            _ => pending.extend(code.successors(pc)),
        }
    }
    false
}

/// Settles on the first check, or on nothing if a secret or a roll bears on the way there.
struct Scout(Option<Option<Prospect>>);

impl Observer for Scout {
    fn judge(&mut self, view: View, asker: Asker, holds: bool) -> bool {
        let Some(condition) = view.condition(asker) else { return holds };
        if asker != Asker::Block || condition.slots().any(|slot| view.is_secret(slot)) {
            self.0.get_or_insert(None);
        } else if condition.has_dice {
            self.0.get_or_insert_with(|| {
                let reads = |&stat: &Stat| condition.slots().any(|slot| slot == Slot::of(stat));
                let stats = Stat::ALL.into_iter().filter(reads).collect();
                Some(Prospect { stats, likelihood: view.likelihood(condition)? })
            });
        }
        holds
    }

    fn reckoning(&mut self, view: View, sum: &Sum, _: Slot) {
        if sum.has_dice() || sum.slots().any(|slot| view.is_secret(slot)) {
            self.0.get_or_insert(None);
        }
    }
}
