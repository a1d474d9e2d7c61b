//! The interpreter. It does no I/O: a front end asks it for one beat at a time.

mod effort;
mod matching;
mod message;

use std::collections::VecDeque;
use std::slice;

pub use message::{Passage, plain_text};

use super::save::Progress;
use super::scenario::{
    Action, Branches, Calculation, Entry, Guard, Manner, Name, Operand, Operator, Paragraph, Rgb,
    Scenario, Step, Term, Text,
};
use super::values::{Label, Values, Variable};
use crate::diagnostic::{Report, Span};
use crate::dice::{Key, Stream};
use effort::{Effort, Fault};
use matching::Verdict;

/// What the player sees next.
pub enum Beat {
    Message(Vec<Passage>),
    Clear,
    /// Wait for a key, and then call [`Game::acknowledge`].
    Pause,
    /// Nothing more happens until [`Game::command`] accepts a line.
    Prompt,
}

pub enum Reply {
    Accepted,
    Unmatched,
    /// The line was `quit`, and the scenario has no use of its own for that word here.
    Quit,
}

pub struct Game<'s> {
    scenario: &'s Scenario,
    values: Values,
    dice: Stream,
    /// The top-level act now running.
    act: usize,
    /// Where the previous play ended, until `<go/>` uses it or another act is entered.
    resume: Option<usize>,
    /// What is left of each open body, innermost last.
    stack: Vec<slice::Iter<'s, Step>>,
    /// The select that is waiting for a command.
    select: Option<&'s [Entry]>,
    beats: VecDeque<Beat>,
    /// Whether a message has been shown since the last wait.
    unread: bool,
    effort: Effort,
    /// The element to blame for a fault.
    place: Span,
}

impl<'s> Game<'s> {
    pub fn new(scenario: &'s Scenario, saved: Progress, seed: u64) -> Self {
        let mut acts = scenario.acts.iter();
        let resume = acts.position(|act| *act.file == saved.file && act.id == saved.act);
        Self {
            scenario,
            values: saved.values,
            dice: Key::seed(seed).and(Key::of("textio")).stream(),
            act: scenario.start,
            resume: resume.filter(|&act| act != scenario.start),
            stack: Vec::new(),
            select: None,
            beats: VecDeque::new(),
            unread: false,
            effort: Effort::default(),
            place: Span::default(),
        }
    }

    pub fn advance(&mut self) -> Result<Beat, Report> {
        loop {
            if let Some(beat) = self.beats.pop_front() {
                return Ok(beat);
            }
            if self.select.is_some() {
                return Ok(Beat::Prompt);
            }
            self.step().map_err(|fault| self.report(fault))?;
        }
    }

    /// Records that a person ended a pause, so the scenario is not running away.
    pub fn acknowledge(&mut self) {
        self.effort = Effort::default();
    }

    pub fn command(&mut self, line: &str) -> Result<Reply, Report> {
        let Some(entries) = self.select else { return Ok(Reply::Unmatched) };
        self.acknowledge();
        match matching::judge(self, entries, line).map_err(|fault| self.report(fault))? {
            Verdict::Unmatched => Ok(Reply::Unmatched),
            Verdict::Quit => Ok(Reply::Quit),
            Verdict::Run { body, at } => {
                if let Some(text) = at {
                    self.values.at = Label { text, colour: None };
                }
                self.select = None;
                self.stack.push(body.iter());
                Ok(Reply::Accepted)
            }
        }
    }

    /// What stands before the `>`.
    pub fn prompt(&self) -> Vec<Passage> {
        let mut passages = Vec::new();
        for label in [&self.values.pla, &self.values.at] {
            if !label.text.is_empty() {
                let gap = if passages.is_empty() { "" } else { " " };
                let colour = label.colour.or(self.scenario.acts[self.act].colour);
                passages.push(Passage { text: format!("{gap}{}", label.text), colour });
            }
        }
        passages
    }

    pub fn inventory(&self) -> Vec<&str> {
        self.values.inventory()
    }

    pub fn progress(&self) -> Progress {
        let act = &self.scenario.acts[self.resume.unwrap_or(self.act)];
        Progress { file: act.file.to_string(), act: act.id.clone(), values: self.values.clone() }
    }

    fn step(&mut self) -> Result<(), Fault> {
        let Some(body) = self.stack.last_mut() else {
            let act = &self.scenario.acts[self.act];
            self.place = act.span;
            self.effort.step()?;
            return self.open(&act.body);
        };
        let Some(step) = body.next() else {
            self.stack.pop();
            return Ok(());
        };
        self.place = step.span;
        self.effort.step()?;
        if self.holds(&step.guard)? { self.perform(&step.action) } else { Ok(()) }
    }

    fn perform(&mut self, action: &'s Action) -> Result<(), Fault> {
        let scenario = self.scenario;
        match action {
            Action::Block(body) => self.open(body)?,
            Action::Call(act) => self.open(&scenario.acts[*act].body)?,
            Action::Jump(jump) => self.enter(scenario.jumps[*jump]),
            Action::Again if self.act != scenario.start => self.enter(self.act),
            Action::Again => self.resume.into_iter().for_each(|act| self.enter(act)),
            Action::Select(entries) => (self.select, self.unread) = (Some(&entries[..]), false),
            Action::Say(paragraph) => self.say(paragraph, None, None)?,
            Action::SayDefined(paragraph, manner, colour) => {
                self.say(&scenario.paragraphs[*paragraph], *manner, *colour)?;
            }
            Action::Pause(manner) => {
                self.unread = true;
                self.make_way(*manner);
            }
            Action::Inventory(colour) => self.show(message::inventory(self, *colour)?, None),
            Action::Calculate(name, calculation) => self.calculate(name, calculation)?,
            Action::Store(shelf, name, text) => {
                let length = if let Text::String(text) = text { text.len() } else { 0 };
                self.effort.spend(name.len() + length)?;
                self.values.store(*shelf, name, text);
            }
            Action::ResetVariables => self.values.var.clear(),
            Action::Reset(shelf) => self.values.reset(*shelf),
            Action::At(text, colour) => {
                self.values.at = Label { text: text.clone(), colour: *colour };
            }
            Action::Pla(text, colour) => {
                self.values.pla = Label { text: text.clone(), colour: *colour };
            }
        }
        Ok(())
    }

    fn open(&mut self, body: &'s Branches<Vec<Step>>) -> Result<(), Fault> {
        if let Some(steps) = self.branch(body)? {
            effort::descend(self.stack.len())?;
            self.stack.push(steps.iter());
        }
        Ok(())
    }

    fn enter(&mut self, act: usize) {
        if act != self.scenario.start {
            self.resume = None;
        }
        self.act = act;
        self.stack.clear();
    }

    /// `manner` and `colour` come from the element that summoned the paragraph, if one did.
    fn say(
        &mut self,
        paragraph: &Paragraph,
        manner: Option<Manner>,
        colour: Option<Rgb>,
    ) -> Result<(), Fault> {
        if let Some(inlines) = self.branch(&paragraph.content)? {
            let passages = message::compose(self, inlines, paragraph.colour.or(colour))?;
            self.show(passages, manner.or(paragraph.manner));
        }
        Ok(())
    }

    fn show(&mut self, passages: Vec<Passage>, manner: Option<Manner>) {
        self.make_way(manner);
        self.beats.push_back(Beat::Message(passages));
        self.unread = true;
    }

    fn make_way(&mut self, manner: Option<Manner>) {
        if std::mem::take(&mut self.unread) && manner != Some(Manner::Nonstop) {
            self.beats.push_back(Beat::Pause);
        }
        if manner == Some(Manner::Clear) {
            self.beats.push_back(Beat::Clear);
        }
    }

    fn calculate(&mut self, name: &Name, calculation: &Calculation) -> Result<(), Fault> {
        self.effort.spend(name.len())?;
        let value = match calculation {
            Calculation::Bool(value) => value.then_some(Variable::True),
            Calculation::Assign(Operand::Term(Term::Variable(source))) => {
                self.values.var.get(source).copied()
            }
            Calculation::Assign(operand) => Some(Variable::Number(self.evaluate(operand))),
            Calculation::Apply(operator, operand) => {
                let (left, right) = (self.values.number(name), self.evaluate(operand));
                Some(Variable::Number(match operator {
                    Operator::Add => left.saturating_add(right),
                    Operator::Subtract => left.saturating_sub(right),
                    Operator::Multiply => left.saturating_mul(right),
                    _ if right == 0 => return Err(Fault::DivisionByZero),
                    Operator::Divide => left.saturating_div(right),
                    Operator::Remainder => left.wrapping_rem(right),
                }))
            }
        };
        match value {
            Some(value) => self.values.var.insert(name.clone(), value),
            None => self.values.var.remove(name),
        };
        Ok(())
    }

    fn evaluate(&mut self, operand: &Operand) -> i64 {
        match operand {
            Operand::Term(term) => self.values.term(term),
            Operand::Dice(dice) => dice.roll(&mut self.dice),
        }
    }

    fn branch<'b, T>(&self, branches: &'b Branches<T>) -> Result<Option<&'b T>, Fault> {
        for (guard, content) in branches {
            if self.holds(guard)? {
                return Ok(Some(content));
            }
        }
        Ok(None)
    }

    fn holds(&self, guard: &Guard) -> Result<bool, Fault> {
        self.effort.weigh(guard, &self.values)?;
        Ok(guard.iter().all(|test| self.values.passes(test)))
    }

    fn report(&self, fault: Fault) -> Report {
        Report::new(self.scenario.report.sources.clone(), vec![fault.at(self.place)])
    }
}
