//! `*if` blocks, and branches that have strayed from theirs.

use super::{Body, Place};
use crate::diagnostic::Diagnostic;
use crate::syntax::Directive;
use crate::syntax::lines::Line;
use crate::syntax::tree::{Action, Branch};

impl<'a> Body<'_, 'a> {
    pub(super) fn if_block(&mut self, line: Line<'a>, place: Place) -> Action<'a> {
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
                let block = self.block(inner);
                if otherwise.is_empty() { otherwise = block } else { otherwise.extend(block) }
            }
        }
        Action::If { branches, otherwise }
    }

    /// An `*elseif`, `*else` or `*endif` whose body has no open `*if`.
    pub(super) fn stray_branch(&mut self, directive: Directive, line: Line<'a>, place: Place) {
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

    /// Whether the scene that starts here holds an `*endif` with no `*if` of its own.
    pub(super) fn endif_follows(&self) -> bool {
        let scene =
            self.reader.upcoming().iter().skip(1).take_while(|line| !line.is(Directive::Scene));
        let mut depths = scene.scan(0, |depth, line| {
            *depth += isize::from(line.is(Directive::If)) - isize::from(line.is(Directive::EndIf));
            Some(*depth)
        });
        depths.any(|depth| depth < 0)
    }
}
