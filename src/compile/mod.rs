//! The checker, and the only judge of content: files in, a [`World`] and every diagnostic out.

mod catalogue;
mod content;
mod doubts;
mod findings;
mod json;
mod lint;
mod lower;
mod registry;
mod rules;
mod standalone;
mod watch;

use std::sync::{Arc, OnceLock};

use rayon::prelude::*;
use rustc_hash::FxHashSet;

pub use content::{Content, MAX_FILE, Role};
pub use standalone::{
    condition, fragment_named, scene_named, settings, settings_within, topic_named,
};
pub use watch::{Follower, Watch};

use crate::diagnostic::{Diagnostic, FileId, Report, Sources};
use crate::syntax::{self, tree};
use crate::world::{Bars, DrawTables, FragmentId, World};
use doubts::Doubts;
use findings::Findings;

pub struct Build {
    /// Present when the report holds no error.
    pub world: Option<Arc<World>>,
    pub report: Report,
}

impl Build {
    /// The world, with any warnings set aside.
    pub fn into_world(self) -> Result<Arc<World>, Report> {
        self.world.ok_or(self.report)
    }
}

pub fn build(content: &Content) -> Build {
    let (world, report) = survey(content);
    Build { world: (report.errors() == 0).then(|| Arc::new(world)), report }
}

/// As [`build`], for tools that look names up whatever the errors. This world must not be played.
pub fn survey(content: &Content) -> (World, Report) {
    let mut found = Findings::default();
    let (sources, roles) = content.sources(&mut found);
    let world = compile(content, &sources, &roles, &mut found);
    (world, Report::new(sources, found.finish()))
}

/// Always makes a world, which is only valid if no error was reported.
fn compile(
    content: &Content,
    sources: &Sources,
    roles: &[(FileId, Role)],
    diagnostics: &mut Findings,
) -> World {
    let file_of = |wanted| roles.iter().find(|&&(_, role)| role == wanted).map(|&(file, _)| file);
    let mut doubts = Doubts::after_reading(content);
    let read_json = || {
        let rules = rules::read(sources, file_of(Role::Rules), &mut doubts, diagnostics);
        (rules, registry::read(sources, file_of(Role::Registry), &mut doubts, diagnostics))
    };
    let (((rules, never), registry), (trees, found)) =
        rayon::join(read_json, || parse(sources, roles));
    diagnostics.extend(found);
    trees.iter().for_each(|tree| doubts.note(tree));

    let drafts = roles.iter().filter(|&&(_, role)| role == Role::Draft);
    let drafts = drafts.filter_map(|&(file, _)| trees.iter().position(|tree| tree.file == file));
    let drafts = drafts.map(|position| FragmentId(position as u32)).collect();

    let index = catalogue::index(&trees, registry, &doubts, diagnostics);
    let context =
        lower::Context { sources, rules: &rules, catalogue: &index.catalogue, doubts: &doubts };
    // Each tree is freed as soon as it is lowered, so that the code can take its memory.
    let lowered: Vec<_> = (trees.into_par_iter().zip(&index.fragments))
        .map(|(tree, entry)| lower::fragment(context, &tree, entry))
        .collect();
    let (mut fragments, mut usage) = (Vec::with_capacity(lowered.len()), Vec::new());
    for (fragment, used, found) in lowered {
        fragments.push(fragment);
        usage.push(used);
        diagnostics.append(found);
    }
    let never = lower::never(context, &never, diagnostics);

    let scratch = fragments.iter().map(|fragment| fragment.code.scratch.len()).max().unwrap_or(0);
    let slots = index.catalogue.first_scratch().index() + scratch + 1;
    let ((), (bars, tables)) = rayon::join(
        || lint::world(context, &index, &fragments, &usage, diagnostics),
        || {
            (
                Bars::new(&fragments, &index.catalogue, slots, index.groups),
                DrawTables::new(&fragments, &rules),
            )
        },
    );
    World {
        bars,
        tables,
        program: OnceLock::new(),
        slots,
        groups: index.groups,
        drafts,
        catalogue: index.catalogue,
        sources: sources.clone(),
        root: content.root().map(Into::into),
        rules,
        fragments,
        never,
    }
}

/// The trees in order of id, less those that a draft with the same id stands in for.
fn parse<'a>(
    sources: &'a Sources,
    roles: &[(FileId, Role)],
) -> (Vec<tree::Fragment<'a>>, Vec<Diagnostic>) {
    let parsed: Vec<_> = (roles.par_iter())
        .filter(|(_, role)| matches!(role, Role::Fragment | Role::Draft))
        .map(|&(file, role)| (role, syntax::fragment(file, sources[file].text())))
        .collect();
    let id = |tree: &tree::Fragment<'a>| tree.header.id.map(|id| id.text);
    let mut replaced = FxHashSet::default();
    for (_, (draft, _)) in parsed.iter().filter(|(role, _)| *role == Role::Draft) {
        replaced.extend(id(draft).into_iter().chain(draft.header.was.iter().map(|was| was.text)));
    }
    let (mut trees, mut diagnostics) = (Vec::with_capacity(parsed.len()), Vec::new());
    for (role, (tree, found)) in parsed {
        if role == Role::Draft || !id(&tree).is_some_and(|id| replaced.contains(id)) {
            diagnostics.extend(found);
            trees.push(tree);
        }
    }
    trees.sort_by_cached_key(id);
    (trees, diagnostics)
}
