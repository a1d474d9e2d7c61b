//! A fragment's code read backwards.

use crate::world::{Code, Op, Pc};

/// How far back one stretch is followed, which keeps a huge fragment from taking squared time.
pub const LONGEST_STRETCH: u32 = 400;

pub struct Backflow {
    predecessors: Vec<Vec<Pc>>,
    /// Whether some line can run twice in one run.
    pub loops: bool,
}

impl Backflow {
    pub fn of(code: &Code) -> Self {
        let (mut predecessors, mut loops) = (vec![Vec::new(); code.instructions.len()], false);
        for (pc, _) in code.ops() {
            for next in code.successors(pc) {
                predecessors[next.index()].push(pc);
                loops |= next <= pc;
            }
        }
        Self { predecessors, loops }
    }

    pub fn predecessors(&self, pc: Pc) -> &[Pc] {
        &self.predecessors[pc.index()]
    }

    /// The earliest instruction from which play cannot but come to `end`, with no other way in
    /// between them. The conditions along such a stretch have no bearing on getting to its end.
    pub fn head_of_stretch(&self, code: &Code, end: Pc) -> Pc {
        let (mut head, mut earliest_way_in) = (end, end);
        for pc in (end.0.saturating_sub(LONGEST_STRETCH)..end.0).rev().map(Pc) {
            let ways_in = self.predecessors(Pc(pc.0 + 1));
            let leaves = matches!(code.op(pc), Op::Next(_) | Op::Die(_) | Op::End | Op::Finish)
                || code.successors(pc).any(|next| next <= pc || next > end);
            if leaves || ways_in.iter().any(|&from| from > pc) {
                break;
            }
            earliest_way_in = ways_in.iter().copied().fold(earliest_way_in, Pc::min);
            if earliest_way_in == pc {
                head = pc;
            }
        }
        head
    }
}
