//! The scenes of one fragment, and the choices and conditions that lead between them.

use std::ops::Range;

use super::{Graph, Shape};
use crate::life::explain::wording;
use crate::world::{Code, FragmentId, Op, Pc, World};

/// The body of a choice, or one arm of an `*if`.
struct Block {
    code: Range<Pc>,
    label: String,
    is_choice: bool,
}

impl Graph {
    pub fn of_scenes(world: &World, id: FragmentId) -> Self {
        let (mut graph, fragment) = (Self::default(), &world[id]);
        let code = &fragment.code;
        // A scene's name holds no star or space, so these cannot be taken for one.
        let opening = graph.node("*opening", Shape::Round, &[&fragment.id, &fragment.title]);
        code.scenes
            .iter()
            .for_each(|scene| _ = graph.node(&scene.name, Shape::Box, &[&scene.name]));
        let scene_at = |pc| opening + code.scenes.partition_point(|scene| scene.start <= pc);

        let mut is_live = vec![false; code.instructions.len()];
        let starts = code.scenes.iter().map(|scene| scene.start);
        starts.chain([Pc(0)]).for_each(|start| is_live[start.index()] = true);
        // Those yet to come lie under those that hold the instruction in hand.
        let mut blocks: Vec<Block> = Vec::new();
        for (pc, op) in code.ops() {
            while blocks.pop_if(|block| block.code.end <= pc).is_some() {}
            if !is_live[pc.index()] {
                continue;
            }
            code.successors(pc).for_each(|next| is_live[next.index()] = true);
            let to = match op {
                Op::Goto(target) => scene_at(*target),
                Op::End | Op::Finish => graph.node("*end", Shape::Round, &["end"]),
                Op::Die(_) => graph.node("*die", Shape::Round, &["death"]),
                Op::Next(next) => {
                    let name = format!("*next {}", world[*next].id);
                    graph.node(&name, Shape::Round, &[&name])
                }
                _ => {
                    blocks.extend(blocks_of(world, code, pc).into_iter().rev());
                    continue;
                }
            };
            graph.edge(scene_at(pc), to, &label(&blocks, pc), false);
        }
        graph
    }
}

fn blocks_of(world: &World, code: &Code, pc: Pc) -> Vec<Block> {
    match code.op(pc) {
        Op::Menu(menu) => {
            let ends = menu.choices.iter().skip(1).map(|choice| choice.body).chain([menu.after]);
            let each = menu.choices.iter().zip(ends).map(|(choice, end)| Block {
                code: choice.body..end,
                label: world.sources.text(choice.span).to_owned(),
                is_choice: true,
            });
            each.collect()
        }
        Op::Branch { condition, otherwise } => {
            let text = wording(world, condition);
            let arm = |code, label| Block { code, label, is_choice: false };
            let mut arms = vec![arm(Pc(pc.0 + 1)..*otherwise, format!("if {text}"))];
            if let Op::Jump(end) = code.op(Pc(otherwise.0 - 1)) {
                arms.push(arm(*otherwise..*end, format!("unless {text}")));
            }
            arms
        }
        _ => Vec::new(),
    }
}

/// The innermost choice around an instruction, and the innermost condition within that.
fn label(blocks: &[Block], pc: Pc) -> String {
    let mut around = blocks.iter().rev().filter(|block| block.code.contains(&pc));
    match around.next() {
        Some(arm) if !arm.is_choice => match around.find(|block| block.is_choice) {
            Some(choice) => format!("{}, {}", choice.label, arm.label),
            None => arm.label.clone(),
        },
        choice => choice.map(|choice| choice.label.clone()).unwrap_or_default(),
    }
}
