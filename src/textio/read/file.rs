//! The top level of one file: its definitions, and finding them by id.

use roxmltree::{Document, NodeId};
use rustc_hash::FxHashMap;

use super::element::{Element, Tag};
use super::{Draft, File};
use crate::diagnostic::{Diagnostic, FileId};
use crate::textio::scenario::Act;

/// Turns the elements of one file into a scenario's parts. It reports each mistake and reads on.
pub struct Reader<'a, 'x> {
    pub draft: &'a mut Draft,
    /// This file's place among the game's.
    pub file: usize,
    /// Each definition, and its place in the scenario's list of its kind.
    definitions: FxHashMap<(Tag, &'x str), (usize, Element<'x>)>,
    /// The option that each select begins with, kept because many options may ask.
    pub first_options: FxHashMap<NodeId, Option<Element<'x>>>,
}

pub fn read(document: &Document, id: FileId, index: usize, file: &mut File, draft: &mut Draft) {
    let node = document.root_element();
    let root = Element { node, tag: Tag::Textio, file: id };
    file.root = root.span();
    if Tag::of(node) != Some(Tag::Textio) {
        let message = format!("the root element is `<{}>`, not `<textio>`", root.name());
        return draft.findings.add(Diagnostic::error("not-textio", root.span(), message));
    }
    let mut reader = Reader {
        draft,
        file: index,
        definitions: FxHashMap::default(),
        first_options: FxHashMap::default(),
    };
    reader.check_attributes(root);
    let colour = reader.colour(root);
    let mut acts = FxHashMap::default();
    for (id, element) in reader.declare(root) {
        match element.tag {
            Tag::Act => {
                let body = reader.block(element);
                let (file, span) = (file.name.clone(), element.span());
                let defined = &mut reader.draft.scenario.acts;
                acts.insert(id.to_owned(), defined.len());
                defined.push(Act { file, id: id.to_owned(), span, colour, body });
            }
            Tag::P => {
                let paragraph = reader.paragraph(element);
                reader.draft.scenario.paragraphs.push(paragraph);
            }
            Tag::Select => {
                let select = reader.select(element);
                reader.draft.scenario.selects.push(select);
            }
            _ => {
                let option = reader.option(element, None);
                reader.draft.scenario.options.push(option);
            }
        }
    }
    file.acts = Some(acts);
}

impl<'x> Reader<'_, 'x> {
    pub fn report(&mut self, diagnostic: Diagnostic) {
        self.draft.findings.add(diagnostic);
    }

    pub fn definition(&self, summons: Element<'x>) -> Option<(usize, Element<'x>)> {
        self.definitions.get(&(summons.tag, summons.id()?)).copied()
    }

    /// As [`Self::definition`], reporting one that is missing.
    pub fn summon(&mut self, summons: Element<'x>) -> Option<usize> {
        if let Some((index, _)) = self.definition(summons) {
            return Some(index);
        }
        let (id, span) = summons.attribute("id")?;
        let ids = self.definitions.keys().filter(|(tag, _)| *tag == summons.tag);
        let near = self.draft.findings.nearest(id, ids.map(|&(_, id)| id));
        let message = format!("this file defines no `<{}>` named `{id}`", summons.name());
        let help = "an empty element with an id stands for the top-level one with that id";
        self.report(
            Diagnostic::error("missing-definition", span, message).help(help).suggest(near),
        );
        None
    }

    /// Numbers the definitions before any is read, since they may come after their use.
    fn declare(&mut self, root: Element<'x>) -> Vec<(&'x str, Element<'x>)> {
        let scenario = &self.draft.scenario;
        let mut counts = FxHashMap::from_iter([
            (Tag::Act, scenario.acts.len()),
            (Tag::P, scenario.paragraphs.len()),
            (Tag::Select, scenario.selects.len()),
            (Tag::Option, scenario.options.len()),
        ]);
        let elements = self.children(root);
        let has_start = elements.iter().any(|e| e.tag == Tag::Act && e.id() == Some("start"));
        let (mut declared, mut first_uses) = (Vec::new(), FxHashMap::default());
        for element in elements {
            let id = element.id().or((element.tag == Tag::Act && !has_start).then_some("start"));
            let (Some(id), Some(count)) = (id, counts.get_mut(&element.tag)) else {
                let message = format!("nothing can reach this `<{}>`", element.name());
                let help = "the top level holds `act`, `p`, `select` and `option`, each with an id";
                self.report(Diagnostic::warning("unreachable", element.span(), message).help(help));
                continue;
            };
            if let Some(&(_, first)) = self.definitions.get(&(element.tag, id)) {
                self.report(duplicate(id, element, first));
                continue;
            }
            if let Some(first) = first_uses.insert(id, element) {
                self.report(duplicate(id, element, first));
            }
            self.definitions.insert((element.tag, id), (*count, element));
            *count += 1;
            declared.push((id, element));
        }
        declared
    }
}

/// Only a warning between elements of different kinds, which a summons can tell apart.
fn duplicate(id: &str, element: Element, first: Element) -> Diagnostic {
    let message = match element.id() {
        Some(_) => format!("the id `{id}` is used twice in this file"),
        None => "this is a second act with no id, and a file has one start act".to_owned(),
    };
    let found = if element.tag == first.tag { Diagnostic::error } else { Diagnostic::warning };
    found("duplicate-id", element.span(), message)
        .related(first.span(), "the first is here")
        .help("give one of them an id of its own")
}
