//! What the debug panel shows, found by playing one chapter again with a closer eye.

use super::Playthrough;
use crate::diagnostic::Span;
use crate::journal::{Ledger, Moment, Recorder, Restored, rerun, restore};
use crate::life::explain::{Explanation, name_and_value, wording};
use crate::life::{Standing, Stop, View};
use crate::vocabulary::Stat;
use crate::world::{Slot, Variable};

/// The most conditions listed. A hub can judge thousands, and the latest are the ones of interest.
const MOST_CONDITIONS: usize = 100;

/// One chapter as it stands at its open menu, or at its end.
pub struct Inspection {
    /// The open menu, or else the last line that did anything.
    pub place: Span,
    pub file_and_line: String,
    pub sections: Vec<(&'static str, Vec<Row>)>,
}

pub struct Row {
    pub depth: usize,
    /// For a condition, whether it held.
    pub verdict: Option<bool>,
    pub text: String,
}

impl Playthrough {
    /// There is nothing to inspect if the chapter's fragment has left the world.
    pub fn inspect(&self, chapter: usize) -> Option<Inspection> {
        let (world, chapter) =
            (&*self.world, chapter.min(self.record.journal.len().checked_sub(1)?));
        let old = &self.record.journal[chapter];
        let fragment = world.recorded_fragment(&old.fragment)?;
        let Restored { mut life, met, .. } =
            restore(world, &self.record, Ledger::at(&self.record, Moment { chapter, events: 0 }));
        let mut recorder = Recorder::new(met);
        recorder.judged = Some(Vec::new());
        let (stop, _) = rerun(world, &mut life, &mut recorder, fragment, old);
        let run = life.run().unwrap_or_else(|| life.fresh_run(world, fragment));
        let view = View { world, life: &life, run };

        let judged = recorder.judged.unwrap_or_default();
        let latest = judged.iter().rev().take(MOST_CONDITIONS);
        let sections = [
            ("Choices not offered", if stop == Stop::Menu { withheld(view) } else { Vec::new() }),
            (
                "Conditions, latest first",
                latest.flat_map(|each| condition_rows(view, each)).collect(),
            ),
            (
                "Transients",
                view.fragment()
                    .code
                    .transients
                    .iter()
                    .map(|each| slot_row(view, each.slot))
                    .collect(),
            ),
            (
                "Stats",
                Stat::ALL
                    .map(Slot::of)
                    .into_iter()
                    .chain([Slot::AGE, Slot::PRONOUNS])
                    .map(|slot| slot_row(view, slot))
                    .collect(),
            ),
            ("Locals", variables(view, |variable| variable.owner == Some(fragment))),
            (
                "Shared",
                variables(view, |variable| variable.owner.is_none() && !variable.is_innate()),
            ),
            ("Innates", variables(view, Variable::is_innate)),
            (
                "Other fragments' locals",
                variables(view, |variable| variable.owner.is_some_and(|owner| owner != fragment)),
            ),
            ("Played", played(view)),
        ];
        let standing = life.run().map(|run| view.fragment().code.span(run.pc));
        let place = standing.or(recorder.spans.last().copied()).unwrap_or(view.fragment().span);
        Some(Inspection {
            place,
            file_and_line: world.sources.place(place),
            sections: sections.into_iter().filter(|(_, rows)| !rows.is_empty()).collect(),
        })
    }
}

impl Row {
    fn plain(depth: usize, text: String) -> Self {
        Self { depth, verdict: None, text }
    }
}

fn withheld(view: View) -> Vec<Row> {
    let Some(menu) = view.menu() else { return Vec::new() };
    let sources = &view.world.sources;
    let each = menu.choices.iter().enumerate().filter_map(|(index, choice)| {
        let why = match (view.standing(menu, index), &choice.requires) {
            (Standing::Open, _) => return None,
            (Standing::Spent, _) | (_, None) => "it is *once, and has been picked".to_owned(),
            (_, Some(requires)) if requires.parts().is_empty() => {
                format!("it requires {}", Explanation::of(view, requires))
            }
            (_, Some(requires)) => format!("it requires {}", wording(view.world, requires)),
        };
        Some([
            Row::plain(
                0,
                format!("line {}: {}", sources.line(choice.span), sources.text(choice.span)),
            ),
            Row::plain(1, why),
        ])
    });
    each.flatten().collect()
}

fn condition_rows(view: View, explanation: &Explanation) -> impl Iterator<Item = Row> {
    explanation.rows().map(move |(depth, part)| {
        let line = if depth == 0 {
            format!("line {}: ", view.world.sources.line(part.span))
        } else {
            String::new()
        };
        Row { depth, verdict: Some(part.holds), text: format!("{line}{part}") }
    })
}

fn slot_row(view: View, slot: Slot) -> Row {
    let (name, value) = name_and_value(view, slot, view.life.value(slot));
    Row::plain(0, format!("{name} = {value}"))
}

/// Those that are set, by name.
fn variables(view: View, wanted: impl Fn(&Variable) -> bool) -> Vec<Row> {
    let set = view
        .world
        .catalogue
        .variables()
        .filter(|&(id, variable)| wanted(variable) && view.life.variable(id).is_some());
    let mut rows: Vec<_> = set.map(|(id, _)| slot_row(view, id.slot())).collect();
    rows.sort_by(|left, right| left.text.cmp(&right.text));
    rows
}

fn played(view: View) -> Vec<Row> {
    let mut played: Vec<_> = view
        .world
        .fragments()
        .map(|(id, fragment)| (view.life.plays(id), &fragment.id))
        .filter(|(plays, _)| plays.times > 0)
        .collect();
    played.sort_by_key(|(plays, _)| plays.last_age);
    played
        .into_iter()
        .map(|(plays, id)| Row::plain(0, format!("{id}, at {}", plays.last_age)))
        .collect()
}
