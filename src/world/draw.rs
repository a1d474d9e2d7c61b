//! The candidates for each age and kind, worked out once so that a draw need not judge the world.

use std::sync::Arc;

use super::{Fragment, FragmentId, Rules};
use crate::dice::Stream;
use crate::vocabulary::{Age, Ages, FragmentKind};

#[derive(Debug)]
pub struct DrawTables(Vec<Year>);

#[derive(Debug)]
pub struct Year {
    pub milestones: Arc<DrawTable>,
    pub ordinary: Arc<DrawTable>,
    pub endings: Arc<DrawTable>,
    pub per_decade: u32,
    pub per_thousand: u32,
}

/// Picks by weight in one step, by Walker's alias method: each candidate has a column of the same
/// height, and another candidate fills what its own weight leaves of it.
#[derive(Debug, Default)]
pub struct DrawTable {
    pub candidates: Vec<FragmentId>,
    columns: Vec<Column>,
    height: u64,
}

#[derive(Clone, Copy, Debug)]
struct Column {
    /// How much of the column is the first fragment's.
    level: u64,
    fragments: [FragmentId; 2],
}

impl DrawTables {
    pub fn new(fragments: &[Fragment], rules: &Rules) -> Self {
        let kinds = [FragmentKind::Milestone, FragmentKind::Ordinary, FragmentKind::Ending];
        let [milestones, ordinary, endings] =
            kinds.map(|kind| by_age(fragments, kind, rules.max_age));
        let years = (0..).zip(milestones).zip(ordinary).zip(endings);
        let year = |(((age, milestones), ordinary), endings)| Year {
            milestones,
            ordinary,
            endings,
            per_decade: rules.per_decade(age),
            per_thousand: rules.per_thousand(age),
        };
        Self(years.map(year).collect())
    }

    /// A life that is past `max_age`, by a jump or an edit, lives out that last year.
    #[inline]
    pub fn year(&self, age: Age) -> &Year {
        &self.0[usize::from(age).min(self.0.len() - 1)]
    }
}

fn by_age(fragments: &[Fragment], kind: FragmentKind, max_age: Age) -> Vec<Arc<DrawTable>> {
    let of_kind: Vec<(FragmentId, Ages)> = ((0..).map(FragmentId).zip(fragments))
        .filter_map(|(id, fragment)| (fragment.kind == kind).then_some((id, fragment.ages)))
        .collect();
    let mut table = Arc::<DrawTable>::default();
    let each = (0..=max_age).map(|age| {
        let in_range = of_kind.iter().filter(|(_, ages)| ages.contains(age));
        let candidates: Vec<_> = in_range.map(|&(id, _)| id).collect();
        // Neighbouring years often have the same candidates, and sharing keeps them in cache.
        if candidates != table.candidates {
            table = Arc::new(DrawTable::new(fragments, candidates));
        }
        table.clone()
    });
    each.collect()
}

impl DrawTable {
    fn new(fragments: &[Fragment], candidates: Vec<FragmentId>) -> Self {
        let weight = |id: &FragmentId| u64::from(fragments[id.index()].weight);
        let (width, height) = (candidates.len(), candidates.iter().map(weight).sum());
        let column = |id| Column { level: weight(id) * width as u64, fragments: [*id; 2] };
        let mut columns: Vec<_> = candidates.iter().map(column).collect();
        let (mut short, mut tall): (Vec<_>, Vec<_>) =
            (0..width).partition(|&index| columns[index].level < height);
        while let (Some(taker), Some(&giver)) = (short.pop(), tall.last()) {
            columns[taker].fragments[1] = candidates[giver];
            columns[giver].level -= height - columns[taker].level;
            if columns[giver].level < height {
                short.extend(tall.pop());
            }
        }
        Self { candidates, columns, height }
    }

    /// A candidate by weight, eligible or not.
    #[inline]
    pub fn pick(&self, stream: &mut Stream) -> Option<FragmentId> {
        let column = self.columns.get(stream.index(self.columns.len()))?;
        Some(column.fragments[usize::from(stream.below(self.height) >= column.level)])
    }
}
