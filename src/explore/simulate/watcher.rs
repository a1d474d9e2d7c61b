//! The observer that plays a life at random and counts what happens in it.

use super::Plan;
use super::never::Sentry;
use super::player::Player;
use super::scribe::Scribe;
use super::tally::{Fault, Sighting, Sightings, Tally};
use crate::life::{Asker, Beginning, Life, Observer, Refusal, Standing, Stop, View, Written};
use crate::prose::Prose;
use crate::vocabulary::Age;
use crate::world::{Address, FragmentId, Pc, Program, Slot, Step, Text, World};

/// How many of the first lives have their words counted.
pub const WORD_SAMPLE: u64 = 1000;
/// In how many of the first lives every candidate of every draw is judged.
const POOL_SAMPLE: u64 = 200;
/// Counting the fragments that a draw could find stops here.
const PLENTY: usize = 100;
/// Longer lives count as this long, which bounds the histogram.
const MOST_WORDS: usize = 10_000_000;

pub struct Watcher<'a> {
    plan: &'a Plan<'a>,
    pub tally: Tally,
    /// How often each step of the program has been taken.
    pub taken: Vec<u64>,
    sentry: Sentry<'a>,
    /// For each fragment, the last life that saw it.
    last_seen_by: Vec<u64>,
    scribe: Scribe,
    player: Player,
    now: Now,
}

/// What is known of the life being played.
#[derive(Default)]
struct Now {
    number: u64,
    fragments_seen: usize,
    words: usize,
    next_decade: Age,
    cause: Option<Prose>,
    /// Where the last fragment ended.
    place: Option<(FragmentId, Pc)>,
    /// Whether the open fragment has shown anything.
    has_shown: bool,
}

impl<'a> Watcher<'a> {
    pub fn new(plan: &'a Plan<'a>) -> Self {
        let tally = Tally::new(plan.world);
        Self {
            plan,
            taken: Vec::new(),
            sentry: Sentry::new(plan.world, &plan.never),
            last_seen_by: vec![u64::MAX; plan.world.fragments.len()],
            scribe: Scribe::new(&tally),
            player: Player::of_life(0),
            now: Now::default(),
            tally,
        }
    }

    /// Plays the life with this number in the plan.
    pub fn live(&mut self, number: u64, program: &Program) {
        let (world, seed) = (self.plan.world, self.plan.first_life.wrapping_add(number));
        (self.player, self.now) = (Player::of_life(seed), Now { number, ..Now::default() });
        self.sentry.relieve();
        let mut life = Life::born(world, &Beginning::seeded(seed));
        let stop = life.advance_in(world, program, self);
        let Some(run) = life.run() else { return self.bury(&life) };
        let fault = if stop == Stop::Stuck { Fault::Runaway } else { Fault::NoWayOut };
        self.now.place = Some((run.fragment, run.pc));
        self.tally.note_fault(fault(run.fragment), self.now.sighting(&life));
    }

    fn bury(&mut self, life: &Life) {
        self.note_birthdays(life);
        self.inspect(life);
        self.tally.death_ages.note(life.age().into());
        self.tally.fragments_seen.note(self.now.fragments_seen);
        if self.now.number < WORD_SAMPLE {
            self.tally.words.note(self.now.words.min(MOST_WORDS));
        }
        let cause = self.now.cause.take().filter(|cause| !cause.is_blank());
        let cause = cause.map_or_else(|| life.plain_cause_of_death().into(), |c| c.to_string());
        *self.tally.causes.entry(cause).or_default() += 1;
    }

    /// Stats change only in fragments, so they are now as they were on each birthday since the last.
    #[inline(always)]
    fn note_birthdays(&mut self, life: &Life) {
        while self.now.next_decade <= life.age() {
            self.tally.decade(usize::from(self.now.next_decade / 10)).note(life.stats());
            self.now.next_decade += 10;
        }
    }

    #[inline(always)]
    fn inspect(&mut self, life: &Life) {
        self.sentry.inspect(life, |rule| {
            self.tally.note_fault(Fault::Never(rule), self.now.sighting(life));
        });
    }

    #[inline(never)]
    fn count_pool(&mut self, world: &World, program: &Program, life: &Life) {
        let candidates = &world.tables.year(life.age()).ordinary.candidates;
        let pool = candidates.iter().filter(|&&id| life.is_eligible(world, program, id));
        self.tally.pools.entry(life.age()).or_default().note(pool.take(PLENTY).count());
    }

    fn write(&mut self, view: View, text: Text) {
        self.scribe.write(&mut self.tally, view, text);
    }

    #[inline(never)]
    fn count_label(&mut self, view: View, nth: usize) {
        if let Some(menu) = view.menu() {
            let label = menu.choices[view.life.offered()[nth] as usize].label;
            self.now.words += self.scribe.count_words(&mut self.tally, view, label);
        }
    }
}

impl Now {
    fn sighting(&self, life: &Life) -> Sightings {
        let first = Sighting { life: self.number, age: life.age(), place: self.place };
        Sightings { lives: 1, first }
    }
}

impl Observer for Watcher<'_> {
    #[inline(always)]
    fn drew(&mut self, world: &World, program: &Program, life: &Life, drawn: Option<FragmentId>) {
        let age = life.age();
        self.tally.draws.note(age.into());
        if drawn.is_none() {
            self.tally.empty_draws.note(age.into());
        }
        if self.now.number < POOL_SAMPLE {
            self.count_pool(world, program, life);
        }
    }

    #[inline(always)]
    fn began(&mut self, view: View) {
        let (life, id) = (view.life, view.run.fragment);
        self.note_birthdays(life);
        self.tally.fragments[id.index()].played_in += u64::from(life.plays(id).times == 0);
        self.now.has_shown = false;
        if self.plan.focus == Some(id) {
            self.tally.focus_ages.note(life.age().into());
        }
    }

    #[inline(always)]
    fn reached(&mut self, _: View, address: Address, step: &Step) {
        self.taken[address.index()] += 1;
        self.now.has_shown |= step.passes_prose;
    }

    #[inline(never)]
    fn said(&mut self, view: View, text: Text) {
        if self.now.number >= WORD_SAMPLE {
            self.write(view, text);
            self.now.has_shown |= !self.scribe.markup.is_empty();
            return;
        }
        let words = if self.plan.render {
            self.write(view, text);
            self.scribe.words()
        } else {
            self.scribe.count_words(&mut self.tally, view, text)
        };
        self.now.words += words;
        self.now.has_shown |= words > 0;
    }

    #[inline(never)]
    fn remembered(&mut self, view: View, text: Text) {
        self.write(view, text);
    }

    #[inline(never)]
    fn rolled_for(&mut self, view: View, choice: usize, holds: bool) {
        if let Some(condition) = view.condition(Asker::Choice(choice)) {
            *self.tally.gates.entry((condition.span, holds)).or_default() += 1;
        }
    }

    #[inline(always)]
    fn wrote(&mut self, _: View, slot: Slot, _: Written) {
        self.sentry.wrote(slot);
    }

    #[inline(never)]
    fn offered(&mut self, view: View) {
        let Some(menu) = view.menu() else { return };
        for &index in view.life.offered() {
            self.write(view, menu.choices[index as usize].label);
        }
        for (index, choice) in menu.choices.iter().enumerate() {
            if let Some(reason) = choice.locked
                && view.standing(menu, index) == Standing::Locked
            {
                self.write(view, choice.label);
                self.write(view, reason);
            }
        }
    }

    #[inline(always)]
    fn pick(&mut self, view: View) -> Option<usize> {
        self.now.has_shown = true;
        let nth = self.player.pick(view)?;
        self.tally.choices += 1;
        if self.now.number < WORD_SAMPLE {
            self.count_label(view, nth);
        }
        Some(nth)
    }

    fn chained(&mut self, view: View, _: FragmentId, refusal: Option<Refusal>) {
        if let Some(refusal) = refusal {
            let key = (view.run.fragment, view.run.pc, refusal);
            *self.tally.refusals.entry(key).or_default() += 1;
        }
    }

    #[inline(always)]
    fn ended(&mut self, view: View) {
        let (id, number) = (view.run.fragment, self.now.number);
        if self.now.has_shown {
            self.now.fragments_seen += 1;
            let is_new = std::mem::replace(&mut self.last_seen_by[id.index()], number) != number;
            self.tally.fragments[id.index()].seen_in += u64::from(is_new);
        }
        self.now.place = Some((id, view.run.pc));
        self.inspect(view.life);
    }

    fn died(&mut self, view: View, cause: Text) {
        self.write(view, cause);
        self.now.cause = Some(Prose::from_markup(self.scribe.markup.clone()));
    }
}
