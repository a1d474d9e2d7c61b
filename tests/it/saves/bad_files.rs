//! Files that are not whole lives, and lives that have been through the post.

use super::*;

const READERS: [&[&str]; 5] = [
    &["play", "--load", "bad.ron"],
    &["replay", "bad.ron"],
    &["replay", "bad.ron", "--to", "1", "--fork", "out.ron"],
    &["replay", "--verify", "bad.ron"],
    &["export", "bad.ron"],
];

#[track_caller]
fn refused(sandbox: &Sandbox, cause: &str) {
    let files = sandbox.files_in(".");
    for args in READERS {
        assert_eq!(sandbox.run(args).exits(1).tells("bad.ron: ").tells(cause).out, "");
    }
    assert_eq!(sandbox.files_in("."), files);
}

#[test]
fn each_kind_is_named_with_its_cause_and_left_untouched() {
    let sandbox = seaside().lived("1\n1\n");
    let good = sandbox.read(LIFE);
    let with = |from: &str, to: &str| good.replacen(from, to, 1).into_bytes();
    let newer = good.replace("version: 1", "version: 2");
    let kinds: [(Vec<u8>, &str); 17] = [
        (vec![], "empty"),
        ("\u{feff} \r\n".into(), "empty"),
        (good[..good.len() / 2].into(), "truncated"),
        (vec![0; 4096], "not UTF-8 text"),
        (b"\x89PNG\r\n\xff".into(), "not UTF-8 text"),
        ("Dear diary, a new version of me".into(), "not a saved life"),
        (format!("{good}Sent from my phone").into(), "damaged at line"),
        (with("seed: 1", "seed: one"), "damaged at line 4"),
        (with("seed: 1", "sead: 1"), "`sead`"),
        (with("seed: 1,", "seed: 1, seed: 2,"), "`seed`"),
        (with(", fate: Taken", ""), "decision 1, in `pier`, has 0 choices taken"),
        (with("age: 1,", "age: 5000,"), "an age is above"),
        (with("HAP: ", "HAP: 1"), "above 100"),
        (with("version: 1", "version: 0"), "version 0"),
        (newer.clone().into(), "newer threescore (format version 2"),
        (newer.replace("journal: [", "diary: {{ ?").into(), "newer threescore"),
        (with("journal: [", &format!("journal: {}", "[(".repeat(50_000))), "damaged"),
    ];
    for (bytes, cause) in kinds {
        sandbox.write("bad.ron", &bytes);
        refused(&sandbox, cause);
        assert_eq!(fs::read(sandbox.path("bad.ron")).unwrap(), bytes);
    }
}

#[test]
fn a_missing_file_a_folder_and_an_oversized_file_are_refused() {
    let sandbox = seaside();
    refused(&sandbox, "cannot read it");
    fs::File::create(sandbox.path("bad.ron")).unwrap().set_len((64 << 20) + 1).unwrap();
    refused(&sandbox, "limit of 64 MiB");
    fs::remove_file(sandbox.path("bad.ron")).unwrap();
    fs::create_dir(sandbox.path("bad.ron")).unwrap();
    sandbox.run(READERS[0]).exits(1).tells("this is a folder");
}

#[cfg(unix)]
#[test]
fn a_link_to_itself_is_refused() {
    let sandbox = seaside();
    std::os::unix::fs::symlink("bad.ron", sandbox.path("bad.ron")).unwrap();
    refused(&sandbox, "cannot read it");
}

#[test]
fn a_life_cut_short_anywhere_is_called_truncated() {
    let sandbox = seaside().lived("1\nnote Hm\n1\n1\n1\n");
    let good = sandbox.read(LIFE);
    let lengths = (20..good.len() - 1).step_by(3);
    lengths.clone().for_each(|end| sandbox.write(&format!("saves/{end}.ron"), &good[..end]));
    let run = sandbox.run(&["lives"]).success();
    assert_eq!(run.err.matches("is truncated").count(), lengths.count(), "{}", run.err);
}

#[test]
fn a_life_that_has_been_through_the_post_opens() {
    let sandbox = seaside().lived("1\nnote Café\n");
    let (good, expected) = (sandbox.read(LIFE), sandbox.resume("1\n").out);
    let windows = format!("\u{feff}{}", good.replace('\n', "\r\n"));
    let forms: [Vec<u8>; 4] = [
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.into(),
        good.trim_end().replace("\n ", " \n\t").into(),
        format!("\n// Seen: on Tuesday\n{good}\n\n").into(),
    ];
    for bytes in forms {
        sandbox.write(LIFE, bytes);
        assert_eq!(sandbox.resume("1\n").out, expected);
    }
}

/// Every string in the save has escape codes in it, except those that tie it to its world.
fn life_with_escape_codes() -> Sandbox {
    let sandbox = seaside().lived("1\nnote Hm\n1\n1\n1\n");
    let poisoned =
        sandbox.read(LIFE).replace(" \"", " \"\\u{1b}[2J\x1b]0;x\x07\\u{9b}\\u{202e}\\r");
    let world = poisoned.lines().find(|line| line.contains("world:")).unwrap();
    let poisoned =
        poisoned.replace(world, "world: \"seaside\",").replace("Prose(\"", "Prose(\"\x1b[2J");
    sandbox.write(LIFE, poisoned);
    sandbox.write("bad.ron", "(version: 1, \x1b[2J");
    sandbox
}

#[test]
fn escape_codes_in_a_save_never_reach_the_terminal() {
    let sandbox = life_with_escape_codes();
    let commands: [&[&str]; 5] = [
        &["replay", LIFE],
        &["export", LIFE],
        &["lives", "--saves", "."],
        &["replay", "--verify", "."],
        &["play", "--load", LIFE],
    ];
    for args in commands {
        let run = sandbox.run_with(args, "life\nundo\nlife\n").prints("2J");
        let is_obeyed = |c: char| (c.is_control() && c != '\n') || c == '\u{202e}';
        assert!(!run.out.contains(is_obeyed) && !run.err.contains(is_obeyed), "{args:?}: {run:?}");
    }
}
