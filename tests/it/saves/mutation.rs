//! Whatever is done to a save, every command gives a result or a message.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::examples::version_1;
use super::*;

const MUTANTS: usize = 1500;
/// How many of those that still open are also played, which takes a process for each command.
const PLAYED: usize = 40;

const NUMBERS: [&str; 11] = [
    "0",
    "1",
    "2",
    "100",
    "255",
    "999",
    "65535",
    "4294967295",
    "-9223372036854775808",
    "9223372036854775807",
    "18446744073709551615",
];
const SWAPS: [(&str, &str); 10] = [
    ("Ordinary(1)", "Ended"),
    ("Milestones(1)", "Dying"),
    ("Ended", "Ordinary(4294967295)"),
    ("Change(", "Imposed("),
    ("Imposed(", "Change("),
    ("Prose(", "Died("),
    ("Flag(true)", "Member(\"\")"),
    ("Count(1)", "Flag(true)"),
    ("true", "false"),
    ("fate: Taken", "fate: Locked(\"\\\\\")"),
];

/// Most of these keep the file well-formed, so that the damage gets past the parser.
fn mutate(text: &str, dice: &mut Xoshiro256PlusPlus) -> String {
    let mut lines: Vec<_> = text.lines().map(str::to_owned).collect();
    let [here, there] = [(); 2].map(|()| dice.random_range(0..lines.len()));
    let line = &mut lines[here];
    match dice.random_range(0..7) {
        0 => _ = lines.remove(here),
        1 => lines.insert(here, lines[there].clone()),
        2 => lines.swap(here, there),
        3 => {
            *line = SWAPS.iter().fold(line.clone(), |line, (from, to)| {
                line.replacen(from, to, dice.random_range(0..2))
            })
        }
        4 => {
            // Another string of the file, or none, in place of this line's first.
            let strings: Vec<_> =
                text.split('"').skip(1).step_by(2).chain(["", ".", "_"]).collect();
            if let [before, _, after] = line.splitn(3, '"').collect::<Vec<_>>()[..] {
                *line =
                    format!("{before}\"{}\"{after}", strings[dice.random_range(0..strings.len())]);
            }
        }
        _ => {
            let mut numbers =
                line.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty());
            if let Some(number) = numbers.nth(dice.random_range(0..2)) {
                *line = line.replacen(number, NUMBERS[dice.random_range(0..NUMBERS.len())], 1);
            }
        }
    }
    lines.join("\n")
}

#[test]
fn no_damaged_save_panics_any_command() {
    let sandbox = version_1();
    sandbox.run(&["replay", LIFE, "--to", "4", "--fork", "open.ron"]).success();
    let originals = [sandbox.read(LIFE), sandbox.read("open.ron")];
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
    for number in 0..MUTANTS {
        let original = originals[number % 2].clone();
        let mutant = (0..1 + number % 5).fold(original, |text, _| mutate(&text, &mut dice));
        sandbox.write(&format!("saves/{number:04}.ron"), mutant);
    }
    let survives = |args: &[&str]| {
        let run =
            sandbox.run_with(args, "life\nnote Hm\n1\nundo\nundo\nundo\nundo\n2\n1\n1\n1\nlife\n");
        assert!(matches!(run.status, Some(0 | 1)), "{args:?}: {}", run.err);
        run
    };
    survives(&["replay", "--verify", "saves"]);
    let listed = survives(&["lives"]).out;
    let mut opened: Vec<_> = listed.lines().filter_map(|line| line.split(' ').next()).collect();
    opened.sort_unstable();
    opened.retain(|file| !originals.iter().any(|text| text.trim_end() == sandbox.read(file)));
    assert!(opened.len() >= PLAYED);
    for file in &opened[..PLAYED] {
        survives(&["export", file]);
        survives(&["replay", file]);
        survives(&["replay", file, "--to", "2"]);
        let was_played = survives(&["play", "--load", file]).status == Some(0);
        assert!(!was_played || survives(&["replay", file]).status == Some(0), "{file} is spoilt");
    }
}
