//! Taking choices back.

use super::*;

#[test]
fn undo_goes_from_the_obituary_to_birth() {
    let sandbox = seaside().lived("1\n1\n1\n1\n");
    for kept in ["1\n1\n1\n", "1\n1\n", "1\n", ""] {
        sandbox.resume("undo\n").prints("Undone.");
        assert_eq!(sandbox.read(LIFE), seaside().lived(kept).read(LIFE));
    }
    sandbox.resume("undo\n").prints("nothing to undo");
}

#[test]
fn undo_forgets_what_the_choice_did() {
    let undone = seaside().lived("1\n1\nundo\nundo\n2\n1\n");
    assert_eq!(undone.read(LIFE), seaside().lived("2\n1\n").read(LIFE));
}

#[test]
fn undo_rerolls_nothing() {
    let hub = "*goto table\n*scene table\n> Throw\n    *if random(1000000) > 5\n        Thrown.\n    *endif\n    *goto table\n> Stop";
    let out = Sandbox::of(hub).play(1, "1\n1\nundo\nundo\n1\n1\n");
    let rolls: Vec<_> = out.lines().filter(|line| line.starts_with("[Roll")).collect();
    assert_ne!(rolls[0], rolls[1]);
    assert_eq!(rolls[..2], rolls[rolls.len() - 2..]);
}

#[test]
fn undo_crosses_a_next_and_an_ending() {
    let world = || {
        Sandbox::of("> Jump\n    *effects: VIT-100\n    *next fall\n> Stay")
            .fragment("fall", "kind: linked", "Down.\n> Flap")
            .fragment("last", "kind: ending", "> Sigh\n*die The ground")
    };
    let sandbox = world();
    let run = sandbox.begin("1\n1\n1\nundo\nundo\n1\n1\n");
    assert_eq!(run.out.matches("Cause: The ground").count(), 2);
    assert_eq!(sandbox.read(LIFE), world().lived("1\n1\n1\n").read(LIFE));
}

#[test]
fn undo_into_a_deleted_fragment_says_so_and_prints_all_that_follows() {
    let sandbox = seaside().fragment("walk", "age: 3\nkind: milestone", "A quiet walk.");
    sandbox.begin("1\n1\n1\n");
    fs::remove_file(sandbox.path(FAIR)).unwrap();
    let run = sandbox.resume("undo\n").tells("\"fair\" has changed").tells("life.ron.1.bak");
    run.prints("A quiet walk.");
}
