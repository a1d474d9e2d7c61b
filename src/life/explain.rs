//! A condition term by term: its source text, the values it read and its verdict.

use std::fmt;

use super::View;
use crate::diagnostic::Span;
use crate::vocabulary::Pronouns;
use crate::world::{Condition, Kind, Operand, Slot, Sum, Test, World};

/// A condition, or one part of it. It borrows nothing, so it may outlive the moment it describes.
#[derive(Clone, Debug)]
pub struct Explanation {
    /// As written, on one line.
    pub text: String,
    pub span: Span,
    pub holds: bool,
    /// What a term read and rolled, such as `VIT is 51` and `1d20 rolled 14`.
    pub values: Vec<String>,
    /// What `&&`, `||` or `!` combines. A single term has none, even under a `!`.
    pub parts: Vec<Explanation>,
}

impl Explanation {
    /// Judges every term, including those that `&&` and `||` would pass over.
    pub fn of(view: View, condition: &Condition) -> Self {
        let (values, parts) = match condition.parts() {
            [] => (values(view, condition), Vec::new()),
            [only] if only.parts().is_empty() => (values(view, only), Vec::new()),
            parts => (Vec::new(), parts.iter().map(|part| Self::of(view, part)).collect()),
        };
        let text = wording(view.world, condition);
        Self { text, span: condition.span, holds: view.holds(condition), values, parts }
    }

    /// Records that a debugger gave the verdict.
    pub fn force(&mut self, verdict: bool) {
        self.holds = verdict;
        self.values.push("forced".to_owned());
    }

    /// The whole and then its parts, in the order written, each with how deep it stands.
    pub fn rows(&self) -> impl Iterator<Item = (usize, &Self)> {
        let mut pending = vec![(0, self)];
        std::iter::from_fn(move || {
            let (depth, next) = pending.pop()?;
            pending.extend(next.parts.iter().rev().map(|part| (depth + 1, part)));
            Some((depth, next))
        })
    }
}

/// One row without its verdict: `VIT >= 60 (VIT is 51)`.
impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.text)?;
        if self.values.is_empty() { Ok(()) } else { write!(f, " ({})", self.values.join(", ")) }
    }
}

/// A condition's source on one line. Several `requires` lines read as one `&&`.
pub fn wording(world: &World, condition: &Condition) -> String {
    let written = world.sources.text(condition.span);
    match &condition.test {
        Test::All(parts) if written.contains('\n') => {
            let each = parts.iter().map(|part| match (wording(world, part), &part.test) {
                (text, Test::Any(_)) if !text.starts_with('(') => format!("({text})"),
                (text, _) => text,
            });
            each.collect::<Vec<_>>().join(" && ")
        }
        _ => written.split_whitespace().collect::<Vec<_>>().join(" "),
    }
}

/// A slot's name in the fragment being viewed, and a value of it as an author would write it.
pub fn name_and_value(view: View, slot: Slot, value: i64) -> (String, String) {
    let catalogue = &view.world.catalogue;
    let pronouns = || Pronouns::from_number(value).word().to_owned();
    if let Some(stat) = slot.stat() {
        return (stat.to_string(), value.to_string());
    }
    if let Some(id) = catalogue.variable_in(slot) {
        let variable = &catalogue[id];
        let is_own = variable.owner == Some(view.run.fragment);
        let name = if is_own { variable.short_name() } else { &variable.name };
        return (name.to_owned(), value_text(&variable.kind, value));
    }
    if let Some(transient) = view.fragment().code.transients.iter().find(|each| each.slot == slot) {
        let kind = if transient.is_flag { Kind::Flag } else { Kind::Count };
        return (transient.name.to_string(), value_text(&kind, value));
    }
    match catalogue.entities().find(|&(id, _)| catalogue.pronouns_slot(id) == slot) {
        Some((_, entity)) => {
            let name = entity.id.rsplit('.').next().unwrap_or_default();
            (format!("{name}.pronouns"), pronouns())
        }
        None if slot == Slot::PRONOUNS => ("pronouns".to_owned(), pronouns()),
        None => ("age".to_owned(), value.to_string()),
    }
}

/// What a slot holds, as `*set:` would give it.
pub fn value_text(kind: &Kind, value: i64) -> String {
    match kind {
        Kind::Flag => (value > 0).to_string(),
        Kind::Count => value.to_string(),
        Kind::Enum(_) => kind.member(value).unwrap_or("unset").to_owned(),
    }
}

fn values(view: View, term: &Condition) -> Vec<String> {
    match &term.test {
        Test::Within(within) => reading(view, Operand::Slot(within.slot)).into_iter().collect(),
        Test::Compare(comparison) => {
            let sides = [&comparison.left, &comparison.right];
            let mut values: Vec<_> = (sides.into_iter().flat_map(Sum::terms))
                .filter_map(|term| reading(view, term.operand))
                .collect();
            let is_plain = |sum: &&Sum| match sum.terms() {
                [] => true,
                [only] => only.scales.is_empty() && !only.negative,
                _ => false,
            };
            if !sides.iter().all(is_plain) {
                values.push(format!(
                    "so {} against {}",
                    view.total(sides[0]),
                    view.total(sides[1])
                ));
            }
            values
        }
        Test::Played(fragment) => vec![match view.life.plays(*fragment) {
            plays if plays.times == 0 => "not played".to_owned(),
            plays => format!("played at {}", plays.last_age),
        }],
        Test::Not(_) | Test::All(_) | Test::Any(_) => Vec::new(),
    }
}

fn reading(view: View, operand: Operand) -> Option<String> {
    let value = view.operand(operand);
    Some(match operand {
        Operand::Dice(dice, _) => format!("{dice} rolled {value}"),
        Operand::Chance(..) => format!("it came up {}", value > 0),
        Operand::Slot(slot) if is_unset(view, slot) => {
            format!("{} is unset", name_and_value(view, slot, value).0)
        }
        _ => {
            let (name, value) = name_and_value(view, operand.slot()?, value);
            format!("{name} is {value}")
        }
    })
}

fn is_unset(view: View, slot: Slot) -> bool {
    view.world.catalogue.variable_in(slot).is_some_and(|id| view.life.variable(id).is_none())
}
