//! What the interpreter tells whoever is watching. A silent run compiles all of it away.

use super::{Life, Refusal, View};
use crate::vocabulary::{Assign, Stat};
use crate::world::{Condition, FragmentId, Menu, Slot, Sum, Text, World};

#[expect(unused_variables, reason = "an observer hears only what it asks for")]
pub trait Observer {
    /// The pace has called for an ordinary fragment, and this is what the draw found.
    fn drew(&mut self, world: &World, life: &Life, drawn: Option<FragmentId>) {}

    fn began(&mut self, view: View) {}

    /// The instruction at `view.run.pc` is about to run.
    fn reached(&mut self, view: View) {}

    fn said(&mut self, view: View, text: Text) {}

    fn remembered(&mut self, view: View, text: Text) {}

    /// Decides a block's or a choice's condition. Only a debugger has cause to disagree with it.
    #[inline(always)]
    fn judge(&mut self, view: View, condition: &Condition, asker: Asker) -> bool {
        view.holds(condition)
    }

    /// `sum`, which may hold dice, is about to be worked out for `slot`.
    fn reckoning(&mut self, view: View, sum: &Sum, slot: Slot) {}

    /// A variable or a transient has been written.
    fn wrote(&mut self, view: View, slot: Slot, how: Written) {}

    fn affected(&mut self, view: View, stat: Stat, before: u8) {}

    fn offered(&mut self, view: View, menu: &Menu) {}

    /// `choice` is a place in the menu.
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
    Choice,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Written {
    Assigned(Assign),
    Defaulted,
    Erased,
}
