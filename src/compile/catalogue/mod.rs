//! Gathering every name in the world, and checking that all who declare one agree.

mod entities;
mod spelling;
mod variables;

use std::cell::OnceCell;

use rustc_hash::{FxHashMap, FxHashSet};

pub use spelling::{check_name, check_spelling, enum_of};

use super::doubts::Doubts;
use super::registry;
use crate::compile::findings::Findings;
use crate::diagnostic::{Diagnostic, Span};
use crate::dice::Key;
use crate::lexicon::Lexicon;
use crate::syntax::is_snake_case;
use crate::syntax::tree::{self, Name};
use crate::world::{Catalogue, FragmentId, GroupId, Named};

pub struct Index<'a> {
    pub catalogue: Catalogue,
    /// One for each tree.
    pub fragments: Vec<Entry<'a>>,
    pub groups: usize,
    /// For each variable, whether the registry calls it innate; none if the registry lacks it.
    pub registered_innate: Vec<Option<bool>>,
}

/// A fragment's place in the world.
pub struct Entry<'a> {
    pub id: FragmentId,
    /// Its id as written, or a stand-in where that is missing or taken.
    pub name: Box<str>,
    pub group: Option<GroupId>,
    /// What its `*declare` block brings into scope. A faulty declaration means nothing.
    pub declared: Vec<(Name<'a>, Option<Named>)>,
}

struct Builder<'b, 'a> {
    index: Index<'a>,
    doubts: &'b Doubts<'a>,
    found: &'b mut Findings,
    /// Each is listed when a suggestion first needs it.
    registered: OnceCell<Lexicon>,
    shared_flags: OnceCell<Lexicon>,
}

pub fn index<'a>(
    trees: &[tree::Fragment<'a>],
    registry: Vec<registry::Entry>,
    doubts: &Doubts<'a>,
    found: &mut Findings,
) -> Index<'a> {
    let index = Index {
        catalogue: Catalogue::default(),
        fragments: Vec::new(),
        groups: 0,
        registered_innate: Vec::new(),
    };
    let mut builder = Builder {
        index,
        doubts,
        found,
        registered: OnceCell::new(),
        shared_flags: OnceCell::new(),
    };
    builder.add_fragments(trees);
    builder.add_groups(trees);
    builder.add_variables(trees, &registry);
    builder.add_entities(trees);
    builder.link_subjects(&registry);
    builder.index
}

impl<'a> Builder<'_, 'a> {
    fn add_fragments(&mut self, trees: &[tree::Fragment<'a>]) {
        let ids = &mut self.index.catalogue.fragments;
        let span_of =
            |id: FragmentId| trees[id.index()].header.id.map_or(Span::default(), |id| id.span);
        for (id, tree) in (0..).map(FragmentId).zip(trees) {
            let mut name = None;
            if let Some(written) = tree.header.id {
                self.found.extend(check_spelling(written.text, written.span));
                let first = *ids.entry(written.text.into()).or_insert(id);
                if first == id {
                    // Every local's stored name repeats it.
                    name =
                        (written.text.len() <= spelling::LONGEST_NAME).then(|| written.text.into());
                } else {
                    let error = Diagnostic::error(
                        "duplicate-id",
                        written.span,
                        format!("two fragments have the id `{}`", written.text),
                    );
                    self.found.push(
                        error
                            .related(span_of(first), "the other one")
                            .help("saves and `played:` go by id, so give one of them another"),
                    );
                }
            }
            let name: Box<str> = name.unwrap_or_else(|| format!("#{}", id.0).into());
            let first_id = tree.header.was.first().map_or(&*name, |was| was.text);
            self.index.catalogue.fragment_keys.push(Key::of(first_id));
            self.index.fragments.push(Entry { id, name, group: None, declared: Vec::new() });
        }
        let former = &mut self.index.catalogue.former_fragments;
        for (id, tree) in (0..).map(FragmentId).zip(trees) {
            for was in &tree.header.was {
                self.found.extend(check_spelling(was.text, was.span));
                let claimed =
                    ids.get(was.text).copied().or_else(|| former.insert(was.text.into(), id));
                self.found.extend(
                    claimed.map(|other| name_still_taken(was.text, was.span, span_of(other))),
                );
            }
        }
    }

    fn add_groups(&mut self, trees: &[tree::Fragment<'a>]) {
        let mut groups: FxHashMap<&str, (GroupId, usize)> = FxHashMap::default();
        for (entry, tree) in self.index.fragments.iter_mut().zip(trees) {
            let Some(group) = tree.header.group else { continue };
            self.found.extend(check_spelling(group.text, group.span));
            let fresh = GroupId(groups.len() as u32);
            let (id, size) = groups.entry(group.text).or_insert((fresh, 0));
            *size += 1;
            entry.group = Some(*id);
        }
        self.index.groups = groups.len();
        let names: Lexicon = groups.keys().copied().collect();
        let mut explained = FxHashSet::default();
        for group in trees.iter().filter_map(|tree| tree.header.group) {
            let is_alone = groups[group.text].1 == 1 && is_snake_case(group.text);
            if is_alone
                && !self.doubts.may_be_mentioned(group.text)
                && !explained.contains(group.text)
            {
                // A misspelling leaves two groups of one, and is one mistake.
                let near = names.nearest(group.text);
                explained.extend(near);
                let warning = Diagnostic::warning(
                    "group-of-one",
                    group.span,
                    format!("no other fragment is in the group `{}`", group.text),
                );
                let help = "a group keeps its fragments from sharing a life; add another to it, or remove this line";
                if near.is_none_or(is_snake_case) {
                    self.found.push(warning.help(help).suggest(near));
                }
            }
        }
    }

    /// The name that a declaration is stored under.
    fn stored_name(&self, name: Name, owner: Option<FragmentId>) -> Box<str> {
        match owner {
            Some(owner) => {
                [&self.index.fragments[owner.index()].name, ".", name.text].concat().into()
            }
            None => name.text.into(),
        }
    }

    /// Variables, people and places share one namespace.
    fn report_clash(&mut self, name: Name, other: Named) {
        let catalogue = &self.index.catalogue;
        let what = catalogue.kind_of(other);
        let error = Diagnostic::error(
            "conflicting-declarations",
            name.span,
            format!("`{}` is already the name of {what}", name.text),
        );
        self.found.push(
            error
                .related(catalogue.declared_at(other), "declared here")
                .help("variables, people and places share one set of names; rename one"),
        );
    }
}

fn name_still_taken(name: &str, span: Span, other: Span) -> Diagnostic {
    Diagnostic::error(
        "bad-rename",
        span,
        format!("`{name}` cannot be an earlier name of this, as it is still taken"),
    )
    .related(other, "taken by this")
    .help("`was` lists names that nothing has any longer, each in one place")
}
