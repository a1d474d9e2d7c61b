//! `new` and `accept`.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use assert_cmd::cargo::cargo_bin_cmd;

use crate::support::sandbox::Sandbox;

const FIRST: &str = "*use\n    b, d, f\n*enduse\n*set: b, d, f";
const REGISTRY: &str = r#"{
  "f": { "type": "flag", "means": "F." },
  "b": { "type": "flag", "means": "B." },
  "d": { "type": "flag", "means": "D." }
}
"#;
const ACCEPT: [&str; 4] = ["accept", "draft.frag", "--means", "c=Sea."];

fn draft(header: &str, body: &str) -> String {
    format!("---\n{header}\ntitle: Kite\n---\n{body}\n")
}

/// A small world, and beside it a draft that shares a new flag `c`.
fn world() -> Sandbox {
    let world = Sandbox::empty().registry(REGISTRY).fragment("first", "age: 1", FIRST);
    world.write("draft.frag", draft("id: kite", "*declare\n    flag c\n*enddeclare\n*set: c"));
    world
}

fn files(world: &Sandbox) -> BTreeMap<PathBuf, Vec<u8>> {
    let all =
        walkdir::WalkDir::new(world.root()).into_iter().map(|entry| entry.unwrap().into_path());
    all.filter_map(|path| Some((path.clone(), fs::read(path).ok()?))).collect()
}

#[track_caller]
fn refuses(world: &Sandbox, args: &[&str], why: &str) {
    let before = files(world);
    world.run(args).exits(1).tells(why);
    assert_eq!(files(world), before);
}

#[test]
fn with_only_the_binary_new_writes_a_draft_that_builds_without_a_warning() {
    let folder = Sandbox::empty();
    folder
        .run(&["new", "my_own_kite"])
        .success()
        .prints("my_own_kite.frag")
        .tells("--fragment my_own_kite.frag");
    assert!(folder.read("my_own_kite.frag").contains("title: My own kite\n"));
    let checked = folder.run(&["check", "my_own_kite.frag"]).success();
    assert!(!checked.err.contains("my_own_kite"), "{}", checked.err);
    folder.write("my_own_kite.frag", "Hours of work.");
    refuses(&folder, &["new", "my_own_kite"], "already exists");
}

#[test]
fn new_joins_the_content_directory_from_above_or_within() {
    let world = world();
    world.run(&["new", "above"]).success().tells("--fragment above`");
    for (folder, id) in [("content", "root"), ("content/fragments", "within")] {
        let mut new = cargo_bin_cmd!("threescore");
        new.args(["new", id])
            .current_dir(world.path(folder))
            .env_remove("THREESCORE_CONTENT")
            .assert()
            .success();
    }
    world.run(&["check", "--strict"]).success().tells("4 fragments");
}

#[test]
fn new_starts_a_world_that_plays() {
    let folder = Sandbox::empty();
    folder.run(&["new", "kite", "--content", "mine"]).success();
    folder.run(&["check", "--strict", "--content", "mine"]).success();
    folder
        .run_with(&["play", "--no-save", "--content", "mine"], "1\n")
        .success()
        .prints("nods to you");
}

#[test]
fn new_refuses_a_bad_or_taken_id() {
    let world = world();
    for id in ["../up", "Kite", "my kite", "kite.frag", ""] {
        refuses(&world, &["new", id], "cannot be an id");
    }
    refuses(&world, &["new", "first"], "is taken by");
}

#[test]
fn accept_adds_the_file_and_an_entry_for_each_new_shared_variable() {
    let world = world();
    let body = "*declare\n    enum wind { low, high }\n    innate count knack = random(6)\n    local flag mine\n    flag b\n    place hill\n*enddeclare\n*set: wind = low, mine, b\n{hill}";
    world.write("draft.frag", draft("id: kite", body));
    let flags = "--into|sky/high|--means|knack=1 is \"none\" = 風.|--means|wind=How it blew.|--label|wind=Wind|--about|wind=hill|--hidden|knack";
    world
        .run(&[vec!["accept", "draft.frag"], flags.split('|').collect()].concat())
        .success()
        .prints("registered wind");
    assert_eq!(world.read("content/fragments/sky/high/kite.frag"), world.read("draft.frag"));
    let added = r#""D." },
  "wind": { "type": "enum", "members": ["low", "high"], "means": "How it blew.", "label": "Wind", "about": "hill" },
  "knack": { "type": "count", "innate": true, "means": "1 is \"none\" = 風.", "hidden": true }"#;
    assert_eq!(world.read("content/variables.json"), REGISTRY.replace(r#""D." }"#, added));
    world.run(&["check", "--strict"]).success();
}

#[test]
fn accept_keeps_the_order_layout_and_line_ends_of_the_registry() {
    let layouts = [
        ("{\n", "  \"N\": { \"type\": \"flag\", \"means\": \"Sea.\" }", ",\n", "\n}\n"),
        (
            "\u{feff}{\r\n",
            "\t\"N\": {\r\n\t\t\"type\": \"flag\",\r\n\t\t\"means\": \"Sea.\"\r\n\t}",
            ",\r\n",
            "\r\n}",
        ),
        ("{", "\"N\":{\"type\":\"flag\",\"means\":\"Sea.\"}", ",", "}"),
        ("{\n", "    \"N\": {\"type\": \"flag\", \"means\": \"Sea.\"}", ",\n\n", "\n}\n\n"),
    ];
    for (open, entry, comma, close) in layouts {
        let registry = |names: &str| {
            let entries: Vec<_> = names.split(' ').map(|name| entry.replace('N', name)).collect();
            format!("{open}{}{close}", entries.join(comma))
        };
        for (before, after) in [("f b d", "f b d c"), ("b d f", "b c d f")] {
            let world = world().registry(&registry(before));
            world.run(&ACCEPT).success();
            assert_eq!(world.read("content/variables.json"), registry(after));
        }
    }
}

#[test]
fn accept_starts_a_registry_where_there_is_none() {
    let world = world().fragment("first", "", "Hello.");
    fs::remove_file(world.path("content/variables.json")).unwrap();
    world.run(&ACCEPT).success();
    assert_eq!(
        world.read("content/variables.json"),
        "{\n  \"c\": { \"type\": \"flag\", \"means\": \"Sea.\" }\n}\n"
    );
}

#[test]
fn a_refusal_changes_nothing() {
    let world = world();
    let with = |more: &[&'static str]| [&ACCEPT, more].concat();
    refuses(&world, &ACCEPT[..2], "--means 'c=...'");
    refuses(&world, &with(&["--means", "b=Old."]), "not a new shared variable");
    refuses(&world, &with(&["--means", "c=Again."]), "given twice");
    refuses(&world, &with(&["--about", "c=nobody"]), "no fragment declares");
    refuses(&world, &with(&["--into", "../out"]), "within `fragments/`");
    refuses(&world, &with(&["--into", "first.frag"]), "cannot make the folder");
    refuses(&world, &["accept", "missing.frag"], "cannot read it");
    refuses(&world, &with(&["--content", "nowhere"]), "no content directory");
    world.write("draft.frag", draft("id: kite", "*goto nowhere"));
    refuses(&world, &ACCEPT[..2], "unknown-scene");
    refuses(&Sandbox::empty(), &ACCEPT, "no content directory");
}

#[test]
fn warnings_stop_a_draft_unless_they_are_allowed_or_were_there_before() {
    let world = world().fragment("untidy", "", "*use\n    b\n*enduse\nHello.");
    world.run(&ACCEPT).success();
    world.write("draft.frag", draft("id: second", "*use\n    b\n*enduse\nHello."));
    refuses(&world, &ACCEPT[..2], "--allow-warnings");
    world.run(&["accept", "draft.frag", "--allow-warnings"]).success();
}

#[test]
fn another_fragment_is_overwritten_only_on_request() {
    for header in ["id: first", "id: renamed\nwas: first"] {
        let world = world();
        world.write("draft.frag", draft(header, FIRST));
        refuses(&world, &ACCEPT[..2], "--replace");
        world.run(&["accept", "draft.frag", "--replace"]).success().prints("replaced");
        assert_eq!(world.read("content/fragments/first.frag"), world.read("draft.frag"));
        world.run(&["check", "--strict"]).success().tells("1 fragment:");
    }
    let world = world();
    world.write("content/fragments/kite.frag", draft("id: misfiled", "Hello."));
    refuses(&world, &[&ACCEPT[..], &["--replace"]].concat(), "another fragment has this file");
}

#[test]
fn a_draft_written_in_the_content_directory_stays_where_it_is() {
    for path in ["content/fragments/mine.frag", "./content/fragments/mine.frag"] {
        let world = world();
        fs::rename(world.path("draft.frag"), world.path(path)).unwrap();
        world.run(&["accept", path, "--means", "c=Sea."]).success().prints("kept");
        world.run(&["check", "--strict"]).success().tells("2 fragments");
    }
}

#[test]
fn drafts_that_need_each_other_go_in_together() {
    let world = world();
    world.write("a.frag", draft("id: a", "*next z"));
    world.write("z.frag", draft("id: z\nkind: linked", "Hello."));
    refuses(&world, &["accept", "a.frag"], "unknown-fragment");
    world.run(&["accept", "a.frag", "z.frag"]).success();
    world.run(&["check", "--strict"]).success().tells("3 fragments");
}

#[cfg(unix)]
#[test]
fn a_terminal_is_asked_for_meanings() {
    let world = world();
    let mut screen = world.on_screen(&ACCEPT[..2], 80, 24);
    screen.wait_for("what does the flag `c` mean?");
    screen.send("\rFlew a kite.\r");
    screen.wait_for("registered c");
    assert!(
        world
            .read("content/variables.json")
            .contains(r#""c": { "type": "flag", "means": "Flew a kite." }"#)
    );
}
