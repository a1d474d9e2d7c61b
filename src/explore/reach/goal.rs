//! What a search is after, and the observer that knows it when it happens.

use super::Target;
use super::construct::shortfall;
use crate::life::{Life, Observer, Refusal, Turn, View};
use crate::vocabulary::{Age, Ages, FragmentKind, Stat};
use crate::world::{Address, FragmentId, Setting, Slot, Step, World};

#[derive(Clone, Copy)]
pub enum Goal<'w> {
    /// To get there in the ordinary course of a life.
    Arrive(Target<'w>),
    /// To come to a moment at one of these ages when the fragment could play.
    Ready { fragment: FragmentId, ages: Ages },
}

/// A moment between two chapters of a life, at which a fragment might be started.
#[derive(Clone, Copy, Debug)]
pub struct Opening {
    pub chapters: usize,
    pub age: Age,
    /// How much would have to be made up. At 0 the fragment could play as things stand.
    pub shortfall: f64,
}

#[derive(Clone, Copy)]
pub struct Lookout<'w> {
    goal: Goal<'w>,
    pub is_met: bool,
    /// The best so far, for [`Goal::Ready`].
    pub opening: Option<Opening>,
    /// A `*next` has been accepted, and its fragment has yet to begin.
    pub is_chained: bool,
    /// The fragment to be ready for was drawn before the ages that are wanted.
    pub came_early: bool,
    /// The fragment that began last.
    pub fragment: Option<FragmentId>,
    pub chapters: usize,
    /// Work done since this was last taken.
    pub steps: u64,
    /// The age at which the last chapter began.
    age: Age,
}

/// The shortfall of each year that would pass with no story, and of starting without a `*next`.
const EMPTY_YEAR: f64 = 0.05;
const UNCALLED: f64 = 1.5;

impl Goal<'_> {
    pub fn fragment(self) -> FragmentId {
        match self {
            Self::Arrive(Target { fragment, .. }) | Self::Ready { fragment, .. } => fragment,
        }
    }
}

impl<'w> Lookout<'w> {
    pub fn new(goal: Goal<'w>) -> Self {
        Self {
            goal,
            is_met: false,
            opening: None,
            is_chained: false,
            came_early: false,
            fragment: None,
            chapters: 0,
            steps: 0,
            age: 0,
        }
    }

    /// Looks over the years since the last chapter, in which nothing but the age has changed.
    pub fn look_back(&mut self, world: &World, life: &Life) {
        let Goal::Ready { fragment, ages } = self.goal else { return };
        let kind = world[fragment].kind;
        let (now, is_dying) = (life.age(), life.turn() == Turn::Ended);
        if kind != FragmentKind::Ending && life.value(Slot::of(Stat::Vitality)) == 0 {
            return;
        }
        // A year's milestones come before anything else in it.
        let must_wait =
            kind != FragmentKind::Milestone && matches!(life.turn(), Turn::Milestones(_));
        let Some(until) = now.checked_sub(must_wait.into()) else { return };
        let last = until.min(ages.last);
        if until < ages.first {
            self.consider(world, life, ages.first, f64::from(ages.first - until) * EMPTY_YEAR);
        } else if kind == FragmentKind::Ending && last >= self.age {
            let is_time = is_dying || last == ages.last;
            self.consider(world, life, last, if is_time { 0.0 } else { UNCALLED });
        } else {
            let handicap = if kind == FragmentKind::Linked { UNCALLED } else { 0.0 };
            (self.age.max(ages.first)..=last)
                .for_each(|age| self.consider(world, life, age, handicap));
        }
    }

    fn consider(&mut self, world: &World, life: &Life, age: Age, handicap: f64) {
        if self.opening.is_some_and(|best| best.shortfall <= handicap) {
            return;
        }
        let (fragment, mut life) = (self.goal.fragment(), life.clone());
        life.impose(world, Setting::Age(age));
        self.steps += copying_steps(world);
        let shortfall = match life.refusal(world, fragment, Life::THE_YEAR) {
            Some(Refusal::AlreadyPlayed | Refusal::TooSoon | Refusal::Group) => return,
            _ => handicap + shortfall(world, &life, fragment),
        };
        if self.opening.is_none_or(|best| shortfall < best.shortfall) {
            self.settle(age, shortfall);
        }
    }

    fn settle(&mut self, age: Age, shortfall: f64) {
        self.opening = Some(Opening { chapters: self.chapters, age, shortfall });
        self.is_met = shortfall == 0.0;
    }
}

impl Observer for Lookout<'_> {
    fn began(&mut self, view: View) {
        if !std::mem::take(&mut self.is_chained) && !self.is_met {
            self.look_back(view.world, view.life);
        }
        (self.fragment, self.age) = (Some(view.run.fragment), view.life.age());
        self.chapters += 1;
        if let Goal::Ready { fragment, ages } = self.goal {
            self.came_early |= fragment == view.run.fragment && self.age < ages.first;
        }
    }

    #[inline]
    fn reached(&mut self, view: View, _: Address, _: &Step) {
        self.steps += 1;
        if let Goal::Arrive(target) = self.goal
            && (view.run.fragment, view.run.pc) == (target.fragment, target.pc)
        {
            self.is_met |= target.shown_if.is_none_or(|condition| view.holds(condition));
        }
    }

    fn chained(&mut self, view: View, target: FragmentId, refusal: Option<Refusal>) {
        self.is_chained = refusal.is_none();
        let age = view.life.age();
        if let Goal::Ready { fragment, ages } = self.goal
            && target == fragment
            && ages.contains(age)
            && !self.is_met
        {
            match refusal {
                None => self.settle(age, 0.0),
                Some(_) => self.consider(view.world, view.life, age, 0.0),
            }
        }
    }
}

/// What it costs to copy a life, or to give birth to one.
pub fn copying_steps(world: &World) -> u64 {
    20 + (world.slots + world.fragments.len()) as u64 / 40 + world.catalogue.entities.len() as u64
}
