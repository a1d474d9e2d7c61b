//! The files of a world, read from a directory or from the binary. The checker's only I/O.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use include_dir::{Dir, DirEntry, include_dir};
use rayon::prelude::*;
use walkdir::WalkDir;

use super::findings::Findings;
use crate::diagnostic::{Diagnostic, FileId, Source, Sources, Span};
use crate::disk::{self, Cause, FileError, MIB};
use crate::syntax;
use crate::text::BYTE_ORDER_MARK;
use crate::world::BUILT_IN_ROOT;

pub const MAX_FILE: u64 = 4 * MIB;

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/content");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Rules,
    Registry,
    Fragment,
    /// A fragment laid over the rest. It stands in for any with the same id.
    Draft,
}

/// Cloning shares the files' text.
#[derive(Clone, Debug, Default)]
pub struct Content {
    root: Option<PathBuf>,
    files: Vec<File>,
}

#[derive(Clone, Debug)]
struct File {
    role: Role,
    source: Arc<Source>,
    /// Why it has no text.
    problem: Option<Problem>,
}

#[derive(Clone, Debug, PartialEq)]
enum Problem {
    Unreadable(String),
    /// Saved with `.txt` added, as Notepad does unless told otherwise.
    Misnamed,
    NoFragments,
}

impl Role {
    /// What a file is to a world, given its path within the content directory.
    pub fn of(inside: &Path) -> Option<Self> {
        let is_fragment = inside.starts_with("fragments") && has_extension(inside, "frag");
        match inside.to_str() {
            Some("world.json") => Some(Self::Rules),
            Some("variables.json") => Some(Self::Registry),
            _ => (is_fragment && !inside.iter().any(is_passed_over)).then_some(Self::Fragment),
        }
    }
}

impl Content {
    /// Reads a content directory. A file that cannot be read is reported by the build.
    pub fn read(root: &Path) -> Self {
        if let Err(error) = root.read_dir() {
            let cause = format!("cannot open this as a content directory: {error}");
            let files = vec![File::absent(root.to_owned(), Problem::Unreadable(cause))];
            return Self { root: Some(root.to_owned()), files };
        }
        let mut files = Vec::new();
        let mut wanted = Vec::new();
        for (name, role) in [("world.json", Role::Rules), ("variables.json", Role::Registry)] {
            let (path, misnamed) = (root.join(name), root.join(format!("{name}.txt")));
            if path.symlink_metadata().is_ok() {
                wanted.push((path, role));
            } else if misnamed.exists() {
                files.push(File::absent(misnamed, Problem::Misnamed));
            }
        }
        let folder = root.join("fragments");
        let walk = WalkDir::new(&folder).follow_links(true).sort_by_file_name().into_iter();
        for entry in walk.filter_entry(|entry| !is_passed_over(entry.file_name())) {
            match entry {
                Ok(entry) if entry.file_type().is_dir() => {}
                Ok(entry) if has_extension(entry.path(), "frag") => {
                    wanted.push((entry.into_path(), Role::Fragment))
                }
                Ok(entry) if is_misnamed(entry.path()) => {
                    files.push(File::absent(entry.into_path(), Problem::Misnamed))
                }
                Ok(_) => {}
                Err(error) => files.extend(File::unwalkable(&error, &folder)),
            }
        }
        files.par_extend(wanted.into_par_iter().map(|(path, role)| File::read(path, role)));
        if !files.iter().any(|file| file.role == Role::Fragment) {
            files.push(File::absent(folder, Problem::NoFragments));
        }
        Self { root: Some(root.to_owned()), files }
    }

    /// The content that was built into the binary.
    pub fn built_in() -> Self {
        let (mut files, mut folders) = (Vec::new(), vec![&BUILT_IN]);
        while let Some(folder) = folders.pop() {
            for entry in folder.entries() {
                match (entry, Role::of(entry.path())) {
                    (DirEntry::Dir(inner), _) => folders.push(inner),
                    (DirEntry::File(file), Some(role)) => {
                        let path = Path::new(BUILT_IN_ROOT).join(file.path());
                        let text = disk::decode(file.contents()).map_err(|cause| cause.at(&path));
                        files.push(File::new(path, role, text));
                    }
                    (DirEntry::File(_), None) => {}
                }
            }
        }
        Self { root: None, files }
    }

    /// The content directory that a file, given by its whole path, is part of.
    pub fn around(file: &Path) -> Option<(&Path, Role)> {
        file.ancestors().find_map(|root| {
            let role = Role::of(file.strip_prefix(root).ok()?)?;
            root.join("fragments").is_dir().then_some((root, role))
        })
    }

    pub fn root(&self) -> Option<&Path> {
        self.root.as_deref()
    }

    pub fn drafts(&self) -> impl Iterator<Item = &Path> {
        self.files.iter().filter(|file| file.role == Role::Draft).map(|file| file.source.path())
    }

    pub fn has_files_in(&self, folder: &Path) -> bool {
        self.files.iter().any(|file| file.source.path().starts_with(folder))
    }

    /// Whether building either would give the same result.
    pub fn is_same_as(&self, other: &Self) -> bool {
        let same_text = |ours: &Source, theirs: &Source| {
            ours.path() == theirs.path() && ours.text() == theirs.text()
        };
        self.files.len() == other.files.len()
            && self.files.iter().zip(&other.files).all(|(ours, theirs)| {
                Arc::ptr_eq(&ours.source, &theirs.source)
                    || (same_text(&ours.source, &theirs.source) && ours.problem == theirs.problem)
            })
    }

    /// Reads the directory and the drafts afresh.
    pub fn read_again(&mut self) {
        let mut fresh = self.root().map_or_else(Self::built_in, Self::read);
        self.drafts().for_each(|draft| fresh.load(draft, Role::Draft));
        *self = fresh;
    }

    /// Reads one file from disk, in place of any that has its path.
    pub fn load(&mut self, path: &Path, role: Role) {
        self.replace(File::read(path.to_owned(), role));
    }

    /// Takes a file's text from memory, in place of any that has its path.
    pub fn put(&mut self, path: &Path, role: Role, text: &str) {
        let text = text.strip_prefix(BYTE_ORDER_MARK).unwrap_or(text).to_owned();
        let fits = text.len() as u64 <= MAX_FILE;
        let text = if fits { Ok(text) } else { Err(Cause::TooLarge(MAX_FILE).at(path)) };
        self.replace(File::new(path.to_owned(), role, text));
    }

    fn replace(&mut self, new: File) {
        if matches!(new.role, Role::Fragment | Role::Draft) {
            self.files.retain(|file| !matches!(file.problem, Some(Problem::NoFragments)));
        }
        match self.files.iter_mut().find(|file| file.source.path().as_os_str() == new.source.path())
        {
            Some(old) => *old = new,
            None => self.files.push(new),
        }
    }

    /// Whether a file with this role should have been read, and could not be.
    pub(super) fn has_lost(&self, role: Role) -> bool {
        let is_lost = |file: &File| !matches!(file.problem, None | Some(Problem::Misnamed));
        self.files.iter().any(|file| file.role == role && is_lost(file))
    }

    /// Every file, and the role of each that has text. The others are reported.
    pub(super) fn sources(&self, found: &mut Findings) -> (Sources, Vec<(FileId, Role)>) {
        let (mut sources, mut roles) = (Sources::default(), Vec::new());
        for file in &self.files {
            let id = sources.add(file.source.clone());
            match &file.problem {
                None => roles.push((id, file.role)),
                Some(problem) => found.push(problem.at(Span::new(id, 0..0))),
            }
        }
        (sources, roles)
    }
}

impl File {
    fn read(path: PathBuf, role: Role) -> Self {
        let text = disk::read_text(&path, MAX_FILE);
        Self::new(path, role, text)
    }

    fn new(path: PathBuf, role: Role, text: Result<String, FileError>) -> Self {
        match text {
            Ok(text) => Self {
                role,
                source: Arc::new(Source::new(path, syntax::normalise(text))),
                problem: None,
            },
            Err(error) => {
                Self { role, ..Self::absent(path, Problem::Unreadable(error.cause.to_string())) }
            }
        }
    }

    fn absent(path: PathBuf, problem: Problem) -> Self {
        Self {
            role: Role::Fragment,
            source: Arc::new(Source::new(path, String::new())),
            problem: Some(problem),
        }
    }

    fn unwalkable(error: &walkdir::Error, folder: &Path) -> Option<Self> {
        let path = error.path().unwrap_or(folder);
        let cause = match error.io_error() {
            // Emacs marks a file being edited with a hidden link to nowhere.
            _ if path.file_name().is_some_and(is_passed_over) => return None,
            Some(cause) if path == folder && cause.kind() == std::io::ErrorKind::NotFound => {
                return None;
            }
            Some(cause) => format!("cannot read it: {cause}"),
            None => "this link leads back to a folder that holds it; remove the link".to_owned(),
        };
        Some(Self::absent(path.to_owned(), Problem::Unreadable(cause)))
    }
}

impl Problem {
    fn at(&self, span: Span) -> Diagnostic {
        match self {
            Self::Unreadable(cause) => Diagnostic::error("unreadable-file", span, cause),
            Self::Misnamed => Diagnostic::warning(
                "misnamed-file",
                span,
                "this file is passed over, as its name ends in `.txt`",
            )
            .help("take the `.txt` off its name; Windows may be hiding it"),
            Self::NoFragments => {
                Diagnostic::error("no-fragments", span, "there are no `.frag` files here")
                    .help("a content directory keeps its fragments in a folder named `fragments`")
            }
        }
    }
}

fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

fn is_misnamed(path: &Path) -> bool {
    has_extension(path, "txt") && has_extension(&path.with_extension(""), "frag")
}

/// Hidden files, and the backups that editors name with a leading mark.
fn is_passed_over(name: &std::ffi::OsStr) -> bool {
    matches!(name.as_encoded_bytes().first(), Some(b'.' | b'#' | b'~'))
}
