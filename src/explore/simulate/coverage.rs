//! From counts of instructions to what an author wrote: lines, choices, branches and checks.

use std::collections::BTreeMap;

use serde::Serialize;

use super::histogram::share;
use super::tally::Tally;
use crate::diagnostic::Span;
use crate::world::{Choice, Condition, Fragment, FragmentId, Op, Part, Pc, Text, World};

/// A check is lopsided when its rarer verdict comes less often than this.
const RARE: f64 = 0.05;
/// Fewer tries than this say too little about a check.
const FAIR_TRIAL: u64 = 50;

#[derive(Clone, Debug, Serialize)]
pub struct Place {
    pub fragment: String,
    pub file: String,
    pub line: usize,
    /// What is written there.
    pub text: String,
}

/// Something found at a place.
#[derive(Debug, Serialize)]
pub struct At<T> {
    #[serde(flatten)]
    pub place: Place,
    #[serde(flatten)]
    pub found: T,
}

#[derive(Debug, Default, Serialize)]
pub struct Unreached {
    pub fragments: Vec<Place>,
    pub lines: Vec<At<Line>>,
    /// Choices never picked, though their menu was reached.
    pub choices: Vec<Place>,
    /// Conditions that were judged, and never led one of their ways.
    pub branches: Vec<At<Why>>,
}

#[derive(Debug, Serialize)]
pub struct Line {
    pub hits: u64,
}

#[derive(Debug, Serialize)]
pub struct Why {
    pub why: &'static str,
}

#[derive(Debug, Serialize)]
pub struct Check {
    pub tries: u64,
    pub pass_rate: f64,
}

impl Place {
    pub fn new(world: &World, fragment: &Fragment, span: Span) -> Self {
        Self {
            fragment: fragment.id.to_string(),
            file: world.sources[span.file].path().display().to_string(),
            line: world.sources.line(span),
            text: world.sources.text(span).lines().next().unwrap_or_default().to_owned(),
        }
    }
}

impl Check {
    pub fn is_lopsided(&self) -> bool {
        self.tries >= FAIR_TRIAL && self.pass_rate.min(1.0 - self.pass_rate) < RARE
    }
}

/// What the lives did in one fragment.
pub struct Coverage<'a> {
    world: &'a World,
    fragment: &'a Fragment,
    tally: &'a Tally,
    hits: &'a [u64],
    written: &'a [bool],
}

impl<'a> Coverage<'a> {
    pub fn new(world: &'a World, tally: &'a Tally, id: FragmentId) -> Self {
        let counted = tally.fragments[id.index()];
        let (hits, written) =
            (&tally.hits[counted.first_instruction..], &tally.written[counted.first_part..]);
        Self { world, fragment: &world[id], tally, hits, written }
    }

    fn at<T>(&self, span: Span, found: T) -> At<T> {
        At { place: Place::new(self.world, self.fragment, span), found }
    }

    fn hits(&self, pc: Pc) -> u64 {
        self.hits[pc.index()]
    }

    fn reached_ops(&self) -> impl Iterator<Item = (Pc, &'a Op)> {
        self.fragment.code.ops().filter(|&(pc, _)| self.hits(pc) > 0)
    }

    /// How often each line ran. A paragraph is one line, and a choice runs when it is picked.
    pub fn hits_by_line(&self) -> BTreeMap<usize, u64> {
        let mut lines = BTreeMap::new();
        let mut note = |span, pc| {
            lines.entry(self.world.sources.line(span)).or_insert(self.hits(pc));
        };
        for (pc, op) in self.fragment.code.ops().filter(|(_, op)| op.is_written()) {
            match op {
                Op::Menu(menu) => menu.choices.iter().for_each(|each| note(each.span, each.body)),
                _ => note(self.fragment.code.span(pc), pc),
            }
        }
        lines
    }

    pub fn line(&self, line: usize, hits: u64) -> At<Line> {
        let file = self.fragment.span.file;
        self.at(Span::new(file, self.world.sources[file].line_range(line)), Line { hits })
    }

    fn reached_choices(&self) -> impl Iterator<Item = &'a Choice> {
        self.reached_ops().flat_map(|(_, op)| match op {
            Op::Menu(menu) => &*menu.choices,
            _ => &[],
        })
    }

    pub fn unpicked_choices(&self) -> impl Iterator<Item = Place> {
        let unpicked = self.reached_choices().filter(|choice| self.hits(choice.body) == 0);
        unpicked.map(|choice| Place::new(self.world, self.fragment, choice.span))
    }

    /// Each `*if` that was reached, with how often it failed and passed.
    fn blocks(&self) -> impl Iterator<Item = (&'a Condition, [u64; 2])> {
        self.reached_ops().filter_map(|(pc, op)| match op {
            // Only passing leads to the first instruction of the body, if there is a body.
            Op::Branch { condition, otherwise } if otherwise.0 != pc.0 + 1 => {
                let passes = self.hits(Pc(pc.0 + 1));
                Some((&**condition, [self.hits(pc) - passes, passes]))
            }
            _ => None,
        })
    }

    pub fn untaken_branches(&self) -> Vec<At<Why>> {
        let verdict = |failed: bool, passed: bool| match (failed, passed) {
            (true, true) => None,
            (_, false) => Some("never true"),
            (false, true) => Some("never false"),
        };
        let mut found: Vec<_> = (self.blocks())
            .map(|(condition, [fails, passes])| (condition.span, verdict(fails > 0, passes > 0)))
            .collect();
        let code = &self.fragment.code;
        for (pc, op) in self.reached_ops() {
            let written = |part: u32| self.written[part as usize];
            for index in op.texts().flat_map(Text::range).filter(|&index| self.written[index]) {
                found.push(match &code.parts[index] {
                    Part::When { condition, otherwise } => {
                        (condition.span, verdict(written(*otherwise), self.written[index + 1]))
                    }
                    Part::Cycle(turns) if !turns.iter().copied().all(written) => {
                        (code.span(pc), Some("a turn of its cycle never came"))
                    }
                    _ => continue,
                });
            }
        }
        found.sort();
        found.into_iter().filter_map(|(span, why)| Some(self.at(span, Why { why: why? }))).collect()
    }

    /// The conditions with dice that were judged.
    pub fn checks(&self) -> impl Iterator<Item = At<Check>> {
        let gates = self.fragment.code.gates().map(|gate| {
            let count = |verdict| self.tally.gates.get(&(gate.span, verdict)).copied().unwrap_or(0);
            (gate, [false, true].map(count))
        });
        let all = self.blocks().chain(gates);
        all.filter(|(condition, counts)| condition.has_dice && *counts != [0, 0]).map(
            |(condition, [fails, passes])| {
                let tries = fails + passes;
                self.at(condition.span, Check { tries, pass_rate: share(passes, tries) })
            },
        )
    }
}
