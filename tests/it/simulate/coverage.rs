//! What was never reached, and the report on one fragment.

use super::*;

/// The body starts at line 6.
const GAPS: &str = "Hello {if VIT > 90}hale{else}pale{endif} one.
*if INT > 90
    Clever.
*endif
> Lift it
    *requires: WIL > 90
    Lifted.
> Roll
    *if random(100) > 1
        Easy.
    *endif
    *if chance(50)
        Even.
    *endif
    *next sealed";

fn gaps() -> Sandbox {
    world(3).fragment("gaps", "age: 1", GAPS).fragment(
        "sealed",
        "kind: linked\nrequires: CHA > 90",
        "Unread.",
    )
}

#[test]
fn gaps_are_named_by_file_and_line() {
    let found = figures(&gaps());
    let unreached = &found["unreached"];
    assert_eq!(each(&unreached["fragments"], "fragment"), ["sealed"]);
    assert_eq!(each(&unreached["lines"], "line"), [8, 10, 12, 7]);
    assert_eq!(each(&unreached["choices"], "text"), ["Lift it"]);
    assert_eq!(each(&unreached["branches"], "text"), ["VIT > 90", "INT > 90"]);
    assert_eq!(each(&unreached["branches"], "why"), ["never true"; 2]);
    assert_eq!(found["lines"], 12);
    near(&found["line_coverage"], 8.0 / 12.0);
}

#[test]
fn a_rare_inline_branch_is_found_after_the_sampled_lives() {
    let body = "*tmp count luck = random(5000)\nA {if luck = 1}rare{else}common{endif} day.";
    let found = report(&world(1).fragment("day", "age: 1", body), &["--lives", "30000"], 0);
    assert_eq!(found["unreached"]["branches"], serde_json::json!([]));
}

#[test]
fn the_text_lists_lopsided_checks_and_refusals() {
    let run = gaps().run(&["simulate"]).success();
    assert!(!run.out.contains("chance(50)"), "{}", run.out);
    run.prints("nearly always pass or fail\n  content/fragments/gaps.frag:14  passed 9")
        .prints("gaps.frag:20  `sealed` 100% of the time: its `requires` does not hold")
        .prints("Fragments never played\n  content/fragments/sealed.frag:2");
}

#[test]
fn thin_ages_are_named() {
    let world = world(6);
    for id in ["a", "b", "c", "d", "e", "f"] {
        world.write_fragment(id, "age: 1-4", "Words.");
    }
    let found = figures(&world);
    assert_eq!(each(&found["ages"], "median_pool"), [0, 6, 5, 4, 3, 0, 0]);
    assert_eq!(each(&found["ages"], "thin"), [false, false, false, false, false, true, true]);
}

#[test]
fn the_report_narrows_to_a_draft() {
    let world = gaps();
    world.write("new.frag", "---\nid: new\ntitle: New\nage: 2\n---\nHi.\n> Left\n> Right\n");
    let found = report(&world, &["--fragment", "new.frag", "--lives", "4000"], 0);
    assert_eq!(found["fragments"], serde_json::json!({ "new": 1.0 }));
    assert_eq!(found["line_coverage"], 1.0);
    assert_eq!(found["focus"]["plays_by_age"]["2"], 4000);
    let hits: Vec<_> =
        each(&found["focus"]["lines"], "hits").iter().flat_map(|hits| hits.as_u64()).collect();
    assert_eq!((hits[0], hits[1] + hits[2]), (4000, 4000));
    world.run(&["simulate", "--fragment", "gaps"]).success().prints("never    8 |     Clever.");
}
