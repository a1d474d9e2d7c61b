//! What the interpreter tells whoever is watching. A silent run compiles all of it away.

use super::{Life, Refusal, View};
use crate::vocabulary::{Assign, Stat};
use crate::world::{Address, FragmentId, Program, Slot, Step, Sum, Text, World};

#[expect(unused_variables, reason = "an observer hears only what it asks for")]
pub trait Observer {
    /// The pace has called for an ordinary fragment, and this is what the draw found.
    fn drew(&mut self, world: &World, program: &Program, life: &Life, drawn: Option<FragmentId>) {}

    fn began(&mut self, view: View) {}

    /// The instruction at `view.run.pc` is about to run.
    fn reached(&mut self, view: View, address: Address, step: &Step) {}

    fn said(&mut self, view: View, text: Text) {}

    fn remembered(&mut self, view: View, text: Text) {}

    /// Has the last word on an `*if` or a choice. Only a debugger has cause to disagree.
    #[inline(always)]
    fn judge(&mut self, view: View, asker: Asker, holds: bool) -> bool {
        holds
    }

    /// A choice's condition with dice has been judged.
    fn rolled_for(&mut self, view: View, choice: usize, holds: bool) {}

    /// `sum`, which is more than a small constant, is about to be worked out for `slot`.
    fn reckoning(&mut self, view: View, sum: &Sum, slot: Slot) {}

    /// A variable or a transient has been written.
    fn wrote(&mut self, view: View, slot: Slot, how: Written) {}

    fn affected(&mut self, view: View, stat: Stat, before: u8) {}

    fn offered(&mut self, view: View) {}

    /// Makes the choice on the spot, by its place among those offered, so that play need not pause.
    fn pick(&mut self, view: View) -> Option<usize> {
        None
    }

    /// A choice has been made while play was paused. `choice` is a place in the menu.
    fn chose(&mut self, view: View, choice: usize) {}

    fn chained(&mut self, view: View, target: FragmentId, refusal: Option<Refusal>) {}

    /// The fragment is over, and counts as played.
    fn ended(&mut self, view: View) {}

    /// A `*die` has named the cause.
    fn died(&mut self, view: View, cause: Text) {}
}

/// Watches nothing.
impl Observer for () {}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asker {
    Block,
    /// By its place in the menu.
    Choice(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Written {
    Assigned(Assign),
    Defaulted,
    Erased,
}
