//! Lives on disk.

mod file;
mod format;
mod store;

pub use file::SaveFile;
pub use format::{from_text, read, to_text};
pub use store::{Saved, Store, lives_in};
