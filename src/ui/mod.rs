//! The front ends, and the terminal handling and text layout that they share.

pub mod editor;
pub mod lines;
pub mod live;
pub mod plain;
pub mod terminal;
pub mod textio;
pub mod theme;
pub mod wrap;
