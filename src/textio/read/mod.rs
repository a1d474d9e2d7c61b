//! Reading a game: its first file, and every file that a jump leads to.

mod body;
mod element;
mod expression;
mod file;
mod findings;
mod options;
mod paragraph;
mod xml;

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::folder::{Folder, Found, Refusal};
use super::scenario::Scenario;
use crate::diagnostic::{Diagnostic, Report, Source, Sources, Span};
use crate::disk::{self, Cause, FileError, MIB};
use expression::Names;
use findings::Findings;

/// For all of a game's files together.
const LARGEST_GAME: u64 = 32 * MIB;

/// Reads the game that begins in `path`. The report of a failure holds the warnings too.
pub fn load(path: &Path) -> Result<Scenario, Report> {
    let mut loader = Loader::default();
    match Folder::around(path) {
        Ok((folder, first)) => {
            loader.folder = Some(folder);
            loader.open(first);
        }
        Err(error) => loader.unreadable(error),
    }
    loader.finish()
}

/// Reads a game of one file, which can jump to no other.
pub fn from_text(text: &str) -> Result<Scenario, Report> {
    const NAME: &str = "root.xml";
    let mut loader = Loader::default();
    loader.add(NAME, NAME.into(), Ok(text.to_owned()));
    loader.finish()
}

/// What every file adds to.
#[derive(Default)]
struct Draft {
    scenario: Scenario,
    /// In the order of `scenario.jumps`, which is filled in from these.
    jumps: Vec<Jump>,
    names: Names,
    findings: Findings,
}

#[derive(Clone)]
struct Jump {
    href: Rc<str>,
    span: Span,
    /// The file it stands in.
    from: usize,
}

struct File {
    name: Rc<str>,
    /// Its acts by id, unless it could not be read.
    acts: Option<FxHashMap<String, usize>>,
    root: Span,
}

#[derive(Default)]
struct Loader {
    folder: Option<Folder>,
    sources: Sources,
    bytes: u64,
    files: Vec<File>,
    by_real_path: FxHashMap<PathBuf, usize>,
    /// The file that a path means when written in a given file.
    by_href: FxHashMap<(usize, String), usize>,
    draft: Draft,
}

impl Loader {
    fn open(&mut self, found: Found) -> usize {
        let next = self.files.len();
        let file = *self.by_real_path.entry(found.real).or_insert(next);
        if file == next {
            // Once over the limit, nothing more is worth reading.
            let limit = if self.bytes > LARGEST_GAME { 0 } else { LARGEST_GAME };
            let text = disk::read_text(&found.shown, limit);
            self.add(&found.name, found.shown, text);
        }
        file
    }

    fn add(&mut self, name: &str, path: PathBuf, text: Result<String, FileError>) {
        self.bytes += text.as_ref().map_or(0, |text| text.len() as u64);
        let mut file = File { name: name.into(), acts: None, root: Span::default() };
        match text {
            _ if self.bytes > LARGEST_GAME => {
                let limit = LARGEST_GAME / MIB;
                let why = format!("this takes the game's files past their limit of {limit} MiB");
                self.unreadable(Cause::Invalid(why).at(&path));
            }
            Err(error) => self.unreadable(error),
            Ok(text) => {
                let source = Arc::new(Source::new(path, xml::with_plain_line_breaks(text)));
                let id = self.sources.add(source.clone());
                match xml::parse(&source, id) {
                    Ok(document) => {
                        file::read(&document, id, self.files.len(), &mut file, &mut self.draft)
                    }
                    Err(diagnostic) => self.draft.findings.add(diagnostic),
                }
            }
        }
        self.files.push(file);
    }

    fn unreadable(&mut self, error: FileError) {
        self.draft.findings.add(Diagnostic::unreadable(error, &mut self.sources));
    }

    fn finish(mut self) -> Result<Scenario, Report> {
        let start = self.files.first().map(|first| first.root);
        let start = start.and_then(|root| self.act(0, "start", root)).unwrap_or(0);
        let mut targets = Vec::new();
        // Following a jump may read a file, which adds more jumps.
        while let Some(jump) = self.draft.jumps.get(targets.len()).cloned()
            && !self.draft.findings.is_full()
        {
            targets.push(self.follow(&jump).unwrap_or(start));
        }
        let Draft { scenario, names, mut findings, .. } = self.draft;
        names.report_unexplained(&mut findings);
        if !findings.has_errors() {
            for &act in targets.iter().chain([&start]).collect::<FxHashSet<_>>() {
                body::check_way_out(&scenario.acts[act], &mut findings);
            }
        }
        let report = findings.into_report(self.sources);
        if report.errors() > 0 {
            return Err(report);
        }
        Ok(Scenario { jumps: targets, start, report, ..scenario })
    }

    fn follow(&mut self, jump: &Jump) -> Option<usize> {
        match jump.href.split_once('#') {
            Some(("", id)) => self.act(jump.from, id, jump.span),
            Some((path, id)) => {
                self.file(path, jump).and_then(|file| self.act(file, id, jump.span))
            }
            None => self.file(&jump.href, jump).and_then(|file| self.act(file, "start", jump.span)),
        }
    }

    fn file(&mut self, path: &str, jump: &Jump) -> Option<usize> {
        let key = (jump.from, path.to_owned());
        if let Some(&file) = self.by_href.get(&key) {
            return Some(file);
        }
        let from = &self.files[jump.from];
        let folder = self.folder.as_ref().filter(|_| !path.is_empty()).ok_or(Refusal::Missing);
        let diagnostic = match folder.and_then(|folder| folder.find(path, &from.name)) {
            Ok(found) => {
                let file = self.open(found);
                self.by_href.insert(key, file);
                return Some(file);
            }
            Err(Refusal::Outside) => {
                let message = format!("`{path}` is outside the game's folder");
                Diagnostic::error("outside-folder", jump.span, message)
                    .help("a jump can reach only files in or under the first file's folder")
            }
            Err(Refusal::Unreadable(error)) => {
                let message = format!("cannot read `{path}`: {error}");
                Diagnostic::error("unreadable-file", jump.span, message)
            }
            Err(Refusal::Missing) => {
                let message = format!("there is no file named `{path}`");
                let missing = Diagnostic::error("missing-file", jump.span, message);
                if from.acts.as_ref().is_some_and(|acts| acts.contains_key(path)) {
                    missing.help("a jump to an act needs a `#`").write_instead(&format!("#{path}"))
                } else {
                    missing.help("a path starts from the first file's folder, or from this file's")
                }
            }
        };
        self.draft.findings.add(diagnostic);
        None
    }

    fn act(&mut self, file: usize, id: &str, span: Span) -> Option<usize> {
        let File { name, acts, .. } = &self.files[file];
        let acts = acts.as_ref()?;
        if let Some(&act) = acts.get(id) {
            return Some(act);
        }
        let findings = &mut self.draft.findings;
        findings.add(if id == "start" {
            Diagnostic::error("no-start-act", span, format!("`{name}` has no start act"))
                .help("give one top-level `<act>` no id, or `id=\"start\"`")
        } else {
            let missing =
                Diagnostic::error("missing-act", span, format!("`{name}` has no act named `{id}`"));
            let path = self.sources.text(span).split('#').next().unwrap_or_default();
            let near = findings.nearest(id, acts.keys().map(String::as_str));
            missing.suggest(near.map(|near| format!("{path}#{near}")).as_deref())
        });
        None
    }
}
