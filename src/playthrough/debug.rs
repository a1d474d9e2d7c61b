//! What an author can do to a life that a player cannot. All of it is recorded.

use std::sync::Arc;

use super::Playthrough;
use crate::compile;
use crate::diagnostic::Report;
use crate::journal::{Change, Jump, Moment};
use crate::life::{Run, Turn};
use crate::world::{FragmentId, Pc, Setting, World};

impl Playthrough {
    /// Keeps the first `chapters` of the life, imposes `settings`, and starts a fragment at `pc`,
    /// which is 0 or the start of a scene.
    pub fn jump(&mut self, chapters: usize, settings: &[Setting], fragment: FragmentId, pc: Pc) {
        self.record.journal.truncate(chapters.min(self.record.now().chapter));
        self.record.death = None;
        self.record.gather_undone_notes();
        self.restore_to(Moment { chapter: self.record.journal.len(), events: 0 });

        // A chapter's setup is replayed at that chapter's age, so the age must be settled first.
        let (ages, rest): (Vec<_>, Vec<_>) =
            settings.iter().partition(|setting| matches!(setting, Setting::Age(_)));
        let changes = ages
            .into_iter()
            .chain(rest)
            .filter_map(|setting| Change::impose(&self.world, &mut self.life, setting));
        self.recorder.setup.extend(changes);
        let scene = self.world[fragment].code.scene_at(pc);
        self.recorder.jump =
            Some(scene.map_or(Jump::Opening, |scene| Jump::Scene(scene.name.to_string())));
        self.life.stand_at(Turn::Milestones(0));
        self.recording(|world, life, recorder| {
            life.start(world, Run { pc, ..life.fresh_run(world, fragment) }, recorder)
        });
        self.play_on();
    }

    /// Carries on in edited content. The chapter being read is played again even if it has ended,
    /// so that its new text shows, unless a choice has been made since.
    pub fn reload(&mut self, world: Arc<World>, reading: usize) {
        let chapter = reading.max(self.record.last_choice().map_or(0, |moment| moment.chapter));
        let chapter = chapter.min(self.record.last_chapter());
        self.record.journal.truncate(chapter + 1);
        self.record.death = None;
        self.record.world = world.rules.id.to_string();
        self.world = world;
        self.rebuild();
    }

    /// Plays a chapter again from its first line, with other dice if `reroll`.
    pub fn restart(&mut self, chapter: usize, reroll: bool) {
        let moment = Moment { chapter, events: 0 };
        if let Some(chapter) = self.record.journal.get_mut(chapter).filter(|_| reroll) {
            chapter.dice = chapter.dice.and_number(1);
        }
        self.go_back_to(moment);
    }

    /// Decides the next `*if` that rolls dice, or leaves it to them.
    pub fn force_next_check(&mut self, verdict: Option<bool>) {
        self.recorder.force_next = verdict;
    }

    pub fn forced_verdict(&self) -> Option<bool> {
        self.recorder.force_next
    }

    /// Changes the state under the open menu, which is then judged again. `typed` is as for `--set`.
    pub fn impose(&mut self, typed: &str) -> Result<(), Report> {
        if let Some(run) = self.life.run().filter(|_| self.record.open_menu().is_some()) {
            let settings = compile::settings_within(&self.world, run.fragment, typed)?;
            self.recording(|world, life, recorder| recorder.impose(world, life, &settings));
            self.play_on();
        }
        Ok(())
    }
}
