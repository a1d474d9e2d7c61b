//! Between names and slots: putting a recorded state into today's world, and naming what is in it.

use std::collections::BTreeSet;

use super::{Birth, Change, Fact, Heading, Ledger, Person, Record, VERSION, Value};
use crate::life::{Beginning, Known, Life, Written};
use crate::vocabulary::{Assign, Stat};
use crate::world::{EntityId, FragmentId, Kind, Setting, VariableId, Who, World};

pub struct Restored {
    pub life: Life,
    /// What had to be settled for the life to fit this world.
    pub adjustments: Vec<Change>,
    /// For each entity, whether the journal already describes it as it now is.
    pub met: Vec<bool>,
}

impl Record {
    /// A life in which nothing has happened yet.
    pub fn new(world: &World, beginning: &Beginning) -> Self {
        let life = Life::born(world, beginning);
        let birth = Birth {
            given_name: life.name_of(world, Who::You).to_owned(),
            family_name: life.family_name(world).to_owned(),
            pronouns: life.pronouns_of(world, Who::You),
            stats: life.stats(),
            avoid: beginning
                .avoid
                .iter()
                .map(|topic| world.rules.topics[topic.index()].name.to_string())
                .collect(),
            already_read: beginning
                .already_read
                .iter()
                .map(|&id| world[id].id.to_string())
                .collect(),
        };
        let world = world.rules.id.to_string();
        Self {
            version: VERSION,
            world,
            seed: beginning.seed,
            birth,
            journal: Vec::new(),
            death: None,
            notes: Vec::new(),
        }
    }
}

impl World {
    /// The fragment that a save means by an id, following `was`.
    pub fn recorded_fragment(&self, id: &str) -> Option<FragmentId> {
        self.catalogue
            .fragments
            .get(id)
            .or_else(|| self.catalogue.former_fragments.get(id))
            .copied()
    }

    /// What a variable in a save is called today, following its own `was` or its fragment's.
    pub fn recorded_name(&self, name: &str) -> String {
        let renamed = match name.split_once('.') {
            Some((owner, local)) => {
                self.recorded_fragment(owner).map(|id| format!("{}.{local}", self[id].id))
            }
            None => {
                let id = self.catalogue.former_variables.get(name);
                id.map(|&id| self.catalogue[id].name.to_string())
            }
        };
        renamed.unwrap_or_else(|| name.to_owned())
    }
}

/// The life that `ledger` describes, standing between fragments.
pub fn restore(world: &World, record: &Record, mut ledger: Ledger) -> Restored {
    let mut adjustments = renames(world, &ledger);
    adjustments.iter().for_each(|rename| ledger.apply(rename));
    let mut life = Life::born(world, &beginning(world, record, &ledger));
    let catalogue = &world.catalogue;

    let new_innates = catalogue
        .innates
        .iter()
        .filter(|&&id| !ledger.variables.contains_key(&*catalogue[id].name));
    adjustments.extend(new_innates.map(|&id| change_of(world, &life, id, Written::Defaulted)));
    for (id, entity) in catalogue
        .entities()
        .filter(|(_, entity)| entity.is_drawn() && !ledger.named.contains_key(&*entity.id))
    {
        let (name, pronouns) = (
            life.name_of(world, Who::Entity(id)).to_owned(),
            life.pronouns_of(world, Who::Entity(id)),
        );
        adjustments.push(Change::Named { id: entity.id.to_string(), name, pronouns });
    }

    life.impose(world, Setting::Age(ledger.age));
    Stat::ALL
        .into_iter()
        .zip(ledger.stats)
        .for_each(|(stat, value)| life.impose(world, Setting::Stat(stat, value)));
    for (name, held) in &ledger.variables {
        if let Some(id) = catalogue.variable_named(name) {
            life.set(
                id.slot(),
                held.value.as_ref().and_then(|value| number_of(value, &catalogue[id].kind)),
            );
        }
    }
    for (fragment, &plays) in &ledger.plays {
        if let Some(&id) = catalogue.fragments.get(fragment.as_str()) {
            life.set_plays(world, id, plays);
        }
    }
    let is_met = |id: EntityId| {
        ledger
            .met
            .get(&*catalogue[id].id)
            .is_some_and(|(_, known)| *known == person(world, &life, id))
    };
    let met = catalogue.entities().map(|(id, _)| is_met(id)).collect();
    Restored { life, adjustments, met }
}

fn renames(world: &World, ledger: &Ledger) -> Vec<Change> {
    let catalogue = &world.catalogue;
    let locals = ledger
        .variables
        .keys()
        .chain(ledger.named.keys())
        .filter_map(|name| Some(name.split_once('.')?.0));
    let fragments: BTreeSet<&str> = ledger.plays.keys().map(String::as_str).chain(locals).collect();
    let fragments = fragments.into_iter().filter_map(|from| {
        let to = world[*catalogue.former_fragments.get(from)?].id.to_string();
        Some(Change::RenamedFragment { from: from.to_owned(), to })
    });
    let variables = ledger.variables.keys().filter_map(|from| {
        let to = catalogue[*catalogue.former_variables.get(from.as_str())?].name.to_string();
        Some(Change::RenamedVariable { from: from.clone(), to })
    });
    fragments.chain(variables).collect()
}

fn beginning(world: &World, record: &Record, ledger: &Ledger) -> Beginning {
    let birth = &record.birth;
    let known = world.catalogue.entities().filter_map(|(entity, declared)| {
        let (name, pronouns) = ledger.named.get(&*declared.id)?.clone();
        Some(Known { entity, name, pronouns })
    });
    Beginning {
        seed: record.seed,
        given_name: Some(birth.given_name.clone()),
        family_name: Some(birth.family_name.clone()),
        pronouns: Some(birth.pronouns),
        avoid: birth.avoid.iter().filter_map(|topic| world.rules.topic_named(topic)).collect(),
        already_read: birth
            .already_read
            .iter()
            .filter_map(|id| world.recorded_fragment(id))
            .collect(),
        known: known.collect(),
    }
}

/// A recorded value as a slot holds it. One that no longer fits its type reads as unset.
fn number_of(value: &Value, kind: &Kind) -> Option<i64> {
    match (value, kind) {
        (Value::Flag(flag), Kind::Flag | Kind::Count) => Some((*flag).into()),
        (Value::Count(count), Kind::Count) => Some(*count),
        (Value::Member(member), _) => kind.number_of(member),
        _ => None,
    }
}

impl Value {
    pub fn of(number: i64, kind: &Kind) -> Self {
        match kind {
            Kind::Flag => Self::Flag(number != 0),
            Kind::Count => Self::Count(number),
            Kind::Enum(_) => Self::Member(kind.member(number).unwrap_or_default().to_owned()),
        }
    }
}

/// The record of a variable having just been written.
pub(super) fn change_of(world: &World, life: &Life, id: VariableId, how: Written) -> Change {
    let variable = &world.catalogue[id];
    let name = variable.name.to_string();
    let Some(number) = life.variable(id) else { return Change::Unset(name) };
    let value = Value::of(number, &variable.kind);
    let fact = (how != Written::Defaulted && !variable.is_secret()).then(|| Fact {
        label: variable.label(),
        under: match (variable.owner, variable.about) {
            (Some(owner), _) => Some(Heading::Fragment(world[owner].title.to_string())),
            (_, about) => {
                about.map(|entity| Heading::Entity(world.catalogue[entity].id.to_string()))
            }
        },
        // A count that has only been spent down to -1 is not undone.
        undone: how == Written::Assigned(Assign::To)
            && matches!(value, Value::Flag(false) | Value::Count(-1)),
    });
    Change::Set { name, value, fact }
}

pub(super) fn person(world: &World, life: &Life, id: EntityId) -> Person {
    let entity = &world.catalogue[id];
    Person {
        id: entity.id.to_string(),
        kind: entity.kind,
        name: life.name_of(world, Who::Entity(id)).to_owned(),
        role: entity.role.as_deref().map(str::to_owned),
        gone: entity.gone.map(|flag| world.catalogue[flag].name.to_string()),
    }
}

impl Change {
    /// Imposes a setting on a life, and gives the record of it. A chapter records its own age.
    pub fn impose(world: &World, life: &mut Life, setting: Setting) -> Option<Self> {
        let before = life.stats();
        life.impose(world, setting);
        match setting {
            Setting::Age(_) => None,
            Setting::Stat(stat, to) => Some(Self::Stat { stat, from: before[stat as usize], to }),
            Setting::Played(id) => Some(Self::Played(world[id].id.to_string())),
            Setting::Variable(id, _) => {
                Some(change_of(world, life, id, Written::Assigned(Assign::To)))
            }
        }
    }

    /// The setting that would make this change in today's world.
    pub(super) fn as_setting(&self, world: &World) -> Option<Setting> {
        match self {
            Self::Stat { stat, to, .. } => Some(Setting::Stat(*stat, *to)),
            Self::Played(id) => world.recorded_fragment(id).map(Setting::Played),
            Self::Set { name, value, .. } => {
                let id = world.catalogue.variable_named(&world.recorded_name(name))?;
                Some(Setting::Variable(id, number_of(value, &world.catalogue[id].kind)?))
            }
            _ => None,
        }
    }
}
