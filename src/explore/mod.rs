//! Asking questions of a world by playing it silently.

pub mod simulate;
pub use crate::life::explain;
