//! threescore: one whole life, birth to death, in the terminal.
//!
//! The library exists for the binary and its benchmarks. `docs/architecture.md` is the map.
#![allow(dead_code)]

pub mod cli;
mod compile;
mod diagnostic;
mod dice;
mod disk;
mod prose;
mod syntax;
mod text;
mod textio;
mod ui;
mod vocabulary;
mod world;

pub use textio::TextioScript;
