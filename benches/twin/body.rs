//! A fragment as a knot, with a stitch wherever its code is jumped to.

use std::collections::BTreeSet;
use std::fmt::Write;

use threescore::harness::world::{Assign, Code, FragmentId, Op, Part, Pc, Slot, Text, World};

use super::expression::{condition, if_eligible, sum};

pub fn write(ink: &mut String, world: &World, id: FragmentId) {
    let (fragment, number) = (&world[id], id.0);
    let code = &fragment.code;
    _ = writeln!(ink, "=== f{number} ===");
    fragment
        .group
        .iter()
        .for_each(|group| _ = writeln!(ink, "~ group{} = {}", group.0, number + 1));
    fragment
        .repeat
        .iter()
        .for_each(|wait| _ = writeln!(ink, "~ due{number} = v{} + {wait}", Slot::AGE.0));
    for transient in &code.transients {
        let start = code.scratch[(transient.slot.0 - world.catalogue.first_scratch().0) as usize];
        _ = writeln!(ink, "~ v{} = {start}", transient.slot.0);
    }
    let targets: BTreeSet<Pc> = code.ops().flat_map(|(_, op)| leads_to(op)).collect();
    let mut falls_through = true;
    for (pc, op) in code.ops() {
        if targets.contains(&pc) {
            if falls_through {
                _ = writeln!(ink, "-> p{}", pc.0);
            }
            _ = writeln!(ink, "= p{}", pc.0);
        } else if !falls_through {
            continue;
        }
        *ink += &line(world, code, op);
        ink.push('\n');
        falls_through = !matches!(
            op,
            Op::Menu(_)
                | Op::Jump(_)
                | Op::Goto(_)
                | Op::Next(_)
                | Op::Die(_)
                | Op::End
                | Op::Finish
        );
    }
}

fn leads_to(op: &Op) -> Vec<Pc> {
    match op {
        Op::Branch { otherwise: to, .. } | Op::Jump(to) | Op::Goto(to) => vec![*to],
        Op::Menu(menu) => {
            menu.choices.iter().map(|choice| choice.body).chain([menu.after]).collect()
        }
        _ => Vec::new(),
    }
}

fn line(world: &World, code: &Code, op: &Op) -> String {
    match op {
        Op::Say(said) | Op::Remember(said) => text(code, *said),
        Op::Branch { condition: test, otherwise } => {
            format!("{{not {}: -> p{}}}", condition(test), otherwise.0)
        }
        Op::Menu(menu) => {
            let mut lines = String::new();
            for choice in &menu.choices {
                let gate = choice.requires.as_ref().map(|gate| format!("{{{}}} ", condition(gate)));
                let (bullet, label) =
                    (if choice.once { '*' } else { '+' }, text(code, choice.label));
                _ = writeln!(
                    lines,
                    "{bullet} {}[{label}] -> p{}",
                    gate.unwrap_or_default(),
                    choice.body.0
                );
            }
            if menu.may_be_empty() {
                _ = writeln!(lines, "+ -> p{}", menu.after.0);
            }
            lines
        }
        Op::Set { slot: Slot(slot), assign, value } => match assign {
            Assign::To => format!("~ v{slot} = {}", sum(value)),
            Assign::Add => format!("~ v{slot} = v{slot} + ({})", sum(value)),
            Assign::Subtract => format!("~ v{slot} = v{slot} - ({})", sum(value)),
        },
        Op::Start { slot, value, .. } => format!("~ v{} = {}", slot.0, sum(value)),
        Op::Unset(slot) => format!("~ v{} = 0", slot.0),
        Op::Effect { stat, amount } => {
            format!("~ v{0} = MAX(MIN(v{0} + ({1}), 100), 0)", Slot::of(*stat).0, sum(amount))
        }
        Op::Jump(to) | Op::Goto(to) => format!("-> p{}", to.0),
        Op::Next(id) => if_eligible(world, *id, &format!("-> f{}", id.0)) + "-> between",
        Op::Die(cause) => text(code, *cause) + "\n-> END",
        Op::End | Op::Finish => "-> between".to_owned(),
    }
}

fn text(code: &Code, text: Text) -> String {
    let mut ink = String::new();
    parts(&mut ink, code, text.start, text.end);
    ink
}

/// Writes up to `end` or the end of the branch, and says where the branch leads.
fn parts(ink: &mut String, code: &Code, mut index: u32, end: u32) -> u32 {
    while index < end {
        let mut next = index + 1;
        match &code.parts[index as usize] {
            Part::Words(run)
            | Part::Plural { other: run, .. }
            | Part::Inflected { forms: [run, ..], .. } => {
                // Most marks mean something to ink.
                let is_plain = |c: &char| c.is_alphanumeric() || " .,;'?".contains(*c);
                ink.extend(code.run(*run).chars().filter(is_plain));
            }
            Part::Number(slot) | Part::Spelled { slot, .. } => _ = write!(ink, "{{v{}}}", slot.0),
            Part::Member(_) | Part::Name(_) | Part::FamilyName => *ink += "Name",
            Part::When { condition: test, otherwise } => {
                _ = write!(ink, "{{{}:", condition(test));
                next = parts(ink, code, next, *otherwise);
                if next > *otherwise {
                    ink.push('|');
                    parts(ink, code, *otherwise, next);
                }
                ink.push('}');
            }
            Part::Cycle(turns) => {
                // The first turn tells where the last one ends.
                next = end;
                for (number, &turn) in turns.iter().enumerate() {
                    *ink += if number == 0 { "{&" } else { "|" };
                    next = parts(ink, code, turn, next);
                }
                ink.push('}');
            }
            Part::Skip(seam) => return *seam,
            Part::Seam => {}
        }
        index = next;
    }
    end
}
