//! A place in the content that a life can get to.

use crate::diagnostic::Span;
use crate::world::{Condition, FragmentId, Op, Part, Pc, World};

#[derive(Clone, Copy, Debug)]
pub struct Target<'w> {
    pub fragment: FragmentId,
    pub pc: Pc,
    /// The `{if}` around a whole paragraph, without which there is nothing to read.
    pub shown_if: Option<&'w Condition>,
    pub span: Span,
}

impl<'w> Target<'w> {
    pub fn start_of(world: &World, fragment: FragmentId) -> Self {
        Self { fragment, pc: Pc(0), shown_if: None, span: world[fragment].span }
    }

    /// What plays on a line of a fragment's file, or else the first thing below it.
    /// The line of a choice stands for picking it.
    pub fn line_of(world: &'w World, fragment: FragmentId, line: usize) -> Option<Self> {
        let code = &world[fragment].code;
        let source = &world.sources[world[fragment].span.file];
        // The opening's last instruction has the end of the header for its source.
        let opening = code.scenes.first().map_or(code.spans.len(), |scene| scene.start.index());
        if line <= world.sources.line(code.spans[opening - 1]) {
            return Some(Self::start_of(world, fragment));
        }
        let mut places: Vec<_> =
            code.scenes.iter().map(|scene| (scene.span, scene.start)).collect();
        for (pc, op) in code.ops() {
            match op {
                Op::Menu(menu) => {
                    places.extend(menu.choices.iter().map(|choice| (choice.span, choice.body)))
                }
                _ if op.is_written() => places.push((code.span(pc), pc)),
                _ => {}
            }
        }
        places.retain(|(span, _)| source.line(span.range().end) >= line);
        let (span, pc) = places.into_iter().min()?;
        let shown_if = match code.op(pc) {
            Op::Say(text) if span == code.span(pc) => match &code.parts[text.range()] {
                [Part::When { condition, otherwise }, .., before_seam, Part::Seam]
                    if otherwise + 1 == text.end && !matches!(before_seam, Part::Skip(_)) =>
                {
                    Some(&**condition)
                }
                _ => None,
            },
            _ => None,
        };
        Some(Self { fragment, pc, shown_if, span })
    }
}
