//! Everything that is counted. Tallies merge to the same result in any order.

use std::collections::BTreeMap;
use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::histogram::Histogram;
use crate::diagnostic::Span;
use crate::life::Refusal;
use crate::vocabulary::{Age, Stat, Stats};
use crate::world::{FragmentId, Pc, World};

#[derive(Default)]
pub struct Tally {
    pub choices: u64,
    pub death_ages: Histogram,
    pub causes: FxHashMap<String, u64>,
    pub fragments_seen: Histogram,
    /// One for each life in the sample.
    pub words: Histogram,
    pub decades: Vec<Decade>,
    pub fragments: Vec<FragmentTally>,
    /// How often each instruction of the world ran.
    pub hits: Vec<u64>,
    /// Whether each part of the world's texts was ever written.
    pub written: Vec<bool>,
    /// How often each choice's `*requires:` with dice gave each verdict.
    pub gates: FxHashMap<(Span, bool), u64>,
    pub refusals: FxHashMap<(FragmentId, Pc, Refusal), u64>,
    /// The age of each ordinary draw, and of each that found nothing.
    pub draws: Histogram,
    pub empty_draws: Histogram,
    /// By age, how many fragments were eligible at each ordinary draw in the sample.
    pub pools: BTreeMap<Age, Histogram>,
    /// The ages at which the fragment in focus played.
    pub focus_ages: Histogram,
    pub faults: BTreeMap<Fault, Sightings>,
}

/// The lives that reached an age that is a multiple of ten, as they were on that birthday.
#[derive(Default)]
pub struct Decade {
    pub stats: [Histogram; Stat::ALL.len()],
    /// How many had some stat at either end of its range.
    pub stuck: u64,
}

#[derive(Clone, Copy, Default)]
pub struct FragmentTally {
    /// Where its instructions start in [`Tally::hits`], and its parts in [`Tally::written`].
    pub first_instruction: usize,
    pub first_part: usize,
    pub played_in: u64,
    /// In how many lives it showed prose or a menu.
    pub seen_in: u64,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fault {
    Runaway(FragmentId),
    NoWayOut(FragmentId),
    /// The rule with this number held.
    Never(usize),
}

#[derive(Clone, Copy)]
pub struct Sightings {
    pub lives: u64,
    pub first: Sighting,
}

/// The least of these is the one in the earliest life.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Sighting {
    pub life: u64,
    pub age: Age,
    /// Where the life stood, or where its last fragment ended.
    pub place: Option<(FragmentId, Pc)>,
}

impl Decade {
    pub fn note(&mut self, stats: Stats) {
        self.stats.iter_mut().zip(stats).for_each(|(all, stat)| all.note(stat.into()));
        self.stuck += u64::from(stats.iter().any(|stat| matches!(*stat, 0 | Stat::MAX)));
    }
}

impl Tally {
    pub fn new(world: &World) -> Self {
        let (mut tally, mut instructions, mut parts) = (Self::default(), 0, 0);
        for fragment in &world.fragments {
            tally.fragments.push(FragmentTally {
                first_instruction: instructions,
                first_part: parts,
                ..FragmentTally::default()
            });
            instructions += fragment.code.instructions.len();
            parts += fragment.code.parts.len();
        }
        Self { hits: vec![0; instructions], written: vec![false; parts], ..tally }
    }

    pub fn decade(&mut self, index: usize) -> &mut Decade {
        if index >= self.decades.len() {
            self.decades.resize_with(index + 1, Decade::default);
        }
        &mut self.decades[index]
    }

    pub fn note_fault(&mut self, fault: Fault, more: Sightings) {
        let known = self.faults.entry(fault).or_insert(Sightings { lives: 0, ..more });
        *known = Sightings { lives: known.lives + more.lives, first: known.first.min(more.first) };
    }

    pub fn merged(mut self, other: Self) -> Self {
        self.choices += other.choices;
        self.death_ages.absorb(&other.death_ages);
        self.fragments_seen.absorb(&other.fragments_seen);
        self.words.absorb(&other.words);
        self.draws.absorb(&other.draws);
        self.empty_draws.absorb(&other.empty_draws);
        self.focus_ages.absorb(&other.focus_ages);
        add_counts(&mut self.causes, other.causes);
        add_counts(&mut self.gates, other.gates);
        add_counts(&mut self.refusals, other.refusals);
        for (index, theirs) in other.decades.iter().enumerate() {
            let ours = self.decade(index);
            ours.stuck += theirs.stuck;
            ours.stats.iter_mut().zip(&theirs.stats).for_each(|(ours, theirs)| ours.absorb(theirs));
        }
        for (ours, theirs) in self.fragments.iter_mut().zip(other.fragments) {
            ours.played_in += theirs.played_in;
            ours.seen_in += theirs.seen_in;
        }
        self.hits.iter_mut().zip(other.hits).for_each(|(ours, theirs)| *ours += theirs);
        self.written.iter_mut().zip(other.written).for_each(|(ours, theirs)| *ours |= theirs);
        for (age, theirs) in other.pools {
            self.pools.entry(age).or_default().absorb(&theirs);
        }
        other.faults.into_iter().for_each(|(fault, more)| self.note_fault(fault, more));
        self
    }
}

fn add_counts<K: Hash + Eq>(ours: &mut FxHashMap<K, u64>, theirs: FxHashMap<K, u64>) {
    theirs.into_iter().for_each(|(key, count)| *ours.entry(key).or_default() += count);
}
