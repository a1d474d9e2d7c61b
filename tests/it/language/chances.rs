//! Rules that show only across many lives, or across a change of content.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::support::sandbox::Sandbox;

/// The share of 4,000 lives that play each of these fragments.
fn shares<const N: usize>(sandbox: &Sandbox, ids: [&str; N]) -> [f64; N] {
    let run = sandbox.run(&["simulate", "--json", "--seed", "1", "--lives", "4000"]).success();
    let report: Value = serde_json::from_str(&run.out).unwrap();
    ids.map(|id| report["fragments"][id].as_f64().unwrap())
}

#[track_caller]
fn assert_near<const N: usize>(found: [f64; N], expected: [f64; N]) {
    let is_near = |(found, expected): (f64, f64)| match expected {
        0.0 | 1.0 => found == expected,
        _ => (found - expected).abs() < (expected / 3.0).min(0.025),
    };
    assert!(found.into_iter().zip(expected).all(is_near), "{found:?}, not {expected:?}");
}

/// Adds a fragment that plays at birth if the condition holds.
fn probe(sandbox: Sandbox, id: &str, requires: &str, body: &str) -> Sandbox {
    sandbox.fragment(id, &format!("kind: milestone\nage: 0\nrequires: {requires}"), body)
}

fn short_lived() -> Sandbox {
    Sandbox::empty().rules(r#"{ "max_age": 1 }"#)
}

#[test]
fn stats_start_from_35_to_65() {
    let outside =
        ["HAP", "VIT", "INT", "CHA", "WIL"].map(|stat| format!("{stat} < 35 || {stat} > 65"));
    let sandbox = probe(short_lived(), "outside", &outside.join(" || "), "");
    let sandbox = probe(probe(sandbox, "low", "HAP = 35", ""), "high", "WIL = 65", "");
    assert_near(shares(&sandbox, ["outside", "low", "high"]), [0.0, 1.0 / 31.0, 1.0 / 31.0]);
}

#[test]
fn innates_and_defaults_are_rolled_for_each_life() {
    let declaring = |line: &str| format!("*declare\n{line}\n*enddeclare");
    let mut sandbox = short_lived();
    for (id, requires, line) in [
        ("tall", "tall", "innate flag tall = chance(10)"),
        ("thirsty", "thirst >= 5", "innate count thirst = random(6)"),
        ("lucky", "lucky", "local flag lucky = chance(70)"),
        ("friend", "pal.pronouns = she_her", "character pal { pronouns: random }"),
    ] {
        sandbox = probe(sandbox, id, requires, &declaring(line));
    }
    let found = shares(&sandbox, ["tall", "thirsty", "lucky", "friend"]);
    assert_near(found, [0.1, 1.0 / 3.0, 0.7, 0.4]);
}

#[test]
fn a_header_rolls_once_a_year_and_afresh_for_next() {
    let rules = r#"{ "max_age": 1, "pace": [{ "from": 0, "per_decade": 50 }] }"#;
    let sandbox = (0..4).fold(Sandbox::empty().rules(rules), |sandbox, n| {
        sandbox.fragment(&format!("filler_{n}"), "age: 1", "")
    });
    let sandbox = probe(sandbox, "caller", "age = 0", "*next called")
        .fragment("drawn", "age: 1\nrequires: chance(50)", "")
        .fragment("called", "age: 0\nrequires: chance(50)", "");
    assert_near(shares(&sandbox, ["drawn", "called"]), [0.5, 0.75]);
}

#[test]
fn mortality_is_scaled_by_vitality() {
    let rules = r#"{ "max_age": 1, "mortality": [{ "from": 0, "per_thousand": 300 }] }"#;
    for (vitality, dying) in [(100, 0.1), (50, 0.3), (25, 0.4)] {
        let effects = format!("*effects: VIT+{vitality}-VIT");
        let sandbox = probe(Sandbox::of("Alive.").rules(rules), "birth", "age = 0", &effects);
        assert_near(shares(&sandbox, ["only"]), [1.0 - dying]);
    }
}

#[test]
fn by_default_nobody_dies_by_chance_before_forty() {
    let sandbox =
        Sandbox::empty().fragment("forty", "age: 40", "").fragment("ninety", "age: 90", "");
    let [forty, ninety] = shares(&sandbox, ["forty", "ninety"]);
    assert!(forty == 1.0 && ninety < 0.5, "{forty} {ninety}");
}

#[test]
fn random_names_are_shared_only_once_the_list_runs_out() {
    let declare = "*declare\ncharacter a { name: random }\ncharacter b { name: random }\n\
        character c { name: random }\n*enddeclare";
    let sandbox = Sandbox::of(&format!("{declare}\n@{{a}} {{b}} {{c}}"));
    for (list, distinct) in [(r#""Jo", "Kit", "Lee""#, 3), (r#""Jo", "Kit""#, 2)] {
        sandbox
            .write("content/world.json", format!(r#"{{ "names": {{ "they_them": [{list}] }} }}"#));
        for seed in ["1", "2", "3"] {
            let out = sandbox.run(&["play", "--no-save", "--name", "Una", "--seed", seed]).out;
            let names = out.lines().find_map(|line| line.strip_prefix('@')).unwrap().split(' ');
            assert_eq!(names.collect::<BTreeSet<_>>().len(), distinct, "{out}");
        }
    }
}

#[test]
fn a_saved_flag_that_has_become_a_count_is_one_or_nothing() {
    let sandbox = Sandbox::empty()
        .fragment(
            "first",
            "age: 1",
            "*declare\nflag won\nflag lost\n*enddeclare\n*set: won, lost = false",
        )
        .fragment("second", "age: 2", "> Wait");
    sandbox.run(&["play", "--seed", "1", "--save", "life.ron"]).success();
    let counting =
        "*declare\ncount won\ncount lost\n*enddeclare\n*set: won += 1, lost += 1\n{won} to {lost}";
    let sandbox = sandbox.fragment("first", "age: 1", "").fragment("third", "age: 3", counting);
    sandbox.run_with(&["play", "--load", "life.ron"], "1\n").success().prints("2 to 1");
}

#[test]
fn a_roll_that_another_term_overrules_shows_the_verdict_of_the_whole() {
    let life = Sandbox::of(
        "Go.\n*if random(1) + age >= 3 || age = 1\nCarried.\n*endif\n\
         *if random(1) + age >= 2 && age != 1\nNever.\n*endif",
    )
    .play(1, "");
    assert!(life.contains("= 2, needed 3, but something else decides it: success"), "{life}");
    assert!(life.contains("= 2, needed 2, but something else decides it: failure"), "{life}");
}
