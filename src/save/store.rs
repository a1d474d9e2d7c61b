//! The folder of a player's lives.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::file::first_free;
use super::{SaveFile, format};
use crate::disk::{self, FileError, failed};
use crate::journal::{Record, biography};
use crate::world::{FragmentId, World};

#[derive(Clone, Debug)]
pub struct Store {
    folder: PathBuf,
}

/// A file in the store, and the life in it if it can be read.
#[derive(Debug)]
pub struct Saved {
    pub path: PathBuf,
    pub record: Result<Record, FileError>,
}

impl Store {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// A file for a new life. Only its seed goes into the name.
    pub fn create(&self, seed: u64) -> SaveFile {
        let mut attempts = (1..).map(|number| self.numbered(seed, number, "ron"));
        attempts
            .find_map(|path| {
                path.symlink_metadata().is_err().then(|| SaveFile::create(&path).ok())?
            })
            .expect("there are more names than files")
    }

    /// Writes a life's biography to a new file, and gives its path.
    pub fn export(&self, record: &Record) -> Result<PathBuf, FileError> {
        let path = first_free(|number| self.numbered(record.seed, number, "md"));
        disk::write_text(&path, &(biography(record) + "\n"))?;
        Ok(path)
    }

    fn numbered(&self, seed: u64, number: u32, extension: &str) -> PathBuf {
        let suffix = if number == 1 { String::new() } else { format!("-{number}") };
        self.folder.join(format!("life-{seed}{suffix}.{extension}"))
    }

    /// The files of every life, the most recently played first.
    pub fn paths(&self) -> Result<Vec<PathBuf>, FileError> {
        let mut paths = lives_in(&self.folder)?;
        paths.sort_by_cached_key(|path| {
            Reverse(fs::metadata(path).and_then(|metadata| metadata.modified()).ok())
        });
        Ok(paths)
    }

    /// Every life, the most recently played first.
    pub fn list(&self) -> Result<Vec<Saved>, FileError> {
        Ok(self.paths()?.into_par_iter().map(Saved::read).collect())
    }

    /// The fragments for a new life to draw less often. Only the latest lives count: by then nearly
    /// everything has been read once, and a new life must not wait for hundreds of files.
    pub fn lately_read(&self, world: &World) -> Vec<FragmentId> {
        const LATEST: usize = 20;
        // This only tilts the draw, so a folder that cannot be read is no reason to stop.
        let latest = self.paths().unwrap_or_default().into_par_iter().take(LATEST);
        Saved::fragments_read(&latest.map(Saved::read).collect::<Vec<_>>(), world)
    }

    /// The life in this world that was last played and is not over. A later file that cannot be
    /// read may be the one that the player means, so `passed_over` hears of each.
    pub fn unfinished(
        &self,
        world: &World,
        mut passed_over: impl FnMut(&FileError),
    ) -> Result<Option<Saved>, FileError> {
        let each = self.paths()?.into_iter().map(Saved::read);
        let mut each = each
            .inspect(|saved| saved.record.as_ref().err().into_iter().for_each(&mut passed_over));
        Ok(each.find(|saved| saved.in_world(world).is_some_and(|record| record.death.is_none())))
    }
}

impl Saved {
    pub fn read(path: PathBuf) -> Self {
        Self { record: format::read(&path), path }
    }

    pub fn in_world(&self, world: &World) -> Option<&Record> {
        self.record.as_ref().ok().filter(|record| *record.world == *world.rules.id)
    }

    /// The fragments that the player has read in any of these lives.
    pub fn fragments_read(lives: &[Self], world: &World) -> Vec<FragmentId> {
        let chapters = lives
            .iter()
            .filter_map(|saved| saved.in_world(world))
            .flat_map(|record| &record.journal);
        let read: BTreeSet<_> = chapters
            .filter(|chapter| chapter.is_seen())
            .filter_map(|chapter| world.recorded_fragment(&chapter.fragment))
            .collect();
        read.into_iter().collect()
    }
}

/// The `.ron` files in a folder, by name. A folder that is not there has none.
pub fn lives_in(folder: &Path) -> Result<Vec<PathBuf>, FileError> {
    let entries = match fs::read_dir(folder) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries
            .and_then(Iterator::collect::<Result<Vec<_>, _>>)
            .map_err(failed("list it", folder))?,
    };
    let visible =
        entries.iter().filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let mut paths: Vec<_> = visible
        .map(|entry| entry.path())
        .filter(|path| {
            path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ron"))
        })
        .collect();
    paths.sort();
    Ok(paths)
}
