//! The simple facts that bar each fragment, listed under the fact.
//!
//! Most candidates of a draw are out for a simple reason: they have been played, or wait on a flag.
//! A life keeps count of these bars as its facts change, so a draw passes over such fragments
//! without reading their headers. Of a fragment with no bar, only the rest is judged.

use std::sync::Arc;

use super::{Catalogue, Condition, Fragment, FragmentId, GroupId, Interval, Slot, Test, Within};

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
    all: Vec<(FragmentId, Interval)>,
}

impl Bars {
    /// As they stand when every fact is 0.
    pub fn new(fragments: &[Fragment], catalogue: &Catalogue, slots: usize, groups: usize) -> Self {
        let mut needs = Needs { slots, fragments: fragments.len(), starts: vec![], all: vec![] };
        let (mut listed, mut standing) = (Vec::new(), vec![0; fragments.len()]);
        for (id, fragment) in (0..).map(FragmentId).zip(fragments) {
            let mut need = |fact, interval: Interval| {
                standing[id.index()] += i32::from(!interval.contains(0));
                listed.push((needs.number(fact), (id, interval)));
            };
            if fragment.repeat.is_none() {
                need(fragment.group.map_or(Fact::Played(id), Fact::GroupPlayed), is(false));
            }
            if let Some(requires) = &fragment.requires {
                sort_needs(requires, true, catalogue, &mut need, &mut |_, _| {});
            }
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

    /// Raises a bar that nothing takes down.
    pub fn forbid(&mut self, fragment: FragmentId) {
        self.standing[fragment.index()] += 1;
    }

    #[inline(always)]
    pub fn update(&mut self, fact: Fact, old: i64, new: i64) {
        let (needs, fact) = (&*self.needs, self.needs.number(fact));
        for (id, need) in &needs.all[needs.starts[fact] as usize..needs.starts[fact + 1] as usize] {
            self.standing[id.index()] +=
                i32::from(need.contains(old)) - i32::from(need.contains(new));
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

/// The test of a fact that is 1 or 0.
fn is(truth: bool) -> Interval {
    Interval::new(truth.into(), truth.into())
}

/// Sorts what it takes for the condition to give `verdict`: `need` hears of each fact that must be
/// in an interval, and `rest` of each other part and the verdict that it must give.
pub(super) fn sort_needs(
    condition: &Condition,
    verdict: bool,
    catalogue: &Catalogue,
    need: &mut impl FnMut(Fact, Interval),
    rest: &mut impl FnMut(&Condition, bool),
) {
    match (&condition.test, verdict) {
        (&Test::Within(within), _)
            if catalogue.variable_in(within.slot).is_some()
                && let Some(interval) =
                    (Within { inside: within.inside == verdict, ..within }).interval() =>
        {
            need(Fact::Value(within.slot), interval);
        }
        (&Test::Played(fragment), _) => need(Fact::Played(fragment), is(verdict)),
        (Test::Not(inner), _) => sort_needs(inner, !verdict, catalogue, need, rest),
        (Test::All(parts), true) | (Test::Any(parts), false) => {
            parts.iter().for_each(|part| sort_needs(part, verdict, catalogue, need, rest));
        }
        (Test::Any(parts), true) if let Some((slot, intervals)) = one_of(parts, catalogue) => {
            intervals.into_iter().for_each(|interval| need(Fact::Value(slot), interval));
        }
        _ => rest(condition, verdict),
    }
}

/// `x = a || x = c` needs `x` to be from `a` to `c`, and in no gap between them.
fn one_of(parts: &[Condition], catalogue: &Catalogue) -> Option<(Slot, Vec<Interval>)> {
    let range = |part: &Condition| match part.test {
        Test::Within(within) if within.inside => Some(within),
        _ => None,
    };
    let mut ranges = parts.iter().map(range).collect::<Option<Vec<_>>>()?;
    ranges.sort_by_key(|range| range.low);
    let Within { slot, low, mut high, .. } = *ranges.first()?;
    catalogue.variable_in(slot).filter(|_| ranges.iter().all(|range| range.slot == slot))?;
    let mut intervals = Vec::new();
    for range in ranges {
        if range.low > high.saturating_add(1) {
            // From the top of the gap, round to its bottom.
            intervals.push(Interval::new(range.low, high));
        }
        high = high.max(range.high);
    }
    intervals.push(Interval::new(low, high));
    Some((slot, intervals))
}
