//! Finding a real life that gets somewhere.
//!
//! A [`plan`] follows the goal's conditions back through whatever could set them, and [`distance`]
//! measures a life against it. A [`walk`] plays one life by the nearest choices, and [`search`]
//! tries many. If they fail, it also minds each [`spoiler`] and lets [`tinker`] rework the best.
//! Effort is counted in steps and never timed, so a seed finds the same life anywhere.

mod construct;
mod distance;
mod flow;
mod goal;
mod obstacle;
mod past;
mod plan;
mod search;
mod spoiler;
mod target;
mod tinker;
mod walk;

pub use construct::construct;
pub use obstacle::{Miss, Obstacle};
pub use past::past;
pub use target::Target;
pub use walk::Route;

use super::links::Links;
use crate::life::Beginning;
use crate::vocabulary::Age;
use crate::world::World;
use goal::Goal;
use search::Search;

/// The steps in one unit of effort, which takes a release build up to about a second.
const STEPS_AN_EFFORT: u64 = 100_000_000;

pub struct Found {
    pub route: Route,
    /// The age at which it got there.
    pub age: Age,
    /// How many lives were tried.
    pub lives: usize,
}

/// A life that gets to the target, or how near the best one came.
pub fn reach(
    world: &World,
    target: Target,
    beginning: &Beginning,
    effort: u32,
) -> Result<Found, Miss> {
    let links = Links::of(world);
    let mut search = Search::new(world, &links, Goal::Arrive(target), beginning);
    match search.run(STEPS_AN_EFFORT * u64::from(effort)) {
        Some(walk) => Ok(Found { route: walk.route, age: walk.last.age(), lives: search.lives }),
        None => Err(Miss::of(&mut search)),
    }
}
