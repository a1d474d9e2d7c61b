//! Reading a life: conditions, sums and menus.

use super::{Life, Run};
use crate::dice::Key;
use crate::world::{Condition, Fragment, FragmentId, Menu, Op, Operand, Sum, Test, World};

/// A life as it stands, with the dice that a condition there would roll.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub world: &'a World,
    pub life: &'a Life,
    pub run: Run,
}

/// Where a choice of the open menu stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Open,
    /// Its `*requires:` failed, and it is shown with its reason.
    Locked,
    /// Its `*requires:` failed.
    Hidden,
    /// It is `*once`, and has been picked.
    Spent,
}

impl Life {
    /// The life where it stands in its fragment.
    pub fn view<'a>(&'a self, world: &'a World) -> Option<View<'a>> {
        Some(View { world, life: self, run: self.run()? })
    }

    /// Judges a condition that rolls no dice.
    #[inline]
    pub fn satisfies(&self, world: &World, condition: &Condition) -> bool {
        self.header_view(world, FragmentId(0), Key::default()).holds(condition)
    }
}

impl<'a> View<'a> {
    #[inline]
    pub fn fragment(self) -> &'a Fragment {
        &self.world[self.run.fragment]
    }

    #[inline(always)]
    pub fn holds(&self, condition: &Condition) -> bool {
        match &condition.test {
            Test::Within(within) => within.holds(self.life.value(within.slot)),
            _ => self.holds_slowly(condition),
        }
    }

    fn holds_slowly(&self, condition: &Condition) -> bool {
        match &condition.test {
            Test::Within(_) => self.holds(condition),
            Test::Compare(comparison) => comparison
                .comparator
                .holds(self.total(&comparison.left), self.total(&comparison.right)),
            Test::Played(fragment) => self.life.plays(*fragment).times > 0,
            Test::Not(inner) => !self.holds(inner),
            Test::All(parts) => parts.iter().all(|part| self.holds(part)),
            Test::Any(parts) => parts.iter().any(|part| self.holds(part)),
        }
    }

    /// Calls `visit` on each term that judging the condition gets to, with its verdict.
    pub fn walk<'c>(
        &self,
        condition: &'c Condition,
        visit: &mut impl FnMut(&'c Condition, bool),
    ) -> bool {
        match &condition.test {
            Test::Not(inner) => !self.walk(inner, visit),
            Test::All(parts) => parts.iter().all(|part| self.walk(part, visit)),
            Test::Any(parts) => parts.iter().any(|part| self.walk(part, visit)),
            _ => {
                let holds = self.holds(condition);
                visit(condition, holds);
                holds
            }
        }
    }

    #[inline(always)]
    pub fn total(&self, sum: &Sum) -> i64 {
        match sum {
            Sum::Constant(value) => *value,
            Sum::Terms(terms) => {
                terms.iter().fold(0, |total, term| term.added_to(total, self.operand(term.operand)))
            }
        }
    }

    #[inline]
    pub fn operand(&self, operand: Operand) -> i64 {
        match operand {
            Operand::Constant(value) => value,
            Operand::Slot(slot) => self.life.value(slot),
            Operand::Defaulted(id) => self
                .life
                .variable(id)
                .or_else(|| self.life.start_of(&self.world.catalogue[id]))
                .unwrap_or(0),
            Operand::Dice(dice, key) => dice.roll(&mut self.run.dice.and(key).stream()),
            Operand::Chance(percent, key) => self.run.dice.and(key).stream().chance(percent).into(),
        }
    }

    /// The menu that the life stands at.
    #[inline]
    pub fn menu(self) -> Option<&'a Menu> {
        match self.fragment().code.op(self.run.pc) {
            Op::Menu(menu) => Some(menu),
            _ => None,
        }
    }

    pub fn standing(self, menu: &Menu, index: usize) -> Standing {
        let choice = &menu.choices[index];
        match choice.locked {
            _ if self.life.offered.binary_search(&(index as u32)).is_ok() => Standing::Open,
            _ if choice.once.is_some_and(|slot| self.life.value(slot) != 0) => Standing::Spent,
            Some(_) => Standing::Locked,
            None => Standing::Hidden,
        }
    }
}
