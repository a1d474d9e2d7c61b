//! Why a fragment can or cannot come up in a life.

use super::demand::providers;
use super::links::Links;
use crate::life::explain::Explanation;
use crate::life::{Life, View};
use crate::playthrough::Playthrough;
use crate::text::alternatives;
use crate::vocabulary::FragmentKind;
use crate::world::{Condition, FragmentId, Slot, Test, World};

/// How many fragments are named as able to mend one term.
const MOST_PROVIDERS: usize = 8;

/// Each term of a fragment's eligibility with its verdict, and what could mend those that fail.
pub fn why(playthrough: &Playthrough, id: FragmentId) -> String {
    let (world, life, record) = (&**playthrough.world(), playthrough.life(), playthrough.record());
    let mut sheet = Sheet { world, life, links: Links::of(world), lines: Vec::new(), passes: true };
    if record.death.is_some() {
        sheet.term(false, format!("alive (this life ended at {})", record.age()));
    }
    sheet.header(id, &record.birth.avoid);
    if let Some(requires) = &world[id].requires {
        let view = life.header_view(world, id, Life::THE_YEAR);
        let explanation = Explanation::of(view, requires);
        sheet.passes &= explanation.holds;
        sheet.condition(view, requires, &explanation, 0, (!explanation.holds).then_some(true));
    }
    let verdict = if sheet.passes { "can" } else { "cannot" };
    let heading = format!(
        "`{}` {verdict} come up now in the life of {}, aged {}.",
        world[id].id,
        record.birth.full_name(),
        life.age()
    );
    let manner = sheet.manner(id);
    format!("{heading}\n\n{}\n\n{manner}", sheet.lines.join("\n"))
}

struct Sheet<'a> {
    world: &'a World,
    life: &'a Life,
    links: Links<'a>,
    lines: Vec<String>,
    passes: bool,
}

impl Sheet<'_> {
    fn row(&mut self, depth: usize, verdict: Option<bool>, text: &str) {
        let mark = verdict.map_or("", |holds| if holds { "yes" } else { "NO" });
        self.lines.push(format!("  {mark:<5}{}{text}", "  ".repeat(depth)));
    }

    fn term(&mut self, holds: bool, text: String) {
        self.passes &= holds;
        self.row(0, Some(holds), &text);
    }

    fn header(&mut self, id: FragmentId, avoided: &[String]) {
        let (world, life) = (self.world, self.life);
        let (fragment, age, plays) = (&world[id], life.age(), life.plays(id));
        if fragment.kind != FragmentKind::Linked {
            self.term(
                fragment.ages.contains(age),
                format!("age: {} (age is {age})", fragment.ages),
            );
        }
        let is_open = life.run().is_some_and(|run| run.fragment == id);
        let history = match plays.times {
            _ if is_open => "being played now".to_owned(),
            0 => "not played".to_owned(),
            _ => format!("played at {}", plays.last_age),
        };
        let has_waited = fragment.repeat.is_some_and(|wait| age >= plays.last_age + wait);
        let rule =
            fragment.repeat.map_or("once a life".to_owned(), |wait| format!("repeat: {wait}"));
        self.term(!is_open && (plays.times == 0 || has_waited), format!("{rule} ({history})"));

        if fragment.group.is_some() {
            let has_begun = |other| {
                life.plays(other).times > 0 || life.run().is_some_and(|run| run.fragment == other)
            };
            let mut group = world.fragments().filter(|(_, other)| other.group == fragment.group);
            match group.find(|&(other, _)| other != id && has_begun(other)) {
                Some((_, rival)) => {
                    self.term(false, format!("one of its group (`{}` has been played)", rival.id))
                }
                None => self.term(true, "one of its group (no other has been played)".to_owned()),
            }
        }
        for topic in &fragment.topics {
            let name = &*world.rules.topics[topic.index()].name;
            let is_avoided = avoided.iter().any(|avoided| avoided == name);
            let stance = if is_avoided { "avoided" } else { "not avoided" };
            self.term(!is_avoided, format!("topic: {name} ({stance})"));
        }
    }

    /// `wanted` is the verdict that this part would need, if it is among those to blame.
    fn condition(
        &mut self,
        view: View,
        condition: &Condition,
        explanation: &Explanation,
        depth: usize,
        wanted: Option<bool>,
    ) {
        let key = if depth == 0 { "requires: " } else { "" };
        self.row(depth, Some(explanation.holds), &format!("{key}{explanation}"));
        let wanted = wanted.filter(|&wanted| wanted != explanation.holds);
        let inner = wanted.map(|wanted| wanted != matches!(condition.test, Test::Not(_)));
        for (part, explanation) in condition.parts().iter().zip(&explanation.parts) {
            self.condition(view, part, explanation, depth + 1, inner);
        }
        if let (Some(wanted), []) = (inner, &explanation.parts[..]) {
            let term = condition.parts().first().unwrap_or(condition);
            for remedy in self.remedies(view.run.fragment, term, wanted) {
                self.row(depth + 1, None, &remedy);
            }
        }
    }

    fn remedies(&self, reader: FragmentId, term: &Condition, wanted: bool) -> Vec<String> {
        let mut found = providers(self.world, &self.links, reader, (term, wanted));
        found.sort_by_cached_key(|&id| self.bar(id).is_some());
        let verb = if matches!(term.test, Test::Played(_)) { "needs" } else { "could be set by" };
        let mut lines: Vec<_> = (found.iter().take(MOST_PROVIDERS))
            .map(|&id| {
                let fragment = &self.world[id];
                let when = match fragment.kind {
                    FragmentKind::Linked => "linked".to_owned(),
                    _ => format!("age {}", fragment.ages),
                };
                let bar = self.bar(id).map(|bar| format!(", but {bar}")).unwrap_or_default();
                format!("{verb} `{}` ({when}){bar}", fragment.id)
            })
            .collect();
        if found.len() > MOST_PROVIDERS {
            lines.push(format!("and by {} more", found.len() - MOST_PROVIDERS));
        }
        if term.has_dice {
            lines.push("its dice roll again each year".to_owned());
        } else if found.is_empty() && !term.slots().any(|slot| slot == Slot::AGE) {
            lines.push("no fragment can change this".to_owned());
        }
        lines
    }

    /// What keeps a fragment from playing, other than being too young for it.
    fn bar(&self, id: FragmentId) -> Option<&'static str> {
        let fragment = &self.world[id];
        let is_late = fragment.kind != FragmentKind::Linked && self.life.age() > fragment.ages.last;
        match self.life.refusal(self.world, id, Life::THE_YEAR) {
            _ if is_late && self.life.plays(id).times == 0 => Some("its ages have passed"),
            Some(refusal) => Some(refusal.reason()),
            None => is_late.then_some("its ages have passed"),
        }
    }

    /// How the fragment comes to be played when it is eligible.
    fn manner(&self, id: FragmentId) -> String {
        let (world, fragment) = (self.world, &self.world[id]);
        let mut callers: Vec<_> =
            self.links.callers(id).iter().map(|&(id, _)| &*world[id].id).collect();
        callers.dedup();
        let called = format!("`*next` in {}", alternatives(callers.iter().copied()));
        let drawn = match fragment.kind {
            FragmentKind::Linked => return format!("It is linked, so it plays only by {called}."),
            FragmentKind::Milestone => {
                "A milestone plays in the first year that it can.".to_owned()
            }
            FragmentKind::Ending => "An ending is drawn only when death comes.".to_owned(),
            FragmentKind::Ordinary if !self.passes => {
                "It is drawn by weight, when it can be.".to_owned()
            }
            FragmentKind::Ordinary => {
                let candidates = &world.tables.year(self.life.age()).ordinary.candidates;
                let rivals = candidates.iter().filter(|&&id| self.bar(id).is_none());
                let total: u64 = rivals.map(|&id| u64::from(world[id].weight)).sum();
                format!("Its weight is {}, of {total} in a draw at this age.", fragment.weight)
            }
        };
        if callers.is_empty() {
            drawn
        } else {
            format!("{drawn} It also plays at any age by {called}.")
        }
    }
}
