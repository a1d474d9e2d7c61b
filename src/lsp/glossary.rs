//! What to tell an author about a word, in a hover or beside a completion.

use super::mentions::Sort;
use super::page::{Lifetime, Page, Shape};
use crate::syntax::{self, Directive};
use crate::text::inert;
use crate::vocabulary::Stat;
use crate::world::{Entity, Named, Start, Variable};

/// Plain text, never Markdown, as much of it comes from the content.
pub fn explain(page: &Page, word: &str, sort: Sort) -> Option<String> {
    let world = page.world;
    let explanation = match sort {
        Sort::Name => name(page, word)?,
        Sort::Member(subject) => name(page, subject)?,
        Sort::Directive => directive(Directive::from_word(syntax::words(word).next()?)?).into(),
        Sort::HeaderKey => header_key(&word.to_ascii_lowercase())?.into(),
        Sort::Topic => {
            world.rules.topics[world.rules.topic_named(word)?.index()].description.to_string()
        }
        Sort::Fragment => {
            let fragment = &world[*world.catalogue.fragments.get(word)?];
            format!("{}\n{}, at age {}", fragment.title, fragment.kind, fragment.ages)
        }
        _ => return None,
    };
    Some(inert(&explanation).into_owned())
}

fn name(page: &Page, name: &str) -> Option<String> {
    if let Some(stat) = Stat::from_word(name) {
        return Some(format!("stat {stat}\n{}, from 0 to {}.", stat.meaning(), Stat::MAX));
    }
    let heading = match page.shape(name)? {
        Shape::Flag => format!("flag {name}"),
        Shape::Count => format!("count {name}"),
        Shape::Enum(members) => format!("enum {name} {{ {} }}", members.join(", ")),
        Shape::Entity(kind) => format!("{kind} {name}"),
    };
    let catalogue = &page.world.catalogue;
    Some(match (page.shared(name), page.own.get(name).map(|own| own.lifetime)) {
        (Some(Named::Variable(id)), _) => variable(&heading, &catalogue[id]),
        (Some(Named::Entity(id)), _) => heading + &entity(page, &catalogue[id]),
        (_, Some(Lifetime::Local)) => {
            format!("local {heading}\nOnly this fragment sees it. It lasts the whole life.")
        }
        (_, Some(Lifetime::Transient)) => {
            format!("*tmp {heading}\nIt starts afresh each time this fragment runs.")
        }
        _ if name == "age" => "age\nThe player's age in years.".into(),
        _ if name == "you" => "you\nThe player.".into(),
        _ => heading,
    })
}

fn variable(heading: &str, variable: &Variable) -> String {
    let born_with = variable.start.map(|start| match start {
        Start::Dice(dice) => dice.to_string(),
        Start::Chance(percent) => format!("chance({percent})"),
        Start::Fixed(value) if variable.kind == crate::world::Kind::Flag => {
            (value != 0).to_string()
        }
        Start::Fixed(value) => {
            variable.kind.member(value).map_or_else(|| value.to_string(), str::to_owned)
        }
    });
    let means = variable.means.as_deref().unwrap_or("Shared, and not yet in the registry.");
    match born_with {
        Some(start) => format!("innate {heading} = {start}\n{means}"),
        None => format!("{heading}\n{means}"),
    }
}

fn entity(page: &Page, entity: &Entity) -> String {
    let is_person = entity.kind == crate::vocabulary::EntityKind::Character;
    let facts = [
        Some(entity.name.as_deref().unwrap_or("Named at random")),
        is_person.then(|| entity.pronouns.map_or("random pronouns", |pronouns| pronouns.word())),
        entity.role.as_deref(),
    ];
    let facts = facts.into_iter().flatten().collect::<Vec<_>>().join(", ");
    match entity.gone {
        Some(flag) => format!("\n{facts}\nGone once {} is set.", page.world.catalogue[flag].name),
        None => format!("\n{facts}"),
    }
}

fn directive(directive: Directive) -> &'static str {
    match directive {
        Directive::Use => "Lists the shared names that this fragment reads or sets, up to *enduse.",
        Directive::EndUse => "Closes *use.",
        Directive::Declare => "Introduces variables, people and places, up to *enddeclare.",
        Directive::EndDeclare => "Closes *declare.",
        Directive::Requires => "Offers this choice only while a condition holds.",
        Directive::Locked => "Greys this choice out, with a reason, when its *requires fails.",
        Directive::Once => "Takes this choice away once it has been picked.",
        Directive::If => "Runs the lines below if a condition holds, up to *endif.",
        Directive::ElseIf => "Tries another condition if those above have failed.",
        Directive::Else => "Runs the lines below if every condition above has failed.",
        Directive::EndIf => "Closes *if.",
        Directive::Set => "Changes variables, as in *set: a_flag, a_count += 1",
        Directive::Unset => "Erases variables, leaving no trace in the Life panel.",
        Directive::Tmp => "Declares a flag or count for this run alone, as in *tmp count tries = 0",
        Directive::Effects => "Changes stats, as in *effects: WIL+2, HAP-1",
        Directive::Scene => "Starts a scene, which only *goto leads to.",
        Directive::Goto => "Goes to a scene of this fragment.",
        Directive::End => "Ends this fragment.",
        Directive::Next => "Ends this fragment, and plays another at once if it is eligible.",
        Directive::Remember => "Adds a line to the Life panel and the obituary.",
        Directive::Die => "Ends the life, with a cause for the obituary.",
    }
}

fn header_key(key: &str) -> Option<&'static str> {
    Some(match key {
        "id" => "The snake_case name that saves, *next and played: know this fragment by.",
        "title" => "The heading that the player reads.",
        "age" => "When it can be drawn: 7, 9-12 or 65+.",
        "requires" => "A condition that must hold for it to be drawn.",
        "kind" => "ordinary, milestone (drawn first), linked (only by *next) or ending.",
        "weight" => "Its share of a draw, from 1 to 10000. The default is 10.",
        "group" => "A life plays at most one fragment of a group.",
        "repeat" => "Lets it come again after this many years.",
        "topics" => "Subjects from world.json that a player may choose to avoid.",
        "was" => "Its earlier ids, so that saved lives follow a rename.",
        "author" => "Who wrote it.",
        _ => return None,
    })
}
