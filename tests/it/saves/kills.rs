//! The process is killed at random moments.

use std::thread;
use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::*;

const PLAYERS: u64 = 10;
const KILLS_EACH: usize = 50;

#[test]
fn five_hundred_kills_leave_five_hundred_lives() {
    let sandbox = Sandbox::empty().fragment("year", "repeat: 1", "A year.\n> On\nAnd more.\n> On");
    let sandbox = sandbox.rules(r#"{ "max_age": 999, "mortality": [] }"#).lived("1\n");
    thread::scope(|scope| {
        for player in 0..PLAYERS {
            let sandbox = &sandbox;
            scope.spawn(move || play_and_be_killed(sandbox, player));
        }
    });
    let verified = sandbox.run(&["replay", "--verify", "left"]).success();
    assert_eq!(verified.out.matches(": ok").count(), 500);

    // Each life has its lock, and at most one temporary file, which is not listed and not kept.
    assert!(sandbox.files_in("saves").len() <= 3 * PLAYERS as usize);
    sandbox.write("saves/.0.ron.tmp", "(version: 1,");
    let listed = sandbox.run(&["lives"]).success().omits("tmp");
    assert_eq!(listed.out.lines().count(), PLAYERS as usize);
    sandbox.run(&["play", "--load", "saves/0.ron"]).success();
    assert!(!sandbox.path("saves/.0.ron.tmp").exists());
}

fn play_and_be_killed(sandbox: &Sandbox, player: u64) {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(player);
    let file = format!("saves/{player}.ron");
    for kill in 0..KILLS_EACH {
        sandbox.write(&file, sandbox.read(LIFE));
        let mut game = Game::start(sandbox.piped(BINARY, &["play", "--load", &file]));
        game.send(&"1\n".repeat(1000));
        // Waiting for output first spreads the kills over play, however busy the machine is.
        let awaited = dice.random_range(0..5);
        for _ in 0..awaited {
            game.wait_for("> On");
        }
        thread::sleep(Duration::from_micros(dice.random_range(0..4000)));
        game.child.kill().unwrap();
        let shown = awaited + game.finish().taken().len();
        let left = sandbox.read(&file);
        let saved = left.matches("Taken").count();
        assert!(saved >= shown.max(1), "{shown} choices were shown, and {saved} saved");
        sandbox.write(&format!("left/{player}-{kill}.ron"), left);
    }
}
