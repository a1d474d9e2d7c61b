//! Asking questions of a world by playing it silently.

pub mod explain;
pub mod simulate;
