//! How far a life is from its goal: roughly, the draws and choices still to come, supposing that
//! nothing gained is ever lost.

use super::plan::{Amount, NeedId, Plan, Rule};
use crate::explore::demand::Move;
use crate::life::{Life, Refusal};
use crate::world::{FragmentId, Operand, Slot, World};

/// The distance of something that can no longer happen. It is finite so that, among hopeless
/// lives, the nearer can still be told.
pub const LOST: f64 = 1e12;

/// A hazard might be dodged in ways that the plan cannot see, so it is never [`LOST`].
const DOOMED: f64 = 1e6;
const A_YEAR: f64 = 0.02;
/// For each line that must still change a value, and for each unit that it is short by.
const A_WRITE: f64 = 4.0;
const A_UNIT: f64 = 1.0;
/// For a value that the plan knows no sure way to change.
const A_GUESS: f64 = 200.0;
const MOST_SWEEPS: usize = 48;

pub struct Gauge<'w> {
    world: &'w World,
    pub plan: Plan<'w>,
    /// Every need after its inputs, so far as loops allow.
    order: Vec<NeedId>,
    has_loops: bool,
    /// Of each need, for the life that was last measured.
    pub distances: Vec<f64>,
    /// Work done since this was last taken.
    pub steps: u64,
}

impl<'w> Gauge<'w> {
    pub fn new(world: &'w World, plan: Plan<'w>) -> Self {
        let (order, has_loops) = inputs_first(&plan);
        Self { world, distances: vec![0.0; plan.needs.len()], plan, order, has_loops, steps: 0 }
    }

    pub fn measure(&mut self, life: &Life) -> f64 {
        self.distances.fill(f64::INFINITY);
        let mut pending = self.order.clone();
        for _ in 0..MOST_SWEEPS {
            let mut has_changed = false;
            pending.retain(|&id| {
                let need = &self.plan.needs[id];
                self.steps += 1 + need.inputs.len() as u64;
                let distance = self.distance(life, id);
                if distance < self.distances[id] {
                    self.distances[id] = distance;
                    has_changed = true;
                }
                distance > 0.0 && !need.inputs.is_empty()
            });
            if !(has_changed && self.has_loops) {
                break;
            }
        }
        self.distances[self.plan.root]
    }

    fn distance(&self, life: &Life, id: NeedId) -> f64 {
        let need = &self.plan.needs[id];
        let inputs = need.inputs.iter().map(|&input| self.distances[input]);
        let nearest = || inputs.clone().reduce(f64::min).unwrap_or(LOST);
        let is_in = |fragment| life.run().is_some_and(|run| run.fragment == fragment);
        let has_played = |fragment| life.plays(fragment).times > 0;
        let lost_if = |is_lost| if is_lost { LOST } else { 0.0 };
        match &need.rule {
            Rule::All(toll) => toll + inputs.sum::<f64>(),
            Rule::Any | Rule::Term(..) => nearest(),
            Rule::Place(fragment, stretch) => match life.run() {
                Some(run) if run.fragment == *fragment && stretch.contains(&run.pc) => 0.0,
                _ => nearest(),
            },
            &Rule::Unspent(fragment) => lost_if(
                (is_in(fragment) && self.world[fragment].repeat.is_none())
                    || matches!(
                        life.refusal(self.world, fragment, Life::THE_YEAR),
                        Some(Refusal::AlreadyPlayed | Refusal::Group | Refusal::Topic)
                    ),
            ),
            Rule::InTime(_, ages) => {
                lost_if(life.age() > ages.last || ages.first > self.world.rules.max_age)
                    + f64::from(ages.first.saturating_sub(life.age())) * A_YEAR
            }
            &Rule::Played(fragment) if has_played(fragment) || is_in(fragment) => 0.0,
            Rule::Played(_) => nearest(),
            &Rule::Unplayed(fragment) => lost_if(has_played(fragment)),
            &Rule::Survived(fragment) => {
                let is_behind = has_played(fragment) || life.age() > self.world[fragment].ages.last;
                if is_behind { 0.0 } else { nearest().min(DOOMED) }
            }
            Rule::Amount(amount) => self.to_meet(life, amount, &need.inputs),
        }
    }

    fn to_meet(&self, life: &Life, amount: &Amount, ways: &[NeedId]) -> f64 {
        let demand = &amount.demand;
        let value = |slot| self.value(life, amount.reader, slot);
        let total: f64 = demand.weights.iter().map(|&(slot, weight)| value(slot) * weight).sum();
        let gap = demand.gap(total);
        let margin = (total - demand.low).min(demand.high - total).max(0.0);
        let bad_luck = (demand.luck - margin).max(0.0) / (demand.luck + 1.0) * A_WRITE;
        if gap == 0.0 {
            return bad_luck;
        }
        if demand.weights.iter().any(|&(slot, weight)| slot == Slot::AGE && weight * gap > 0.0) {
            return bad_luck + gap.abs() * A_YEAR;
        }

        // Each lever as its distance, how much of the gap it closes, and whether it can do so again.
        let mut pulls = Vec::new();
        let (mut outright, mut least_lost) = (f64::INFINITY, None::<f64>);
        for (lever, &way) in amount.levers.iter().zip(ways) {
            let (distance, toward) = (self.distances[way], lever.weight * gap.signum());
            let (range, from, repeats) = match &lever.change {
                _ if distance >= LOST => {
                    least_lost = Some(least_lost.map_or(distance, |least| least.min(distance)));
                    continue;
                }
                Some(Move::By(step)) => (step, 0.0, lever.repeats),
                Some(Move::To(to)) => (to, value(lever.slot), false),
                None => {
                    outright = outright.min(distance + A_WRITE);
                    continue;
                }
            };
            let gain = ((range.least - from) * toward).max((range.most - from) * toward);
            if gain > 0.0 {
                pulls.push((distance + A_WRITE, gain.min(gap.abs()), repeats));
            }
        }
        pulls.sort_by(|one, other| (one.0 / one.1).total_cmp(&(other.0 / other.1)));
        let (mut left, mut spent) = (gap.abs(), 0.0);
        for (distance, gain, repeats) in pulls {
            if repeats || gain >= left {
                let times = (left / gain).ceil();
                outright = outright.min(spent + distance + ((times - 1.0) * A_WRITE).min(DOOMED));
            }
            if gain >= left {
                break;
            }
            (left, spent) = (left - gain, spent + distance);
        }
        let unaided = if amount.is_open {
            spent + A_GUESS
        } else {
            least_lost.filter(|least| least.is_finite()).unwrap_or(LOST)
        };
        // The members of an enum are no nearer for being neighbours.
        let short = if amount.is_stepped() { gap.abs() } else { 1.0 };
        bad_luck + outright.min(unaided) + A_UNIT * short.min(100.0 + short.sqrt().sqrt())
    }

    /// What `reader` would find in a slot, were it playing.
    fn value(&self, life: &Life, reader: FragmentId, slot: Slot) -> f64 {
        let catalogue = &self.world.catalogue;
        if life.run().is_some_and(|run| run.fragment == reader) {
            return life.value(slot) as f64;
        }
        if let Some(scratch) = slot.index().checked_sub(catalogue.first_scratch().index()) {
            return self.world[reader].code.scratch[scratch] as f64;
        }
        match catalogue.variable_in(slot).filter(|&id| catalogue[id].owner.is_some()) {
            Some(local) => {
                let header = life.header_view(self.world, reader, Life::THE_YEAR);
                header.operand(Operand::Defaulted(local)) as f64
            }
            None => life.value(slot) as f64,
        }
    }
}

/// The needs with each after its inputs, and whether a loop made that impossible.
fn inputs_first(plan: &Plan) -> (Vec<NeedId>, bool) {
    #[derive(Clone, Copy, PartialEq)]
    enum Visit {
        Unseen,
        Open,
        Done,
    }
    let mut visits = vec![Visit::Unseen; plan.needs.len()];
    let (mut order, mut has_loops) = (Vec::new(), false);
    let mut path = vec![(plan.root, plan.needs[plan.root].inputs.iter())];
    while let Some((id, inputs)) = path.last_mut() {
        match inputs.next() {
            Some(&input) if visits[input] == Visit::Unseen => {
                visits[input] = Visit::Open;
                path.push((input, plan.needs[input].inputs.iter()));
            }
            Some(&input) => has_loops |= visits[input] == Visit::Open,
            None => {
                visits[*id] = Visit::Done;
                order.push(*id);
                path.pop();
            }
        }
    }
    (order, has_loops)
}
