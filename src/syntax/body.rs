//! The body: paragraphs, menus, `*if` blocks and scenes.
//!
//! Indentation delimits choice bodies. `*if` blocks close by name, within one body.

use super::condition::{condition, dotted_word, too_deep};
use super::directive::{assignment, effect};
use super::lines::{Line, LineKind, Reader};
use super::prose::{self, Paragraph};
use super::scan::{at_end, list, name, unexpected, words};
use super::slips::Standing;
use super::tree::{
    Action, Block, Branch, Choice, Condition, Contract, Scene, Statement, Test, Text,
};
use super::{Directive, MAX_DEPTH, declaration};
use crate::diagnostic::{Diagnostic, Span};

pub fn body<'a>(
    reader: &mut Reader<'a>,
    contract: &mut Contract<'a>,
) -> (Block<'a>, Vec<Scene<'a>>) {
    let mut parser = Body {
        reader,
        contract,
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
        let mut block = Vec::new();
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
            if let Some(previous) = block.last() {
                self.check_neighbours(previous, &statement);
            }
            block.push(statement);
        }
        block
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

    /// Whether the scene that starts here holds an `*endif` with no `*if` of its own.
    fn endif_follows(&self) -> bool {
        let scene =
            self.reader.upcoming().iter().skip(1).take_while(|line| !line.is(Directive::Scene));
        let mut depths = scene.scan(0, |depth, line| {
            *depth += isize::from(line.is(Directive::If)) - isize::from(line.is(Directive::EndIf));
            Some(*depth)
        });
        depths.any(|depth| depth < 0)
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

    fn menu(&mut self, first: Line<'a>, place: Place) -> Vec<Choice<'a>> {
        let (mut choices, mut indent) = (Vec::new(), first.indent);
        while let Some(line) =
            self.reader.next_if(|line| line.kind == LineKind::Choice && line.indent >= place.indent)
        {
            if std::mem::replace(&mut indent, line.indent) != line.indent {
                let error = Diagnostic::error(
                    "ragged-menu",
                    line.span(),
                    "this choice does not line up with the one before it",
                );
                self.reader.tangle(
                    error
                        .related(first.span(), "the menu starts here")
                        .help("indent the choices of one menu alike"),
                );
            }
            let inner =
                Place { indent: line.indent + 1, in_branch: false, ..self.deeper(place, line) };
            choices.push(self.choice(line, inner));
        }
        choices
    }

    fn deeper(&mut self, place: Place, line: Line) -> Place {
        if place.depth == MAX_DEPTH {
            self.reader.abandon(too_deep(line.span()));
        }
        Place { depth: place.depth + 1, ..place }
    }

    fn choice(&mut self, line: Line<'a>, place: Place) -> Choice<'a> {
        let label = self.text(
            line,
            "a choice needs a label",
            "say what the player does, as in `> Go home`",
        );
        let mut choice = Choice {
            label,
            source: line.rest.name(),
            requires: Vec::new(),
            locked: None,
            once: false,
            body: Vec::new(),
        };
        let mut locked_at = None;

        while let Some(gate) =
            self.reader.next_if(|line| line.indent >= place.indent && is_gate(line))
        {
            if gate.is(Directive::Requires) {
                choice.requires.reserve_exact(1);
                choice.requires.push(self.condition(gate));
            } else if gate.is(Directive::Once) {
                self.expect_nothing_after(gate);
                choice.once = true;
            } else if let Some(first) = locked_at.replace(gate.span()) {
                let error = Diagnostic::error(
                    "misplaced",
                    gate.span(),
                    "this choice already has a reason for being locked",
                );
                self.reader.reject(
                    gate,
                    error.related(first, "given here").help("keep one; it may hold an `{if}`"),
                );
            } else {
                choice.locked = Some(self.text(
                    gate,
                    "`*locked` needs a reason",
                    "as in `*locked You have no money.`",
                ));
            }
        }
        choice.body = self.block(place);
        let may_hide_requires =
            choice.body.iter().any(|statement| matches!(statement.action, Action::Broken));
        if let Some(span) = locked_at.filter(|_| choice.requires.is_empty() && !may_hide_requires) {
            let error = Diagnostic::error("misplaced", span, "nothing locks this choice");
            self.reader.report(error.help(
                "add a `*requires:` line beside `*locked`; the reason shows while it does not hold",
            ));
        }
        choice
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

    fn if_block(&mut self, line: Line<'a>, place: Place) -> Action<'a> {
        let inner =
            Place { in_branch: true, enclosing_if: Some(line.span()), ..self.deeper(place, line) };
        let mut branches =
            vec![Branch { condition: self.condition(line), body: self.block(inner) }];
        let (mut otherwise, mut else_at) = (Vec::new(), None);
        loop {
            let Some(next) = self
                .reader
                .next_if(|next| next.indent >= place.indent && !next.is(Directive::Scene))
            else {
                self.left_open.extend((!line.misspelt).then_some(line.span()));
                break;
            };
            if next.is(Directive::EndIf) {
                self.expect_nothing_after(next);
                break;
            }
            if let Some(first) = else_at {
                let error =
                    Diagnostic::error("crossed-block", next.span(), "no branch can follow `*else`");
                self.reader.tangle(
                    error
                        .related(first, "the `*else` is here")
                        .help("the order is `*if`, any `*elseif`, `*else`, `*endif`"),
                );
            }
            if next.is(Directive::ElseIf) {
                branches.push(Branch { condition: self.condition(next), body: self.block(inner) });
            } else {
                self.expect_nothing_after(next);
                else_at = Some(next.span());
                otherwise.extend(self.block(inner));
            }
        }
        Action::If { branches, otherwise }
    }

    /// An `*elseif`, `*else` or `*endif` whose body has no open `*if`.
    fn stray_branch(&mut self, directive: Directive, line: Line<'a>, place: Place) {
        self.reader.doubt(line.rest);
        let (word, closes) = (directive.word(), directive == Directive::EndIf);
        let opener = self.left_open.last().copied().or(place.enclosing_if);
        if closes && self.left_open.pop().is_none() && opener.is_some() {
            self.closed_early += 1;
        }
        let error = match opener {
            Some(opener) => Diagnostic::error(
                "crossed-block",
                line.span(),
                format!("this `*{word}` is not in the same choice body as its `*if`"),
            )
            .related(opener, "the `*if` is here")
            .help("indent it as its `*if` is indented"),
            None => Diagnostic::error(
                "crossed-block",
                line.span(),
                format!("this `*{word}` has no `*if` to belong to"),
            )
            .help("remove it, or add the `*if` above"),
        };
        let follows_a_stray_else = std::mem::replace(&mut self.stray_open, !closes);
        self.reader.damage.tangled = true;
        let is_inline = opener.is_none() && self.reader.adopt_inline(line.span(), closes);
        if !follows_a_stray_else && !is_inline {
            self.reader.reject(line, error);
        }
    }

    /// Choices wrapped in an `*if` would make a second menu, which is never what was meant.
    fn check_neighbours(&mut self, previous: &Statement, next: &Statement) {
        let (Some(before), Some(after)) =
            (edge_menu(previous, <[_]>::last), edge_menu(next, <[_]>::first))
        else {
            return;
        };
        let (wrapper, neighbour) = match previous.action {
            Action::If { .. } => (previous.span, after),
            _ => (next.span, before),
        };
        if self.wrapper_reported.replace(wrapper) != Some(wrapper)
            && !self.reader.damage.gate_strayed
        {
            let error = Diagnostic::error(
                "if-around-choices",
                wrapper,
                "an `*if` cannot add choices to the menu next to it",
            );
            self.reader.tangle(error.related(neighbour, "the other choices are here").help(
                "remove the `*if`, and put `*requires: condition` under each choice that it guards",
            ));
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

fn is_gate(line: &Line) -> bool {
    [Directive::Requires, Directive::Locked, Directive::Once].iter().any(|&gate| line.is(gate))
}

/// The menu that a statement starts or ends with, as `edge` picks, looking into `*if` blocks.
fn edge_menu<'b, 'a>(
    statement: &'b Statement<'a>,
    edge: fn(&'b [Statement<'a>]) -> Option<&'b Statement<'a>>,
) -> Option<Span> {
    match &statement.action {
        Action::Menu(_) => Some(statement.span),
        Action::If { branches, otherwise } => {
            let mut bodies = branches.iter().map(|branch| &branch.body).chain([otherwise]);
            bodies.find_map(|body| edge_menu(edge(body)?, edge))
        }
        _ => None,
    }
}
