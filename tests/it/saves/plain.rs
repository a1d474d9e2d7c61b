//! What scripts may rely on in `--plain`.

use super::*;

#[test]
fn it_asks_nothing_and_numbers_only_what_can_be_picked() {
    assert_eq!(
        seaside().begin("").out,
        "The life of Ada Quill (she/her), seed 1\n\n== Age 1: pier ==\n\nBo waits on the pier.\n\n\
         [Coins: 3]\n\n1. Fish\n2. Swim\n-  Sail (locked: Boats cost money.)\n"
    );
}

#[test]
fn a_line_for_each_menu_plays_to_the_obituary() {
    let run = seaside().begin("1\n2\n1\n1\n").prints("Ada Quill died aged 3.\nCause: A long nap");
    assert_eq!(run.taken(), ["Fish", "Leave", "Ride", "Doze"]);
}

#[test]
fn anything_else_gets_a_hint_and_the_same_menu() {
    let wrong = ["0", "3", "-1", "", "fish", "1 2", "note", "undo 2", "99999999999999999999999"];
    let run = seaside().begin(&(wrong.join("\n") + "\n"));
    assert_eq!(run.out.matches("Type a number from 1 to 2").count(), wrong.len());
    assert_eq!(run.out.matches("1. Fish\n2. Swim\n").count(), wrong.len() + 1);
    assert!(run.taken().is_empty());
}

#[test]
fn input_may_be_typed_loosely() {
    let run = seaside().begin("\u{feff} 2 \r\n1.\r\nUNDO\r\n2");
    assert_eq!(run.taken(), ["Swim", "Stay", "Swim", "Leave"]);
}

#[test]
fn input_that_is_not_text_gets_a_hint() {
    seaside().run_with(&["play"], *b"\xff\xfe\x00\n").success().prints("Type a number");
}

#[test]
fn quit_saves_and_reads_no_further() {
    let sandbox = seaside();
    sandbox.begin("2\nquit\n1\n").tells("saved in life.ron");
    assert_eq!(sandbox.replayed().taken(), ["Swim"]);
}

#[test]
fn life_prints_the_panel_and_changes_nothing() {
    let sandbox = seaside();
    let run = sandbox.begin("1\nlife\n").prints("== Life: Ada Quill, age 1 ==");
    run.prints("(+2)")
        .prints("Bo, your friend")
        .prints("Has crab, age 1")
        .prints("1: Caught a crab");
    assert_eq!(sandbox.read(LIFE), seaside().lived("1\n").read(LIFE));
}

#[test]
fn a_pipe_gets_no_wrapping_and_no_escape_codes() {
    let long = ["word"; 60].join(" ");
    let out = Sandbox::of(&format!("_So_ {long}\n> On")).play(1, "1\n");
    assert!(out.contains(&format!("So {long}\n")) && !out.contains('\x1b'));
}

#[test]
fn resuming_prints_the_open_chapter_again_and_no_other() {
    let run = seaside().lived("1\n").resume("").prints("waits on the pier").prints("1. Stay");
    assert_eq!(run.taken(), ["Fish"]);
    seaside().lived("1\n1\n").resume("").prints("3 coins and a crab").omits("pier");
}

#[test]
fn stopping_after_every_choice_gives_the_same_life() {
    let sandbox = seaside().lived("");
    for choice in ["1", "2", "2", "2"] {
        sandbox.resume(choice);
    }
    assert_eq!(sandbox.read(LIFE), seaside().lived("1\n2\n2\n2\n").read(LIFE));
}

#[test]
fn no_save_writes_nothing() {
    let sandbox = seaside();
    sandbox.play(1, "1\nnote lost\n");
    assert_eq!(sandbox.files_in("."), ["content"]);
    let before = sandbox.begin("1\n").out;
    sandbox.run_with(&["--load", LIFE, "--no-save"], "1\n").success().prints("the fair");
    assert_eq!(sandbox.resume("").taken(), ["Fish"], "{before}");
}

#[test]
fn transients_are_never_written() {
    let body = "*tmp count fleeting = 4\n*if random(6) + fleeting > 5\nHigh.\n*endif\n> On";
    assert!(!Sandbox::of(body).lived("").read(LIFE).contains("fleeting"));
}

#[test]
fn a_closed_pipe_ends_each_command_quietly() {
    let sandbox = seaside().lived("1\n");
    let commands: [&[&str]; 5] = [
        &["play", "--no-save"],
        &["replay", LIFE],
        &["replay", "--verify", LIFE],
        &["export", LIFE],
        &["lives", "--saves", "."],
    ];
    for args in commands {
        let (_, closed) = std::io::pipe().unwrap();
        let output = sandbox.piped(BINARY, args).stdout(closed).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{args:?}: {output:?}");
    }
}
