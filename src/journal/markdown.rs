//! A life as Markdown: a short biography, and then the story as it was read.

use super::{Beat, Panel, Record};
use crate::prose::Prose;
use crate::text::{inert, one_line};
use crate::vocabulary::{Age, Stat};

/// Each stage of life, from its first age.
const STAGES: [(Age, &str); 6] = [
    (0, "Childhood"),
    (13, "Youth"),
    (20, "The twenties and thirties"),
    (40, "Middle age"),
    (60, "Later years"),
    (75, "Old age"),
];

pub fn biography(record: &Record) -> String {
    let panel = Panel::at(record, record.now());
    let name = line(&panel.name);
    let opening = match &panel.death {
        Some(death) => format!("{name} died aged {}. {}", death.age, sentence(&death.cause)),
        None => format!("{name} is aged {}, and still living.", panel.age),
    };
    let mut blocks = vec![format!("# {name}"), opening];
    blocks.extend(stages(&panel.memories));
    let people = panel.people.iter().map(|person| format!("- {}", line(&person.description())));
    section(&mut blocks, "People", people.collect::<Vec<_>>().join("\n"));
    section(&mut blocks, "In figures", figures(record, &panel));
    section(&mut blocks, "The story", story(record));
    blocks.push("---".to_owned());
    let world = line(&record.world);
    blocks.push(format!("A life in the world \"{world}\", from seed {}.", record.seed));
    blocks.join("\n\n")
}

fn section(blocks: &mut Vec<String>, title: &str, body: String) {
    if !body.is_empty() {
        blocks.extend([format!("## {title}"), body]);
    }
}

/// What was remembered, as a paragraph for each stage of life.
fn stages(memories: &[(Age, Prose)]) -> impl Iterator<Item = String> {
    let stage = |age: Age| STAGES[STAGES.partition_point(|&(from, _)| from <= age) - 1].1;
    memories.chunk_by(move |left, right| stage(left.0) == stage(right.0)).map(move |memories| {
        let sentences: Vec<_> = memories.iter().map(|(_, memory)| sentence(memory)).collect();
        format!("**{}.** {}", stage(memories[0].0), sentences.join(" "))
    })
}

fn sentence(prose: &Prose) -> String {
    let words = prose.to_string();
    let is_closed =
        words.trim_end_matches(['"', '\'', '”', '’', ' ']).ends_with(['.', '!', '?', '…']);
    emphasised(prose) + if is_closed { "" } else { "." }
}

fn figures(record: &Record, panel: &Panel) -> String {
    let each = Stat::ALL.map(|stat| {
        let (first, last) = (record.birth.stats[stat as usize], panel.stats[stat as usize]);
        format!("- {}: {first} at birth, {last} at {}", stat.meaning(), panel.age)
    });
    each.join("\n")
}

fn story(record: &Record) -> String {
    let mut blocks = Vec::new();
    for (index, chapter) in record.journal.iter().enumerate() {
        let beats = record.beats(index);
        if !beats.is_empty() {
            blocks.push(format!("### {}", line(&chapter.heading())));
        }
        blocks.extend(beats.iter().filter_map(|(_, beat)| block(beat)));
    }
    // A life in which nothing happened may still have notes.
    let homeless = record.notes_in(record.journal.len());
    blocks.extend(homeless.iter().filter_map(|note| block(&Beat::Note(note))));
    blocks.join("\n\n")
}

fn block(beat: &Beat) -> Option<String> {
    match beat {
        Beat::Prose(prose) => Some(emphasised(prose)),
        Beat::Menu(menu) => Some(format!("**{}**", line(&menu.taken()?.label.to_string()))),
        Beat::Note(note) => {
            Some(format!("> **Note** ({}): {}", line(&note.place()), line(&note.text)))
        }
        _ => None,
    }
}

fn emphasised(prose: &Prose) -> String {
    let mut markdown = String::new();
    let spans: Vec<_> = prose.spans().collect();
    for run in spans.chunk_by(|left, right| left.1 == right.1) {
        let text = escape(&inert(&run.iter().map(|&(text, _)| text).collect::<String>()));
        let words = text.trim();
        if run[0].1 && !words.is_empty() {
            markdown.push_str(&text.replacen(words, &format!("*{words}*"), 1));
        } else {
            markdown.push_str(&text);
        }
    }
    let lines: Vec<_> =
        markdown.lines().map(str::trim).filter(|line| !line.is_empty()).map(guard_start).collect();
    lines.join("\\\n")
}

fn line(text: &str) -> String {
    guard_start(&escape(one_line(text).trim()))
}

fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in text.chars() {
        if "\\`*_[]<>#|~&$".contains(c) {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    escaped
}

/// Keeps a line from being taken for a list item, a rule or a heading's underline.
fn guard_start(line: &str) -> String {
    let (digits, rest) =
        line.split_at(line.find(|c: char| !c.is_ascii_digit()).unwrap_or(line.len()));
    let marks: &[char] = if digits.is_empty() { &['-', '+', '='] } else { &['.', ')'] };
    if rest.starts_with(marks) { format!("{digits}\\{rest}") } else { line.to_owned() }
}
