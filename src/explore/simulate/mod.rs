//! Playing many lives at random, and reporting on them.
//!
//! A life depends only on its seed, and whatever is counted is a whole number, so the figures are
//! the same however the lives are shared among threads.

mod chart;
mod coverage;
mod histogram;
mod never;
mod player;
mod report;
mod scribe;
mod tally;
mod text;
mod unread;
mod watcher;
mod worker;

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;

use rayon::ThreadPool;

pub use never::Rule;
pub use player::relive;
pub use report::Report;

use crate::dice::Key;
use crate::world::{FragmentId, World};
use tally::Tally;
use worker::Worker;

/// How many lives a thread takes at a time.
const BATCH: u64 = 32;

pub struct Plan<'a> {
    pub world: &'a World,
    /// The lives have this seed and those that follow it.
    pub first_life: u64,
    pub lives: u64,
    pub never: Vec<Rule<'a>>,
    /// Builds every line of prose, and not only those that the report needs.
    pub render: bool,
    /// The one fragment to report on.
    pub focus: Option<FragmentId>,
}

/// Sets runs with neighbouring seeds far apart, so that they share no lives.
pub fn first_life_of_run(seed: u64) -> u64 {
    Key::seed(seed).stream().below(1_000_000_000_000)
}

/// `progress` hears how many more lives are done. `command` words the way to relive one.
pub fn run(
    plan: &Plan,
    threads: &ThreadPool,
    progress: impl Fn(u64) + Sync,
    command: impl Fn(u64) -> String,
) -> Report {
    let (started, taken) = (Instant::now(), AtomicU64::new(0));
    let tallies = threads.broadcast(|_| {
        let mut worker = Worker::new(plan);
        loop {
            let first = taken.fetch_add(BATCH, Ordering::Relaxed);
            if first >= plan.lives {
                return worker.into_tally();
            }
            let end = plan.lives.min(first + BATCH);
            (first..end).for_each(|number| worker.live(number));
            progress(end - first);
        }
    });
    let tally = tallies.into_iter().reduce(Tally::merged).unwrap_or_else(|| Tally::new(plan.world));
    Report::new(plan, &tally, started.elapsed(), command)
}
