//! Options that several commands share.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use clap::Args;

use super::outcome::{Failure, Outcome, tell};
use crate::compile::{Content, Role};

/// An environment variable that is set to nothing counts as unset.
fn unless_empty(variable: &'static str) -> Option<&'static str> {
    std::env::var_os(variable).is_none_or(|value| !value.is_empty()).then_some(variable)
}

#[derive(Args)]
pub struct ContentOption {
    /// Read the world from this folder [default: ./content if it holds fragments/, else the built-in world]
    #[arg(long, env = unless_empty("THREESCORE_CONTENT"), value_name = "DIR")]
    content: Option<PathBuf>,
}

impl ContentOption {
    /// The content directory, or none for the built-in content.
    pub fn folder(&self) -> Option<&Path> {
        let nearby = Path::new("content");
        self.content.as_deref().or_else(|| nearby.join("fragments").is_dir().then_some(nearby))
    }

    /// Someone who stands inside a content directory would take the built-in world for theirs.
    pub fn warn_if_overlooked(&self) {
        let Ok(here) = std::env::current_dir() else { return };
        let files = ["world.json", "any.frag"].map(|name| here.join(name));
        let around = files.iter().find_map(|file| Content::around(file));
        if let (None, Some((root, _))) = (self.folder(), around) {
            tell(format!(
                "warning: this is the built-in world; for the one that you are in, add --content {}",
                shell_words::quote(&root.to_string_lossy())
            ));
        }
    }

    pub fn read(&self, drafts: &[PathBuf]) -> Content {
        let mut content = self.folder().map_or_else(Content::built_in, Content::read);
        drafts.iter().for_each(|draft| content.load(draft, Role::Draft));
        content
    }
}

#[derive(Args)]
pub struct SavesOption {
    /// Keep saves in this folder instead of the platform's data directory
    #[arg(long, env = unless_empty("THREESCORE_SAVES"), value_name = "DIR")]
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
