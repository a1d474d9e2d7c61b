//! Stepping through a saved life.

use super::{Player, SAVE, ferry_after, saves, title};

#[test]
fn it_steps_both_ways_by_choice_and_by_chapter() {
    let sandbox = ferry_after(4);
    let game = &mut title(&sandbox, 80, 24);
    game.keys("p\r").shows("replay 1/4").shows("  1. Bawl").shows("› 2. Take hold").lacks("Roll");
    game.keys("\r").shows("Roll").keys("→→").shows("replay 3/4").shows("› 2. Make a boat");
    game.keys("←").shows("› 1. Finish it").lacks("boat");
    game.keys("]").shows("Age 30").keys("]]]").shows("Obituary").keys("]→").shows("Obituary");
    game.keys("[").shows("Age 70").keys("←").shows("replay 4/4").keys("g←[").shows("Age 0");
}

#[test]
fn it_jumps_to_an_age_and_shows_the_panel_as_it_stood() {
    let sandbox = ferry_after(4);
    let game = &mut title(&sandbox, 130, 36);
    game.keys("p\r\ta5\r").shows("Age 7").shows("Keeps a goat").lacks("No longer");
    game.keys("a60\r").shows("Age 60").shows("No longer");
    game.keys("aold\r").shows("from 0 to 70").keys("a99\r").shows("Obituary");
}

#[test]
fn it_searches_in_any_case_and_comes_round() {
    let sandbox = ferry_after(4);
    let game = &mut title(&sandbox, 40, 12);
    game.keys("p\r/FERRY\r").shows("Match 1 of 3").keys("f").shows("ferry");
    game.keys("f")
        .shows("ferryman")
        .keys("f")
        .shows("Match 1 of 3")
        .keys("F")
        .shows("Match 3 of 3");
    game.keys("/傘は\r").shows("傘は").keys("/walrus\r").shows("Nothing in this life");
}

#[test]
fn notes_go_into_one_copy_and_taking_over_is_a_new_life() {
    let sandbox = ferry_after(4);
    let lived = sandbox.read(SAVE);
    let game = &mut title(&sandbox, 80, 24);
    game.keys("p\rnFirst\r→nSecond\r").shows("Note: Second");
    sandbox.run(&["export", "saves/life-1-2.ron"]).prints("First").prints("Second");
    game.keys("t").read_to("2. Climb").keys("2").shows("flowerbed");
    assert_eq!(saves(&sandbox), ["life-1-2.ron", "life-1-3.ron", "life-1.ron"]);
    assert_eq!(sandbox.read(SAVE), lived);
}

#[cfg(unix)]
#[test]
fn a_broken_or_foreign_world_stops_only_the_take_over() {
    let sandbox = ferry_after(4);
    sandbox.write_fragment("broken", "age: 3", "*goto nowhere");
    let mut pty = sandbox.on_screen(&["replay", SAVE, "--to", "4"], 80, 24);
    pty.wait_for("› 1. Walk over it").send("t").wait_for("nowhere");
    std::fs::remove_file(sandbox.path("content/fragments/broken.frag")).unwrap();
    sandbox.write("content/world.json", r#"{ "id": "other" }"#);
    pty.send("\rt").wait_for("belongs to the world `ferry`").send("\r]").wait_for("Age 70");
    assert!(pty.send("q").wait_for_exit().success());
    assert_eq!(saves(&sandbox), ["life-1.ron"]);
}
