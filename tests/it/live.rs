//! Live editing and the debug tools, on the screen and in plain text.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use crate::support::pty::{self, Pty};
use crate::support::sandbox::Sandbox;

const WALL: &str = "\
*declare
    local count attempts
    innate count knack = 4
*enddeclare
*tmp count nerve = 7
塀は高い。{if nerve > 1}You are keen, naïvely.{endif}
> Stretch
    You limber up.
> Wait
You stand at the foot.
> Climb
    *if random(20) + VIT >= 119
        You reach the top.
    *else
        You slide down.
    *endif
> Fly
    *requires: attempts >= 3
    You fly.";

const JUMP: [&str; 4] = ["--fragment", "wall", "--seed", "1"];

fn wall() -> Sandbox {
    let later = Sandbox::empty().fragment("later", "age: 20", "Years pass.\n> Sigh");
    later.fragment("wall", "age: 9", WALL)
}

fn edit(world: &Sandbox, from: &str, to: &str) {
    let text = world.read("content/fragments/wall.frag");
    assert!(text.contains(from), "no {from:?} to edit");
    world.write("content/fragments/wall.frag", text.replace(from, to));
}

/// The author stands at the second menu.
fn at_the_foot(world: &Sandbox, args: &[&str]) -> Pty {
    let mut screen = world.on_screen(args, 120, 50);
    screen.wait_for("2. Wait").send("1").wait_for("1. Climb");
    screen
}

#[test]
fn an_edit_puts_the_author_back_at_the_same_choice() {
    let world = wall();
    let mut screen = at_the_foot(&world, &JUMP);
    edit(&world, "You stand at the foot.", "Vous êtes au pied du 壁.");
    screen.wait_for("Vous êtes au pied du 壁.").wait_for("Reloaded");
    assert!(screen.text().contains("You limber up.") && screen.text().contains("1. Climb"));
    assert!(screen.send("q").wait_for_exit().success());
    assert!(!world.path("saves").exists());
}

#[test]
fn errors_show_over_the_old_world_until_they_are_mended() {
    let world = wall();
    let mut screen = at_the_foot(&world, &JUMP);
    edit(&world, "at the foot", "at {atempts}");
    screen.wait_for("Not reloaded").wait_for("did you mean `attempts`?");
    screen.send("q").wait_until("the story", |screen| !screen.contents().contains("Not reloaded"));
    screen.wait_for("errors (!)").send("1").wait_for("You slide down.");
    screen.send("!").wait_for("Not reloaded");
    edit(&world, "at {atempts}", "at {attempts}");
    screen.wait_for("Reloaded");
    assert!(!screen.text().contains("errors (!)"));
}

#[test]
fn a_chapter_that_has_ended_is_reloaded_while_it_is_being_read() {
    let world = wall();
    let mut screen = at_the_foot(&world, &JUMP);
    screen.send("1").wait_for("You slide down.");
    edit(&world, "You slide down.", "You skid down.");
    screen.wait_for("You skid down.");
}

#[test]
fn a_file_that_is_moved_away_and_written_anew_keeps_the_place() {
    let world = wall();
    let mut screen = at_the_foot(&world, &JUMP);
    let (file, text) = ("content/fragments/wall.frag", world.read("content/fragments/wall.frag"));
    fs::rename(world.path(file), world.path("content/fragments/wall.frag~")).unwrap();
    screen.wait_for("fragment-gone");
    world.write(file, text.replace("the foot", "the base"));
    screen.wait_for("You stand at the base.").wait_for("You limber up.");
}

#[test]
fn a_draft_outside_the_content_and_a_new_folder_are_watched() {
    let world = wall();
    let draft =
        |words: &str| format!("---\nid: draft\ntitle: Draft\n---\n{words}\n> Go\n*next added\n");
    world.write("下書き/my draft.frag", draft("First words.").replace("*next added", ""));
    let mut screen = world.on_screen(&["--fragment", "下書き/my draft.frag"], 80, 24);
    screen.wait_for("First words.");
    world.write("下書き/my draft.frag", draft("Second words."));
    screen.wait_for("no fragment has the id `added`");
    world.write("content/fragments/new/added.frag", "---\nid: added\ntitle: Added\n---\nHello.\n");
    screen.wait_for("Second words.");
}

#[test]
fn debug_watches_an_ordinary_life_and_saves_the_new_text() {
    let world = wall();
    let mut screen = at_the_foot(&world, &["play", "--debug", "--save", "life.ron"]);
    edit(&world, "the foot", "the base");
    screen.wait_for("the base").send("q").wait_for_exit();
    world.run(&["replay", "--verify", "life.ron"]).success().prints("ok, 1 chapter");
}

#[test]
fn a_player_has_no_debug_keys() {
    let world = wall();
    let mut screen = at_the_foot(&world, &["play", "--no-save"]);
    screen.send("dp").send("?").wait_for("These keys");
    assert!(
        !screen.text().to_lowercase().contains("debug") && !screen.text().contains("will pass")
    );
}

#[test]
fn the_debug_panel_shows_state_conditions_hidden_choices_and_the_line() {
    let world = wall();
    let mut screen = at_the_foot(&world, &JUMP);
    screen.send("d").wait_for("content/fragments/wall.frag:16");
    for row in [
        "line 22: Fly",
        "it requires attempts >= 3",
        "yes line 11: nerve > 1 (nerve is 7)",
        "nerve = 7",
        "knack = 4",
    ] {
        screen.wait_for(row);
    }
}

#[test]
fn keys_force_a_check_change_a_value_and_restart() {
    let world = wall();
    let mut screen = at_the_foot(&world, &JUMP);
    screen.send("v").wait_for("Set, as in").send("attempts=3\r").wait_for("2. Fly");
    screen.send("p").wait_for("will pass").send("1").wait_for("You reach the top.");
    screen.send("s").wait_for("2. Wait");
    assert!(!screen.text().contains("You limber up."));
    screen.send("v").wait_for("Set, as in").send("age=3\r").wait_for("the age cannot change");
}

#[test]
fn restart_keeps_the_dice_and_reroll_changes_them() {
    let world = Sandbox::of("*tmp count n = random(1000000)\nIt is {n}.\n> Go");
    let run = world.run_with(&["--fragment", "only", "--seed", "1"], "restart\nreroll\n").success();
    let rolled: Vec<_> = run.out.lines().filter(|line| line.starts_with("It is")).collect();
    assert!(rolled.len() == 3 && rolled[0] == rolled[1] && rolled[1] != rolled[2], "{rolled:?}");
}

#[test]
fn what_a_debugger_did_survives_saving_and_undoing() {
    let world = wall();
    let jump = [&JUMP[..], &["--save", "life.ron"]].concat();
    let run = world.run_with(&jump, "1\nset attempts=3, VIT=1\ndebug\npass\n1\n").success();
    run.prints("2. Fly").prints("  VIT = 1").prints("You reach the top.");
    world.run(&["replay", "--verify", "life.ron"]).success();
    let undone = world.run_with(&["--load", "life.ron"], "undo\n1\n").success();
    undone.prints("2. Fly").prints("You slide down.");
}

#[test]
fn plain_mode_takes_up_an_edit_at_the_next_line_typed() {
    let world = wall();
    let mut screen = at_the_foot_in_plain(&world);
    edit(&world, "the foot", "the base");
    for tries in 1.. {
        // Each empty line gets a hint or the reload, and either way the menu again.
        screen.send("\r").wait_until("an answer", |screen| {
            screen.contents().matches("1. Climb").count() > tries
        });
        if screen.text().contains("You stand at the base.") {
            break;
        }
    }
    assert_eq!(screen.text().matches("You limber up.").count(), 2);
}

fn at_the_foot_in_plain(world: &Sandbox) -> Pty {
    let mut screen = world.on_screen(&[&JUMP[..], &["--plain"]].concat(), 100, 5000);
    screen.wait_for("2. Wait").send("1\r").wait_for("1. Climb");
    screen
}

#[test]
fn the_editor_gets_the_line_and_a_file_name_that_is_only_text() {
    let world = Sandbox::empty().fragment("other", "", "Words.");
    let name = "-x $(touch pwned); 'q'.frag";
    world.write(name, "---\nid: odd\ntitle: Odd\n---\nOld words.\n> Go\n");
    world.write("my editor", "#!/bin/sh\nprintf '%s\\n' \"$@\" > arguments\nsed s/Old/New/ \"$3\" > edited\nmv edited \"$3\"\n");
    fs::set_permissions(world.path("my editor"), fs::Permissions::from_mode(0o755)).unwrap();
    let mut command = pty::threescore([format!("--fragment={name}")]);
    command.cwd(world.root());
    command.env("EDITOR", "'./my editor' --wait");
    Pty::spawn(command, 80, 24).wait_for("1. Go").send("e").wait_for("New words.");
    let file = world.path(name).canonicalize().unwrap();
    assert_eq!(world.read("arguments"), format!("--wait\n+6\n{}\n", file.display()));
    assert!(!world.path("pwned").exists());
}
