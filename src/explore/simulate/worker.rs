//! One thread's share of the lives, played in a program that grows shorter as its texts are read.

use super::Plan;
use super::tally::Tally;
use super::unread::Unread;
use super::watcher::{WORD_SAMPLE, Watcher};
use crate::world::{Abridged, Op, Wire};

pub struct Worker<'a> {
    plan: &'a Plan<'a>,
    watcher: Watcher<'a>,
    abridged: Abridged,
    /// The life before which the program is next cut down.
    next_review: u64,
}

impl<'a> Worker<'a> {
    pub fn new(plan: &'a Plan<'a>) -> Self {
        let mut watcher = Watcher::new(plan);
        let abridged = abridge(plan, &mut watcher, 0);
        Self {
            plan,
            watcher,
            abridged,
            next_review: if plan.render { u64::MAX } else { WORD_SAMPLE },
        }
    }

    /// Lives must come in rising order of their numbers in the plan.
    pub fn live(&mut self, number: u64) {
        if number >= self.next_review {
            self.next_review = number.saturating_mul(3);
            self.count_hits();
            // Freed first, so that the next can take its memory.
            self.abridged = Abridged::default();
            self.abridged = abridge(self.plan, &mut self.watcher, number);
        }
        self.watcher.live(number, &self.abridged.program);
    }

    fn count_hits(&mut self) {
        let Watcher { tally, taken, .. } = &mut self.watcher;
        for (id, _) in self.plan.world.fragments() {
            let hits = &mut tally.hits[tally.fragments[id.index()].first_instruction..];
            self.abridged.add_hits(self.plan.world, id, taken, hits);
        }
    }

    pub fn into_tally(mut self) -> Tally {
        self.count_hits();
        self.watcher.tally
    }
}

/// The program for this life and those after it, none of whose steps has been taken.
fn abridge(plan: &Plan, watcher: &mut Watcher, number: u64) -> Abridged {
    let (world, tally) = (plan.world, &watcher.tally);
    let abridged = Abridged::new(world, |id, op, circuit| {
        if plan.render || (number < WORD_SAMPLE && matches!(op, Op::Say(_))) {
            return Wire::YES;
        }
        let written = &tally.written[tally.fragments[id.index()].first_part..];
        Unread { world, code: &world[id].code, written }.teaches(op, circuit)
    });
    watcher.taken = vec![0; abridged.program.steps.len()];
    abridged
}
