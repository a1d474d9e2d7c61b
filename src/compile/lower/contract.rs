//! Bringing a fragment's `*use`, `*declare` and `*tmp` names into scope, and seeing that they are used.

use super::Context;
use super::scope::{Binding, Bound, Scope};
use crate::compile::catalogue::{Entry, check_name};
use crate::compile::findings::Findings;
use crate::diagnostic::Diagnostic;
use crate::syntax::tree::{self, Action, Name, Statement, Use};

use crate::vocabulary::{RESERVED, Stat};
use crate::world::{FragmentId, Named};

impl<'a> Scope<'a> {
    pub(super) fn of_fragment(
        context: Context<'a>,
        tree: &'a tree::Fragment<'a>,
        entry: &Entry<'a>,
    ) -> Self {
        let mut scope = Self { fragment: Some(tree), ..Self::of_world(context) };
        let mut declared = entry.declared.clone();
        declared.sort_by_key(|(name, _)| name.span);
        for (name, named) in declared {
            scope.bind(name, named.map_or(Bound::Faulty, Bound::Named), true);
            if named.is_none() {
                scope.credit_with_setting(name.text);
            }
        }
        for used in &tree.contract.uses {
            let bound = scope.look_up_use(used).map_or(Bound::Faulty, Bound::Named);
            scope.bind(used.name, bound, false);
        }
        scope.bind_transients(&tree.opening);
        tree.scenes.iter().for_each(|scene| scope.bind_transients(&scene.body));
        scope
    }

    /// Lets text from outside a fragment name its locals as the fragment does.
    pub fn bind_locals_of(&mut self, fragment: FragmentId) {
        let variables = self.context.catalogue.variables();
        for (id, local) in variables.filter(|(_, variable)| variable.owner == Some(fragment)) {
            let name = Name { text: local.short_name(), span: local.span };
            self.bind(name, Bound::Named(Named::Variable(id)), true);
        }
    }

    fn bind(&mut self, name: Name<'a>, bound: Bound, declared: bool) {
        let Some(first) = self.bindings.get_mut(name.text) else {
            self.bindings
                .insert(name.text, Binding { bound, span: name.span, touched: false, declared });
            return;
        };
        let twice = format!("`{}` is listed twice in this fragment", name.text);
        let diagnostic = match (first.bound == bound, first.declared, declared) {
            // A shared name may stand in both blocks.
            (true, true, false) => return,
            (true, false, false) => {
                Diagnostic::warning("listed-twice", name.span, twice).help("remove one")
            }
            _ if bound == Bound::Later => Diagnostic::error(
                "declared-twice",
                name.span,
                format!("a `*tmp` cannot reuse the name `{}`", name.text),
            )
            .help("give the transient another name; to change a value, use `*set:`"),
            _ => Diagnostic::error("declared-twice", name.span, twice)
                .help("remove or rename one; within a fragment, a name means one thing"),
        };
        self.found.push(diagnostic.related(first.span, "first listed here"));
        if first.bound != bound {
            first.bound = Bound::Faulty;
            self.credit_with_setting(name.text);
        }
    }

    fn look_up_use(&mut self, used: &Use<'a>) -> Option<Named> {
        let (name, catalogue) = (used.name, self.context.catalogue);
        if RESERVED.contains(&name.text) || Stat::from_word(name.text).is_some() {
            let error = Diagnostic::error(
                "reserved-name",
                name.span,
                format!("`{}` is not a variable", name.text),
            );
            return self.fail(
                error.help("every fragment can read it without listing it; remove it from `*use`"),
            );
        }
        let Some(&named) = catalogue.names.get(name.text) else {
            if self.context.doubts.may_be_declared(name.text) || self.has_said_enough(name) {
                return None;
            }
            let near = catalogue.nearest_shared(name.text);
            if let Some(near) = near {
                // The body may well spell it rightly.
                self.bindings.entry(near).or_insert(Binding {
                    bound: Bound::Faulty,
                    span: name.span,
                    touched: true,
                    declared: false,
                });
                self.credit_with_setting(near);
            }
            let error = Diagnostic::error(
                "unknown-shared-name",
                name.span,
                format!("nobody has established `{}`", name.text),
            );
            let help = "`*use` is for names in the registry or shared by another fragment; a new name belongs in `*declare`";
            return self.fail_unless_misnamed(error.help(help).suggest(near));
        };
        let kind = match named {
            Named::Variable(_) => None,
            Named::Entity(id) => Some(catalogue[id].kind),
        };
        if kind != used.kind {
            let what = catalogue.kind_of(named);
            let error =
                Diagnostic::error("wrong-type", used.span, format!("`{}` is {what}", name.text));
            self.found.push(
                error
                    .related(catalogue.declared_at(named), "declared here")
                    .write_instead(&catalogue.use_line(name.text)),
            );
        }
        Some(named)
    }

    /// A shared variable that a mistake has hidden from this fragment may have been set by it.
    pub(super) fn credit_with_setting(&mut self, name: &str) {
        self.usage.sets.extend(self.context.catalogue.variable_named(name));
    }

    fn bind_transients(&mut self, block: &'a [Statement<'a>]) {
        for statement in block {
            match &statement.action {
                Action::Transient(declaration) => {
                    let name = declaration.name;
                    let error = check_name(name.text, name.span);
                    self.bind(
                        name,
                        if error.is_some() { Bound::Faulty } else { Bound::Later },
                        true,
                    );
                    self.found.extend(error);
                }
                Action::Menu(choices) => {
                    choices.iter().for_each(|choice| self.bind_transients(&choice.body))
                }
                Action::If { branches, otherwise } => {
                    branches.iter().for_each(|branch| self.bind_transients(&branch.body));
                    self.bind_transients(otherwise);
                }
                _ => {}
            }
        }
    }

    pub(super) fn check_contract_is_used(&mut self) {
        let catalogue = self.context.catalogue;

        let is_touched = |name: &str| {
            self.fragment.is_some_and(|tree| {
                let mentioned = &tree.damage.mentioned;
                mentioned.contains(name) || name.split('_').all(|word| mentioned.contains(word))
            }) || self.suggested.contains(name)
                || self
                    .bindings
                    .get(name)
                    .is_some_and(|binding| binding.touched || binding.bound == Bound::Faulty)
        };
        let mut listed: Vec<_> = self.bindings.iter().collect();
        listed.sort_unstable_by_key(|(_, binding)| binding.span);
        let mut warnings = Findings::default();
        for (&name, binding) in listed {
            if let (Bound::Named(named), false) = (binding.bound, binding.touched)
                && catalogue.declared_at(named) == binding.span
            {
                self.usage.idle.push(binding.span);
            }
            match binding.bound {
                // Declaring an innate is what rolls it.
                Bound::Named(Named::Variable(id))
                    if binding.declared && catalogue[id].is_innate() => {}
                _ if !is_touched(name) => warnings.push(
                    Diagnostic::warning(
                        "unused",
                        binding.span,
                        format!("this fragment neither reads nor writes `{name}`"),
                    )
                    .help("remove it, or use it"),
                ),
                Bound::Named(Named::Entity(id)) if !binding.declared => {
                    let Some(gone) = catalogue[id].gone.map(|flag| &*catalogue[flag].name) else {
                        continue;
                    };
                    // Where the flag is listed and untouched, that is the one thing to report.
                    if !is_touched(gone) && !self.bindings.contains_key(gone) {
                        let warning = Diagnostic::warning(
                            "may-be-gone",
                            binding.span,
                            format!("`{name}` may be gone by now, and this fragment never asks"),
                        );
                        warnings.push(warning.help(format!(
                            "list `{gone}` in `*use`, and add `requires: !{gone}` or branch on it"
                        )));
                    }
                }
                _ => {}
            }
        }
        self.found.append(warnings);
    }
}
