//! What benchmarks, fuzz targets and a few tests need in-process. It is no stable interface.

pub mod fuzz;
mod saves;
mod screens;
mod textio;
pub mod world;

pub use saves::TimedLife;
pub use screens::{Screens, panic_on_screen};
pub use textio::TextioScript;
