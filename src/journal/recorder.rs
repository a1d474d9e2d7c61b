//! The observer that writes the journal.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::restore::{change_of, person};
use super::{Change, Chapter, Event, Fate, Jump, Menu, Offer, Roll};
use crate::diagnostic::Span;
use crate::life::explain::Explanation;
use crate::life::{Asker, Life, Observer, Reader, Refusal, Standing, Stop, View, Written};
use crate::prose::Prose;
use crate::vocabulary::Stat;
use crate::world::{EntityId, FragmentId, Op, Part, Pc, Setting, Slot, Sum, Text, World};

#[derive(Debug, Default)]
pub struct Recorder {
    /// The chapters written so far. Its owner lends these, and takes them back.
    pub journal: Vec<Chapter>,
    /// For the next chapter to begin.
    pub setup: Vec<Change>,
    pub jump: Option<Jump>,
    /// The verdict that a debugger wants of the next `*if` with dice.
    pub force_next: Option<bool>,
    /// The source of each event of the last chapter.
    pub spans: Vec<Span>,
    /// Each condition judged, in order, for a debugger that has asked by starting the list.
    pub judged: Option<Vec<Explanation>>,
    /// Verdicts to force again, by the check's number in its chapter.
    pub(super) forced: BTreeMap<u32, bool>,
    checks: u32,
    met: Vec<bool>,
    /// The last chapter's [`like_labels`], once it has had a menu.
    like_labels: Option<LikeLabels>,
}

/// `(ordinal, alike)` for each choice that needs them, by where its label starts in the file.
type LikeLabels = FxHashMap<usize, (usize, usize)>;

impl Recorder {
    pub fn new(met: Vec<bool>) -> Self {
        Self { met, ..Self::default() }
    }

    /// The events of the last chapter.
    pub fn events(&self) -> &[Event] {
        self.journal.last().map_or(&[], |chapter| &chapter.events)
    }

    /// Changes the state under an open menu, and has the menu judged again.
    pub fn impose(&mut self, world: &World, life: &mut Life, settings: &[Setting]) -> Stop {
        if let (Some(chapter), Some(span)) = (self.journal.last_mut(), self.spans.last().copied()) {
            chapter.events.pop_if(|event| matches!(event, Event::Menu(_)));
            let changes = settings.iter().filter(|setting| !matches!(setting, Setting::Age(_)));
            chapter.events.extend(
                changes
                    .filter_map(|&setting| Change::impose(world, life, setting))
                    .map(Event::Imposed),
            );
            self.spans.resize(chapter.events.len(), span);
        }
        life.reconsider();
        life.step(world, self)
    }

    fn push(&mut self, view: View, event: Event) {
        if let Some(chapter) = self.journal.last_mut() {
            chapter.events.push(event);
            self.spans.push(view.fragment().code.span(view.run.pc));
        }
    }

    /// Writes a text, recording whomever the player meets in it.
    fn read(&mut self, view: View, text: Text) -> Prose {
        let mut touched = Touched { view, entities: Vec::new(), judged: self.judged.as_mut() };
        let prose = view.prose(text, &mut touched);
        for entity in touched.entities {
            if !std::mem::replace(&mut self.met[entity.index()], true) {
                self.push(view, Event::Met(person(view.world, view.life, entity)));
            }
        }
        prose
    }

    fn push_text(&mut self, view: View, text: Text, event: fn(Prose) -> Event) {
        let prose = self.read(view, text);
        if !prose.is_blank() {
            self.push(view, event(prose));
        }
    }
}

/// Numbers the choices that are written the same as another in their scene.
fn like_labels(view: View) -> LikeLabels {
    let code = &view.fragment().code;
    let mut groups = FxHashMap::<_, Vec<usize>>::default();
    for (pc, instruction) in (0..).map(Pc).zip(&code.instructions) {
        let Op::Menu(menu) = &instruction.op else { continue };
        let scene = code.scene_at(pc).map(|scene| scene.start);
        for choice in &menu.choices {
            let group = groups.entry((scene, view.world.sources.text(choice.span))).or_default();
            group.push(choice.span.range().start);
        }
    }
    let mut numbered = LikeLabels::default();
    for group in groups.values().filter(|group| group.len() > 1) {
        let alike = group.len() - 1;
        numbered.extend(group.iter().zip(0..).map(|(&start, ordinal)| (start, (ordinal, alike))));
    }
    numbered
}

/// What writing one text touches.
struct Touched<'a> {
    view: View<'a>,
    entities: Vec<EntityId>,
    judged: Option<&'a mut Vec<Explanation>>,
}

impl Reader for Touched<'_> {
    fn mentioned(&mut self, entity: EntityId) {
        self.entities.push(entity);
    }

    fn reached(&mut self, part: usize) {
        if let Some(judged) = &mut self.judged
            && let Part::When { condition, .. } = &self.view.fragment().code.parts[part]
        {
            judged.push(Explanation::of(self.view, condition));
        }
    }
}

impl Observer for Recorder {
    fn began(&mut self, view: View) {
        let fragment = view.fragment();
        self.spans.clear();
        self.forced.clear();
        self.checks = 0;
        self.like_labels = None;
        self.journal.push(Chapter {
            fragment: fragment.id.to_string(),
            title: fragment.title.to_string(),
            file: view.world.file_name(fragment),
            age: view.life.age(),
            turn: view.life.turn(),
            dice: view.run.dice,
            jump: self.jump.take(),
            setup: std::mem::take(&mut self.setup),
            events: Vec::new(),
        });
    }

    fn said(&mut self, view: View, text: Text) {
        self.push_text(view, text, Event::Prose);
    }

    fn remembered(&mut self, view: View, text: Text) {
        self.push_text(view, text, Event::Remembered);
    }

    fn died(&mut self, view: View, cause: Text) {
        let cause = self.read(view, cause);
        self.push(view, Event::Died(cause));
    }

    fn judge(&mut self, view: View, asker: Asker, holds: bool) -> bool {
        let Some(condition) = view.condition(asker) else { return holds };
        if let Some(judged) = &mut self.judged {
            judged.push(Explanation::of(view, condition));
        }
        if !condition.has_dice {
            return holds;
        }
        if asker == Asker::Block {
            let check = self.checks;
            self.checks += 1;
            if let Some(passed) = self.forced.remove(&check).or_else(|| self.force_next.take()) {
                self.judged
                    .iter_mut()
                    .filter_map(|judged| judged.last_mut())
                    .for_each(|last| last.force(passed));
                self.push(view, Event::Forced { check, passed });
                return passed;
            }
        }
        let (rolls, verdict) = Roll::of_condition(view, condition);
        rolls.into_iter().for_each(|roll| self.push(view, Event::Roll(roll)));
        verdict
    }

    fn reckoning(&mut self, view: View, sum: &Sum, slot: Slot) {
        if sum.has_dice() {
            self.push(view, Event::Roll(Roll::of_amount(view, sum, slot)));
        }
    }

    fn wrote(&mut self, view: View, slot: Slot, how: Written) {
        if let Some(id) = view.world.catalogue.variable_in(slot) {
            self.push(view, Event::Change(change_of(view.world, view.life, id, how)));
        }
    }

    fn affected(&mut self, view: View, stat: Stat, from: u8) {
        let to = view.life.stats()[stat as usize];
        if to != from {
            self.push(view, Event::Change(Change::Stat { stat, from, to }));
        }
    }

    fn offered(&mut self, view: View) {
        let Some(menu) = view.menu() else { return };
        let (sources, code) = (&view.world.sources, &view.fragment().code);
        let mut offers = Vec::new();
        for (index, choice) in menu.choices.iter().enumerate() {
            let source = sources.text(choice.span);
            let numbered = self.like_labels.get_or_insert_with(|| like_labels(view));
            let (ordinal, alike) =
                numbered.get(&choice.span.range().start).copied().unwrap_or_default();
            let reason = match view.standing(menu, index) {
                Standing::Open => None,
                Standing::Locked => choice.locked,
                Standing::Hidden | Standing::Spent => continue,
            };
            let label = self.read(view, choice.label);
            let fate = reason.map_or(Fate::Open, |reason| Fate::Locked(self.read(view, reason)));
            offers.push(Offer {
                source: (source != label.markup()).then(|| source.to_owned()),
                label,
                alike,
                ordinal,
                fate,
            });
        }
        let scene = code.scene_at(view.run.pc).map(|scene| scene.name.to_string());
        self.push(
            view,
            Event::Menu(Menu { scene, line: sources.line(code.span(view.run.pc)), offers }),
        );
    }

    fn chose(&mut self, view: View, choice: usize) {
        let nth = view.life.offered().partition_point(|&index| (index as usize) < choice);
        if let Some(Event::Menu(menu)) =
            self.journal.last_mut().and_then(|chapter| chapter.events.last_mut())
            && let Some(offer) =
                menu.offers.iter_mut().filter(|offer| offer.fate == Fate::Open).nth(nth)
        {
            offer.fate = Fate::Taken;
        }
    }

    fn chained(&mut self, view: View, target: FragmentId, refused: Option<Refusal>) {
        self.push(view, Event::Next { fragment: view.world[target].id.to_string(), refused });
    }
}
