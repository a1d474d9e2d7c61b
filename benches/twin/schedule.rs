//! The years. Ink has no scheduler, so the script gets one that works as ours does: each age has its
//! own candidates, of which it judges every milestone and tries ordinary fragments at random.

use std::fmt::Write;

use threescore::harness::world::{DrawTable, FragmentId, Slot, Stat, World};

use super::expression::if_eligible;

/// How many candidates are tried at random before all are judged. More are slower in ink.
const TRIES: u32 = 2;

pub const VARIABLES: &str = "VAR total = 0\nVAR roll = 0\nVAR tries = 0\nVAR drawn = 0\n\
    VAR picked = -> over\nVAR resume = -> over\nVAR table = -> over\nVAR scan = -> over\nVAR endings = -> over\n";

pub fn write(ink: &mut String, world: &World) {
    let vitality = format!("v{}", Slot::of(Stat::Vitality).0);
    _ = writeln!(
        ink,
        "-> year0\n=== over ===\n-> END\n\
        === between ===\n{{{vitality} == 0: -> endings}}\n-> resume\n\
        === again ===\n~ tries = tries - 1\n{{tries > 0: -> table}}\n-> scan\n\
        === function offer(-> fragment, weight) ===\n~ total = total + weight\n\
        {{ RANDOM(1, total) <= weight:\n~ picked = fragment\n}}"
    );
    for age in 0..=world.rules.max_age {
        let year = world.tables.year(age);
        _ = writeln!(ink, "=== year{age} ===\n~ v{} = {age}\n~ drawn = 0", Slot::AGE.0);
        _ = writeln!(ink, "~ endings = -> endings{age}\n~ resume = -> milestones{age}\n-> resume");
        _ = writeln!(ink, "=== milestones{age} ===");
        among_all(ink, world, &year.milestones);
        _ = writeln!(ink, "~ resume = -> ordinary{age}\n-> resume\n=== ordinary{age} ===");
        let candidates = &year.ordinary.candidates;
        if !candidates.is_empty() {
            _ = writeln!(
                ink,
                "{{ drawn * 10 + RANDOM(1, 10) <= {}:\n~ drawn = drawn + 1\n~ tries = {TRIES}\n\
                ~ table = -> table{age}\n~ scan = -> scan{age}\n-> table\n}}",
                year.per_decade
            );
        }
        if year.per_thousand > 0 {
            let risk = format!("{} * (125 - {vitality})", year.per_thousand);
            _ = writeln!(ink, "{{RANDOM(1, 75000) <= {risk}: -> endings}}");
        }
        match age < world.rules.max_age {
            true => _ = writeln!(ink, "-> year{}", age + 1),
            false => *ink += "-> endings\n",
        }
        _ = writeln!(ink, "=== endings{age} ===\n~ endings = -> over\n~ resume = -> over");
        among_all(ink, world, &year.endings);
        *ink += "-> END\n";
        if !candidates.is_empty() {
            let total = weight(world, candidates);
            _ = writeln!(ink, "=== table{age} ===\n~ roll = RANDOM(1, {total})");
            halve(ink, world, candidates, 0);
            _ = writeln!(ink, "=== scan{age} ===");
            among_all(ink, world, &year.ordinary);
            *ink += "~ drawn = 1000\n-> resume\n";
        }
    }
    for (id, _) in world.fragments() {
        let check = if_eligible(world, id, &format!("-> f{}", id.0));
        _ = writeln!(ink, "=== try{} ===\n{check}-> again", id.0);
    }
}

fn among_all(ink: &mut String, world: &World, table: &DrawTable) {
    if table.candidates.is_empty() {
        return;
    }
    *ink += "~ total = 0\n";
    for &id in &table.candidates {
        *ink += &if_eligible(world, id, &format!("~ offer(-> f{}, {})", id.0, world[id].weight));
    }
    *ink += "{total > 0: -> picked}\n";
}

fn weight(world: &World, candidates: &[FragmentId]) -> u32 {
    candidates.iter().map(|&id| world[id].weight).sum()
}

/// Finds the candidate that the roll fell on, given the weight of those before these.
fn halve(ink: &mut String, world: &World, candidates: &[FragmentId], before: u32) {
    if let [only] = candidates {
        _ = writeln!(ink, "-> try{}", only.0);
        return;
    }
    let (low, high) = candidates.split_at(candidates.len() / 2);
    let middle = before + weight(world, low);
    _ = writeln!(ink, "{{ roll <= {middle}:");
    halve(ink, world, low, before);
    *ink += "}\n";
    halve(ink, world, high, middle);
}
