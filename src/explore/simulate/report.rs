//! What a simulation found. The JSON is this, and the text is drawn from it.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::Serialize;

use super::Plan;
use super::coverage::{At, Check, Coverage, Line, Place, Unreached};
use super::histogram::{Histogram, Spread, share};
use super::player::PATIENCE;
use super::tally::{Decade, Fault, Sightings, Tally};
use crate::life::MAX_STEPS;
use crate::vocabulary::{Age, Stat};
use crate::world::{FragmentId, Op, World};

/// An age is thin when this share of its draws find nothing, or the median pool is this small.
const OFTEN_EMPTY: f64 = 0.05;
const SMALL_POOL: usize = 2;

/// Shares run from 0 to 1. `docs/simulate.md` describes each field.
#[derive(Debug, Serialize)]
pub struct Report {
    pub ok: bool,
    pub lives: u64,
    pub choices: u64,
    pub seconds: f64,
    pub errors: u64,
    pub median_death_age: Option<usize>,
    pub died_before_30: f64,
    pub median_fragments: Option<usize>,
    pub median_words: Option<usize>,
    pub overlap: f64,
    pub fragment_coverage: f64,
    pub line_coverage: f64,
    pub lines: usize,
    pub stuck_at_sixty: Option<f64>,
    pub death_age: Option<Spread>,
    pub deaths_by_age: BTreeMap<usize, u64>,
    pub causes_of_death: Vec<Cause>,
    pub fragments_seen: Option<Spread>,
    pub words: Option<Spread>,
    pub words_sample: u64,
    pub decades: Vec<Birthday>,
    pub ages: Vec<Draws>,
    pub fragments: BTreeMap<String, f64>,
    pub unreached: Unreached,
    pub checks: Vec<At<Check>>,
    pub lopsided_checks: usize,
    pub refused_nexts: Vec<At<Refused>>,
    pub run_time_errors: Vec<Problem>,
    pub broken_nevers: Vec<Problem>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub focus: Option<Focus>,
}

#[derive(Debug, Serialize)]
pub struct Cause {
    pub cause: String,
    pub share: f64,
}

#[derive(Debug, Serialize)]
pub struct Birthday {
    pub age: usize,
    pub alive: f64,
    pub stuck: f64,
    pub stats: BTreeMap<&'static str, StatSpread>,
}

#[derive(Debug, Serialize)]
pub struct StatSpread {
    #[serde(flatten)]
    pub spread: Spread,
    pub at_0: f64,
    pub at_100: f64,
}

/// The ordinary draws at one age.
#[derive(Debug, Serialize)]
pub struct Draws {
    pub age: usize,
    pub draws: u64,
    pub empty: f64,
    pub median_pool: Option<usize>,
    pub thin: bool,
}

#[derive(Debug, Serialize)]
pub struct Refused {
    pub target: String,
    pub reason: &'static str,
    pub times: u64,
    pub share: f64,
}

#[derive(Debug, Serialize)]
pub struct Problem {
    pub message: String,
    pub lives: u64,
    /// The rest is about the first life that had it.
    pub life: u64,
    pub age: Age,
    #[serde(flatten)]
    pub place: Option<Place>,
    pub command: String,
}

#[derive(Debug, Serialize)]
pub struct Focus {
    pub id: String,
    pub age: Option<Spread>,
    pub plays_by_age: BTreeMap<usize, u64>,
    pub lines: Vec<At<Line>>,
}

impl Report {
    pub(super) fn new(
        plan: &Plan,
        tally: &Tally,
        time: Duration,
        command: impl Fn(u64) -> String,
    ) -> Self {
        let (world, deaths) = (plan.world, tally.death_ages.total());
        let ids: Vec<_> = (world.fragments().map(|(id, _)| id))
            .filter(|&id| plan.focus.is_none_or(|focus| focus == id))
            .collect();
        let (unreached, lines) = unreached(world, tally, &ids);
        let checks: Vec<_> = (ids.iter())
            .flat_map(|&id| Coverage::new(world, tally, id).checks().collect::<Vec<_>>())
            .collect();
        let problems = |wants_never: bool| -> Vec<_> {
            (tally.faults.iter())
                .filter(|(fault, _)| matches!(fault, Fault::Never(_)) == wants_never)
                .map(|(&fault, &seen)| Problem::new(plan, fault, seen, &command))
                .collect()
        };
        let decades: Vec<_> = (tally.decades.iter().enumerate())
            .map(|(index, decade)| Birthday::new(index * 10, decade, plan.lives))
            .collect();
        let (death_age, fragments_seen, words) =
            (tally.death_ages.spread(), tally.fragments_seen.spread(), tally.words.spread());
        let reached = |missed: usize, all: usize| 1.0 - share(missed as u64, all as u64);
        let played = |id: FragmentId| share(tally.fragments[id.index()].played_in, plan.lives);
        Self {
            ok: tally.faults.is_empty(),
            lives: plan.lives,
            choices: tally.choices,
            seconds: time.as_secs_f64(),
            errors: plan.lives - deaths,
            median_death_age: death_age.map(|spread| spread.median),
            died_before_30: share((0..30).map(|age| tally.death_ages.count(age)).sum(), deaths),
            median_fragments: fragments_seen.map(|spread| spread.median),
            median_words: words.map(|spread| spread.median),
            overlap: overlap(tally, plan.lives),
            fragment_coverage: reached(unreached.fragments.len(), ids.len()),
            line_coverage: reached(unreached.lines.len(), lines),
            lines,
            stuck_at_sixty: decades.get(6).map(|sixty| sixty.stuck),
            death_age,
            deaths_by_age: tally.death_ages.counts().collect(),
            causes_of_death: causes(tally),
            fragments_seen,
            words,
            words_sample: tally.words.total(),
            decades,
            ages: tally.draws.counts().map(|(age, draws)| Draws::new(tally, age, draws)).collect(),
            fragments: ids.iter().map(|&id| (world[id].id.to_string(), played(id))).collect(),
            unreached,
            lopsided_checks: checks.iter().filter(|check| check.found.is_lopsided()).count(),
            checks,
            refused_nexts: refused_nexts(plan, tally),
            run_time_errors: problems(false),
            broken_nevers: problems(true),
            focus: plan.focus.map(|id| Focus::new(world, tally, id)),
        }
    }
}

/// What was never reached in these fragments, and how many lines they have.
fn unreached(world: &World, tally: &Tally, ids: &[FragmentId]) -> (Unreached, usize) {
    let (mut unreached, mut lines) = (Unreached::default(), 0);
    for &id in ids {
        let coverage = Coverage::new(world, tally, id);
        if tally.fragments[id.index()].played_in == 0 {
            unreached.fragments.push(Place::new(world, &world[id], world[id].span));
        }
        let hits = coverage.hits_by_line();
        lines += hits.len();
        let missed = hits.into_iter().filter(|&(_, hits)| hits == 0);
        unreached.lines.extend(missed.map(|(line, hits)| coverage.line(line, hits)));
        unreached.choices.extend(coverage.unpicked_choices());
        unreached.branches.extend(coverage.untaken_branches());
    }
    (unreached, lines)
}

/// Over every pair of lives, the share of the fragments seen in one that the other sees too.
fn overlap(tally: &Tally, lives: u64) -> f64 {
    let seen = tally.fragments.iter().map(|fragment| fragment.seen_in as f64);
    let in_both: f64 = seen.clone().map(|seen| seen * (seen - 1.0).max(0.0)).sum();
    in_both / (seen.sum::<f64>() * (lives - 1) as f64).max(1.0)
}

fn causes(tally: &Tally) -> Vec<Cause> {
    let mut causes: Vec<_> = tally.causes.iter().collect();
    causes.sort_by_key(|&(cause, &lives)| (std::cmp::Reverse(lives), cause));
    let deaths = tally.death_ages.total();
    (causes.into_iter())
        .map(|(cause, &lives)| Cause { cause: cause.clone(), share: share(lives, deaths) })
        .collect()
}

fn refused_nexts(plan: &Plan, tally: &Tally) -> Vec<At<Refused>> {
    let mut refusals: Vec<_> = tally.refusals.iter().collect();
    refusals.sort_by_key(|&(key, &times)| (std::cmp::Reverse(times), key));
    let each = refusals.into_iter().filter_map(|(&(id, pc, refusal), &times)| {
        let fragment = &plan.world[id];
        let &Op::Next(target) = fragment.code.op(pc) else { return None };
        let tries = tally.hits[tally.fragments[id.index()].first_instruction + pc.index()];
        plan.focus.is_none_or(|focus| focus == id || focus == target).then(|| At {
            place: Place::new(plan.world, fragment, fragment.code.span(pc)),
            found: Refused {
                target: plan.world[target].id.to_string(),
                reason: refusal.reason(),
                times,
                share: share(times, tries),
            },
        })
    });
    each.collect()
}

impl Birthday {
    fn new(age: usize, decade: &Decade, lives: u64) -> Self {
        let alive = decade.stats[0].total();
        let spread = |values: &Histogram| {
            Some(StatSpread {
                spread: values.spread()?,
                at_0: share(values.count(0), alive),
                at_100: share(values.count(Stat::MAX.into()), alive),
            })
        };
        let stats = Stat::WORDS.into_iter().zip(&decade.stats);
        Self {
            age,
            alive: share(alive, lives),
            stuck: share(decade.stuck, alive),
            stats: stats.filter_map(|(name, values)| Some((name, spread(values)?))).collect(),
        }
    }
}

impl Draws {
    fn new(tally: &Tally, age: usize, draws: u64) -> Self {
        let empty = share(tally.empty_draws.count(age), draws);
        let pools = tally.pools.get(&(age as Age)).and_then(Histogram::spread);
        let median_pool = pools.map(|spread| spread.median);
        // The year of birth belongs to the milestones, as a fragment's ages start at 1 by default.
        let thin =
            age > 0 && (empty >= OFTEN_EMPTY || median_pool.is_some_and(|pool| pool <= SMALL_POOL));
        Self { age, draws, empty, median_pool, thin }
    }
}

impl Problem {
    fn new(plan: &Plan, fault: Fault, seen: Sightings, command: impl Fn(u64) -> String) -> Self {
        let (world, life) = (plan.world, plan.first_life.wrapping_add(seen.first.life));
        Self {
            message: match fault {
                Fault::Runaway(_) => format!("a loop ran {MAX_STEPS} steps without a menu"),
                Fault::NoWayOut(_) => format!("{PATIENCE} choices found no way out of a fragment"),
                Fault::Never(rule) => format!("`{}` held", plan.never[rule].text),
            },
            lives: seen.lives,
            life,
            age: seen.first.age,
            place: seen.first.place.map(|(id, pc)| {
                let fragment = &world[id];
                let is_in_body = !matches!(fault, Fault::Never(_));
                let span = if is_in_body { fragment.code.span(pc) } else { fragment.span };
                Place::new(world, fragment, span)
            }),
            command: command(life),
        }
    }
}

impl Focus {
    fn new(world: &World, tally: &Tally, id: FragmentId) -> Self {
        let coverage = Coverage::new(world, tally, id);
        let lines = coverage.hits_by_line().into_iter();
        Self {
            id: world[id].id.to_string(),
            age: tally.focus_ages.spread(),
            plays_by_age: tally.focus_ages.counts().collect(),
            lines: lines.map(|(line, hits)| coverage.line(line, hits)).collect(),
        }
    }
}
