//! A list of names that stays quick to search, exactly or for a near miss, however long it is.

use std::cmp::Ordering;
use std::ops::Deref;
use std::sync::OnceLock;

use crate::text::nearest;

/// A list this short is searched from end to end.
const SHORT: usize = 16;

/// In a longer list than four times this, a near miss is sought only this far each way from where
/// it would be filed. One slip leaves the start or the end of a name as it was.
const NEIGHBOURS: usize = 64;

#[derive(Clone, Debug, Default)]
pub struct Lexicon {
    names: Box<[Box<str>]>,
    by_start: OnceLock<Box<[u32]>>,
    by_end: OnceLock<Box<[u32]>>,
}

impl Lexicon {
    pub fn position(&self, name: &str) -> Option<usize> {
        if self.len() <= SHORT {
            return self.iter().position(|each| **each == *name);
        }
        let (order, place) = self.file(&self.by_start, str::cmp, name);
        order.get(place).map(|&index| index as usize).filter(|&index| *self[index] == *name)
    }

    /// The other name that `slip` is most likely a slip for.
    pub fn nearest(&self, slip: &str) -> Option<&str> {
        let is_other = |name: &&str| *name != slip;
        if self.len() <= 4 * NEIGHBOURS {
            return nearest(slip, self.iter().map(|name| &**name).filter(is_other));
        }
        let lowered = slip.to_lowercase();
        let from_the_end = |left: &str, right: &str| left.bytes().rev().cmp(right.bytes().rev());
        let places = [
            self.file(&self.by_start, str::cmp, &lowered),
            self.file(&self.by_end, from_the_end, &lowered),
        ];
        let around = places.into_iter().flat_map(|(order, place)| {
            order[place.saturating_sub(NEIGHBOURS)..].iter().take(2 * NEIGHBOURS)
        });
        nearest(slip, around.map(|&index| &*self[index as usize]).filter(is_other))
    }

    /// The names' positions in one order, and where `name` would go among them.
    fn file<'a>(
        &self,
        order: &'a OnceLock<Box<[u32]>>,
        compare: fn(&str, &str) -> Ordering,
        name: &str,
    ) -> (&'a [u32], usize) {
        let at = |index: u32| &*self[index as usize];
        let order = order.get_or_init(|| {
            let mut order: Box<[u32]> = (0..self.len() as u32).collect();
            order.sort_by(|&left, &right| compare(at(left), at(right)));
            order
        });
        (order, order.partition_point(|&index| compare(at(index), name).is_lt()))
    }
}

impl Deref for Lexicon {
    type Target = [Box<str>];

    fn deref(&self) -> &Self::Target {
        &self.names
    }
}

impl<'a> FromIterator<&'a str> for Lexicon {
    fn from_iter<I: IntoIterator<Item = &'a str>>(names: I) -> Self {
        Self { names: names.into_iter().map(Box::from).collect(), ..Self::default() }
    }
}

impl PartialEq for Lexicon {
    fn eq(&self, other: &Self) -> bool {
        self.names == other.names
    }
}

impl Eq for Lexicon {}
