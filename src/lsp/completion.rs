//! Completion: the words that could stand where the cursor is.

use gen_lsp_types::{
    CompletionItem, CompletionItemKind as Icon, CompletionItemTextEdit, CompletionList,
    Documentation, Position,
};
use rustc_hash::FxHashSet;

use super::document::Ruler;
use super::glossary;
use super::mentions::Sort;
use super::outline::Wanted;
use super::page::{Page, Shape};
use crate::diagnostic::Span;
use crate::syntax::{DIRECTIVES, Directive, HEADER_KEYS, is_word_character};
use crate::text::capitalise;
use crate::vocabulary::{EntityKind, Pronouns, Stat};

/// With more to offer than this, the editor is told to ask again as the word grows.
const MOST: usize = 200;

struct Offer<'a> {
    word: String,
    sort: Sort<'a>,
    /// It is shared, and this fragment has yet to list it.
    is_unlisted: bool,
}

pub fn complete(page: &Page, ruler: &Ruler, position: Position) -> CompletionList {
    let end = ruler.offset(position);
    let start = page.text[..end].trim_end_matches(is_word_character).len();
    let (typed, wanted) = (page.text[start..end].to_lowercase(), page.outline.wanted_at(start));
    let mut offers = offers(page, wanted);
    offers.retain(|offer| is_abbreviation(&typed, &offer.word));
    offers.sort_by_cached_key(|offer| {
        (!offer.word.to_lowercase().starts_with(&typed), offer.is_unlisted, offer.word.clone())
    });
    offers.dedup_by(|next, kept| next.word == kept.word);

    let span = Span::new(page.tree.file, start..end);
    let items = offers.iter().take(MOST).enumerate().map(|(rank, offer)| {
        let listing = offer
            .is_unlisted
            .then(|| page.tree.listing(&page.world.catalogue.use_line(&offer.word)));
        CompletionItem {
            label: offer.word.clone(),
            kind: Some(icon(offer.sort)),
            detail: offer.is_unlisted.then(|| "adds it to *use".into()),
            documentation: glossary::explain(page, &offer.word, offer.sort)
                .map(Documentation::String),
            sort_text: Some(format!("{rank:03}")),
            text_edit: Some(CompletionItemTextEdit::TextEdit(
                ruler.edit(span, &insertion(page, offer, wanted, end)),
            )),
            additional_text_edits: listing.map(|(place, text)| vec![ruler.edit(place, &text)]),
            ..CompletionItem::default()
        }
    });
    CompletionList {
        is_incomplete: offers.len() > MOST,
        items: items.collect(),
        ..CompletionList::default()
    }
}

fn offers<'a>(page: &Page<'a>, wanted: Wanted<'a>) -> Vec<Offer<'a>> {
    let world = page.world;
    let is_variable = |shape: &Shape| !matches!(shape, Shape::Entity(_));
    let stats = || plain(Stat::WORDS, Sort::Name);
    let parts = match wanted {
        Wanted::Nothing => vec![],
        Wanted::Directive => vec![plain(DIRECTIVES.map(|(word, _)| word), Sort::Directive)],
        Wanted::HeaderKey => vec![plain(HEADER_KEYS, Sort::HeaderKey)],
        Wanted::OneOf(words) => vec![plain(words, Sort::Keyword)],
        Wanted::Topic => vec![plain(world.rules.topic_names(), Sort::Topic)],
        Wanted::Scene => {
            vec![plain(page.tree.scenes.iter().map(|scene| scene.name.text), Sort::Scene)]
        }
        Wanted::Fragment => vec![plain(world.catalogue.fragments.keys(), Sort::Fragment)],
        Wanted::Stat => vec![stats()],
        Wanted::Shared(kind) => {
            let fits = |shape: &Shape| kind.is_none_or(|kind| *shape == Shape::Entity(kind));
            let unlisted = names(page, fits).into_iter().filter(|offer| offer.is_unlisted);
            vec![plain(unlisted.map(|offer| offer.word), Sort::Name)]
        }
        Wanted::Variable => vec![names(page, is_variable)],
        Wanted::Term => vec![
            names(page, is_variable),
            stats(),
            plain(["age", "pronouns"], Sort::Name),
            plain(["played", "random", "chance"], Sort::Keyword),
        ],
        Wanted::ValueOf(subject) => match page.shape(subject) {
            Some(Shape::Enum(members)) => vec![plain(members, Sort::Member(subject))],
            Some(Shape::Flag) => vec![plain(["true", "false", "chance"], Sort::Keyword)],
            _ => vec![
                names(page, |shape| *shape == Shape::Count),
                stats(),
                plain(["age"], Sort::Name),
                plain(["random"], Sort::Keyword),
            ],
        },
        Wanted::Token => vec![
            names(page, |shape| *shape != Shape::Flag),
            stats(),
            plain(["age", "you"], Sort::Name),
            plain(["if", "elseif", "else", "endif", "cycle"], Sort::Keyword),
        ],
        Wanted::FormOf(name) => match page.shape(name) {
            Some(Shape::Count) => vec![plain(["words", "Words"], Sort::Field)],
            Some(Shape::Entity(EntityKind::Character)) => vec![
                plain(Pronouns::TOKENS, Sort::Field),
                plain(Pronouns::TOKENS.map(capitalise), Sort::Field),
                plain((name == "you").then_some("family"), Sort::Field),
            ],
            _ => vec![],
        },
    };
    parts.into_iter().flatten().filter(|offer| !offer.word.is_empty()).collect()
}

fn plain<'a>(words: impl IntoIterator<Item = impl ToString>, sort: Sort<'a>) -> Vec<Offer<'a>> {
    words
        .into_iter()
        .map(|word| Offer { word: word.to_string(), sort, is_unlisted: false })
        .collect()
}

/// The fragment's own names and the world's shared ones.
fn names<'a>(page: &Page<'a>, fits: impl Fn(&Shape) -> bool) -> Vec<Offer<'a>> {
    let used: FxHashSet<_> = page.tree.contract.uses.iter().map(|used| used.name.text).collect();
    let all = page.own.keys().copied().chain(page.world.catalogue.shared_names());
    let each =
        all.filter(|name| page.shape(name).is_some_and(|shape| fits(&shape))).map(|name| Offer {
            word: name.to_owned(),
            sort: Sort::Name,
            is_unlisted: !used.contains(name) && !page.own.contains_key(name),
        });
    each.collect()
}

/// Whether the letters typed, which are lowercase, come in order in the word.
fn is_abbreviation(typed: &str, word: &str) -> bool {
    let mut letters = word.chars();
    typed.chars().all(|wanted| letters.any(|letter| letter.to_ascii_lowercase() == wanted))
}

/// The word, with what custom puts round it.
fn insertion(page: &Page, offer: &Offer, wanted: Wanted, end: usize) -> String {
    let word = &*offer.word;
    let takes_colon = match offer.sort {
        Sort::HeaderKey => true,
        Sort::Keyword => word == "played",
        Sort::Directive => matches!(
            Directive::from_word(word),
            Some(Directive::Set | Directive::Unset | Directive::Effects | Directive::Requires)
        ),
        _ => false,
    };
    match wanted {
        Wanted::Shared(None) => page.world.catalogue.use_line(word),
        _ if takes_colon && !page.text[end..].starts_with(':') => format!("{word}:"),
        _ => word.to_owned(),
    }
}

fn icon(sort: Sort) -> Icon {
    match sort {
        Sort::Name => Icon::Variable,
        Sort::Member(_) | Sort::Topic => Icon::EnumMember,
        Sort::Scene => Icon::Function,
        Sort::Fragment => Icon::Module,
        Sort::HeaderKey | Sort::Field => Icon::Property,
        _ => Icon::Keyword,
    }
}
