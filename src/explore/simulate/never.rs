//! The conditions that must not hold, judged only when what they read may have changed.

use crate::life::Life;
use crate::world::{Circuit, Condition, Slot, Test, Wire, World};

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
    world: &'a World,
    circuit: Circuit,
    /// One for each rule.
    wires: Vec<Wire>,
    /// For each slot, the rules that read it.
    readers: Vec<Mask>,
    /// For each age, the rules with a test of age that turns towards breaking them.
    birthdays: Vec<Mask>,
    /// The rules that read anything else.
    restless: Mask,
    /// The age of the life at its last inspection.
    age: usize,
    due: Mask,
    /// The rules that the life has already broken.
    broken: Vec<usize>,
}

impl<'a> Sentry<'a> {
    pub fn new(world: &'a World, rules: &[Rule]) -> Self {
        let mut sentry = Self {
            world,
            circuit: Circuit::default(),
            wires: Vec::new(),
            readers: vec![0; if rules.is_empty() { 0 } else { world.slots }],
            birthdays: vec![0; usize::from(world.rules.max_age) + 1],
            restless: 0,
            age: 0,
            due: 0,
            broken: Vec::new(),
        };
        for (number, Rule { condition, .. }) in rules.iter().enumerate() {
            sentry.wires.push(sentry.circuit.add(world, condition, Wire::VERDICTS));
            sentry.watch(condition, true, 1 << (number % WIDTH));
        }
        sentry
    }

    /// Has a rule judged whenever this part of it may have come to give `verdict`.
    fn watch(&mut self, part: &Condition, verdict: bool, rule: Mask) {
        let is_variable = |slot| self.world.catalogue.variable_in(slot).is_some();
        match &part.test {
            Test::Not(inner) => self.watch(inner, !verdict, rule),
            Test::All(parts) | Test::Any(parts) => {
                parts.iter().for_each(|part| self.watch(part, verdict, rule));
            }
            Test::Within(ages) if ages.slot == Slot::AGE => {
                let turns = |age| ages.holds(age) == verdict && ages.holds(age - 1) != verdict;
                let years = (0..).zip(&mut self.birthdays);
                years.filter(|&(age, _)| turns(age)).for_each(|(_, rules)| *rules |= rule);
            }
            Test::Within(_) | Test::Compare(_) if part.slots().all(is_variable) => {
                part.slots().for_each(|slot| self.readers[slot.index()] |= rule);
            }
            _ => self.restless |= rule,
        }
    }

    /// Turns to a newborn life.
    pub fn relieve(&mut self) {
        let unused = WIDTH.saturating_sub(self.wires.len()) as u32;
        (self.age, self.due) = (0, Mask::MAX.unbounded_shr(unused));
        self.broken.clear();
    }

    #[inline(always)]
    pub fn wrote(&mut self, slot: Slot) {
        if let Some(readers) = self.readers.get(slot.index()) {
            self.due |= readers;
        }
    }

    /// Tells `found` the number of each rule that the life now breaks for the first time.
    #[inline(always)]
    pub fn inspect(&mut self, life: &Life, mut found: impl FnMut(usize)) {
        if self.wires.is_empty() {
            return;
        }
        let mut due = std::mem::replace(&mut self.due, self.restless);
        while self.age < life.age().into() {
            self.age += 1;
            due |= self.birthdays[self.age];
        }
        while due != 0 {
            let mut number = due.trailing_zeros() as usize;
            due &= due - 1;
            while let Some(&rule) = self.wires.get(number) {
                if life.satisfies(self.world, &self.circuit, rule) && !self.broken.contains(&number)
                {
                    self.broken.push(number);
                    found(number);
                }
                number += WIDTH;
            }
        }
    }
}
