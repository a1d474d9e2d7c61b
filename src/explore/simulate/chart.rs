//! Numbers and small charts as text.

use std::collections::BTreeMap;

use indicatif::HumanCount;

use super::histogram::share;

const BAR_WIDTH: f64 = 40.0;
/// A chart of ages has at most about this many rows.
const ROWS: usize = 12;

/// Never rounds to none or all what is neither.
pub fn percent(share: f64) -> String {
    match share * 100.0 {
        0.0 => "0%".into(),
        100.0 => "100%".into(),
        ..0.05 => "<0.1%".into(),
        99.95.. => ">99.9%".into(),
        percent => format!("{percent:.1}%"),
    }
}

pub fn number(value: usize) -> HumanCount {
    HumanCount(value as u64)
}

/// A bar that is full at 1, and empty only at 0.
pub fn bar(length: f64) -> String {
    let eighths = (length * BAR_WIDTH * 8.0).ceil() as usize;
    "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8]
}

/// One row for each band of ages.
pub fn by_age(counts: &BTreeMap<usize, u64>) -> Vec<String> {
    let (Some(&first), Some(&last)) = (counts.keys().next(), counts.keys().next_back()) else {
        return Vec::new();
    };
    let fits = |width: &usize| last / width - first / width < ROWS;
    let width = [1, 2, 5, 10, 20, 50].into_iter().find(fits).unwrap_or(100);
    let bands: Vec<(usize, u64)> = (first / width..=last / width)
        .map(|band| band * width)
        .map(|from| (from, counts.range(from..from + width).map(|(_, count)| count).sum()))
        .collect();
    let (total, most) = (counts.values().sum(), bands.iter().map(|band| band.1).max().unwrap_or(0));
    let row = |(from, count)| {
        let ages = range(from, from + width - 1);
        format!("{ages:>7} {:>6} {}", percent(share(count, total)), bar(share(count, most)))
    };
    bands.into_iter().map(row).collect()
}

pub fn range(first: usize, last: usize) -> String {
    if first == last { first.to_string() } else { format!("{first}-{last}") }
}
