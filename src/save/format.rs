//! A record as RON text, and back.

use std::path::Path;

use ron::ser::PrettyConfig;
use serde::Deserialize;

use crate::disk::{self, Cause, FileError, MIB};
use crate::journal::{Event, Fate, Record, VERSION};
use crate::vocabulary::{OLDEST, Stat};

pub const MAX_SAVE: u64 = 64 * MIB;

pub fn read(path: &Path) -> Result<Record, FileError> {
    from_text(&disk::read_text(path, MAX_SAVE)?).map_err(|cause| Cause::Invalid(cause).at(path))
}

pub fn to_text(record: &Record) -> String {
    // Deep enough to put each event on a line of its own.
    let layout = PrettyConfig::new().depth_limit(4).indentor(" ").new_line("\n");
    ron::ser::to_string_pretty(record, layout)
        .expect("a record holds nothing that RON cannot write")
        + "\n"
}

/// The record, or why the text is not one.
pub fn from_text(text: &str) -> Result<Record, String> {
    #[derive(Deserialize)]
    struct Probe {
        version: u32,
    }

    let parsed = ron::from_str::<Record>(text);
    let version = match &parsed {
        Ok(record) => Some(record.version),
        Err(_) => ron::from_str::<Probe>(text).ok().map(|probe| probe.version),
    };
    match (version, parsed) {
        (Some(version), _) if version > VERSION => Err(format!(
            "this life was saved by a newer threescore (format version {version}; this one reads {VERSION}); upgrade to open it"
        )),
        (Some(0), _) => Err("there is no save format version 0".to_owned()),
        (_, Ok(record)) => match flaw(&record) {
            None => Ok(record),
            Some(flaw) => Err(format!("this save is damaged: {flaw}")),
        },
        (_, Err(_)) if text.trim().is_empty() => Err("this file is empty".to_owned()),
        (_, Err(error)) => Err(explain(text, &error)),
    }
}

fn explain(text: &str, error: &ron::error::SpannedError) -> String {
    const LONGEST_QUOTE: usize = 200;
    let at = error.span.end;
    if !text.contains("version") {
        return "this is not a saved life".to_owned();
    }
    if at.line >= text.trim_end().lines().count() && !text.trim_end().ends_with("\n)") {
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
    let is_past_range = |event: &Event| matches!(event, Event::Change(crate::journal::Change::Stat { to, .. }) if *to > Stat::MAX);
    let chapter = record.journal.iter().find(|chapter| chapter.events.iter().any(is_past_range))?;
    Some(format!("a stat in `{}` is above {}", chapter.fragment, Stat::MAX))
}
