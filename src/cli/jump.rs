//! The debug jump: `--fragment`, `--scene` and `--set`.

use super::outcome::Outcome;
use crate::compile;
use crate::explore::jump::Jump;
use crate::life::Beginning;
use crate::playthrough::Playthrough;
use crate::world::{FragmentId, Pc};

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

    pub fn name(&self) -> Option<&str> {
        self.fragment.as_deref()
    }

    /// Makes the jump, and gives the place of its chapter in the journal. With a `beginning`, the
    /// life is replaced by one that leads to the fragment.
    pub fn make(
        &self,
        fragment: FragmentId,
        life: &mut Playthrough,
        beginning: Option<Beginning>,
    ) -> Outcome<usize> {
        let world = life.world().clone();
        let start = match &self.scene {
            Some(name) => compile::scene_named(&world[fragment], "--scene", name)?,
            None => Pc(0),
        };
        let mut settings = Vec::new();
        for list in &self.set {
            settings.extend(compile::settings(&world, "--set", list)?);
        }
        let jump = Jump { fragment, start, settings };
        let chapter = match beginning {
            Some(beginning) => jump.with_new_past(life, &beginning),
            None => jump.within(life),
        };
        Ok(chapter)
    }
}
