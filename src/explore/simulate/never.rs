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
    /// For each age, the rules with a test of age that gave another verdict the year before.
    birthdays: Vec<Mask>,
    /// The rules that read anything else.
    restless: Mask,
    /// The age at the last inspection.
    age: usize,
    due: Mask,
    /// The rules that this life has already broken.
    broken: Vec<bool>,
}

impl<'a> Sentry<'a> {
    pub fn new(world: &World, rules: &'a [Rule<'a>]) -> Self {
        let (mut readers, mut restless) = (Vec::new(), 0);
        let mut birthdays = vec![0; usize::from(world.rules.max_age) + 1];
        for (number, Rule { condition, .. }) in rules.iter().enumerate() {
            let bit = 1 << (number % WIDTH);
            readers.resize(world.slots, 0);
            for leaf in condition.leaves() {
                match leaf.test {
                    Test::Within(ages) if ages.slot == Slot::AGE => {
                        let years = (0..).zip(&mut birthdays);
                        let turns =
                            years.filter(|(age, _)| ages.holds(*age) != ages.holds(age - 1));
                        turns.for_each(|(_, rules)| *rules |= bit);
                    }
                    Test::Within(_) | Test::Compare(_)
                        if leaf.slots().all(|slot| world.catalogue.variable_in(slot).is_some()) =>
                    {
                        leaf.slots().for_each(|slot| readers[slot.index()] |= bit);
                    }
                    _ => restless |= bit,
                }
            }
        }
        let broken = vec![false; rules.len()];
        Self { rules, readers, birthdays, restless, age: 0, due: 0, broken }
    }

    pub fn begin_life(&mut self) {
        (self.age, self.due) = (0, Mask::MAX);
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
        while self.age < life.age().into() {
            self.age += 1;
            due |= self.birthdays[self.age];
        }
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
