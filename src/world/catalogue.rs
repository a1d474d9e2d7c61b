//! Everything in a world that has a name, and the slot where a life keeps its value.
//!
//! Slots run: the stats, age, the player's pronouns, variables, each entity's pronouns, the
//! scratch of the fragment being played, and a constant 0. A slot holds a count as itself, a flag as
//! 1 or 0, and an enum as its member's position from 1. Whatever is not set holds 0.

use std::ops::Index;
use std::sync::OnceLock;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{EntityId, FragmentId, Slot, VariableId};
use crate::diagnostic::Span;
use crate::dice::{Dice, Key};
use crate::lexicon::Lexicon;
use crate::vocabulary::{EntityKind, Pronouns, Stat};

#[derive(Debug, Default)]
pub struct Catalogue {
    pub variables: Vec<Variable>,
    pub entities: Vec<Entity>,
    /// Shared names as they are, and locals as `fragment_id.name`.
    pub names: FxHashMap<Box<str>, Named>,
    pub fragments: FxHashMap<Box<str>, FragmentId>,
    /// What each name in a `was` has become.
    pub former_variables: FxHashMap<Box<str>, VariableId>,
    pub former_fragments: FxHashMap<Box<str>, FragmentId>,
    /// Each fragment's key, which stays the same through a rename.
    pub fragment_keys: Vec<Key>,
    pub innates: Vec<VariableId>,
    /// The first names that authors have given to characters, which a random name avoids.
    pub fixed_names: FxHashSet<Box<str>>,
    shared_names: OnceLock<Lexicon>,
    fragment_ids: OnceLock<Lexicon>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Named {
    Variable(VariableId),
    Entity(EntityId),
}

#[derive(Debug)]
pub struct Variable {
    pub name: Box<str>,
    pub kind: Kind,
    /// The fragment that a local belongs to.
    pub owner: Option<FragmentId>,
    /// An innate's value at birth, or a local's default.
    pub start: Option<Start>,
    /// Stays the same through a rename, and so do the rolls made with it.
    pub key: Key,
    pub means: Option<Box<str>>,
    pub label: Option<Box<str>>,
    pub about: Option<EntityId>,
    pub hidden: bool,
    /// Its registry entry, or else its first declaration.
    pub span: Span,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kind {
    Flag,
    Count,
    Enum(Lexicon),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    Fixed(i64),
    Dice(Dice),
    Chance(u8),
}

#[derive(Debug)]
pub struct Entity {
    pub id: Box<str>,
    pub kind: EntityKind,
    pub owner: Option<FragmentId>,
    /// Absent when drawn at random, as are `pronouns`.
    pub name: Option<Box<str>>,
    pub pronouns: Option<Pronouns>,
    pub role: Option<Box<str>>,
    pub gone: Option<VariableId>,
    pub key: Key,
    pub span: Span,
}

impl Slot {
    pub const AGE: Self = Self(Stat::ALL.len() as u32);
    pub const PRONOUNS: Self = Self(Self::AGE.0 + 1);
    const FIRST_VARIABLE: u32 = Self::PRONOUNS.0 + 1;

    #[inline]
    pub fn of(stat: Stat) -> Self {
        Self(stat as u32)
    }

    pub fn stat(self) -> Option<Stat> {
        Stat::ALL.get(self.index()).copied()
    }
}

impl VariableId {
    #[inline]
    pub fn slot(self) -> Slot {
        Slot(Slot::FIRST_VARIABLE + self.0)
    }
}

impl Catalogue {
    pub fn variables(&self) -> impl Iterator<Item = (VariableId, &Variable)> {
        (0..).map(VariableId).zip(&self.variables)
    }

    pub fn entities(&self) -> impl Iterator<Item = (EntityId, &Entity)> {
        (0..).map(EntityId).zip(&self.entities)
    }

    pub fn variable_named(&self, name: &str) -> Option<VariableId> {
        match self.names.get(name)? {
            Named::Variable(id) => Some(*id),
            Named::Entity(_) => None,
        }
    }

    pub fn entity_named(&self, name: &str) -> Option<EntityId> {
        match self.names.get(name)? {
            Named::Entity(id) => Some(*id),
            Named::Variable(_) => None,
        }
    }

    /// How `*use` lists a shared name.
    pub fn use_line(&self, name: &str) -> String {
        match self.entity_named(name) {
            Some(id) => format!("{} {name}", self[id].kind),
            None => name.to_owned(),
        }
    }

    pub fn variable_in(&self, slot: Slot) -> Option<VariableId> {
        let id = VariableId(slot.0.checked_sub(Slot::FIRST_VARIABLE)?);
        (id.index() < self.variables.len()).then_some(id)
    }

    #[inline]
    pub fn pronouns_slot(&self, entity: EntityId) -> Slot {
        Slot(Slot::FIRST_VARIABLE + self.variables.len() as u32 + entity.0)
    }

    #[inline]
    pub fn first_scratch(&self) -> Slot {
        self.pronouns_slot(EntityId(self.entities.len() as u32))
    }

    /// `a flag`, `a character` and so on.
    pub fn kind_of(&self, named: Named) -> String {
        match named {
            Named::Variable(id) => self[id].kind.with_article(),
            Named::Entity(id) => format!("a {}", self[id].kind),
        }
    }

    pub fn declared_at(&self, named: Named) -> Span {
        match named {
            Named::Variable(id) => self[id].span,
            Named::Entity(id) => self[id].span,
        }
    }

    /// The shared name that `slip` may stand for. The catalogue must be complete.
    pub fn nearest_shared(&self, slip: &str) -> Option<&str> {
        self.shared_names.get_or_init(|| self.shared_names().collect()).nearest(slip)
    }

    /// The id that `slip` may stand for. The catalogue must be complete.
    pub fn nearest_fragment(&self, slip: &str) -> Option<&str> {
        self.fragment_ids
            .get_or_init(|| self.fragments.keys().map(|id| &**id).collect())
            .nearest(slip)
    }

    /// The names that any fragment may `*use`.
    pub fn shared_names(&self) -> impl Iterator<Item = &str> {
        let variables = self.variables.iter().filter(|variable| variable.owner.is_none());
        let entities = self.entities.iter().filter(|entity| entity.owner.is_none());
        variables.map(|variable| &*variable.name).chain(entities.map(|entity| &*entity.id))
    }
}

impl Index<VariableId> for Catalogue {
    type Output = Variable;

    #[inline]
    fn index(&self, id: VariableId) -> &Variable {
        &self.variables[id.index()]
    }
}

impl Index<EntityId> for Catalogue {
    type Output = Entity;

    #[inline]
    fn index(&self, id: EntityId) -> &Entity {
        &self.entities[id.index()]
    }
}

impl Variable {
    pub fn is_innate(&self) -> bool {
        self.owner.is_none() && self.start.is_some()
    }

    /// Whether showing it would tell the player something the story has not.
    pub fn is_secret(&self) -> bool {
        self.hidden || self.is_innate()
    }

    /// What the Life panel calls it.
    pub fn label(&self) -> String {
        self.label.as_deref().map_or_else(|| self.short_name().replace('_', " "), str::to_owned)
    }

    /// The name as its fragment writes it.
    pub fn short_name(&self) -> &str {
        self.name.rsplit('.').next().unwrap_or(&self.name)
    }
}

impl Entity {
    /// Whether its name or pronouns differ from life to life.
    pub fn is_drawn(&self) -> bool {
        self.name.is_none() || self.pronouns.is_none()
    }
}

impl Kind {
    pub fn word(&self) -> &'static str {
        match self {
            Self::Flag => "flag",
            Self::Count => "count",
            Self::Enum(_) => "enum",
        }
    }

    /// `a flag`, `a count` or `an enum`.
    pub fn with_article(&self) -> String {
        format!("{} {}", if matches!(self, Self::Enum(_)) { "an" } else { "a" }, self.word())
    }

    pub fn members(&self) -> impl Iterator<Item = &str> + Clone {
        let members: &[Box<str>] = if let Self::Enum(members) = self { members } else { &[] };
        members.iter().map(|member| &**member)
    }

    /// What a slot holds for this member.
    pub fn number_of(&self, member: &str) -> Option<i64> {
        let Self::Enum(members) = self else { return None };
        Some(members.position(member)? as i64 + 1)
    }

    pub fn member(&self, number: i64) -> Option<&str> {
        let Self::Enum(members) = self else { return None };
        Some(members.get(usize::try_from(number).ok()?.checked_sub(1)?)?)
    }
}

impl Pronouns {
    /// What a slot holds for these pronouns.
    pub fn number(self) -> i64 {
        self as i64 + 1
    }

    #[inline]
    pub fn from_number(number: i64) -> Self {
        match number {
            1 => Self::HeHim,
            2 => Self::SheHer,
            _ => Self::TheyThem,
        }
    }
}
