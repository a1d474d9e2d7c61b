//! Reading `world.json`.

use super::catalogue::check_spelling;
use super::doubts::Doubts;
use super::findings::Findings;
use super::json::{Json, Quoted};
use crate::diagnostic::{Diagnostic, FileId, Sources};
use crate::text::one_line;
use crate::vocabulary::{Age, OLDEST, Pronouns};
use crate::world::{Names, Rules, Topic};

const MOST_PER_DECADE: u32 = 1000;
const MOST_TOPICS: usize = 200;

/// The rules, and the `never` conditions as written.
pub fn read(
    sources: &Sources,
    file: Option<FileId>,
    doubts: &mut Doubts,
    found: &mut Findings,
) -> (Rules, Vec<Quoted>) {
    let mut rules = Rules::default();
    let Some(file) = file else { return (rules, Vec::new()) };
    let keys = ["id", "title", "topics", "pace", "mortality", "max_age", "names", "never"];
    let root = Json::root(sources, file).map_err(|error| found.push(error)).ok();
    let Some([id, title, topics, pace, mortality, max_age, names, never]) =
        root.and_then(|root| root.fields(keys, found))
    else {
        doubts.topics_lost = true;
        return (rules, Vec::new());
    };
    for (value, rule) in [(id, &mut rules.id), (title, &mut rules.title)] {
        if let Some(given) = value.and_then(|value| value.string(found)) {
            *rule = one_line(&given.text).into();
        }
    }
    if let Some(topics) = topics {
        let read = read_topics(topics, found);
        doubts.topics_lost |= read.is_none();
        rules.topics = read.unwrap_or_default();
    }
    if let Some(pace) = pace {
        rules.pace = by_age(pace, "per_decade", MOST_PER_DECADE, found);
    }
    if let Some(mortality) = mortality {
        rules.mortality = by_age(mortality, "per_thousand", 1000, found);
    }
    if let Some(oldest) = max_age.and_then(|value| age(value, found)) {
        rules.max_age = oldest;
    }
    if let Some(names) = names {
        read_names(names, &mut rules.names, found);
    }
    (rules, never.and_then(|never| never.strings(found)).unwrap_or_default())
}

fn read_topics(topics: Json, found: &mut Findings) -> Option<Vec<Topic>> {
    let entries = topics.entries(found)?;
    if entries.len() > MOST_TOPICS {
        found.push(
            topics
                .should_be(&format!("at most {MOST_TOPICS} topics"))
                .help("a player reads through them all; join the ones that are alike"),
        );
        return None;
    }
    let each = entries.into_iter().map(|(name, description)| {
        found.extend(check_spelling(&name.text, name.span));
        let description = description.string(found).map(|quoted| one_line(&quoted.text));
        Topic { name: name.text.into(), description: description.unwrap_or_default().into() }
    });
    Some(each.collect())
}

fn by_age(table: Json, rate_key: &str, most: u32, found: &mut Findings) -> Vec<(Age, u32)> {
    let mut rows: Vec<(Age, u32)> = Vec::new();
    for row in table.items(found).unwrap_or_default() {
        let Some(fields) = row.fields(["from", rate_key], found) else { continue };
        let [Some(from), Some(rate)] = fields else {
            let error = Diagnostic::error(
                "missing-key",
                row.span,
                format!("each row needs `from` and `{rate_key}`"),
            );
            found.push(error.help(format!("as in `{{ \"from\": 40, \"{rate_key}\": 5 }}`")));
            continue;
        };
        let Some((first, rate)) = age(from, found).zip(at_most(rate, most, found)) else {
            continue;
        };
        if rows.last().is_some_and(|&(previous, _)| previous >= first) {
            found.push(
                from.should_be("later than the age in the row before")
                    .help("list the rows from youngest to oldest"),
            );
        }
        rows.push((first, rate));
    }
    rows
}

fn age(value: Json, found: &mut Findings) -> Option<Age> {
    at_most(value, OLDEST.into(), found).map(|age| age as Age)
}

fn at_most(value: Json, most: u32, found: &mut Findings) -> Option<u32> {
    let expected = format!("a whole number from 0 to {most}");
    // A spreadsheet writes 80 as `80.0`.
    let number: f64 = value.get(&expected, found)?;
    if number.fract() != 0.0 || !(0.0..=most.into()).contains(&number) {
        found.push(value.should_be(&expected));
        return None;
    }
    Some(number as u32)
}

fn read_names(value: Json, names: &mut Names, found: &mut Findings) {
    let [he, she, they] = Pronouns::WORDS;
    let Some(given) = value.fields([he, she, they, "family"], found) else { return };
    for (given, list) in given.into_iter().zip(names.given.iter_mut().chain([&mut names.family])) {
        let Some((value, read)) = given.and_then(|value| Some((value, value.strings(found)?)))
        else {
            continue;
        };
        let cleaned: Vec<Box<str>> =
            read.iter().map(|name| one_line(&name.text).trim().into()).collect();
        if cleaned.is_empty() || cleaned.iter().any(|name| name.is_empty()) {
            found.push(
                value
                    .should_be("a list of one or more names, none of them blank")
                    .help("leave the key out to use the default list"),
            );
        } else {
            *list = cleaned;
        }
    }
}
