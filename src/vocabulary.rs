//! The fixed words of the game, shared by the parser, the engine and the save format.

use std::fmt;

use serde::{Deserialize, Serialize};

pub type Age = u16;

/// The highest age that content or a save may name.
pub const OLDEST: Age = 999;

/// Words that cannot name a variable, a person or a place.
pub const RESERVED: [&str; 10] =
    ["age", "played", "pronouns", "you", "true", "false", "if", "elseif", "else", "endif"];

/// Declares an enum whose variants are spelled by fixed words.
macro_rules! words {
    ($(#[$meta:meta])* $name:ident { $($(#[$on:meta])* $variant:ident = $word:literal),+ }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        pub enum $name { $($(#[$on])* #[serde(rename = $word)] $variant),+ }

        impl $name {
            pub const ALL: [Self; Self::WORDS.len()] = [$(Self::$variant),+];
            pub const WORDS: [&str; [$($word),+].len()] = [$($word),+];

            pub fn from_word(word: &str) -> Option<Self> {
                Self::ALL.into_iter().find(|each| each.word() == word)
            }

            pub fn word(self) -> &'static str {
                Self::WORDS[self as usize]
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.pad(self.word())
            }
        }
    };
}

words!(Stat { Happiness = "HAP", Vitality = "VIT", Intellect = "INT", Charm = "CHA", Will = "WIL" });
words!(Pronouns { HeHim = "he_him", SheHer = "she_her", TheyThem = "they_them" });
words!(EntityKind { Character = "character", Place = "place" });
words!(
    #[derive(Default)]
    FragmentKind {
        #[default]
        Ordinary = "ordinary",
        Milestone = "milestone",
        Linked = "linked",
        Ending = "ending"
    }
);

/// A value for each stat, in the order of [`Stat::ALL`].
pub type Stats = [u8; Stat::ALL.len()];

impl Stat {
    pub const MAX: u8 = 100;

    pub fn meaning(self) -> &'static str {
        ["Happiness", "Vitality", "Intellect", "Charm", "Will"][self as usize]
    }
}

impl Pronouns {
    /// The pronoun tokens. They are spelled as they_them spells them.
    pub const TOKENS: [&str; 5] = Self::TheyThem.cases();

    /// `she/her`.
    pub fn as_spoken(self) -> String {
        self.word().replace('_', "/")
    }

    pub const fn cases(self) -> [&'static str; 5] {
        match self {
            Self::HeHim => ["he", "him", "his", "his", "himself"],
            Self::SheHer => ["she", "her", "her", "hers", "herself"],
            Self::TheyThem => ["they", "them", "their", "theirs", "themself"],
        }
    }
}

/// An inclusive range of ages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ages {
    pub first: Age,
    pub last: Age,
}

impl Ages {
    pub fn from(first: Age) -> Self {
        Self { first, last: OLDEST }
    }

    pub fn contains(self, age: Age) -> bool {
        (self.first..=self.last).contains(&age)
    }

    /// The smallest range that covers both.
    pub fn hull(self, other: Self) -> Self {
        Self { first: self.first.min(other.first), last: self.last.max(other.last) }
    }
}

impl fmt::Display for Ages {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.first, self.last) {
            (first, last) if first == last => write!(f, "{first}"),
            (first, OLDEST) => write!(f, "{first}+"),
            (first, last) => write!(f, "{first}-{last}"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Comparator {
    AtLeast,
    AtMost,
    Above,
    Below,
    Equal,
    Unequal,
}

impl Comparator {
    #[inline]
    pub fn holds(self, left: i64, right: i64) -> bool {
        match self {
            Self::AtLeast => left >= right,
            Self::AtMost => left <= right,
            Self::Above => left > right,
            Self::Below => left < right,
            Self::Equal => left == right,
            Self::Unequal => left != right,
        }
    }

    /// The comparator that says the same with the sides swapped.
    pub fn mirrored(self) -> Self {
        match self {
            Self::AtLeast => Self::AtMost,
            Self::AtMost => Self::AtLeast,
            Self::Above => Self::Below,
            Self::Below => Self::Above,
            same => same,
        }
    }
}

/// Multiplying or dividing a term by a positive integer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    Times(i64),
    Over(i64),
}

impl Scale {
    #[inline]
    pub fn apply(self, value: i64) -> i64 {
        match self {
            Self::Times(factor) => value.saturating_mul(factor),
            Self::Over(divisor) => value / divisor,
        }
    }
}

/// `=`, `+=` or `-=`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Assign {
    To,
    Add,
    Subtract,
}

impl Assign {
    #[inline]
    pub fn apply(self, old: i64, value: i64) -> i64 {
        match self {
            Self::To => value,
            Self::Add => old.saturating_add(value),
            Self::Subtract => old.saturating_sub(value),
        }
    }
}

impl fmt::Display for Scale {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Times(factor) => write!(f, "*{factor}"),
            Self::Over(divisor) => write!(f, "/{divisor}"),
        }
    }
}
