//! Playing a recorded chapter again in today's world, for as long as it still fits.

use std::fmt;

use super::{Chapter, Event, Jump, Menu, Offer, Recorder, Roll};
use crate::life::{Life, Run, Stop};
use crate::prose::Prose;
use crate::world::{FragmentId, Pc, World};

/// The first thing that the player did, or saw rolled, that today's fragment does not allow.
#[derive(Clone, Debug, PartialEq)]
pub enum Misfit {
    Choice(Prose),
    Roll(Roll),
    Scene(String),
    Fragment,
}

/// Starts `fragment` as `old` started, and takes the same choices. It never takes any other.
pub fn rerun(
    world: &World,
    life: &mut Life,
    recorder: &mut Recorder,
    fragment: FragmentId,
    old: &Chapter,
) -> (Stop, Option<Misfit>) {
    let (pc, lost_scene) = match &old.jump {
        Some(Jump::Scene(name)) => match world[fragment].code.scene_named(name) {
            Some(scene) => (scene.start, None),
            None => (Pc(0), Some(Misfit::Scene(name.clone()))),
        },
        _ => (Pc(0), None),
    };
    recorder.jump = if lost_scene.is_some() { Some(Jump::Opening) } else { old.jump.clone() };
    life.stand_at(old.turn);
    life.start(world, Run { fragment, pc, dice: old.dice }, recorder);
    if lost_scene.is_some() {
        return (life.step(world, recorder), lost_scene);
    }
    recorder.forced.extend(old.events.iter().filter_map(|event| match *event {
        Event::Forced { check, passed } => Some((check, passed)),
        _ => None,
    }));
    let outcome = follow(world, life, recorder, old);
    // A verdict that was not reached must not fall on whatever the player does instead.
    recorder.forced.clear();
    outcome
}

fn follow(
    world: &World,
    life: &mut Life,
    recorder: &mut Recorder,
    old: &Chapter,
) -> (Stop, Option<Misfit>) {
    let mut compared = 0;
    let mut stop = life.step(world, recorder);
    for stretch in old.events.split_inclusive(|event| matches!(event, Event::Menu(_))) {
        for imposed in stretch
            .chunk_by(|left, right| matches!((left, right), (Event::Imposed(_), Event::Imposed(_))))
        {
            let settings: Vec<_> = imposed
                .iter()
                .filter_map(|event| {
                    if let Event::Imposed(change) = event { change.as_setting(world) } else { None }
                })
                .collect();
            if !settings.is_empty() && stop == Stop::Menu {
                stop = recorder.impose(world, life, &settings);
            }
        }
        if let Some(roll) = first_lost_roll(stretch, &recorder.events()[compared..]) {
            return (stop, Some(Misfit::Roll(roll.clone())));
        }
        let Some(Event::Menu(menu)) = stretch.last() else { break };
        let Some(taken) = menu.taken() else { break };
        let again = match recorder.events().last() {
            Some(Event::Menu(today)) if stop == Stop::Menu && today.scene == menu.scene => {
                let same_lead_in = lead_in(stretch) == lead_in(&recorder.events()[compared..]);
                same_choice(taken, menu, today, same_lead_in)
            }
            _ => None,
        };
        let Some(nth) = again else { return (stop, Some(Misfit::Choice(taken.label.clone()))) };
        compared = recorder.events().len();
        life.choose(world, nth, recorder);
        stop = life.step(world, recorder);
    }
    (stop, None)
}

/// The first roll that the player saw and that has not come up again. New ones may come between.
fn first_lost_roll<'a>(old: &'a [Event], new: &[Event]) -> Option<&'a Roll> {
    fn rolls(events: &[Event]) -> impl Iterator<Item = &Roll> {
        events
            .iter()
            .filter_map(|event| if let Event::Roll(roll) = event { Some(roll) } else { None })
    }
    let mut new = rolls(new);
    rolls(old)
        .filter(|roll| roll.shown.is_some())
        .find(|roll| !new.any(|again| again.agrees_with(roll)))
}

/// The paragraph that was read just before a menu.
fn lead_in(stretch: &[Event]) -> Option<&Prose> {
    let mut backwards = stretch.iter().rev();
    backwards.find_map(|event| if let Event::Prose(prose) = event { Some(prose) } else { None })
}

/// Which of today's pickable offers is the one that was taken. In doubt, none is.
fn same_choice(taken: &Offer, then: &Menu, today: &Menu, same_lead_in: bool) -> Option<usize> {
    // A label that its scene uses once is known by that alone; others, by their order.
    if let Some(nth) = today.pickable().position(|offer| offer.identity() == taken.identity()) {
        return Some(nth);
    }
    // Like labels have come, gone or moved, or a variable in this one's token has a new name.
    let is_like = |offer: &Offer| offer.written() == taken.written() || offer.label == taken.label;
    let has_one = |menu: &Menu| menu.offers.iter().filter(|offer| is_like(offer)).count() == 1;
    let (nth, offer) = today.pickable().enumerate().find(|(_, offer)| is_like(offer))?;
    let is_unique = offer.alike == 0 && taken.alike == 0;
    (has_one(then) && has_one(today) && (is_unique || same_lead_in)).then_some(nth)
}

impl fmt::Display for Misfit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Choice(label) => write!(f, "the choice \"{label}\" is no longer where it was"),
            Self::Roll(roll) => write!(f, "a roll ({roll}) no longer falls that way"),
            Self::Scene(name) => write!(f, "the scene `{name}` has gone"),
            Self::Fragment => f.write_str("the fragment has gone from the world"),
        }
    }
}
