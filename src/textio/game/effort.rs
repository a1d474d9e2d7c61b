//! The limits that stop a scenario from running away between two inputs.

use std::cell::Cell;

use crate::diagnostic::{Diagnostic, Span};
use crate::textio::scenario::{Claim, Guard};
use crate::textio::values::Values;

const MOST_STEPS: usize = 100_000;
/// One step can do any amount, so the text that is tested, stored or printed is counted too.
const MOST_WORK: usize = 10_000_000;
const DEEPEST: usize = 256;

/// What stops play.
pub enum Fault {
    EndlessLoop,
    Overworked,
    TooDeep,
    DivisionByZero,
}

/// What has been spent since the last input.
#[derive(Default)]
pub struct Effort {
    steps: usize,
    work: Cell<usize>,
}

impl Effort {
    pub fn step(&mut self) -> Result<(), Fault> {
        self.steps += 1;
        if self.steps > MOST_STEPS { Err(Fault::EndlessLoop) } else { Ok(()) }
    }

    pub fn spend(&self, work: usize) -> Result<(), Fault> {
        self.work.update(|spent| spent + work);
        if self.work.get() > MOST_WORK { Err(Fault::Overworked) } else { Ok(()) }
    }

    /// Spends what it will take to try a guard.
    pub fn weigh(&self, guard: &Guard, values: &Values) -> Result<(), Fault> {
        let work = guard.iter().map(|test| match test.claim {
            Claim::At(_) => test.length + values.at.text.len(),
            _ => test.length,
        });
        self.spend(1 + work.sum::<usize>())
    }
}

/// The depth one level further in.
pub fn descend(depth: usize) -> Result<usize, Fault> {
    if depth < DEEPEST { Ok(depth + 1) } else { Err(Fault::TooDeep) }
}

impl Fault {
    pub fn at(self, place: Span) -> Diagnostic {
        let (code, message, help) = match self {
            Self::EndlessLoop => (
                "endless-loop",
                format!("an endless loop: {MOST_STEPS} steps ran without waiting for input"),
                "an act starts again when it ends, so it needs a `<select>` or a `<go>` that leaves",
            ),
            Self::Overworked => (
                "too-much-work",
                format!("this passes the limit of {MOST_WORK} bytes handled between two inputs"),
                "look for an endless loop, or definitions that summon each other many times over",
            ),
            Self::TooDeep => (
                "endless-summoning",
                format!("summoning from here goes deeper than the limit of {DEEPEST} levels"),
                "look for a definition that summons itself",
            ),
            Self::DivisionByZero => (
                "division-by-zero",
                "this divides by zero".to_owned(),
                "an unset variable counts as 0; test the divisor first, with `var=\"NAME\"`",
            ),
        };
        Diagnostic::error(code, place, message).help(help)
    }
}
