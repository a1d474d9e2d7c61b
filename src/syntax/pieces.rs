//! Parsing a long file in pieces, on every core.
//!
//! In a sound file nothing carries over an unindented `*scene` line, so it may be cut at any of
//! them. A mistake can reach across one, so a file that has any is parsed again as a whole.

use memchr::memmem;
use rayon::prelude::*;

use super::lines::Reader;
use super::tree::{Contract, Fragment, Scene};
use super::{body, whole};
use crate::diagnostic::FileId;

/// The least that is worth handing to another thread.
const PIECE: usize = 16 * 1024;

/// The tree of a file, unless it is short or has anything to report.
pub fn sound_fragment(file: FileId, text: &str) -> Option<Fragment<'_>> {
    let cut_after = |&cut: &usize| {
        let from = cut + PIECE;
        Some(from + memmem::find(text.as_bytes().get(from..)?, b"\n*scene ")? + 1)
    };
    let mut cuts: Vec<_> = std::iter::successors(Some(cut_after(&0)?), cut_after).collect();
    cuts.push(text.len());
    let ((mut fragment, found), later) = rayon::join(
        || whole(file, &text[..cuts[0]]),
        || {
            let each = cuts.par_windows(2).map(|cuts| scenes(file, &text[..cuts[1]], cuts[0]));
            each.collect::<Option<Vec<_>>>()
        },
    );
    fragment.scenes.extend(later?.into_iter().flatten());
    found.is_empty().then_some(fragment)
}

fn scenes(file: FileId, text: &str, start: usize) -> Option<Vec<Scene<'_>>> {
    let mut reader = Reader::starting_at(file, text, start);
    let (_, scenes) = body::body(&mut reader, &mut Contract::default());
    reader.finish().1.is_empty().then_some(scenes)
}
