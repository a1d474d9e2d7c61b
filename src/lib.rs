//! threescore: one whole life, birth to death, in the terminal.
//!
//! The library exists for the binary and its benchmarks. `docs/architecture.md` is the map.

pub mod cli;
mod compile;
mod diagnostic;
mod dice;
mod disk;
mod explore;
pub mod harness;
mod journal;
mod lexicon;
mod life;
mod lsp;
mod playthrough;
mod prose;
mod save;
mod submission;
mod syntax;
mod text;
mod textio;
mod ui;
mod vocabulary;
mod world;
