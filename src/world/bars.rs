//! The simple facts that bar each fragment, listed under the fact.
//!
//! Most candidates of a draw are out for a simple reason: they have been played, or wait on a flag.
//! A life keeps count of these bars as its facts change, so a draw passes over such fragments
//! without reading their headers. A fragment with no bar must still be judged in full.

use std::sync::Arc;

use super::{Catalogue, Condition, Fragment, FragmentId, GroupId, Slot, Test, Within};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    Value(Slot),
    /// 1 once the fragment has been played.
    Played(FragmentId),
    /// 1 once some fragment of the group has been played.
    GroupPlayed(GroupId),
}

/// How many bars stand before each fragment in one life.
#[derive(Clone, Debug)]
pub struct Bars {
    standing: Vec<i32>,
    needs: Arc<Needs>,
}

#[derive(Debug)]
struct Needs {
    slots: usize,
    fragments: usize,
    /// Where each fact's needs start in `all`, and then where the last fact's end.
    starts: Vec<u32>,
    all: Vec<(FragmentId, Within)>,
}

impl Bars {
    /// As they stand when every fact is 0.
    pub fn new(fragments: &[Fragment], catalogue: &Catalogue, slots: usize, groups: usize) -> Self {
        let mut needs = Needs { slots, fragments: fragments.len(), starts: vec![], all: vec![] };
        let (mut listed, mut standing) = (Vec::new(), vec![0; fragments.len()]);
        for (id, fragment) in (0..).map(FragmentId).zip(fragments) {
            let mut need = |fact, within: Within| {
                standing[id.index()] += i32::from(!within.holds(0));
                listed.push((needs.number(fact), (id, within)));
            };
            if fragment.repeat.is_none() {
                need(fragment.group.map_or(Fact::Played(id), Fact::GroupPlayed), is(false));
            }
            fragment.requires.iter().for_each(|all| simple_needs(all, true, catalogue, &mut need));
        }
        listed.sort_by_key(|&(fact, _)| fact);
        let start = |wanted| listed.partition_point(|&(fact, _)| fact < wanted) as u32;
        needs.starts = (0..=slots + fragments.len() + groups).map(start).collect();
        needs.all = listed.into_iter().map(|(_, need)| need).collect();
        Self { standing, needs: Arc::new(needs) }
    }

    #[inline]
    pub fn bar(&self, fragment: FragmentId) -> bool {
        self.standing[fragment.index()] > 0
    }

    #[inline]
    pub fn update(&mut self, fact: Fact, old: i64, new: i64) {
        let (needs, fact) = (&*self.needs, self.needs.number(fact));
        for (id, need) in &needs.all[needs.starts[fact] as usize..needs.starts[fact + 1] as usize] {
            self.standing[id.index()] += i32::from(need.holds(old)) - i32::from(need.holds(new));
        }
    }
}

impl Needs {
    #[inline]
    fn number(&self, fact: Fact) -> usize {
        match fact {
            Fact::Value(slot) => slot.index(),
            Fact::Played(fragment) => self.slots + fragment.index(),
            Fact::GroupPlayed(group) => self.slots + self.fragments + group.index(),
        }
    }
}

/// The test of a fact that is 1 or 0. Its slot is not read.
fn is(truth: bool) -> Within {
    Within { low: 1, high: 1, slot: Slot::AGE, inside: truth }
}

/// Tells `need` each test of one fact that must pass for the condition to give `verdict`.
fn simple_needs(
    condition: &Condition,
    verdict: bool,
    catalogue: &Catalogue,
    need: &mut impl FnMut(Fact, Within),
) {
    match (&condition.test, verdict) {
        (&Test::Within(within), _) if catalogue.variable_in(within.slot).is_some() => {
            need(Fact::Value(within.slot), Within { inside: within.inside == verdict, ..within });
        }
        (&Test::Played(fragment), _) => need(Fact::Played(fragment), is(verdict)),
        (Test::Not(inner), _) => simple_needs(inner, !verdict, catalogue, need),
        (Test::All(parts), true) | (Test::Any(parts), false) => {
            parts.iter().for_each(|part| simple_needs(part, verdict, catalogue, need));
        }
        (Test::Any(parts), true) => {
            let alternatives: Option<Vec<_>> = (parts.iter())
                .map(|part| match part.test {
                    Test::Within(within) if within.inside => Some(within),
                    _ => None,
                })
                .collect();
            one_of(alternatives.unwrap_or_default(), catalogue, need);
        }
        _ => {}
    }
}

/// `x = a || x = c` needs `x` to be from `a` to `c`, and in no gap between them.
fn one_of(mut ranges: Vec<Within>, catalogue: &Catalogue, need: &mut impl FnMut(Fact, Within)) {
    ranges.sort_by_key(|range| range.low);
    let Some(mut hull) = ranges.first().copied() else { return };
    let slot = hull.slot;
    if catalogue.variable_in(slot).is_none() || ranges.iter().any(|range| range.slot != slot) {
        return;
    }
    for range in ranges {
        if range.low > hull.high.saturating_add(1) {
            need(
                Fact::Value(slot),
                Within { low: hull.high + 1, high: range.low - 1, slot, inside: false },
            );
        }
        hull.high = hull.high.max(range.high);
    }
    need(Fact::Value(slot), hull);
}
