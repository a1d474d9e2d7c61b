//! The odds of a check before its dice are rolled.

use super::{Asker, Life, Observer, View};
use crate::dice::Spread;
use crate::vocabulary::Stat;
use crate::world::{Condition, Op, Operand, Pc, Slot, Sum, Test, World};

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
        let body = view.menu()?.choices[*self.offered.get(nth)? as usize].body;
        let mut scout = Scout { check: first_check(view, body)?, found: None };
        let mut trial = self.clone();
        trial.choose(world, nth, &mut ());
        trial.step(world, &mut scout);
        scout.found.flatten()
    }
}

/// Follows a choice's body for as long as only one thing can happen.
fn first_check(view: View, mut pc: Pc) -> Option<Pc> {
    const FURTHEST: usize = 64;
    let code = &view.fragment().code;
    let is_open = |sum: &Sum| !sum.has_dice() && !sum.slots().any(|slot| view.is_secret(slot));
    for _ in 0..FURTHEST {
        pc = match code.op(pc) {
            Op::Branch { condition, .. } => return condition.has_dice.then_some(pc),
            Op::Goto(target) => *target,
            Op::Say(_) | Op::Remember(_) | Op::Unset(_) => Pc(pc.0 + 1),
            Op::Set { value: sum, .. }
            | Op::Start { value: sum, .. }
            | Op::Effect { amount: sum, .. }
                if is_open(sum) =>
            {
                Pc(pc.0 + 1)
            }
            _ => return None,
        };
    }
    None
}

struct Scout {
    check: Pc,
    found: Option<Option<Prospect>>,
}

impl Observer for Scout {
    fn judge(&mut self, view: View, condition: &Condition, _: Asker) -> bool {
        if view.run.pc == self.check {
            self.found.get_or_insert_with(|| {
                let is_open = !condition.slots().any(|slot| view.is_secret(slot));
                let stats = Stat::ALL
                    .into_iter()
                    .filter(|&stat| condition.slots().any(|slot| slot == Slot::of(stat)));
                Some(Prospect {
                    stats: stats.collect(),
                    likelihood: view.likelihood(condition).filter(|_| is_open)?,
                })
            });
        }
        view.holds(condition)
    }
}
