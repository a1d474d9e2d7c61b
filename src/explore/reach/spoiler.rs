//! Lines that undo a demand for good, and that only earlier choices can steer a life round.

use super::flow::LONGEST_STRETCH;
use super::plan::MOST_WRITERS;
use crate::explore::demand::{Demand, Move};
use crate::explore::links::{Links, Write};
use crate::vocabulary::FragmentKind;
use crate::world::{Condition, FragmentId, Op, Pc, World};

pub struct Spoiler<'w> {
    pub write: Write<'w>,
    /// Any of these verdicts keeps the line from running.
    pub escapes: Vec<(&'w Condition, bool)>,
}

impl<'w> Spoiler<'w> {
    pub fn all(
        world: &'w World,
        links: &Links<'w>,
        reader: FragmentId,
        demand: &Demand,
    ) -> Vec<Self> {
        let [(slot, _)] = demand.weights[..] else { return Vec::new() };
        let writes = links.writes(slot, reader);
        if writes.len() > MOST_WRITERS {
            return Vec::new();
        }
        let (harmful, harmless): (Vec<&Write>, Vec<_>) =
            writes.iter().partition(|write| spoils(write, demand));
        let is_before = |one: &Write, other: &Write| match one.fragment == other.fragment {
            true => one.pc < other.pc,
            false => world[one.fragment].ages.last < world[other.fragment].ages.first,
        };
        let is_in_the_way = |write: &Write| {
            links.owner(slot, reader) == Some(write.fragment)
                || world[write.fragment].ages.last <= world[reader].ages.first
                || links.callers(reader).iter().any(|&(caller, _)| caller == write.fragment)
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
    let is_under_else = |otherwise: Pc| matches!(*fragment.code.op(Pc(otherwise.0 - 1)), Op::Jump(end) if write.pc < end);
    for pc in (scene.max(write.pc.0.saturating_sub(LONGEST_STRETCH))..write.pc.0).map(Pc) {
        match fragment.code.op(pc) {
            Op::Menu(menu) if write.pc < menu.after => return None,
            Op::Branch { condition, otherwise } if write.pc < *otherwise => {
                escapes.push((&**condition, false));
            }
            Op::Branch { condition, otherwise } if is_under_else(*otherwise) => {
                escapes.push((&**condition, true));
            }
            _ => {}
        }
    }
    let requires = fragment.requires.as_ref().filter(|_| fragment.kind == FragmentKind::Milestone);
    escapes.extend(requires.map(|requires| (requires, false)));
    Some(escapes)
}
