//! The names that one fragment can see, and what each means.

use std::cell::OnceCell;
use std::sync::LazyLock;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Context, Usage};
use crate::compile::findings::Findings;
use crate::diagnostic::{Diagnostic, Span};
use crate::dice::Key;
use crate::lexicon::Lexicon;
use crate::syntax::is_snake_case;
use crate::syntax::tree::{self, Name};
use crate::vocabulary::{EntityKind, Pronouns, Stat};
use crate::world::{Kind, Named, Operand, Pc, Slot, VariableId, Who};

static FLAG: Kind = Kind::Flag;
static COUNT: Kind = Kind::Count;
static PRONOUNS: LazyLock<Kind> =
    LazyLock::new(|| Kind::Enum(Pronouns::WORDS.into_iter().collect()));

pub struct Scope<'a> {
    pub context: Context<'a>,
    /// Absent outside a fragment, where every lasting variable is in scope.
    pub(super) fragment: Option<&'a tree::Fragment<'a>>,
    pub(super) bindings: FxHashMap<&'a str, Binding>,
    /// Listed when a suggestion first needs them.
    pub(super) names_in_scope: OnceCell<Lexicon>,
    /// The names that have been offered in place of a slip, which excuses their going unused.
    pub(super) suggested: FxHashSet<String>,
    pub(super) setting: Setting,
    /// The instruction being lowered.
    pub(super) pc: Pc,
    /// Each read of a transient: where it happens, and where it is written.
    pub(super) scratch_reads: Vec<(Slot, Pc, Span)>,
    pub(super) site: Site,
    /// How many rolling expressions of each wording have been met.
    pub(super) sites_seen: FxHashMap<Key, u64>,
    pub usage: Usage,
    pub found: Findings,
}

/// Where an expression stands, as far as that changes what it may hold.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Setting {
    Body,
    Header,
    InlineText,
    Never,
}

/// The condition or assignment being lowered, which its dice are keyed by.
#[derive(Clone, Copy)]
pub(super) enum Site {
    Unrolled(Span),
    Rolled(Key),
}

pub(super) struct Binding {
    pub bound: Bound,
    pub span: Span,
    pub touched: bool,
    /// Listed in `*declare`, as opposed to `*use`.
    pub declared: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    Named(Named),
    Transient {
        slot: Slot,
        is_flag: bool,
    },
    /// A `*tmp` whose line has not been reached.
    Later,
    /// Already reported, so its uses are let pass.
    Faulty,
}

#[derive(Clone, Copy)]
pub enum Meaning<'a> {
    Stat(Stat),
    Age,
    Pronouns(Slot),
    Variable(VariableId, &'a Kind),
    Transient(Slot, &'a Kind),
    Boolean(bool),
    Someone(Who),
}

/// Something that can be read.
#[derive(Clone, Copy)]
pub struct Value<'a> {
    pub operand: Operand,
    pub kind: &'a Kind,
}

impl<'a> Scope<'a> {
    pub fn of_world(context: Context<'a>) -> Self {
        Self {
            context,
            fragment: None,
            bindings: FxHashMap::default(),
            names_in_scope: OnceCell::new(),
            suggested: FxHashSet::default(),
            setting: Setting::Body,
            pc: Pc(0),
            scratch_reads: Vec::new(),
            site: Site::Unrolled(Span::default()),
            sites_seen: FxHashMap::default(),
            usage: Usage::default(),
            found: Findings::default(),
        }
    }

    pub fn within<T>(&mut self, setting: Setting, lower: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.setting, setting);
        let lowered = lower(self);
        self.setting = outer;
        lowered
    }

    /// Reports a mistake, and gives the `None` that stands for one.
    pub fn fail<T>(&mut self, error: Diagnostic) -> Option<T> {
        self.found.push(error);
        None
    }

    /// As [`Self::fail`], unless the name that was meant has been reported as misspelt.
    pub(super) fn fail_unless_misnamed<T>(&mut self, unknown: Diagnostic) -> Option<T> {
        let is_misnamed = unknown.fix.as_ref().is_some_and(|fix| !is_snake_case(&fix.replacement));
        if is_misnamed { None } else { self.fail(unknown) }
    }

    /// What a name means here. `shape` is how it might be declared, for the message if it is not;
    /// a `|` parts several.
    pub fn resolve(&mut self, name: Name<'a>, shape: &str) -> Option<Meaning<'a>> {
        match name.text {
            "age" => return Some(Meaning::Age),
            "pronouns" | "you.pronouns" => return Some(Meaning::Pronouns(Slot::PRONOUNS)),
            "you" => return Some(Meaning::Someone(Who::You)),
            "true" | "false" => return Some(Meaning::Boolean(name.text == "true")),
            _ => {}
        }
        if let Some(stat) = Stat::from_word(name.text) {
            return Some(Meaning::Stat(stat));
        }
        if let Some(person) = name.text.strip_suffix(".pronouns") {
            let start = name.span.range().start;
            return self.pronouns_of(Name {
                text: person,
                span: Span::new(name.span.file, start..start + person.len()),
            });
        }
        let catalogue = self.context.catalogue;
        let bound = match self.bindings.get_mut(name.text) {
            Some(binding) => {
                binding.touched = true;
                Some(binding.bound)
            }
            None if self.fragment.is_none() => {
                catalogue.names.get(name.text).copied().map(Bound::Named)
            }
            None => None,
        };
        match bound {
            Some(Bound::Named(Named::Variable(id))) => {
                Some(Meaning::Variable(id, &catalogue[id].kind))
            }
            Some(Bound::Named(Named::Entity(id))) => Some(Meaning::Someone(Who::Entity(id))),
            Some(Bound::Transient { slot, is_flag }) => {
                Some(Meaning::Transient(slot, if is_flag { &FLAG } else { &COUNT }))
            }
            Some(Bound::Faulty) => None,
            Some(Bound::Later) => {
                let error = Diagnostic::error(
                    "transient-too-early",
                    name.span,
                    format!("`{}` is named above its `*tmp` line", name.text),
                );
                let help = match self.setting {
                    Setting::Header => {
                        "a header cannot read a transient; use a `local` with a default"
                    }
                    _ => "move the `*tmp` up to before its first use",
                };
                self.fail(error.related(self.bindings[name.text].span, "it starts here").help(help))
            }
            None => {
                self.report_undeclared(name, shape);
                None
            }
        }
    }

    fn pronouns_of(&mut self, person: Name<'a>) -> Option<Meaning<'a>> {
        let catalogue = self.context.catalogue;
        match self.resolve(person, "character")? {
            Meaning::Someone(Who::Entity(id)) if catalogue[id].kind == EntityKind::Character => {
                Some(Meaning::Pronouns(catalogue.pronouns_slot(id)))
            }
            _ => self.fail(
                Diagnostic::error(
                    "wrong-type",
                    person.span,
                    format!("`{}` is not a character, so it has no pronouns", person.text),
                )
                .help("name someone declared with `character`"),
            ),
        }
    }

    /// A name as something to read.
    pub fn read(&mut self, name: Name<'a>, shape: &str) -> Option<Value<'a>> {
        let meaning = self.resolve(name, shape)?;
        self.value_of(meaning, name)
    }

    pub fn value_of(&mut self, meaning: Meaning<'a>, name: Name) -> Option<Value<'a>> {
        let (operand, kind) = match meaning {
            Meaning::Stat(stat) => (Operand::Slot(Slot::of(stat)), &COUNT),
            Meaning::Age => (Operand::Slot(Slot::AGE), &COUNT),
            Meaning::Pronouns(slot) => (Operand::Slot(slot), &*PRONOUNS),
            Meaning::Boolean(value) => (Operand::Constant(value.into()), &FLAG),
            Meaning::Variable(id, kind) => {
                let variable = &self.context.catalogue[id];
                let awaits_default = self.setting == Setting::Header
                    && variable.owner.is_some()
                    && variable.start.is_some();
                (
                    if awaits_default { Operand::Defaulted(id) } else { Operand::Slot(id.slot()) },
                    kind,
                )
            }
            Meaning::Transient(slot, kind) => {
                self.scratch_reads.push((slot, self.pc, name.span));
                (Operand::Slot(slot), kind)
            }
            Meaning::Someone(_) => {
                let error = Diagnostic::error(
                    "wrong-type",
                    name.span,
                    format!("`{}` is a person or a place, which has no value", name.text),
                );
                return self.fail(error.help("facts about them are ordinary variables; a character's pronouns are `name.pronouns`"));
            }
        };
        Some(Value { operand, kind })
    }

    /// A name as something that `*set:` or `*unset:` may change.
    pub fn writable(&mut self, name: Name<'a>, shape: &str) -> Option<(Slot, &'a Kind)> {
        let help = match self.resolve(name, shape)? {
            Meaning::Variable(id, kind) => return Some((id.slot(), kind)),
            Meaning::Transient(slot, kind) => return Some((slot, kind)),
            Meaning::Stat(stat) => format!("a stat changes through `*effects:`, as in `*effects: {stat}+2`"),
            Meaning::Age => "age moves on by itself, a year at a time".to_owned(),
            Meaning::Pronouns(_) => "pronouns are read off the character, and no fragment can set them; a gender is an ordinary shared variable".to_owned(),
            Meaning::Boolean(_) => "put the variable first, as in `has_pet = true`".to_owned(),
            Meaning::Someone(_) => "facts about a person or a place are ordinary variables".to_owned(),
        };
        self.fail(
            Diagnostic::error(
                "not-a-variable",
                name.span,
                format!("`{}` is not a variable, so it cannot be set or unset", name.text),
            )
            .help(help),
        )
    }
}
