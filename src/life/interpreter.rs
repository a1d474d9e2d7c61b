//! Running a program: from one fragment to the next, and step by step within each.

use std::hint::select_unpredictable;

use super::{Asker, Life, Observer, Position, Run, Turn, View, Written};
use crate::dice::Key;
use crate::vocabulary::{Assign, Stat};
use crate::world::{Act, Address, FragmentId, Op, Pc, Program, Slot, Sum, World};

/// How many steps may pass without a menu.
pub const MAX_STEPS: u64 = 100_000;

const RUN: Key = Key::of("run");

/// Why the interpreter has paused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Menu,
    /// A fragment has ended, and the next has not begun.
    Between,
    Dead,
    /// A loop has passed [`MAX_STEPS`]. The life stands at its `*goto`, and goes no further.
    Stuck,
}

impl Life {
    /// Plays on until there is a choice to make or nothing more can happen.
    pub fn advance(&mut self, world: &World, observer: &mut impl Observer) -> Stop {
        self.advance_in(world, world.program(), observer)
    }

    /// As [`Self::advance`], for a life that runs this same program from birth.
    #[inline]
    pub fn advance_in(
        &mut self,
        world: &World,
        program: &Program,
        observer: &mut impl Observer,
    ) -> Stop {
        loop {
            match self.step_in(world, program, observer) {
                Stop::Between => {}
                stop => return stop,
            }
        }
    }

    /// As [`Self::advance`], but also pauses when a fragment ends.
    pub fn step(&mut self, world: &World, observer: &mut impl Observer) -> Stop {
        self.step_in(world, world.program(), observer)
    }

    #[inline(always)]
    fn step_in(&mut self, world: &World, program: &Program, observer: &mut impl Observer) -> Stop {
        let (run, address) = 'resume: {
            let fragment = match self.position {
                Position::Between => self.draw_next(world, program, observer),
                Position::Chained(fragment) => Some(fragment),
                Position::Running(run, address) => break 'resume (run, address),
                Position::AtMenu(..) => return Stop::Menu,
                Position::Stuck(_) => return Stop::Stuck,
                Position::Dead => None,
            };
            let Some(fragment) = fragment else {
                self.position = Position::Dead;
                return Stop::Dead;
            };
            let run = self.run_keyed(fragment, program[fragment].key);
            (run, self.start_in(world, program, run, observer))
        };
        self.execute(world, program, run, address, observer)
    }

    /// Picks the `nth` of [`Self::offered`], and says whether there was one.
    pub fn choose(&mut self, world: &World, nth: usize, observer: &mut impl Observer) -> bool {
        let program = world.program();
        if let Position::AtMenu(run, address) = self.position
            && let Act::Menu { rows, .. } = program[address].act
            && let Some(&index) = self.offered().get(nth)
        {
            observer.chose(View { world, life: self, run }, index as usize);
            let body = self.take(program, rows, index);
            self.position = Position::Running(Run { pc: program[body].pc, ..run }, body);
            return true;
        }
        false
    }

    /// Has the open menu judged again on the next step, after its state was changed from outside.
    pub fn reconsider(&mut self) {
        if let Position::AtMenu(run, address) = self.position {
            self.position = Position::Running(run, address);
        }
    }

    /// The run that a fragment gets if it starts now.
    pub fn fresh_run(&self, world: &World, fragment: FragmentId) -> Run {
        self.run_keyed(fragment, world[fragment].key)
    }

    /// Nothing plays twice in a year, so the age names a run.
    #[inline(always)]
    fn run_keyed(&self, fragment: FragmentId, key: Key) -> Run {
        Run { fragment, pc: Pc(0), dice: self.seed.and(RUN).and(key).and_number(self.age().into()) }
    }

    /// Starts a fragment at any instruction, whether or not it is eligible.
    pub fn start(&mut self, world: &World, run: Run, observer: &mut impl Observer) {
        self.start_in(world, world.program(), run, observer);
    }

    #[inline(always)]
    fn start_in(
        &mut self,
        world: &World,
        program: &Program,
        run: Run,
        observer: &mut impl Observer,
    ) -> Address {
        let entry = &program[run.fragment];
        let address = entry.address_of(run.pc);
        program.fetch(run.fragment);
        if entry.is_ending {
            self.turn = Turn::Ended;
        }
        self.position = Position::Running(run, address);
        observer.began(View { world, life: self, run });
        if entry.needs_setting_up {
            self.set_up(world, run, observer);
        }
        address
    }

    fn set_up(&mut self, world: &World, run: Run, observer: &mut impl Observer) {
        let fragment = &world[run.fragment];
        let scratch = &mut self.values[world.catalogue.first_scratch().index()..];
        scratch.iter_mut().zip(&fragment.code.scratch).for_each(|(slot, &start)| *slot = start);
        for &local in &fragment.defaults {
            if self.variable(local).is_none() {
                self.set(local.slot(), self.start_of(&world.catalogue[local]));
                observer.wrote(View { world, life: self, run }, local.slot(), Written::Defaulted);
            }
        }
    }

    #[inline(never)]
    fn execute(
        &mut self,
        world: &World,
        program: &Program,
        Run { fragment, mut dice, .. }: Run,
        mut address: Address,
        observer: &mut impl Observer,
    ) -> Stop {
        let mut steps = 0;
        let (run, then) = loop {
            let step = &program[address];
            // These are made only where they are used, or every step would pay to store them.
            let run = move || Run { fragment, pc: step.pc, dice };
            let view = || View { world, life: self, run: run() };
            let mut next = step.next;
            observer.reached(view(), address, step);
            steps += u64::from(step.cost);
            match step.act {
                Act::Say { text, heard } if view().follow(&program.circuit, heard) => {
                    observer.said(view(), text)
                }
                Act::Remember { text, heard } if view().follow(&program.circuit, heard) => {
                    observer.remembered(view(), text)
                }
                Act::Say { .. } | Act::Remember { .. } | Act::Jump => {}
                Act::Branch { condition, otherwise } => {
                    let holds = view().follow(&program.circuit, condition);
                    debug_assert!(view().agrees(Asker::Block, holds));
                    let holds = observer.judge(view(), Asker::Block, holds);
                    next = select_unpredictable(holds, next, otherwise);
                }
                Act::Menu { rows, heard } => {
                    self.offer(world, program, run, rows, observer);
                    if !self.offered.is_empty() {
                        let view = || View { world, life: self, run: run() };
                        if view().follow(&program.circuit, heard) {
                            observer.offered(view());
                        }
                        let Some(nth) = observer.pick(view()) else {
                            self.position = Position::AtMenu(run(), address);
                            return Stop::Menu;
                        };
                        (next, steps) = (self.take(program, rows, self.offered[nth]), 0);
                    }
                }
                Act::Set { slot, assign, amount } => {
                    let base = select_unpredictable(assign == Assign::To, 0, self.value(slot));
                    let value = base.saturating_add(amount.into());
                    self.write(world, run(), slot, assign, value, observer);
                }
                Act::Effect { stat, amount } => {
                    self.affect(world, run(), stat, amount.into(), observer)
                }
                Act::Reckon => self.reckon(world, run(), observer),
                Act::Goto if steps > MAX_STEPS => {
                    self.position = Position::Stuck(run());
                    return Stop::Stuck;
                }
                Act::Goto => dice = dice.and(RUN),
                Act::End => break (run(), Position::Between),
                Act::Next(target) => break (run(), Position::Chained(target)),
                Act::Die(cause) => {
                    observer.died(view(), cause);
                    break (run(), Position::Dead);
                }
            }
            address = next;
        };
        self.end(world, program, run, then, observer)
    }

    /// The changes that are more than a small constant.
    fn reckon(&mut self, world: &World, run: Run, observer: &mut impl Observer) {
        let mut total = |life: &Self, sum: &Sum, slot| {
            let view = View { world, life, run };
            observer.reckoning(view, sum, slot);
            view.total(sum)
        };
        match *world[run.fragment].code.op(run.pc) {
            Op::Set { slot, assign, ref value } => {
                let value = assign.apply(self.value(slot), total(self, value, slot));
                self.write(world, run, slot, assign, value, observer);
            }
            Op::Start { slot, started, ref value } if self.value(started) == 0 => {
                self.values[started.index()] = 1;
                let value = total(self, value, slot);
                self.write(world, run, slot, Assign::To, value, observer);
            }
            Op::Effect { stat, ref amount } => {
                let amount = total(self, amount, Slot::of(stat));
                self.affect(world, run, stat, amount, observer);
            }
            Op::Unset(slot) => {
                self.set(slot, None);
                observer.wrote(View { world, life: self, run }, slot, Written::Erased);
            }
            _ => {}
        }
    }

    #[inline(always)]
    fn write(
        &mut self,
        world: &World,
        run: Run,
        slot: Slot,
        assign: Assign,
        value: i64,
        observer: &mut impl Observer,
    ) {
        self.set(slot, Some(value));
        observer.wrote(View { world, life: self, run }, slot, Written::Assigned(assign));
    }

    #[inline(always)]
    fn affect(
        &mut self,
        world: &World,
        run: Run,
        stat: Stat,
        amount: i64,
        observer: &mut impl Observer,
    ) {
        let before = self.value(Slot::of(stat)) as u8;
        self.set_stat(stat, self.unbounded_stats[stat as usize].saturating_add(amount));
        observer.affected(View { world, life: self, run }, stat, before);
    }

    #[inline(always)]
    fn end(
        &mut self,
        world: &World,
        program: &Program,
        run: Run,
        then: Position,
        observer: &mut impl Observer,
    ) -> Stop {
        self.unbounded_stats.copy_from_slice(&self.values[..Stat::ALL.len()]);
        self.mark_played(run.fragment, program[run.fragment].group);
        self.position = then;
        if let Position::Chained(target) = then {
            let refusal = self.refusal(world, target, program[run.fragment].key);
            if refusal.is_some() {
                self.position = Position::Between;
            }
            observer.chained(View { world, life: self, run }, target, refusal);
        }
        observer.ended(View { world, life: self, run });
        if matches!(then, Position::Dead) { Stop::Dead } else { Stop::Between }
    }
}
