//! Every name in a fragment's tree, with what its place there makes it.

use crate::diagnostic::Span;
use crate::syntax::tree::{
    self, Action, Atom, Condition, Name, Piece, Statement, Sum, Test, Type, VariableDeclaration,
};

#[derive(Clone, Copy, Debug)]
pub struct Mention<'a> {
    pub name: Name<'a>,
    pub sort: Sort<'a>,
    pub declares: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sort<'a> {
    /// A variable, person, place or stat, or a word such as `age`.
    Name,
    /// A word given to, or compared with, the name here: a member if that is an enum.
    Member(&'a str),
    Scene,
    Fragment,
    Topic,
    Group,
    Directive,
    HeaderKey,
    Field,
    Keyword,
    Number,
    /// Free text within code, such as a token's forms.
    Words,
    Comment,
}

impl<'a> Mention<'a> {
    pub fn new(name: Name<'a>, sort: Sort<'a>) -> Self {
        Self { name, sort, declares: false }
    }
}

/// What a walk over a tree finds, in no particular order.
#[derive(Default)]
pub struct Mentions<'t, 'a> {
    pub found: Vec<Mention<'a>>,
    pub transients: Vec<&'t VariableDeclaration<'a>>,
}

impl<'t, 'a> Mentions<'t, 'a> {
    pub fn of(fragment: &'t tree::Fragment<'a>) -> Self {
        let mut walk = Self::default();
        let (header, contract) = (&fragment.header, &fragment.contract);
        header.id.into_iter().for_each(|id| walk.declare(id, Sort::Fragment));
        header.group.into_iter().for_each(|group| walk.add(group, Sort::Group));
        header.topics.iter().for_each(|&topic| walk.add(topic, Sort::Topic));
        header.requires.iter().for_each(|condition| walk.condition(condition));
        contract.uses.iter().for_each(|used| walk.add(used.name, Sort::Name));
        contract.variables.iter().for_each(|variable| walk.variable(variable));
        for entity in &contract.entities {
            walk.declare(entity.name, Sort::Name);
            for field in &entity.fields {
                walk.add(field.key, Sort::Field);
                walk.add(
                    field.value,
                    if field.key.text == "gone" { Sort::Name } else { Sort::Words },
                );
            }
        }
        walk.block(&fragment.opening);
        for scene in &fragment.scenes {
            walk.declare(scene.name, Sort::Scene);
            walk.block(&scene.body);
        }
        walk
    }

    fn add(&mut self, name: Name<'a>, sort: Sort<'a>) {
        self.found.push(Mention::new(name, sort));
    }

    fn declare(&mut self, name: Name<'a>, sort: Sort<'a>) {
        self.found.push(Mention { name, sort, declares: true });
    }

    fn variable(&mut self, variable: &VariableDeclaration<'a>) {
        self.declare(variable.name, Sort::Name);
        if let Type::Enum(members) = &variable.kind {
            members
                .iter()
                .for_each(|&member| self.declare(member, Sort::Member(variable.name.text)));
        }
        variable.start.iter().for_each(|start| self.value(Some(variable.name), start));
    }

    fn block(&mut self, block: &'t [Statement<'a>]) {
        for statement in block {
            match &statement.action {
                Action::Say(text) | Action::Remember(text) | Action::Die(text) => self.text(text),
                Action::Menu(choices) => {
                    for choice in choices {
                        choice
                            .locked
                            .iter()
                            .chain([&choice.label])
                            .for_each(|text| self.text(text));
                        choice.requires.iter().for_each(|condition| self.condition(condition));
                        self.block(&choice.body);
                    }
                }
                Action::If { branches, otherwise } => {
                    for branch in branches {
                        self.condition(&branch.condition);
                        self.block(&branch.body);
                    }
                    self.block(otherwise);
                }
                Action::Set(assignments) => {
                    for tree::Assignment { name, change, .. } in assignments {
                        self.word(*name);
                        change.iter().for_each(|(_, value)| self.value(Some(*name), value));
                    }
                }
                Action::Unset(names) => names.iter().for_each(|&name| self.word(name)),
                Action::Transient(variable) => {
                    self.transients.push(variable);
                    self.variable(variable);
                }
                Action::Effects(effects) => {
                    for effect in effects {
                        self.word(effect.stat);
                        self.value(None, &effect.amount);
                    }
                }
                Action::Goto(scene) => self.add(*scene, Sort::Scene),
                Action::Next(id) => self.add(*id, Sort::Fragment),
                Action::End | Action::Broken => {}
            }
        }
    }

    fn text(&mut self, text: &[Piece<'a>]) {
        for piece in text {
            match piece {
                Piece::If(condition) | Piece::ElseIf(condition) => self.condition(condition),
                Piece::Token(token) => {
                    self.word(token.name);
                    token.forms.iter().for_each(|&form| self.add(form, Sort::Words));
                }
                _ => {}
            }
        }
    }

    pub fn condition(&mut self, condition: &Condition<'a>) {
        match &condition.test {
            Test::Any(parts) | Test::All(parts) => {
                parts.iter().for_each(|part| self.condition(part))
            }
            Test::Not(inner) => self.condition(inner),
            Test::Truthy(name) => self.word(*name),
            Test::Played(id) => self.add(*id, Sort::Fragment),
            Test::Compare(left, _, right) => {
                self.value(None, left);
                self.value(left.word(), right);
            }
            Test::Chance(_) | Test::Broken => {}
        }
    }

    /// A sum, which may be what `subject` is given or compared with.
    fn value(&mut self, subject: Option<Name<'a>>, sum: &Sum<'a>) {
        if let Some((subject, word)) =
            subject.zip(sum.word()).filter(|(_, word)| !word.text.contains('.'))
        {
            return self.add(word, Sort::Member(subject.text));
        }
        for term in &sum.terms {
            if let Atom::Word(word) = term.atom {
                self.word(word);
            }
        }
    }

    /// Of `kevin.pronouns`, only `kevin` is a name.
    fn word(&mut self, word: Name<'a>) {
        let text = word.text.split_once('.').map_or(word.text, |(first, _)| first);
        let start = word.span.range().start;
        self.add(
            Name { text, span: Span::new(word.span.file, start..start + text.len()) },
            Sort::Name,
        );
    }
}
