//! Every screen at every size.

use std::fmt::Write;

use threescore::harness::Screens;

use super::{Player, ferry, ferry_after, title};
use crate::support::sandbox::Sandbox;

/// Goes through every screen, and lets `look` see each.
fn tour(columns: u16, rows: u16, mut look: impl FnMut(&str, &mut Screens)) {
    let sandbox = ferry();
    let game = &mut title(&sandbox, columns, rows);
    look("title", game);
    look("new life", game.keys("\r↓↓ "));
    look("choices", game.keys("\r").read_to("3. Stand up"));
    look("help", game.keys("?"));
    look("a roll", game.keys("\x1b2"));
    look("life panel", game.keys("\t"));
    look("note", game.keys("\tnToo easy"));
    look("a long chapter", game.keys("\r").read_to("Age 7"));
    game.read_to("2. Climb").keys("1").read_to("2. Make").keys("2").read_to("2. Row").keys("1");
    look("obituary", game.read_to("Obituary"));
    look("turning points", game.keys("t"));
    look("replay", game.keys("\x1br→"));
    look("past lives", game.keys("\x1b"));
    look("delete", game.keys("d"));
}

#[test]
fn every_screen_at_three_sizes() {
    for (columns, rows) in [(40, 12), (80, 24), (130, 36)] {
        let mut frames = String::new();
        tour(columns, rows, |name, game| _ = writeln!(frames, "=== {name}\n{}", game.text()));
        insta::assert_snapshot!(format!("{columns}x{rows}"), frames);
    }
}

#[test]
fn every_screen_survives_any_size_and_keeps_its_place() {
    let small = [0, 1, 2, 3, 5, 13].into_iter().flat_map(|x| [0, 1, 2, 3, 5].map(|y| (x, y)));
    let sizes: Vec<_> = small.chain([(0, 40), (200, 0), (100, 2), (200, 60)]).collect();
    tour(80, 24, |name, game| {
        let before = game.text();
        sizes.iter().for_each(|&(columns, rows)| _ = game.resize(columns, rows));
        assert_eq!(game.resize(80, 24).text(), before, "{name} lost its place");
    });
}

#[test]
fn no_run_of_keys_at_any_size_is_a_crash() {
    let keys: Vec<_> = "\r\r\r\r\r  \t\x1b↓←→⇟jkgG1239unmltrcpdy?[]/fFa".chars().collect();
    let sandbox = ferry_after(1);
    let mut game = Screens::open(&sandbox.path("content"), None, 40, 12);
    let mut state = 1_u64;
    for _ in 0..3000 {
        state =
            state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        let draw = (state >> 33) as usize;
        if draw.is_multiple_of(17) {
            game.resize([0, 3, 20, 40, 101][draw % 5], [0, 1, 4, 12][draw % 4]);
        }
        game.keys(&keys[draw % keys.len()].to_string());
    }
    assert!(!game.resize(80, 24).text().trim().is_empty());
}

#[test]
fn a_resize_keeps_the_same_words_at_the_top() {
    let sandbox = ferry_after(1);
    let game = &mut title(&sandbox, 40, 12);
    game.keys("\r");
    while !game.text().lines().nth(1).unwrap().contains("By the tenth") {
        game.keys("j");
    }
    assert!(game.resize(60, 14).text().lines().nth(1).unwrap().contains("By the tenth"));
}

#[test]
fn earlier_chapters_scroll_back_to_birth() {
    let sandbox = ferry_after(3);
    let game = &mut title(&sandbox, 80, 24);
    game.keys("\r").read_to("The Bridge").lacks("The Ferry");
    game.keys("g").shows("Age 0  The Ferry").shows("› Take hold of the goat").shows("↓ more");
    game.keys("G").shows("2. Row underneath").lacks("↓ more");
}

#[test]
fn a_choice_below_the_fold_is_shown_before_it_can_be_taken() {
    let sandbox = ferry_after(1);
    let game = &mut title(&sandbox, 80, 24);
    game.keys("\r").shows("Age 7").shows("↓ more").lacks("Climb out");
    game.keys("2").shows("2. Climb out").lacks("flowerbed");
    game.keys("2").shows("flowerbed");
}

#[test]
fn the_last_of_many_choices_can_be_reached() {
    let choices: String = (1..=30).map(|n| format!("> Door {n}.\n    Room {n}.\n")).collect();
    let sandbox = Sandbox::of(&format!("Doors.\n{choices}"));
    let game = &mut title(&sandbox, 40, 12);
    game.keys("\r\r").keys(&"j".repeat(29)).shows("› 30. Door 30.").keys("\r").shows("Room 30.");
}

#[test]
fn odds_are_shown_unless_they_would_reveal_a_hidden_fact() {
    let sandbox = ferry();
    let text = title(&sandbox, 80, 24).keys("\r\r").text();
    let line = |label| text.lines().find(|line| line.contains(label)).unwrap();
    assert!(line("Take hold").contains("[WIL "));
    assert!(line("Stand up").ends_with("3. Stand up"));
    assert!(line("Pay the fare").ends_with("-  Pay the fare (locked: You have no pockets.)"));
}

#[test]
fn the_header_and_panel_follow_the_reader() {
    let sandbox = ferry_after(2);
    let game = &mut title(&sandbox, 130, 36);
    game.keys("\r\t2").shows("It floats").shows("· age 7").lacks("No longer").lacks("Quiet Year");
    game.keys("\r").shows("· age 30").shows("No longer").lacks("The Bridge");
}
