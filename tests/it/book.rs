//! The bundled world, as the binary carries it. Only these tests and the jump's depend on its stories.

use serde_json::Value;

use crate::support::sandbox::Sandbox;

#[test]
fn it_builds_without_a_warning() {
    Sandbox::empty().run(&["check", "--strict"]).success().tells("0 errors, 0 warnings");
}

#[test]
fn a_life_runs_from_birth_to_an_obituary_with_any_pronouns() {
    for (seed, pronouns) in [("1", "he_him"), ("2", "she_her"), ("3", "they_them")] {
        let args = ["--no-save", "--seed", seed, "--pronouns", pronouns];
        let life = Sandbox::empty().run_with(&args, "2\n1\n".repeat(400)).success();
        life.prints("== Age 0: ").prints("== Obituary ==");
    }
}

#[test]
fn its_lives_keep_the_continuity_rules_and_their_balance() {
    let run = Sandbox::empty().run(&["simulate", "--lives", "3000", "--seed", "1", "--json"]);
    let report: Value = serde_json::from_str(&run.success().out).unwrap();
    let targets = [
        ("errors", 0.0..=0.0),
        ("median_death_age", 68.0..=85.0),
        ("died_before_30", 0.0..=0.03),
        ("median_fragments", 55.0..=85.0),
        ("median_words", 12_000.0..=f64::MAX),
        ("overlap", 0.0..=0.35),
        ("fragment_coverage", 1.0..=1.0),
        ("line_coverage", 0.98..=1.0),
        ("stuck_at_sixty", 0.0..=0.05),
    ];
    for (measure, target) in targets {
        let figure = report[measure].as_f64().unwrap();
        assert!(target.contains(&figure), "{measure} is {figure}, outside {target:?}");
    }
}
