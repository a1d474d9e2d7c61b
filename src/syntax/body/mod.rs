//! The body: paragraphs, menus, `*if` blocks and scenes.
//!
//! Indentation delimits choice bodies. `*if` blocks close by name, within one body.

mod branches;
mod menu;

use super::condition::{condition, dotted_word, too_deep};
use super::directive::{assignment, effect};
use super::lines::{Line, LineKind, Reader};
use super::prose::{self, Paragraph};
use super::scan::{at_end, list, name, unexpected, words};
use super::slips::Standing;
use super::tree::{Action, Block, Choice, Condition, Contract, Scene, Statement, Test, Text};
use super::{Directive, MAX_DEPTH, declaration};
use crate::diagnostic::{Diagnostic, Span};
use menu::is_gate;

pub fn body<'a>(
    reader: &mut Reader<'a>,
    contract: &mut Contract<'a>,
) -> (Block<'a>, Vec<Scene<'a>>) {
    let mut parser = Body {
        reader,
        contract,
        statements: Vec::new(),
        choices: Vec::new(),
        left_open: Vec::new(),
        closed_early: 0,
        stray_open: false,
        wrapper_reported: None,
    };
    let opening = parser.top_level();
    let mut scenes = Vec::new();
    while let Some(line) = parser.reader.next_if(|line| line.is(Directive::Scene)) {
        let name = parser.reader.parse(line, |input| name(input, "the scene's name"));
        if name.is_none() {
            parser.reader.damage.declared.extend(words(line.rest.text));
            parser.reader.damage.tangled = true;
        }
        scenes.push(Scene {
            name: name.unwrap_or(line.rest.first(0).name()),
            body: parser.top_level(),
        });
    }
    (opening, scenes)
}

struct Body<'r, 'a> {
    reader: &'r mut Reader<'a>,
    contract: &'r mut Contract<'a>,
    /// Of the open blocks and menus. Each takes its own when it closes, with no room to spare.
    statements: Vec<Statement<'a>>,
    choices: Vec<Choice<'a>>,
    /// `*if`s whose body ran out. Their `*endif` may yet turn up, wrongly indented.
    left_open: Vec<Span>,
    /// `*endif`s met too deep inside a choice, each of which excuses one `*if` left open.
    closed_early: usize,
    /// A stray `*else` or `*elseif` has been reported, and the rest of its block need not be.
    stray_open: bool,
    /// The last `*if` reported for wrapping choices, which may have neighbours on both sides.
    wrapper_reported: Option<Span>,
}

/// Where a block stands.
#[derive(Clone, Copy, Default)]
struct Place {
    /// The least indentation that belongs to the enclosing choice.
    indent: usize,
    depth: usize,
    /// The block is directly a branch of an `*if`.
    in_branch: bool,
    /// The nearest `*if` around the enclosing choice, or around this block.
    enclosing_if: Option<Span>,
}

impl<'a> Body<'_, 'a> {
    fn top_level(&mut self) -> Block<'a> {
        let block = self.block(Place::default());
        let excused = std::mem::take(&mut self.closed_early)
            + std::mem::take(&mut self.reader.stray_inline_ends);
        for span in self.left_open.drain(..).rev().skip(excused) {
            let error = Diagnostic::error("unclosed-block", span, "this `*if` is never closed");
            self.reader.tangle(
                error.help("add `*endif` where it should stop, before its choice or scene ends"),
            );
        }
        block
    }

    fn block(&mut self, place: Place) -> Block<'a> {
        let start = self.statements.len();
        while let Some(line) = self.reader.peek().filter(|line| !self.ends_block(line, place)) {
            let action = match line.kind {
                LineKind::Prose => Action::Say(self.paragraph(place)),
                LineKind::Choice => Action::Menu(self.menu(line, place)),
                LineKind::Directive(Directive::Use | Directive::Declare) => {
                    let error =
                        Diagnostic::error("misplaced", line.span(), "this block comes too late");
                    self.reader.reject(
                        line,
                        error.help("`*use` and `*declare` sit between the header and the prose"),
                    );
                    declaration::block(self.reader, self.contract);
                    continue;
                }
                LineKind::Directive(directive) => {
                    self.reader.skip();
                    self.directive(directive, line, place).unwrap_or(Action::Broken)
                }
                LineKind::UnknownDirective => {
                    self.reader.skip();
                    self.reader.damage.declared.extend(words(line.rest.text));
                    Action::Broken
                }
            };
            let statement = Statement { action, span: line.span() };
            self.statements.push(statement);
            self.check_neighbours(start);
        }
        self.statements.split_off(start)
    }

    fn ends_block(&self, line: &Line, place: Place) -> bool {
        match line.kind {
            _ if line.indent < place.indent => true,
            LineKind::Directive(Directive::ElseIf | Directive::Else | Directive::EndIf) => {
                place.in_branch
            }
            LineKind::Directive(Directive::Scene) => {
                place.indent == 0 && !(place.in_branch && self.endif_follows())
            }
            _ => false,
        }
    }

    fn paragraph(&mut self, place: Place) -> Text<'a> {
        let (mut paragraph, mut last_indent) = (Paragraph::default(), None);
        while let Some(line) = self.reader.next_if(|line| {
            line.kind == LineKind::Prose
                && line.indent >= place.indent
                && (last_indent.is_none() || !line.after_blank)
        }) {
            let runs_on = last_indent.replace(line.indent) == Some(line.indent);
            self.reader.look_for_slip(
                line.whole,
                if runs_on { Standing::RunsOn } else { Standing::Apart },
            );
            paragraph.add_line(self.reader, line.whole);
        }
        paragraph.finish(self.reader)
    }

    fn deeper(&mut self, place: Place, line: Line) -> Place {
        if place.depth == MAX_DEPTH {
            self.reader.abandon(too_deep(line.span()));
        }
        Place { depth: place.depth + 1, ..place }
    }

    fn directive(
        &mut self,
        directive: Directive,
        line: Line<'a>,
        place: Place,
    ) -> Option<Action<'a>> {
        let reader = &mut *self.reader;
        Some(match directive {
            Directive::If => self.if_block(line, place),
            Directive::Set => Action::Set(reader.parse(line, |input| list(input, assignment))?),
            Directive::Unset => Action::Unset(reader.parse(line, |input| {
                list(input, |input| {
                    dotted_word(input).ok_or_else(|| unexpected(input, "a variable's name").into())
                })
            })?),
            Directive::Tmp => {
                let declared = reader.parse(line, declaration::transient);
                if declared.is_none() {
                    reader.damage.declared.extend(words(line.rest.text));
                }
                Action::Transient(Box::new(declared?))
            }
            Directive::Effects => Action::Effects(reader.parse(line, |input| list(input, effect))?),
            Directive::Goto => {
                Action::Goto(reader.parse(line, |input| name(input, "a scene's name"))?)
            }
            Directive::Next => {
                Action::Next(reader.parse(line, |input| name(input, "a fragment's id"))?)
            }
            Directive::End => self.expect_nothing_after(line).then_some(Action::End)?,
            Directive::Remember => Action::Remember(self.text(
                line,
                "`*remember` needs something to remember",
                "as in `*remember Learned to swim`",
            )),
            Directive::Die => Action::Die(self.text(
                line,
                "`*die` needs a cause, for the obituary",
                "as in `*die A fall from a ladder`",
            )),
            Directive::ElseIf | Directive::Else | Directive::EndIf => {
                self.stray_branch(directive, line, place);
                return None;
            }
            _ => {
                self.misplaced(directive, line);
                return None;
            }
        })
    }

    fn misplaced(&mut self, directive: Directive, line: Line<'a>) {
        let (problem, help) = match directive {
            Directive::Scene => {
                self.reader.damage.declared.extend(words(line.rest.text));
                self.reader.damage.tangled = true;
                (
                    "cannot start inside a choice or an `*if`",
                    "move the scene to the top level, and `*goto` it from here",
                )
            }
            Directive::EndUse | Directive::EndDeclare => {
                ("closes nothing", "remove it, or open its block just below the header")
            }
            Directive::Requires => (
                "belongs among the first lines of a choice",
                "indent it straight under its `>` line; to gate the whole fragment, put `requires:` in the header",
            ),
            _ => (
                "belongs among the first lines of a choice",
                "indent it straight under its `>` line",
            ),
        };
        let error = Diagnostic::error(
            "misplaced",
            line.span(),
            format!("this `*{}` {problem}", directive.word()),
        );
        self.reader.reject(line, error.help(help));
        self.reader.damage.gate_strayed |= is_gate(&line);
        // Gates that strayed together are one mistake.
        while let Some(gate) = self
            .reader
            .next_if(|next| is_gate(&line) && is_gate(next) && next.indent >= line.indent)
        {
            self.reader.doubt(gate.rest);
        }
    }

    fn condition(&mut self, line: Line<'a>) -> Condition<'a> {
        let parsed = self.reader.parse(line, condition);
        parsed.unwrap_or(Condition { test: Test::Broken, span: line.span() })
    }

    fn text(&mut self, line: Line<'a>, if_empty: &str, help: &str) -> Text<'a> {
        if line.rest.text.is_empty() {
            self.reader
                .reject(line, Diagnostic::error("missing-text", line.span(), if_empty).help(help));
        }
        prose::one_line(self.reader, line.rest)
    }

    fn expect_nothing_after(&mut self, line: Line<'a>) -> bool {
        let alone = at_end(&line.rest.input());
        if !alone {
            let error = Diagnostic::error(
                "trailing-words",
                line.rest.span(),
                "this directive stands alone on its line",
            );
            self.reader.reject(
                line,
                error.help(match line.is(Directive::Else) {
                    true => "move prose to the next line; a further condition is written `*elseif`",
                    false => "move prose to a line of its own, or start a comment with `# `",
                }),
            );
        }
        alone
    }
}
