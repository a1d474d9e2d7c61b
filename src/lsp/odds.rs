//! The odds of a dice check, for a range of the lives that might meet it.

use super::page::Page;
use crate::diagnostic::Span;
use crate::life::{Beginning, Life};
use crate::text::one_line;
use crate::world::{Condition, Fragment, Slot, World};

const STAT_LEVELS: [i64; 6] = [30, 40, 50, 60, 70, 80];
const COUNT_LEVELS: [i64; 6] = [0, 1, 2, 3, 4, 5];

/// The roll at a place, or else the first in the condition there, and its odds in words.
pub fn at(page: &Page, offset: usize) -> Option<(Span, String)> {
    let world = page.world;
    let (id, fragment) = world.fragments().find(|(_, each)| each.span.file == page.tree.file)?;
    let holds_place = |condition: &&Condition| {
        (condition.span.range().start..=condition.span.range().end).contains(&offset)
    };
    let condition = fragment.requires.iter().chain(fragment.code.conditions()).find(holds_place)?;
    let rolls = || condition.leaves().filter(|leaf| leaf.has_dice);
    let check = rolls().find(holds_place).or_else(|| rolls().next())?;

    let mut slots: Vec<_> = check.slots().collect();
    slots.sort();
    slots.dedup();
    let (mut varied, mut fixed): (Vec<_>, Vec<_>) =
        slots.iter().partition(|slot| slot.stat().is_some());
    let levels = if varied.is_empty() { COUNT_LEVELS } else { STAT_LEVELS };
    if varied.is_empty()
        && let Some(first) = fixed.iter().position(|&slot| slot != Slot::AGE)
    {
        varied.push(fixed.remove(first));
    }

    let mut life = Life::born(world, &Beginning::default());
    let assumed = |slot| if slot == Slot::AGE { fragment.ages.first.into() } else { 0 };
    fixed.iter().for_each(|&slot| life.set(slot, Some(assumed(slot))));
    let mut odds_at = |level| {
        varied.iter().for_each(|&slot| life.set(slot, Some(level)));
        life.header_view(world, id, Life::THE_YEAR).likelihood(check).map(percentage)
    };
    let name = |slot: &Slot| slot_name(world, fragment, *slot);
    let subjects = varied.iter().map(name).collect::<Vec<_>>().join(" and ");
    let rows = match varied.is_empty() {
        true => odds_at(0).map(|odds| format!(" {odds} of the time")),
        false => levels
            .iter()
            .map(|&level| Some(format!("\n{:>5} with {subjects} at {level}", odds_at(level)?)))
            .collect(),
    };

    let written = one_line(world.sources.text(check.span));
    let Some(rows) = rows else {
        return Some((check.span, format!("{written} has too many outcomes to work out its odds")));
    };
    let given: String =
        fixed.iter().map(|slot| format!("\ntaking {} as {}", name(slot), assumed(*slot))).collect();
    Some((check.span, format!("{written} passes{rows}{given}")))
}

/// Rounding never turns a long shot into 0%, nor a small risk into 100%.
fn percentage(likelihood: f64) -> String {
    const ROUNDING_ERROR: f64 = 1e-9;
    match likelihood * 100.0 {
        percent if (ROUNDING_ERROR..0.5).contains(&percent) => "<1%".into(),
        percent if (99.5..100.0 - ROUNDING_ERROR).contains(&percent) => ">99%".into(),
        percent => format!("{:.0}%", percent.abs()),
    }
}

fn slot_name<'a>(world: &'a World, fragment: &'a Fragment, slot: Slot) -> &'a str {
    let variable = world.catalogue.variable_in(slot).map(|id| world.catalogue[id].short_name());
    let transient =
        fragment.code.transients.iter().find(|each| each.slot == slot).map(|each| &*each.name);
    slot.stat().map(|stat| stat.word()).or(variable).or(transient).unwrap_or("age")
}
