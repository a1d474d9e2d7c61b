//! The real binary in a pseudo-terminal: whole lives, hasty keys, the mouse and colour.

use std::thread;
use std::time::Duration;

use vt100::{Cell, Color, MouseProtocolMode};

use super::{SAVE, ferry, ferry_after};
use crate::support::pty::{self, Pty};
use crate::support::sandbox::Sandbox;

fn place_of(pty: &Pty, text: &str) -> (u16, u16) {
    let rows = pty.screen().rows(0, 200).zip(0..);
    let mut found =
        rows.filter_map(|(line, row)| Some((row, line[..line.find(text)?].chars().count() as u16)));
    found.next().unwrap()
}

fn cell(pty: &Pty, text: &str) -> Cell {
    let (row, column) = place_of(pty, text);
    pty.screen().cell(row, column).unwrap().clone()
}

/// Three menus in a row, any of which a hasty key would answer.
fn corridor() -> Sandbox {
    let menu = |n| format!("Door {n}.\n> Open {n}\n    Through.\n> Wait {n}\n    Still.\n\n");
    Sandbox::of(&(1..=3).map(menu).collect::<String>())
}

#[test]
fn birth_to_obituary_with_the_panel_and_a_quit_is_the_same_life_as_in_plain() {
    let sandbox = ferry();
    let mut pty = sandbox.on_screen(&["--seed", "1"], 80, 24);
    pty.wait_for("3. Stand up").send("j\r").wait_for("Came ashore").wait_for("› Continue");
    pty.send("\t").wait_for("Aunt Vi, your aunt").send("\t").wait_for("› Continue");
    pty.send("\r").wait_for("↓ more").send("\r").wait_for("2. Climb").send("1").wait_for("2. Make");
    assert!(pty.send("q").wait_for_exit().success());

    let mut pty = sandbox.on_screen(&[], 80, 24);
    pty.wait_for("› Continue")
        .send("\r")
        .wait_for("2. Make")
        .send("\x1b[B\r")
        .wait_for("It floats");
    for next in ["Age 30", "2. Row"] {
        pty.send("\r").wait_for(next);
    }
    pty.send("1").wait_for("four minutes");
    for next in ["Age 70", "Crossed over"] {
        pty.send("\r").wait_for(next);
    }
    assert!(pty.wait_for("died aged 70").send("q").wait_for_exit().success());
    pty.assert_given_back();
    assert_eq!(sandbox.read(SAVE), ferry_after(4).read(SAVE));
}

#[test]
fn the_title_opens_alone_and_enter_twice_begins() {
    let sandbox = ferry();
    let mut pty = sandbox.on_screen(&[], 80, 24);
    pty.wait_for("› New life").send("\r\r").wait_for("1. Bawl");
    sandbox.on_screen(&["play"], 80, 24).wait_for("1. Bawl");
}

#[test]
fn a_doubled_key_takes_one_choice_and_a_prompt_one_takes_the_next() {
    let sandbox = corridor();
    let mut pty = sandbox.on_screen(&["play"], 80, 40);
    pty.wait_for("2. Wait 1").send("\r\r").wait_for("2. Wait 2");
    pty.send("\r").wait_for("2. Wait 3").send("2").wait_for("Still.");
}

#[test]
fn a_held_key_takes_one_choice() {
    let sandbox = corridor();
    let mut pty = sandbox.on_screen(&["play"], 80, 40);
    pty.wait_for("2. Wait 1").send("1").wait_for("2. Wait 2");
    for _ in 0..30 {
        pty.send("1");
        thread::sleep(Duration::from_millis(5));
    }
    pty.send("2").wait_for("› Wait 2");
}

#[test]
fn a_key_release_does_nothing() {
    let sandbox = corridor();
    let mut pty = sandbox.on_screen(&["play"], 80, 40);
    pty.wait_for("2. Wait 1").send("\x1b[49;1:3u2").wait_for("› Wait 1");
}

#[test]
fn the_mouse_scrolls_and_picks_and_can_be_turned_off() {
    let sandbox = ferry_after(1);
    let mut pty = sandbox.on_screen(&["--continue"], 80, 24);
    pty.wait_for("↓ more").send(&"\x1b[<65;40;10M".repeat(9)).wait_for("2. Climb");
    let (row, column) = place_of(pty.wait_for("Enter choose"), "Climb");
    pty.send(&format!("\x1b[<0;{};{}M", column + 1, row + 1)).wait_for("flowerbed");

    let mut pty = sandbox.on_screen(&["--no-mouse"], 80, 24);
    assert_eq!(pty.wait_for("Quit").screen().mouse_protocol_mode(), MouseProtocolMode::None);
}

#[test]
fn earlier_text_is_dim_and_no_color_leaves_the_other_signals() {
    let sandbox = ferry();
    for (no_color, gain) in [("", Color::Idx(2)), ("1", Color::Default)] {
        let mut command = pty::threescore(["play", "--no-save", "--seed", "1"]);
        command.cwd(sandbox.root());
        command.env("NO_COLOR", no_color);
        let mut pty = Pty::spawn(command, 80, 24);
        pty.wait_for("3. Stand up").send("1").wait_for("› Continue");
        assert_eq!(cell(&pty, "VIT +4").fgcolor(), gain);
        assert!(cell(&pty, "You are born").dim() && !cell(&pty, "The goat goes").dim());
        assert!(cell(&pty, "Continue").inverse());
    }
}

#[test]
fn a_resize_is_drawn_without_a_key() {
    let sandbox = ferry_after(1);
    let mut pty = sandbox.on_screen(&["--continue"], 80, 24);
    pty.wait_for("↓ more").resize(0, 0).resize(100, 50).wait_for("2. Climb");
    pty.resize(40, 12).wait_for("↓ more").wait_for("Age 7").send("G").wait_for("2. Climb");
}

#[test]
fn odds_look_past_an_open_branch_and_never_past_a_secret() {
    let check = "    *if random(20) >= 16\n    Yes.\n    *endif";
    let world = Sandbox::of(&format!(
        "*declare\n    innate flag lucky = true\n*enddeclare\n\
         > Open\n    *if age >= 1\n    Old enough.\n    *endif\n{check}\n\
         > Secret\n    *if lucky\n    Lucky.\n    *endif\n{check}\n\
         > Rolled\n    *effects: VIT+random(6)\n{check}"
    ));
    let mut pty = world.on_screen(&["play", "--no-save"], 80, 24);
    let text = pty.wait_for("3. Rolled").text();
    assert!(text.contains("Open  [luck 25%]") && text.matches('%').count() == 1, "{text}");
}
