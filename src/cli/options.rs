//! Options that several commands share.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::Args;

use super::outcome::{Failure, Outcome};
use crate::compile::{self, Content, Role};
use crate::world::{FragmentId, World};

#[derive(Args)]
pub struct ContentOption {
    /// Read the world from this folder [default: ./content if it holds fragments/, else the built-in world]
    #[arg(long, env = "THREESCORE_CONTENT", value_name = "DIR")]
    content: Option<PathBuf>,
}

impl ContentOption {
    /// The content directory, or none for the built-in content.
    pub fn folder(&self) -> Option<&Path> {
        let nearby = Path::new("content");
        self.content.as_deref().or_else(|| nearby.join("fragments").is_dir().then_some(nearby))
    }

    pub fn read(&self, drafts: &[PathBuf]) -> Content {
        let mut content = self.folder().map_or_else(Content::built_in, Content::read);
        drafts.iter().for_each(|draft| content.load(draft, Role::Draft));
        content
    }

    pub fn world(&self, drafts: &[PathBuf]) -> Outcome<Arc<World>> {
        Ok(compile::build(&self.read(drafts)).into_world()?)
    }

    /// The world, and the fragment that an argument names: by its id, as a draft, or as one of the
    /// world's own files, of which the last parts of the path are enough.
    pub fn world_with(&self, name: &str) -> Outcome<(Arc<World>, FragmentId)> {
        let file = draft_named(name);
        if let Some(tail) = file.as_deref().filter(|file| !file.exists()) {
            let world = self.world(&[])?;
            let path = |id: &FragmentId| world.sources[world[*id].span.file].path();
            let ids = world.fragments().map(|(id, _)| id);
            match ids.filter(|id| path(id).ends_with(tail)).collect::<Vec<_>>()[..] {
                [] => {}
                [only] => return Ok((world, only)),
                [first, second, ..] => {
                    let (first, second) = (path(&first).display(), path(&second).display());
                    return Err(Failure::Message(format!("`{name}` could be {first} or {second}")));
                }
            }
        }
        let world = self.world(file.as_slice())?;
        let fragment = fragment_or_draft(&world, "the command line", name)?;
        Ok((world, fragment))
    }
}

/// The file that `--fragment` names, if it names one. An id never holds a dot or a slash.
pub fn draft_named(name: &str) -> Option<PathBuf> {
    name.contains(['.', '/', '\\']).then(|| name.into())
}

/// What the argument `origin` names, in a world built with its draft if it has one.
pub fn fragment_or_draft(world: &World, origin: &str, name: &str) -> Outcome<FragmentId> {
    match world.drafts.first() {
        Some(&draft) => Ok(draft),
        None => Ok(compile::fragment_named(world, origin, name)?),
    }
}

#[derive(Args)]
pub struct SavesOption {
    /// Keep saves in this folder instead of the platform's data directory
    #[arg(long, env = "THREESCORE_SAVES", value_name = "DIR")]
    saves: Option<PathBuf>,
}

impl SavesOption {
    pub fn folder(&self) -> Outcome<PathBuf> {
        let platform = || directories::ProjectDirs::from("", "", "threescore");
        let folder = self.saves.clone().or_else(|| Some(platform()?.data_dir().to_owned()));
        folder.ok_or_else(|| {
            Failure::Message("there is no home folder to save in; name one with --saves DIR".into())
        })
    }
}

#[derive(Args)]
pub struct ScreenOptions {
    /// Use lines of text instead of the full screen (automatic in a pipe)
    #[arg(long)]
    plain: bool,
    /// Leave the mouse to the terminal, so that text can be selected
    #[arg(long, env = "THREESCORE_NO_MOUSE", value_parser = clap::builder::FalseyValueParser::new())]
    pub no_mouse: bool,
}

impl ScreenOptions {
    pub fn is_plain(&self) -> bool {
        self.plain || !io::stdin().is_terminal() || !io::stdout().is_terminal()
    }
}
