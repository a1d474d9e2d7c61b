//! What the benchmarks need in-process. It is no stable interface.

mod screens;

pub use screens::Screens;
