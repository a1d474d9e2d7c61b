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
}

/// Where the watch over one life has got to.
pub struct Vigil {
    /// The age at the last inspection.
    age: usize,
    due: Mask,
    /// The rules that the life has already broken.
    broken: Vec<usize>,
}

impl Default for Vigil {
    fn default() -> Self {
        Self { age: 0, due: Mask::MAX, broken: Vec::new() }
    }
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
        Self { rules, readers, birthdays, restless }
    }

    #[inline]
    pub fn wrote(&self, vigil: &mut Vigil, slot: Slot) {
        if let Some(readers) = self.readers.get(slot.index()) {
            vigil.due |= readers;
        }
    }

    /// The numbers of the rules that the life now breaks for the first time.
    #[inline]
    pub fn inspect(&self, vigil: &mut Vigil, world: &World, life: &Life) -> Vec<usize> {
        let mut due = std::mem::replace(&mut vigil.due, self.restless);
        while vigil.age < life.age().into() {
            vigil.age += 1;
            due |= self.birthdays[vigil.age];
        }
        let mut found = Vec::new();
        while due != 0 {
            let mut number = due.trailing_zeros() as usize;
            due &= due - 1;
            while let Some(rule) = self.rules.get(number) {
                if life.satisfies(world, rule.condition) && !vigil.broken.contains(&number) {
                    vigil.broken.push(number);
                    found.push(number);
                }
                number += WIDTH;
            }
        }
        found
    }
}
