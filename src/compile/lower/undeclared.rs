//! What to say about a name that means nothing here.

use super::scope::{Binding, Bound, Scope};
use crate::diagnostic::{Diagnostic, Severity};
use crate::lexicon::Lexicon;
use crate::syntax::is_snake_case;
use crate::syntax::tree::Name;
use crate::text::{alternatives, nearest};
use crate::vocabulary::Stat;
use crate::world::{Catalogue, Kind, Rules};

impl<'a> Scope<'a> {
    /// Reports a name once in each fragment, and lets its later uses pass.
    pub(super) fn report_undeclared(&mut self, name: Name<'a>, shape: &str) {
        let excused = match self.fragment {
            Some(tree) => tree.damage.declared.contains(&name.text),
            None => self.context.doubts.may_be_declared(name.text),
        };
        self.credit_with_setting(name.text);
        if !excused && !self.has_said_enough(name) && !self.is_declared_misnamed(name.text) {
            let error = self.undeclared(name, shape);
            self.found.push(error);
        }
        self.bindings.insert(
            name.text,
            Binding { bound: Bound::Faulty, span: name.span, touched: true, declared: false },
        );
    }

    /// Further errors would be dropped, so there is no need to search for suggestions.
    pub(super) fn has_said_enough(&self, name: Name) -> bool {
        self.found.has_enough(Severity::Error, name.span)
    }

    fn names_in_scope(&self) -> &Lexicon {
        self.names_in_scope.get_or_init(|| {
            let built_in =
                ["age", "pronouns", "true", "false", "you"].into_iter().chain(Stat::WORDS);
            if self.fragment.is_none() {
                return self
                    .context
                    .catalogue
                    .names
                    .keys()
                    .map(|known| &**known)
                    .chain(built_in)
                    .collect();
            }
            let listed = self
                .bindings
                .iter()
                .filter(|(_, binding)| binding.declared || binding.bound != Bound::Faulty);
            listed.map(|(&known, _)| known).chain(built_in).collect()
        })
    }

    /// Whether this is the right spelling of a declaration already reported for its wrong one.
    fn is_declared_misnamed(&self, name: &str) -> bool {
        let near = self.names_in_scope().nearest(name);
        near.is_some_and(|near| !is_snake_case(near) && self.bindings.contains_key(near))
    }

    fn undeclared(&mut self, name: Name<'a>, shape: &str) -> Diagnostic {
        let (text, catalogue) = (name.text, self.context.catalogue);
        if text.len() > 1
            && text.bytes().all(|byte| byte.is_ascii_uppercase())
            && !matches!(text, "AGE" | "TRUE" | "FALSE")
        {
            return unknown_stat(name);
        }
        if let Some(sides) = text.strip_prefix('d').filter(|sides| sides.parse::<u32>().is_ok()) {
            let error =
                Diagnostic::error("bad-dice", name.span, "dice need a number before the `d`");
            return error.write_instead(&format!("1d{sides}"));
        }

        if self.fragment.is_none() {
            let near = self.names_in_scope().nearest(text);
            let error = Diagnostic::error(
                "undeclared",
                name.span,
                format!("nothing in this world is named `{text}`"),
            );
            return error
                .help("name a stat, `age`, a shared variable, or a local as `fragment_id.name`")
                .suggest(near);
        }
        let error = Diagnostic::error(
            "undeclared",
            name.span,
            format!("`{text}` is not declared in this fragment"),
        );
        if text.contains('.') {
            return error.help("a local belongs to its own fragment, which names it without the dot; to share a fact, declare it without `local`");
        }
        if catalogue.names.contains_key(text) {
            return self.offer_use(
                error.help(
                    "it is shared state that somebody else established, so it belongs in `*use`",
                ),
                text,
            );
        }
        if let Some(stat) = Stat::from_word(&text.to_uppercase()) {
            return error.help("a stat is in capitals; in lowercase it would be a variable, and belong in `*declare`").suggest(Some(stat.word()));
        }
        if shape == "flag" && matches!(text, "yes" | "no") {
            return error.help("a flag is `true` or `false`").suggest(Some(if text == "yes" {
                "true"
            } else {
                "false"
            }));
        }
        let examples: Vec<_> = shape
            .split('|')
            .map(|shape| format!("local {shape} {}", text.to_lowercase()))
            .collect();
        let new_name = format!(
            "a new name belongs in `*declare`, as in {}; shared state belongs in `*use`",
            alternatives(examples.iter().map(String::as_str))
        );
        let near = self.names_in_scope().nearest(text).or_else(|| catalogue.nearest_shared(text));
        if let Some(near) = near.map(str::to_owned).as_deref() {
            self.credit_with_setting(near);
            self.suggested.insert(near.to_owned());
            let listed = self.bindings.contains_key(near);
            let error = match listed || !catalogue.names.contains_key(near) {
                true => error,
                false => error.help(format!("`{near}` is shared, so it would belong in `*use`")),
            };
            return error.help(new_name).suggest(Some(near));
        }
        if catalogue.fragments.contains_key(text) {
            return error
                .help(format!(
                    "to ask whether that fragment has been played, write `played:{text}`"
                ))
                .help(new_name);
        }
        error.help(new_name)
    }

    fn offer_use(&self, error: Diagnostic, name: &str) -> Diagnostic {
        let Some(tree) = self.fragment else { return error };
        let line = self.context.catalogue.use_line(name);
        let (place, text) = tree.listing(&line);
        error.fix(format!("add `{line}` to `*use`"), place, text)
    }
}

pub fn unknown_stat(name: Name) -> Diagnostic {
    let begun = || Stat::WORDS.into_iter().find(|stat| name.text.to_uppercase().starts_with(stat));
    Diagnostic::error("unknown-stat", name.span, format!("`{}` is not a stat", name.text))
        .help(format!(
            "a stat is {}, in capitals; a variable is lowercase, and changes through `*set:`",
            alternatives(Stat::WORDS)
        ))
        .suggest(nearest(name.text, Stat::WORDS).or_else(begun))
}

pub fn unknown_member(word: Name, variable: &str, kind: &Kind) -> Diagnostic {
    let near = if let Kind::Enum(members) = kind { members.nearest(word.text) } else { None };
    Diagnostic::error(
        "unknown-member",
        word.span,
        format!("`{variable}` has no member `{}`", word.text),
    )
    .help(format!("it is one of {}", alternatives(kind.members())))
    .suggest(
        near.or_else(|| kind.members().find(|member| member.split('_').next() == Some(word.text))),
    )
}

pub fn unknown_fragment(id: Name, catalogue: &Catalogue) -> Diagnostic {
    let renamed = catalogue.former_fragments.get(id.text);
    let renamed = renamed
        .and_then(|now| catalogue.fragments.iter().find(|&(_, each)| each == now))
        .map(|(name, _)| &**name);
    Diagnostic::error("unknown-fragment", id.span, format!("no fragment has the id `{}`", id.text))
        .help("an id is what the `id:` line of a fragment's header says")
        .suggest(renamed.or_else(|| catalogue.nearest_fragment(id.text)))
}

pub fn unknown_scene(name: Name, scenes: &Lexicon) -> Diagnostic {
    Diagnostic::error(
        "unknown-scene",
        name.span,
        format!("this fragment has no scene named `{}`", name.text),
    )
    .help(format!(
        "a line `*scene {}` would start one; another fragment is reached with `*next`",
        name.text
    ))
    .suggest(scenes.nearest(name.text))
}

pub fn unknown_topic(name: Name, rules: &Rules) -> Diagnostic {
    let help = match rules.topics.is_empty() {
        true => "this world has no topics yet; they are listed under `topics` in `world.json`"
            .to_owned(),
        false => format!("`world.json` lists {}", alternatives(rules.topic_names())),
    };
    Diagnostic::error("unknown-topic", name.span, format!("`{}` is not a topic", name.text))
        .help(help)
        .suggest(nearest(name.text, rules.topic_names()))
}
