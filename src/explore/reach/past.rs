//! A past for the debug jump: a life played silently up to where a fragment could come.

use super::STEPS_AN_EFFORT;
use super::goal::{Goal, Opening};
use super::search::Search;
use super::walk::Route;
use crate::explore::links::Links;
use crate::life::Beginning;
use crate::vocabulary::{Age, Ages, FragmentKind};
use crate::world::{FragmentId, World};

pub struct Past {
    /// It may run on beyond the chapters that belong to the past.
    pub route: Route,
    pub chapters: usize,
    /// The age at which the fragment is to start.
    pub age: Age,
    /// The fragment could play there with nothing made up.
    pub leads_there: bool,
}

/// The best past for a fragment that a short search can find, at `age` if one is given.
pub fn past(world: &World, fragment: FragmentId, beginning: &Beginning, age: Option<Age>) -> Past {
    let links = Links::of(world);
    let ages = age
        .map_or_else(|| usual_ages(world, &links, fragment), |age| Ages { first: age, last: age });
    let mut search = Search::new(world, &links, Goal::Ready { fragment, ages }, beginning);
    let leads_there = search.run(STEPS_AN_EFFORT * 2 / 3).is_some();
    let (Opening { chapters, age, .. }, route) = search.opening.unwrap_or_else(|| {
        let birth = Opening { chapters: 0, age: ages.first, shortfall: f64::INFINITY };
        (birth, Route { beginning: beginning.clone(), picks: Vec::new() })
    });
    Past { route, chapters, age, leads_there }
}

/// A linked fragment plays at the ages of those that lead to it.
fn usual_ages(world: &World, links: &Links, id: FragmentId) -> Ages {
    let own = world[id].ages;
    if world[id].kind != FragmentKind::Linked {
        return own;
    }
    let chain = links.chains_into(id).into_iter().map(|id| &world[id]);
    let drawn = chain.filter(|fragment| fragment.kind != FragmentKind::Linked);
    let called = drawn.map(|fragment| fragment.ages).reduce(Ages::hull).unwrap_or(own);
    let both = Ages { first: own.first.max(called.first), last: own.last.min(called.last) };
    if both.first <= both.last { both } else { called }
}
