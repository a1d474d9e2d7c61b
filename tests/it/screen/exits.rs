//! Every way out gives the terminal back, with the life saved.

use std::io::{BufRead, BufReader};
use std::thread;
use std::time::Duration;

use super::{SAVE, ferry};
use crate::support::pty::{self, Pty, Signal};
use crate::support::sandbox::Sandbox;

fn after_a_choice(mut pty: Pty) -> Pty {
    pty.wait_for("3. Stand up").send("1").wait_for("over the side");
    pty
}

#[test]
fn q_ctrl_c_and_sigterm() {
    for keys in [Some("q"), Some("\x03"), Some("nhalf a note\x03"), None] {
        let sandbox = ferry();
        let mut pty = after_a_choice(sandbox.on_screen(&["--seed", "1"], 80, 24));
        match keys {
            Some(keys) => pty.send(keys),
            None => pty.signal(Signal::TERM),
        };
        assert_eq!(pty.wait_for_exit().success(), keys.is_some());
        pty.assert_given_back();
        assert!(sandbox.read(SAVE).contains("over the side"));
    }
}

#[test]
fn ctrl_z_and_fg() {
    let (sandbox, mut shell) = (ferry(), pty::program("sh"));
    shell.args(["-mc", r#""$0" --no-save; echo suspended; read line; fg"#, pty::BINARY]);
    shell.cwd(sandbox.root());
    let mut pty = after_a_choice(Pty::spawn(shell, 80, 24));
    pty.send("\x1a").wait_for("suspended").assert_given_back();
    pty.send("\n").wait_for("› Continue").send("\r").wait_for("Age 7");
}

#[test]
fn closing_the_terminal() {
    let (sandbox, mut command) = (ferry(), pty::threescore(["--seed", "1", "--saves", "saves"]));
    command.cwd(sandbox.root());
    let pair = portable_pty::native_pty_system().openpty(Default::default()).unwrap();
    let mut child = pair.slave.spawn_command(command).unwrap();
    // The first `p` to be written is in the first frame.
    BufReader::new(pair.master.try_clone_reader().unwrap()).skip_until(b'p').unwrap();
    drop(pair);
    let mut waits = (0..3000).map(|_| thread::sleep(Duration::from_millis(10)));
    assert!(waits.any(|()| child.try_wait().unwrap().is_some()), "{:?}", child.kill());
    assert!(sandbox.read(SAVE).contains("halfway across"));
}

#[test]
fn a_fault_in_the_story_is_shown_and_then_reported() {
    let sandbox = Sandbox::of(
        "Go.\n> Spin\n    *goto wheel\n\n*scene wheel\n*if VIT > 0\n    *goto wheel\n*endif",
    );
    let mut pty = sandbox.on_screen(&["play"], 80, 24);
    pty.wait_for("1. Spin")
        .send("1")
        .wait_for("cannot go on")
        .send("\r")
        .wait_for("without a menu");
    assert_eq!(pty.send("\x03").wait_for_exit().exit_code(), 1);
    pty.assert_given_back();
    assert!(pty.text().contains("without a menu"));
}

/// No input makes the binary panic, so this test runs itself in a terminal and panics there.
#[test]
fn a_panic() {
    const INSIDE: &str = "THREESCORE_TEST_PANIC";
    if std::env::var_os(INSIDE).is_some() {
        return threescore::harness::panic_on_screen();
    }
    let mut command = pty::program(std::env::current_exe().unwrap().to_str().unwrap());
    command.args(["--exact", "screen::exits::a_panic", "--nocapture"]);
    command.env(INSIDE, "1");
    let mut pty = Pty::spawn(command, 80, 24);
    assert_eq!(pty.wait_for_exit().exit_code(), 101);
    pty.assert_given_back();
    assert!(pty.text().contains("a bug on purpose"), "{}", pty.text());
}
