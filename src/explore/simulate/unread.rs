//! Which texts are worth writing.
//!
//! Prose is dear, so a text is written only when it would lead down a branch that has not been read.

use crate::world::{Circuit, Code, Op, Part, Text, Wire, World};

/// One fragment's code, and whether each of its parts has been written.
pub struct Unread<'a> {
    pub world: &'a World,
    pub code: &'a Code,
    pub written: &'a [bool],
}

impl Unread<'_> {
    /// The condition under which an instruction's texts have something to teach.
    pub fn teaches(&self, op: &Op, circuit: &mut Circuit) -> Wire {
        match *op {
            // Only writing it tells whether the fragment has shown anything.
            Op::Say(text) if !self.always_shows(text) => Wire::YES,
            _ => op.texts().fold(Wire::NO, |otherwise, text| self.strays(text, otherwise, circuit)),
        }
    }

    /// Leads to yes if the text would now come to a part that has not been written.
    fn strays(&self, text: Text, otherwise: Wire, circuit: &mut Circuit) -> Wire {
        let (parts, written) = (&self.code.parts[text.range()], &self.written[text.range()]);
        if !has_branches(parts) || !written.contains(&false) {
            return otherwise;
        }
        // Branches lead only forwards, so each part's wire is made from those after it.
        let mut wires = vec![otherwise; parts.len() + 1];
        for (index, part) in parts.iter().enumerate().rev() {
            let (next, at) = (wires[index + 1], |to: &u32| wires[(to - text.start) as usize]);
            wires[index] = match part {
                _ if !written[index] => Wire::YES,
                Part::When { condition, otherwise } if at(otherwise) != next => {
                    circuit.add(self.world, condition, [at(otherwise), next])
                }
                Part::Cycle(turns) if turns.iter().any(|turn| at(turn) != next) => Wire::YES,
                Part::Skip(target) => at(target),
                _ => next,
            };
        }
        wires[0]
    }

    /// Whether every way through a text has words on it.
    fn always_shows(&self, text: Text) -> bool {
        let parts = &self.code.parts[text.range()];
        let has_words = |part: &Part| match *part {
            Part::Words(run) => !self.code.run(run).trim_ascii_start().is_empty(),
            _ => false,
        };
        if parts.first().is_some_and(has_words) {
            return true;
        }
        let mut shows = vec![false; parts.len() + 1];
        for (index, part) in parts.iter().enumerate().rev() {
            let (next, at) = (shows[index + 1], |to: &u32| shows[(to - text.start) as usize]);
            shows[index] = match part {
                Part::When { otherwise, .. } => next && at(otherwise),
                Part::Cycle(turns) => turns.iter().all(at),
                Part::Skip(target) => at(target),
                _ => next || has_words(part),
            };
        }
        shows[0]
    }
}

fn has_branches(parts: &[Part]) -> bool {
    parts.iter().any(|part| matches!(part, Part::Seam))
}
