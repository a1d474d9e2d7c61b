//! A record as RON text, and back.

use std::path::Path;

use ron::error::SpannedError;
use ron::ser::PrettyConfig;

use crate::disk::{self, Cause, FileError, MIB};
use crate::journal::{Change, Chapter, Event, Fate, Record, VERSION};
use crate::vocabulary::{OLDEST, Stat};

pub const MAX_SAVE: u64 = 64 * MIB;

pub fn read(path: &Path) -> Result<Record, FileError> {
    parse(&disk::read_text(path, MAX_SAVE)?, path)
}

pub(super) fn parse(text: &str, path: &Path) -> Result<Record, FileError> {
    from_text(text).map_err(|cause| Cause::Invalid(cause).at(path))
}

pub fn to_text(record: &Record) -> String {
    // Deep enough to put each event on a line of its own.
    let layout = PrettyConfig::new().depth_limit(4).indentor(" ").new_line("\n");
    let text = ron::ser::to_string_pretty(record, layout)
        .expect("a record holds nothing that RON cannot write");
    // RON escapes every apostrophe and needs none escaped. Bare ones can be read and searched for.
    text.replace("\\'", "'") + "\n"
}

/// The record, or why the text is not one.
pub fn from_text(text: &str) -> Result<Record, String> {
    let parsed = ron::from_str::<Record>(text);
    let version =
        parsed.as_ref().map_or_else(|_| stated_version(text), |record| Some(record.version));
    match (version, parsed) {
        (Some(version), _) if version > VERSION => Err(format!(
            "this life was saved by a newer threescore (format version {version}; this one reads {VERSION}); upgrade to open it"
        )),
        (Some(0), _) => Err("there is no save format version 0".to_owned()),
        (_, Ok(mut record)) => {
            if let Some(flaw) = flaw(&record) {
                return Err(format!("this save is damaged: {flaw}"));
            }
            record.gather_undone_notes();
            Ok(record)
        }
        (_, Err(error)) => Err(explain(text, &error)),
    }
}

/// Every version of the format opens with its number, so nothing after that need be understood.
fn stated_version(text: &str) -> Option<u32> {
    let (before, rest) = text.split_once(':')?;
    let mut after = rest.trim_start().split(|c: char| !c.is_ascii_digit());
    after.next().filter(|_| before.trim_end().ends_with("version"))?.parse().ok()
}

fn explain(text: &str, error: &SpannedError) -> String {
    const LONGEST_QUOTE: usize = 200;
    let (text, at) = (text.trim_end(), error.span.end);
    if text.is_empty() {
        return "this file is empty".to_owned();
    }
    if !text.contains("version:") && !text.contains("journal:") {
        return "this is not a saved life".to_owned();
    }
    let is_closed = text.ends_with("\n)") || error.code == ron::Error::TrailingCharacters;
    if at.line >= text.lines().count() && !is_closed {
        return format!("this save is truncated: it is cut short at line {}", at.line);
    }
    let cause: String = error.code.to_string().chars().take(LONGEST_QUOTE).collect();
    format!("this save is damaged at line {}, column {}: {cause}", at.line, at.col)
}

/// What the types allow and a life cannot hold.
fn flaw(record: &Record) -> Option<String> {
    if record.birth.stats.iter().any(|&stat| stat > Stat::MAX) {
        return Some(format!("a stat at birth is above {}", Stat::MAX));
    }
    if record.age() > OLDEST || record.journal.iter().any(|chapter| chapter.age > OLDEST) {
        return Some(format!("an age is above {OLDEST}"));
    }
    let open = record.open_menu().map(|_| record.now());
    for (number, (moment, menu)) in (1..).zip(record.decisions()) {
        let taken = menu.offers.iter().filter(|offer| offer.fate == Fate::Taken).count();
        if taken != 1 && open != Some(moment) {
            return Some(format!(
                "decision {number}, in `{}`, has {taken} choices taken",
                record.journal[moment.chapter].fragment
            ));
        }
    }
    let chapter = record.journal.iter().find(|chapter| has_stat_past_range(chapter))?;
    Some(format!("a stat in `{}` is above {}", chapter.fragment, Stat::MAX))
}

fn has_stat_past_range(chapter: &Chapter) -> bool {
    let made = chapter.events.iter().filter_map(|event| match event {
        Event::Change(change) | Event::Imposed(change) => Some(change),
        _ => None,
    });
    let mut changes = chapter.setup.iter().chain(made);
    changes
        .any(|change| matches!(*change, Change::Stat { from, to, .. } if from.max(to) > Stat::MAX))
}
