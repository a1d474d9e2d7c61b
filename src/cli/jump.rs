//! The debug jump: `--fragment`, `--scene` and `--set`.

use std::path::{Path, PathBuf};

use super::outcome::Outcome;
use crate::compile;
use crate::playthrough::Playthrough;
use crate::world::{Pc, Setting};

#[derive(clap::Args)]
#[command(next_help_heading = "For authors")]
pub struct JumpOptions {
    /// Jump to a fragment, by its id or as a draft file; saves only with --save
    #[arg(long, value_name = "ID|FILE")]
    fragment: Option<String>,
    /// Start at this scene of the fragment
    #[arg(long, value_name = "NAME", requires = "fragment")]
    scene: Option<String>,
    /// Set stats, age, played:id and variables first; may be repeated
    #[arg(long, value_name = "LIST", requires = "fragment")]
    set: Vec<String>,
    /// Watch the content and offer the debug keys, as a jump does
    #[arg(long)]
    debug: bool,
}

impl JumpOptions {
    pub fn is_authoring(&self) -> bool {
        self.debug || self.is_asked_for()
    }

    pub fn is_asked_for(&self) -> bool {
        self.fragment.is_some()
    }

    /// An id never holds a dot or a slash.
    pub fn draft(&self) -> Option<PathBuf> {
        self.fragment
            .as_deref()
            .filter(|name| name.contains(['.', '/', '\\']))
            .map(Path::new)
            .map(Path::to_owned)
    }

    /// Makes the jump, and gives the place of its chapter in the journal.
    pub fn make(&self, playthrough: &mut Playthrough) -> Outcome<usize> {
        let world = playthrough.world().clone();
        let id = match world.drafts.first() {
            Some(&draft) => draft,
            None => compile::fragment_named(
                &world,
                "--fragment",
                self.fragment.as_deref().unwrap_or_default(),
            )?,
        };
        let scene = self
            .scene
            .as_deref()
            .map(|name| compile::scene_named(&world[id], "--scene", name))
            .transpose()?;
        let ages = world[id].ages;
        let chapters = if playthrough.record().decisions().any(|(_, menu)| menu.taken().is_some()) {
            playthrough.record().now().chapter
        } else {
            0
        };
        let age = if chapters == 0 {
            ages.first
        } else {
            playthrough.life().age().clamp(ages.first, ages.last)
        };
        let mut settings = vec![Setting::Age(age)];
        for list in &self.set {
            settings.extend(compile::settings(&world, "--set", list)?);
        }
        playthrough.jump(chapters, &settings, id, scene.unwrap_or(Pc(0)));
        Ok(chapters)
    }
}
