//! The Life panel as rows.

use ratatui::style::Style;
use ratatui::text::Span;

use super::sheet::{Sheet, faint, prose};
use crate::journal::{Acquaintance, Panel, PanelFact};
use crate::ui::theme;
use crate::vocabulary::{Age, Stat};

/// The cells that a stat's name, value and change take beside its bar.
const BESIDE_BAR: usize = 19;

pub fn write(sheet: &mut Sheet, life: &Panel) {
    for stat in Stat::ALL {
        write_stat(sheet, stat, life.committed_stats[stat as usize], life.stats[stat as usize]);
    }
    write_known(sheet, "People", &life.people);
    write_facts(sheet, "True now", &life.facts);
    write_facts(sheet, "No longer", &life.no_longer);
    write_known(sheet, "Places", &life.places);
    for (title, facts) in &life.details {
        write_facts(sheet, title, facts);
    }
    write_memories(sheet, life);
    section(sheet, "The years", &life.years, |sheet, (age, title)| {
        sheet.hanging(at_age(*age), &[title.as_str().into()]);
    });
}

/// A heading and its items, if there are any.
pub fn section<T>(sheet: &mut Sheet, title: &str, items: &[T], write: impl Fn(&mut Sheet, &T)) {
    if !items.is_empty() {
        sheet.section(title);
    }
    items.iter().for_each(|item| write(sheet, item));
}

pub fn write_memories(sheet: &mut Sheet, life: &Panel) {
    section(sheet, "Remembered", &life.memories, |sheet, (age, memory)| {
        sheet.hanging(at_age(*age), &prose(memory, Style::new()));
    });
}

pub fn write_acquaintance(sheet: &mut Sheet, known: &Acquaintance) {
    let description = known.description();
    let (name, rest) = description.split_at(known.name.len());
    sheet.indented(&[name.into(), faint(rest)], 2);
}

fn write_known(sheet: &mut Sheet, title: &str, known: &[Acquaintance]) {
    section(sheet, title, known, |sheet, one| {
        write_acquaintance(sheet, one);
        for fact in &one.facts {
            sheet.hanging(faint("  • "), &[Span::styled(&fact.text, style_of(fact))]);
        }
    });
}

fn write_facts(sheet: &mut Sheet, title: &str, facts: &[PanelFact]) {
    section(sheet, title, facts, |sheet, fact| {
        sheet.hanging(at_age(fact.age), &[Span::styled(&fact.text, style_of(fact))]);
    });
}

fn style_of(fact: &PanelFact) -> Style {
    if fact.undone { theme::FAINT } else { Style::new() }
}

fn at_age(age: Age) -> Span<'static> {
    faint(format!("{age:>3}  "))
}

/// The part of the bar that this fragment has won or lost is drawn with other signs.
fn write_stat(sheet: &mut Sheet, stat: Stat, before: u8, now: u8) {
    let room = sheet.columns.saturating_sub(BESIDE_BAR);
    let cells = |value: u8| (usize::from(value) * room).div_ceil(Stat::MAX.into());
    let change = i16::from(now) - i16::from(before);
    let reach = cells(before.max(now));
    let kept = cells(before.min(now)).min(reach.saturating_sub((change != 0).into()));
    let pending = if change == 0 { String::new() } else { format!(" {change:+}") };
    sheet.line(&[
        format!("{:10}", stat.meaning()).into(),
        Span::styled("━".repeat(kept), theme::MARK),
        Span::styled(
            if change > 0 { "━" } else { "╌" }.repeat(reach - kept),
            theme::change(change),
        ),
        faint("─".repeat(room - reach)),
        Span::styled(format!("{now:>4}"), theme::HEADING),
        Span::styled(pending, theme::change(change)),
    ]);
}
