//! How often each small whole number came up.

use serde::Serialize;

#[derive(Clone, Debug, Default)]
pub struct Histogram(Vec<u64>);

/// Where the values lie. Half are at or below `median`, a tenth at or below `p10`, and so on.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Spread {
    pub min: usize,
    pub p10: usize,
    pub median: usize,
    pub p90: usize,
    pub max: usize,
}

impl Histogram {
    #[inline]
    pub fn note(&mut self, value: usize) {
        self.add(value, 1);
    }

    #[inline]
    pub fn add(&mut self, value: usize, times: u64) {
        if value >= self.0.len() {
            self.0.resize(value + 1, 0);
        }
        self.0[value] += times;
    }

    pub fn absorb(&mut self, other: &Self) {
        other.counts().for_each(|(value, times)| self.add(value, times));
    }

    /// The values that came up, in rising order, each with how often.
    pub fn counts(&self) -> impl Iterator<Item = (usize, u64)> {
        self.0.iter().copied().enumerate().filter(|&(_, times)| times > 0)
    }

    pub fn count(&self, value: usize) -> u64 {
        self.0.get(value).copied().unwrap_or(0)
    }

    pub fn total(&self) -> u64 {
        self.0.iter().sum()
    }

    pub fn spread(&self) -> Option<Spread> {
        let total = self.total();
        let at = |percent: u64| {
            let (wanted, mut passed) = ((total * percent).div_ceil(100), 0);
            self.counts().find_map(|(value, times)| {
                passed += times;
                (passed >= wanted).then_some(value)
            })
        };
        Some(Spread { min: at(0)?, p10: at(10)?, median: at(50)?, p90: at(90)?, max: at(100)? })
    }
}

/// `part` of `whole`, from 0 to 1.
pub fn share(part: u64, whole: u64) -> f64 {
    part as f64 / whole.max(1) as f64
}
