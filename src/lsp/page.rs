//! One file as the editor's features see it: every word of code in it, and what each name means.

use rustc_hash::FxHashMap;

use super::document::Document;
use super::mentions::{Mention, Mentions, Sort};
use super::outline::{Grammar, Outline, Section, Stretch, Wanted, stretches};
use crate::compile::Role;
use crate::diagnostic::{FileId, Span};
use crate::syntax::tree::{self, Name, Reach, Type};
use crate::syntax::{self, Excerpt, LineKind};
use crate::vocabulary::{EntityKind, Pronouns, RESERVED, Stat};
use crate::world::{Kind, Named, World};

/// Words of the grammar, which the tree does not keep.
const KEYWORDS: [&str; 15] = [
    "if",
    "elseif",
    "else",
    "endif",
    "cycle",
    "played",
    "random",
    "chance",
    "local",
    "innate",
    "flag",
    "count",
    "enum",
    "character",
    "place",
];

/// Guessing at a word rereads its stretch, so it is not tried this many bytes in.
const FURTHEST_GUESS: usize = 1000;

pub struct Page<'a> {
    pub world: &'a World,
    pub text: &'a str,
    /// Empty for a JSON file, as is `outline`.
    pub tree: tree::Fragment<'a>,
    pub outline: Outline<'a>,
    /// In order, and none overlapping.
    pub mentions: Vec<Mention<'a>>,
    /// What this file declares.
    pub own: FxHashMap<&'a str, Declared<'a>>,
}

pub struct Declared<'a> {
    pub span: Span,
    pub lifetime: Lifetime,
    pub shape: Shape<'a>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lifetime {
    Shared,
    Local,
    Transient,
}

#[derive(Clone, PartialEq, Eq)]
pub enum Shape<'a> {
    Flag,
    Count,
    Enum(Vec<&'a str>),
    Entity(EntityKind),
}

impl<'a> Page<'a> {
    /// A fragment that may have changed since `world` was built, so that its spans are its own.
    pub fn as_typed(world: &'a World, document: &'a Document) -> Option<Self> {
        matches!(document.role, Role::Fragment | Role::Draft)
            .then(|| Self::of_fragment(world, FileId::default(), document.source.text()))
    }

    pub fn as_built(world: &'a World, file: FileId, role: Role) -> Self {
        let text = world.sources[file].text();
        match role {
            Role::Fragment | Role::Draft => Self::of_fragment(world, file, text),
            Role::Rules | Role::Registry => {
                let mut page = Self { text, ..Self::of_fragment(world, file, "") };
                page.settle(json_mentions(world, file));
                page
            }
        }
    }

    fn of_fragment(world: &'a World, file: FileId, text: &'a str) -> Self {
        let tree = syntax::fragment(file, text).0;
        let Mentions { found, transients } = Mentions::of(&tree);
        let own = declarations(&tree.contract, &transients);
        let outline = Outline::new(file, text, tree.header.end.range().start);
        let mut page = Self { world, text, tree, outline, mentions: Vec::new(), own };
        page.settle(found);
        let loose = page.loose_mentions();
        page.settle(loose);
        page
    }

    /// Adds mentions, less those that overlap an earlier one.
    fn settle(&mut self, mut found: Vec<Mention<'a>>) {
        for mention in &mut found {
            if let Sort::Member(subject) = mention.sort
                && !matches!(self.shape(subject), Some(Shape::Enum(_)))
            {
                mention.sort = Sort::Name;
            }
        }
        self.mentions.extend(found.into_iter().filter(|mention| !mention.name.text.is_empty()));
        self.mentions.sort_by_key(|mention| mention.name.span.range().start);
        self.mentions
            .dedup_by(|next, kept| next.name.span.range().start < kept.name.span.range().end);
    }

    /// What the tree leaves out: the words of the grammar, and the names on lines that do not parse.
    fn loose_mentions(&self) -> Vec<Mention<'a>> {
        let whole = |part: Excerpt<'a>, sort| Mention::new(part.name(), sort);
        let mut found: Vec<_> =
            self.outline.comments().map(|line| whole(line, Sort::Comment)).collect();
        for (line, section) in &self.outline.lines {
            let head = line.whole.first(line.rest.offset - line.whole.offset);
            let key = line.whole.text.find(':').filter(|_| *section == Section::Header);
            found.extend(match line.kind {
                LineKind::Directive(_) => Some(whole(head, Sort::Directive)),
                LineKind::Choice => Some(whole(head, Sort::Keyword)),
                _ => key.map(|colon| whole(line.whole.first(colon), Sort::HeaderKey)),
            });
            for stretch in stretches(line, *section) {
                if stretch.grammar == Grammar::Comment {
                    found.push(whole(stretch.code, Sort::Comment));
                    continue;
                }
                let words =
                    syntax::words(stretch.code.text).map(|word| part_of(stretch.code, word));
                let unclaimed =
                    words.filter(|word| self.mention_at(word.span.range().start + 1).is_none());
                found.extend(
                    unclaimed
                        .filter_map(|word| Some(Mention::new(word, self.guess(word, stretch)?))),
                );
            }
        }
        found
    }

    fn guess(&self, word: Name<'a>, stretch: Stretch<'a>) -> Option<Sort<'a>> {
        let before = &stretch.code.text[..word.span.range().start - stretch.code.offset];
        let wanted =
            (before.len() < FURTHEST_GUESS).then(|| stretch.grammar.wanted_after(before))?;
        Some(match wanted {
            Wanted::Nothing if stretch.grammar == Grammar::Token => return None,
            Wanted::Scene => Sort::Scene,
            Wanted::Fragment => Sort::Fragment,
            Wanted::Topic => Sort::Topic,
            Wanted::FormOf(_) => Sort::Words,
            Wanted::OneOf(words) if words.contains(&word.text) => Sort::Keyword,
            _ if KEYWORDS.contains(&word.text) => Sort::Keyword,
            _ if word.text.starts_with(|c: char| c.is_ascii_digit()) => Sort::Number,
            Wanted::ValueOf(subject) => Sort::Member(subject),
            _ if self.shape(word.text).is_some() || RESERVED.contains(&word.text) => Sort::Name,
            _ => return None,
        })
    }

    /// The mention that holds a place, or ends at it.
    pub fn mention_at(&self, offset: usize) -> Option<Mention<'a>> {
        let begun =
            self.mentions.partition_point(|mention| mention.name.span.range().start <= offset);
        self.mentions[..begun]
            .last()
            .copied()
            .filter(|mention| offset <= mention.name.span.range().end)
    }

    /// Whether a name here means something that no other file can see.
    pub fn is_private(&self, name: &str) -> bool {
        self.own.get(name).is_some_and(|declared| declared.lifetime != Lifetime::Shared)
    }

    /// What a name means to the whole world, whether or not this file lists it yet.
    pub fn shared(&self, name: &str) -> Option<Named> {
        self.world.catalogue.names.get(name).copied().filter(|_| !self.is_private(name))
    }

    pub fn shape(&self, name: &str) -> Option<Shape<'a>> {
        if let Some(declared) = self.own.get(name) {
            return Some(declared.shape.clone());
        }
        let catalogue = &self.world.catalogue;
        Some(match self.shared(name) {
            Some(Named::Entity(id)) => Shape::Entity(catalogue[id].kind),
            Some(Named::Variable(id)) => match &catalogue[id].kind {
                Kind::Flag => Shape::Flag,
                Kind::Count => Shape::Count,
                kind => Shape::Enum(kind.members().collect()),
            },
            None if name == "you" => Shape::Entity(EntityKind::Character),
            None if name == "age" || Stat::from_word(name).is_some() => Shape::Count,
            None if name == "pronouns" || name.ends_with(".pronouns") => {
                Shape::Enum(Pronouns::WORDS.into())
            }
            None => return None,
        })
    }
}

fn declarations<'a>(
    contract: &tree::Contract<'a>,
    transients: &[&tree::VariableDeclaration<'a>],
) -> FxHashMap<&'a str, Declared<'a>> {
    let lasting = |is_local| if is_local { Lifetime::Local } else { Lifetime::Shared };
    let variables =
        contract.variables.iter().map(|each| (each, lasting(each.reach == Reach::Local)));
    let variables = transients.iter().map(|&each| (each, Lifetime::Transient)).chain(variables);
    let variables = variables.map(|(variable, lifetime)| {
        let shape = match &variable.kind {
            Type::Flag => Shape::Flag,
            Type::Count => Shape::Count,
            Type::Enum(members) => Shape::Enum(members.iter().map(|member| member.text).collect()),
        };
        (variable.name, lifetime, shape)
    });
    let entities = contract
        .entities
        .iter()
        .map(|each| (each.name, lasting(each.local), Shape::Entity(each.kind)));
    let all = variables.chain(entities);
    all.map(|(name, lifetime, shape)| (name.text, Declared { span: name.span, lifetime, shape }))
        .collect()
}

/// The registry's keys and `about`s, and the names in the `never` conditions of `world.json`.
fn json_mentions(world: &World, file: FileId) -> Vec<Mention<'_>> {
    let mut walk = Mentions::default();
    for span in world.never.iter().map(|rule| rule.span).filter(|span| span.file == file) {
        if let Ok(rule) = syntax::condition(file, span.range().start, world.sources.text(span)) {
            walk.condition(&rule);
        }
    }
    let text = world.sources[file].text();
    for variable in world.catalogue.variables.iter().filter(|each| each.span.file == file) {
        let name = Name { text: &variable.name, span: variable.span };
        walk.found.push(Mention { name, sort: Sort::Name, declares: true });
        let subject = variable.about.and_then(|subject| {
            let (id, key_end) = (&*world.catalogue[subject].id, variable.span.range().end);
            let offset = key_end + text[key_end..].find(&format!("\"{id}\""))? + 1;
            Some(Excerpt { file, offset, text: id }.name())
        });
        walk.found.extend(subject.map(|name| Mention::new(name, Sort::Name)));
    }
    walk.found
}

/// `part` must be a slice of the excerpt's text.
fn part_of<'a>(whole: Excerpt<'a>, part: &'a str) -> Name<'a> {
    let offset = whole.offset + (part.as_ptr().addr() - whole.text.as_ptr().addr());
    Excerpt { text: part, offset, ..whole }.name()
}
