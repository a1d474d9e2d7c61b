//! Which fragments lead to which: by `*next`, or by supplying what a `requires` asks for.

use super::{Graph, Shape};
use crate::explore::demand::{Demand, providers, terms};
use crate::explore::links::Links;
use crate::life::explain::wording;
use crate::vocabulary::FragmentKind;
use crate::world::{Condition, FragmentId, Kind, Test, World};

/// A fact with more sources than this gets a node, which keeps the edges in step with the world.
const MOST_DIRECT: usize = 3;

/// A count or a flag with more writes than this is drawn as one fact, whatever is asked of it.
const MOST_WRITES: usize = 32;

impl Graph {
    pub fn of_world(world: &World) -> Self {
        let (mut graph, links) = (Self::default(), Links::of(world));
        for (_, fragment) in world.fragments() {
            let when = match fragment.kind {
                FragmentKind::Ordinary => format!("age {}", fragment.ages),
                FragmentKind::Linked => fragment.kind.to_string(),
                kind => format!("{kind}, age {}", fragment.ages),
            };
            let shape =
                if fragment.kind == FragmentKind::Ending { Shape::Round } else { Shape::Box };
            graph.node(&fragment.id, shape, &[&fragment.id, &fragment.title, &when]);
        }
        for (id, fragment) in world.fragments() {
            for (caller, _) in links.callers(id) {
                graph.edge(caller.index(), id.index(), "", false);
            }
            for term in fragment.requires.iter().flat_map(|requires| terms(requires, true)) {
                graph.supply(world, &links, id, term);
            }
        }
        graph
    }

    /// Draws what can meet one term of a `requires`, unless a life meets it by doing nothing.
    fn supply(
        &mut self,
        world: &World,
        links: &Links,
        reader: FragmentId,
        term: (&Condition, bool),
    ) {
        let (condition, wanted) = term;
        if let Test::Played(before) = condition.test {
            if wanted {
                self.edge(before.index(), reader.index(), "played", true);
            }
            return;
        }
        let variables: Vec<_> = (condition.slots())
            .filter_map(|slot| world.catalogue.variable_in(slot))
            .filter(|&id| world.catalogue[id].owner.is_none())
            .collect();
        let is_free = Demand::of(condition, wanted).iter().any(|demand| demand.gap(0.0) == 0.0);
        if variables.is_empty() || is_free {
            return;
        }
        let text = wording(world, condition);
        let text = if wanted { text } else { format!("!({text})") };
        let is_common = |slot| links.writes(slot, reader).len() > MOST_WRITES;
        let is_enum = matches!(world.catalogue[variables[0]].kind, Kind::Enum(_));
        if !is_enum && condition.slots().any(is_common) {
            for id in variables {
                let writers = links.writes(id.slot(), reader).iter().map(|write| write.fragment);
                let fact = self.fact(&world.catalogue[id].name, writers);
                self.edge(fact, reader.index(), &text, true);
            }
            return;
        }
        let is_drawn = self.places.contains_key(&fact_name(&text));
        let sources = if is_drawn { Vec::new() } else { providers(world, links, reader, term) };
        if is_drawn || sources.len() > MOST_DIRECT {
            let fact = self.fact(&text, sources);
            return self.edge(fact, reader.index(), "", true);
        }
        sources.iter().for_each(|source| self.edge(source.index(), reader.index(), &text, true));
    }

    /// The node of a fact, with edges from its sources if it is new.
    fn fact(&mut self, text: &str, sources: impl IntoIterator<Item = FragmentId>) -> usize {
        let known = self.nodes.len();
        let fact = self.node(&fact_name(text), Shape::Fact, &[text]);
        if fact == known {
            sources.into_iter().for_each(|source| self.edge(source.index(), fact, "", true));
        }
        fact
    }
}

/// A fragment's id holds no space, so this cannot be taken for one.
fn fact_name(text: &str) -> String {
    format!("fact {text}")
}
