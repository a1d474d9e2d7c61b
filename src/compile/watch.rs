//! Building content again whenever one of its files is saved.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{fs, io, thread};

use notify_debouncer_mini::notify::{RecommendedWatcher, RecursiveMode};
use notify_debouncer_mini::{DebounceEventResult, DebouncedEventBatch, Debouncer, new_debouncer};

use super::{Build, Content, Role, build};
use crate::disk::{FileError, failed};

/// Long enough for an editor to finish one save, and too short to feel.
const SETTLE: Duration = Duration::from_millis(3);

/// Watches until it is dropped.
pub struct Watch {
    builds: Receiver<Build>,
    _follower: Follower,
}

/// Keeps content in step with its files until it is dropped.
pub struct Follower {
    _watcher: Debouncer<RecommendedWatcher>,
}

impl Watch {
    /// `wake` is called, on another thread, each time a new build is ready.
    pub fn start(content: Content, wake: impl Fn() + Send + 'static) -> Result<Self, FileError> {
        let (build_sender, builds) = mpsc::channel();
        let follower = Follower::start(content, move |content| {
            if build_sender.send(build(content)).is_ok() {
                wake();
            }
        })?;
        Ok(Self { builds, _follower: follower })
    }

    /// The newest build that has not been taken yet.
    pub fn take_build(&self) -> Option<Build> {
        self.builds.try_iter().last()
    }
}

impl Follower {
    /// `changed` is called, on another thread, each time the content is no longer what it was.
    pub fn start(
        mut content: Content,
        changed: impl Fn(&Content) + Send + 'static,
    ) -> Result<Self, FileError> {
        let cannot_watch = |path: &Path, error| failed("watch it", path)(io::Error::other(error));
        let (event_sender, events) = mpsc::channel();
        // Whatever was saved since the content was read has raised no event.
        _ = event_sender.send(Ok(DebouncedEventBatch::Rescan));
        let mut watcher = new_debouncer(SETTLE, event_sender)
            .map_err(|error| cannot_watch(Path::new("."), error))?;
        let places = Places::of(&content);
        // Editors replace a file rather than write to it, so it is the folders that are watched.
        let folders = places.drafts.iter().filter_map(|(real, _)| real.parent());
        let folders = folders.filter(|folder| places.inside_root(folder).is_none());
        let root = places.root.iter().map(|(real, _)| (&**real, RecursiveMode::Recursive));
        for (folder, mode) in
            folders.map(|folder| (folder, RecursiveMode::NonRecursive)).chain(root)
        {
            watcher.watcher().watch(folder, mode).map_err(|error| cannot_watch(folder, error))?;
        }

        thread::spawn(move || {
            while let Ok(first) = events.recv() {
                let before = content.clone();
                for batch in std::iter::once(first).chain(events.try_iter()) {
                    places.refresh(&mut content, batch);
                }
                if !content.is_same_as(&before) {
                    changed(&content);
                }
            }
        });
        Ok(Self { _watcher: watcher })
    }
}

/// What is watched: each real path, which events give, with the path that the content knows it by.
struct Places {
    root: Option<(PathBuf, PathBuf)>,
    drafts: Vec<(PathBuf, PathBuf)>,
}

impl Places {
    fn of(content: &Content) -> Self {
        let pair = |known: &Path| Some((fs::canonicalize(known).ok()?, known.to_owned()));
        Self {
            root: content.root().and_then(pair),
            drafts: content.drafts().filter_map(pair).collect(),
        }
    }

    fn inside_root<'a>(&self, path: &'a Path) -> Option<&'a Path> {
        path.strip_prefix(&self.root.as_ref()?.0).ok()
    }

    fn refresh(&self, content: &mut Content, batch: DebounceEventResult) {
        let Ok(DebouncedEventBatch::Events(events)) = batch else { return content.read_again() };
        for path in events.iter().map(|event| &event.path) {
            if let Some((_, known)) = self.drafts.iter().find(|(real, _)| real == path) {
                content.load(known, Role::Draft);
            } else if let Some((inside, (_, root))) = self.inside_root(path).zip(self.root.as_ref())
            {
                match Role::of(inside) {
                    Some(role) if path.is_file() => content.load(&root.join(inside), role),
                    // A file has gone, or a whole folder has come or gone.
                    role if role.is_some()
                        || path.is_dir()
                        || content.has_files_in(&root.join(inside)) =>
                    {
                        return content.read_again();
                    }
                    _ => {}
                }
            }
        }
    }
}
