//! Generated conditions against a plain evaluation, and generated or damaged worlds against panics.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};

use super::cases;
use crate::support::sandbox::{Run, Sandbox};

const DECLARATIONS: &str = "*declare
local count low = -7
local count high = 9223372036854775800
local count unset
local flag on = true
local flag off
local enum mood { calm, cross } = cross
*enddeclare";

/// Some source text, and what it should come to.
type Known<T> = (String, T);

fn seeded(cases: u32) -> Config {
    let usual = Config::with_cases(cases);
    // `PROPTEST_CASES` asks for a longer hunt.
    let cases =
        if std::env::var_os("PROPTEST_CASES").is_some() { Config::default().cases } else { cases };
    Config {
        cases,
        rng_seed: RngSeed::Fixed(60),
        failure_persistence: None,
        max_shrink_iters: 200,
        ..usual
    }
}

fn term() -> impl Strategy<Value = Known<i64>> {
    let named = select(vec![
        ("low", -7),
        ("high", i64::MAX - 7),
        ("unset", 0),
        ("VIT", 40),
        ("age", 1),
        ("3d1", 3),
        ("random(1)", 1),
    ]);
    let atom = prop_oneof![
        named.prop_map(|(name, value)| (name.to_owned(), value)),
        (0..9_i64).prop_map(|n| (n.to_string(), n))
    ];
    (atom, vec((any::<bool>(), 1..5_i64), 0..2)).prop_map(|(atom, scales)| {
        scales.into_iter().fold(atom, |(text, value), (times, by)| match times {
            true => (format!("{text} * {by}"), value.saturating_mul(by)),
            false => (format!("{text}/{by}"), value / by),
        })
    })
}

fn sum() -> impl Strategy<Value = Known<i64>> {
    let flag = select(vec![("on".to_owned(), 1), ("off".to_owned(), 0)]);
    (term(), vec((any::<bool>(), prop_oneof![4 => term(), 1 => flag]), 0..3)).prop_map(
        |(first, rest)| {
            rest.into_iter().fold(first, |(text, total), (adds, (term, value))| match adds {
                true => (format!("{text} + {term}"), total.saturating_add(value)),
                false => (format!("{text}-{term}"), total.saturating_sub(value)),
            })
        },
    )
}

fn condition() -> impl Strategy<Value = Known<bool>> {
    let comparison = (sum(), 0..6_usize, sum()).prop_map(|((left, a), which, (right, b))| {
        let (sign, holds) = [
            (">=", a >= b),
            ("<=", a <= b),
            (">", a > b),
            ("<", a < b),
            ("=", a == b),
            ("!=", a != b),
        ][which];
        (format!("{left} {sign} {right}"), holds)
    });
    let simple = select(vec![
        ("on", true),
        ("!on", false),
        ("off = false", true),
        ("off = true", false),
        ("on != true", false),
        ("low", false),
        ("!low", true),
        ("high", true),
        ("unset", false),
        ("mood = cross", true),
        ("mood != cross", false),
        ("played:only", false),
        ("!played:only", true),
        ("pronouns = she_her", true),
    ]);
    let leaf = prop_oneof![comparison, simple.prop_map(|(text, holds)| (text.to_owned(), holds))];
    leaf.prop_recursive(3, 12, 3, |inner| {
        (vec(vec(inner, 1..3), 1..3), any::<bool>()).prop_map(|(any_of, negated)| {
            let all_of = |parts: &Vec<Known<bool>>| {
                parts.iter().map(|part| &*part.0).collect::<Vec<_>>().join(" && ")
            };
            let text = any_of.iter().map(all_of).collect::<Vec<_>>().join(" || ");
            let holds = any_of.iter().any(|parts| parts.iter().all(|part| part.1));
            (format!("{}({text})", if negated { "!" } else { "" }), holds != negated)
        })
    })
}

/// Lines that are sound wherever they stand.
fn block() -> impl Strategy<Value = String> {
    let line = prop_oneof![
        4 => select(vec![
            "Low {low.words} {if on}_{mood}_{else}{cycle a|b}{endif}.", "*set: low -= high, on = chance(50)", "*set: high += high * 2, mood = calm", "*unset: low, mood",
            "*effects: VIT-random(30), HAP+high", "*effects: VIT+low", "*remember {you} at {age}",
        ]),
        1 => select(vec!["*goto hub", "*end", "*next other", "*next only", "*die {you.They} fell"]),
    ];
    line.prop_map(|line| format!("{line}\n")).prop_recursive(4, 30, 4, |inner| {
        let gate = prop_oneof![
            Just(String::new()),
            Just("*once\n".to_owned()),
            condition()
                .prop_map(|(text, _)| format!("*requires: {text} || chance(30)\n*locked No\n")),
        ];
        prop_oneof![
            vec(inner.clone(), 1..5).prop_map(|lines| lines.concat()),
            (condition(), inner.clone(), inner.clone()).prop_map(|((test, _), yes, no)| format!(
                "*if {test}\n{yes}*else\n{no}*endif\n*set: off\n"
            )),
            vec((gate, inner), 1..4).prop_map(|choices| {
                let indented = |text: String| {
                    text.lines().map(|line| format!("  {line}\n")).collect::<String>()
                };
                let menu: String = choices
                    .into_iter()
                    .map(|(gate, body)| format!("> Pick\n{}", indented(gate + &body)))
                    .collect();
                menu + "After.\n"
            }),
        ]
    })
}

fn play(sandbox: &Sandbox, seed: u8) -> Run {
    sandbox.run_with(
        &["play", "--no-save", "--seed", &seed.to_string()],
        "2\n1\nlife\n1\nundo\n3\n1\n".repeat(4),
    )
}

const SCRAPS: [&str; 24] = [
    "{",
    "}",
    "|",
    "_",
    "\\",
    "*",
    ">",
    "\n",
    "\n    ",
    "(",
    "!",
    "-",
    ",",
    ".",
    "é",
    "“",
    "#",
    "{endif}",
    "{cycle ",
    "\n*else\n",
    "\n*scene hub\n",
    "\n*goto hub\n",
    "99999999999999999999",
    "\n---\n",
];

/// A place, and either a scrap to put there or else a length to cut.
type Edit = (Index, usize, Option<&'static str>);

fn edit() -> impl Strategy<Value = Edit> {
    (any::<Index>(), 1..12_usize, proptest::option::of(select(&SCRAPS[..])))
}

fn damage(text: &mut String, (place, length, scrap): Edit) {
    let start = text.floor_char_boundary(place.index(text.len() + 1));
    match scrap {
        Some(scrap) => text.insert_str(start, scrap),
        None => text.replace_range(start..text.floor_char_boundary(start + length), ""),
    }
}

fn story_worlds() -> Vec<Vec<(String, String)>> {
    let stories = [
        include_str!("stories/variables.txt"),
        include_str!("stories/flow.txt"),
        include_str!("stories/prose.txt"),
        include_str!("stories/people.txt"),
        include_str!("stories/years.txt"),
    ];
    stories.into_iter().flat_map(cases::read).map(|case| case.files).collect()
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn conditions_agree_with_a_plain_evaluation(conditions in vec(condition(), 1..120)) {
        let blocks: String = conditions.iter().map(|(text, _)| format!("*if {text}\n@yes\n*else\n@no\n*endif\n")).collect();
        let sandbox = Sandbox::of(&format!("{DECLARATIONS}\n{blocks}"));
        let out = sandbox.run(&["play", "--fragment", "only", "--set", "VIT=40", "--pronouns", "she_her"]).success().out;
        let verdicts: Vec<_> = out.lines().filter_map(|line| line.strip_prefix('@')).collect();
        prop_assert_eq!(verdicts.len(), conditions.len());
        for ((text, holds), verdict) in conditions.iter().zip(verdicts) {
            prop_assert_eq!(verdict == "yes", *holds, "{}", text);
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn generated_worlds_build_and_play(blocks in vec(block(), 4), seed in any::<u8>()) {
        let start = format!("{DECLARATIONS}\n*if chance(50)\n*goto hub\n*endif\n*set: on\n");
        let body = |opening: &str, hub: &str| format!("{start}{opening}*scene hub\n> On\nHub.\n{hub}");
        let sandbox = Sandbox::empty()
            .fragment("only", "repeat: 1", &body(&blocks[0], &blocks[1]))
            .fragment("other", "kind: ending\nrequires: low < 0 || 2d6 > 7", &body(&blocks[2], &blocks[3]))
            .rules(r#"{ "max_age": 6 }"#);
        play(&sandbox, seed).success();
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn damaged_worlds_play_or_are_explained(
        mut files in select(story_worlds()),
        edits in vec((any::<Index>(), edit()), 1..4),
    ) {
        for (file, edit) in edits {
            damage(&mut file.get_mut(&mut files).1, edit);
        }
        let sandbox = Sandbox::empty();
        files.iter().for_each(|(path, text)| sandbox.write(path, text));
        let run = play(&sandbox, 1);
        let is_explained = run.status == Some(1) && run.err.contains("error[");
        prop_assert!(run.status == Some(0) || is_explained, "{:?}", run);
    }
}
