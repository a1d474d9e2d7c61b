//! The folder of lives: listing them, going on with one, and what they tell the next.

use std::time::{Duration, SystemTime};

use super::*;

/// Plays a life into the saves folder, dated `seed` days after 1970.
fn live(sandbox: &Sandbox, seed: u64, name: &str, input: &str) {
    sandbox.run_with(&["--seed", &seed.to_string(), "--name", name], input).success();
    let path = sandbox.path(&format!("saves/life-{seed}.ron"));
    let day = SystemTime::UNIX_EPOCH + Duration::from_secs(seed * 86_400);
    fs::File::options().append(true).open(path).unwrap().set_modified(day).unwrap();
}

#[test]
fn lives_lists_the_latest_first_and_names_what_it_cannot_read() {
    let sandbox = seaside();
    sandbox.run(&["lives"]).success().tells("no saved lives");
    live(&sandbox, 1, "Old One", "1\n1\n1\n1\n");
    live(&sandbox, 2, "New One", "1\n1\nnote Hm\n");
    sandbox.write("saves/broken.ron", "(version: 1, wor");
    sandbox.write("saves/life-1.ron.1.bak", "");
    let run = sandbox.run(&["lives"]).success().tells("broken.ron: this save is truncated");
    assert_eq!(
        run.omits(".bak").out.replace('\\', "/"),
        "saves/life-2.ron  New One, living, aged 2 (1 note)\n\
         saves/life-1.ron  Old One, died aged 3: A long nap\n"
    );
}

#[test]
fn the_same_seed_twice_makes_two_files() {
    let sandbox = seaside();
    sandbox.run_with(&["--seed", "5"], "1\n").success();
    let first = sandbox.read("saves/life-5.ron");
    sandbox.run_with(&["--seed", "5"], "2\n").success().tells("life-5-2.ron");
    assert_eq!(sandbox.read("saves/life-5.ron"), first);
}

#[test]
fn continue_takes_the_latest_unfinished_life_of_this_world() {
    let sandbox = seaside();
    sandbox.run(&["--continue"]).exits(1).tells("no unfinished life");
    live(&sandbox, 1, "Older Living", "");
    live(&sandbox, 2, "Newer Living", "1\n");
    live(&sandbox, 3, "Quite Dead", "1\n1\n1\n1\n");
    live(&sandbox, 4, "Else Where", "");
    sandbox.edit("saves/life-4.ron", "seaside", "inland");
    sandbox.write("saves/latest.ron", "");
    let run = sandbox.run_with(&["--continue"], "2\n").success().prints("Newer Living");
    run.tells("latest.ron: this file is empty");
    assert_eq!(sandbox.run(&["replay", "saves/life-2.ron"]).taken(), ["Fish", "Leave"]);
}

#[test]
fn a_life_from_another_world_is_refused() {
    let sandbox = seaside().lived("1\n");
    let before = sandbox.read(LIFE);
    sandbox.edit("content/world.json", "seaside", "inland");
    for args in [["play", "--load", LIFE], ["replay", "--verify", LIFE]] {
        sandbox.run(&args).exits(1).tells(LIFE).tells("`seaside`").tells("`inland`");
    }
    assert_eq!(sandbox.read(LIFE), before);
}

#[test]
fn save_refuses_a_file_that_holds_something_else() {
    let sandbox = seaside().lived("1\n");
    let before = sandbox.read(LIFE);
    for path in [LIFE, "content"] {
        sandbox.run(&["--seed", "2", "--save", path]).exits(1).tells("already exists");
    }
    sandbox.write("empty.ron", "");
    sandbox.run_with(&["--load", LIFE, "--save", "empty.ron"], "2\n").success();
    assert_eq!(sandbox.run(&["replay", "empty.ron"]).taken(), ["Fish", "Leave"]);
    assert_eq!(sandbox.read(LIFE), before);
}

/// A hundred fragments that each say whether they are of the first half, and a life of 50 draws.
fn half_read_world() -> Sandbox {
    let sandbox = Sandbox::empty().rules(r#"{ "max_age": 50, "mortality": [] }"#);
    (0..50).for_each(|n| sandbox.write_fragment(&format!("old_{n}"), "", "Familiar.\n> On"));
    live(&sandbox, 1, "First Life", &"1\n".repeat(50));
    (0..50).for_each(|n| sandbox.write_fragment(&format!("new_{n}"), "", "Fresh.\n> On"));
    sandbox
}

#[test]
fn a_new_life_leans_towards_unread_fragments_unless_it_is_seeded() {
    let sandbox = half_read_world();
    sandbox.run(&["--save", LIFE]).success();
    let unplayed = sandbox.read(LIFE);
    assert_eq!(unplayed.split("journal").next().unwrap().matches("\"old_").count(), 50);

    // With its seed fixed by hand, the rest of that life is the same every time.
    let seed = unplayed.lines().find(|line| line.contains("seed:")).unwrap();
    let birth = unplayed.replace(seed, "seed: 2,");
    sandbox.write(LIFE, format!("{}journal: [])", birth.split("journal").next().unwrap()));
    let fresh = sandbox.resume(&"1\n".repeat(50)).out.matches("Fresh.").count();
    assert!(fresh >= 33, "{fresh} of 50, where no lean would give about 25");

    let seeded = sandbox.play(2, &"1\n".repeat(50));
    fs::remove_dir_all(sandbox.path("saves")).unwrap();
    assert_eq!(seeded, sandbox.play(2, &"1\n".repeat(50)));
}
