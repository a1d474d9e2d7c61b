//! Making up the state that a fragment's `requires` needs, changing as little as it can.

use crate::dice::{Key, Stream};
use crate::explore::demand::Demand;
use crate::life::{Life, View};
use crate::vocabulary::{Age, Stat};
use crate::world::{Condition, FragmentId, Kind, Operand, Setting, Slot, Test, World};

/// Each attempt mends one unmet term after another, picked at random, until none is left.
const ATTEMPTS: usize = 40;
const MENDS_A_TERM: usize = 8;
const MOST_MENDS: usize = 400;

/// The shortfall of a term that no setting can mend.
const BEYOND_MENDING: f64 = 100.0;

pub struct Construction {
    pub settings: Vec<Setting>,
    /// With them the `requires` holds, or would if its dice fell well.
    pub suffices: bool,
}

/// What must be imposed on `life` for the fragment's `requires` to hold. `fixed` has been imposed
/// already, and stays as it is.
pub fn construct(world: &World, life: &Life, id: FragmentId, fixed: &[Setting]) -> Construction {
    let Some(requires) = &world[id].requires else {
        return Construction { settings: Vec::new(), suffices: true };
    };
    let mut mender = Mender { world, fragment: id, fixed, dice: Key::of("construct").stream() };
    let mends = (requires.leaves().count() * MENDS_A_TERM).min(MOST_MENDS);
    let attempts = (0..ATTEMPTS).map(|_| {
        let (mut life, mut settings) = (life.clone(), Vec::<Setting>::new());
        for _ in 0..mends {
            let Some(setting) = mender.mend(&life, requires, true) else { continue };
            life.impose(world, setting);
            settings.retain(|&earlier| !same_subject(earlier, setting));
            settings.push(setting);
        }
        (unmet(mender.view(&life), requires, true, Dice::Kind), settings)
    });
    let best = attempts.min_by_key(|(unmet, settings)| (*unmet as usize, settings.len()));
    let (unmet, settings) = best.unwrap_or_default();
    Construction { settings, suffices: unmet == 0.0 }
}

/// About how many things would have to be made up for the fragment's `requires` to hold.
pub fn shortfall(world: &World, life: &Life, id: FragmentId) -> f64 {
    let view = life.header_view(world, id, Life::THE_YEAR);
    world[id].requires.as_ref().map_or(0.0, |requires| unmet(view, requires, true, Dice::Rolled))
}

#[derive(Clone, Copy, PartialEq)]
enum Dice {
    Rolled,
    /// They fall as well as they can.
    Kind,
}

fn unmet(view: View, condition: &Condition, wanted: bool, dice: Dice) -> f64 {
    let each = |wanted| condition.parts().iter().map(move |part| unmet(view, part, wanted, dice));
    match &condition.test {
        Test::Not(_) => each(!wanted).sum(),
        Test::All(_) | Test::Any(_) if needs_all(condition, wanted) => each(wanted).sum(),
        Test::All(_) | Test::Any(_) => each(wanted).fold(f64::INFINITY, f64::min),
        _ if view.holds(condition) == wanted => 0.0,
        Test::Played(_) if !wanted => BEYOND_MENDING,
        _ if dice == Dice::Kind && condition.has_dice => {
            let is_possible = |demand: &Demand| demand.gap(total(view, demand)) == 0.0;
            if Demand::of(condition, wanted).iter().any(is_possible) { 0.0 } else { 1.0 }
        }
        Test::Within(within) if is_pronouns(view.world, within.slot) => BEYOND_MENDING,
        _ => 1.0,
    }
}

fn needs_all(condition: &Condition, wanted: bool) -> bool {
    matches!(condition.test, Test::All(_)) == wanted
}

fn is_pronouns(world: &World, slot: Slot) -> bool {
    slot > Slot::AGE && world.catalogue.variable_in(slot).is_none()
}

fn value(view: View, slot: Slot) -> i64 {
    let catalogue = &view.world.catalogue;
    let local = catalogue.variable_in(slot).filter(|&id| catalogue[id].owner.is_some());
    view.operand(local.map_or(Operand::Slot(slot), Operand::Defaulted))
}

fn total(view: View, demand: &Demand) -> f64 {
    demand.weights.iter().map(|&(slot, weight)| value(view, slot) as f64 * weight).sum()
}

fn same_subject(one: Setting, other: Setting) -> bool {
    match (one, other) {
        (Setting::Age(_), Setting::Age(_)) => true,
        (Setting::Stat(one, _), Setting::Stat(other, _)) => one == other,
        (Setting::Variable(one, _), Setting::Variable(other, _)) => one == other,
        _ => one == other,
    }
}

struct Mender<'a> {
    world: &'a World,
    fragment: FragmentId,
    fixed: &'a [Setting],
    dice: Stream,
}

impl<'a> Mender<'a> {
    fn view<'l>(&self, life: &'l Life) -> View<'l>
    where
        'a: 'l,
    {
        life.header_view(self.world, self.fragment, Life::THE_YEAR)
    }

    /// One change towards the verdict that is wanted, unless it is had already or none is found.
    fn mend(&mut self, life: &Life, condition: &Condition, wanted: bool) -> Option<Setting> {
        let view = self.view(life);
        let is_unmet = |part: &&Condition| unmet(view, part, wanted, Dice::Kind) > 0.0;
        match &condition.test {
            _ if !is_unmet(&condition) => None,
            Test::Not(inner) => self.mend(life, inner, !wanted),
            Test::All(parts) | Test::Any(parts) => {
                let part = self.any(parts.iter().filter(is_unmet))?;
                self.mend(life, part, wanted)
            }
            Test::Played(fragment) => wanted.then_some(Setting::Played(*fragment)),
            Test::Within(_) | Test::Compare(_) => {
                let demand = self.any(Demand::of(condition, wanted))?;
                let gap = demand.gap(total(view, &demand));
                let moves = demand.weights.iter().filter_map(|&(slot, weight)| {
                    let (now, by) = (value(view, slot), gap / weight);
                    let to = now.saturating_add(by.abs().ceil().copysign(by) as i64);
                    self.setting(slot, now, to)
                });
                let moves: Vec<_> = moves.collect();
                self.any(moves)
            }
        }
    }

    /// Moves a slot as far towards `to` as it may go, if that is anywhere.
    fn setting(&self, slot: Slot, now: i64, to: i64) -> Option<Setting> {
        let (catalogue, ages) = (&self.world.catalogue, self.world[self.fragment].ages);
        let variable = catalogue.variable_in(slot);
        let to = match variable.map(|id| &catalogue[id].kind) {
            Some(Kind::Flag) => to.clamp(0, 1),
            Some(Kind::Enum(members)) => to.clamp(0, members.len() as i64),
            Some(Kind::Count) => to,
            None if slot == Slot::AGE => {
                to.min(ages.last.min(self.world.rules.max_age).into()).max(ages.first.into())
            }
            None => to.clamp(0, Stat::MAX.into()),
        };
        let setting = match (variable, slot.stat()) {
            (Some(id), _) => Setting::Variable(id, to),
            (_, Some(stat)) => Setting::Stat(stat, to as u8),
            _ if slot == Slot::AGE => Setting::Age(to as Age),
            _ => return None,
        };
        let is_fixed = self.fixed.iter().any(|&fixed| same_subject(fixed, setting));
        (to != now && !is_fixed).then_some(setting)
    }

    fn any<T>(&mut self, options: impl IntoIterator<Item = T>) -> Option<T> {
        let options: Vec<_> = options.into_iter().collect();
        let nth = self.dice.index(options.len());
        options.into_iter().nth(nth)
    }
}
