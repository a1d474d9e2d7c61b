//! Lines that undo a demand for good, and that only earlier choices can steer a life round.

use crate::explore::demand::{Demand, Move};
use crate::explore::links::Write;
use crate::vocabulary::FragmentKind;
use crate::world::{Condition, FragmentId, Op, Pc, World};

/// How far above a line its `*if`s are looked for.
const FURTHEST: u32 = 400;

pub struct Spoiler<'w> {
    pub write: Write<'w>,
    /// Any of these verdicts keeps the line from running.
    pub escapes: Vec<(&'w Condition, bool)>,
}

impl<'w> Spoiler<'w> {
    /// `writes` are all those to the demand's only slot.
    pub fn all(
        world: &'w World,
        reader: FragmentId,
        demand: &Demand,
        writes: &[Write<'w>],
    ) -> Vec<Self> {
        let (harmful, harmless): (Vec<&Write>, Vec<_>) =
            writes.iter().partition(|write| spoils(write, demand));
        let is_before = |one: &Write, other: &Write| match one.fragment == other.fragment {
            true => one.pc < other.pc,
            false => world[one.fragment].ages.last < world[other.fragment].ages.first,
        };
        let is_in_the_way = |write: &Write| {
            (write.fragment == reader && write.slot >= world.catalogue.first_scratch())
                || world[write.fragment].ages.last <= world[reader].ages.first
                || world[write.fragment]
                    .code
                    .ops()
                    .any(|(_, op)| matches!(*op, Op::Next(next) if next == reader))
        };
        (harmful.into_iter())
            .filter(|write| {
                harmless.iter().all(|other| is_before(other, write)) && is_in_the_way(write)
            })
            .map(|&write| Self { write, escapes: escapes(world, write).unwrap_or_default() })
            .filter(|spoiler| !spoiler.escapes.is_empty())
            .collect()
    }
}

/// Whether a write leaves the demand unmet, when it was met and nothing else has been written.
fn spoils(write: &Write, demand: &Demand) -> bool {
    let value = match Move::of(write) {
        Move::By(step) if demand.gap(0.0) == 0.0 => step,
        Move::By(_) => return false,
        Move::To(value) => value,
    };
    value.weights.is_empty() && demand.gap(value.least) * demand.gap(value.most) > 0.0
}

/// There are none for a line under a choice, which is dodged by looking one choice ahead.
fn escapes<'w>(world: &'w World, write: Write) -> Option<Vec<(&'w Condition, bool)>> {
    let (fragment, mut escapes) = (&world[write.fragment], Vec::new());
    let scene = fragment.code.scene_at(write.pc).map_or(0, |scene| scene.start.0);
    for pc in (scene.max(write.pc.0.saturating_sub(FURTHEST))..write.pc.0).map(Pc) {
        match fragment.code.op(pc) {
            Op::Menu(menu) if write.pc < menu.after => return None,
            Op::Branch { condition, otherwise } if write.pc < *otherwise => {
                escapes.push((&**condition, false));
            }
            Op::Branch { condition, otherwise } if matches!(*fragment.code.op(Pc(otherwise.0 - 1)), Op::Jump(end) if write.pc < end) =>
            {
                escapes.push((&**condition, true));
            }
            _ => {}
        }
    }
    let requires = fragment.requires.as_ref().filter(|_| fragment.kind == FragmentKind::Milestone);
    escapes.extend(requires.map(|requires| (requires, false)));
    Some(escapes)
}
