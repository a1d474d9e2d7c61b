//! Reading the elements that stand in an act or an option.

use super::element::{Child, Element, Tag, elements};
use super::file::Reader;
use super::findings::Findings;
use super::{Jump, expression};
use crate::diagnostic::{Diagnostic, Span};
use crate::textio::scenario::{Act, Action, Branches, Entry, Guard, Shelf, Step};

impl<'x> Reader<'_, 'x> {
    pub fn block(&mut self, act: Element<'x>) -> Branches<Vec<Step>> {
        self.branches(act, Self::body)
    }

    pub fn body(&mut self, content: &[Child<'x>]) -> Vec<Step> {
        let mut steps = Vec::with_capacity(content.len());
        steps.extend(elements(content).filter_map(|element| self.step(element)));
        steps
    }

    fn step(&mut self, element: Element<'x>) -> Option<Step> {
        let action = self.action(element)?;
        let guard = match action {
            // With an `else`, the element's condition belongs to its first branch alone.
            Action::Block(_) | Action::Say(_) => Guard::default(),
            _ => self.guard(element),
        };
        Some(Step { span: element.span(), guard, action })
    }

    fn action(&mut self, element: Element<'x>) -> Option<Action> {
        let summons = element.is_summons();
        Some(match element.tag {
            Tag::Act if summons => Action::Call(self.summon(element)?),
            Tag::Act => Action::Block(self.block(element)),
            Tag::P if summons => Action::SayDefined(
                self.summon(element)?,
                self.manner(element),
                self.colour(element),
            ),
            Tag::P if element.node.children().all(|child| child.is_comment()) => {
                Action::Pause(self.manner(element))
            }
            Tag::P => Action::Say(self.paragraph(element)),
            Tag::Select if summons => {
                Action::Select(vec![Entry::SummonSelect(self.summon(element)?)])
            }
            Tag::Select => Action::Select(self.select(element)),
            Tag::Go => self.go(element),
            Tag::Inventory => {
                self.expect_empty(element, "write `<inventory/>`");
                Action::Inventory(self.colour(element))
            }
            Tag::Var | Tag::I | Tag::Item => self.set(element)?,
            Tag::At => Action::At(self.value(element).0.into(), self.colour(element)),
            Tag::Pla => Action::Pla(self.value(element).0.into(), self.colour(element)),
            Tag::Option | Tag::Textio | Tag::Else => {
                self.misplaced(
                    element,
                    "options go in a `<select>`, and `<textio>` around the file",
                );
                return None;
            }
        })
    }

    fn go(&mut self, element: Element<'x>) -> Action {
        self.expect_empty(element, "write `<go href=\"#NAME\"/>`");
        let Some((href, span)) = element.attribute("href") else { return Action::Again };
        self.draft.jumps.push(Jump { href: href.into(), span, from: self.file });
        Action::Jump(self.draft.jumps.len() - 1)
    }

    fn set(&mut self, element: Element<'x>) -> Option<Action> {
        let (text, span) = self.value(element);
        let shelf = match element.tag {
            Tag::I => Some(Shelf::I),
            Tag::Item => Some(Shelf::Item),
            _ => None,
        };
        let Some(id) = element.id() else {
            if !text.is_empty() {
                let message = format!("this `<{}>` has a value but no id", element.name());
                let missing = Diagnostic::error("missing-id", element.span(), message);
                self.report(missing.help("name what it sets, with `id=\"NAME\"`"));
            }
            return Some(shelf.map_or(Action::ResetVariables, Action::Reset));
        };
        let name = self.draft.names.set(element.tag, id);
        if let Some(shelf) = shelf {
            return Some(Action::Store(shelf, name, expression::stored_text(&text)));
        }
        let calculation = expression::calculation(&text, span, &mut self.draft.names);
        Some(Action::Calculate(name, calculation.map_err(|error| self.report(error)).ok()?))
    }

    /// The trimmed text of an element that sets a value.
    fn value(&mut self, element: Element<'x>) -> (String, Span) {
        let (mut text, mut span) = (String::new(), None::<Span>);
        for child in self.content(element) {
            match child {
                Child::Element(inner) => self.misplaced(inner, "a value is plain text"),
                Child::Text(node) => {
                    text += node.text().unwrap_or_default();
                    let here = element.at(node.range());
                    span = Some(span.unwrap_or(here).to(here));
                }
            }
        }
        (text.trim_ascii().to_owned(), span.unwrap_or(element.span()))
    }
}

/// Warns of an act that play can enter, and that plainly can neither wait nor leave.
pub fn check_way_out(act: &Act, findings: &mut Findings) {
    fn may_stop(body: &Branches<Vec<Step>>) -> bool {
        body.iter().flat_map(|(_, steps)| steps).any(|step| match &step.action {
            Action::Block(inner) => may_stop(inner),
            Action::Calculate(..) | Action::Store(..) | Action::At(..) | Action::Pla(..) => false,
            Action::ResetVariables | Action::Reset(_) => false,
            _ => true,
        })
    }
    if !may_stop(&act.body) {
        let trap = Diagnostic::warning("no-way-out", act.span, "this act would loop for ever");
        findings
            .add(trap.help("an act starts again when it ends; give it a `<select>` or a `<go>`"));
    }
}
