//! Marks a life that is over while its player has yet to read how, so that Continue offers it.
//!
//! The mark is an empty hidden file beside the save. Losing it costs nothing but the offer.

use std::fs;
use std::path::{Path, PathBuf};

pub fn place(save: &Path) {
    _ = fs::write(beside(save), "");
}

pub fn remove(save: &Path) {
    _ = fs::remove_file(beside(save));
}

pub fn is_in(save: &Path) -> bool {
    beside(save).exists()
}

fn beside(save: &Path) -> PathBuf {
    save.with_file_name(format!(".{}.unread", save.file_name().unwrap_or_default().display()))
}
