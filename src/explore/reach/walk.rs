//! One life, played towards a goal.

use std::sync::Arc;

use super::distance::{Gauge, LOST};
use super::goal::{Goal, Lookout, copying_steps};
use super::plan::Rule;
use crate::dice::Stream;
use crate::life::{Beginning, Life, Observer, Stop};
use crate::playthrough::Playthrough;
use crate::vocabulary::{Age, FragmentKind, Stat};
use crate::world::{Slot, World};

/// A life that has made this many choices is going round in circles.
pub const MOST_CHOICES: usize = 3000;

/// Of a longer menu, only so many choices are tried each time.
pub const WIDEST_LOOK: usize = 200;

/// Enough to play a life again.
#[derive(Clone, Debug)]
pub struct Route {
    pub beginning: Beginning,
    pub picks: Vec<Pick>,
}

#[derive(Clone, Copy, Debug)]
pub struct Pick {
    /// Among the choices that could be picked.
    pub nth: usize,
    /// Some other choice there led further from the goal.
    pub mattered: bool,
}

/// How a walk makes up its mind.
#[derive(Clone, Copy, Default)]
pub struct Manner {
    /// How many choices in a hundred are made at random, among those that keep the goal in reach.
    pub whim: u8,
    /// Plays on when the goal looks lost, to get as near as it can.
    pub is_stubborn: bool,
    /// The choice not to make at the first menu after the route given.
    pub shunned: Option<usize>,
}

pub struct Walk<'w> {
    pub route: Route,
    pub lookout: Lookout<'w>,
    /// The least distance measured, and the life as it then stood.
    pub distance: f64,
    pub nearest: Life,
    /// The life where the walk left it.
    pub last: Life,
}

pub struct Walker<'w> {
    pub world: &'w World,
    pub gauge: Gauge<'w>,
    pub dice: Stream,
    pub goal: Goal<'w>,
    /// In order, the last age of each fragment that the plan counts on.
    deadlines: Vec<Age>,
}

impl Route {
    /// The life with its journal, ready to be saved or played on.
    pub fn relive(&self, world: Arc<World>) -> Playthrough {
        let mut playthrough = Playthrough::begin(world, &self.beginning);
        self.picks.iter().for_each(|pick| _ = playthrough.choose(pick.nth));
        playthrough
    }

    /// Plays it again, as far as the menu after its last choice.
    pub(super) fn retrace(&self, world: &World, observer: &mut impl Observer) -> Life {
        let mut life = Life::born(world, &self.beginning);
        life.advance(world, observer);
        for pick in &self.picks {
            life.choose(world, pick.nth, observer);
            life.advance(world, observer);
        }
        life
    }
}

impl<'w> Walker<'w> {
    pub fn new(world: &'w World, gauge: Gauge<'w>, goal: Goal<'w>, dice: Stream) -> Self {
        let rules = gauge.plan.needs.iter().map(|need| &need.rule);
        let mut deadlines: Vec<_> = rules
            .filter_map(
                |rule| if let Rule::InTime(_, ages) = rule { Some(ages.last) } else { None },
            )
            .collect();
        deadlines.sort_unstable();
        Self { world, gauge, dice, goal, deadlines }
    }

    /// Follows `route` and then finds its own way, until the goal is met or lost or `limit` is spent.
    pub fn walk(&mut self, route: Route, mut manner: Manner, limit: u64) -> Walk<'w> {
        let world = self.world;
        let mut lookout = Lookout::new(self.goal);
        let (mut life, mut stop) = match manner.shunned {
            Some(_) => (route.retrace(world, &mut lookout), Stop::Menu),
            None => (Life::born(world, &route.beginning), Stop::Between),
        };
        self.gauge.steps += 6 * copying_steps(world) + 30 * lookout.chapters as u64;
        let mut distance = self.gauge.measure(&life);
        let mut walk = Walk { route, lookout, distance, nearest: life.clone(), last: life.clone() };
        while !walk.lookout.is_met && (distance < LOST || manner.is_stubborn) {
            let measured = match stop {
                Stop::Between => {
                    let age = life.age();
                    stop = self.pass_time(&mut life, &mut walk.lookout);
                    let passed = |age| self.deadlines.partition_point(|&last| last < age);
                    let has_changed = passed(age) != passed(life.age())
                        || (stop == Stop::Between && self.matters(&walk.lookout));
                    has_changed.then(|| self.gauge.measure(&life))
                }
                Stop::Menu if walk.route.picks.len() < MOST_CHOICES && self.gauge.steps < limit => {
                    let (pick, measured) = self.decide(&life, &walk.lookout, manner);
                    manner.shunned = None;
                    walk.route.picks.push(pick);
                    life.choose(world, pick.nth, &mut walk.lookout);
                    stop = self.play_on(&mut life, &mut walk.lookout);
                    measured
                }
                _ => break,
            };
            distance = measured.unwrap_or(distance);
            if measured.is_some() && distance <= walk.distance && stop != Stop::Dead {
                (walk.distance, walk.nearest) = (distance, life.clone());
                self.gauge.steps += copying_steps(world);
            }
        }
        walk.last = life;
        walk
    }

    fn matters(&self, lookout: &Lookout) -> bool {
        lookout.fragment.is_some_and(|fragment| self.gauge.plan.matters[fragment.index()])
    }

    /// Plays from between fragments into the next one.
    pub fn pass_time(&mut self, life: &mut Life, lookout: &mut Lookout) -> Stop {
        let (age, chapters) = (life.age(), lookout.chapters);
        let stop = self.play_on(life, lookout);
        if lookout.chapters == chapters {
            lookout.look_back(self.world, life);
        }
        // At worst, each year judges every fragment that could be drawn in it.
        let years = (age..=life.age()).map(|age| self.world.tables.year(age));
        let judged: usize = years
            .map(|year| year.milestones.candidates.len() + year.ordinary.candidates.len() / 8)
            .sum();
        self.gauge.steps += 20 + judged as u64;
        stop
    }

    /// Plays to the next menu, or to the end of the fragment and its `*next` chain.
    pub fn play_on(&mut self, life: &mut Life, lookout: &mut Lookout) -> Stop {
        loop {
            let stop = life.step(self.world, lookout);
            self.gauge.steps += 5 + std::mem::take(&mut lookout.steps);
            if stop != Stop::Between || !lookout.is_chained {
                return stop;
            }
        }
    }

    /// The choice to make, and the distance after it if that was measured.
    fn decide(&mut self, life: &Life, lookout: &Lookout, manner: Manner) -> (Pick, Option<f64>) {
        let offered = life.offered().len();
        let first = self.dice.index(offered);
        let mut options = (first..offered)
            .chain(0..first)
            .filter(|&nth| offered == 1 || Some(nth) != manner.shunned)
            .take(WIDEST_LOOK);
        if !self.matters(lookout) {
            return (Pick { nth: options.next().unwrap_or(first), mattered: false }, None);
        }
        let tried: Vec<_> = options.map(|nth| (nth, self.try_out(life, *lookout, nth))).collect();
        let least = tried.iter().map(|&(_, distance)| distance).fold(f64::INFINITY, f64::min);
        let is_whim = least >= 0.0 && self.dice.chance(manner.whim);
        let mut good: Vec<_> = tried.iter().filter(|each| each.1 == least).collect();
        let mattered = good.len() < tried.len();
        if is_whim {
            good.extend(tried.iter().filter(|each| each.1 < LOST));
        }
        let &(nth, distance) = good[self.dice.index(good.len())];
        (Pick { nth, mattered }, Some(distance))
    }

    /// The distance after a choice, which is negative if it meets the goal.
    fn try_out(&mut self, life: &Life, mut lookout: Lookout, nth: usize) -> f64 {
        let mut life = life.clone();
        self.gauge.steps += copying_steps(self.world);
        life.choose(self.world, nth, &mut lookout);
        let is_ending = self.world[self.goal.fragment()].kind == FragmentKind::Ending;
        match self.play_on(&mut life, &mut lookout) {
            _ if lookout.is_met => -1.0,
            Stop::Dead | Stop::Stuck => f64::INFINITY,
            Stop::Between if !is_ending && life.value(Slot::of(Stat::Vitality)) == 0 => {
                f64::INFINITY
            }
            _ => self.gauge.measure(&life),
        }
    }
}
