//! Prose and its tokens to flat parts.

use super::scope::{Meaning, Scope, Setting};
use crate::diagnostic::Diagnostic;
use crate::prose;
use crate::syntax::tree::{self, Name, Piece, Token};
use crate::text::{alternatives, capitalise, nearest};
use crate::vocabulary::{EntityKind, Pronouns};
use crate::world::{Code, Kind, Part, Run, Text, Who};

pub fn lower<'a>(scope: &mut Scope<'a>, code: &mut Code, text: &tree::Text<'a>) -> Text {
    let start = code.parts.len() as u32;
    let mut writer = Writer { scope, code, forks: Vec::new(), joinable: false };
    text.iter().for_each(|piece| writer.piece(piece));
    Text { start, end: code.parts.len() as u32 }
}

struct Writer<'s, 'a> {
    scope: &'s mut Scope<'a>,
    code: &'s mut Code,
    forks: Vec<Fork>,
    /// The last part is words of this same text, which more words can join.
    joinable: bool,
}

/// An `{if}` or `{cycle}` whose parts do not yet know where it ends.
#[derive(Default)]
struct Fork {
    /// The `When` that is waiting to learn where its branch ends, or the `Cycle`.
    head: Option<u32>,
    skips: Vec<u32>,
}

impl<'a> Writer<'_, 'a> {
    fn piece(&mut self, piece: &Piece<'a>) {
        match piece {
            Piece::Words(words) => {
                let run = self.run(words);
                self.words(run);
            }
            Piece::Emphasis => {
                let start = self.code.words.len() as u32;
                self.code.words.push(prose::EMPHASIS);
                self.words(Run { start, end: start + 1 });
            }
            Piece::Token(token) => {
                if let Some(part) = self.token(token) {
                    self.push(part);
                }
            }
            Piece::If(condition) => {
                self.forks.push(Fork::default());
                self.when(condition);
            }
            Piece::ElseIf(condition) => {
                self.leave_branch();
                self.when(condition);
            }
            Piece::Else | Piece::NextTurn => self.leave_branch(),
            Piece::Cycle => {
                let head = Some(self.push(Part::Cycle(Box::default())));
                self.forks.push(Fork { head, skips: Vec::new() });
            }
            Piece::EndIf | Piece::EndCycle => self.join_branches(),
        }
    }

    fn push(&mut self, part: Part) -> u32 {
        self.joinable = matches!(part, Part::Words(_));
        self.code.parts.push(part);
        self.code.parts.len() as u32 - 1
    }

    fn run(&mut self, words: &str) -> Run {
        let start = self.code.words.len() as u32;
        prose::push_escaped(&mut self.code.words, &crate::text::inert(words));
        Run { start, end: self.code.words.len() as u32 }
    }

    fn words(&mut self, run: Run) {
        match self.code.parts.last_mut() {
            Some(Part::Words(last)) if self.joinable => last.end = run.end,
            _ => _ = self.push(Part::Words(run)),
        }
    }

    fn when(&mut self, condition: &tree::Condition<'a>) {
        let condition =
            Box::new(self.scope.within(Setting::InlineText, |scope| scope.condition(condition)));
        let head = self.push(Part::When { condition, otherwise: 0 });
        if let Some(fork) = self.forks.last_mut() {
            fork.head = Some(head);
        }
    }

    fn leave_branch(&mut self) {
        let skip = self.push(Part::Skip(0));
        let Some(fork) = self.forks.last_mut() else { return };
        fork.skips.push(skip);
        if let Some(Part::When { otherwise, .. }) =
            fork.head.map(|head| &mut self.code.parts[head as usize])
        {
            *otherwise = skip + 1;
            fork.head = None;
        }
    }

    fn join_branches(&mut self) {
        let (seam, fork) = (self.push(Part::Seam), self.forks.pop().unwrap_or_default());
        for &skip in &fork.skips {
            self.code.parts[skip as usize] = Part::Skip(seam);
        }
        let Some(head) = fork.head else { return };
        match &mut self.code.parts[head as usize] {
            Part::When { otherwise, .. } => *otherwise = seam,
            cycle => {
                *cycle =
                    Part::Cycle([head].iter().chain(&fork.skips).map(|before| before + 1).collect())
            }
        }
    }

    fn token(&mut self, token: &Token<'a>) -> Option<Part> {
        let name = token.name;
        let is_personal = token.forms.len() == 3
            || token
                .forms
                .first()
                .is_some_and(|form| Pronouns::TOKENS.contains(&&*form.text.to_lowercase()));
        let is_counted =
            token.forms.first().is_some_and(|form| form.text.eq_ignore_ascii_case("words"));
        let shape = if is_personal {
            "character"
        } else if is_counted {
            "count"
        } else {
            "count|character"
        };
        let meaning = self.scope.resolve(name, shape)?;
        if let Meaning::Someone(who) = meaning {
            return self.personal(token, who);
        }
        let value = self.scope.value_of(meaning, name)?;
        let help = match (value.kind, meaning, value.operand.slot(), token.forms.as_slice()) {
            (Kind::Count, _, Some(slot), forms) => match forms {
                [] => return Some(Part::Number(slot)),
                [form] if matches!(form.text, "words" | "Words") => {
                    return Some(Part::Spelled { slot, capital: form.text == "Words" });
                }
                [one, other] => {
                    return Some(Part::Plural {
                        slot,
                        one: self.run(one.text),
                        other: self.run(other.text),
                    });
                }
                _ => {
                    return self.unknown_form(
                        token,
                        &["words"],
                        ", or two forms such as `time|times`",
                    );
                }
            },
            (Kind::Enum(_), Meaning::Variable(id, _), _, []) => return Some(Part::Member(id)),
            (Kind::Enum(_), Meaning::Variable(..), ..) => format!(
                "`{{{0}}}` prints its member; for other words, use `{{if {0} = member}}`",
                name.text
            ),
            (Kind::Enum(_), ..) => "write `{you.they}`, `{you.them}` or `{you.their}`".to_owned(),
            _ => format!(
                "a flag has nothing to print; choose words with `{{if {}}}...{{else}}...{{endif}}`",
                name.text
            ),
        };
        self.scope.fail(
            Diagnostic::error(
                "wrong-type",
                token.span,
                format!("`{}` cannot be printed this way", name.text),
            )
            .help(help),
        )
    }

    fn personal(&mut self, token: &Token<'a>, who: Who) -> Option<Part> {
        let is_place = matches!(who, Who::Entity(id) if self.scope.context.catalogue[id].kind == EntityKind::Place);
        let forms = match token.forms.as_slice() {
            [] => return Some(Part::Name(who)),
            _ if is_place => {
                let error = Diagnostic::error(
                    "wrong-type",
                    token.span,
                    format!("`{}` is a place, which has only a name", token.name.text),
                );
                return self.scope.fail(error.write_instead(&format!("{{{}}}", token.name.text)));
            }
            [form] if form.text == "family" && who == Who::You => return Some(Part::FamilyName),
            [form] if let Some(forms) = pronoun_forms(*form) => forms.map(|word| self.run(&word)),
            [singular, plural] => {
                let singular = self.run(singular.text);
                [singular, singular, self.run(plural.text)]
            }
            [he, she, they] => [he, she, they].map(|form| self.run(form.text)),
            _ => {
                let known: Vec<_> = Pronouns::TOKENS
                    .into_iter()
                    .chain((who == Who::You).then_some("family"))
                    .collect();
                return self.unknown_form(
                    token,
                    &known,
                    ", two forms such as `walks|walk`, or three such as `son|daughter|child`",
                );
            }
        };
        Some(Part::Inflected { who, forms })
    }

    fn unknown_form(&mut self, token: &Token, known: &[&str], otherwise: &str) -> Option<Part> {
        let (first, last) = (token.forms.first()?, token.forms.last()?);
        let error = Diagnostic::error(
            "unknown-token",
            first.span.to(last.span),
            format!("this cannot follow `{}.`", token.name.text),
        )
        .help(format!("after the dot comes {}{otherwise}", alternatives(known.iter().copied())));
        let near = form_meant(first.text, known).filter(|_| token.forms.len() == 1);
        self.scope.fail(error.suggest(near.as_deref()))
    }
}

/// The known form that is near, or that is the same pronoun, with any capital kept.
fn form_meant(written: &str, known: &[&str]) -> Option<String> {
    let lowered = written.trim().to_lowercase();
    let case =
        Pronouns::ALL.iter().find_map(|each| each.cases().iter().position(|&word| word == lowered));
    let token = case.map(|case| Pronouns::TOKENS[case]).filter(|token| known.contains(token));
    let near = token.or_else(|| nearest(&lowered, known.iter().copied()))?;
    let keeps_capital = written.starts_with(char::is_uppercase) && near != "family";
    Some(if keeps_capital { capitalise(near) } else { near.to_owned() })
}

/// A pronoun token's word for each set of pronouns.
fn pronoun_forms(token: Name) -> Option<[String; 3]> {
    let capital = token.text.starts_with('T');
    let case = Pronouns::TOKENS
        .iter()
        .position(|word| token.text.strip_prefix(['t', 'T']) == Some(&word[1..]))?;
    Some(
        Pronouns::ALL
            .map(|pronouns| pronouns.cases()[case])
            .map(|word| if capital { capitalise(word) } else { word.to_owned() }),
    )
}
