//! What stood in the way of the life that came nearest.

use super::distance::{Gauge, LOST};
use super::plan::{NeedId, Rule, UNEXPLORED};
use super::search::Search;
use super::walk::Route;
use crate::life::explain::Explanation;
use crate::life::{Asker, Life, Observer, View};
use crate::vocabulary::Age;
use crate::world::{Condition, FragmentId, World};

/// How far back a chain of obstacles is told.
const MOST_OBSTACLES: usize = 6;

pub struct Miss {
    pub lives: usize,
    /// The seed of the nearest life, and its age when it was nearest.
    pub seed: u64,
    pub age: Age,
    /// Each stands in the way of getting past the one before it.
    pub obstacles: Vec<Obstacle>,
}

pub enum Obstacle {
    /// A term did not come out as it had to.
    Term(Explanation),
    /// Nothing was found that would change the term before it far enough.
    NoWay,
    /// The fragment could have played, and did not come up.
    NotDrawn(FragmentId),
    /// Its group, its topics or an earlier play barred it.
    Spent(FragmentId),
    /// It kills, undoes what was needed, or had to stay unplayed.
    Hazard(FragmentId),
    /// No path through the fragment leads to the line.
    Unreachable(FragmentId),
    /// The way there goes back further than the plan does.
    TooFar,
}

impl Miss {
    pub(super) fn of(search: &mut Search) -> Self {
        let (world, gauge) = (search.walker.world, &mut search.walker.gauge);
        let Some(walk) = &search.nearest else {
            return Self { lives: search.lives, seed: 0, age: 0, obstacles: Vec::new() };
        };
        // What was still to come at the nearest point may have gone wrong only later.
        let obstacles =
            [&walk.nearest, &walk.last].map(|life| obstacles(world, gauge, &walk.route, life));
        let has_term =
            |chain: &[Obstacle]| chain.iter().any(|each| matches!(each, Obstacle::Term(_)));
        let obstacles = match obstacles {
            [nearest, last] if !has_term(&nearest) && has_term(&last) => last,
            [nearest, _] => nearest,
        };
        let (seed, age) = (walk.route.beginning.seed, walk.nearest.age());
        Self { lives: search.lives, seed, age, obstacles }
    }
}

fn obstacles(world: &World, gauge: &mut Gauge, route: &Route, life: &Life) -> Vec<Obstacle> {
    gauge.measure(life);
    let (mut obstacles, mut seen) = (Vec::new(), vec![false; gauge.plan.needs.len()]);
    let mut next = Some(gauge.plan.root);
    while let Some(id) = next.filter(|_| obstacles.len() < MOST_OBSTACLES) {
        seen[id] = true;
        next = culprit(gauge, id, &seen);
        obstacles.extend(match gauge.plan.needs[id].rule {
            _ if id == UNEXPLORED => Some(Obstacle::TooFar),
            Rule::Term(reader, term) => {
                Some(Obstacle::Term(explain(world, route, life, reader, term)))
            }
            Rule::Amount(_) if next.is_none() && gauge.distances[id] >= LOST => {
                Some(Obstacle::NoWay)
            }
            Rule::InTime(fragment, _) => Some(Obstacle::NotDrawn(fragment)),
            Rule::Unspent(fragment) => Some(Obstacle::Spent(fragment)),
            Rule::Survived(fragment) => Some(Obstacle::Hazard(fragment)),
            Rule::Place(fragment, _) if gauge.plan.needs[id].inputs.is_empty() => {
                Some(Obstacle::Unreachable(fragment))
            }
            _ => None,
        });
    }
    obstacles
}

/// Whether a need stands for a condition, or for a part of one.
fn is_condition(gauge: &Gauge, id: NeedId) -> bool {
    let mut firsts = std::iter::successors(Some(&gauge.plan.needs[id]), |need| match need.rule {
        Rule::All(_) | Rule::Any => Some(&gauge.plan.needs[*need.inputs.first()?]),
        _ => None,
    });
    firsts.any(|need| matches!(need.rule, Rule::Term(..)))
}

/// The input most to blame for a need's distance.
fn culprit(gauge: &Gauge, id: NeedId, seen: &[bool]) -> Option<NeedId> {
    let need = &gauge.plan.needs[id];
    let distance = |id: &NeedId| gauge.distances[*id];
    let inputs = need.inputs.iter().copied().filter(|&input| !seen[input]);
    let nearer = |one: &NeedId, other: &NeedId| distance(one).total_cmp(&distance(other));
    match &need.rule {
        // A term that fails says more than a draw that was missed, however near it came.
        Rule::All(_) => {
            let weight = |id: &NeedId| {
                let is_unmet_term = is_condition(gauge, *id) && distance(id) > 0.0;
                (distance(id) >= LOST, is_unmet_term)
            };
            inputs
                .rev()
                .max_by(|one, other| weight(one).cmp(&weight(other)).then(nearer(one, other)))
        }
        // Lines that a life has used up are no obstacle to a count that needs still more.
        Rule::Amount(amount) if distance(&id) >= LOST && amount.is_stepped() => None,
        Rule::Place(..) | Rule::Amount(_) if distance(&id) == 0.0 => None,
        _ => inputs.min_by(nearer),
    }
}

/// A term as the life last judged it in its fragment's body, or else as it would have.
fn explain(
    world: &World,
    route: &Route,
    life: &Life,
    reader: FragmentId,
    term: &Condition,
) -> Explanation {
    struct Witness<'a>(&'a Condition, Option<Explanation>);

    impl Observer for Witness<'_> {
        fn judge(&mut self, view: View, asker: Asker, holds: bool) -> bool {
            let Some(condition) = view.condition(asker) else { return holds };
            let (whole, part) = (condition.span, self.0.span);
            if whole.file == part.file && whole.range().contains(&part.range().start) {
                self.1 = Some(Explanation::of(view, self.0));
            }
            holds
        }
    }

    let mut witness = Witness(term, None);
    route.retrace(world, &mut witness);
    let unjudged = || Explanation::of(life.header_view(world, reader, Life::THE_YEAR), term);
    witness.1.unwrap_or_else(unjudged)
}
