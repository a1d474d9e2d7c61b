//! Statements to flat code.

use std::cell::LazyCell;

use rustc_hash::{FxHashMap, FxHashSet};

use super::scope::{Bound, Scope, Site};
use super::sum::Flags;
use super::undeclared::unknown_stat;
use super::{text, unknown_scene};
use crate::compile::catalogue::check_spelling;
use crate::compile::lint::Flow;
use crate::diagnostic::{Diagnostic, Span};
use crate::syntax::tree::{self, Action, Assignment, Name, Statement, Type, VariableDeclaration};
use crate::vocabulary::{Assign, Stat};
use crate::world::{
    Choice, Code, Condition, Instruction, Kind, Menu, Op, Pc, Scene, Slot, Sum, Test, Text,
    Transient,
};

/// Each this many bytes of a statement count as one more step.
const BYTES_A_STEP: usize = 256;

pub fn lower<'a>(scope: &mut Scope<'a>, tree: &tree::Fragment<'a>) -> (Code, Flow) {
    let mut code = Code::default();
    // Room that goes unused is never touched, which is cheaper than copying to make more.
    let bytes = scope.context.sources[tree.file].text().len();
    code.words.reserve(bytes);
    code.instructions.reserve(bytes / 24);
    code.spans.reserve(bytes / 24);
    code.parts.reserve(bytes / 32);
    let mut emitter =
        Emitter { scope, code, gotos: Vec::new(), flow: Flow::default(), words_counted: 0 };
    emitter.block(&tree.opening);
    emitter.emit(Op::Finish, tree.header.end);
    for scene in &tree.scenes {
        let start = emitter.here();
        emitter.code.scenes.push(Scene {
            name: scene.name.text.into(),
            start,
            span: scene.name.span,
        });
        emitter.block(&scene.body);
        emitter.emit(Op::Finish, scene.name.span);
    }
    emitter.link_scenes(tree);
    let Emitter { mut code, mut flow, .. } = emitter;
    code.words.shrink_to_fit();
    code.instructions.shrink_to_fit();
    code.spans.shrink_to_fit();
    code.parts.shrink_to_fit();
    flow.scratch_reads = std::mem::take(&mut scope.scratch_reads);
    (code, flow)
}

struct Emitter<'s, 'a> {
    scope: &'s mut Scope<'a>,
    code: Code,
    gotos: Vec<(Pc, Name<'a>)>,
    flow: Flow,
    /// How much of the code's words earlier instructions have been charged for.
    words_counted: usize,
}

impl<'a> Emitter<'_, 'a> {
    fn here(&self) -> Pc {
        Pc(self.code.instructions.len() as u32)
    }

    fn emit(&mut self, op: Op, span: Span) -> Pc {
        let pc = self.here();
        let words = self.code.words.len()
            - std::mem::replace(&mut self.words_counted, self.code.words.len());
        let cost = 1 + words.max(span.range().len()) / BYTES_A_STEP;
        self.code.instructions.push(Instruction { op, cost: cost as u32 });
        self.code.spans.push(span);
        self.scope.pc = self.here();
        pc
    }

    fn land(&mut self, from: Pc, target: Pc) {
        if let Op::Jump(to) | Op::Goto(to) | Op::Branch { otherwise: to, .. } =
            &mut self.code.instructions[from.index()].op
        {
            *to = target;
        }
    }

    fn scratch_slot(&mut self, start: i64) -> Slot {
        self.code.scratch.push(start);
        Slot(self.scope.context.catalogue.first_scratch().0 + self.code.scratch.len() as u32 - 1)
    }

    fn text(&mut self, text: &tree::Text<'a>) -> Text {
        text::lower(self.scope, &mut self.code, text)
    }

    fn block(&mut self, block: &[Statement<'a>]) {
        for Statement { action, span } in block {
            match action {
                Action::Menu(choices) => self.menu(choices, *span),
                Action::If { branches, otherwise } => self.branches(branches, otherwise),
                Action::Set(assignments) => {
                    assignments.iter().for_each(|assignment| self.assign(assignment))
                }
                Action::Unset(names) => names.iter().for_each(|&name| self.unset(name)),
                Action::Transient(declaration) => self.transient(declaration, *span),
                Action::Effects(effects) => effects.iter().for_each(|effect| self.effect(effect)),
                Action::Say(text) => self.with_text(Op::Say, text, *span),
                Action::Remember(text) => self.with_text(Op::Remember, text, *span),
                Action::Die(text) => self.with_text(Op::Die, text, *span),
                Action::Goto(scene) => {
                    let pc = self.emit(Op::Goto(Pc(0)), *span);
                    self.gotos.push((pc, *scene));
                }
                Action::End => _ = self.emit(Op::End, *span),
                Action::Next(id) => self.next(*id, *span),
                Action::Broken => {
                    // It may have gone on or may have left, and the flow lints allow for both.
                    let condition = Condition::new(Test::All(Box::default()), *span);
                    self.emit(
                        Op::Branch {
                            condition: condition.into(),
                            otherwise: Pc(self.here().0 + 2),
                        },
                        *span,
                    );
                    self.emit(Op::Finish, *span);
                }
            }
        }
    }

    fn with_text(&mut self, op: fn(Text) -> Op, text: &tree::Text<'a>, span: Span) {
        let text = self.text(text);
        self.emit(op(text), span);
    }

    fn branches(&mut self, branches: &[tree::Branch<'a>], otherwise: &[Statement<'a>]) {
        let mut exits = Vec::new();
        for (index, branch) in branches.iter().enumerate() {
            let condition = Box::new(self.scope.condition(&branch.condition));
            let test = self.emit(Op::Branch { condition, otherwise: Pc(0) }, branch.condition.span);
            self.block(&branch.body);
            if index + 1 < branches.len() || !otherwise.is_empty() {
                exits.push(self.emit(Op::Jump(Pc(0)), branch.condition.span.at_end()));
            }
            self.land(test, self.here());
        }
        self.block(otherwise);
        exits.into_iter().for_each(|exit| self.land(exit, self.here()));
    }

    fn menu(&mut self, choices: &[tree::Choice<'a>], span: Span) {
        let menu = self.emit(Op::End, span);
        let (mut lowered, mut exits) = (Vec::with_capacity(choices.len()), Vec::new());
        for choice in choices {
            self.scope.pc = menu;
            lowered.push(Choice {
                body: self.here(),
                requires: self.scope.all_of(&choice.requires),
                once: choice.once,
                label: self.text(&choice.label),
                locked: choice.locked.as_ref().map(|reason| self.text(reason)),
                span: choice.source.span,
            });
            self.scope.pc = self.here();
            self.block(&choice.body);
            exits.push(self.emit(Op::Jump(Pc(0)), choice.source.span.at_end()));
        }
        exits.into_iter().for_each(|exit| self.land(exit, self.here()));
        let gates =
            choices.iter().flat_map(|choice| &choice.requires).map(|gate| gate.span.range().len());
        let cost = 1 + (gates.sum::<usize>() + choices.len()) / BYTES_A_STEP;
        let spent = choices.iter().any(|choice| choice.once).then(|| {
            let first = self.scratch_slot(0);
            (1..choices.len().div_ceil(Menu::ROW)).for_each(|_| _ = self.scratch_slot(0));
            first
        });
        let op = Op::Menu(Menu { choices: lowered.into(), after: self.here(), spent });
        self.code.instructions[menu.index()] = Instruction { op, cost: cost as u32 };
    }

    fn assign(&mut self, assignment: &Assignment<'a>) {
        let name = assignment.name;
        let is_flag = assignment.change.as_ref().is_none_or(|(_, value)| {
            value.word().is_some_and(|word| matches!(word.text, "true" | "false"))
        });
        let Some((slot, kind)) = self.scope.writable(name, if is_flag { "flag" } else { "count" })
        else {
            // A lone word may be a member of the enum that was meant.
            if let Some((_, value)) =
                assignment.change.as_ref().filter(|(_, value)| value.terms.len() > 1)
            {
                self.scope.sum(value, Flags::CountInSums);
            }
            return;
        };
        let variable = self.scope.context.catalogue.variable_in(slot);
        self.scope.usage.sets.extend(variable);
        let (assign, value) =
            self.scope.change(assignment, kind).unwrap_or((Assign::To, Sum::Constant(0)));
        if variable.is_none() && assign != Assign::To {
            self.scope.scratch_reads.push((slot, self.here(), name.span));
        }
        self.emit(Op::Set { slot, assign, value }, assignment.span);
    }

    fn unset(&mut self, name: Name<'a>) {
        if let Some((slot, _)) = self.scope.writable(name, "flag") {
            self.emit(Op::Unset(slot), name.span);
        }
    }

    fn transient(&mut self, declaration: &VariableDeclaration<'a>, span: Span) {
        let (name, is_flag) = (declaration.name, matches!(declaration.kind, Type::Flag));
        self.scope.site = Site::Unrolled(span);
        let kind = if is_flag { Kind::Flag } else { Kind::Count };
        let value =
            declaration.start.as_ref().and_then(|start| self.scope.value(name, &kind, start));
        let slot = match value.unwrap_or(Sum::Constant(0)) {
            Sum::Constant(start) => self.scratch_slot(start),
            value => {
                let (slot, started) = (self.scratch_slot(0), self.scratch_slot(0));
                self.emit(Op::Start { slot, started, value: value.into() }, span);
                slot
            }
        };
        self.code.transients.push(Transient { name: name.text.into(), slot, is_flag });
        if let Some(binding) =
            self.scope.bindings.get_mut(name.text).filter(|binding| binding.bound == Bound::Later)
        {
            binding.bound = Bound::Transient { slot, is_flag };
        }
    }

    fn effect(&mut self, effect: &tree::Effect<'a>) {
        let span = effect.stat.span.to(effect.amount.span);
        self.scope.site = Site::Unrolled(span);
        let stat = Stat::from_word(effect.stat.text);
        if stat.is_none() {
            self.scope.found.push(unknown_stat(effect.stat));
            self.scope.credit_with_setting(effect.stat.text);
            self.scope
                .bindings
                .entry(effect.stat.text)
                .and_modify(|binding| binding.touched = true);
        }
        if let Some((stat, amount)) = stat.zip(self.scope.sum(&effect.amount, Flags::Refused)) {
            self.emit(Op::Effect { stat, amount }, span);
        }
    }

    fn next(&mut self, id: Name, span: Span) {
        let reported = self.scope.found.kept().len();
        let target = self.scope.fragment_id(id);
        let suggested = self.scope.found.kept().get(reported).and_then(|error| error.fix.as_ref());
        let meant =
            suggested.and_then(|fix| self.scope.context.catalogue.fragments.get(&*fix.replacement));
        self.scope.usage.leads_to.extend(target.or(meant.copied()));
        self.emit(target.map_or(Op::End, Op::Next), span);
    }

    fn link_scenes(&mut self, tree: &tree::Fragment<'a>) {
        let mut starts = FxHashMap::default();
        for (scene, written) in
            self.code.scenes.iter().zip(&tree.scenes).filter(|(scene, _)| !scene.name.is_empty())
        {
            self.scope.found.extend(check_spelling(&scene.name, scene.span));
            let (start, first) =
                *starts.entry(written.name.text).or_insert((scene.start, scene.span));
            if start != scene.start {
                let error = Diagnostic::error(
                    "declared-twice",
                    scene.span,
                    format!("two scenes are named `{}`", scene.name),
                );
                self.scope
                    .found
                    .push(error.related(first, "the other one").help("rename one of them"));
                self.flow.lost_the_way = true;
            }
        }
        let mut reported = FxHashSet::default();
        let scenes = LazyCell::new(|| starts.keys().copied().collect());
        for (pc, name) in std::mem::take(&mut self.gotos) {
            if let Some(&(start, _)) = starts.get(name.text) {
                self.land(pc, start);
                continue;
            }
            if !tree.damage.declared.contains(&name.text)
                && reported.insert(name.text)
                && !self.scope.has_said_enough(name)
            {
                self.scope.fail_unless_misnamed::<()>(unknown_scene(name, &scenes));
            }
            self.code.instructions[pc.index()].op = Op::End;
            self.flow.lost_the_way = true;
        }
    }
}
