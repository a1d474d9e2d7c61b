//! `replay --verify`.

use super::*;

#[track_caller]
fn verified_after(from: &str, to: &str) -> Run {
    let sandbox = seaside().lived("1\n1\n1\n1\n");
    let before = sandbox.read(LIFE);
    sandbox.edit(PIER, from, to);
    let run = sandbox.run(&["replay", "--verify", LIFE]);
    assert_eq!(sandbox.read(LIFE), before);
    run
}

#[test]
fn rewording_is_reported_and_passes() {
    let run = verified_after("The tide turns.", "The sea goes out.").success();
    let run = run.prints("reworded: pier at age 1").prints("pier.frag:23\n");
    run.prints("was: The tide turns.\n    now: The sea goes out.");
    verified_after("title: pier", "title: The Pier").success().prints("now titled: The Pier");
    verified_after("> Stay\n> Leave", "> Leave\n> Stay").success().prints("reworded");
}

#[test]
fn a_different_choice_roll_or_state_fails() {
    let edits = [
        ("> Fish", "> Angle", "the choice \"Fish\""),
        ("> Leave", "> Leave\n> Hide", "\"Hide\""),
        ("coins > 10", "coins > 1", "locked"),
        (">= 1\n", ">= 1001\n", "failure"),
        ("HAP+2", "HAP+3", "now: HAP"),
        ("coins = 3", "coins = 4", "was: coins = 3\n    now: coins = 4"),
        ("> Stay", "> Stay\n    *die Cold", "added: death"),
    ];
    for (from, to, what) in edits {
        let run = verified_after(from, to).exits(1).prints("changed: pier at age 1");
        // Later chapters start from their own record, so they are not dragged in.
        run.prints(what).prints("FAILED, 1 of 3 chapters");
    }
}

#[test]
fn every_chapter_that_differs_is_named() {
    let sandbox = seaside().lived("1\n1\n1\n1\n");
    sandbox.edit(PIER, "HAP+2", "HAP+1");
    fs::remove_file(sandbox.path(FAIR)).unwrap();
    let run = sandbox.run(&["replay", "--verify", LIFE]).exits(1).prints("pier.frag:15");
    run.prints("fair at age 2, fragments/fair.frag\n    the fragment has gone");
}

#[test]
fn it_takes_files_and_folders_and_a_bad_one_hides_no_other() {
    let sandbox = seaside().lived("1\n");
    sandbox.write("post/a.ron", sandbox.read(LIFE));
    sandbox.write("post/README.md", "Not a life.");
    let args = ["replay", "--verify", "post", LIFE];
    sandbox.run(&args).success().prints("a.ron: ok").prints("life.ron: ok, 1 chapter");
    sandbox.write("post/0.ron", "");
    sandbox.run(&args).exits(1).tells("0.ron: this file is empty").prints("life.ron: ok");
    sandbox.run(&["replay", "--verify", "content"]).exits(1).tells("no `.ron` files");
}
