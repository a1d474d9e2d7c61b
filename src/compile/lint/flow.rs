//! Paths through one fragment: lines and scenes never reached, loops with no way out, and
//! transients read before they start.

use super::Reached;
use crate::compile::findings::Findings;
use crate::diagnostic::{Diagnostic, Span};
use crate::syntax::tree::Damage;
use crate::vocabulary::Assign;
use crate::world::{Code, Op, Pc, Slot};

/// Each costs a walk of the whole fragment.
const MOST_COMPUTED_TRANSIENTS: usize = 256;

/// What lowering learned that the code does not say.
#[derive(Default)]
pub struct Flow {
    /// A `*goto` has no sure target, so any scene may have been meant.
    pub lost_the_way: bool,
    pub scratch_reads: Vec<(Slot, Pc, Span)>,
}

pub fn flow(code: &Code, flow: &Flow, damage: &Damage, found: &mut Findings) {
    unreached(code, flow, damage, found);
    endless_loops(code, found);
    skipped_transients(code, flow, found);
}

fn successors(code: &Code, pc: usize) -> impl Iterator<Item = usize> {
    code.successors(Pc(pc as u32)).map(Pc::index)
}

fn unreached(code: &Code, flow: &Flow, damage: &Damage, found: &mut Findings) {
    let successors = |pc| successors(code, pc);
    let mut reached = Reached::new(code.instructions.len());
    reached.flood(0, successors);
    let is_reached = |pc: Pc| reached.0[pc.index()];
    if code.scenes.iter().all(|scene| is_reached(scene.start))
        && code.ops().all(|(pc, op)| is_reached(pc) || !op.is_written())
    {
        return;
    }

    let mut is_target = vec![false; code.instructions.len()];
    for (pc, op) in code.ops() {
        if let Op::Goto(target) = op {
            is_target[target.index()] |=
                code.scene_at(pc).is_none_or(|scene| scene.start != *target);
        }
    }
    // A lost `*scene` or `>` line strands the lines that were under it.
    let may_lack_a_line = flow.lost_the_way || damage.gate_strayed;
    let mut excused = Findings::default();
    stranded_lines(code, &mut reached, if may_lack_a_line { &mut excused } else { found });
    let starts = code.scenes.iter().map(|scene| scene.start.index());
    for start in reached.roots_of_the_rest(starts, |start| is_target[start], successors) {
        let Some(scene) = code.scene_at(Pc(start as u32)) else { continue };
        if !flow.lost_the_way && !damage.mentioned.contains(&&*scene.name) {
            let error = Diagnostic::error(
                "nothing-leads-here",
                scene.span,
                format!("nothing leads to the scene `{}`", scene.name),
            );
            found.push(error.help(format!(
                "add `*goto {}` where it should begin; play never falls into the next scene",
                scene.name
            )));
        }
    }
}

/// Reports the first of each run of unreachable lines in the scenes that are reached.
fn stranded_lines(code: &Code, reached: &mut Reached, found: &mut Findings) {
    for (pc, op) in code.ops() {
        let scene_is_reached = code.scene_at(pc).is_none_or(|scene| reached.0[scene.start.index()]);
        if scene_is_reached && op.is_written() && !reached.0[pc.index()] {
            let warning =
                Diagnostic::warning("unreachable", code.span(pc), "this line can never be reached");
            found.push(warning.help("every path above it leaves by `*goto`, `*end`, `*next` or `*die`; move it up, or remove it"));
            reached.flood(pc.index(), |pc| successors(code, pc));
        }
    }
}

fn endless_loops(code: &Code, found: &mut Findings) {
    // Every loop has a `*goto` that points backwards.
    let returns = code.ops().filter(|&(pc, op)| matches!(*op, Op::Goto(target) if target <= pc));
    let returns: Vec<_> = returns.map(|(pc, _)| pc.index()).collect();
    if returns.is_empty() {
        return;
    }
    // The edges into each instruction are chained, each to the one before.
    let length = code.instructions.len();
    let (mut last_into, mut edges) = (vec![u32::MAX; length], Vec::with_capacity(length * 3 / 2));
    for from in 0..length {
        successors(code, from).for_each(|to| {
            let before = std::mem::replace(&mut last_into[to], edges.len() as u32);
            edges.push((from as u32, before));
        });
    }
    let predecessors = |pc: usize| {
        let edge = |index: u32| edges.get(index as usize).copied();
        let chain = std::iter::successors(edge(last_into[pc]), move |&(_, before)| edge(before));
        chain.map(|(from, _)| from as usize)
    };
    let mut can_stop = Reached::new(length);
    for (pc, op) in code.ops() {
        if matches!(op, Op::Menu(_) | Op::End | Op::Finish | Op::Next(_) | Op::Die(_)) {
            can_stop.flood(pc.index(), predecessors);
        }
    }
    for pc in returns.into_iter().rev() {
        if !can_stop.0[pc] {
            let error = Diagnostic::error(
                "endless-loop",
                code.spans[pc],
                "this loop has no choice in it and no way out",
            );
            found.push(error.help("give it a menu, or an `*if` that leads elsewhere"));
            can_stop.flood(pc, predecessors);
        }
    }
}

fn skipped_transients(code: &Code, flow: &Flow, found: &mut Findings) {
    let starts = code.ops().filter_map(|(pc, op)| {
        if let Op::Start { slot, .. } = op { Some((pc, *slot)) } else { None }
    });
    for (count, (start, transient)) in starts.enumerate() {
        if count == MOST_COMPUTED_TRANSIENTS {
            let message = format!(
                "a fragment may have at most {MOST_COMPUTED_TRANSIENTS} transients that are rolled or computed"
            );
            return found.push(
                Diagnostic::error("too-many-transients", code.span(start), message)
                    .help("start the rest at a constant, and `*set:` them"),
            );
        }
        let gives_a_value = |pc: usize| match code.instructions[pc].op {
            Op::Start { slot, .. } | Op::Set { slot, assign: Assign::To, .. } | Op::Unset(slot) => {
                slot == transient
            }
            _ => false,
        };
        let mut unstarted = Reached::new(code.instructions.len());
        unstarted.flood(0, |pc| successors(code, pc).filter(move |_| !gives_a_value(pc)));
        if let Some(&(_, _, read)) = flow
            .scratch_reads
            .iter()
            .find(|&&(slot, pc, _)| slot == transient && unstarted.0[pc.index()])
        {
            let error = Diagnostic::error(
                "transient-skipped",
                read,
                "a path can reach this without passing its `*tmp` line",
            );
            found.push(error.related(code.span(start), "it is rolled or computed here").help(
                "move the `*tmp` above the branch, or start it at a constant and `*set:` it",
            ));
        }
    }
}
