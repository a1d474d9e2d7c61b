//! What every screen can call on: the world, and the folder of saved lives.

use std::path::Path;
use std::sync::Arc;

use super::{Acted, Play, Refusal, Screen, Step};
use crate::diagnostic::Report;
use crate::dice::fresh_seed;
use crate::journal::{Moment, Record};
use crate::life::Beginning;
use crate::playthrough::Playthrough;
use crate::save::{SaveFile, Saved, Store};
use crate::world::World;

/// Builds the world when it is first needed, which a replay may never do.
type Builder = Box<dyn Fn() -> Result<Arc<World>, Report>>;

pub struct Home {
    build: Builder,
    world: Option<Arc<World>>,
    store: Option<Store>,
    /// Whether lives are written as they are played.
    pub saving: bool,
    pub next_seed: fn() -> u64,
}

impl Home {
    pub fn new(build: Builder, store: Option<Store>) -> Self {
        Self { build, world: None, store, saving: true, next_seed: fresh_seed }
    }

    pub fn in_world(world: Arc<World>, store: Option<Store>) -> Self {
        Self::new(Box::new(move || Ok(world.clone())), store)
    }

    pub(super) fn world(&mut self) -> Result<Arc<World>, Refusal> {
        let world = self.world.clone().map_or_else(&self.build, Ok).map_err(|report| {
            Refusal(format!(
                "To play, the world must build. It does not:\n\n{}",
                report.render(false)
            ))
        })?;
        Ok(self.world.insert(world).clone())
    }

    pub(super) fn change_world(&mut self, world: Arc<World>) {
        self.world = Some(world);
    }

    pub(super) fn store(&self) -> Result<&Store, Refusal> {
        let homeless = "There is no home folder to save in. Name one with --saves DIR.";
        self.store.as_ref().ok_or_else(|| Refusal(homeless.to_owned()))
    }

    /// The last few lives played. There may be thousands, and a first frame must not wait for them.
    pub(super) fn recent(&self) -> impl Iterator<Item = Saved> {
        const FEW: usize = 8;
        let paths = self.store.iter().flat_map(|store| store.paths().unwrap_or_default());
        paths.take(FEW).map(Saved::read)
    }

    pub(super) fn begin(&mut self, mut beginning: Beginning) -> Result<Screen, Refusal> {
        let world = self.world()?;
        beginning
            .already_read
            .extend(self.store.iter().flat_map(|store| store.lately_read(&world)));
        Ok(Play::at(self.keep(Playthrough::begin(world, &beginning))?, 0))
    }

    pub(super) fn go_on(&mut self, path: &Path) -> Result<Screen, Refusal> {
        let (file, record) = SaveFile::open(path)?;
        Ok(Play::resumed(self.resume(record, self.saving.then_some(file))?))
    }

    /// Begins a new life at the first decision from a moment on, or else at the last there was.
    pub(super) fn take_over(&mut self, record: &Record, from: Moment) -> Result<Screen, Refusal> {
        let decisions = || record.decisions().map(|(moment, _)| moment);
        let decision = decisions().find(|&moment| moment >= from).or(decisions().next_back());
        let decision = decision.unwrap_or_default();
        let branch = self.resume(record.fork(decision), None)?;
        Ok(Play::at(self.keep(branch)?, decision.chapter.min(from.chapter)))
    }

    pub(super) fn export(&self, record: &Record) -> Acted {
        Ok(Step::Tell(format!("Exported to {}", self.store()?.export(record)?.display())))
    }

    fn resume(&mut self, record: Record, file: Option<SaveFile>) -> Result<Playthrough, Refusal> {
        Playthrough::resume(self.world()?, record, file).map_err(|error| Refusal(error.to_string()))
    }

    /// Gives a new life a file.
    fn keep(&self, mut playthrough: Playthrough) -> Result<Playthrough, Refusal> {
        if self.saving {
            playthrough.save_to(self.store()?.create(playthrough.record().seed));
        }
        Ok(playthrough)
    }
}
