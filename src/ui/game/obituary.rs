//! The obituary as rows, with its chart of the stats across the life.

use ratatui::style::Style;
use ratatui::text::Span;

use super::panel::{section, write_acquaintance, write_memories};
use super::sheet::{Sheet, faint, prose};
use crate::journal::Panel;
use crate::ui::theme;
use crate::vocabulary::{Stat, Stats};

/// The full block is left out, so that one row of the chart never touches the next.
const LEVELS: [char; 7] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇'];
const LABEL: usize = 10;
/// The cells for the figure at each end of a row.
const FIGURE: usize = 4;
/// A stat that moved less than this is not stretched to fill its row.
const LEAST_RANGE: usize = 14;

pub fn write(sheet: &mut Sheet, life: &Panel) {
    let Some(death) = &life.death else { return };
    sheet.centred(&[faint("── Obituary ──")]);
    sheet.gap();
    sheet.centred(&[Span::styled(&life.name, theme::ACCENT)]);
    sheet.centred(&[format!("died aged {}", death.age).into()]);
    sheet.centred(&prose(&death.cause, Style::new().italic()));
    sheet.centred(&[faint(format!("Seed {}", life.seed))]);
    sheet.gap();
    write_chart(sheet, life);
    section(sheet, "People", &life.people, write_acquaintance);
    write_memories(sheet, life);
    sheet.gap();
    sheet.centred(&[
        faint("To share these dice: "),
        format!("threescore --seed {}", life.seed).into(),
    ]);
}

fn write_chart(sheet: &mut Sheet, life: &Panel) {
    let room = sheet.columns.saturating_sub(LABEL + 2 * FIGURE).max(2);
    let years = usize::from(life.age) + 1;
    let stats_in = |column: usize| -> Stats {
        let age = ((column + 1) * years).div_ceil(room) - 1;
        let lived = life.history.iter().take_while(|(at, _)| usize::from(*at) <= age);
        lived.last().map_or(life.stats, |&(_, stats)| stats)
    };
    let born = life.history.first().map_or(life.stats, |&(_, stats)| stats);
    let columns: Vec<_> = [born].into_iter().chain((1..room).map(stats_in)).collect();
    for stat in Stat::ALL {
        let values = || columns.iter().map(|stats| usize::from(stats[stat as usize]));
        let (lowest, highest) = (values().min().unwrap_or(0), values().max().unwrap_or(0));
        let range = (highest - lowest).max(LEAST_RANGE);
        let padding = (range - (highest - lowest)) / 2;
        let level = |value: usize| LEVELS[(value - lowest + padding) * LEVELS.len() / (range + 1)];
        sheet.line(&[
            format!("{:LABEL$}", stat.meaning()).into(),
            faint(format!("{:>3} ", born[stat as usize])),
            Span::styled(values().map(level).collect::<String>(), theme::MARK),
            Span::styled(format!(" {}", life.stats[stat as usize]), theme::HEADING),
        ]);
    }
    let (margin, last) = (LABEL + FIGURE, format!("age {}", life.age));
    let between = room.saturating_sub("birth".len());
    sheet.line(&[faint(format!("{:margin$}birth{last:>between$}", ""))]);
}
