//! A program that leaves some instructions out, and the means to count them all the same.

use super::link::{link, onward};
use super::{Circuit, FragmentId, Op, Pc, Program, Wire, World};

#[derive(Default)]
pub struct Abridged {
    pub program: Program,
    /// For each step, the instruction at which its way begins.
    pub(super) origins: Vec<Pc>,
}

impl Abridged {
    /// `heard` gives the condition under which an instruction's texts are wanted. Jumps are left
    /// out, and so are lines that are never wanted.
    pub fn new(world: &World, heard: impl Fn(FragmentId, &Op, &mut Circuit) -> Wire) -> Self {
        link(world, |id, op, circuit| match op {
            Op::Jump(_) => Wire::NO,
            _ => heard(id, op, circuit),
        })
    }

    /// Given how often each step was taken, adds how often each of a fragment's instructions ran.
    pub fn add_hits(&self, world: &World, id: FragmentId, taken: &[u64], hits: &mut [u64]) {
        let (code, own) = (&world[id].code, self.program[id].steps);
        // For each instruction, how many passed it and whither.
        let mut passing = vec![(0, Pc(0)); code.instructions.len()];
        let steps = own.of(&self.program.steps).iter().zip(own.of(&self.origins));
        for ((step, origin), &times) in steps.zip(own.of(taken)) {
            passing[origin.index()] = (times, step.pc);
        }
        for (pc, op) in code.ops() {
            let (times, end) = passing[pc.index()];
            hits[pc.index()] += times;
            if times > 0 && pc != end {
                let next = &mut passing[onward(pc, op).index()];
                *next = (next.0 + times, end);
            }
        }
    }
}
