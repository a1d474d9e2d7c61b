//! Variables, from the registry and from `*declare`.

use rustc_hash::FxHashMap;

use super::spelling::LONGEST_NAME;
use super::{Builder, check_name, enum_of, name_still_taken};
use crate::compile::lower::unknown_member;
use crate::compile::registry;
use crate::diagnostic::{Diagnostic, Severity, Span};
use crate::dice::Key;
use crate::lexicon::Lexicon;
use crate::syntax::tree::{self, Atom, Reach, Sum, Type, VariableDeclaration};
use crate::text::{alternatives, one_line};
use crate::world::{FragmentId, Kind, Named, Start, Variable, VariableId};

/// The first declaration of each shared variable, which later ones must agree with.
type Firsts = FxHashMap<VariableId, (Span, Reach)>;

impl<'a> Builder<'_, 'a> {
    pub(super) fn add_variables(
        &mut self,
        trees: &[tree::Fragment<'a>],
        registry: &[registry::Entry],
    ) {
        registry.iter().for_each(|entry| self.register(entry));
        let mut firsts = Firsts::default();
        for (id, tree) in (0..).map(FragmentId).zip(trees) {
            for declaration in &tree.contract.variables {
                let variable = self.declare(declaration, id, tree, &mut firsts);
                self.index.fragments[id.index()]
                    .declared
                    .push((declaration.name, variable.map(Named::Variable)));
            }
        }
        let catalogue = &mut self.index.catalogue;
        catalogue.innates = catalogue
            .variables()
            .filter(|(_, variable)| variable.is_innate())
            .map(|(id, _)| id)
            .collect();
        for (id, entry) in (0..).map(VariableId).zip(registry) {
            for was in &entry.was {
                let taken = catalogue.variable_named(&was.text);
                let taken = taken
                    .or_else(|| catalogue.former_variables.insert(was.text.as_str().into(), id));
                self.found.extend(
                    taken.map(|other| name_still_taken(&was.text, was.span, catalogue[other].span)),
                );
            }
        }
    }

    /// Resolves each registry entry's `about`, once the entities are known.
    pub(super) fn link_subjects(&mut self, registry: &[registry::Entry]) {
        let catalogue = &mut self.index.catalogue;
        let entities: Lexicon = catalogue.entities.iter().map(|entity| &*entity.id).collect();
        for (index, about) in registry
            .iter()
            .enumerate()
            .filter_map(|(index, entry)| Some((index, entry.about.as_ref()?)))
        {
            let subject = catalogue.entity_named(&about.text);
            catalogue.variables[index].about = subject;
            if subject.is_none()
                && !self.doubts.may_be_declared(&about.text)
                && !self.found.has_enough(Severity::Error, about.span)
            {
                let near = entities.nearest(&about.text);
                let error = Diagnostic::error(
                    "unknown-entity",
                    about.span,
                    format!("no fragment declares a character or place `{}`", about.text),
                );
                self.found.push(
                    error
                        .help("`about` names whom the Life panel lists this fact under")
                        .suggest(near),
                );
            }
        }
    }

    fn register(&mut self, entry: &registry::Entry) {
        self.found.extend(check_name(&entry.name.text, entry.name.span));
        let variable = Variable {
            key: Key::of(&entry.was.first().unwrap_or(&entry.name).text),
            means: Some(entry.means.as_str().into()),
            label: entry.label.as_deref().map(|label| one_line(label).into()),
            hidden: entry.hidden,
            ..plain_variable(entry.name.text.as_str().into(), entry.kind.clone(), entry.name.span)
        };
        self.add(variable, Some(entry.innate));
    }

    fn add(&mut self, variable: Variable, registered_innate: Option<bool>) -> VariableId {
        let catalogue = &mut self.index.catalogue;
        let id = VariableId(catalogue.variables.len() as u32);
        catalogue.names.insert(variable.name.clone(), Named::Variable(id));
        catalogue.variables.push(variable);
        self.index.registered_innate.push(registered_innate);
        id
    }

    fn declare(
        &mut self,
        declaration: &VariableDeclaration,
        fragment: FragmentId,
        tree: &tree::Fragment,
        firsts: &mut Firsts,
    ) -> Option<VariableId> {
        let name = declaration.name;
        if let Some(error) = check_name(name.text, name.span) {
            self.found.push(error);
            return None;
        }
        let kind = match &declaration.kind {
            Type::Flag => Kind::Flag,
            Type::Count => Kind::Count,
            Type::Enum(members) => {
                enum_of(members.iter().map(|member| (member.text, member.span)), self.found)
            }
        };
        let owner = (declaration.reach == Reach::Local).then_some(fragment);
        let stored = self.stored_name(name, owner);
        let id = match self.index.catalogue.variable_named(&stored) {
            // The fragment's scope reports a name that it declares twice.
            Some(id) if owner.is_some() => return Some(id),
            Some(id) if !same_kind(&self.index.catalogue[id].kind, &kind) => {
                self.report_other_kind(declaration, id);
                return None;
            }
            Some(id) => id,
            None => {
                let mut variable = Variable { owner, ..plain_variable(stored, kind, name.span) };
                let was = tree.header.was.first().filter(|was| was.text.len() <= LONGEST_NAME);
                if let Some(was) = was.filter(|_| owner.is_some()) {
                    variable.key = Key::of(&format!("{}.{}", was.text, name.text));
                }
                if owner.is_none()
                    && !self.doubts.may_be_registered(name.text)
                    && !self.found.has_enough(Severity::Warning, name.span)
                {
                    self.report_unregistered(declaration);
                }
                self.add(variable, None)
            }
        };
        let start = start_of(declaration, &self.index.catalogue[id].kind).unwrap_or_else(|error| {
            self.found.push(error);
            (declaration.reach == Reach::Innate)
                .then(|| self.index.catalogue[id].start.unwrap_or(Start::Fixed(0)))
        });
        if owner.is_none() {
            self.check_agreement(declaration, id, start, firsts);
        }
        let kept = &mut self.index.catalogue.variables[id.index()].start;
        *kept = kept.or(start);
        Some(id)
    }

    fn check_agreement(
        &mut self,
        declaration: &VariableDeclaration,
        id: VariableId,
        start: Option<Start>,
        firsts: &mut Firsts,
    ) {
        let (name, variable) = (declaration.name, &self.index.catalogue[id]);
        let is_innate = declaration.reach == Reach::Innate;
        let (first, first_reach) = *firsts.entry(id).or_insert((name.span, declaration.reach));
        let (other, was_innate) = match self.index.registered_innate[id.index()] {
            Some(innate) => (variable.span, innate),
            None => (first, first_reach == Reach::Innate),
        };
        let error = if is_innate != was_innate {
            Diagnostic::error(
                "conflicting-declarations",
                name.span,
                format!("`{}` is innate in one place and not in another", name.text),
            )
            .related(other, if was_innate { "innate here" } else { "not innate here" })
            .help(
                "make them agree; a fragment that only reads or sets an innate lists it in `*use`",
            )
        } else if variable.start.zip(start).is_some_and(|(kept, new)| kept != new) {
            Diagnostic::error(
                "conflicting-innates",
                name.span,
                format!("a life cannot be born on two different dice for `{}`", name.text),
            )
            .related(first, "declared differently here")
            .help("declare it the same in both, or declare it in one and `*use` it in the other")
        } else {
            return;
        };
        self.found.push(error);
    }

    fn report_other_kind(&mut self, declaration: &VariableDeclaration, id: VariableId) {
        let (name, other) = (declaration.name, &self.index.catalogue[id]);
        let there = match &other.kind {
            Kind::Enum(_) => format!("an enum of {}", alternatives(other.kind.members())),
            kind => kind.with_article(),
        };
        let error = Diagnostic::error(
            "conflicting-declarations",
            name.span,
            format!("`{}` is declared in two different ways", name.text),
        );
        self.found.push(
            error.related(other.span, format!("here it is {there}")).help(
                "list it in `*use` to share that one, or mark yours `local` to keep it apart",
            ),
        );
    }

    fn report_unregistered(&mut self, declaration: &VariableDeclaration) {
        let name = declaration.name;
        let registered = self.registered.get_or_init(|| {
            let variables = self.index.catalogue.variables.iter();
            variables
                .filter(|variable| variable.means.is_some())
                .map(|variable| &*variable.name)
                .collect()
        });
        let warning = Diagnostic::warning("unregistered", name.span, format!("the shared variable `{}` is not in the registry", name.text))
            .help("mention it in your submission, and a maintainer records what it means in `variables.json`");
        let warning = if declaration.reach == Reach::Shared {
            warning.help("if no other fragment needs it, mark it `local`")
        } else {
            warning
        };
        self.found.push(warning.suggest(registered.nearest(name.text)));
    }
}

fn plain_variable(name: Box<str>, kind: Kind, span: Span) -> Variable {
    Variable {
        key: Key::of(&name),
        name,
        kind,
        owner: None,
        start: None,
        means: None,
        label: None,
        about: None,
        hidden: false,
        span,
    }
}

/// Members have no order, so two enums are the same if they have the same ones.
fn same_kind(left: &Kind, right: &Kind) -> bool {
    match (left, right) {
        (Kind::Enum(left), Kind::Enum(right)) => {
            left.len() == right.len() && right.iter().all(|member| left.position(member).is_some())
        }
        _ => left == right,
    }
}

fn start_of(declaration: &VariableDeclaration, kind: &Kind) -> Result<Option<Start>, Diagnostic> {
    let name = declaration.name;
    match (declaration.reach, &declaration.start) {
        (Reach::Innate, None) => {
            let example = match kind {
                Kind::Flag => "chance(10)",
                Kind::Count => "random(6)",
                Kind::Enum(members) => &members[0],
            };
            let error = Diagnostic::error("bad-start", name.span, format!("the innate `{}` needs a value to be born with", name.text));
            Err(error.help(format!("end the line with one, as in `= {example}`")))
        }
        (Reach::Shared, Some(start)) => Err(Diagnostic::error("shared-default", start.span, "only a local can have a default")
            .help("shared state starts unset, because no fragment can know what ran before it")
            .help("mark it `local`, or `innate` if it is settled at birth, or give it a value with `*set:`")),
        (_, Some(start)) => value_of(start, name.text, kind).map(Some),
        (_, None) => Ok(None),
    }
}

fn value_of(start: &Sum, name: &str, kind: &Kind) -> Result<Start, Diagnostic> {
    let wrong = |help: &str| {
        Diagnostic::error(
            "bad-start",
            start.span,
            format!("`{name}` is {}, and cannot start as this", kind.with_article()),
        )
        .help(help)
    };
    let negative = match start.terms.as_slice() {
        [tree::Term { negative: true, atom: Atom::Number(number), scales, .. }]
            if scales.is_empty() =>
        {
            Some(Atom::Number(-number))
        }
        _ => None,
    };
    match (kind, start.alone().or(negative)) {
        (Kind::Flag, Some(Atom::Word(word))) if matches!(word.text, "true" | "false") => {
            Ok(Start::Fixed((word.text == "true").into()))
        }
        (Kind::Flag, Some(Atom::Chance(percent))) => Ok(Start::Chance(percent)),
        (Kind::Flag, Some(Atom::Dice(_))) => Err(wrong(
            "`random(N)` is for a count; a flag takes `chance(N)`, true in N lives out of a hundred",
        )),
        (Kind::Flag, _) => Err(wrong("a flag starts as `true`, `false` or `chance(N)`")),
        (Kind::Count, Some(Atom::Number(number))) => Ok(Start::Fixed(number)),
        (Kind::Count, Some(Atom::Dice(dice))) => Ok(Start::Dice(dice)),
        (Kind::Count, Some(Atom::Chance(_))) => {
            Err(wrong("`chance(N)` is for a flag; a count takes `random(N)`, a roll of 1 to N"))
        }
        (Kind::Count, _) => Err(wrong(
            "a count starts as one whole number, or one roll such as `random(6)` or `2d6`",
        )),
        (Kind::Enum(_), Some(Atom::Word(word))) => kind
            .number_of(word.text)
            .map(Start::Fixed)
            .ok_or_else(|| unknown_member(word, name, kind)),
        (Kind::Enum(_), _) => Err(wrong(&format!(
            "an enum starts as one of its members: {}",
            alternatives(kind.members())
        ))),
    }
}
