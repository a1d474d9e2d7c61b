//! A life for `benches/saves.rs` to save, load and undo.

use std::path::Path;
use std::sync::Arc;

use crate::compile::{self, Content, Role};
use crate::life::Beginning;
use crate::playthrough::Playthrough;
use crate::save;

/// A life in a person's hands, with no file of its own.
pub struct TimedLife(Playthrough);

impl TimedLife {
    /// Lives to the end of a world given as text, always taking the first choice.
    pub fn live(rules: &str, fragments: impl Iterator<Item = String>) -> Result<Self, String> {
        let mut content = Content::default();
        content.put(Path::new("world.json"), Role::Rules, rules);
        for (number, text) in fragments.enumerate() {
            content.put(Path::new(&format!("{number}.frag")), Role::Fragment, &text);
        }
        let world = compile::build(&content).into_world().map_err(|report| report.render(false))?;
        let mut playthrough = Playthrough::begin(world, &Beginning::seeded(1));
        while playthrough.choose(0) {}
        Ok(Self(playthrough))
    }

    /// The text of its save.
    pub fn to_text(&self) -> String {
        save::to_text(self.0.record())
    }

    /// Reads a save, and resumes it in this life's world.
    pub fn load(&self, path: &Path) -> Result<Self, String> {
        let record = save::read(path).map_err(|error| error.to_string())?;
        let resumed = Playthrough::resume(Arc::clone(self.0.world()), record, None);
        resumed.map(Self).map_err(|error| error.to_string())
    }

    /// Takes back the last choice, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        self.0.undo()
    }
}
