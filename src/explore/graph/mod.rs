//! Pictures of the content, as DOT or Mermaid.

mod fragments;
mod scenes;
mod writing;

use rustc_hash::{FxHashMap, FxHashSet};

#[derive(Default)]
pub struct Graph {
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    /// Each node's place, by its name.
    places: FxHashMap<String, usize>,
    drawn: FxHashSet<Edge>,
}

struct Node {
    name: String,
    lines: Vec<String>,
    shape: Shape,
}

#[derive(Clone, Copy)]
enum Shape {
    Box,
    /// Where play comes in or stops.
    Round,
    Fact,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Edge {
    from: usize,
    to: usize,
    label: String,
    /// It makes something possible, where a solid edge goes straight there.
    is_dashed: bool,
}

impl Graph {
    /// The node with this name, which is added if it is new.
    fn node(&mut self, name: &str, shape: Shape, lines: &[&str]) -> usize {
        *self.places.entry(name.to_owned()).or_insert_with(|| {
            let lines = lines.iter().map(|&line| line.to_owned()).collect();
            self.nodes.push(Node { name: name.to_owned(), lines, shape });
            self.nodes.len() - 1
        })
    }

    fn edge(&mut self, from: usize, to: usize, label: &str, is_dashed: bool) {
        let edge = Edge { from, to, label: label.to_owned(), is_dashed };
        if self.drawn.insert(edge.clone()) {
            self.edges.push(edge);
        }
    }
}
