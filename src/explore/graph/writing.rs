//! A graph in each language. Whatever an author wrote stays text in both.

use unicode_segmentation::UnicodeSegmentation;

use super::{Graph, Shape};
use crate::text::one_line;

const LONGEST_LABEL: usize = 60;

impl Graph {
    pub fn to_dot(&self) -> String {
        let mut lines = vec!["digraph {".to_owned(), "  rankdir=LR;".to_owned()];
        lines.extend(self.nodes.iter().map(|node| {
            let shape = match node.shape {
                Shape::Box => "box",
                Shape::Round => "ellipse",
                Shape::Fact => "hexagon",
            };
            let label: Vec<_> = node.lines.iter().map(|line| dot_text(&shortened(line))).collect();
            format!(
                "  \"{}\" [shape={shape}, label=\"{}\"];",
                dot_text(&node.name),
                label.join("\\n")
            )
        }));
        lines.extend(self.edges.iter().map(|edge| {
            let [from, to] = [edge.from, edge.to].map(|node| dot_text(&self.nodes[node].name));
            let style = if edge.is_dashed { ", style=dashed" } else { "" };
            format!(
                "  \"{from}\" -> \"{to}\" [label=\"{}\"{style}];",
                dot_text(&shortened(&edge.label))
            )
        }));
        lines.push("}".to_owned());
        lines.join("\n")
    }

    /// Nodes go by number, as an author's name for one may be a keyword.
    pub fn to_mermaid(&self) -> String {
        let mut lines = vec!["flowchart LR".to_owned()];
        lines.extend(self.nodes.iter().enumerate().map(|(place, node)| {
            let (open, close) = match node.shape {
                Shape::Box => ("[", "]"),
                Shape::Round => ("([", "])"),
                Shape::Fact => ("{{", "}}"),
            };
            let label: Vec<_> = node.lines.iter().map(|line| mermaid_text(line)).collect();
            format!("  n{place}{open}\"{}\"{close}", label.join("<br>"))
        }));
        lines.extend(self.edges.iter().map(|edge| {
            let arrow = if edge.is_dashed { "-.->" } else { "-->" };
            match mermaid_text(&edge.label) {
                label if label.is_empty() => format!("  n{} {arrow} n{}", edge.from, edge.to),
                label => format!("  n{} {arrow}|\"{label}\"| n{}", edge.from, edge.to),
            }
        }));
        lines.join("\n")
    }
}

fn shortened(text: &str) -> String {
    let text = one_line(text);
    match text.grapheme_indices(true).nth(LONGEST_LABEL) {
        Some((cut, _)) => format!("{}…", &text[..cut]),
        None => text,
    }
}

/// Graphviz reads both backslash escapes and HTML entities in a quoted string.
fn dot_text(text: &str) -> String {
    text.replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;")
}

/// Mermaid reads HTML, Markdown and icon names in a label, so most punctuation goes by its code.
fn mermaid_text(text: &str) -> String {
    let characters: Vec<char> = shortened(text).chars().collect();
    let is = |at: usize, test: fn(char) -> bool| characters.get(at).copied().is_some_and(test);
    let each = characters.iter().enumerate().map(|(at, &character)| {
        let before = at.wrapping_sub(1);
        let is_plain = match character {
            '_' | '-' => is(before, char::is_alphanumeric) && is(at + 1, char::is_alphanumeric),
            '.' => is(before, char::is_alphabetic) && !is(at + 1, char::is_alphanumeric),
            ',' | '?' | '!' | '\'' | '=' => true,
            _ => !character.is_ascii_punctuation(),
        };
        if is_plain { character.to_string() } else { format!("#{};", u32::from(character)) }
    });
    each.collect()
}
