//! People and places.

use super::{Builder, check_name};
use crate::diagnostic::{Diagnostic, Severity};
use crate::dice::Key;
use crate::syntax::tree::{self, EntityDeclaration, Field, Name};
use crate::text::{alternatives, capitalise, nearest, one_line};
use crate::vocabulary::{EntityKind, Pronouns};
use crate::world::{Entity, EntityId, FragmentId, Kind, Named, VariableId};

impl<'a> Builder<'_, 'a> {
    pub(super) fn add_entities(&mut self, trees: &[tree::Fragment<'a>]) {
        for (id, tree) in (0..).map(FragmentId).zip(trees) {
            for declaration in &tree.contract.entities {
                let entity = self.declare_entity(declaration, id);
                self.index.fragments[id.index()]
                    .declared
                    .push((declaration.name, entity.map(Named::Entity)));
            }
        }
    }

    fn declare_entity(
        &mut self,
        declaration: &EntityDeclaration,
        fragment: FragmentId,
    ) -> Option<EntityId> {
        let name = declaration.name;
        if let Some(error) = check_name(name.text, name.span) {
            self.found.push(error);
            return None;
        }
        let reported = self.found.kept().len();
        let entity = self.read_entity(declaration, declaration.local.then_some(fragment));
        let catalogue = &mut self.index.catalogue;
        match catalogue.names.get(&entity.id).copied() {
            None => {
                let id = EntityId(catalogue.entities.len() as u32);
                catalogue.names.insert(entity.id.clone(), Named::Entity(id));
                let name = entity.name.as_deref().filter(|_| entity.kind == EntityKind::Character);
                catalogue
                    .fixed_names
                    .extend(name.and_then(|name| name.split(' ').next()).map(Box::from));
                catalogue.entities.push(entity);
                Some(id)
            }
            Some(Named::Entity(id)) => {
                let first = &catalogue[id];
                if let Some(field) =
                    first_difference(first, &entity).filter(|_| self.found.kept().len() == reported)
                {
                    let error = Diagnostic::error(
                        "conflicting-declarations",
                        name.span,
                        format!("`{}` is declared in two different ways", name.text),
                    );
                    let help = format!(
                        "declare it once, and write `{} {}` in the other fragment's `*use`",
                        first.kind, name.text
                    );
                    self.found.push(
                        error
                            .related(first.span, format!("its {field} is different here"))
                            .help(help),
                    );
                }
                Some(id)
            }
            // The fragment's scope reports a name that it declares twice.
            Some(Named::Variable(id)) if catalogue[id].span.file == name.span.file => None,
            Some(other) => {
                self.report_clash(name, other);
                None
            }
        }
    }

    fn read_entity(
        &mut self,
        declaration: &EntityDeclaration,
        owner: Option<FragmentId>,
    ) -> Entity {
        let id = self.stored_name(declaration.name, owner);
        let default_name: Vec<_> = declaration.name.text.split('_').map(capitalise).collect();
        let mut entity = Entity {
            key: Key::of(&id),
            id,
            kind: declaration.kind,
            owner,
            name: Some(default_name.join(" ").into()),
            pronouns: Some(Pronouns::TheyThem),
            role: None,
            gone: None,
            span: declaration.name.span,
        };
        let keys: &[&str] = match declaration.kind {
            EntityKind::Character => &["name", "pronouns", "role", "gone"],
            EntityKind::Place => &["name", "role", "gone"],
        };
        let mut seen = [None; 4];
        for field in &declaration.fields {
            let key = field.key;
            let Some(position) = keys.iter().position(|&known| known == key.text) else {
                let error = Diagnostic::error(
                    "unknown-key",
                    key.span,
                    format!("a {} has no field `{}`", entity.kind, key.text),
                );
                self.found.push(
                    error
                        .help(format!("a field is {}", alternatives(keys.iter().copied())))
                        .suggest(nearest(key.text, keys.iter().copied())),
                );
                continue;
            };
            let outcome = match seen[position].replace(key.span) {
                None => self.read_field(field, &mut entity),
                Some(first) => Err(Diagnostic::error(
                    "repeated-key",
                    key.span,
                    format!("`{}` is given twice", key.text),
                )
                .related(first, "first given here")
                .help("keep one of them")),
            };
            self.found.extend(outcome.err());
        }
        entity
    }

    fn read_field(&self, field: &Field, entity: &mut Entity) -> Result<(), Diagnostic> {
        let value = field.value;
        let is_random = value.text == "random" && !field.quoted;
        match field.key.text {
            "name" if is_random && entity.kind == EntityKind::Place => {
                let error =
                    Diagnostic::error("bad-value", value.span, "a place cannot have a random name");
                return Err(error.help(
                    "`world.json` lists names only for people; write the place's name here",
                ));
            }
            "name" => entity.name = (!is_random).then(|| one_line(value.text).into()),
            "role" => entity.role = Some(one_line(value.text).into()),
            "pronouns" if is_random => entity.pronouns = None,
            "pronouns" => {
                entity.pronouns = Some(Pronouns::from_word(value.text).ok_or_else(|| {
                    Diagnostic::error(
                        "bad-value",
                        value.span,
                        format!("`{}` is not a set of pronouns", value.text),
                    )
                    .help(format!(
                        "write {}",
                        alternatives(Pronouns::WORDS.into_iter().chain(["random"]))
                    ))
                    .suggest(
                        Pronouns::WORDS
                            .into_iter()
                            .find(|word| word.split('_').next() == Some(value.text))
                            .or_else(|| nearest(value.text, Pronouns::WORDS)),
                    )
                })?);
            }
            _ => entity.gone = self.gone_flag(value)?,
        }
        Ok(())
    }

    fn gone_flag(&self, name: Name) -> Result<Option<VariableId>, Diagnostic> {
        let catalogue = &self.index.catalogue;
        let is_shared_flag =
            |&id: &VariableId| catalogue[id].kind == Kind::Flag && catalogue[id].owner.is_none();
        let named = catalogue.variable_named(name.text);
        if named.as_ref().is_some_and(is_shared_flag)
            || (named.is_none() && self.doubts.may_be_declared(name.text))
            || self.found.has_enough(Severity::Error, name.span)
        {
            return Ok(named);
        }
        let flags = self.shared_flags.get_or_init(|| {
            catalogue
                .variables()
                .filter(|(id, _)| is_shared_flag(id))
                .map(|(_, flag)| &*flag.name)
                .collect()
        });
        Err(Diagnostic::error(
            "bad-value",
            name.span,
            format!("`{}` is not a shared flag", name.text),
        )
        .help("`gone` names the shared flag that some fragment sets to take them out of the life")
        .suggest(flags.nearest(name.text)))
    }
}

fn first_difference(left: &Entity, right: &Entity) -> Option<&'static str> {
    let fields = [
        ("kind", left.kind == right.kind),
        ("name", left.name == right.name),
        ("`pronouns`", left.pronouns == right.pronouns),
        ("role", left.role == right.role),
        ("`gone`", left.gone == right.gone),
    ];
    fields.into_iter().find(|&(_, same)| !same).map(|(field, _)| field)
}
