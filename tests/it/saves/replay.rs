//! Reading a life again, and branching it.

use super::*;

#[test]
fn replay_shows_rolls_and_options_not_taken_and_needs_no_content() {
    let sandbox = seaside().lived("1\n2\n1\n1\n");
    let before = sandbox.read(LIFE);
    sandbox.write(PIER, "not a fragment");
    let run = sandbox.replayed().prints("Decision 1:\n1. Fish\n2. Swim\n-  Sail (locked: Boats");
    let run = run.prints("needed 1: success]").prints("Decision 4:").prints("Cause: A long nap");
    assert_eq!(run.taken(), ["Fish", "Leave", "Ride", "Doze"]);
    assert_eq!(sandbox.read(LIFE), before);
}

#[test]
fn to_stops_before_that_decision_is_made() {
    let sandbox = seaside().lived("1\n2\n1\n1\n");
    let run = sandbox.run(&["replay", LIFE, "--to", "3"]).success().prints("1. Ride");
    assert_eq!(run.omits("Obituary").taken(), ["Fish", "Leave"]);
}

#[test]
fn a_fork_at_each_decision_is_the_life_as_it_stood_then() {
    let sandbox = seaside().lived("1\n1\n1\n1\n");
    let original = sandbox.read(LIFE);
    for made in 0..4 {
        let (to, out) = ((made + 1).to_string(), format!("forks/{made}.ron"));
        sandbox.run(&["replay", LIFE, "--to", &to, "--fork", &out]).success().tells(&out);
        assert_eq!(sandbox.read(&out), seaside().lived(&"1\n".repeat(made)).read(LIFE));
    }
    sandbox.run_with(&["play", "--load", "forks/0.ron"], "2\n1\n").success().prints("3 coins.");
    assert_eq!(sandbox.read(LIFE), original);
}

#[test]
fn a_fork_never_replaces_something_else() {
    let sandbox = seaside().lived("1\n1\n");
    sandbox.write("diary.txt", "Dear diary");
    for out in [LIFE, "./life.ron", "diary.txt"] {
        let before = sandbox.read(out);
        sandbox.run(&["replay", LIFE, "--to", "1", "--fork", out]).exits(1).tells("already exists");
        assert_eq!(sandbox.read(out), before);
    }
    for _ in 0..2 {
        sandbox.run(&["replay", LIFE, "--to", "1", "--fork", "same.ron"]).success();
    }
}

#[test]
fn a_decision_that_the_life_lacks_is_refused() {
    let sandbox = seaside().lived("1\n");
    sandbox.run(&["replay", LIFE, "--to", "3", "--fork", "b.ron"]).exits(1).tells("2 decisions");
    assert!(!sandbox.path("b.ron").exists());
}

#[test]
fn a_wrong_command_line_exits_with_2() {
    let sandbox = Sandbox::empty();
    sandbox.run(&["replay"]).exits(2);
    sandbox.run(&["replay", LIFE, LIFE]).exits(2);
    sandbox.run(&["replay", LIFE, "--to", "0"]).exits(2);
    sandbox.run(&["replay", LIFE, "--verify", "--fork", "b.ron"]).exits(2);
}
