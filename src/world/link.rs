//! Linking a world's code into a [`Program`], with or without the lines that nobody will read.

use super::bars::sort_needs;
use super::{
    Abridged, Act, Address, Circuit, Code, Condition, Entry, Fragment, FragmentId, Gate, Interval,
    Menu, Op, Pc, Program, Row, Step, Stretch, Sum, Test, Wire, World,
};
use crate::vocabulary::{Assign, FragmentKind};

/// From some instruction to the first that is not left out.
#[derive(Clone, Copy)]
struct Way {
    end: Pc,
    cost: u32,
    passes_prose: bool,
}

impl Program {
    /// Has a step for every instruction, in the same order.
    pub(super) fn whole(world: &World) -> Self {
        link(world, |_, _, _| Wire::YES).program
    }
}

/// Where play goes on from an instruction that decides nothing.
pub(super) fn onward(pc: Pc, op: &Op) -> Pc {
    match *op {
        Op::Jump(target) | Op::Goto(target) => target,
        _ => Pc(pc.0 + 1),
    }
}

pub(super) fn link(
    world: &World,
    heard: impl Fn(FragmentId, &Op, &mut Circuit) -> Wire,
) -> Abridged {
    let mut linked = Abridged::default();
    let lengths = world.fragments.iter().map(|fragment| fragment.code.instructions.len());
    linked.program.steps.reserve(lengths.sum());
    let mut linker =
        Linker { world, linked, heard: vec![], ways: vec![], addresses: vec![], acts: vec![] };
    for (id, fragment) in world.fragments() {
        let circuit = &mut linker.linked.program.circuit;
        linker.heard.clear();
        linker.heard.extend(fragment.code.ops().map(|(_, op)| match op {
            Op::Say(_) | Op::Remember(_) | Op::Menu(_) | Op::Jump(_) => heard(id, op, circuit),
            _ => Wire::YES,
        }));
        let steps = linker.body(&fragment.code);
        linker.entry(fragment, steps);
    }
    linker.linked
}

/// Its lists have an item for each instruction of the fragment in hand.
struct Linker<'w> {
    world: &'w World,
    linked: Abridged,
    heard: Vec<Wire>,
    ways: Vec<Way>,
    /// Of each instruction at which a step's way begins.
    addresses: Vec<Option<Address>>,
    /// Made once for the steps that share it, with where it goes on.
    acts: Vec<Option<(Act, Address)>>,
}

impl Linker<'_> {
    fn entry(&mut self, fragment: &Fragment, steps: Stretch) {
        let (world, program) = (self.world, &mut self.linked.program);
        let mut unbarred = Wire::YES;
        if let Some(requires) = &fragment.requires {
            sort_needs(requires, true, &world.catalogue, &mut |_, _| {}, &mut |rest, verdict| {
                let next = if verdict { [Wire::NO, unbarred] } else { [unbarred, Wire::NO] };
                unbarred = program.circuit.add(world, rest, next);
            });
        }
        program.entries.push(Entry {
            key: fragment.key,
            steps,
            unbarred,
            weight: fragment.weight,
            group: fragment.group,
            repeat: fragment.repeat,
            is_ending: fragment.kind == FragmentKind::Ending,
            needs_setting_up: !(fragment.code.scratch.is_empty() && fragment.defaults.is_empty()),
        });
    }

    fn body(&mut self, code: &Code) -> Stretch {
        self.find_ways(code);
        let first = self.linked.origins.len();
        self.give_addresses(code);
        self.acts.clear();
        self.acts.resize(code.instructions.len(), None);
        for address in first..self.linked.origins.len() {
            let Way { end: pc, cost, passes_prose } =
                self.ways[self.linked.origins[address].index()];
            let (act, next) = self.acts[pc.index()].unwrap_or_else(|| self.act(code, pc));
            self.acts[pc.index()] = Some((act, next));
            self.linked.program.steps.push(Step { act, pc, next, cost, passes_prose });
        }
        Stretch::since(first, &self.linked.origins)
    }

    /// Whatever may be left out leads forwards, so one pass from the end finds every way.
    fn find_ways(&mut self, code: &Code) {
        self.ways.clear();
        self.ways.extend(code.ops().zip(&self.heard).map(|((pc, op), &heard)| Way {
            end: pc,
            cost: code.instructions[pc.index()].cost,
            passes_prose: matches!(op, Op::Say(_)) && heard != Wire::YES,
        }));
        for pc in (0..code.instructions.len() as u32).rev().map(Pc) {
            let op = code.op(pc);
            if self.heard[pc.index()] == Wire::NO && !matches!(op, Op::Menu(_)) {
                let (own, rest) = (self.ways[pc.index()], self.ways[onward(pc, op).index()]);
                self.ways[pc.index()] = Way {
                    end: rest.end,
                    cost: rest.cost.saturating_add(own.cost),
                    passes_prose: rest.passes_prose || own.passes_prose,
                };
            }
        }
    }

    /// Gives a step to each instruction, unless play comes to it only from one that is left out.
    fn give_addresses(&mut self, code: &Code) {
        const WANTED: Option<Address> = Some(Address(0));
        let is_kept = |pc: Pc| self.ways[pc.index()].end == pc;
        self.addresses.clear();
        self.addresses.resize(code.instructions.len(), WANTED);
        for (pc, op) in code.ops().filter(|&(pc, _)| !is_kept(pc)) {
            self.addresses[onward(pc, op).index()] = None;
        }
        for (pc, op) in code.ops().filter(|&(pc, _)| is_kept(pc)) {
            let after = if let Op::Menu(menu) = op { Some(menu.after) } else { None };
            code.successors(pc).chain(after).for_each(|to| self.addresses[to.index()] = WANTED);
        }
        for (pc, address) in (0..).map(Pc).zip(&mut self.addresses) {
            if let Some(address) = address {
                *address = Address(self.linked.origins.len() as u32);
                self.linked.origins.push(pc);
            }
        }
    }

    fn address(&self, pc: Pc) -> Address {
        self.addresses[pc.index()].expect("whatever a kept instruction leads to has a step")
    }

    fn act(&mut self, code: &Code, pc: Pc) -> (Act, Address) {
        const NOWHERE: Address = Address(u32::MAX);
        let (op, heard) = (code.op(pc), self.heard[pc.index()]);
        let small = |sum: &Sum, sign: i64| match sum {
            Sum::Constant(amount) => i32::try_from(amount.checked_mul(sign)?).ok(),
            Sum::Terms(_) => None,
        };
        let act = match *op {
            Op::End | Op::Finish => return (Act::End, NOWHERE),
            Op::Next(target) => return (Act::Next(target), NOWHERE),
            Op::Die(cause) => return (Act::Die(cause), NOWHERE),
            Op::Menu(ref menu) => {
                return (Act::Menu { rows: self.rows(menu), heard }, self.address(menu.after));
            }
            Op::Say(text) => Act::Say { text, heard },
            Op::Remember(text) => Act::Remember { text, heard },
            Op::Branch { ref condition, otherwise } => Act::Branch {
                condition: self.linked.program.circuit.add(self.world, condition, Wire::VERDICTS),
                otherwise: self.address(otherwise),
            },
            Op::Set { slot, assign, ref value } => {
                small(value, if assign == Assign::Subtract { -1 } else { 1 })
                    .map_or(Act::Reckon, |amount| Act::Set { slot, assign, amount })
            }
            Op::Effect { stat, ref amount } => {
                small(amount, 1).map_or(Act::Reckon, |amount| Act::Effect { stat, amount })
            }
            Op::Unset(_) | Op::Start { .. } => Act::Reckon,
            Op::Jump(_) => Act::Jump,
            Op::Goto(_) => Act::Goto,
        };
        (act, self.address(onward(pc, op)))
    }

    fn rows(&mut self, menu: &Menu) -> Stretch {
        let start = self.linked.program.rows.len();
        for (first, choices) in (0..).step_by(Menu::ROW).zip(menu.choices.chunks(Menu::ROW)) {
            let (first_body, first_gate) =
                (self.linked.program.bodies.len(), self.linked.program.gates.len());
            for (index, choice) in (first..).zip(choices) {
                self.linked.program.bodies.push(self.address(choice.body));
                choice.requires.iter().for_each(|requires| self.gate(index, requires));
            }
            let program = &mut self.linked.program;
            program.rows.push(Row {
                first: first as u32,
                end: (first + choices.len()) as u32,
                all: u64::MAX >> (Menu::ROW - choices.len()),
                once: choices.iter().rfold(0, |mask, choice| mask * 2 + u64::from(choice.once)),
                spent: menu.spent_bit(first).map_or(self.world.zero(), |(slot, _)| slot),
                first_body: first_body as u32,
                gates: Stretch::since(first_gate, &program.gates),
            });
        }
        Stretch::since(start, &self.linked.program.rows)
    }

    fn gate(&mut self, choice: usize, requires: &Condition) {
        let (world, program) = (self.world, &mut self.linked.program);
        let (slot, interval, further) = match requires.test {
            Test::Within(within) if let Some(interval) = within.interval() => {
                (within.slot, interval, Wire::YES)
            }
            _ => (
                world.zero(),
                Interval::new(0, 0),
                program.circuit.add(world, requires, Wire::VERDICTS),
            ),
        };
        let (bit, has_dice) = (1 << (choice % Menu::ROW), requires.has_dice);
        program.gates.push(Gate { choice: choice as u32, bit, slot, interval, further, has_dice });
    }
}
