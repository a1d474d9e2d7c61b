//! The front ends, and the terminal handling and text layout that they share.

pub mod editor;
pub mod game;
pub mod lines;
pub mod live;
pub mod plain;
mod prompt;
pub mod terminal;
pub mod textio;
pub mod theme;
pub mod wrap;
