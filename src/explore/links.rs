//! What can change each value, and what leads to each fragment.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::vocabulary::Assign;
use crate::world::{FragmentId, Op, Pc, Slot, Sum, World};

static NOTHING: Sum = Sum::Constant(0);

pub struct Links<'w> {
    world: &'w World,
    writes: FxHashMap<(Slot, Option<FragmentId>), Vec<Write<'w>>>,
    callers: FxHashMap<FragmentId, Vec<(FragmentId, Pc)>>,
}

/// A `*set:`, `*unset:`, `*tmp` or effect.
#[derive(Clone, Copy)]
pub struct Write<'w> {
    pub fragment: FragmentId,
    pub pc: Pc,
    pub slot: Slot,
    pub assign: Assign,
    pub value: &'w Sum,
}

impl<'w> Links<'w> {
    pub fn of(world: &'w World) -> Self {
        let mut links = Self { world, writes: FxHashMap::default(), callers: FxHashMap::default() };
        for (id, fragment) in world.fragments() {
            for (pc, op) in fragment.code.ops() {
                let (slot, assign, value) = match op {
                    Op::Set { slot, assign, value } => (*slot, *assign, value),
                    Op::Start { slot, value, .. } => (*slot, Assign::To, &**value),
                    Op::Unset(slot) => (*slot, Assign::To, &NOTHING),
                    Op::Effect { stat, amount } => (Slot::of(*stat), Assign::Add, amount),
                    Op::Next(target) => {
                        links.callers.entry(*target).or_default().push((id, pc));
                        continue;
                    }
                    _ => continue,
                };
                let write = Write { fragment: id, pc, slot, assign, value };
                links.writes.entry((slot, links.owner(slot, id))).or_default().push(write);
            }
        }
        links
    }

    /// Every write to the slot that `reader` means. Each fragment has its own transients.
    pub fn writes(&self, slot: Slot, reader: FragmentId) -> &[Write<'w>] {
        self.writes.get(&(slot, self.owner(slot, reader))).map_or(&[], Vec::as_slice)
    }

    /// Every `*next` that names a fragment.
    pub fn callers(&self, fragment: FragmentId) -> &[(FragmentId, Pc)] {
        self.callers.get(&fragment).map_or(&[], Vec::as_slice)
    }

    /// A fragment and all whose `*next` chains can end in it, nearest first.
    pub fn chains_into(&self, fragment: FragmentId) -> Vec<FragmentId> {
        let (mut found, mut seen) = (vec![fragment], FxHashSet::from_iter([fragment]));
        let mut visited = 0;
        while let Some(&next) = found.get(visited) {
            let callers = self.callers(next).iter().map(|&(caller, _)| caller);
            found.extend(callers.filter(|&caller| seen.insert(caller)));
            visited += 1;
        }
        found
    }

    /// The fragment that a slot belongs to, if it is a transient.
    pub fn owner(&self, slot: Slot, user: FragmentId) -> Option<FragmentId> {
        (slot >= self.world.catalogue.first_scratch()).then_some(user)
    }
}
