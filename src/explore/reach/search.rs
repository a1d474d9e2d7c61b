//! Trying life after life: new seeds for new luck, and branches off the most promising life so far.

use super::distance::{Gauge, LOST};
use super::goal::{Goal, Opening};
use super::plan::{Outlook, Plan, Rule};
use super::tinker::tinker;
use super::walk::{Manner, Route, Walk, Walker};
use crate::dice::Key;
use crate::explore::links::Links;
use crate::life::Beginning;
use crate::world::{Slot, World};

const SEARCH: Key = Key::of("search");

/// How many lives are tried on the seed that was asked for before any other.
const LIVES_ON_FIRST_SEED: usize = 8;

/// How many branches may fail to improve on a life before it is given up, and how many lives may
/// draw the fragment too early for a jump.
const PATIENCE: usize = 200;

/// How many lives are tried for a goal that looks impossible whatever a life is born with.
const HOPELESS_LIVES: usize = 64;

/// Costlier methods are first tried after this many lives and steps. Most searches are over sooner.
const LIVES_BEFORE_DETOURS: usize = 64;
const STEPS_BEFORE_DETOURS: u64 = 2_000_000;

pub struct Search<'a, 'w> {
    pub walker: Walker<'w>,
    links: &'a Links<'w>,
    outlook: Outlook,
    beginning: &'a Beginning,
    pub lives: usize,
    /// The walk that came nearest.
    pub nearest: Option<Walk<'w>>,
    /// The best moment at which the goal's fragment could be started, and the way to it.
    pub opening: Option<(Opening, Route)>,
}

/// The life that branches are taken from.
struct Stem {
    route: Route,
    promise: (f64, i32),
    failures: usize,
}

impl<'a, 'w> Search<'a, 'w> {
    pub fn new(
        world: &'w World,
        links: &'a Links<'w>,
        goal: Goal<'w>,
        beginning: &'a Beginning,
    ) -> Self {
        Self::with_outlook(world, links, goal, beginning, Outlook::Hopeful)
    }

    fn with_outlook(
        world: &'w World,
        links: &'a Links<'w>,
        goal: Goal<'w>,
        beginning: &'a Beginning,
        outlook: Outlook,
    ) -> Self {
        let gauge = Gauge::new(world, Plan::new(world, links, goal, outlook));
        let dice = Key::seed(beginning.seed).and(SEARCH).stream();
        let walker = Walker::new(world, gauge, goal, dice);
        Self { walker, links, outlook, beginning, lives: 0, nearest: None, opening: None }
    }

    /// The first walk to meet the goal within so many steps.
    pub fn run(&mut self, budget: u64) -> Option<Walk<'w>> {
        let (mut stem, mut spent_branching) = (None::<Stem>, 0);
        let (mut forestalled, mut next_detour) = (0, STEPS_BEFORE_DETOURS);
        let birth_matters = self.birth_matters();
        while self.walker.gauge.steps < budget {
            let is_hopeless = self.nearest.as_ref().is_none_or(|walk| walk.distance >= LOST);
            let before = self.walker.gauge.steps;
            let is_futile = is_hopeless && (!birth_matters || before > budget / 8);
            if (is_futile && self.lives >= HOPELESS_LIVES) || forestalled >= PATIENCE {
                break;
            }
            let is_due = self.lives >= LIVES_BEFORE_DETOURS && before >= next_detour;
            if is_due && !is_hopeless && self.outlook == Outlook::Hopeful {
                if let Some(walk) = self.detours(before.min(budget - before) / 2) {
                    self.keep_opening(&walk);
                    return Some(walk);
                }
                next_detour = self.walker.gauge.steps * 3;
                continue;
            }
            let branch = stem.as_mut().filter(|_| spent_branching < before / 3);
            let (route, shunned) = match branch {
                Some(stem) => self.branch(stem),
                None => (self.newborn(), None),
            };
            let manner = Manner {
                whim: [0, 0, 0, 10, 0, 0, 0, 50][self.lives % 8],
                is_stubborn: self.lives.is_multiple_of(64) || (is_hopeless && !birth_matters),
                shunned,
            };
            let walk = self.walker.walk(route, manner, budget);
            self.lives += 1;
            forestalled += usize::from(walk.lookout.came_early);
            self.keep_opening(&walk);
            if walk.lookout.is_met {
                return Some(walk);
            }
            if shunned.is_some() {
                spent_branching += self.walker.gauge.steps - before;
            }
            stem = next_stem(stem, &walk);
            if self.nearest.as_ref().is_none_or(|nearest| promise(&walk) < promise(nearest)) {
                self.nearest = Some(walk);
            }
        }
        None
    }

    /// Gives so many steps to a wary search, and as many to tinkering with the nearest life.
    fn detours(&mut self, steps: u64) -> Option<Walk<'w>> {
        let Walker { world, goal, .. } = self.walker;
        let beginning = self.newborn().beginning;
        let mut wary = Search::with_outlook(world, self.links, goal, &beginning, Outlook::Wary);
        if wary.walker.gauge.plan.has_spoilers {
            let found = wary.run(steps);
            self.lives += wary.lives;
            self.walker.gauge.steps += wary.walker.gauge.steps;
            if found.is_some() {
                return found;
            }
        }
        let limit = self.walker.gauge.steps + steps;
        tinker(&mut self.walker, &self.nearest.as_ref()?.route, limit, &mut self.lives)
    }

    fn newborn(&mut self) -> Route {
        let mut beginning = self.beginning.clone();
        if self.lives >= LIVES_ON_FIRST_SEED {
            beginning.seed = self.walker.dice.below(1_000_000_000);
        }
        Route { beginning, picks: Vec::new() }
    }

    /// The stem up to one of its choices, more often a late one, and the choice that it made there.
    fn branch(&mut self, stem: &mut Stem) -> (Route, Option<usize>) {
        stem.failures += 1;
        let (mut route, dice) = (stem.route.clone(), &mut self.walker.dice);
        let reach = route.picks.len().min(1 << dice.index(8));
        let at = route.picks.len() - 1 - dice.index(reach);
        let shunned = route.picks[at].nth;
        route.picks.truncate(at);
        (route, Some(shunned))
    }

    fn keep_opening(&mut self, walk: &Walk) {
        if let Some(opening) = walk.lookout.opening
            && self.opening.as_ref().is_none_or(|(best, _)| opening.shortfall < best.shortfall)
        {
            self.opening = Some((opening, walk.route.clone()));
        }
    }

    /// Whether the plan reads anything that differs from one newborn to the next.
    fn birth_matters(&self) -> bool {
        let catalogue = &self.walker.world.catalogue;
        let is_rolled = |slot: Slot| match catalogue.variable_in(slot) {
            Some(id) => catalogue[id].start.is_some(),
            None => slot != Slot::AGE && slot < catalogue.first_scratch(),
        };
        self.walker.gauge.plan.needs.iter().any(|need| match &need.rule {
            Rule::Amount(amount) => amount.demand.weights.iter().any(|&(slot, _)| is_rolled(slot)),
            _ => false,
        })
    }
}

/// Less is better: the nearer life, and of two as near the one that lasted longer.
fn promise(walk: &Walk) -> (f64, i32) {
    (walk.distance, -i32::from(walk.last.age()))
}

fn next_stem(stem: Option<Stem>, walk: &Walk) -> Option<Stem> {
    let (stem, promise) = (stem.filter(|stem| stem.failures < PATIENCE), promise(walk));
    let failures = match &stem {
        _ if walk.route.picks.is_empty() || walk.distance >= LOST => return stem,
        Some(old) if old.promise < promise => return stem,
        Some(old) if old.promise == promise => old.failures,
        _ => 0,
    };
    Some(Stem { route: walk.route.clone(), promise, failures })
}
