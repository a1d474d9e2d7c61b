//! The editor's open files, sorted into the worlds that they belong to.

use std::collections::BTreeMap;
use std::io;
use std::path::PathBuf;
use std::sync::mpsc::Sender;

use gen_lsp_types::{PublishDiagnosticsParams, Uri};

use super::document::Document;
use super::project::{Freshness, Home, Project};
use super::{Event, diagnostics};
use crate::compile::{Content, Role};

pub struct Workspace {
    /// The content directory that drafts are laid over, or none for the built-in world.
    beneath_drafts: Option<PathBuf>,
    events: Sender<Event>,
    projects: BTreeMap<Home, Project>,
    /// What the editor was last told of each project's files.
    shown: BTreeMap<Home, BTreeMap<Uri, PublishDiagnosticsParams>>,
}

impl Workspace {
    pub fn new(beneath_drafts: Option<PathBuf>, events: Sender<Event>) -> Self {
        Self { beneath_drafts, events, projects: BTreeMap::new(), shown: BTreeMap::new() }
    }

    pub fn open(&mut self, uri: Uri, version: i32, text: &str) {
        self.forget(&uri);
        // An editor forgets the diagnostics of a file that it reloads.
        self.shown.values_mut().for_each(|files| _ = files.remove(&uri));
        let path = path_of(&uri);
        let (home, role) = match Content::around(&path) {
            Some((root, role)) => (Home::Content(root.to_owned()), role),
            None if path
                .extension()
                .is_some_and(|extension| extension.eq_ignore_ascii_case("json")) =>
            {
                return;
            }
            None => (Home::Drafts(path.parent().unwrap_or(&path).to_owned()), Role::Draft),
        };
        let project = self.projects.entry(home).or_insert_with_key(|home| {
            Project::open(home, self.beneath_drafts.as_deref(), self.events.clone())
        });
        project.put(Document::new(uri, version, path, role, text));
    }

    pub fn change(&mut self, uri: &Uri, version: i32, text: &str) {
        for project in self.projects.values_mut() {
            if let Some(old) = project.document(&path_of(uri)) {
                project.put(Document::new(
                    uri.clone(),
                    version,
                    old.path().to_owned(),
                    old.role,
                    text,
                ));
            }
        }
    }

    pub fn close(&mut self, uri: &Uri) {
        self.forget(uri);
        // A content directory stays, as its problems are still worth seeing and it is dear to read.
        self.projects.retain(|home, project| {
            matches!(home, Home::Content(_)) || project.documents().next().is_some()
        });
    }

    fn forget(&mut self, uri: &Uri) {
        self.projects.values_mut().for_each(|project| project.close(&path_of(uri)));
    }

    pub fn saved(&mut self, home: &Home, content: Content) {
        if let Some(project) = self.projects.get_mut(home) {
            project.saved(content);
        }
    }

    /// An open file and its project.
    pub fn find(&mut self, uri: &Uri, freshness: Freshness) -> Option<(&Project, &Document)> {
        let path = path_of(uri);
        let project =
            self.projects.values_mut().find(|project| project.document(&path).is_some())?;
        project.refresh(freshness);
        Some((project, project.document(&path)?))
    }

    /// Builds what has changed, and sends the diagnostics of each file whose version or problems have.
    pub fn publish(
        &mut self,
        mut send: impl FnMut(&PublishDiagnosticsParams) -> io::Result<()>,
    ) -> io::Result<()> {
        let cleared =
            |uri| PublishDiagnosticsParams { uri, version: None, diagnostics: Vec::new() };
        for (_, files) in self.shown.extract_if(.., |home, _| !self.projects.contains_key(home)) {
            files.into_keys().try_for_each(|uri| send(&cleared(uri)))?;
        }
        for (home, project) in &mut self.projects {
            let outdated = project.refresh(Freshness::Current);
            if !project.take_news() {
                continue;
            }
            let now = diagnostics::by_file(project);
            let before = self.shown.remove(home).unwrap_or_default();
            now.values()
                .filter(|file| before.get(&file.uri) != Some(file))
                .try_for_each(&mut send)?;
            before
                .into_keys()
                .filter(|uri| !now.contains_key(uri))
                .try_for_each(|uri| send(&cleared(uri)))?;
            self.shown.insert(home.clone(), now);
            // Freeing a large world takes long enough to be worth doing last.
            drop(outdated);
        }
        Ok(())
    }
}

/// A buffer that is not a file goes by its whole URI.
fn path_of(uri: &Uri) -> PathBuf {
    let file = (uri.scheme() == "file").then(|| uri.to_file_path().ok());
    file.flatten().unwrap_or_else(|| uri.as_str().into())
}
