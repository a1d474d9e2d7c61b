//! A life as Markdown that reads like a short biography.

use super::{Beat, Panel, Record};
use crate::prose::Prose;
use crate::text::{inert, one_line};
use crate::vocabulary::Stat;

pub fn biography(record: &Record) -> String {
    let panel = Panel::at(record, record.now());
    let mut blocks = vec![format!("# {}", line(&panel.name))];
    blocks.push(match &panel.death {
        Some(death) => format!("Died aged {}. {}", death.age, emphasised(&death.cause)),
        None => format!("Aged {}, and still living.", panel.age),
    });
    for (index, chapter) in record.journal.iter().enumerate() {
        let beats = record.beats(index);
        if !beats.is_empty() {
            blocks.push(format!("## {}", line(&chapter.heading())));
        }
        blocks.extend(beats.iter().filter_map(|(_, beat)| block(beat)));
    }
    let homeless = record.notes.iter().filter(|note| note.chapter >= record.journal.len());
    blocks.extend(homeless.filter_map(|note| block(&Beat::Note(note))));

    let memories =
        panel.memories.iter().map(|(age, memory)| format!("- At {age}: {}", emphasised(memory)));
    section(&mut blocks, "Remembered for", memories);
    section(
        &mut blocks,
        "People",
        panel.people.iter().map(|person| format!("- {}", line(&person.description()))),
    );
    let stats = Stat::ALL.map(|stat| {
        format!(
            "- {}: {} at birth, {} at {}",
            stat.meaning(),
            record.birth.stats[stat as usize],
            panel.stats[stat as usize],
            panel.age
        )
    });
    section(&mut blocks, "In figures", stats.into_iter());
    blocks.push(format!(
        "A life in the world \"{}\", from seed {}.",
        line(&record.world),
        record.seed
    ));
    blocks.join("\n\n")
}

fn section(blocks: &mut Vec<String>, title: &str, items: impl Iterator<Item = String>) {
    let items: Vec<_> = items.collect();
    if !items.is_empty() {
        blocks.extend([format!("## {title}"), items.join("\n")]);
    }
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
