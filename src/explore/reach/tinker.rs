//! Changing one choice of a finished life at a time, keeping the later ones, and seeing how it ends.
//!
//! A walk judges each choice by what follows at once. That fails where only the sum of many choices
//! tells, as with an exact total.

use rustc_hash::FxHashMap;

use super::goal::{Lookout, copying_steps};
use super::walk::{MOST_CHOICES, Pick, Route, WIDEST_LOOK, Walk, Walker};
use crate::life::{Beginning, Life, Stop};
use crate::world::{FragmentId, Pc};

/// A menu, and how many times the life had met it before.
type Fork = (FragmentId, Pc, usize);

/// A life, played out.
struct Attempt {
    /// Each menu, what was picked there, and how many choices there were.
    turns: Vec<(Fork, usize, usize)>,
    distance: f64,
}

/// Why tinkering stops early.
enum Over<'w> {
    Met(Box<Walk<'w>>),
    Spent,
}

struct Tinker<'a, 'w> {
    walker: &'a mut Walker<'w>,
    beginning: &'a Beginning,
    limit: u64,
    lives: &'a mut usize,
    /// The forks at which some other choice has made a difference.
    telling: Vec<Fork>,
}

/// A life that meets the goal and starts as `route` does, if one is found before `limit` is spent.
pub fn tinker<'w>(
    walker: &mut Walker<'w>,
    route: &Route,
    limit: u64,
    lives: &mut usize,
) -> Option<Walk<'w>> {
    let mut tinker =
        Tinker { walker, beginning: &route.beginning, limit, lives, telling: Vec::new() };
    match tinker.search(route) {
        Err(Over::Met(walk)) => Some(*walk),
        _ => None,
    }
}

impl<'w> Tinker<'_, 'w> {
    fn search(&mut self, route: &Route) -> Result<(), Over<'w>> {
        let mut picks = route.picks.iter().map(|pick| pick.nth);
        let first = self.play(|_| picks.next())?;
        let mut best = self.descend(first, None)?;
        // No one change helps. So make the least harmful at each fork, and let the others adjust.
        let (mut turn, mut failures) = (0, 0);
        while failures < self.telling.len() {
            let fork = self.telling[turn % self.telling.len()];
            (turn, failures) = (turn + 1, failures + 1);
            if let Some(shaken) = self.best_change(&best, fork)? {
                let settled = self.descend(shaken, Some(fork))?;
                if settled.distance < best.distance {
                    (best, failures) = (self.descend(settled, None)?, 0);
                }
            }
        }
        Ok(())
    }

    /// Makes every change that helps, except at the fork that is `held`.
    fn descend(&mut self, mut best: Attempt, held: Option<Fork>) -> Result<Attempt, Over<'w>> {
        loop {
            let before = best.distance;
            let forks: Vec<_> = match held {
                Some(held) => self.telling.iter().copied().filter(|&fork| fork != held).collect(),
                None => best.turns.iter().map(|&(fork, ..)| fork).collect(),
            };
            for fork in forks {
                let changed = self.best_change(&best, fork)?;
                best = changed.filter(|changed| changed.distance < best.distance).unwrap_or(best);
            }
            if best.distance == before {
                return Ok(best);
            }
        }
    }

    /// The nearest life of those that differ from this one at a fork.
    fn best_change(&mut self, life: &Attempt, fork: Fork) -> Result<Option<Attempt>, Over<'w>> {
        let Some(&(_, picked, offered)) = life.turns.iter().find(|turn| turn.0 == fork) else {
            return Ok(None);
        };
        let mut picks: FxHashMap<_, _> =
            life.turns.iter().map(|&(fork, nth, _)| (fork, nth)).collect();
        let mut best = None::<Attempt>;
        for nth in (0..offered.min(WIDEST_LOOK)).filter(|&nth| nth != picked) {
            picks.insert(fork, nth);
            let changed = self.play(|fork| picks.get(&fork).copied())?;
            if changed.distance != life.distance && !self.telling.contains(&fork) {
                self.telling.push(fork);
            }
            best = best.filter(|best| best.distance <= changed.distance).or(Some(changed));
        }
        Ok(best)
    }

    /// Plays until the goal's time is past, at random where `habit` has nothing to say.
    fn play(&mut self, mut habit: impl FnMut(Fork) -> Option<usize>) -> Result<Attempt, Over<'w>> {
        let (world, walker) = (self.walker.world, &mut *self.walker);
        if walker.gauge.steps >= self.limit {
            return Err(Over::Spent);
        }
        *self.lives += 1;
        walker.gauge.steps += 6 * copying_steps(world);
        let (mut life, mut lookout) =
            (Life::born(world, self.beginning), Lookout::new(walker.goal));
        let (mut turns, mut visits) = (Vec::new(), FxHashMap::default());
        let (mut stop, last_age) = (Stop::Between, world[walker.goal.fragment()].ages.last);
        while !lookout.is_met && life.age() <= last_age && turns.len() < MOST_CHOICES {
            stop = match (stop, life.run()) {
                (Stop::Between, _) => walker.pass_time(&mut life, &mut lookout),
                (Stop::Menu, Some(run)) => {
                    let visit =
                        visits.entry((run.fragment, run.pc)).and_modify(|n| *n += 1).or_insert(0);
                    let (fork, offered) = ((run.fragment, run.pc, *visit), life.offered().len());
                    let nth = habit(fork).filter(|&nth| nth < offered);
                    let nth = nth.unwrap_or_else(|| walker.dice.index(offered));
                    turns.push((fork, nth, offered));
                    life.choose(world, nth, &mut lookout);
                    walker.play_on(&mut life, &mut lookout)
                }
                _ => break,
            };
        }
        if !lookout.is_met {
            return Ok(Attempt { turns, distance: walker.gauge.measure(&life) });
        }
        let pick = |(fork, nth, _)| Pick { nth, mattered: self.telling.contains(&fork) };
        let route = Route {
            beginning: self.beginning.clone(),
            picks: turns.into_iter().map(pick).collect(),
        };
        Err(Over::Met(Box::new(Walk {
            route,
            lookout,
            distance: 0.0,
            nearest: life.clone(),
            last: life,
        })))
    }
}
