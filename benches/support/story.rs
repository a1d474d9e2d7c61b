//! A generated story for benchmarks, and its form as a content directory.
//!
//! Include it with `#[path = "support/story.rs"] mod story;` and call
//! `Story::new(400, Shape::Yearly).write_world(folder)`. It needs only the standard library, and
//! the same arguments always give the same story.
#![allow(dead_code, reason = "each benchmark uses its own part")]

use std::collections::BTreeSet;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{fs, io};

pub const YEARS: usize = 80;
pub const STATS: [&str; 5] = ["HAP", "INT", "CHA", "WIL", "VIT"];
const HUB_CHOICES: usize = 20;
const WORDS: &str = "the a and of you it was in on to her his with at kettle window harbour \
    letter morning neighbour bicycle garden station ticket quietly almost never again remember \
    carries opens waits laughs forgets small green borrowed late crooked Tuesday rain supper";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// Each fragment has one age, and a third of them have a `requires`.
    Yearly,
    /// Every fragment may play at any age, once.
    WideAges,
    /// Fragments span a decade and may repeat, and nine in ten are never eligible.
    MostlyIneligible,
    /// Each fragment is one long menu, which comes back until every choice is spent.
    LongHubs,
    /// The episodes are the scenes of a single fragment.
    OneLargeFile,
}

/// Eighty years with one episode in each. There are half as many variables as episodes.
pub struct Story {
    pub shape: Shape,
    pub episodes: Vec<Episode>,
    pub variables: usize,
}

/// About 250 words.
pub struct Episode {
    pub requires: Option<Gate>,
    pub menus: Vec<Menu>,
}

pub struct Menu {
    /// The prose before an inline condition, its two branches, and the prose after it.
    pub prose: [String; 4],
    pub aside: Gate,
    pub choices: Vec<Choice>,
}

pub struct Choice {
    pub label: String,
    pub requires: Option<Gate>,
    pub outcome: Outcome,
    /// The stat that is added to a roll of 20, and what follows if they make less than 60.
    pub check: Option<(&'static str, Outcome)>,
}

pub struct Outcome {
    pub prose: String,
    /// A flag to raise or a count to add 1 to.
    pub sets: usize,
    pub effect: (&'static str, i32),
}

/// A condition on one variable.
#[derive(Clone, Copy)]
pub struct Gate {
    pub variable: usize,
    pub is_impossible: bool,
}

pub fn is_flag(variable: usize) -> bool {
    variable.is_multiple_of(2)
}

impl Gate {
    /// The condition, in words that fragments and ink share.
    pub fn text(self) -> String {
        match self.variable {
            count if self.is_impossible => format!("v{count} > 1000"),
            flag if is_flag(flag) => format!("!v{flag}"),
            count => format!("v{count} < 2"),
        }
    }
}

impl Story {
    /// `episodes` is a multiple of 80, and at least 160.
    pub fn new(episodes: usize, shape: Shape) -> Self {
        let words = WORDS.split_whitespace().collect();
        let mut author = Author { state: 1, words, variables: episodes / 2, unset: episodes / 2 };
        let mut story = Self { shape, episodes: Vec::new(), variables: author.variables };
        for index in 0..episodes {
            let (variable, rank) = (author.below(story.variables), index / story.bands());
            let requires = match shape {
                Shape::MostlyIneligible => (!rank.is_multiple_of(10))
                    .then_some(Gate { variable: variable | 1, is_impossible: true }),
                Shape::OneLargeFile => None,
                _ => (rank % 3 == 1).then_some(Gate { variable, is_impossible: false }),
            };
            let menus = match shape {
                Shape::LongHubs => vec![author.menu(HUB_CHOICES, 5)],
                _ => (0..2 + author.below(2)).map(|_| author.menu(3, 12)).collect(),
            };
            story.episodes.push(Episode { requires, menus });
        }
        story
    }

    /// How many equal spans of years the episodes are dealt into, in turn.
    pub fn bands(&self) -> usize {
        match self.shape {
            Shape::WideAges => 1,
            Shape::MostlyIneligible => YEARS / 10,
            _ => YEARS,
        }
    }

    pub fn fragment_path(root: &Path, episode: usize) -> PathBuf {
        root.join(format!("fragments/{}/e{episode}.frag", episode / 20))
    }

    /// Writes `world.json`, `variables.json` and `fragments/` into `root`.
    pub fn write_world(&self, root: &Path) -> io::Result<()> {
        let write = |path: PathBuf, text: String| {
            fs::create_dir_all(path.parent().unwrap_or(root))?;
            fs::write(path, text)
        };
        let rules = format!(r#"{{ "id": "bench", "mortality": [], "max_age": {YEARS} }}"#);
        write(root.join("world.json"), rules)?;
        let entries = (0..self.variables).map(|variable| {
            let kind = if is_flag(variable) { "flag" } else { "count" };
            format!(r#"  "v{variable}": {{ "type": "{kind}", "means": "A fact of the story." }}"#)
        });
        let entries = entries.collect::<Vec<_>>().join(",\n");
        write(root.join("variables.json"), format!("{{\n{entries}\n}}\n"))?;
        if self.shape == Shape::OneLargeFile {
            return write(Self::fragment_path(root, 0), self.as_one_fragment());
        }
        (0..self.episodes.len())
            .try_for_each(|index| write(Self::fragment_path(root, index), self.fragment(index)))
    }

    pub fn fragment(&self, index: usize) -> String {
        let (episode, years) = (&self.episodes[index], YEARS / self.bands());
        let first = 1 + index % self.bands() * years;
        let mut page = Page::default();
        let mut header = format!("age: {first}-{}\n", first + years - 1);
        if self.shape == Shape::MostlyIneligible {
            header += "repeat: 1\n";
        }
        if let Some(gate) = episode.requires {
            header += &format!("requires: {}\n", page.gate(gate));
        }
        page.episode(episode, self.shape == Shape::LongHubs);
        page.finish(index, &header)
    }

    fn as_one_fragment(&self) -> String {
        let mut page = Page::default();
        page.line(0, "*goto year0");
        for year in 0..YEARS {
            page.line(0, &format!("*scene year{year}"));
            let candidates: Vec<_> = (year..self.episodes.len()).step_by(YEARS).collect();
            for (passed, index) in candidates.iter().enumerate() {
                page.line(
                    0,
                    &match candidates.len() - passed {
                        1 => format!("*goto e{index}"),
                        left => format!("*if random({left}) = 1\n    *goto e{index}\n*endif"),
                    },
                );
            }
            for index in candidates {
                page.line(0, &format!("*scene e{index}"));
                page.episode(&self.episodes[index], false);
                if year + 1 < YEARS {
                    page.line(0, &format!("*goto year{}", year + 1));
                }
            }
        }
        page.finish(0, "age: 1\n")
    }
}

/// The body of a fragment, and the variables that it uses.
#[derive(Default)]
struct Page {
    body: String,
    used: BTreeSet<usize>,
}

impl Page {
    fn line(&mut self, depth: usize, text: &str) {
        _ = writeln!(self.body, "{}{text}", "    ".repeat(depth));
    }

    fn gate(&mut self, gate: Gate) -> String {
        self.used.insert(gate.variable);
        gate.text()
    }

    fn episode(&mut self, episode: &Episode, is_hub: bool) {
        for Menu { prose: [before, yes, no, after], aside, choices } in &episode.menus {
            let aside = self.gate(*aside);
            self.line(0, &format!("\n{before} {{if {aside}}}{yes}{{else}}{no}{{endif}} {after}\n"));
            if is_hub {
                self.line(0, "*goto hub\n*scene hub");
            }
            choices.iter().for_each(|choice| self.choice(choice, is_hub));
        }
    }

    fn choice(&mut self, choice: &Choice, is_hub: bool) {
        self.line(0, &format!("> {}", choice.label));
        if let Some(gate) = choice.requires.map(|gate| self.gate(gate)) {
            self.line(1, &format!("*requires: {gate}"));
        }
        if is_hub {
            self.line(1, "*once");
        }
        if let Some((stat, failure)) = &choice.check {
            self.line(1, &format!("*if random(20) + {stat} >= 60"));
            self.outcome(2, &choice.outcome);
            self.line(1, "*else");
            self.outcome(2, failure);
            self.line(1, "*endif");
        } else {
            self.outcome(1, &choice.outcome);
        }
        if is_hub {
            self.line(1, "*goto hub");
        }
    }

    fn outcome(&mut self, depth: usize, Outcome { prose, sets, effect: (stat, by) }: &Outcome) {
        self.used.insert(*sets);
        self.line(depth, prose);
        self.line(depth, &format!("*set: v{sets}{}", if is_flag(*sets) { "" } else { " += 1" }));
        self.line(depth, &format!("*effects: {stat}{by:+}"));
    }

    fn finish(self, index: usize, header: &str) -> String {
        let mut text = format!("---\nid: e{index}\ntitle: Episode {index}\n{header}---\n*use\n");
        self.used.iter().for_each(|variable| _ = writeln!(text, "    v{variable}"));
        text + "*enduse\n" + &self.body
    }
}

struct Author {
    state: u64,
    words: Vec<&'static str>,
    variables: usize,
    /// How many variables no outcome sets yet.
    unset: usize,
}

impl Author {
    fn below(&mut self, bound: usize) -> usize {
        self.state = self.state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.state >> 33) as usize % bound
    }

    fn sentence(&mut self, length: usize) -> String {
        let mut sentence = "Then".to_owned();
        for _ in 1..length {
            let word = self.below(self.words.len());
            sentence = sentence + " " + self.words[word];
        }
        sentence + "."
    }

    fn gate(&mut self) -> Gate {
        Gate { variable: self.below(self.variables), is_impossible: false }
    }

    /// Of each three choices, one is plain, one has a check and one has a gate.
    fn menu(&mut self, choices: usize, words: usize) -> Menu {
        let prose = [18, 5, 5, 12].map(|length| self.sentence(length));
        let aside = self.gate();
        let choice = |index: usize| Choice {
            label: self.sentence(4),
            requires: (index % 3 == 2).then(|| self.gate()),
            outcome: self.outcome(words),
            check: (index % 3 == 1).then(|| (STATS[self.below(5)], self.outcome(words))),
        };
        Menu { prose, aside, choices: (0..choices).map(choice).collect() }
    }

    fn outcome(&mut self, words: usize) -> Outcome {
        let sets = self.unset.checked_sub(1).unwrap_or_else(|| self.below(self.variables));
        self.unset = self.unset.saturating_sub(1);
        // Vitality is left alone, so that every life lasts its eighty years.
        let effect = (STATS[self.below(4)], [-2, -1, 1, 2][self.below(4)]);
        Outcome { prose: self.sentence(words), sets, effect }
    }
}
