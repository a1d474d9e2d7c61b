//! `threescore new`.

use std::path::{Path, PathBuf};

use super::options::ContentOption;
use super::outcome::{Failure, Outcome, print, tell};
use crate::compile::{self, Content};
use crate::disk;
use crate::syntax;
use crate::text::capitalise;

const STARTER: &str = include_str!("starter.frag");

/// Write a starter fragment: into the content directory if there is one, or else here as a draft
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  threescore new first_bicycle\n  \
    threescore new first_bicycle --content my_world")]
pub struct Args {
    /// The fragment's id, in snake_case. It names the file too
    id: String,
    #[command(flatten)]
    content: ContentOption,
}

pub fn run(Args { id, content }: Args) -> Outcome {
    if !syntax::is_snake_case(&id) {
        return Err(Failure::Message(format!(
            "`{id}` cannot be an id; use lowercase letters a to z, digits and underscores, \
             starting with a letter, as in `first_bicycle`"
        )));
    }
    let name = PathBuf::from(format!("{id}.frag"));
    let (root, path) = destination(content.folder(), name)?;
    let world = compile::survey(&root.as_deref().map_or_else(Content::built_in, Content::read)).0;
    if let Some(&other) = world.catalogue.fragments.get(&*id) {
        let place = world.sources.place(world[other].span);
        return Err(Failure::Message(format!("the id `{id}` is taken by {place}; choose another")));
    }
    let title = capitalise(id.replace('_', " ").trim_end());
    disk::create_text(&path, &STARTER.replace("$TITLE", &title).replace("$ID", &id))?;

    print(path.display())?;
    let (check, play) = match root {
        None => (format!(" {}", path.display()), path.display().to_string()),
        Some(root) if root == Path::new("content") => (String::new(), id),
        Some(root) => {
            let flag = format!(" --content \"{}\"", root.display());
            (flag.clone(), id + &flag)
        }
    };
    tell(format!(
        "Check it with `threescore check{check}`.\n\
         Play it, as you edit, with `threescore play --fragment {play}`."
    ));
    Ok(())
}

/// The content directory that the new file joins, if any, and the file's path.
fn destination(folder: Option<&Path>, name: PathBuf) -> Outcome<(Option<PathBuf>, PathBuf)> {
    let in_fragments = Path::new("fragments").join(&name);
    if let Some(root) = folder {
        return Ok((Some(root.to_owned()), root.join(in_fragments)));
    }
    if Path::new("fragments").is_dir() {
        return Ok((Some(".".into()), in_fragments));
    }
    let here = std::path::absolute(&name).map_err(disk::failed("find the folder for it", &name))?;
    Ok((Content::around(&here).map(|(root, _)| root.to_owned()), name))
}
