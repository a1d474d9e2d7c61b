//! Going to a definition, and finding references.

use gen_lsp_types::Location;
use rayon::prelude::*;

use super::mentions::{Mention, Sort};
use super::page::Page;
use super::project::Project;
use crate::compile::Role;
use crate::diagnostic::{FileId, Span};
use crate::syntax::is_word_character;

pub fn definition(project: &Project, page: &Page, offset: usize) -> Option<Location> {
    let (mention, world) = (page.mention_at(offset).filter(is_symbol)?, page.world);
    let shared = |name| page.shared(name).map(|named| world.catalogue.declared_at(named));
    let declared_here =
        || matches(page, &mention).find(|each| each.declares).map(|each| each.name.span);
    let defined = match mention.sort {
        Sort::Name => shared(mention.name.text)
            .or_else(|| page.own.get(mention.name.text).map(|own| own.span)),
        Sort::Member(subject) => declared_here().or_else(|| shared(subject)),
        Sort::Fragment => {
            world.catalogue.fragments.get(mention.name.text).map(|&id| world[id].span)
        }
        _ => declared_here(),
    };
    // The editor cannot open a built-in file, so the line that lists the name here stands in.
    let listed = || page.tree.contract.uses.iter().find(|used| used.name.text == mention.name.text);
    project.location(defined?).or_else(|| project.location(listed()?.name.span))
}

pub fn references(
    project: &Project,
    page: &Page,
    offset: usize,
    with_declarations: bool,
) -> Option<Vec<Location>> {
    let (mention, world) = (page.mention_at(offset).filter(is_symbol)?, page.world);
    let locations = |page: &Page| {
        let Some((uri, ruler)) = project.address(page.tree.file) else { return Vec::new() };
        let found = matches(page, &mention).filter(|each| with_declarations || !each.declares);
        found.map(|each| Location::new(uri.clone(), ruler.range(each.name.span))).collect()
    };
    if is_private(page, &mention) {
        return Some(locations(page));
    }
    let file_of = |span: Option<Span>, role| span.map(|span| (span.file, role));
    let registered = world.catalogue.variables.first().filter(|first| first.means.is_some());
    let files: Vec<(FileId, Role)> = file_of(registered.map(|first| first.span), Role::Registry)
        .into_iter()
        .chain(file_of(world.never.first().map(|rule| rule.span), Role::Rules))
        .chain(world.fragments.iter().map(|fragment| (fragment.span.file, Role::Fragment)))
        .collect();
    let pages = (files.into_par_iter())
        .filter(|&(file, _)| has_word(world.sources[file].text(), mention.name.text))
        .map(|(file, role)| Page::as_built(world, file, role));
    Some(
        pages
            .filter(|other| !is_private(other, &mention))
            .flat_map_iter(|other| locations(&other))
            .collect(),
    )
}

/// Spares parsing the many files that cannot hold a name.
fn has_word(text: &str, word: &str) -> bool {
    memchr::memmem::find_iter(text.as_bytes(), word).any(|start| {
        !text[..start].ends_with(is_word_character)
            && !text[start + word.len()..].starts_with(is_word_character)
    })
}

fn is_symbol(mention: &Mention) -> bool {
    matches!(
        mention.sort,
        Sort::Name | Sort::Member(_) | Sort::Scene | Sort::Fragment | Sort::Topic | Sort::Group
    )
}

/// Whether such a mention on this page means something of the page's own.
fn is_private(page: &Page, mention: &Mention) -> bool {
    match mention.sort {
        Sort::Name => page.is_private(mention.name.text),
        Sort::Member(subject) => page.is_private(subject),
        sort => sort == Sort::Scene,
    }
}

fn matches<'p>(page: &'p Page, wanted: &'p Mention) -> impl Iterator<Item = &'p Mention<'p>> {
    page.mentions
        .iter()
        .filter(|each| each.sort == wanted.sort && each.name.text == wanted.name.text)
}
