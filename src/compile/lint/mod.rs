//! Checks that need a fragment's whole flow, or the whole world.

mod flow;
mod ranges;
mod slips;

pub use flow::{Flow, flow};

use super::catalogue::Index;
use super::lower::{Context, Usage};
use crate::compile::findings::Findings;
use crate::diagnostic::Diagnostic;
use crate::vocabulary::{Age, Ages, FragmentKind};
use crate::world::Fragment;

pub fn world(
    context: Context,
    index: &Index,
    fragments: &[Fragment],
    usage: &[Usage],
    found: &mut Findings,
) {
    let ages = playable_ages(fragments, usage);
    unled_fragments(context, fragments, usage, found);

    let mut first_set: Vec<Option<Age>> = vec![None; context.catalogue.variables.len()];
    for (used, ages) in usage.iter().zip(&ages) {
        for variable in &used.sets {
            let first = &mut first_set[variable.index()];
            *first = Some(first.map_or(ages.first, |age| age.min(ages.first)));
        }
    }
    for ((variable, first), registered) in
        context.catalogue.variables.iter().zip(&first_set).zip(&index.registered_innate)
    {
        let awaits_dice = *registered == Some(true);
        let is_set =
            variable.owner.is_some() || variable.is_innate() || (first.is_some() && !awaits_dice);
        if !is_set && !context.doubts.may_be_mentioned(&variable.name) {
            let (missing, remedy) = match awaits_dice {
                true => ("declares the innate", "declare it as an `innate`"),
                false => ("sets the shared variable", "give it a `*set:`"),
            };
            let message = format!("no fragment {missing} `{}`", variable.name);
            found.push(Diagnostic::error("never-set", variable.span, message).help(format!(
                "it is a promise nobody kept: {remedy} in some fragment, or remove it"
            )));
        }
    }
    slips::misspelt_declarations(context, usage, found);
    let timeline = ranges::Timeline { context, ages: &ages, first_set: &first_set };
    fragments.iter().zip(&ages).for_each(|(fragment, &ages)| timeline.check(fragment, ages, found));
}

/// The ages at which each fragment can play, given that `*next` ignores age ranges.
fn playable_ages(fragments: &[Fragment], usage: &[Usage]) -> Vec<Ages> {
    let drawn =
        |fragment: &Fragment| (fragment.kind != FragmentKind::Linked).then_some(fragment.ages);
    let mut ages: Vec<_> = fragments.iter().map(drawn).collect();
    let mut pending: Vec<_> = (0..fragments.len()).collect();
    while let Some(caller) = pending.pop() {
        let Some(from) = ages[caller] else { continue };
        for target in usage[caller].leads_to.iter().map(|id| id.index()) {
            let widened = Some(ages[target].map_or(from, |own| own.hull(from)));
            if std::mem::replace(&mut ages[target], widened) != widened {
                pending.push(target);
            }
        }
    }
    ages.into_iter().map(|ages| ages.unwrap_or(Ages::from(0))).collect()
}

fn unled_fragments(
    context: Context,
    fragments: &[Fragment],
    usage: &[Usage],
    found: &mut Findings,
) {
    let successors = |index: usize| usage[index].leads_to.iter().map(|id| id.index());
    let mut reached = Reached::new(fragments.len());
    let drawn = (0..fragments.len()).filter(|&index| fragments[index].kind != FragmentKind::Linked);
    drawn.for_each(|index| reached.flood(index, successors));

    let mut is_target = vec![false; fragments.len()];
    (0..fragments.len()).flat_map(successors).for_each(|target| is_target[target] = true);
    for index in reached.roots_of_the_rest(0..fragments.len(), |index| is_target[index], successors)
    {
        let fragment = &fragments[index];
        if !context.doubts.may_be_mentioned(&fragment.id) && !fragment.id.starts_with('#') {
            let error = Diagnostic::error(
                "nothing-leads-here",
                fragment.span,
                format!("nothing leads to the linked fragment `{}`", fragment.id),
            );
            found.push(error.help(format!(
                "add `*next {}` to a fragment that can be drawn, or give this one another `kind`",
                fragment.id
            )));
        }
    }
}

/// Which nodes of a graph have been got to.
struct Reached(Vec<bool>);

impl Reached {
    fn new(nodes: usize) -> Self {
        Self(vec![false; nodes])
    }

    fn flood<I: IntoIterator<Item = usize>>(
        &mut self,
        from: usize,
        successors: impl Fn(usize) -> I,
    ) {
        let (mut next, mut pending) = (Some(from), Vec::new());
        while let Some(node) = next.take().or_else(|| pending.pop()) {
            if !std::mem::replace(&mut self.0[node], true) {
                successors(node).into_iter().for_each(|each| pending.extend(next.replace(each)));
            }
        }
    }

    /// The unreached candidates to blame for the others: first those that nothing points to, then
    /// one of each ring that is left.
    fn roots_of_the_rest<I: IntoIterator<Item = usize>>(
        &mut self,
        candidates: impl Iterator<Item = usize> + Clone,
        is_target: impl Fn(usize) -> bool,
        successors: impl Fn(usize) -> I,
    ) -> Vec<usize> {
        let mut roots = Vec::new();
        for node in candidates.clone().filter(|&node| !is_target(node)).chain(candidates) {
            if !self.0[node] {
                roots.push(node);
                self.flood(node, &successors);
            }
        }
        roots
    }
}
