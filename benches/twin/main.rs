//! Prints a content directory as ink, so that `benches/peers` can have bladeink play the same story.
//!
//! Where the two differ, ink has the lighter work: its people have no names or pronouns to draw,
//! and it has no `never` conditions, locked choices or marks of emphasis.

mod body;
mod expression;
mod schedule;

use std::collections::BTreeSet;
use std::fmt::Write;

use threescore::harness::world::{Slot, Start, Stat, World, build};

fn main() -> Result<(), String> {
    let root = std::env::args_os().nth(1).ok_or("name a content directory")?;
    print!("{}", source(&*build(root.as_ref())?));
    Ok(())
}

fn source(world: &World) -> String {
    let mut ink = String::from("VAR seed = 0\n~ SEED_RANDOM(seed)\n");
    ink += schedule::VARIABLES;
    for stat in Stat::ALL {
        _ = writeln!(ink, "~ v{} = RANDOM(35, 65)", Slot::of(stat).0);
    }
    for (id, variable) in world.catalogue.variables() {
        let start = match variable.start {
            Some(Start::Fixed(value)) => value.to_string(),
            Some(Start::Dice(dice)) => expression::roll(dice),
            Some(Start::Chance(percent)) => expression::chance(percent),
            None => continue,
        };
        _ = writeln!(ink, "~ v{} = {start}", id.slot().0);
    }
    schedule::write(&mut ink, world);
    world.fragments().for_each(|(id, _)| body::write(&mut ink, world, id));
    declarations(&ink) + &ink
}

/// Only of what is assigned or read, as every variable slows bladeink down.
fn declarations(ink: &str) -> String {
    let is_variable = |word: &&str| {
        let stem = word.trim_end_matches(|c: char| c.is_ascii_digit());
        stem != *word && matches!(stem, "v" | "group" | "due")
    };
    let used: BTreeSet<_> = ink.split(|c: char| !c.is_alphanumeric()).filter(is_variable).collect();
    used.into_iter().map(|name| format!("VAR {name} = 0\n")).collect()
}
