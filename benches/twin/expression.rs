//! Conditions and sums. A slot is a variable, and a fragment's visit count says if it was played.

use threescore::harness::world::{
    Comparator, Condition, Dice, FragmentId, Operand, Scale, Slot, Sum, Test, Within, World,
};

pub fn roll(dice: Dice) -> String {
    let die = format!("RANDOM(1, {})", dice.highest() / dice.lowest());
    format!("({})", vec![die; dice.lowest() as usize].join(" + "))
}

pub fn chance(percent: u8) -> String {
    format!("(RANDOM(1, 100) <= {percent})")
}

pub fn condition(condition: &Condition) -> String {
    let joined = |parts: &[Condition], joiner| {
        format!("({})", parts.iter().map(self::condition).collect::<Vec<_>>().join(joiner))
    };
    match &condition.test {
        &Test::Within(Within { low, high, slot: Slot(slot), inside }) => {
            let ([inward, outward], bound) = match (low, high) {
                (_, i64::MAX) => ([">=", "<"], low),
                (i64::MIN, _) => (["<=", ">"], high),
                _ => (["==", "!="], low),
            };
            format!("(v{slot} {} {bound})", if inside { inward } else { outward })
        }
        Test::Compare(comparison) => {
            if let [only] = comparison.left.terms()
                && let Operand::Chance(percent, _) = only.operand
            {
                return chance(percent);
            }
            let sign = match comparison.comparator {
                Comparator::AtLeast => ">=",
                Comparator::AtMost => "<=",
                Comparator::Above => ">",
                Comparator::Below => "<",
                Comparator::Equal => "==",
                Comparator::Unequal => "!=",
            };
            format!("({} {sign} {})", sum(&comparison.left), sum(&comparison.right))
        }
        Test::Played(fragment) => format!("(f{} > 0)", fragment.0),
        Test::Not(inner) => format!("(not {})", self::condition(inner)),
        Test::All(parts) => joined(parts, " and "),
        Test::Any(parts) => joined(parts, " or "),
    }
}

pub fn sum(sum: &Sum) -> String {
    if let Sum::Constant(value) = sum {
        return value.to_string();
    }
    let mut text = String::new();
    for term in sum.terms() {
        text += match (text.is_empty(), term.negative) {
            (true, true) => "0 - ",
            (true, false) => "",
            (false, true) => " - ",
            (false, false) => " + ",
        };
        text += &match term.operand {
            Operand::Constant(value) => value.to_string(),
            Operand::Slot(slot) => format!("v{}", slot.0),
            Operand::Defaulted(variable) => format!("v{}", variable.slot().0),
            Operand::Dice(dice, _) => roll(dice),
            Operand::Chance(percent, _) => chance(percent),
        };
        text.extend(term.scales.iter().map(|scale| match scale {
            Scale::Times(factor) => format!(" * {factor}"),
            Scale::Over(divisor) => format!(" / {divisor}"),
        }));
    }
    text
}

/// Lines that run `then` if the fragment may play. Ink's `and` judges both sides, so they nest.
pub fn if_eligible(world: &World, id: FragmentId, then: &str) -> String {
    let (fragment, number) = (&world[id], id.0);
    let mut tests = vec![match fragment.repeat {
        Some(_) => format!("v{} >= due{number}", Slot::AGE.0),
        None => format!("not f{number}"),
    }];
    let is_ours = |group| format!("group{group} == 0 or group{group} == {}", number + 1);
    tests.extend(fragment.group.map(|group| is_ours(group.0)));
    if let Some(requires) = &fragment.requires {
        match &requires.test {
            Test::All(parts) => tests.extend(parts.iter().map(condition)),
            _ => tests.push(condition(requires)),
        }
    }
    tests.iter().rfold(format!("{then}\n"), |inner, test| format!("{{ {test}:\n{inner}}}\n"))
}
