//! The examples in the tutorial and the reference, and the reference's table of codes.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use crate::support::sandbox::Sandbox;

const TUTORIAL: &str = include_str!("../../../docs/tutorial.md");
const REFERENCE: &str = include_str!("../../../docs/language.md");

/// Each fenced block: the words after its fence, and its text.
fn blocks(page: &str) -> impl Iterator<Item = (&str, &str)> {
    page.split("```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap())
}

fn id_of(fragment: &str) -> Option<&str> {
    fragment.strip_prefix("---\nid: ")?.lines().next()
}

#[test]
fn the_reference_is_one_sound_world() {
    let sandbox = Sandbox::empty();
    for (index, (kind, text)) in blocks(REFERENCE).enumerate() {
        match (kind.strip_prefix("json "), id_of(text)) {
            (Some(file), _) => sandbox.write(&format!("content/{file}"), text),
            (None, Some(id)) => sandbox.write(&format!("content/fragments/{id}.frag"), text),
            (None, None) => sandbox.write_fragment(&format!("example_{index}"), "", text),
        }
    }
    sandbox.run(&["check", "--strict"]).success();
    assert!(sandbox.play(1, &"1\n".repeat(20)).contains("Obituary"));
}

#[test]
fn the_tutorial_can_be_followed() {
    let sandbox = Sandbox::of("A world to lay the drafts over.");
    let mut blocks = blocks(TUTORIAL).peekable();
    let mut drafts = BTreeSet::new();
    while let Some((kind, text)) = blocks.next() {
        if kind == "frag" {
            let file = format!("{}.frag", id_of(text).unwrap());
            sandbox.write(&file, text);
            drafts.insert(file);
            let args: Vec<_> =
                ["check"].into_iter().chain(drafts.iter().map(String::as_str)).collect();
            sandbox
                .run(&args)
                .exits(blocks.peek().is_some_and(|(_, next)| next.contains("error[")).into());
        } else if kind == "console" {
            let (command, shown) =
                text.strip_prefix("$ threescore ").unwrap().split_once('\n').unwrap();
            let parts = command.split('\'').enumerate();
            let args: Vec<_> = parts
                .flat_map(|(index, part)| {
                    if index % 2 == 1 { vec![part] } else { part.split_whitespace().collect() }
                })
                .collect();
            let run = sandbox.run(&args).exits(shown.contains("error[").into());
            let printed = run.out + &run.err;
            for passage in shown.split("...\n") {
                assert!(printed.contains(passage), "{command}: no {passage:?} in:\n{printed}");
            }
        }
    }
}

fn text_of(folder: &str) -> String {
    let files = walkdir::WalkDir::new(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder));
    let files = files.into_iter().map(Result::unwrap).filter(|entry| entry.file_type().is_file());
    files.map(|entry| fs::read_to_string(entry.path()).unwrap()).collect()
}

#[test]
fn every_code_has_a_snapshot_and_a_row_in_the_reference() {
    let source = ["src/syntax", "src/compile", "src/playthrough"].map(text_of).concat();
    let calls = ["Diagnostic::error(", "Diagnostic::warning("]
        .into_iter()
        .flat_map(|call| source.split(call).skip(1));
    let codes: BTreeSet<_> = calls.map(|call| call.split('"').nth(1).unwrap()).collect();

    let (_, table) = REFERENCE.split_once("## Diagnostic codes").unwrap();
    let rows = table.lines().filter_map(|row| row.strip_prefix("| `")?.split('`').next());
    assert_eq!(codes, rows.collect());

    let snapshots = text_of("tests/it/language/snapshots");
    for code in codes {
        assert!(snapshots.contains(&format!("[{code}]: ")), "no snapshot shows `{code}`");
    }
}
