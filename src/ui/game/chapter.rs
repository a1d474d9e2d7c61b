//! One chapter set as rows: its prose, rolls, changes and choices.

use ratatui::style::Style;
use ratatui::text::Span;

use super::search::highlight;
use super::sheet::{GUTTER, Place, Sheet, faint, prose};
use crate::journal::{Beat, Fate, Menu, Record, Roll, StatChange};
use crate::life::Prospect;
use crate::ui::theme;

/// How a life's chapters are shown.
#[derive(Default)]
pub struct Manner {
    /// Whether each menu is shown whole, with the options that were not taken.
    pub every_option: bool,
    /// The check behind each choice that can be picked now.
    pub prospects: Vec<Option<Prospect>>,
    /// Text to highlight.
    pub sought: String,
    /// What Enter does after the last line, if anything.
    pub sequel: Option<&'static str>,
}

pub struct Typeset {
    pub sheet: Sheet,
    /// Where each beat starts.
    pub beats: Vec<Place>,
    /// Where the text starts that followed the last choice.
    pub fresh: Place,
}

/// Sets a whole chapter that is behind the reader, or so many `events` of the one they are in.
pub fn typeset(
    record: &Record,
    index: usize,
    events: Option<usize>,
    manner: &Manner,
    columns: usize,
) -> Typeset {
    let mut set = Typeset { sheet: Sheet::new(columns), beats: Vec::new(), fresh: 0 };
    let (sheet, beats) = (&mut set.sheet, record.beats(index));
    if let Some(chapter) = record.journal.get(index).filter(|_| !beats.is_empty()) {
        let title = highlight(vec![Span::styled(&chapter.title, theme::HEADING)], &manner.sought);
        sheet.hanging(Span::styled(format!("Age {}  ", chapter.age), theme::ACCENT), &title);
    }
    let mut after_mark = false;
    for (until, beat) in beats.iter().filter(|(until, _)| events.is_none_or(|read| *until <= read))
    {
        let is_mark = !matches!(beat, Beat::Prose(_) | Beat::Menu(_));
        if !(std::mem::replace(&mut after_mark, is_mark) && is_mark) {
            sheet.gap();
        }
        set.beats.push(sheet.end());
        if let Beat::Menu(menu) = beat
            && menu.taken().is_some()
            && !(manner.every_option && events == Some(*until))
        {
            set.fresh = sheet.end();
        }
        write_beat(sheet, beat, manner);
    }
    if events.is_none() && !sheet.rows.is_empty() {
        sheet.gap();
        sheet.line(&[]);
    }
    set
}

fn write_beat(sheet: &mut Sheet, beat: &Beat, manner: &Manner) {
    let (sign, style, spans) = match beat {
        Beat::Prose(text) => {
            return sheet.text(&highlight(prose(text, Style::new()), &manner.sought));
        }
        Beat::Menu(menu) => return write_menu(sheet, menu, manner),
        Beat::Roll(roll) => roll_mark(roll),
        Beat::Stats(changes) => ("±", theme::FAINT, changes.iter().flat_map(stat_change).collect()),
        Beat::Fact(fact) => ("•", theme::MARK, vec![Span::styled(fact, theme::MARK)]),
        Beat::Remembered(memory) => {
            let lead = Span::styled("Remembered: ", theme::MARK);
            ("◆", theme::MARK, [vec![lead], prose(memory, Style::new())].concat())
        }
        Beat::Debug(what) => {
            ("#", theme::NOTICE, vec![Span::styled(format!("Debug: {what}"), theme::NOTICE)])
        }
        Beat::Note(note) => {
            let text = Span::styled(format!("Note: {}", note.text), theme::NOTICE);
            ("¶", theme::NOTICE, vec![text, faint(format!(" ({})", note.place()))])
        }
    };
    sheet.hanging(
        Span::styled(format!("{GUTTER}{sign} "), style),
        &highlight(spans, &manner.sought),
    );
}

fn roll_mark(roll: &Roll) -> (&'static str, Style, Vec<Span<'_>>) {
    let (sign, style) = match roll.passed {
        Some(true) => ("✓", theme::GOOD),
        Some(false) => ("✗", theme::BAD),
        None => ("~", theme::FAINT),
    };
    let mut spans = vec![faint("Roll "), roll.shown.as_deref().unwrap_or_default().into()];
    if let Some(verdict) = roll.verdict() {
        spans.extend([": ".into(), Span::styled(verdict, style.bold())]);
    }
    (sign, style, spans)
}

fn stat_change(change: &StatChange) -> [Span<'static>; 2] {
    let moved = Span::styled(format!("{} {:+}", change.stat, change.by), theme::change(change.by));
    [moved, faint(format!(" ({})  ", change.now))]
}

fn write_menu(sheet: &mut Sheet, menu: &Menu, manner: &Manner) {
    let label = |label, style| highlight(prose(label, style), &manner.sought);
    if let Some(taken) = menu.taken().filter(|_| !manner.every_option) {
        return sheet
            .hanging(Span::styled("› ", theme::ACCENT), &label(&taken.label, theme::ACCENT));
    }
    let mut nth = 0;
    for offer in &menu.offers {
        let number = |mark, style| Span::styled(format!("{mark}{}. ", nth + 1), style);
        match &offer.fate {
            Fate::Locked(reason) => {
                let why = faint(format!(" (locked: {reason})"));
                let spans = [label(&offer.label, theme::FAINT), vec![why]].concat();
                sheet.hanging(faint(format!("{GUTTER}-  ")), &spans);
                continue;
            }
            Fate::Taken => {
                sheet.hanging(number("› ", theme::ACCENT), &label(&offer.label, theme::ACCENT))
            }
            Fate::Open if manner.every_option => {
                sheet.hanging(number(GUTTER, theme::FAINT), &label(&offer.label, Style::new()))
            }
            Fate::Open => {
                let mut spans = label(&offer.label, Style::new());
                spans.extend(manner.prospects.get(nth).and_then(Option::as_ref).map(odds));
                sheet.item(nth, |sheet| sheet.hanging(number(GUTTER, theme::ACCENT), &spans));
            }
        }
        nth += 1;
    }
}

/// `[VIT 65%]`. Only a certainty is rounded to none or all.
fn odds(prospect: &Prospect) -> Span<'static> {
    const SLACK: f64 = 1e-9;
    let percent = match prospect.likelihood {
        likelihood if likelihood < SLACK => 0.0,
        likelihood if likelihood > 1.0 - SLACK => 100.0,
        likelihood => (likelihood * 100.0).round().clamp(1.0, 99.0),
    };
    let stats: Vec<_> = prospect.stats.iter().map(|stat| stat.word()).collect();
    let stats = if stats.is_empty() { "luck".to_owned() } else { stats.join("+") };
    Span::styled(format!("  [{stats} {percent}%]"), theme::MARK)
}
