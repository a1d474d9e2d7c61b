//! threescore: one whole life, birth to death, in the terminal.
//!
//! The library exists for the binary and its benchmarks. `docs/architecture.md` is the map.
#![allow(dead_code)]

pub mod cli;
mod diagnostic;
mod dice;
mod disk;
mod text;
mod ui;
