//! Keyed randomness, and the odds of dice.
//!
//! Every roll comes from a [`Key`] built from the seed and the roll's purpose, so no roll depends
//! on how many were made before it. Shared seeds rely on these exact values.

use std::collections::BTreeMap;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

pub const MAX_DICE: u32 = 100;
pub const MAX_SIDES: u32 = 1_000_000;

/// A seed nobody chose, short enough to read out.
pub fn fresh_seed() -> u64 {
    Stream(rand::make_rng()).below(1_000_000_000)
}

/// Names one stream of rolls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Key(u64);

impl Key {
    pub const fn seed(seed: u64) -> Self {
        Self(0).and_number(seed)
    }

    /// FNV-1a, which is fixed for ever, unlike the standard library's hash.
    pub const fn of(name: &str) -> Self {
        let bytes = name.as_bytes();
        let (mut hash, mut index) = (0xcbf2_9ce4_8422_2325_u64, 0);
        while index < bytes.len() {
            hash = (hash ^ bytes[index] as u64).wrapping_mul(0x0100_0000_01b3);
            index += 1;
        }
        Self(hash)
    }

    pub const fn and(self, purpose: Self) -> Self {
        self.and_number(purpose.0)
    }

    pub const fn and_number(self, number: u64) -> Self {
        let mixed = (self.0.rotate_left(23) ^ number).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        Self(mixed ^ (mixed >> 29))
    }

    #[inline]
    pub fn stream(self) -> Stream {
        Stream(Xoshiro256PlusPlus::seed_from_u64(self.0))
    }
}

#[derive(Clone, Debug)]
pub struct Stream(Xoshiro256PlusPlus);

impl Stream {
    /// A number in `0..bound`. Reduced here because `rand` may change its own method.
    #[inline]
    pub fn below(&mut self, bound: u64) -> u64 {
        ((u128::from(self.0.next_u64()) * u128::from(bound)) >> 64) as u64
    }

    #[inline]
    pub fn chance(&mut self, percent: u8) -> bool {
        self.below(100) < percent.into()
    }

    #[inline]
    pub fn index(&mut self, length: usize) -> usize {
        self.below(length as u64) as usize
    }
}

/// Some dice of one size, within the limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dice {
    count: u32,
    sides: u32,
}

impl Dice {
    pub fn new(count: u64, sides: u64) -> Option<Self> {
        let (count, sides) = (u32::try_from(count).ok()?, u32::try_from(sides).ok()?);
        let fits = (1..=MAX_DICE).contains(&count) && (1..=MAX_SIDES).contains(&sides);
        fits.then_some(Self { count, sides })
    }

    #[inline]
    pub fn roll(self, stream: &mut Stream) -> i64 {
        let pips = (0..self.count).map(|_| stream.below(self.sides.into()) as i64 + 1);
        pips.sum()
    }

    pub fn lowest(self) -> i64 {
        self.count.into()
    }

    pub fn highest(self) -> i64 {
        i64::from(self.count) * i64::from(self.sides)
    }
}

impl std::fmt::Display for Dice {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{}d{}", self.count, self.sides)
    }
}

/// How likely each total is.
#[derive(Clone, Debug)]
pub struct Spread(BTreeMap<i64, f64>);

impl Spread {
    /// Past this many outcomes, working out the odds would be a wait.
    const MOST_OUTCOMES: usize = 20_000;

    pub fn certain(value: i64) -> Self {
        Self(BTreeMap::from([(value, 1.0)]))
    }

    pub fn chance(percent: u8) -> Self {
        let likelihood = f64::from(percent) / 100.0;
        Self(BTreeMap::from([(0, 1.0 - likelihood), (1, likelihood)]))
    }

    pub fn of(dice: Dice) -> Option<Self> {
        if dice.highest() * dice.lowest() > Self::MOST_OUTCOMES as i64 {
            return None;
        }
        let face = |pips: u32| (i64::from(pips), 1.0 / f64::from(dice.sides));
        let die = Self((1..=dice.sides).map(face).collect());
        (0..dice.count).try_fold(Self::certain(0), |sum, _| sum.join(&die, |a, b| a + b))
    }

    /// The spread of `combine` over two independent totals, unless it is too large to work out.
    pub fn join(&self, other: &Self, combine: impl Fn(i64, i64) -> i64) -> Option<Self> {
        if self.0.len() * other.0.len() > Self::MOST_OUTCOMES {
            return None;
        }
        let mut totals = BTreeMap::new();
        for (&left, left_odds) in &self.0 {
            for (&right, right_odds) in &other.0 {
                *totals.entry(combine(left, right)).or_default() += left_odds * right_odds;
            }
        }
        Some(Self(totals))
    }

    pub fn likelihood(&self, total: i64) -> f64 {
        self.0.get(&total).copied().unwrap_or(0.0)
    }
}

/// The values come from another implementation of FNV-1a, SplitMix64 and xoshiro256++.
#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_hash_and_the_generator_never_change() {
        assert_eq!(Key::of("a"), Key(0xaf63_dc4c_8601_ec8c));
        let key = Key::seed(7).and(Key::of("stats"));
        assert_eq!(key, Key(0x8d7b_1f4a_ec98_1d2a));
        let mut stream = key.stream();
        assert_eq!([(); 3].map(|()| stream.below(1_000_000)), [159542, 464192, 323785]);
    }
}
