//! The conditions that must not hold, judged only when what they read may have changed.

use crate::life::Life;
use crate::world::{Condition, Slot, Test, World};

pub struct Rule<'a> {
    pub condition: &'a Condition,
    pub text: &'a str,
}

impl<'a> Rule<'a> {
    pub fn of_world(world: &'a World) -> impl Iterator<Item = Self> {
        world
            .never
            .iter()
            .map(|condition| Self { condition, text: world.sources.text(condition.span) })
    }
}

/// A set of rules. Those whose numbers differ by a multiple of its width share a bit.
type Mask = u128;
const WIDTH: usize = Mask::BITS as usize;

pub struct Sentry<'a> {
    rules: &'a [Rule<'a>],
    /// For each slot, the rules that read it.
    readers: Vec<Mask>,
    /// The rules that read something other than variables.
    restless: Mask,
    due: Mask,
    /// The rules that this life has already broken.
    broken: Vec<bool>,
}

impl<'a> Sentry<'a> {
    pub fn new(world: &World, rules: &'a [Rule<'a>]) -> Self {
        let (mut readers, mut restless) = (Vec::new(), 0);
        for (number, Rule { condition, .. }) in rules.iter().enumerate() {
            let bit = 1 << (number % WIDTH);
            readers.resize(world.slots, 0);
            condition.slots().for_each(|slot| readers[slot.index()] |= bit);
            if condition.slots().any(|slot| world.catalogue.variable_in(slot).is_none())
                || condition.leaves().any(|leaf| matches!(leaf.test, Test::Played(_)))
            {
                restless |= bit;
            }
        }
        Self { rules, readers, restless, due: 0, broken: vec![false; rules.len()] }
    }

    pub fn begin_life(&mut self) {
        self.due = Mask::MAX;
        self.broken.fill(false);
    }

    #[inline]
    pub fn wrote(&mut self, slot: Slot) {
        if let Some(readers) = self.readers.get(slot.index()) {
            self.due |= readers;
        }
    }

    /// Tells `found` the number of each rule that the life breaks for the first time.
    #[inline]
    pub fn inspect(&mut self, world: &World, life: &Life, mut found: impl FnMut(usize)) {
        let mut due = std::mem::replace(&mut self.due, self.restless);
        while due != 0 {
            let mut number = due.trailing_zeros() as usize;
            due &= due - 1;
            while let Some(rule) = self.rules.get(number) {
                if life.satisfies(world, rule.condition)
                    && !std::mem::replace(&mut self.broken[number], true)
                {
                    found(number);
                }
                number += WIDTH;
            }
        }
    }
}
