//! Running one fragment's code.

use super::{Asker, Life, Observer, Position, Run, Turn, View, Written};
use crate::dice::Key;
use crate::vocabulary::{Assign, FragmentKind, Stat};
use crate::world::{FragmentId, Menu, Op, Pc, Slot, Sum, World};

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
    #[inline]
    pub fn advance(&mut self, world: &World, observer: &mut impl Observer) -> Stop {
        loop {
            match self.step(world, observer) {
                Stop::Between => {}
                stop => return stop,
            }
        }
    }

    /// As [`Self::advance`], but also pauses when a fragment ends.
    #[inline]
    pub fn step(&mut self, world: &World, observer: &mut impl Observer) -> Stop {
        let run = match self.position {
            Position::Running(run) => run,
            Position::AtMenu(_) => return Stop::Menu,
            Position::Stuck(_) => return Stop::Stuck,
            Position::Dead => return Stop::Dead,
            Position::Chained(fragment) => {
                self.start(world, self.fresh_run(world, fragment), observer)
            }
            Position::Between => {
                let Some(fragment) = self.draw_next(world, observer) else {
                    self.position = Position::Dead;
                    return Stop::Dead;
                };
                self.start(world, self.fresh_run(world, fragment), observer)
            }
        };
        self.execute(world, run, observer)
    }

    /// Picks the `nth` of [`Self::offered`], and says whether there was one.
    #[inline]
    pub fn choose(&mut self, world: &World, nth: usize, observer: &mut impl Observer) -> bool {
        let (Position::AtMenu(run), Some(&index)) = (self.position, self.offered.get(nth)) else {
            return false;
        };
        let view = View { world, life: self, run };
        let Some(choice) = view.menu().map(|menu| &menu.choices[index as usize]) else {
            return false;
        };
        observer.chose(view, index as usize);
        let (once, body) = (choice.once, choice.body);
        if let Some(slot) = once {
            self.values[slot.index()] = 1;
        }
        self.offered.clear();
        self.position = Position::Running(Run { pc: body, ..run });
        true
    }

    /// Has the open menu judged again on the next step, after its state was changed from outside.
    pub fn reconsider(&mut self) {
        if let Position::AtMenu(run) = self.position {
            self.position = Position::Running(run);
        }
    }

    /// The run that a fragment gets if it starts now. Nothing plays twice in a year, so the age names it.
    #[inline]
    pub fn fresh_run(&self, world: &World, fragment: FragmentId) -> Run {
        Run {
            fragment,
            pc: Pc(0),
            dice: self.seed.and(RUN).and(world[fragment].key).and_number(self.age().into()),
        }
    }

    /// Starts a fragment, whether or not it is eligible.
    #[inline]
    pub fn start(&mut self, world: &World, run: Run, observer: &mut impl Observer) -> Run {
        let fragment = &world[run.fragment];
        if fragment.kind == FragmentKind::Ending {
            self.turn = Turn::Ended;
        }
        let scratch = &mut self.values[world.catalogue.first_scratch().index()..];
        scratch.iter_mut().zip(&fragment.code.scratch).for_each(|(slot, &start)| *slot = start);
        self.position = Position::Running(run);
        observer.began(View { world, life: self, run });
        for &local in &fragment.defaults {
            if self.variable(local).is_none() {
                self.set(local.slot(), self.start_of(&world.catalogue[local]));
                observer.wrote(View { world, life: self, run }, local.slot(), Written::Defaulted);
            }
        }
        run
    }

    #[inline]
    fn execute(&mut self, world: &World, mut run: Run, observer: &mut impl Observer) -> Stop {
        let instructions = world[run.fragment].code.instructions.as_slice();
        let mut steps = 0;
        loop {
            let instruction = &instructions[run.pc.index()];
            let view = View { world, life: self, run };
            let mut next = Pc(run.pc.0 + 1);
            observer.reached(view);
            steps += u64::from(instruction.cost);
            match &instruction.op {
                Op::Say(text) => observer.said(view, *text),
                Op::Remember(text) => observer.remembered(view, *text),
                Op::Branch { condition, otherwise } => {
                    if !observer.judge(view, condition, Asker::Block) {
                        next = *otherwise;
                    }
                }
                Op::Menu(menu) => {
                    if self.offer(world, run, menu, observer) {
                        return Stop::Menu;
                    }
                    next = menu.after;
                }
                Op::Set { slot, assign, value } => {
                    self.assign(world, run, *slot, *assign, value, observer)
                }
                Op::Start { slot, started, value } => {
                    if std::mem::replace(&mut self.values[started.index()], 1) == 0 {
                        self.assign(world, run, *slot, Assign::To, value, observer);
                    }
                }
                Op::Unset(slot) => {
                    self.set(*slot, None);
                    observer.wrote(View { world, life: self, run }, *slot, Written::Erased);
                }
                Op::Effect { stat, amount } => {
                    let slot = Slot::of(*stat);
                    observer.reckoning(view, amount, slot);
                    let before = self.value(slot) as u8;
                    self.set_stat(
                        *stat,
                        self.unbounded_stats[*stat as usize].saturating_add(view.total(amount)),
                    );
                    observer.affected(View { world, life: self, run }, *stat, before);
                }
                Op::Jump(target) => next = *target,
                Op::Goto(_) if steps > MAX_STEPS => {
                    self.position = Position::Stuck(run);
                    return Stop::Stuck;
                }
                Op::Goto(target) => (next, run.dice) = (*target, run.dice.and(RUN)),
                Op::End | Op::Finish => return self.end(world, run, None, observer),
                Op::Next(target) => return self.end(world, run, Some(*target), observer),
                Op::Die(cause) => {
                    observer.died(view, *cause);
                    self.end(world, run, None, observer);
                    self.position = Position::Dead;
                    return Stop::Dead;
                }
            }
            run.pc = next;
        }
    }

    #[inline(always)]
    fn assign(
        &mut self,
        world: &World,
        run: Run,
        slot: Slot,
        assign: Assign,
        value: &Sum,
        observer: &mut impl Observer,
    ) {
        let view = View { world, life: self, run };
        observer.reckoning(view, value, slot);
        self.set(slot, Some(assign.apply(self.value(slot), view.total(value))));
        observer.wrote(View { world, life: self, run }, slot, Written::Assigned(assign));
    }

    /// Opens the menu, unless there is nothing to pick.
    #[inline(always)]
    fn offer(
        &mut self,
        world: &World,
        run: Run,
        menu: &Menu,
        observer: &mut impl Observer,
    ) -> bool {
        // Each choice is written down and then kept or not, as a branch here is often mispredicted.
        let (mut offered, mut count) = (std::mem::take(&mut self.offered), 0);
        offered.resize(menu.choices.len(), 0);
        for (index, choice) in (0..).zip(&menu.choices) {
            let view = View { world, life: self, run };
            let is_fresh = choice.once.is_none_or(|slot| self.value(slot) == 0);
            offered[count] = index;
            count += usize::from(match &choice.requires {
                Some(requires) if is_fresh => observer.judge(view, requires, Asker::Choice),
                _ => is_fresh,
            });
        }
        offered.truncate(count);
        self.offered = offered;
        if self.offered.is_empty() {
            return false;
        }
        self.position = Position::AtMenu(run);
        observer.offered(View { world, life: self, run }, menu);
        true
    }

    #[inline]
    fn end(
        &mut self,
        world: &World,
        run: Run,
        then: Option<FragmentId>,
        observer: &mut impl Observer,
    ) -> Stop {
        self.unbounded_stats = Stat::ALL.map(|stat| self.value(Slot::of(stat)));
        self.mark_played(world, run.fragment);
        self.position = Position::Between;
        if let Some(target) = then {
            let refusal = self.refusal(world, target, world[run.fragment].key);
            if refusal.is_none() {
                self.position = Position::Chained(target);
            }
            observer.chained(View { world, life: self, run }, target, refusal);
        }
        observer.ended(View { world, life: self, run });
        Stop::Between
    }
}
