//! Facts that can be imposed on a life from outside its story.

use super::{FragmentId, VariableId};
use crate::vocabulary::{Age, Stat};

/// One thing that `--set` makes true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Age(Age),
    Stat(Stat, u8),
    Played(FragmentId),
    /// The value is as a slot holds it.
    Variable(VariableId, i64),
}
