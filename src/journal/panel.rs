//! The Life panel and the obituary: what a player may know of a life at one moment.

use std::collections::BTreeMap;

use super::{Death, Event, Heading, Ledger, Moment, Record};
use crate::prose::Prose;
use crate::vocabulary::{Age, EntityKind, Stats};

#[derive(Clone, Debug)]
pub struct Panel {
    pub name: String,
    pub seed: u64,
    pub age: Age,
    /// With this fragment's effects so far.
    pub stats: Stats,
    /// As they were when this fragment began.
    pub committed_stats: Stats,
    /// In the order that they were met.
    pub people: Vec<Acquaintance>,
    pub places: Vec<Acquaintance>,
    pub facts: Vec<PanelFact>,
    pub no_longer: Vec<PanelFact>,
    /// Locals, under their fragment's title.
    pub details: Vec<(String, Vec<PanelFact>)>,
    pub memories: Vec<(Age, Prose)>,
    /// The title of each chapter that was seen.
    pub years: Vec<(Age, String)>,
    /// The stats at birth and after each finished chapter.
    pub history: Vec<(Age, Stats)>,
    pub death: Option<Death>,
}

#[derive(Clone, Debug)]
pub struct Acquaintance {
    pub name: String,
    pub role: Option<String>,
    pub gone: bool,
    pub facts: Vec<PanelFact>,
}

#[derive(Clone, Debug)]
pub struct PanelFact {
    pub text: String,
    pub age: Age,
    pub undone: bool,
}

impl Panel {
    pub fn at(record: &Record, moment: Moment) -> Self {
        let mut panel = Self {
            name: record.birth.full_name(),
            seed: record.seed,
            age: 0,
            stats: record.birth.stats,
            committed_stats: record.birth.stats,
            people: Vec::new(),
            places: Vec::new(),
            facts: Vec::new(),
            no_longer: Vec::new(),
            details: Vec::new(),
            memories: Vec::new(),
            years: Vec::new(),
            history: vec![(0, record.birth.stats)],
            death: record.death.clone().filter(|_| moment.chapter >= record.journal.len()),
        };
        let mut ledger = Ledger::at_birth(record);
        for (index, chapter) in
            record.journal.iter().enumerate().take(moment.chapter.saturating_add(1))
        {
            ledger.enter(chapter);
            let read = if index < moment.chapter {
                chapter.events.len()
            } else {
                moment.events.min(chapter.events.len())
            };
            panel.committed_stats = ledger.stats;
            for event in &chapter.events[..read] {
                ledger.witness(event);
                if let Event::Remembered(memory) = event {
                    panel.memories.push((chapter.age, memory.clone()));
                }
            }
            if index < moment.chapter {
                panel.committed_stats = ledger.stats;
                panel.history.push((chapter.age, ledger.stats));
            }
            if chapter.is_seen() {
                panel.years.push((chapter.age, chapter.title.clone()));
            }
        }
        panel.age = panel.death.as_ref().map_or(ledger.age, |death| death.age);
        panel.stats = ledger.stats;
        panel.list_facts(&ledger);
        panel
    }

    fn list_facts(&mut self, ledger: &Ledger) {
        let mut met: Vec<_> = ledger.met.values().collect();
        met.sort_by_key(|(order, _)| order);
        let mut about = BTreeMap::<&str, Vec<PanelFact>>::new();
        let mut headings = BTreeMap::new();
        let mut held: Vec<_> = ledger.variables.values().collect();
        held.sort_by_key(|held| held.order);
        for held in held {
            let Some((fact, value)) = held.fact.as_ref().zip(held.value.as_ref()) else { continue };
            let listed =
                PanelFact { text: fact.sentence(value), age: held.age, undone: fact.undone };
            match &fact.under {
                None if fact.undone => self.no_longer.push(listed),
                None => self.facts.push(listed),
                // These wait to be shown until the person has been met.
                Some(Heading::Entity(id)) => about.entry(id).or_default().push(listed),
                Some(Heading::Fragment(title)) => {
                    let index = *headings.entry(title).or_insert_with(|| {
                        self.details.push((title.clone(), Vec::new()));
                        self.details.len() - 1
                    });
                    self.details[index].1.push(listed);
                }
            }
        }
        for (_, person) in met {
            let list =
                if person.kind == EntityKind::Place { &mut self.places } else { &mut self.people };
            list.push(Acquaintance {
                name: person.name.clone(),
                role: person.role.clone(),
                gone: person.gone.as_ref().is_some_and(|flag| ledger.is_true(flag)),
                facts: about.remove(person.id.as_str()).unwrap_or_default(),
            });
        }
    }
}

impl Acquaintance {
    /// `Noor, your mother (gone)`.
    pub fn description(&self) -> String {
        let role = self.role.as_ref().map(|role| format!(", {role}")).unwrap_or_default();
        format!("{}{role}{}", self.name, if self.gone { " (gone)" } else { "" })
    }
}
