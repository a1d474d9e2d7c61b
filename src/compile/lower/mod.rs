//! One fragment's tree to typed, flat code.

mod body;
mod condition;
mod contract;
mod scope;
mod sum;
mod text;
mod undeclared;

pub use scope::{Meaning, Scope};
pub use undeclared::{unknown_fragment, unknown_member, unknown_scene, unknown_topic};

use super::catalogue::Entry;
use super::doubts::Doubts;
use super::json::Quoted;
use super::lint;
use crate::compile::findings::Findings;
use crate::diagnostic::{Diagnostic, Sources, Span};
use crate::syntax::{self, tree};
use crate::vocabulary::{Ages, FragmentKind};
use crate::world::{Catalogue, Condition, Fragment, FragmentId, Named, Rules, VariableId};
use scope::Setting;

const DEFAULT_WEIGHT: u32 = 10;

/// What every fragment is lowered against.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub sources: &'a Sources,
    pub rules: &'a Rules,
    pub catalogue: &'a Catalogue,
    pub doubts: &'a Doubts<'a>,
}

/// What a fragment does to the rest of the world, or was meant to where it has mistakes.
#[derive(Default)]
pub struct Usage {
    pub sets: Vec<VariableId>,
    pub leads_to: Vec<FragmentId>,
    /// The new names that it declares and never touches.
    pub idle: Vec<Span>,
}

pub fn fragment<'a>(
    context: Context<'a>,
    tree: &'a tree::Fragment<'a>,
    entry: &Entry<'a>,
) -> (Fragment, Usage, Findings) {
    let header = &tree.header;
    let mut scope = Scope::of_fragment(context, tree, entry);
    let requires = scope.within(Setting::Header, |scope| scope.all_of(&header.requires));
    let (code, flow) = body::lower(&mut scope, tree);
    scope.check_contract_is_used();
    if !tree.damage.tangled {
        lint::flow(&code, &flow, &tree.damage, &mut scope.found);
    }

    let topics = header.topics.iter().filter_map(|topic| {
        let id = context.rules.topic_named(topic.text);
        if id.is_none() && !context.doubts.topics_lost && !scope.has_said_enough(*topic) {
            scope.found.push(unknown_topic(*topic, context.rules));
        }
        id
    });
    let defaults = entry.declared.iter().filter_map(|&(_, named)| match named? {
        Named::Variable(id) => {
            context.catalogue[id].owner.and(context.catalogue[id].start).map(|_| id)
        }
        Named::Entity(_) => None,
    });
    let fragment = Fragment {
        id: entry.name.clone(),
        title: crate::text::one_line(header.title).into(),
        kind: header.kind,
        ages: header.ages.unwrap_or(Ages::from((header.kind != FragmentKind::Ending).into())),
        requires,
        weight: header.weight.unwrap_or(DEFAULT_WEIGHT),
        group: entry.group,
        repeat: header.repeat.or((header.kind == FragmentKind::Linked).then_some(1)),
        topics: topics.collect(),
        key: context.catalogue.fragment_keys[entry.id.index()],
        span: header.id.map_or(header.end, |id| id.span),
        defaults: defaults.collect(),
        code,
    };
    (fragment, scope.usage, scope.found)
}

/// The `never` conditions in `world.json`.
pub fn never(context: Context, rules: &[Quoted], found: &mut Findings) -> Vec<Condition> {
    let mut scope = Scope::of_world(context);
    let each = rules.iter().filter_map(|rule| {
        if context.sources.text(rule.span) == rule.text {
            return scope.settled_condition(rule.span);
        }
        let error =
            Diagnostic::error("bad-value", rule.span, "a condition cannot hold a JSON escape");
        scope.fail(error.help("write characters such as `&`, `<` and `>` as themselves"))
    });
    let conditions = each.collect();
    found.append(scope.found);
    conditions
}

impl Scope<'_> {
    /// A condition outside any fragment, which may read every lasting variable and roll no dice.
    pub fn settled_condition(&mut self, span: Span) -> Option<Condition> {
        let parsed =
            syntax::condition(span.file, span.range().start, self.context.sources.text(span));
        let tree = parsed.map_err(|error| self.found.push(error)).ok()?;
        Some(self.within(Setting::Never, |scope| scope.condition(&tree)))
    }
}
