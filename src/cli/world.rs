//! The world that a command works in, and the fragment that it is about.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::options::ContentOption;
use super::outcome::{Failure, Outcome};
use crate::compile::{self, Content};
use crate::world::{FragmentId, TopicId, World};

#[derive(clap::Args)]
pub struct WorldOptions {
    #[command(flatten)]
    pub content: ContentOption,
    /// Lay a draft over the world; may be repeated
    #[arg(long = "with", value_name = "FILE")]
    pub drafts: Vec<PathBuf>,
}

pub struct Opened {
    pub content: Content,
    pub world: Arc<World>,
}

impl WorldOptions {
    pub fn read(&self) -> Content {
        self.content.read(&self.drafts)
    }

    pub fn build(&self) -> Outcome<Arc<World>> {
        Ok(self.open_with(None)?.world)
    }

    /// Also finds the fragment that the argument `origin` names, if it was given.
    pub fn open(&self, origin: &str, name: Option<&str>) -> Outcome<(Opened, Option<FragmentId>)> {
        let Some(name) = name else { return Ok((self.open_with(None)?, None)) };
        self.find(origin, name).map(|(opened, fragment)| (opened, Some(fragment)))
    }

    /// A fragment is named by its id, as a draft, or as one of the world's own files, of which the
    /// last parts of the path are enough. An id never holds a dot or a slash.
    pub fn find(&self, origin: &str, name: &str) -> Outcome<(Opened, FragmentId)> {
        let file = name.contains(['.', '/', '\\']).then(|| Path::new(name));
        let opened = self.open_with(file.filter(|file| file.exists()))?;
        let fragment = match file {
            Some(file) => in_file(&opened.world, file)?,
            None => with_id(&opened.world, origin, name)?,
        };
        Ok((opened, fragment))
    }

    fn open_with(&self, draft: Option<&Path>) -> Outcome<Opened> {
        self.content.warn_if_overlooked();
        let drafts = self.drafts.iter().cloned().chain(draft.map(Into::into));
        let content = self.content.read(&drafts.collect::<Vec<_>>());
        Ok(Opened { world: compile::build(&content).into_world()?, content })
    }
}

/// The topics that `--avoid` names.
pub fn avoided(world: &World, names: &[String]) -> Outcome<Vec<TopicId>> {
    names.iter().map(|name| Ok(compile::topic_named(world, "--avoid", name.trim())?)).collect()
}

fn in_file(world: &World, file: &Path) -> Outcome<FragmentId> {
    let path = |id: &FragmentId| world.sources[world[*id].span.file].path();
    if let Some(&draft) = world.drafts.iter().find(|id| path(id) == file) {
        return Ok(draft);
    }
    let mut matches = world.fragments().map(|(id, _)| id).filter(|id| path(id).ends_with(file));
    let problem = match (matches.next(), matches.next()) {
        (Some(only), None) => return Ok(only),
        (Some(first), Some(second)) => {
            format!("could be {} or {}", path(&first).display(), path(&second).display())
        }
        (None, _) => "is not a file, here or in the world".to_owned(),
    };
    Err(Failure::Message(format!("`{}` {problem}", file.display())))
}

fn with_id(world: &World, origin: &str, id: &str) -> Outcome<FragmentId> {
    compile::fragment_named(world, origin, id).map_err(|report| {
        let draft = format!("{id}.frag");
        match Path::new(&draft).is_file() {
            true => Failure::Message(format!(
                "no fragment has the id `{id}`; for the draft in this folder, write `{draft}`"
            )),
            false => report.into(),
        }
    })
}
