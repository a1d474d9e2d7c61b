//! The debug jump: starting a fragment at once, in a life that suits it.

use super::reach::{construct, past};
use crate::journal::{Event, Ledger, restore};
use crate::life::explain::{value_text, wording};
use crate::life::{Beginning, Turn};
use crate::playthrough::{Notice, Playthrough};
use crate::text::counted;
use crate::vocabulary::{Age, FragmentKind, Stat};
use crate::world::{FragmentId, Pc, Setting, Slot, World};

/// For a copy of a life that died of having no vitality, which could not otherwise go on.
const REVIVED: Setting = Setting::Stat(Stat::Vitality, 20);

pub struct Jump {
    pub fragment: FragmentId,
    /// The opening, or the start of a scene.
    pub start: Pc,
    /// What the author asked for, which overrules everything else.
    pub settings: Vec<Setting>,
}

impl Jump {
    /// Replaces a life with one that leads to the fragment, and gives the place of its chapter.
    pub fn with_new_past(&self, playthrough: &mut Playthrough, beginning: &Beginning) -> usize {
        let world = playthrough.world().clone();
        let past = past(&world, self.fragment, beginning, self.age());
        *playthrough = past.route.relive(world);
        let (seed, chapters) = (past.route.beginning.seed, past.chapters);
        let length = counted(chapters, "chapter", "chapters");
        let origin = match (past.leads_there, chapters) {
            (true, 0) => None,
            (true, _) => {
                Some(format!("A real past leads here: {length} of the life with seed {seed}."))
            }
            (false, 0) => Some("No real past turned up, so this one is constructed.".to_owned()),
            (false, _) => Some(format!(
                "No real past turned up, so this one is constructed on {length} of the life with seed {seed}."
            )),
        };
        self.land(playthrough, chapters, past.age, origin)
    }

    /// Jumps after a life's finished chapters, and gives the place of the new one.
    pub fn within(&self, playthrough: &mut Playthrough) -> usize {
        let (record, fragment) = (playthrough.record(), &playthrough.world()[self.fragment]);
        let finished = &record.journal[..record.now().chapter];
        let fatal = finished.iter().position(|chapter| {
            chapter.turn == Turn::Ended || matches!(chapter.events.last(), Some(Event::Died(_)))
        });
        let age = match fragment.kind {
            FragmentKind::Linked => record.age(),
            _ => record.age().clamp(fragment.ages.first, fragment.ages.last),
        };
        self.land(playthrough, fatal.unwrap_or(finished.len()), age, None)
    }

    fn age(&self) -> Option<Age> {
        let age =
            |setting: &Setting| if let Setting::Age(age) = *setting { Some(age) } else { None };
        self.settings.iter().rev().find_map(age)
    }

    fn land(
        &self,
        playthrough: &mut Playthrough,
        chapters: usize,
        age: Age,
        origin: Option<String>,
    ) -> usize {
        let (world, record) = (&*playthrough.world().clone(), playthrough.record());
        let mut life = restore(world, record, Ledger::after(record, chapters)).life;
        let is_spent = life.value(Slot::of(Stat::Vitality)) == 0
            && world[self.fragment].kind != FragmentKind::Ending;
        let mut settings = vec![Setting::Age(self.age().unwrap_or(age))];
        settings.extend(is_spent.then_some(REVIVED).iter().chain(&self.settings));
        settings.iter().for_each(|&setting| life.impose(world, setting));

        let construction = construct(world, &life, self.fragment, &self.settings);
        let made_up: Vec<_> =
            construction.settings.iter().map(|&each| as_typed(world, each)).collect();
        let mut notes = Vec::from_iter(origin);
        if !made_up.is_empty() {
            notes.push(format!("Constructed to meet its `requires`: {}.", made_up.join(", ")));
        }
        if let Some(requires) =
            world[self.fragment].requires.as_ref().filter(|_| !construction.suffices)
        {
            notes.push(format!("Its `requires` does not hold: {}.", wording(world, requires)));
        }
        settings.extend(construction.settings);
        playthrough.jump(chapters, &settings, self.fragment, self.start);
        if !notes.is_empty() {
            playthrough.notify(Notice::Jumped(notes.join(" ")));
        }
        chapters
    }
}

/// As `--set` takes it.
fn as_typed(world: &World, setting: Setting) -> String {
    match setting {
        Setting::Age(age) => format!("age={age}"),
        Setting::Stat(stat, value) => format!("{stat}={value}"),
        Setting::Played(id) => format!("played:{}", world[id].id),
        Setting::Variable(id, value) => {
            let variable = &world.catalogue[id];
            format!("{}={}", variable.name, value_text(&variable.kind, value))
        }
    }
}

#[cfg(test)]
mod tests {
    use rayon::prelude::*;

    use super::*;
    use crate::compile::{Content, build};
    use crate::journal::Moment;

    #[test]
    fn every_bundled_fragment_can_be_jumped_to() {
        let world = build(&Content::built_in()).into_world().unwrap();
        (0..world.fragments.len() as u32).into_par_iter().map(FragmentId).for_each(|id| {
            let (fragment, beginning) = (&world[id], Beginning::seeded(id.0.into()));
            let mut playthrough = Playthrough::begin(world.clone(), &beginning);
            let jump = Jump { fragment: id, start: Pc(0), settings: Vec::new() };
            let chapter = jump.with_new_past(&mut playthrough, &beginning);

            let (record, name) = (playthrough.record(), &*fragment.id);
            let opened = &record.journal[chapter];
            assert_eq!(opened.fragment, name);
            assert!(fragment.ages.contains(opened.age), "{name} at {}", opened.age);
            let start = Ledger::at(record, Moment { chapter, events: 0 });
            let life = restore(&world, record, start).life;
            let missing = construct(&world, &life, id, &[]);
            assert!(missing.suffices && missing.settings.is_empty(), "{name} is not eligible");
        });
    }
}
