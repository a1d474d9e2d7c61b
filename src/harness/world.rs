//! Compiled content, for the benchmark that translates it into ink.

use std::path::Path;
use std::sync::Arc;

use crate::compile::{self, Content};
pub use crate::dice::Dice;
pub use crate::vocabulary::{Assign, Comparator, Scale, Stat};
pub use crate::world::*;

/// The world in a content directory, or a count of its errors.
pub fn build(root: &Path) -> Result<Arc<World>, String> {
    compile::build(&Content::read(root)).into_world().map_err(|report| report.tally())
}
