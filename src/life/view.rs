//! Reading a life: conditions, sums and menus.

use super::{Asker, Life, Run};
use crate::dice::Key;
use crate::world::{
    Addend, Circuit, Comparison, Condition, Fragment, FragmentId, Menu, Op, Operand, Pc, Sum, Test,
    Wire, World,
};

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
    #[inline(always)]
    pub fn satisfies(&self, world: &World, circuit: &Circuit, condition: Wire) -> bool {
        let run = Run { fragment: FragmentId(0), pc: Pc(0), dice: Key::default() };
        View { world, life: self, run }.follow(circuit, condition)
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
            Test::Compare(comparison) => self.compare(comparison),
            Test::Played(fragment) => self.life.plays(*fragment).times > 0,
            Test::Not(inner) => !self.holds(inner),
            Test::All(parts) => parts.iter().all(|part| self.holds(part)),
            Test::Any(parts) => parts.iter().any(|part| self.holds(part)),
        }
    }

    #[inline(never)]
    fn compare(self, Comparison { left, comparator, right }: &Comparison) -> bool {
        comparator.holds(self.total(left), self.total(right))
    }

    /// Judges a condition in its flattened form.
    #[inline(always)]
    pub fn follow(&self, circuit: &Circuit, mut wire: Wire) -> bool {
        while let Some(switch) = circuit.switch(wire) {
            let mut value = self.life.value(switch.slot);
            if !matches!(switch.addend, Addend::Nothing) {
                value = add(self.world, self.life, self.run.dice, value, &switch.addend);
            }
            wire = switch.next[usize::from(switch.interval.contains(value))];
        }
        wire == Wire::YES
    }

    /// The condition of the `*if` that the life stands at, or of a choice of its menu.
    pub fn condition(self, asker: Asker) -> Option<&'a Condition> {
        match (self.fragment().code.op(self.run.pc), asker) {
            (Op::Branch { condition, .. }, Asker::Block) => Some(condition),
            (Op::Menu(menu), Asker::Choice(index)) => menu.choices[index].requires.as_ref(),
            _ => None,
        }
    }

    /// Whether the condition as written gives the verdict that its flattened form gave.
    pub(super) fn agrees(self, asker: Asker, verdict: bool) -> bool {
        self.condition(asker).is_none_or(|condition| self.holds(condition)) == verdict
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

    #[inline(always)]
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
        let is_set = |(slot, bit)| self.life.value(slot) & bit != 0;
        match menu.choices[index].locked {
            _ if self.life.offered().binary_search(&(index as u32)).is_ok() => Standing::Open,
            _ if menu.spent_bit(index).is_some_and(is_set) => Standing::Spent,
            Some(_) => Standing::Locked,
            None => Standing::Hidden,
        }
    }
}

/// Takes a view in pieces, which stay in registers.
#[inline(never)]
fn add(world: &World, life: &Life, dice: Key, value: i64, addend: &Addend) -> i64 {
    let view = View { world, life, run: Run { fragment: FragmentId(0), pc: Pc(0), dice } };
    match addend {
        Addend::Nothing => value,
        Addend::Operand(operand) => value.saturating_add(view.operand(*operand)),
        Addend::Minus(slot) => value.saturating_sub(life.value(*slot)),
        Addend::TimesPlayed(fragment) => life.plays(*fragment).times.into(),
        Addend::Verdict(comparison) => view.compare(comparison).into(),
    }
}
