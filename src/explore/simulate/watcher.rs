//! The observer that plays one thread's lives and counts what happens in them.
//!
//! Prose is dear, so a text is written only while it may teach something: until each of its
//! branches has been read, and in the lives whose words are counted.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::Plan;
use super::never::{Sentry, Vigil};
use super::player::Player;
use super::tally::{Fault, Sighting, Sightings, Tally};
use crate::life::{
    Asker, Beginning, Life, Observer, Reader, Refusal, Standing, Stop, View, Written,
};
use crate::prose::Prose;
use crate::vocabulary::{Age, Stat};
use crate::world::{Condition, FragmentId, Menu, Part, Pc, Slot, Text, World};

/// How many of the first lives have their words counted.
const WORD_SAMPLE: u64 = 1000;
/// In how many of the first lives every candidate of every draw is judged.
const POOL_SAMPLE: u64 = 200;
/// Counting the fragments that a draw could find stops here.
const PLENTY: usize = 100;
/// Longer lives count as this long, which bounds the histogram.
const MOST_WORDS: usize = 10_000_000;

pub struct Watcher<'a> {
    plan: &'a Plan<'a>,
    tally: Tally,
    sentry: Sentry<'a>,
    /// For each instruction, whether its texts have nothing left to teach.
    settled: Vec<bool>,
    markup: String,
    now: Box<Now>,
}

struct Living {
    life: Life,
    player: Player,
    now: Box<Now>,
}

/// What is known of the life being played.
#[derive(Default)]
struct Now {
    number: u64,
    reads_everything: bool,
    fragments_seen: usize,
    words: usize,
    next_decade: Age,
    cause: Option<Prose>,
    /// Where the last fragment ended.
    place: Option<(FragmentId, Pc)>,
    /// Where the open fragment's instructions start in the tally.
    first_instruction: usize,
    /// Whether the open fragment has shown anything.
    has_shown: bool,
    /// The fragments that it has seen and that may come again.
    repeats_seen: FxHashSet<FragmentId>,
    vigil: Vigil,
}

impl<'a> Watcher<'a> {
    pub fn new(plan: &'a Plan<'a>) -> Self {
        let tally = Tally::new(plan.world);
        Self {
            plan,
            sentry: Sentry::new(plan.world, &plan.never),
            settled: vec![false; tally.hits.len()],
            markup: String::new(),
            now: Box::default(),
            tally,
        }
    }

    pub fn into_tally(self) -> Tally {
        self.tally
    }

    /// Plays the lives with these numbers in the plan. They go through the years abreast, so that
    /// each year's fragments are fetched into the processor's cache once for all of them.
    pub fn live(&mut self, numbers: Range<u64>) {
        let mut cohort: Vec<_> = numbers.map(|number| self.bear(number)).collect();
        let mut year = 0;
        while !cohort.is_empty() {
            cohort.retain_mut(|living| {
                let Living { life, player, now } = &mut **living;
                std::mem::swap(&mut self.now, now);
                let goes_on = self.live_through(year, life, player);
                std::mem::swap(&mut self.now, now);
                goes_on
            });
            year += 1;
        }
    }

    fn bear(&self, number: u64) -> Box<Living> {
        let seed = self.plan.first_life.wrapping_add(number);
        let reads_everything = self.plan.render || number < WORD_SAMPLE;
        Box::new(Living {
            life: Life::born(self.plan.world, &Beginning::seeded(seed)),
            player: Player::of_life(seed),
            now: Box::new(Now { number, reads_everything, ..Now::default() }),
        })
    }

    /// Plays up to the first choice after `year`, and says whether there is one.
    #[inline]
    fn live_through(&mut self, year: Age, life: &mut Life, player: &mut Player) -> bool {
        let world = self.plan.world;
        let stop = loop {
            let stop = life.advance(world, self);
            if stop == Stop::Menu && life.age() > year {
                return true;
            }
            let Some(nth) = player.pick(life) else { break stop };
            life.choose(world, nth, self);
            self.tally.choices += 1;
        };
        match life.run() {
            None => self.bury(life),
            Some(run) => {
                let fault = if stop == Stop::Stuck { Fault::Runaway } else { Fault::NoWayOut };
                self.now.place = Some((run.fragment, run.pc));
                self.tally.note_fault(fault(run.fragment), self.now.sighting(life));
            }
        }
        false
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
    #[inline]
    fn note_birthdays(&mut self, life: &Life) {
        while self.now.next_decade <= life.age() {
            let decade = self.tally.decade(usize::from(self.now.next_decade / 10));
            let stats = life.stats();
            decade.stats.iter_mut().zip(stats).for_each(|(all, stat)| all.note(stat.into()));
            decade.stuck += u64::from(stats.iter().any(|stat| matches!(*stat, 0 | Stat::MAX)));
            self.now.next_decade += 10;
        }
    }

    #[inline]
    fn inspect(&mut self, life: &Life) {
        for rule in self.sentry.inspect(&mut self.now.vigil, self.plan.world, life) {
            self.tally.note_fault(Fault::Never(rule), self.now.sighting(life));
        }
    }

    #[inline]
    fn is_settled(&self, view: View) -> bool {
        self.settled[self.now.first_instruction + view.run.pc.index()]
    }

    fn settle(&mut self, view: View, is_settled: bool) {
        self.settled[self.now.first_instruction + view.run.pc.index()] = is_settled;
    }

    fn written(&self, view: View) -> &[bool] {
        &self.tally.written[self.tally.fragments[view.run.fragment.index()].first_part..]
    }

    /// Whether a text has no branch that is still to be read.
    fn is_exhausted(&self, view: View, text: Text) -> bool {
        !self.written(view)[text.range()].contains(&false)
            || !has_branches(&view.fragment().code.parts[text.range()])
    }

    /// Whether writing a text now might lead down a branch that is still to be read.
    fn may_teach(&self, view: View, text: Text) -> bool {
        let (parts, written) = (&view.fragment().code.parts, self.written(view));
        text.range().any(|index| match &parts[index] {
            Part::When { condition, otherwise } => {
                let next = if view.holds(condition) { index + 1 } else { *otherwise as usize };
                !written[index] || !written[next]
            }
            Part::Cycle(turns) => turns.iter().any(|&turn| !written[turn as usize]),
            _ => false,
        })
    }

    fn read(&mut self, view: View, text: Text) {
        if self.now.reads_everything || self.may_teach(view, text) {
            self.write(view, text);
        }
    }

    /// Leaves the text in `self.markup`.
    fn write(&mut self, view: View, text: Text) {
        if self.is_settled(view) {
            return view.write(text, &mut self.markup, &mut ());
        }
        let first_part = self.tally.fragments[view.run.fragment.index()].first_part;
        view.write(text, &mut self.markup, &mut Marks(&mut self.tally.written[first_part..]));
    }

    fn count_words(&mut self) {
        if self.now.number < WORD_SAMPLE {
            let is_gap = |byte: u8| byte <= b' ';
            let bytes = self.markup.as_bytes();
            let pairs = bytes.iter().zip(bytes.iter().skip(1));
            let later: u32 = pairs.map(|(&a, &b)| u32::from(is_gap(a) & !is_gap(b))).sum();
            self.now.words += usize::from(!bytes.is_empty()) + later as usize;
        }
    }

    fn read_paragraph(&mut self, view: View, text: Text) {
        let parts = &view.fragment().code.parts[text.range()];
        if self.now.reads_everything
            || !(self.now.has_shown || always_shows(parts))
            || self.may_teach(view, text)
        {
            self.write(view, text);
            self.count_words();
            self.now.has_shown |= !self.markup.is_empty();
            if !self.is_settled(view) {
                self.settle(view, always_shows(parts) && self.is_exhausted(view, text));
            }
        } else {
            self.now.has_shown = true;
            self.settle(view, !has_branches(parts));
        }
    }

    fn read_menu(&mut self, view: View, menu: &Menu) {
        for &index in view.life.offered() {
            self.read(view, menu.choices[index as usize].label);
        }
        for (index, choice) in menu.choices.iter().enumerate() {
            if let Some(reason) = choice.locked
                && view.standing(menu, index) == Standing::Locked
            {
                self.read(view, choice.label);
                self.read(view, reason);
            }
        }
        if !self.is_settled(view) {
            let mut texts = view.fragment().code.op(view.run.pc).texts();
            self.settle(view, texts.all(|text| self.is_exhausted(view, text)));
        }
    }
}

fn has_branches(parts: &[Part]) -> bool {
    parts.iter().any(|part| matches!(part, Part::Seam))
}

/// Whether a text has words outside all of its branches.
fn always_shows(parts: &[Part]) -> bool {
    [parts.first(), parts.last()].iter().any(|end| matches!(end, Some(Part::Words(_))))
        || !has_branches(parts)
}

impl Now {
    fn sighting(&self, life: &Life) -> Sightings {
        let first = Sighting { life: self.number, age: life.age(), place: self.place };
        Sightings { lives: 1, first }
    }
}

struct Marks<'a>(&'a mut [bool]);

impl Reader for Marks<'_> {
    fn reached(&mut self, part: usize) {
        self.0[part] = true;
    }
}

impl Observer for Watcher<'_> {
    #[inline]
    fn drew(&mut self, world: &World, life: &Life, drawn: Option<FragmentId>) {
        let age = life.age();
        self.tally.draws.note(age.into());
        if drawn.is_none() {
            self.tally.empty_draws.note(age.into());
        }
        if self.now.number < POOL_SAMPLE {
            let pool = life.eligible(world, &world.tables.year(age).ordinary).take(PLENTY);
            self.tally.pools.entry(age).or_default().note(pool.count());
        }
    }

    #[inline]
    fn began(&mut self, view: View) {
        let (life, id) = (view.life, view.run.fragment);
        self.note_birthdays(life);
        let fragment = &mut self.tally.fragments[id.index()];
        fragment.played_in += u64::from(life.plays(id).times == 0);
        self.now.first_instruction = fragment.first_instruction;
        self.now.has_shown = false;
        if self.plan.focus == Some(id) {
            self.tally.focus_ages.note(life.age().into());
        }
    }

    #[inline(always)]
    fn reached(&mut self, view: View) {
        self.tally.hits[self.now.first_instruction + view.run.pc.index()] += 1;
    }

    #[inline(always)]
    fn said(&mut self, view: View, text: Text) {
        if self.now.reads_everything || !self.is_settled(view) {
            self.read_paragraph(view, text);
        } else {
            self.now.has_shown = true;
        }
    }

    fn remembered(&mut self, view: View, text: Text) {
        if self.now.reads_everything || !self.is_settled(view) {
            self.read(view, text);
            self.settle(view, self.is_exhausted(view, text));
        }
    }

    #[inline(always)]
    fn judge(&mut self, view: View, condition: &Condition, asker: Asker) -> bool {
        let holds = view.holds(condition);
        if asker == Asker::Choice && condition.has_dice {
            *self.tally.gates.entry((condition.span, holds)).or_default() += 1;
        }
        holds
    }

    #[inline]
    fn wrote(&mut self, _: View, slot: Slot, _: Written) {
        self.sentry.wrote(&mut self.now.vigil, slot);
    }

    #[inline(always)]
    fn offered(&mut self, view: View, menu: &Menu) {
        self.now.has_shown = true;
        if self.now.reads_everything || !self.is_settled(view) {
            self.read_menu(view, menu);
        }
    }

    #[inline(always)]
    fn chose(&mut self, view: View, choice: usize) {
        if self.now.number < WORD_SAMPLE
            && let Some(menu) = view.menu()
        {
            self.write(view, menu.choices[choice].label);
            self.count_words();
        }
    }

    fn chained(&mut self, view: View, _: FragmentId, refusal: Option<Refusal>) {
        if let Some(refusal) = refusal {
            let key = (view.run.fragment, view.run.pc, refusal);
            *self.tally.refusals.entry(key).or_default() += 1;
        }
    }

    #[inline]
    fn ended(&mut self, view: View) {
        let id = view.run.fragment;
        if self.now.has_shown {
            self.now.fragments_seen += 1;
            let is_new = view.fragment().repeat.is_none() || self.now.repeats_seen.insert(id);
            self.tally.fragments[id.index()].seen_in += u64::from(is_new);
        }
        self.now.place = Some((id, view.run.pc));
        self.inspect(view.life);
    }

    fn died(&mut self, view: View, cause: Text) {
        self.write(view, cause);
        self.now.cause = Some(Prose::from_markup(self.markup.clone()));
    }
}
