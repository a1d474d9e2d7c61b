//! One life in a person's hands: choosing, undoing, noting, resuming and saving as it goes.
//!
//! Undo, resume, a fork and a reload are all one move: rebuild the state from the journal, and
//! play its last chapter again.

mod debug;
mod inspection;
mod notice;
mod verify;

use std::path::Path;
use std::sync::Arc;

pub use inspection::Inspection;
pub use notice::Notice;
pub use verify::verify;

use crate::diagnostic::{Diagnostic, Report};
use crate::journal::{
    Chapter, Death, Event, Ledger, Misfit, Moment, Record, Recorder, Restored, rerun, restore,
};
use crate::life::{Beginning, Life, MAX_STEPS, Prospect, Stop, Turn};
use crate::prose::Prose;
use crate::save::SaveFile;
use crate::world::World;

pub struct Playthrough {
    world: Arc<World>,
    record: Record,
    life: Life,
    recorder: Recorder,
    file: Option<SaveFile>,
    notices: Vec<Notice>,
    /// The last write failed.
    unsaved: bool,
    autosave: Autosave,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Autosave {
    AtOnce,
    Postponed,
    /// Postponed, and the life has changed since it was written.
    Owed,
}

/// A life cannot go on in a world that is not its own.
#[derive(Debug, thiserror::Error)]
#[error(
    "this life belongs to the world `{saved}`, and the content here is the world `{here}`; name its own with --content DIR"
)]
pub struct OtherWorld {
    saved: String,
    here: String,
}

impl OtherWorld {
    pub fn check(record: &Record, world: &World) -> Result<(), Self> {
        let (saved, here) = (record.world.clone(), world.rules.id.to_string());
        if saved == here { Ok(()) } else { Err(Self { saved, here }) }
    }
}

impl Playthrough {
    /// Plays from birth to the first choice. Nothing is saved until [`Self::save_to`].
    pub fn begin(world: Arc<World>, beginning: &Beginning) -> Self {
        let record = Record::new(&world, beginning);
        Self::open(world, record, None)
    }

    /// Goes on with a recorded life, saving to `file` if there is one.
    pub fn resume(
        world: Arc<World>,
        record: Record,
        file: Option<SaveFile>,
    ) -> Result<Self, OtherWorld> {
        OtherWorld::check(&record, &world)?;
        Ok(Self::open(world, record, file))
    }

    fn open(world: Arc<World>, record: Record, file: Option<SaveFile>) -> Self {
        let life = Life::born(&world, &Beginning::default());
        let mut playthrough = Self {
            world,
            record,
            life,
            recorder: Recorder::default(),
            file,
            notices: Vec::new(),
            unsaved: false,
            autosave: Autosave::AtOnce,
        };
        playthrough.rebuild();
        playthrough
    }

    pub fn save_to(&mut self, file: SaveFile) {
        self.file = Some(file);
        self.save();
    }

    pub fn world(&self) -> &Arc<World> {
        &self.world
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn life(&self) -> &Life {
        &self.life
    }

    pub fn path(&self) -> Option<&Path> {
        self.file.as_ref().map(SaveFile::path)
    }

    /// Whether the file lacks something, because the last write failed.
    pub fn is_unsaved(&self) -> bool {
        self.unsaved
    }

    pub fn notify(&mut self, notice: Notice) {
        self.notices.push(notice);
    }

    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.notices)
    }

    /// Why the life can go no further, if it is not over and has no choice to make.
    pub fn fault(&self) -> Option<Report> {
        let run = self
            .life
            .run()
            .filter(|_| self.record.death.is_none() && self.record.open_menu().is_none())?;
        let error = Diagnostic::error(
            "runaway",
            self.world[run.fragment].code.span(run.pc),
            format!("this loop ran {MAX_STEPS} steps without a menu"),
        );
        Some(Report::new(
            self.world.sources.clone(),
            vec![error.help("the life is kept as it was, and goes on once the loop has a way out")],
        ))
    }

    /// The check that the `nth` pickable choice leads straight into.
    pub fn prospect(&self, nth: usize) -> Option<Prospect> {
        self.life.prospect(&self.world, nth)
    }

    /// Takes the `nth` pickable choice, counted from 0, and says whether there was one.
    pub fn choose(&mut self, nth: usize) -> bool {
        let chosen = self.recording(|world, life, recorder| life.choose(world, nth, recorder));
        if chosen {
            self.play_on();
        }
        chosen
    }

    /// Takes back the last choice, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        self.record.last_choice().map(|moment| self.go_back_to(moment)).is_some()
    }

    pub fn go_back_to(&mut self, moment: Moment) {
        self.record.rewind(moment);
        self.rebuild();
    }

    pub fn pin_note(&mut self, moment: Moment, text: &str) {
        self.record.pin_note(moment, text);
        self.autosave();
    }

    /// Writes the life if it has a file. Every change does this; a caller need only retry a failure.
    pub fn save(&mut self) {
        let Some(file) = &mut self.file else { return };
        let written = file.write(&self.record);
        self.unsaved = written.is_err();
        self.notices.extend(file.take_backup().map(Notice::BackedUp));
        self.notices.extend(written.err().map(Notice::NotSaved));
    }

    /// From now on a change is written by [`Self::save_if_owed`], so that a screen can draw first.
    pub fn postpone_saves(&mut self) {
        self.autosave = Autosave::Postponed;
    }

    pub fn save_if_owed(&mut self) {
        if self.autosave == Autosave::Owed {
            self.autosave = Autosave::Postponed;
            self.save();
        }
    }

    fn autosave(&mut self) {
        match self.autosave {
            Autosave::AtOnce => self.save(),
            Autosave::Postponed | Autosave::Owed => self.autosave = Autosave::Owed,
        }
    }

    fn rebuild(&mut self) {
        if self.record.death.is_some() {
            self.restore_to(self.record.now());
            return;
        }
        self.restore_to(Moment { chapter: self.record.last_chapter(), events: 0 });
        if let Some(open) = self.record.journal.pop()
            && let Some(misfit) = self.play_again(&open)
        {
            self.record.gather_undone_notes();
            self.file.iter_mut().for_each(SaveFile::owe_backup);
            self.notices.push(Notice::Changed { title: open.title, misfit });
        }
        self.play_on();
    }

    fn restore_to(&mut self, moment: Moment) {
        let Restored { life, adjustments, met } =
            restore(&self.world, &self.record, Ledger::at(&self.record, moment));
        self.life = life;
        let forced = self.recorder.force_next;
        self.recorder = Recorder::new(met);
        self.recorder.force_next = forced;
        self.recorder.setup = adjustments;
    }

    fn play_again(&mut self, open: &Chapter) -> Option<Misfit> {
        self.recorder.setup.splice(0..0, open.setup.iter().cloned());
        let Some(fragment) = self.world.recorded_fragment(&open.fragment) else {
            self.life.stand_at(if open.turn == Turn::Ended { Turn::Dying } else { open.turn });
            return Some(Misfit::Fragment);
        };
        // A verdict that is waiting is for a check to come, and not for one being played again.
        let waiting = self.recorder.force_next.take_if(|_| !open.events.is_empty());
        let misfit =
            self.recording(|world, life, recorder| rerun(world, life, recorder, fragment, open).1);
        self.recorder.force_next = self.recorder.force_next.or(waiting);
        misfit
    }

    /// Runs the interpreter with the journal in the recorder's hands.
    fn recording<T>(&mut self, act: impl FnOnce(&World, &mut Life, &mut Recorder) -> T) -> T {
        std::mem::swap(&mut self.record.journal, &mut self.recorder.journal);
        let outcome = act(&self.world, &mut self.life, &mut self.recorder);
        std::mem::swap(&mut self.record.journal, &mut self.recorder.journal);
        outcome
    }

    fn play_on(&mut self) {
        match self.recording(|world, life, recorder| life.advance(world, recorder)) {
            Stop::Dead => {
                self.record.death =
                    Some(Death { age: self.life.age(), cause: self.cause_of_death() })
            }
            // What the loop wrote on its way round is of no use to anyone.
            Stop::Stuck if let Some(open) = self.record.journal.last_mut() => {
                let last_choice = open.menus().next_back().map_or(0, |(index, _)| index + 1);
                open.events.truncate(last_choice);
            }
            _ => {}
        }
        self.autosave();
    }

    fn cause_of_death(&self) -> Prose {
        match self.record.journal.last().and_then(|chapter| chapter.events.last()) {
            Some(Event::Died(cause)) if !cause.is_blank() => cause.clone(),
            _ => Prose::plain(self.life.plain_cause_of_death()),
        }
    }
}
