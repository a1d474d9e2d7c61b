//! Everything that a goal depends on, as a graph of needs: the goal's conditions, the lines that
//! could meet them, the conditions on the way to those lines, and so on back.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use rustc_hash::{FxHashMap, FxHashSet};

use super::flow::Backflow;
use super::goal::Goal;
use super::spoiler::Spoiler;
use crate::explore::demand::{Demand, Linear, Move, has_steps};
use crate::explore::links::Links;
use crate::vocabulary::{Ages, FragmentKind, Stat};
use crate::world::{Condition, FragmentId, Op, Pc, Slot, Test, World};

/// The nearest needs are kept, so that measuring a life takes no longer in a larger world.
const MOST_NEEDS: usize = 3000;

/// A value with more writers than this is taken to move freely, as a stat usually does.
pub const MOST_WRITERS: usize = 250;

/// How many fragments that could spoil it are watched on the way to the goal.
const MOST_HAZARDS: usize = 32;

/// How many lines that could undo a demand are steered round.
const MOST_SPOILERS: usize = 250;

pub type NeedId = usize;

pub struct Plan<'w> {
    pub needs: Vec<Need<'w>>,
    pub root: NeedId,
    /// For each fragment, whether playing it can bring the goal nearer or put it further off.
    pub matters: Vec<bool>,
    pub has_spoilers: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outlook {
    /// Supposes that nothing gained is ever lost.
    Hopeful,
    /// Also steers round each [`Spoiler`], which can make a plan many times larger.
    Wary,
}

pub struct Need<'w> {
    pub rule: Rule<'w>,
    pub inputs: Vec<NeedId>,
}

pub enum Rule<'w> {
    /// Every input, and this much besides.
    All(f64),
    Any,
    /// To be in this stretch of a fragment, or come to it by any input.
    Place(FragmentId, RangeInclusive<Pc>),
    /// The fragment has not used up its plays, nor has its group, and is on no avoided topic.
    Unspent(FragmentId),
    /// The life is not yet past these ages, at which the fragment may come.
    InTime(FragmentId, Ages),
    /// It has been played, or can start by the input.
    Played(FragmentId),
    Unplayed(FragmentId),
    /// A fragment that would spoil the goal is behind the life, or is got past by any input.
    Survived(FragmentId),
    /// A term as its fragment writes it, met by any input.
    Term(FragmentId, &'w Condition),
    Amount(Amount),
}

/// A demand on the numbers. Each input is the way to the lever at the same position.
pub struct Amount {
    pub reader: FragmentId,
    pub demand: Demand,
    pub levers: Vec<Lever>,
    /// There may be ways to meet it that are not among the levers.
    pub is_open: bool,
    /// Some line adds to or takes from a slot that it reads.
    is_counted: bool,
}

pub struct Lever {
    pub slot: Slot,
    pub weight: f64,
    /// Absent when getting to it meets the demand outright.
    pub change: Option<Move>,
    pub repeats: bool,
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Key {
    Start(FragmentId),
    Place(FragmentId, Pc),
    /// Whose transients it reads, and its weights and bounds bit for bit.
    Amount(Option<FragmentId>, Vec<(Slot, u64)>, [u64; 3]),
}

struct Planner<'a, 'w> {
    world: &'w World,
    links: &'a Links<'w>,
    plan: Plan<'w>,
    outlook: Outlook,
    known: FxHashMap<Key, NeedId>,
    unexplored: VecDeque<(Key, NeedId)>,
    flows: FxHashMap<FragmentId, Backflow>,
    /// The fragments that some term wants unplayed.
    shunned: FxHashSet<FragmentId>,
    /// The need to get past each line, unless it is still being made.
    spoilers: FxHashMap<(FragmentId, Pc), Option<NeedId>>,
    watched: FxHashSet<(Slot, Option<FragmentId>)>,
}

/// Stands for whatever lies past [`MOST_NEEDS`].
pub const UNEXPLORED: NeedId = 0;

impl<'w> Plan<'w> {
    pub fn new(world: &'w World, links: &Links<'w>, goal: Goal<'w>, outlook: Outlook) -> Self {
        let needs = vec![Need { rule: Rule::All(20.0), inputs: Vec::new() }];
        let mut planner = Planner {
            world,
            links,
            plan: Self {
                needs,
                root: UNEXPLORED,
                matters: vec![false; world.fragments.len()],
                has_spoilers: false,
            },
            outlook,
            known: FxHashMap::default(),
            unexplored: VecDeque::new(),
            flows: FxHashMap::default(),
            shunned: FxHashSet::default(),
            spoilers: FxHashMap::default(),
            watched: FxHashSet::default(),
        };
        let mut parts = planner.goal(goal);
        parts.extend(planner.hazards(goal.fragment()));
        planner.plan.root = planner.add(Rule::All(0.0), parts);
        while planner.plan.needs.len() < MOST_NEEDS
            && let Some((key, id)) = planner.unexplored.pop_front()
        {
            planner.plan.needs[id].inputs = match key {
                Key::Start(fragment) => planner.ways_to_start(fragment),
                Key::Place(fragment, pc) => planner.ways_into(fragment, pc),
                Key::Amount(..) => planner.ways_to_meet(id),
            };
        }
        Self { has_spoilers: !planner.spoilers.is_empty(), ..planner.plan }
    }
}

impl Amount {
    /// Whether it can be met a little at a time.
    pub fn is_stepped(&self) -> bool {
        self.is_open || self.demand.weights.len() > 1 || self.is_counted
    }
}

impl<'w> Planner<'_, 'w> {
    fn goal(&mut self, goal: Goal<'w>) -> Vec<NeedId> {
        match goal {
            Goal::Arrive(target) => {
                let place = self.place(target.fragment, target.pc);
                let shown = target.shown_if.map(|shown| self.verdict(target.fragment, shown, true));
                [place].into_iter().chain(shown).collect()
            }
            Goal::Ready { fragment, ages } => {
                self.plan.matters[fragment.index()] = true;
                let mut parts = vec![self.add(Rule::InTime(fragment, ages), Vec::new())];
                match self.world[fragment].kind {
                    FragmentKind::Linked => parts.push(self.start(fragment)),
                    _ => parts.extend(self.eligibility(fragment)),
                }
                parts
            }
        }
    }

    fn hazards(&mut self, goal: FragmentId) -> Vec<NeedId> {
        let mut hazards = Vec::new();
        for (id, fragment) in self.world.fragments() {
            if id == goal || !fragment.code.ops().any(|(_, op)| matches!(op, Op::Die(_))) {
                continue;
            }
            self.plan.matters[id.index()] |= fragment.kind != FragmentKind::Ending;
            let is_in_the_way = fragment.kind == FragmentKind::Milestone
                && fragment.ages.first <= self.world[goal].ages.first;
            if is_in_the_way && hazards.len() < MOST_HAZARDS {
                let exits = (fragment.code.ops())
                    .filter(|(_, op)| matches!(op, Op::End | Op::Finish | Op::Next(_)));
                let mut ways: Vec<_> = exits.map(|(pc, _)| self.place(id, pc)).collect();
                ways.extend(fragment.requires.as_ref().map(|when| self.verdict(id, when, false)));
                hazards.push(self.add(Rule::Survived(id), ways));
            }
        }
        hazards
    }

    fn add(&mut self, rule: Rule<'w>, inputs: Vec<NeedId>) -> NeedId {
        self.plan.needs.push(Need { rule, inputs });
        self.plan.needs.len() - 1
    }

    /// The need with this key. A new one waits its turn to be explored.
    fn shared(&mut self, key: Key, rule: Rule<'w>) -> NeedId {
        if let Some(&id) = self.known.get(&key) {
            return id;
        }
        let id = self.add(rule, vec![UNEXPLORED]);
        self.known.insert(key.clone(), id);
        self.unexplored.push_back((key, id));
        id
    }

    fn flow(&mut self, fragment: FragmentId) -> &Backflow {
        self.flows.entry(fragment).or_insert_with(|| Backflow::of(&self.world[fragment].code))
    }

    fn start(&mut self, fragment: FragmentId) -> NeedId {
        self.plan.matters[fragment.index()] = true;
        self.shared(Key::Start(fragment), Rule::All(0.0))
    }

    fn place(&mut self, fragment: FragmentId, pc: Pc) -> NeedId {
        self.plan.matters[fragment.index()] = true;
        let code = &self.world[fragment].code;
        let head = self.flow(fragment).head_of_stretch(code, pc);
        self.shared(Key::Place(fragment, pc), Rule::Place(fragment, head..=pc))
    }

    fn amount(&mut self, reader: FragmentId, demand: Demand) -> NeedId {
        let mut owner = None;
        for &(slot, _) in &demand.weights {
            let holder = self.links.owner(slot, reader);
            owner = owner.or(holder);
            if self.watched.insert((slot, holder)) {
                let writes = self.links.writes(slot, reader);
                writes.iter().for_each(|write| self.plan.matters[write.fragment.index()] = true);
            }
        }
        let weights = demand.weights.iter().map(|&(slot, weight)| (slot, weight.to_bits()));
        let bounds = [demand.low, demand.high, demand.luck].map(f64::to_bits);
        let key = Key::Amount(owner, weights.collect(), bounds);
        let amount =
            Amount { reader, demand, levers: Vec::new(), is_open: true, is_counted: false };
        self.shared(key, Rule::Amount(amount))
    }

    fn verdict(&mut self, reader: FragmentId, condition: &'w Condition, wanted: bool) -> NeedId {
        let ways = match &condition.test {
            Test::Not(inner) if inner.parts().is_empty() => {
                self.ways_to_judge(reader, inner, !wanted)
            }
            Test::Not(inner) => return self.verdict(reader, inner, !wanted),
            Test::All(parts) | Test::Any(parts) => {
                let needs_all = matches!(condition.test, Test::All(_)) == wanted;
                let parts = parts.iter().map(|part| self.verdict(reader, part, wanted)).collect();
                return self.add(if needs_all { Rule::All(0.0) } else { Rule::Any }, parts);
            }
            _ => self.ways_to_judge(reader, condition, wanted),
        };
        self.add(Rule::Term(reader, condition), ways)
    }

    fn ways_to_judge(&mut self, reader: FragmentId, term: &Condition, wanted: bool) -> Vec<NeedId> {
        let Test::Played(fragment) = term.test else {
            let demands = Demand::of(term, wanted).into_iter();
            return demands.map(|demand| self.unspoilt(reader, demand)).collect();
        };
        self.plan.matters[fragment.index()] = true;
        if !wanted {
            return vec![self.unplayed(fragment)];
        }
        let start = self.start(fragment);
        vec![self.add(Rule::Played(fragment), vec![start])]
    }

    /// A demand, and the way round whatever would undo it.
    fn unspoilt(&mut self, reader: FragmentId, demand: Demand) -> NeedId {
        let spoilers = match self.outlook {
            Outlook::Wary => Spoiler::all(self.world, self.links, reader, &demand),
            Outlook::Hopeful => Vec::new(),
        };
        let mut parts = vec![self.amount(reader, demand)];
        parts.extend(spoilers.into_iter().filter_map(|spoiler| self.past(spoiler)));
        if let [only] = parts[..] { only } else { self.add(Rule::All(0.0), parts) }
    }

    fn past(&mut self, Spoiler { write, escapes }: Spoiler<'w>) -> Option<NeedId> {
        let line = (write.fragment, write.pc);
        if self.spoilers.contains_key(&line) || self.spoilers.len() >= MOST_SPOILERS {
            return *self.spoilers.get(&line)?;
        }
        self.spoilers.insert(line, None);
        let escape = |(condition, verdict)| self.verdict(write.fragment, condition, verdict);
        let ways = escapes.into_iter().map(escape).collect();
        let need = Some(self.add(Rule::Survived(write.fragment), ways));
        self.spoilers.insert(line, need);
        need
    }

    /// A milestone plays whenever it can, so keeping it unplayed means keeping it ineligible.
    fn unplayed(&mut self, id: FragmentId) -> NeedId {
        let mut parts = vec![self.add(Rule::Unplayed(id), Vec::new())];
        if self.shunned.insert(id) {
            for (caller, _) in self.links.callers(id) {
                self.plan.matters[caller.index()] = true;
            }
            let fragment = &self.world[id];
            if let (FragmentKind::Milestone, Some(requires)) = (fragment.kind, &fragment.requires)
                && self.shunned.len() <= MOST_HAZARDS
            {
                let barred = self.verdict(id, requires, false);
                parts.push(self.add(Rule::Survived(id), vec![barred]));
            }
        }
        self.add(Rule::All(0.0), parts)
    }

    fn eligibility(&mut self, id: FragmentId) -> Vec<NeedId> {
        let requires = self.world[id].requires.as_ref();
        let requires = requires.map(|requires| self.verdict(id, requires, true));
        requires.into_iter().chain([self.add(Rule::Unspent(id), Vec::new())]).collect()
    }

    fn ways_to_start(&mut self, id: FragmentId) -> Vec<NeedId> {
        let (fragment, rules) = (&self.world[id], &self.world.rules);
        let callers = self.links.callers(id).iter().take(MOST_WRITERS);
        let mut ways: Vec<_> = callers.map(|&(caller, pc)| self.place(caller, pc)).collect();
        if self.links.callers(id).len() > MOST_WRITERS {
            ways.push(UNEXPLORED);
        }
        if fragment.kind != FragmentKind::Linked {
            let mut drawn = vec![self.add(Rule::InTime(id, fragment.ages), Vec::new())];
            let mut ages = fragment.ages.first..=fragment.ages.last.min(rules.max_age);
            if fragment.kind == FragmentKind::Ending
                && !ages.any(|age| age == rules.max_age || rules.per_thousand(age) > 0)
            {
                let weights = vec![(Slot::of(Stat::Vitality), 1.0)];
                let spent = Demand { weights, low: f64::NEG_INFINITY, high: 0.0, luck: 0.0 };
                drawn.push(self.amount(id, spent));
            }
            ways.push(self.add(Rule::All(2.0), drawn));
        }
        let mut parts = self.eligibility(id);
        parts.push(self.add(Rule::Any, ways));
        parts
    }

    fn ways_into(&mut self, fragment: FragmentId, end: Pc) -> Vec<NeedId> {
        let code = &self.world[fragment].code;
        let flow = self.flow(fragment);
        let head = flow.head_of_stretch(code, end);
        let predecessors = flow.predecessors(head).to_vec();
        let mut ways = Vec::from_iter((head == Pc(0)).then(|| self.start(fragment)));
        for &from in predecessors.iter().take(MOST_NEEDS) {
            let mut parts = vec![self.place(fragment, from)];
            match code.op(from) {
                Op::Branch { condition, otherwise } if otherwise.0 != from.0 + 1 => {
                    parts.push(self.verdict(fragment, condition, head != *otherwise))
                }
                Op::Menu(menu) => {
                    match menu.choices.binary_search_by_key(&head, |each| each.body) {
                        Ok(picked) => {
                            let gate = menu.choices[picked].requires.as_ref();
                            parts.extend(gate.map(|gate| self.verdict(fragment, gate, true)));
                        }
                        Err(_) => {
                            let lasting = menu.choices.iter().filter(|choice| !choice.once);
                            let gates = lasting.filter_map(|choice| choice.requires.as_ref());
                            parts.extend(gates.map(|gate| self.verdict(fragment, gate, false)));
                        }
                    }
                }
                _ => {
                    ways.extend(parts);
                    continue;
                }
            }
            let toll = if matches!(code.op(from), Op::Menu(_)) { 1.0 } else { 0.0 };
            ways.push(self.add(Rule::All(toll), parts));
        }
        ways
    }

    fn ways_to_meet(&mut self, id: NeedId) -> Vec<NeedId> {
        let Rule::Amount(Amount { reader, demand, is_counted, .. }) = &mut self.plan.needs[id].rule
        else {
            return Vec::new();
        };
        *is_counted =
            demand.weights.iter().any(|&(slot, _)| has_steps(self.links.writes(slot, *reader)));
        let (reader, demand) = (*reader, demand.clone());
        let helpers: Vec<_> =
            demand.helpers(self.world, self.links, reader).take(MOST_WRITERS + 1).collect();
        if helpers.len() > MOST_WRITERS || demand.low > demand.high {
            if let Rule::Amount(amount) = &mut self.plan.needs[id].rule {
                amount.is_open = demand.low <= demand.high;
            }
            return Vec::new();
        }
        let (mut ways, mut levers, mut is_open) = (Vec::new(), Vec::new(), false);
        for (write, weight) in helpers {
            let (change, beforehand) = match Move::of(&write) {
                Move::To(value) if !value.weights.is_empty() && demand.weights.len() == 1 => {
                    (None, Some(Demand::on(&value, demand.low, demand.high)))
                }
                Move::To(value) if !value.weights.is_empty() => (None, None),
                Move::By(step) if !step.weights.is_empty() => {
                    is_open = true;
                    let wanted = if demand.low.is_finite() == (weight > 0.0) { 1.0 } else { -1.0 };
                    let (near, far): (f64, f64) = (wanted, wanted * f64::INFINITY);
                    let useful = Demand::on(&step, near.min(far), near.max(far));
                    let unit = Linear { weights: Vec::new(), least: wanted, most: wanted };
                    (Some(Move::By(unit)), Some(useful))
                }
                change => (Some(change), None),
            };
            if beforehand.as_ref().is_some_and(|demand| demand.low > demand.high) {
                continue;
            }
            let mut way = self.place(write.fragment, write.pc);
            if let Some(beforehand) = beforehand {
                let parts = vec![way, self.amount(write.fragment, beforehand)];
                way = self.add(Rule::All(0.0), parts);
            }
            let repeats =
                self.world[write.fragment].repeat.is_some() || self.flow(write.fragment).loops;
            ways.push(way);
            levers.push(Lever { slot: write.slot, weight, change, repeats });
        }
        if let Rule::Amount(amount) = &mut self.plan.needs[id].rule {
            (amount.levers, amount.is_open) = (levers, is_open);
        }
        ways
    }
}
