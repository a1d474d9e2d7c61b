//! A playtester's notes.

use super::*;

#[test]
fn a_note_is_pinned_to_its_moment_with_fragment_and_line() {
    let sandbox = seaside().lived("1\nnote  Too \"wet\" \\ isn't it?\n1\n");
    let note = "[Note (pier, fragments/pier.frag:27): Too \"wet\" \\ isn't it?]";
    sandbox.replayed().prints(&format!("A wave soaks you.\n\n{note}\n\nDecision 2:"));
    assert!(sandbox.read(LIFE).contains("isn't it?"));
}

#[test]
fn a_note_at_the_obituary_follows_the_last_choice() {
    let sandbox = seaside().lived("1\n1\n1\n2\nnote Abrupt\n");
    sandbox.replayed().prints("> Wait\n\n[Note (fire, fragments/fire.frag:7): Abrupt]");
}

#[test]
fn undo_and_edits_lose_no_note() {
    let sandbox = seaside().lived("note First\n1\n1\nnote Second\nundo\nnote Third\n");
    sandbox.replayed().prints("fair.frag:11, on a path since undone): Second]\n[Note (pier");
    fs::remove_file(sandbox.path(FAIR)).unwrap();
    sandbox.write_fragment(
        "pier",
        "age: 1",
        "*declare\nflag has_crab\ncount coins\n*enddeclare\n*set: has_crab, coins = 1\n> Go",
    );
    sandbox.resume("").tells("has changed");
    sandbox.replayed().prints("First]").prints("Second]").prints("Third]");
}

#[test]
fn a_fork_takes_the_notes_made_by_then() {
    let sandbox = seaside().lived("note Early\n1\nnote Then\n1\nnote Late\n");
    sandbox.run(&["replay", LIFE, "--to", "2", "--fork", "b.ron"]).success();
    sandbox.run(&["replay", "b.ron"]).prints("Early").prints("Then").omits("Late");
}

#[test]
fn notes_out_of_order_or_past_the_end_are_still_shown() {
    let sandbox = seaside().lived("note Early\n1\n1\nnote Late\n");
    sandbox.edit(LIFE, "chapter: 0", "chapter: 70");
    sandbox.replayed().prints("Late]\n[Note (pier").prints("since undone): Early]");
}
