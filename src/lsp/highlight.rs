//! Semantic tokens: a colour for each word of code. Prose is left plain.

use gen_lsp_types::{Position, SemanticToken, SemanticTokens};

use super::document::Ruler;
use super::mentions::{Mention, Sort};
use super::page::{Page, Shape};
use crate::vocabulary::{RESERVED, Stat};

/// Only the protocol's standard types, so that every theme has a colour for each.
pub const LEGEND: [&str; 11] = [
    "keyword",
    "comment",
    "string",
    "number",
    "property",
    "variable",
    "enumMember",
    "class",
    "macro",
    "function",
    "namespace",
];

pub fn tokens(page: &Page, ruler: &Ruler) -> SemanticTokens {
    let mut last = Position::new(0, 0);
    let each = page.mentions.iter().filter_map(|mention| {
        let colour = colour(page, mention);
        let token_type = LEGEND.iter().position(|&each| each == colour)? as u32;
        let range = ruler.range(mention.name.span);
        let last = std::mem::replace(&mut last, range.start);
        let column = if last.line == range.start.line { last.character } else { 0 };
        Some(SemanticToken {
            delta_line: range.start.line - last.line,
            delta_start: range.start.character - column,
            length: range.end.character - range.start.character,
            token_type,
            token_modifiers_bitset: 0,
        })
    });
    SemanticTokens { result_id: None, data: each.collect() }
}

fn colour(page: &Page, mention: &Mention) -> &'static str {
    let name = mention.name.text;
    match mention.sort {
        Sort::Name if matches!(page.shape(name), Some(Shape::Entity(_))) => "class",
        Sort::Name if RESERVED.contains(&name) || Stat::from_word(name).is_some() => "macro",
        Sort::Name => "variable",
        Sort::Member(_) | Sort::Topic | Sort::Group => "enumMember",
        Sort::Scene => "function",
        Sort::Fragment => "namespace",
        Sort::Directive | Sort::Keyword => "keyword",
        Sort::HeaderKey | Sort::Field => "property",
        Sort::Number => "number",
        Sort::Words => "string",
        Sort::Comment => "comment",
    }
}
