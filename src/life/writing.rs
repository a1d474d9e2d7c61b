//! Turning compiled text into prose.

use std::fmt::Write;

use super::View;
use super::numbers::spelled;
use crate::prose::{Prose, push_escaped};
use crate::text::capitalise;
use crate::world::{EntityId, Part, Text, Who};

/// Told what a text touches as it is written.
#[expect(unused_variables, reason = "a reader hears only what it asks for")]
pub trait Reader {
    fn mentioned(&mut self, entity: EntityId) {}

    /// The part at this place in the fragment's code is being written.
    fn reached(&mut self, part: usize) {}
}

impl Reader for () {}

impl View<'_> {
    pub fn prose(&self, text: Text, reader: &mut impl Reader) -> Prose {
        let mut markup = String::new();
        self.write(text, &mut markup, reader);
        Prose::from_markup(markup)
    }

    /// Replaces `markup` with the text as it reads now.
    pub fn write(&self, text: Text, markup: &mut String, reader: &mut impl Reader) {
        let (life, code) = (self.life, &self.fragment().code);
        markup.clear();
        // Where the latest branch began, and whether it closed with nothing written.
        let (mut branch_start, mut after_gap) = (0, false);
        let (parts, mut index) = (&code.parts[..text.range().end], text.range().start);
        while let Some(part) = parts.get(index) {
            reader.reached(index);
            index += 1;
            match part {
                Part::Words(run) => join(markup, code.run(*run), std::mem::take(&mut after_gap)),
                Part::When { condition, otherwise } => {
                    branch_start = markup.len();
                    if !self.holds(condition) {
                        index = *otherwise as usize;
                    }
                }
                Part::Cycle(turns) => {
                    branch_start = markup.len();
                    index = turns[usize::from(life.plays(self.run.fragment).times) % turns.len()]
                        as usize;
                }
                Part::Skip(target) => index = *target as usize,
                Part::Seam => after_gap = markup.len() == branch_start,
                token => {
                    after_gap = false;
                    self.write_token(token, markup, reader);
                }
            }
        }
        while ends_with_space(markup) {
            markup.pop();
        }
    }

    fn write_token(&self, token: &Part, markup: &mut String, reader: &mut impl Reader) {
        let (life, world, code) = (self.life, self.world, &self.fragment().code);
        if let Part::Name(Who::Entity(entity)) | Part::Inflected { who: Who::Entity(entity), .. } =
            *token
        {
            reader.mentioned(entity);
        }
        match *token {
            Part::Number(slot) => _ = write!(markup, "{}", life.value(slot)),
            Part::Spelled { slot, capital: false } => markup.push_str(&spelled(life.value(slot))),
            Part::Spelled { slot, capital: true } => {
                markup.push_str(&capitalise(&spelled(life.value(slot))))
            }
            Part::Plural { slot, one, other } => {
                markup.push_str(code.run(if life.value(slot) == 1 { one } else { other }))
            }
            Part::Member(id) => {
                let member =
                    world.catalogue[id].kind.member(life.value(id.slot())).unwrap_or("unset");
                markup.extend(member.chars().map(|c| if c == '_' { ' ' } else { c }));
            }
            Part::Name(who) => push_escaped(markup, life.name_of(world, who)),
            Part::FamilyName => push_escaped(markup, life.family_name(world)),
            Part::Inflected { who, forms } => {
                markup.push_str(code.run(forms[life.pronouns_of(world, who) as usize]))
            }
            Part::Words(_) | Part::When { .. } | Part::Cycle(_) | Part::Skip(_) | Part::Seam => {}
        }
    }
}

/// Appends words, dropping a space that a branch has left doubled or stranded.
#[inline(always)]
fn join(markup: &mut String, words: &str, after_gap: bool) {
    let first = words.as_bytes().first();
    let is_stranded = (first == Some(&b' ')) & (markup.is_empty() | ends_with_space(markup));
    if is_stranded | after_gap | (first == Some(&b'\n')) {
        return join_with_care(markup, words, after_gap);
    }
    markup.push_str(words);
}

fn ends_with_space(markup: &str) -> bool {
    matches!(markup.as_bytes().last(), Some(b' ' | b'\n'))
}

#[inline(never)]
fn join_with_care(markup: &mut String, mut words: &str, after_gap: bool) {
    if words.starts_with([' ', '\n']) {
        if markup.is_empty() || markup.ends_with('\n') {
            words = words.trim_start_matches([' ', '\n']);
        } else if markup.ends_with(' ') || (after_gap && ends_with_opener(markup)) {
            words = words.trim_start_matches(' ');
        }
    }
    if words.starts_with('\n') || (after_gap && starts_with_closer(words)) {
        markup.truncate(markup.trim_end_matches(' ').len());
    }
    markup.push_str(words);
}

fn ends_with_opener(markup: &str) -> bool {
    let before_quote = markup.strip_suffix(['"', '\'', '_']);
    markup.ends_with(['(', '[', '“', '‘'])
        || before_quote.is_some_and(|before| before.is_empty() || before.ends_with([' ', '\n']))
}

fn starts_with_closer(words: &str) -> bool {
    let after_quote = words.strip_prefix(['"', '\'', '_']);
    words.starts_with(['.', ',', ';', ':', '!', '?', ')', ']', '”', '’'])
        || after_quote.is_some_and(|after| after.starts_with([' ', '.', ',']) || after.is_empty())
}
