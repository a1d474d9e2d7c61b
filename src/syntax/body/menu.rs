//! Menus, and the lines that gate their choices.

use super::{Body, Place};
use crate::diagnostic::{Diagnostic, Span};
use crate::syntax::Directive;
use crate::syntax::lines::{Line, LineKind};
use crate::syntax::tree::{Action, Choice, Statement};

impl<'a> Body<'_, 'a> {
    pub(super) fn menu(&mut self, first: Line<'a>, place: Place) -> Vec<Choice<'a>> {
        let (start, mut indent) = (self.choices.len(), first.indent);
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
            let choice = self.choice(line, inner);
            self.choices.push(choice);
        }
        self.choices.split_off(start)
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

    /// Choices wrapped in an `*if` would make a second menu, which is never what was meant.
    pub(super) fn check_neighbours(&mut self, block_start: usize) {
        let [.., previous, next] = &self.statements[block_start..] else { return };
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
}

pub(super) fn is_gate(line: &Line) -> bool {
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
