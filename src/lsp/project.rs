//! One world: its files on disk, the editor's unsaved text over them, and its latest build.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;

use gen_lsp_types::{Location, Uri};

use super::document::{Document, Ruler};
use super::page::Page;
use super::{Event, log};
use crate::compile::{self, Content, Follower};
use crate::diagnostic::{FileId, Report, Span};
use crate::world::World;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Home {
    Content(PathBuf),
    /// The open drafts of one folder, which are checked together.
    Drafts(PathBuf),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Freshness {
    /// Any build will do, though there have been edits since.
    LastBuild,
    Current,
}

pub struct Project {
    /// It may have errors, and so is never played.
    pub world: World,
    pub report: Report,
    pub is_drafts: bool,
    on_disk: Content,
    documents: BTreeMap<PathBuf, Document>,
    progress: Progress,
    _follower: Option<Follower>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Progress {
    NeverBuilt,
    Edited,
    Built,
    Published,
}

impl Project {
    pub fn open(home: &Home, beneath_drafts: Option<&Path>, events: Sender<Event>) -> Self {
        let root = match home {
            Home::Content(root) => Some(&**root),
            Home::Drafts(_) => beneath_drafts,
        };
        let on_disk = root.map_or_else(Content::built_in, Content::read);
        let key = home.clone();
        let tell =
            move |content: &Content| _ = events.send(Event::Saved(key.clone(), content.clone()));
        let follower = root.and_then(|_| Follower::start(on_disk.clone(), tell).map_err(log).ok());
        let (world, report) = compile::survey(&Content::default());
        Self {
            world,
            report,
            is_drafts: matches!(home, Home::Drafts(_)),
            on_disk,
            documents: BTreeMap::new(),
            progress: Progress::NeverBuilt,
            _follower: follower,
        }
    }

    pub fn put(&mut self, document: Document) {
        self.documents.insert(document.path().to_owned(), document);
        self.note_edit();
    }

    pub fn close(&mut self, path: &Path) {
        if self.documents.remove(path).is_some() {
            self.note_edit();
        }
    }

    pub fn saved(&mut self, content: Content) {
        self.on_disk = content;
        self.note_edit();
    }

    fn note_edit(&mut self) {
        if self.progress != Progress::NeverBuilt {
            self.progress = Progress::Edited;
        }
    }

    /// Builds if need be, and then hands back the world that was.
    pub fn refresh(&mut self, freshness: Freshness) -> Option<World> {
        match (self.progress, freshness) {
            (Progress::NeverBuilt, _) | (Progress::Edited, Freshness::Current) => {}
            _ => return None,
        }
        let mut content = self.on_disk.clone();
        for document in self.documents() {
            content.put(document.path(), document.role, document.source.text());
        }
        let (world, report) = compile::survey(&content);
        (self.report, self.progress) = (report, Progress::Built);
        Some(std::mem::replace(&mut self.world, world))
    }

    /// Whether there has been a build since this was last asked.
    pub fn take_news(&mut self) -> bool {
        std::mem::replace(&mut self.progress, Progress::Published) == Progress::Built
    }

    pub fn documents(&self) -> impl Iterator<Item = &Document> {
        self.documents.values()
    }

    pub fn document(&self, path: &Path) -> Option<&Document> {
        self.documents.get(path)
    }

    pub fn file(&self, document: &Document) -> Option<FileId> {
        let mut files = self.world.sources.iter();
        files.find(|(_, source)| source.path().as_os_str() == document.path()).map(|(file, _)| file)
    }

    /// An open file as the latest build has it.
    pub fn page(&self, document: &Document) -> Option<Page<'_>> {
        Some(Page::as_built(&self.world, self.file(document)?, document.role))
    }

    /// How the editor names a file and measures it. A built-in file has no name that it could open.
    pub fn address(&self, file: FileId) -> Option<(Uri, Ruler<'_>)> {
        let source = &self.world.sources[file];
        match self.document(source.path()) {
            Some(document) => Some((document.uri.clone(), document.ruler())),
            None => Some((Uri::from_file_path(source.path()).ok()?, Ruler::of(source))),
        }
    }

    pub fn location(&self, span: Span) -> Option<Location> {
        self.address(span.file).map(|(uri, ruler)| Location::new(uri, ruler.range(span)))
    }
}
