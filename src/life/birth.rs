//! What is settled when a life begins: stats, innates, and everybody's name.

use rustc_hash::FxHashSet;

use super::{Life, Plays, Position, Turn};
use crate::dice::{Key, Stream};
use crate::vocabulary::{Pronouns, Stat};
use crate::world::{EntityId, FragmentId, Slot, Start, TopicId, Variable, Who, World};

const STATS: Key = Key::of("stats");
const YOU: Key = Key::of("you");
const NAME: Key = Key::of("name");
const FAMILY: Key = Key::of("family");
const LOWEST_STAT: i64 = 35;
const HIGHEST_STAT: i64 = 65;

/// What a life starts from. Whatever is left open comes from the seed.
#[derive(Clone, Debug, Default)]
pub struct Beginning {
    pub seed: u64,
    pub given_name: Option<String>,
    pub family_name: Option<String>,
    pub pronouns: Option<Pronouns>,
    pub avoid: Vec<TopicId>,
    /// Fragments to draw less often.
    pub already_read: Vec<FragmentId>,
    /// People whom a saved life has already named, in order of entity.
    pub known: Vec<Known>,
}

#[derive(Clone, Debug)]
pub struct Known {
    pub entity: EntityId,
    pub name: String,
    pub pronouns: Pronouns,
}

#[derive(Clone, Debug)]
pub(super) enum Name {
    /// As the entity's declaration has it.
    Declared,
    Given(Pronouns, u32),
    Family(u32),
    Own(Box<str>),
}

impl Beginning {
    pub fn seeded(seed: u64) -> Self {
        Self { seed, ..Self::default() }
    }

    /// Takes a name as a person types it: of several words, the last is the family name.
    pub fn name(&mut self, typed: &str) {
        let cleaned = crate::text::one_line(typed);
        let mut words: Vec<_> = cleaned.split_whitespace().collect();
        self.family_name = (words.len() > 1).then(|| words.pop()).flatten().map(str::to_owned);
        self.given_name = (!words.is_empty()).then(|| words.join(" "));
    }
}

impl Life {
    pub fn born(world: &World, beginning: &Beginning) -> Self {
        let seed = Key::seed(beginning.seed);
        let mut life = Self {
            seed,
            values: vec![0; world.slots],
            present: vec![false; world.slots],
            unbounded_stats: Default::default(),
            plays: vec![Plays::default(); world.fragments.len()],
            group_holders: vec![None; world.groups],
            bars: world.bars.clone(),
            given_name: Name::Declared,
            family_name: Name::Declared,
            names: vec![Name::Declared; world.catalogue.entities.len()],
            avoid: beginning.avoid.clone(),
            already_read: Vec::new(),
            turn: Turn::Milestones(0),
            position: Position::Between,
            offered: Vec::new(),
        };
        if !beginning.already_read.is_empty() {
            life.already_read.resize(world.fragments.len(), false);
            beginning.already_read.iter().for_each(|id| life.already_read[id.index()] = true);
        }
        if !life.avoid.is_empty() {
            for (id, fragment) in world.fragments() {
                if life.avoids(fragment) {
                    life.bars.forbid(id);
                }
            }
        }
        let mut stream = seed.and(STATS).stream();
        for stat in Stat::ALL {
            life.set_stat(
                stat,
                LOWEST_STAT + stream.below((HIGHEST_STAT - LOWEST_STAT + 1) as u64) as i64,
            );
        }
        for &id in &world.catalogue.innates {
            life.set(id.slot(), life.start_of(&world.catalogue[id]));
        }
        life.name_everyone(world, beginning);
        life
    }

    /// An innate's value at birth or a local's default, which is the same all life long.
    #[inline]
    pub(super) fn start_of(&self, variable: &Variable) -> Option<i64> {
        let stream = || self.seed.and(variable.key).stream();
        Some(match variable.start? {
            Start::Fixed(value) => value,
            Start::Dice(dice) => dice.roll(&mut stream()),
            Start::Chance(percent) => stream().chance(percent).into(),
        })
    }

    fn name_everyone(&mut self, world: &World, beginning: &Beginning) {
        let mut namer = Namer {
            world,
            used_up: Default::default(),
            taken: beginning.known.iter().map(|known| &*known.name).collect(),
        };
        let you = self.seed.and(YOU);
        let pronouns = beginning.pronouns.unwrap_or_else(|| draw_pronouns(you));
        self.values[Slot::PRONOUNS.index()] = pronouns.number();
        self.given_name = match &beginning.given_name {
            Some(name) => {
                namer.taken.extend(name.split(' ').next());
                Name::Own(name.as_str().into())
            }
            None => namer.draw(pronouns, you.and(NAME).stream()),
        };
        self.family_name = match &beginning.family_name {
            Some(name) => Name::Own(name.as_str().into()),
            None => {
                Name::Family(you.and(FAMILY).stream().index(world.rules.names.family.len()) as u32)
            }
        };

        let mut known = beginning.known.iter().peekable();
        for (id, entity) in world.catalogue.entities() {
            let known = known.next_if(|known| known.entity == id);
            let key = self.seed.and(entity.key);
            let pronouns = entity
                .pronouns
                .or(known.map(|known| known.pronouns))
                .unwrap_or_else(|| draw_pronouns(key));
            self.values[world.catalogue.pronouns_slot(id).index()] = pronouns.number();
            if entity.name.is_none() {
                self.names[id.index()] = match known {
                    Some(known) => Name::Own(known.name.as_str().into()),
                    None => namer.draw(pronouns, key.and(NAME).stream()),
                };
            }
        }
    }

    #[inline]
    pub fn name_of<'a>(&'a self, world: &'a World, who: Who) -> &'a str {
        match who {
            Who::You => self.given_name.text(world),
            Who::Entity(id) => world.catalogue[id]
                .name
                .as_deref()
                .unwrap_or_else(|| self.names[id.index()].text(world)),
        }
    }

    pub fn family_name<'a>(&'a self, world: &'a World) -> &'a str {
        self.family_name.text(world)
    }

    #[inline]
    pub fn pronouns_of(&self, world: &World, who: Who) -> Pronouns {
        Pronouns::from_number(self.value(match who {
            Who::You => Slot::PRONOUNS,
            Who::Entity(id) => world.catalogue.pronouns_slot(id),
        }))
    }
}

impl Name {
    fn text<'a>(&'a self, world: &'a World) -> &'a str {
        let names = &world.rules.names;
        match self {
            Self::Declared => "",
            Self::Given(pronouns, index) => &names.given[*pronouns as usize][*index as usize],
            Self::Family(index) => &names.family[*index as usize],
            Self::Own(name) => name,
        }
    }
}

fn draw_pronouns(key: Key) -> Pronouns {
    use Pronouns::{HeHim, SheHer, TheyThem};
    const SHARES: [Pronouns; 5] = [HeHim, HeHim, SheHer, SheHer, TheyThem];
    SHARES[key.stream().index(SHARES.len())]
}

/// Hands out first names, each once while its list lasts.
struct Namer<'a> {
    world: &'a World,
    taken: FxHashSet<&'a str>,
    /// For each list, whether a search of it has found nothing free.
    used_up: [bool; Pronouns::ALL.len()],
}

impl Namer<'_> {
    fn draw(&mut self, pronouns: Pronouns, mut stream: Stream) -> Name {
        let list = &self.world.rules.names.given[pronouns as usize];
        let first = stream.index(list.len());
        let is_free = |&index: &usize| {
            !self.taken.contains(&*list[index])
                && !self.world.catalogue.fixed_names.contains(&list[index])
        };
        let free = if self.used_up[pronouns as usize] {
            None
        } else {
            (first..list.len()).chain(0..first).find(is_free)
        };
        self.used_up[pronouns as usize] = free.is_none();
        let index = free.unwrap_or(first);
        self.taken.insert(&list[index]);
        Name::Given(pronouns, index as u32)
    }
}
