//! Asking questions of a world: what its lives are like, how to get somewhere, and what leads to what.

mod demand;
pub mod graph;
pub mod jump;
mod links;
pub mod reach;
pub mod simulate;
pub mod why;
