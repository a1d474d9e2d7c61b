//! Finding the option that a typed line means.

use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::Game;
use super::effort::{Fault, descend};
use crate::textio::scenario::{Attention, Choice, Content, Entry, Scenario, Step};
use crate::textio::words::{WordList, normalise, spellings};

pub enum Verdict<'s> {
    /// Run this body, after setting the attention noun if `at` says to.
    Run {
        body: &'s [Step],
        at: Option<Rc<str>>,
    },
    Unmatched,
    Quit,
}

pub fn judge<'s>(game: &Game<'s>, entries: &'s [Entry], line: &str) -> Result<Verdict<'s>, Fault> {
    let typed: Vec<_> = line.split_whitespace().take(3).collect();
    let words = look_up(game.scenario, entries, &typed);
    let attended = normalise(&game.values.at.text);
    let at = (!attended.is_empty()).then_some(Slot::Attended(&attended));
    let omitted = Some(Slot::Omitted);
    let readings = match &words[..] {
        [] => vec![(omitted, at), (omitted, omitted)],
        [word] if word.text == "quit" && !word.is_listed() => return Ok(Verdict::Quit),
        [word] if word.is_noun && !word.is_verb => {
            vec![(omitted, word.slot()), (word.slot(), at), (word.slot(), omitted)]
        }
        [word] => vec![(word.slot(), at), (word.slot(), omitted), (omitted, word.slot())],
        [a, b] if b.is_verb && !a.is_verb => vec![(b.slot(), a.slot()), (a.slot(), b.slot())],
        [a, b] => vec![(a.slot(), b.slot()), (b.slot(), a.slot())],
        _ => Vec::new(),
    };
    for (verb, noun) in readings.into_iter().filter_map(|(verb, noun)| verb.zip(noun)) {
        let search = Search { game, verb, noun, empty_line: words.is_empty() };
        if let Some(verdict) = search.among(entries, Path::default())? {
            return Ok(verdict);
        }
    }
    Ok(Verdict::Unmatched)
}

/// A spelling of a typed word, and which of the select's lists have it.
struct Word {
    text: String,
    is_verb: bool,
    is_noun: bool,
}

impl Word {
    fn is_listed(&self) -> bool {
        self.is_verb || self.is_noun
    }

    fn slot(&self) -> Option<Slot<'_>> {
        Some(Slot::Typed(&self.text))
    }
}

/// For each typed word, its first spelling that the select lists, or else the word itself.
fn look_up(scenario: &Scenario, entries: &[Entry], typed: &[&str]) -> Vec<Word> {
    let unlisted = |text| Word { text, is_verb: false, is_noun: false };
    let mut candidates: Vec<Vec<_>> =
        typed.iter().map(|word| spellings(word).into_iter().map(unlisted).collect()).collect();
    visit(scenario, entries, |choice| {
        for word in candidates.iter_mut().flatten() {
            word.is_verb |= choice.verbs.as_ref().is_some_and(|list| list.names(&word.text));
            word.is_noun |= choice.nouns.as_ref().is_some_and(|list| list.names(&word.text));
        }
    });
    let best = |mut words: Vec<Word>| {
        words.swap_remove(words.iter().position(Word::is_listed).unwrap_or(0))
    };
    candidates.into_iter().map(best).collect()
}

/// Visits every option once, whatever its conditions and however often it is summoned.
fn visit(scenario: &Scenario, entries: &[Entry], mut visitor: impl FnMut(&Choice)) {
    let (mut options, mut selects) = (FxHashSet::default(), FxHashSet::default());
    let mut lists = vec![entries];
    while let Some(list) = lists.pop() {
        for entry in list {
            let choice = match entry {
                Entry::Choice(choice) => choice,
                Entry::SummonOption(_, index) if options.insert(index) => &scenario.options[*index],
                Entry::SummonSelect(index) if selects.insert(index) => {
                    lists.push(&scenario.selects[*index]);
                    continue;
                }
                _ => continue,
            };
            visitor(choice);
            for (_, content) in &choice.content {
                if let Content::Options(inner) = content {
                    lists.push(inner);
                }
            }
        }
    }
}

/// What one reading of the line takes as its verb or its noun.
#[derive(Clone, Copy)]
enum Slot<'w> {
    Typed(&'w str),
    Attended(&'w str),
    Omitted,
}

impl Slot<'_> {
    fn fits(self, list: Option<&WordList>) -> bool {
        list.is_none_or(|list| match self {
            Self::Typed(word) | Self::Attended(word) => list.accepts(Some(word)),
            Self::Omitted => list.accepts(None),
        })
    }
}

/// What the options passed through on the way down have established.
#[derive(Clone, Copy, Default)]
struct Path<'s> {
    depth: usize,
    tested_verb: bool,
    tested_noun: bool,
    attention: Option<&'s Attention>,
}

/// A depth-first search of the options for one reading.
struct Search<'g, 's> {
    game: &'g Game<'s>,
    verb: Slot<'g>,
    noun: Slot<'g>,
    empty_line: bool,
}

impl<'s> Search<'_, 's> {
    fn among(&self, entries: &'s [Entry], path: Path<'s>) -> Result<Option<Verdict<'s>>, Fault> {
        let (game, path) = (self.game, Path { depth: descend(path.depth)?, ..path });
        for entry in entries {
            game.effort.spend(1)?;
            let verdict = match entry {
                Entry::Choice(choice) => self.through(choice, path)?,
                Entry::SummonOption(guard, _) if !game.holds(guard)? => None,
                Entry::SummonOption(_, index) => {
                    self.through(&game.scenario.options[*index], path)?
                }
                Entry::SummonSelect(index) => self.among(&game.scenario.selects[*index], path)?,
            };
            if verdict.is_some() {
                return Ok(verdict);
            }
        }
        Ok(None)
    }

    fn through(&self, choice: &'s Choice, path: Path<'s>) -> Result<Option<Verdict<'s>>, Fault> {
        let (verbs, nouns) = (choice.verbs.as_ref(), choice.nouns.as_ref());
        self.game
            .effort
            .spend(verbs.into_iter().chain(nouns).map(|list| list.words.len()).sum())?;
        if !self.verb.fits(verbs) || !self.noun.fits(nouns) {
            return Ok(None);
        }
        let path = Path {
            tested_verb: path.tested_verb || verbs.is_some(),
            tested_noun: path.tested_noun || nouns.is_some(),
            attention: choice.attention.as_ref().or(path.attention),
            ..path
        };
        match self.game.branch(&choice.content)? {
            Some(Content::Options(inner)) => self.among(inner, path),
            Some(Content::Body(body)) => Ok(self.arrive(body, path)),
            None => Ok(None),
        }
    }

    fn arrive(&self, body: &'s [Step], path: Path) -> Option<Verdict<'s>> {
        let typed = |slot, tested| match slot {
            Slot::Typed(word) if tested => Some(word),
            _ => None,
        };
        let (verb, noun) = (typed(self.verb, path.tested_verb), typed(self.noun, path.tested_noun));
        // Otherwise any nonsense, read as a noun, would set off a default verb.
        let has_lists = path.tested_verb || path.tested_noun;
        if has_lists && verb.or(noun).is_none() && !self.empty_line {
            return None;
        }
        let at = match path.attention {
            Some(Attention::Keep) => None,
            Some(Attention::Set(word)) => Some(word.clone()),
            None => noun.map(Rc::from),
        };
        Some(Verdict::Run { body, at })
    }
}
