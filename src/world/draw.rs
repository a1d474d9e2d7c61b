//! The candidates for each age and kind, worked out once so that a draw need not judge the world.

use std::sync::Arc;

use super::{Fragment, FragmentId, Rules};
use crate::dice::Stream;
use crate::vocabulary::{Age, FragmentKind};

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

#[derive(Debug, Default)]
pub struct DrawTable {
    pub candidates: Vec<FragmentId>,
    /// The weight of each candidate and all before it.
    running_weights: Vec<u64>,
}

impl DrawTables {
    pub fn new(fragments: &[Fragment], rules: &Rules) -> Self {
        let mut years: Vec<Year> = Vec::new();
        for age in 0..=rules.max_age {
            let table = |kind, last_year: fn(&Year) -> &Arc<DrawTable>| {
                let table = DrawTable::new(fragments, kind, age);
                // Neighbouring years often have the same candidates, and sharing keeps them in cache.
                let same =
                    years.last().map(last_year).filter(|last| last.candidates == table.candidates);
                same.cloned().unwrap_or_else(|| Arc::new(table))
            };
            years.push(Year {
                milestones: table(FragmentKind::Milestone, |year| &year.milestones),
                ordinary: table(FragmentKind::Ordinary, |year| &year.ordinary),
                endings: table(FragmentKind::Ending, |year| &year.endings),
                per_decade: rules.per_decade(age),
                per_thousand: rules.per_thousand(age),
            });
        }
        Self(years)
    }

    /// A life that is past `max_age`, by a jump or an edit, lives out that last year.
    #[inline]
    pub fn year(&self, age: Age) -> &Year {
        &self.0[usize::from(age).min(self.0.len() - 1)]
    }
}

impl DrawTable {
    fn new(fragments: &[Fragment], kind: FragmentKind, age: Age) -> Self {
        let (mut table, mut total) = (Self::default(), 0);
        for (id, fragment) in (0..).map(FragmentId).zip(fragments) {
            if fragment.kind == kind && fragment.ages.contains(age) {
                total += u64::from(fragment.weight);
                table.candidates.push(id);
                table.running_weights.push(total);
            }
        }
        table
    }

    /// A candidate by weight, eligible or not.
    #[inline]
    pub fn pick(&self, stream: &mut Stream) -> Option<FragmentId> {
        let point = stream.below(*self.running_weights.last()?);
        Some(self.candidates[self.running_weights.partition_point(|&total| total <= point)])
    }
}
