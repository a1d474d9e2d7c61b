//! `simulate` cuts corners for speed, and none of them may show in its figures.

use serde_json::{Value, json};

use super::{each, report, world};
use crate::support::sandbox::Sandbox;

fn timeless(world: &Sandbox, flags: &[&str], status: i32) -> Value {
    let mut found = report(world, flags, status);
    found["seconds"].take();
    found
}

#[test]
fn the_bundled_world_reads_alike_with_every_line_written() {
    let content = concat!("--content=", env!("CARGO_MANIFEST_DIR"), "/content");
    let run = |flag| timeless(&Sandbox::empty(), &[content, "--lives=1300", flag], 0);
    assert_eq!(run("--threads=3"), run("--render"));
}

#[test]
fn lines_that_are_passed_over_are_still_counted() {
    let body = "One.\n\n*if age = 1\n    Two.\n    *remember It\n*else\n    Three.\n*endif\nFour.\n\
        > Go\n    Five.\nSix.";
    let world = world(4).fragment("day", "age: 1-4\nrepeat: 1", body);
    let found = report(&world, &["--lives=5000", "--fragment=day"], 0);
    let thousands = [20, 20, 5, 5, 15, 20, 20, 20, 20].map(|times| times * 1000);
    assert_eq!(json!(each(&found["focus"]["lines"], "hits")), json!(thousands));
}

#[test]
fn a_paragraph_that_may_be_empty_is_seen_only_when_it_is_not() {
    let body = "{if age = 2}Two.{elseif age = 3}{else}{cycle |Some.}{endif}";
    let world = world(5).fragment("day", "age: 1-5\nrepeat: 1", body);
    let seen = &report(&world, &["--lives=4000"], 0)["fragments_seen"];
    assert_eq!((&seen["min"], &seen["max"]), (&json!(2), &json!(2)));
}

#[test]
fn lines_that_are_passed_over_count_towards_a_runaway_loop() {
    let lines = "Again.\n\n".repeat(997);
    let turns = |turns| {
        let body = format!(
            "*tmp count n = 0\n*goto round\n*scene round\n{lines}*set: n += 1\n\
            *if n < {turns}\n    *goto round\n*endif"
        );
        world(1).fragment("day", "age: 1\nrequires: chance(1)", &body)
    };
    assert_eq!(report(&turns(100), &["--lives=2000"], 0)["errors"], 0);
    let found = report(&turns(101), &["--lives=2000"], 1);
    assert_eq!(found["errors"], (found["fragments"]["day"].as_f64().unwrap() * 2000.0).round());
}

#[test]
fn each_choice_of_a_wide_menu_is_spent_and_gated_on_its_own() {
    let choice =
        |n| format!("> Door {n}\n    *once\n    *requires: age > {}\n    *goto hall\n", n % 3);
    let body = format!("*goto hall\n*scene hall\n{}", (0..150).map(choice).collect::<String>());
    let found =
        report(&world(2).fragment("hall", "age: 1-2\nrepeat: 1", &body), &["--lives=10"], 0);
    assert_eq!(found["choices"], 10 * (50 + 100));
    assert_eq!(each(&found["unreached"]["choices"], "text")[42], "Door 128");
}

#[test]
fn the_largest_numbers_are_set_and_judged_as_written() {
    let most = i64::MAX;
    let first =
        format!("*declare\n    count big\n*enddeclare\n*set: big -= {most}, big -= 3000000000");
    let world = world(2).fragment("first", "age: 1", &first);
    let tests = [
        (format!("big < -{most}"), 1.0),
        (format!("big > {most}"), 0.0),
        (format!("big <= {most}"), 1.0),
        (format!("!(big <= {most})"), 0.0),
        (format!("big = 0 || big >= -{most}"), 0.0),
        (format!("age - big = {most}"), 1.0),
    ];
    for (number, (test, _)) in tests.iter().enumerate() {
        let header = format!("kind: milestone\nage: 2\nrequires: {test}");
        world.write_fragment(&format!("test{number}"), &header, "*use\n    big\n*enduse\nYes.");
    }
    let found = report(&world, &["--lives=2"], 0);
    for (number, (test, share)) in tests.iter().enumerate() {
        assert_eq!(found["fragments"][format!("test{number}")], *share, "{test}");
    }
}
