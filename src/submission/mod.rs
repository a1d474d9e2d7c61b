//! Taking drafts into a content directory: the files and their registry entries, or nothing.

mod registry;

use std::fs;
use std::path::{Component, Path, PathBuf};

use rustc_hash::FxHashSet;

pub use registry::Entry;

use crate::compile::{self, Content, MAX_FILE, Role};
use crate::diagnostic::{Diagnostic, Report};
use crate::disk::{self, Cause, FileError};
use crate::syntax::{self, tree};
use crate::world::World;

/// Where drafts go, and what the maintainer will put up with.
#[derive(Clone, Copy)]
pub struct Terms<'a> {
    pub root: &'a Path,
    /// Within `fragments/`.
    pub folder: Option<&'a Path>,
    pub replace: bool,
    pub allow_warnings: bool,
}

/// Drafts that the checker has passed.
pub struct Submission<'a> {
    terms: Terms<'a>,
    pub drafts: Vec<Draft>,
    /// The shared variables that the registry lacks, for the maintainer to describe.
    pub entries: Vec<Entry>,
}

pub struct Draft {
    text: String,
    pub target: PathBuf,
    pub arrival: Arrival,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Arrival {
    New,
    Replacing,
    /// The draft was written inside the content directory.
    InPlace,
}

pub enum Refusal {
    File(FileError),
    /// Errors, or else the warnings that the drafts bring.
    Faulty(Report),
}

impl<'a> Submission<'a> {
    /// Finds every objection that it can before anybody is asked for a meaning.
    pub fn review(paths: &[PathBuf], terms: Terms<'a>) -> Result<Self, Refusal> {
        let mut content = Content::read(terms.root);
        let (before, known) = compile::survey(&content);
        let mut texts = Vec::new();
        for path in paths {
            let text = disk::read_text(path, MAX_FILE)?;
            content.put(path, Role::Draft, &text);
            texts.push(text);
        }
        let (world, report) = compile::survey(&content);
        if report.errors() > 0 {
            return Err(Refusal::Faulty(report));
        }

        let mut submission = Self { terms, drafts: Vec::new(), entries: Vec::new() };
        let files: Vec<_> = world.drafts.iter().map(|&id| world[id].span.file).collect();
        for (path, text) in paths.iter().zip(texts) {
            let Some(&file) = files.iter().find(|&&file| world.sources[file].path() == path) else {
                continue;
            };
            let tree = syntax::fragment(file, world.sources[file].text()).0;
            let (target, arrival) = terms.place(path, &tree.header, &before)?;
            if submission.drafts.iter().any(|other| other.target == target) {
                let problem = format!("another of the drafts goes to {} too", target.display());
                return Err(Cause::Invalid(problem).at(path).into());
            }
            submission.drafts.push(Draft { text, target, arrival });
            submission.note_new_variables(&tree.contract, &world);
        }

        let known: FxHashSet<_> = known.diagnostics.iter().map(|old| &old.message).collect();
        let is_brought = |warning: &Diagnostic| {
            warning.code != "unregistered"
                && (files.contains(&warning.span.file) || !known.contains(&warning.message))
        };
        let brought: Vec<_> = report.diagnostics.into_iter().filter(is_brought).collect();
        if !brought.is_empty() && !terms.allow_warnings {
            return Err(Refusal::Faulty(Report::new(report.sources, brought)));
        }
        Ok(submission)
    }

    fn note_new_variables(&mut self, contract: &tree::Contract, world: &World) {
        let declared = contract.variables.iter().filter(|each| each.reach != tree::Reach::Local);
        for name in declared.map(|each| each.name).chain(contract.uses.iter().map(|each| each.name))
        {
            let variable = world.catalogue.variable_named(name.text).map(|id| &world.catalogue[id]);
            if let Some(variable) = variable.filter(|variable| variable.means.is_none())
                && !self.entries.iter().any(|entry| entry.name == name.text)
            {
                self.entries.push(Entry::of(variable));
            }
        }
    }

    /// Builds the world as it would be, and only then writes it.
    pub fn accept(&self) -> Result<(), Refusal> {
        // The directory is read afresh, as it may have changed while meanings were being typed.
        let mut content = Content::read(self.terms.root);
        let mut writes = Vec::new();
        for draft in self.drafts.iter().filter(|draft| draft.arrival != Arrival::InPlace) {
            if draft.arrival == Arrival::New {
                ensure_free(&draft.target)?;
            }
            content.put(&draft.target, Role::Fragment, &draft.text);
            writes.push((draft.target.clone(), draft.text.clone()));
        }
        // The registry goes last: a power cut in between then leaves a warning, not an error.
        if !self.entries.is_empty() {
            let path = self.terms.root.join("variables.json");
            let text = registry::with_entries(&path, &self.entries)?;
            content.put(&path, Role::Registry, &text);
            writes.push((path, text));
        }
        compile::build(&content).into_world().map_err(Refusal::Faulty)?;
        Ok(disk::write_together(&writes)?)
    }
}

impl Terms<'_> {
    /// Where a draft belongs in the world as it was.
    fn place(
        &self,
        draft: &Path,
        header: &tree::Header,
        world: &World,
    ) -> Result<(PathBuf, Arrival), FileError> {
        let refuse = |problem| Err(Cause::Invalid(problem).at(draft));
        let holders = header.id.iter().chain(&header.was).filter_map(|id| {
            let holder = &world[*world.catalogue.fragments.get(id.text)?];
            Some((id.text, world.sources[holder.span.file].path()))
        });
        match holders.collect::<Vec<_>>()[..] {
            [] => {
                let id = header.id.map_or("", |id| id.text);
                Ok((self.new_file(id)?, Arrival::New))
            }
            [(_, path)] if fs::canonicalize(path).ok() == fs::canonicalize(draft).ok() => {
                Ok((path.to_owned(), Arrival::InPlace))
            }
            [(_, path)] if self.replace => Ok((path.to_owned(), Arrival::Replacing)),
            [(id, path)] => refuse(format!(
                "{} already has the id `{id}`; give the draft another, or pass --replace to overwrite that file",
                path.display()
            )),
            [(_, first), (_, second), ..] => refuse(format!(
                "this stands in for both {} and {}; remove one of them first",
                first.display(),
                second.display()
            )),
        }
    }

    fn new_file(&self, id: &str) -> Result<PathBuf, FileError> {
        let folder = self.folder.unwrap_or(Path::new(""));
        let inside = Path::new("fragments").join(folder).join(format!("{id}.frag"));
        let stays_inside = inside.components().all(|part| matches!(part, Component::Normal(_)));
        if !stays_inside || Role::of(&inside).is_none() {
            let problem = "--into takes a visible folder within `fragments/`, such as `childhood`";
            return Err(Cause::Invalid(problem.into()).at(folder));
        }
        let path = self.root.join(inside);
        ensure_free(&path).map(|()| path)
    }
}

fn ensure_free(path: &Path) -> Result<(), FileError> {
    if path.symlink_metadata().is_err() {
        return Ok(());
    }
    let problem = "another fragment has this file; move it, or choose a folder with --into";
    Err(Cause::Invalid(problem.into()).at(path))
}

impl Arrival {
    pub fn verb(self) -> &'static str {
        match self {
            Self::New => "added",
            Self::Replacing => "replaced",
            Self::InPlace => "kept",
        }
    }
}

impl From<FileError> for Refusal {
    fn from(error: FileError) -> Self {
        Self::File(error)
    }
}
