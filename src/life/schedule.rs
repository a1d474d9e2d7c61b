//! The years: which fragment comes next, and when death does.

use serde::{Deserialize, Serialize};

use super::{Life, Observer, Plays, Run, Turn, View};
use crate::dice::Key;
use crate::vocabulary::{Age, Stat};
use crate::world::{DrawTable, Fragment, FragmentId, GroupId, Pc, Program, Slot, Wire, World};

const HEADER: Key = Key::of("header");
const MILESTONE: Key = Key::of("milestone");
const ORDINARY: Key = Key::of("ordinary");
const ENDING: Key = Key::of("ending");
const AFRESH: Key = Key::of("afresh");
const PACE: Key = Key::of("pace");
const DEATH: Key = Key::of("death");

/// The most candidates that are tried at random before all of them are judged.
const MOST_TRIES: usize = 96;

/// How many times likelier an unread fragment is than one read in an earlier life.
const UNREAD_FAVOUR: u64 = 5;

/// Why a fragment may not play, its age range aside.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Refusal {
    AlreadyPlayed,
    TooSoon,
    Group,
    Topic,
    Requires,
}

impl Refusal {
    pub fn reason(self) -> &'static str {
        match self {
            Self::AlreadyPlayed => "it has been played, and does not repeat",
            Self::TooSoon => "it was played too recently to repeat",
            Self::Group => "another fragment of its group has been played",
            Self::Topic => "the player avoids one of its topics",
            Self::Requires => "its `requires` does not hold",
        }
    }
}

impl Life {
    /// Stands for the yearly draw where the asker could also be a fragment's `*next`.
    pub const THE_YEAR: Key = Key::of("year");

    /// The next fragment, moving the years on as needed. There is none when the life is over.
    #[inline(always)]
    pub(super) fn draw_next(
        &mut self,
        world: &World,
        program: &Program,
        observer: &mut impl Observer,
    ) -> Option<FragmentId> {
        let vitality = self.value(Slot::of(Stat::Vitality)) as u64;
        if vitality == 0 && self.turn != Turn::Ended {
            self.turn = Turn::Dying;
        }
        loop {
            let age = self.age();
            let (year, dice) =
                (world.tables.year(age), self.seed.and(Self::THE_YEAR).and_number(age.into()));
            if let Turn::Milestones(drawn) = self.turn {
                if !year.milestones.candidates.is_empty()
                    && let Some(fragment) = self.draw_among_few(
                        world,
                        program,
                        &year.milestones,
                        dice.and(MILESTONE).and_number(drawn.into()),
                    )
                {
                    self.turn = Turn::Milestones(drawn.saturating_add(1));
                    return Some(fragment);
                }
                self.turn = Turn::Ordinary(0);
            }
            let Turn::Ordinary(drawn) = self.turn else {
                let is_owed = std::mem::replace(&mut self.turn, Turn::Ended) == Turn::Dying;
                return self
                    .draw(world, program, &year.endings, dice.and(ENDING), 0)
                    .filter(|_| is_owed);
            };
            let (certain, tenths) = (year.per_decade / 10, u64::from(year.per_decade % 10));
            let has_room = drawn < certain
                || (drawn == certain && tenths > 0 && happens(dice.and(PACE), tenths, 10));
            if has_room {
                let fragment = self.draw(world, program, &year.ordinary, dice.and(ORDINARY), drawn);
                observer.drew(world, program, self, fragment);
                if fragment.is_some() {
                    self.turn = Turn::Ordinary(drawn + 1);
                    return fragment;
                }
            }
            let risk = u64::from(year.per_thousand) * (125 - vitality);
            if age >= world.rules.max_age || (risk > 0 && happens(dice.and(DEATH), risk, 1000 * 75))
            {
                self.turn = Turn::Dying;
            } else {
                self.values[Slot::AGE.index()] += 1;
                self.turn = Turn::Milestones(0);
            }
        }
    }

    /// Tries candidates at random, which soon finds one unless nearly all are ineligible.
    #[inline]
    fn draw(
        &self,
        world: &World,
        program: &Program,
        table: &DrawTable,
        dice: Key,
        drawn: u32,
    ) -> Option<FragmentId> {
        let dice = dice.and_number(drawn.into());
        let mut stream = dice.stream();
        for _ in 0..MOST_TRIES.min(table.candidates.len()) {
            let fragment = table.pick(&mut stream)?;
            if self.is_eligible(world, program, fragment)
                && (!self.has_read(fragment) || stream.below(UNREAD_FAVOUR) == 0)
            {
                return Some(fragment);
            }
        }
        self.draw_among_few(world, program, table, dice.and(AFRESH))
    }

    /// Judges every candidate.
    #[inline(never)]
    fn draw_among_few(
        &self,
        world: &World,
        program: &Program,
        table: &DrawTable,
        dice: Key,
    ) -> Option<FragmentId> {
        let (mut picked, mut total) = (None, 0);
        for candidates in table.candidates.chunks(u64::BITS as usize) {
            // Most are barred, and a jump for each would often be mispredicted.
            let sift = |sifted: u64, &id| sifted * 2 + u64::from(!self.bars.bar(id));
            let mut unbarred = candidates.iter().rev().fold(0, sift);
            debug_assert!(candidates.iter().enumerate().all(|(place, &id)| {
                unbarred >> place & 1 == 1 || self.refusal(world, id, Self::THE_YEAR).is_some()
            }));
            while unbarred != 0 {
                let id = candidates[unbarred.trailing_zeros() as usize];
                unbarred &= unbarred - 1;
                if self.passes(world, program, id) {
                    let favour = if self.has_read(id) { 1 } else { UNREAD_FAVOUR };
                    let weight = u64::from(program[id].weight) * favour;
                    total += weight;
                    if picked.is_none() || happens(dice.and_number(total), weight, total) {
                        picked = Some(id);
                    }
                }
            }
        }
        picked
    }

    /// Whether a draw that has this fragment for a candidate could find it now.
    #[inline(always)]
    pub fn is_eligible(&self, world: &World, program: &Program, id: FragmentId) -> bool {
        let is_barred = self.bars.bar(id);
        debug_assert!(!is_barred || self.refusal(world, id, Self::THE_YEAR).is_some());
        !is_barred && self.passes(world, program, id)
    }

    /// Judges what the bars do not see to.
    #[inline(always)]
    fn passes(&self, world: &World, program: &Program, id: FragmentId) -> bool {
        let entry = &program[id];
        let passes = (entry.repeat.is_none()
            || self.history_against(id, entry.repeat, entry.group).is_none())
            && (entry.unbarred == Wire::YES
                || (self.view_keyed(world, id, entry.key, Self::THE_YEAR))
                    .follow(&program.circuit, entry.unbarred));
        debug_assert_eq!(passes, self.refusal(world, id, Self::THE_YEAR).is_none());
        passes
    }

    #[inline]
    fn has_read(&self, fragment: FragmentId) -> bool {
        self.already_read.get(fragment.index()) == Some(&true)
    }

    /// What to say of a death that no `*die` has explained.
    pub fn plain_cause_of_death(&self) -> &'static str {
        const OLD: Age = 70;
        match self.value(Slot::of(Stat::Vitality)) {
            0 => "Failing health",
            _ if self.age() >= OLD => "Old age",
            _ => "Natural causes",
        }
    }

    /// Why a fragment may not play now, if it may not. `asker` keys the dice of its `requires`.
    pub fn refusal(&self, world: &World, id: FragmentId, asker: Key) -> Option<Refusal> {
        let fragment = &world[id];
        self.history_against(id, fragment.repeat, fragment.group).or_else(|| {
            if self.avoids(fragment) {
                return Some(Refusal::Topic);
            }
            let requires = fragment.requires.as_ref()?;
            (!self.header_view(world, id, asker).holds(requires)).then_some(Refusal::Requires)
        })
    }

    pub(super) fn avoids(&self, fragment: &Fragment) -> bool {
        self.avoid.iter().any(|topic| fragment.topics.contains(topic))
    }

    #[inline(always)]
    fn history_against(
        &self,
        id: FragmentId,
        repeat: Option<Age>,
        group: Option<GroupId>,
    ) -> Option<Refusal> {
        match (self.plays(id), repeat) {
            (Plays { times: 0, .. }, _) => {
                self.group_holders[group?.index()].map(|_| Refusal::Group)
            }
            (_, None) => Some(Refusal::AlreadyPlayed),
            (plays, Some(wait)) => (self.age() < plays.last_age + wait).then_some(Refusal::TooSoon),
        }
    }

    /// The life as a fragment's header sees it.
    pub fn header_view<'a>(&'a self, world: &'a World, id: FragmentId, asker: Key) -> View<'a> {
        self.view_keyed(world, id, world[id].key, asker)
    }

    #[inline(always)]
    fn view_keyed<'a>(
        &'a self,
        world: &'a World,
        fragment: FragmentId,
        key: Key,
        asker: Key,
    ) -> View<'a> {
        let dice = self.seed.and(HEADER).and(asker).and_number(self.age().into()).and(key);
        View { world, life: self, run: Run { fragment, pc: Pc(0), dice } }
    }
}

/// Not inlined, or the dice would be rolled even when they are not needed.
#[inline(never)]
fn happens(dice: Key, times: u64, out_of: u64) -> bool {
    dice.stream().below(out_of) < times
}
