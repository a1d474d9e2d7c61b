//! Finding text in a life, whatever its case, and marking it on the screen.

use std::ops::Range;

use ratatui::text::Span;

use super::sheet::length;
use crate::journal::{Beat, Moment, Record};
use crate::ui::theme;

/// A chapter's title, or a beat, that holds the text.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Hit {
    /// The earliest moment at which it can be read.
    pub moment: Moment,
    pub beat: Option<usize>,
    /// How far into the beat, in the units of a place.
    pub offset: usize,
}

pub fn hits(record: &Record, sought: &str) -> Vec<Hit> {
    let mut hits = Vec::new();
    for (chapter, each) in record.journal.iter().enumerate().filter(|(_, each)| each.is_seen()) {
        let beats = record.beats(chapter).into_iter().enumerate();
        let texts = beats.map(|(beat, (events, what))| (events, Some(beat), words(&what)));
        for (events, beat, text) in [(0, None, each.title.clone())].into_iter().chain(texts) {
            hits.extend(find(&text, sought).map(|found| Hit {
                moment: Moment { chapter, events },
                beat,
                offset: length(&text[..found.start]),
            }));
        }
    }
    hits
}

fn words(beat: &Beat) -> String {
    match beat {
        Beat::Prose(prose) | Beat::Remembered(prose) => prose.to_string(),
        Beat::Menu(menu) => menu.offers.iter().map(|offer| format!("{}\n", offer.label)).collect(),
        Beat::Roll(roll) => roll.to_string(),
        Beat::Fact(text) | Beat::Debug(text) => text.clone(),
        Beat::Note(note) => note.text.clone(),
        Beat::Stats(changes) => changes.iter().map(|change| format!("{change} ")).collect(),
    }
}

pub fn highlight<'a>(spans: Vec<Span<'a>>, sought: &str) -> Vec<Span<'a>> {
    if sought.is_empty() {
        return spans;
    }
    let mut marked = Vec::new();
    for span in spans {
        let mut rest = &*span.content;
        while let Some(found) = find(rest, sought) {
            marked.push(Span::styled(rest[..found.start].to_owned(), span.style));
            marked.push(Span::styled(rest[found.clone()].to_owned(), theme::SELECTED));
            rest = &rest[found.end..];
        }
        marked.push(Span::styled(rest.to_owned(), span.style));
    }
    marked
}

fn find(text: &str, sought: &str) -> Option<Range<usize>> {
    text.char_indices().find_map(|(start, _)| {
        let mut rest = text[start..].chars();
        let is_next =
            |wanted: char| rest.next().is_some_and(|c| c.to_lowercase().eq(wanted.to_lowercase()));
        sought.chars().all(is_next).then(|| start..text.len() - rest.as_str().len())
    })
}
