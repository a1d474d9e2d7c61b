//! The generated story as ink.
//!
//! Ink has no scheduler, so the script has its own: it rolls for an episode, finds it by halving,
//! and rolls again if that one may not play.

use std::fmt::Write;
use std::ops::Range;

use crate::story::{Choice, Episode, Menu, Outcome, STATS, Shape, Story, YEARS, is_flag};

pub fn source(story: &Story) -> String {
    let mut ink = String::from("VAR seed = 0\n~ SEED_RANDOM(seed)\nVAR age = 0\nVAR pick = 0\n");
    STATS.iter().for_each(|stat| _ = writeln!(ink, "VAR {stat} = 50"));
    for variable in 0..story.variables {
        _ = writeln!(ink, "VAR v{variable} = {}", if is_flag(variable) { "false" } else { "0" });
    }
    let (count, bands) = (story.episodes.len(), story.bands());
    let (each, years) = (count / bands, YEARS / bands);
    _ = writeln!(ink, "-> year\n=== year ===\n~ age = age + 1\n{{age > {YEARS}: -> END}}\n-> draw");
    _ = writeln!(
        ink,
        "=== draw ===\n~ pick = RANDOM(0, {}) * {bands} + (age - 1) / {years}",
        each - 1
    );
    _ = writeln!(ink, "-> {}", knot(&(0..count)));
    halve(&mut ink, 0..count);
    for (index, each) in story.episodes.iter().enumerate() {
        episode(&mut ink, index, each, story.shape);
    }
    ink
}

fn knot(episodes: &Range<usize>) -> String {
    match episodes.len() {
        1 => format!("e{}", episodes.start),
        _ => format!("among_{}_{}", episodes.start, episodes.end),
    }
}

fn halve(ink: &mut String, episodes: Range<usize>) {
    if episodes.len() > 1 {
        let middle = episodes.start.midpoint(episodes.end);
        let (low, high) = (episodes.start..middle, middle..episodes.end);
        let (here, below, above) = (knot(&episodes), knot(&low), knot(&high));
        _ = writeln!(ink, "=== {here} ===\n{{pick < {middle}: -> {below}}}\n-> {above}");
        halve(ink, low);
        halve(ink, high);
    }
}

fn episode(ink: &mut String, index: usize, episode: &Episode, shape: Shape) {
    _ = writeln!(ink, "=== e{index} ===");
    if shape == Shape::WideAges {
        _ = writeln!(ink, "{{e{index} > 1: -> draw}}");
    }
    if let Some(gate) = episode.requires {
        _ = writeln!(ink, "{{not ({}): -> draw}}", gate.text());
    }
    for Menu { prose: [before, yes, no, after], aside, choices } in &episode.menus {
        _ = writeln!(ink, "{before} {{{}:{yes}|{no}}} {after}", aside.text());
        if shape == Shape::LongHubs {
            ink.push_str("- (hub)\n");
            choices.iter().for_each(|each| choice(ink, each, '*'));
            ink.push_str("* -> year\n- -> hub\n");
            return;
        }
        choices.iter().for_each(|each| choice(ink, each, '+'));
        ink.push_str("-\n");
    }
    ink.push_str("-> year\n");
}

fn choice(ink: &mut String, choice: &Choice, bullet: char) {
    let gate = choice.requires.map(|gate| format!("{{{}}} ", gate.text())).unwrap_or_default();
    _ = writeln!(ink, "{bullet} {gate}[{}]", choice.label);
    let Some((stat, failure)) = &choice.check else { return outcome(ink, &choice.outcome) };
    _ = writeln!(ink, "    {{ RANDOM(1, 20) + {stat} >= 60:");
    outcome(ink, &choice.outcome);
    ink.push_str("    - else:\n");
    outcome(ink, failure);
    ink.push_str("    }\n");
}

fn outcome(ink: &mut String, Outcome { prose, sets, effect: (stat, by) }: &Outcome) {
    let value = if is_flag(*sets) { "true".into() } else { format!("v{sets} + 1") };
    let effect = match by {
        0.. => format!("MIN({stat} + {by}, 100)"),
        _ => format!("MAX({stat} - {}, 0)", -by),
    };
    _ = writeln!(ink, "    {prose}\n    ~ v{sets} = {value}\n    ~ {stat} = {effect}");
}
