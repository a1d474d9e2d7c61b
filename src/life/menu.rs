//! Opening a menu, and taking one of its choices.

use std::hint::{cold_path, select_unpredictable};

use super::{Asker, Life, Observer, Run, View};
use crate::world::{Address, Menu, Program, Stretch, Wire, World};

/// For each byte, how many of its bits are set, and which.
static SET_BITS: [(usize, [u32; 8]); 256] = {
    let (mut table, mut index) = ([(0, [0; 8]); 256], 0);
    while index < 256 * 8 {
        let (byte, place) = (index / 8, index % 8);
        let (count, places) = &mut table[byte];
        places[*count] = place as u32;
        *count += byte >> place & 1;
        index += 1;
    }
    table
};

impl Life {
    /// Lists the choices that can be picked.
    #[inline(always)]
    pub(super) fn offer(
        &mut self,
        world: &World,
        program: &Program,
        run: impl Fn() -> Run,
        rows: Stretch,
        observer: &mut impl Observer,
    ) {
        self.offered.clear();
        for row in rows.of(&program.rows) {
            let view = || View { world, life: self, run: run() };
            let fresh = row.all & !self.value(row.spent).cast_unsigned();
            let mut open = fresh;
            for gate in row.gates.of(&program.gates) {
                let choice = gate.choice as usize;
                let mut holds = gate.interval.contains(self.value(gate.slot));
                if gate.further != Wire::YES {
                    cold_path();
                    holds = view().follow(&program.circuit, gate.further);
                    if gate.has_dice && fresh & gate.bit != 0 {
                        observer.rolled_for(view(), choice, holds);
                    }
                }
                debug_assert!(view().agrees(Asker::Choice(choice), holds));
                if fresh & gate.bit != 0 {
                    holds = observer.judge(view(), Asker::Choice(choice), holds);
                }
                open = select_unpredictable(holds, open, open & !gate.bit);
            }
            // Eight at a time, as a loop over the open ones would end at an unforeseeable point.
            for first in (row.first..row.end).step_by(8) {
                let (count, places) = SET_BITS[usize::from(open as u8)];
                let length = self.offered.len() + count;
                self.offered.extend_from_slice(&places.map(|place| first + place));
                self.offered.truncate(length);
                open >>= 8;
            }
        }
    }

    /// Closes the menu, and gives the body of the choice at this place in it.
    #[inline(always)]
    pub(super) fn take(&mut self, program: &Program, rows: Stretch, choice: u32) -> Address {
        let (row, place) = (choice as usize / Menu::ROW, choice as usize % Menu::ROW);
        let row = &rows.of(&program.rows)[row];
        self.values[row.spent.index()] |= (row.once & 1 << place).cast_signed();
        self.offered.clear();
        program.bodies[row.first_body as usize + place]
    }
}
