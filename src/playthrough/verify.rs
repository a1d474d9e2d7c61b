//! Testing a recorded life against today's content, each chapter from its own recorded start.

use crate::diagnostic::Span;
use crate::journal::{
    Change, Chapter, Event, Fate, Ledger, Menu, Misfit, Offer, Record, Recorder, Restored, rerun,
    restore,
};
use crate::life::Stop;
use crate::world::{Fragment, World};

/// How one chapter plays differently today.
#[derive(Debug)]
pub struct Difference {
    /// The chapter's place in the journal.
    pub chapter: usize,
    /// `file:line` in today's content, or the recorded file if the fragment has gone.
    pub place: String,
    /// Only the wording differs.
    pub harmless: bool,
    pub what: String,
}

pub fn verify(world: &World, record: &Record) -> Vec<Difference> {
    let mut ledger = Ledger::at_birth(record);
    let each = record.journal.iter().enumerate().filter_map(|(index, chapter)| {
        ledger.enter(chapter);
        let outcome = compare(world, record, &ledger, chapter);
        ledger.finish(chapter);
        let (span, harmless, what) = outcome?;
        let place = span.map_or_else(|| chapter.file.clone(), |span| world.sources.place(span));
        Some(Difference { chapter: index, place, harmless, what })
    });
    each.collect()
}

fn compare(
    world: &World,
    record: &Record,
    ledger: &Ledger,
    old: &Chapter,
) -> Option<(Option<Span>, bool, String)> {
    let Some(fragment) = world.recorded_fragment(&old.fragment) else {
        return Some((None, false, Misfit::Fragment.to_string()));
    };
    let Restored { mut life, met, .. } = restore(world, record, ledger.clone());
    let mut recorder = Recorder::new(met);
    let (stop, misfit) = rerun(world, &mut life, &mut recorder, fragment, old);
    let new = recorder.events();
    let span_of = |index: Option<usize>| {
        Some(
            *index
                .and_then(|index| recorder.spans.get(index))
                .or(recorder.spans.last())
                .unwrap_or(&world[fragment].span),
        )
    };

    if stop == Stop::Stuck {
        return Some((
            life.run().map(|run| world[fragment].code.span(run.pc)),
            false,
            "it now loops without end".to_owned(),
        ));
    }
    if let Some((index, what)) = first_difference(&old.events, new, |event| substance(world, event))
    {
        let what = match misfit {
            Some(misfit @ Misfit::Choice(_))
                if index.is_none_or(|index| index + 1 == new.len()) =>
            {
                misfit.to_string()
            }
            _ => what,
        };
        return Some((span_of(index), false, what));
    }
    if let Some(misfit) = misfit {
        return Some((span_of(None), false, misfit.to_string()));
    }
    if let Some((index, what)) = first_difference(&old.events, new, wording) {
        return Some((span_of(index), true, what));
    }
    let Fragment { title, span, .. } = &world[fragment];
    let what = || format!("was titled: {}\nnow titled: {title}", old.title);
    (**title != old.title).then(|| (Some(*span), true, what()))
}

/// What an event amounts to. Two are the same if their keys are, or if they read the same.
struct Gist {
    key: String,
    reading: String,
    /// How to tell a person of it.
    said: String,
}

impl Gist {
    fn new(key: String, said: String) -> Self {
        Self { reading: key.clone(), key, said }
    }

    fn matches(&self, other: &Self) -> bool {
        self.key == other.key || self.reading == other.reading
    }
}

/// The first place where two runs part, as a place in `new` and a description.
fn first_difference(
    old: &[Event],
    new: &[Event],
    gist: impl Fn(&Event) -> Option<Gist>,
) -> Option<(Option<usize>, String)> {
    let mut old = old.iter().filter_map(&gist);
    let mut new = new.iter().enumerate().filter_map(|(index, event)| Some((index, gist(event)?)));
    loop {
        return match (old.next(), new.next()) {
            (None, None) => None,
            (Some(before), Some((_, after))) if before.matches(&after) => continue,
            (Some(before), Some((index, after))) => {
                Some((Some(index), format!("was: {}\nnow: {}", before.said, after.said)))
            }
            (Some(before), None) => Some((None, format!("no longer: {}", before.said))),
            (None, Some((index, after))) => Some((Some(index), format!("added: {}", after.said))),
        };
    }
}

/// Choices, rolls and state, under today's names.
fn substance(world: &World, event: &Event) -> Option<Gist> {
    let fragment =
        |id: &str| world.recorded_fragment(id).map_or(id.to_owned(), |id| world[id].id.to_string());
    let variable = |name: &str| world.recorded_name(name);
    let said = match event {
        Event::Roll(roll) => {
            let key = format!("{:?} {:?}", roll.dice, roll.passed);
            return Some(Gist::new(key, format!("the roll {roll}")));
        }
        Event::Menu(menu) => {
            return Some(Gist {
                key: offered(menu, Offer::written),
                reading: offered(menu, |offer| offer.label.markup()),
                said: choices(menu),
            });
        }
        Event::Change(Change::Set { name, value, .. }) => format!("{} = {value}", variable(name)),
        Event::Change(Change::Unset(name)) => Change::Unset(variable(name)).to_string(),
        Event::Change(change) => change.to_string(),
        Event::Next { fragment: id, refused: None } => format!("on to `{}`", fragment(id)),
        Event::Next { fragment: id, refused: Some(refusal) } => {
            format!("`*next {}` refused: {}", fragment(id), refusal.reason())
        }
        Event::Died(_) => "death".to_owned(),
        _ => return None,
    };
    Some(Gist::new(said.clone(), said))
}

/// Which choices a menu has, in no order.
fn offered(menu: &Menu, name: fn(&Offer) -> &str) -> String {
    let each = menu.offers.iter().map(|offer| (name(offer), matches!(offer.fate, Fate::Locked(_))));
    let mut offers: Vec<_> = each.collect();
    offers.sort_unstable();
    format!("{offers:?}")
}

fn choices(menu: &Menu) -> String {
    let each = menu.offers.iter().map(|offer| match &offer.fate {
        Fate::Locked(reason) => format!("\"{}\" (locked: {reason})", offer.label),
        _ => format!("\"{}\"", offer.label),
    });
    format!("the choices {}", each.collect::<Vec<_>>().join(", "))
}

fn wording(event: &Event) -> Option<Gist> {
    let said = match event {
        Event::Prose(prose) | Event::Remembered(prose) | Event::Died(prose) => {
            return Some(Gist::new(prose.markup().to_owned(), prose.to_string()));
        }
        Event::Menu(menu) => choices(menu),
        _ => return None,
    };
    Some(Gist::new(said.clone(), said))
}
