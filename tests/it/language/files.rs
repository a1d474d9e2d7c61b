//! Content as people really save it, and `check` as scripts use it.

use serde_json::{Value, json};

use super::{codes, diagnostics};
use crate::support::sandbox::Sandbox;

const FRAGMENT: &str = "---
id: only
title: Café
age: 1-2
requires: VIT - 1 >= 0
---
*use
    debt
*enduse

*set: debt -= 2
*effects: HAP-1
One\\
two {debt}.

> Stay
    *requires: debt = -2
    > Sit
        *if debt < 0
        Sat.
        *endif
    Stayed.
> Go
*end
";
const REGISTRY: &str =
    "{\n    \"debt\": { \"type\": \"count\", \"means\": \"Owed.\", \"label\": \"Dû\" }\n}\n";
const RULES: &str = "{\n    \"max_age\": 2,\n    \"never\": [\"debt > 0\"]\n}\n";

fn played(fragment: impl AsRef<[u8]>, json: impl Fn(&str) -> Vec<u8>) -> String {
    let sandbox = Sandbox::empty();
    sandbox.write("content/fragments/my stories/é.frag", fragment);
    sandbox.write("content/variables.json", json(REGISTRY));
    sandbox.write("content/world.json", json(RULES));
    sandbox.run(&["check", "--strict"]).success();
    sandbox.play(1, "life\n1\n1\n")
}

fn clean() -> String {
    let transcript = played(FRAGMENT, |json| json.into());
    for expected in ["Café", "One\ntwo -2.", "Dû: -2", "Sat.\n\nStayed.", "died aged 2"] {
        assert!(transcript.contains(expected), "no {expected:?} in:\n{transcript}");
    }
    transcript
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
}

#[test]
fn every_file_reads_the_same_however_it_was_saved() {
    type Saving = fn(&str) -> Vec<u8>;
    let savings: [(&str, Saving); 10] = [
        ("a BOM", |text| format!("\u{feff}{text}").into()),
        ("UTF-16LE", |text| utf16(&text.replace('\n', "\r\n"), u16::to_le_bytes)),
        ("UTF-16BE", |text| utf16(text, u16::to_be_bytes)),
        ("CRLF", |text| text.replace('\n', "\r\n").into()),
        ("CR", |text| text.replace('\n', "\r").into()),
        ("line separators", |text| text.replace('\n', "\u{2028}").into()),
        ("tabs", |text| text.replace("    ", "\t").into()),
        ("trailing spaces", |text| text.replace('\n', " \t\n").into()),
        ("no-break spaces", |text| text.replace(' ', "\u{a0}").into()),
        ("blank lines first and no last newline", |text| {
            format!("\n \n{}", text.trim_end()).into()
        }),
    ];
    let clean = clean();
    for (name, save) in savings {
        assert_eq!(played(save(FRAGMENT), save), clean, "{name}");
    }
}

#[test]
fn a_fragment_reads_the_same_however_it_was_typed() {
    let typings: [&[(&str, &str)]; 7] = [
        &[
            ("id:", "ID:"),
            ("title:", "Title :"),
            ("*set", "*SET"),
            ("*if", "*If"),
            ("*enduse", "*EndUse"),
        ],
        &[
            ("*set:", "*set"),
            ("*effects:", "*effects"),
            ("*requires:", "*requires"),
            ("*if", "*if:"),
            ("*end\n", "*end:\n"),
        ],
        &[("1-2", "1–2"), ("VIT - 1", "VIT – 1"), ("-=", "–="), ("HAP-1", "HAP–1")],
        &[("1-2", "1 − 2"), ("VIT - 1", "VIT−1"), ("-=", "−="), ("= -2", "= −2")],
        &[("    Stayed", "  \tStayed"), ("        Sat", "\t \tSat")],
        &[("*set", "\u{200b}*set"), ("> Go", "\u{feff}> Go"), ("*end\n", "*end\n\u{1a}")],
        &[(" >= ", "\u{2009}>=\u{2009}"), ("---\nid", "# a draft\n---\n\nid")],
    ];
    let clean = clean();
    for edits in typings {
        let typed = edits.iter().fold(FRAGMENT.to_owned(), |text, (old, new)| {
            assert!(text.contains(old));
            text.replace(old, new)
        });
        assert_eq!(played(typed, |json| json.into()), clean, "{edits:?}");
    }
}

#[test]
fn hidden_files_and_backups_are_passed_over() {
    let sandbox = Sandbox::of("Fine.");
    for name in [
        ".only.frag",
        "._only.frag",
        "#only.frag#",
        "only.frag~",
        "only.frag.bak",
        "~$only.frag",
        ".git/x.frag",
    ] {
        sandbox.write(&format!("content/fragments/{name}"), b"\xff");
    }
    sandbox.run(&["check", "--strict"]).success().tells("1 fragment:");
}

#[test]
fn bytes_that_are_not_text_name_the_file_and_the_remedy() {
    let unmarked_utf16 = utf16(FRAGMENT, u16::to_le_bytes)[2..].to_vec();
    for name in ["fragments/bad.frag", "world.json", "variables.json"] {
        for bytes in [b"caf\xe9".as_slice(), b"PK\x03\x04\0\0", &unmarked_utf16] {
            let sandbox = Sandbox::of("Fine.");
            sandbox.write(&format!("content/{name}"), bytes);
            let file = name.rsplit('/').next().unwrap();
            sandbox
                .run(&["check"])
                .exits(1)
                .tells(file)
                .tells("save it as UTF-8")
                .tells("1 error,");
        }
    }
}

#[test]
fn a_lost_file_excuses_only_what_it_could_have_held() {
    let sandbox = Sandbox::empty().fragment("only", "topics: grief", "*next other");
    sandbox.write("content/fragments/other.frag", b"\xff");
    assert_eq!(codes(&diagnostics(&sandbox)), ["unknown-topic", "unreadable-file"]);

    let sandbox = Sandbox::empty().fragment("only", "topics: grief", "*next other");
    sandbox.write("content/world.json", b"\xff");
    assert_eq!(codes(&diagnostics(&sandbox)), ["unreadable-file", "unknown-fragment"]);
}

#[cfg(unix)]
#[test]
fn links_that_loop_or_dangle_get_a_message() {
    let sandbox = Sandbox::of("Fine.");
    for (target, link) in [
        (".", "again"),
        ("nowhere", "gone.frag"),
        ("self.frag", "self.frag"),
        ("nowhere", ".#only.frag"),
    ] {
        std::os::unix::fs::symlink(target, sandbox.path(&format!("content/fragments/{link}")))
            .unwrap();
    }
    std::fs::create_dir(sandbox.path("content/world.json")).unwrap();
    let told = sandbox.run(&["check"]).exits(1).err;
    insta::with_settings!({ filters => vec![(r"cannot read it: .*", "cannot read it: [cause]")] }, {
        insta::assert_snapshot!(told);
    });
}

#[test]
fn every_problem_of_every_file_comes_in_one_run() {
    let body =
        "*efects: HAP+1\n*if VIT == 1\n{nobody}\n*goto nowhere\n*endif\n{if VIT > 100}No.{endif}";
    let sandbox = Sandbox::empty()
        .fragment("a", "wieght: 2", body)
        .fragment("b", "", "*next nothing")
        .rules(r#"{ "max_age": -1 }"#)
        .registry(r#"{ "boat": { "type": "flag", "means": "Has one." } }"#);
    let expected = [
        "bad-value",
        "never-set",
        "unknown-key",
        "unknown-directive",
        "double-equals",
        "undeclared",
        "unknown-scene",
        "never-true",
        "unknown-fragment",
    ];
    assert_eq!(codes(&diagnostics(&sandbox)), expected);
    sandbox.run(&["play"]).exits(1).tells("unknown-fragment");
}

#[test]
fn a_warning_plays_and_fails_only_under_strict() {
    let sandbox = Sandbox::of("*declare\nflag boat\n*enddeclare\n*set: boat\nAfloat.");
    sandbox.run(&["check"]).success().tells("0 errors, 1 warning");
    sandbox.run(&["check", "--strict"]).exits(1).tells("--strict");
    sandbox.run(&["check", "--json"]).success().prints(r#""ok": true"#);
    sandbox.run(&["check", "--json", "--strict"]).exits(1).prints(r#""ok": false"#);
    assert!(sandbox.play(1, "").contains("Afloat."));
}

#[test]
fn json_is_one_document_with_columns_in_characters() {
    let run = Sandbox::of("Café {if HPA > 1}x{endif}").run(&["check", "--json"]).exits(1);
    assert_eq!(run.err, "");
    let report: Value = serde_json::from_str(&run.out).unwrap();
    assert_eq!((&report["errors"], &report["warnings"]), (&json!(1), &json!(0)));
    let found = &report["diagnostics"][0];
    let fields = ["severity", "code", "line", "column", "end_column"].map(|key| &found[key]);
    assert_eq!(json!(fields), json!(["error", "unknown-stat", 6, 10, 13]));
    assert_eq!(found["fix"]["replacement"], "HAP");
}

#[test]
fn a_draft_stands_in_for_the_fragment_with_its_id() {
    let sandbox = Sandbox::of("{broken}");
    sandbox.write("draft.frag", "---\nid: only\ntitle: Only\n---\nMended.");
    sandbox.run(&["check", "draft.frag"]).success().tells("1 fragment:");
    sandbox.run(&["check", "draft.frag", "absent.frag"]).exits(1).tells("absent.frag");
}

#[test]
fn messages_carry_no_control_characters() {
    let sandbox = Sandbox::of("*go\u{1b}[2J\n{a\u{7}}").rules("{ \"\\u001b[2J\": 1 }");
    let told = sandbox.run(&["check"]).exits(1).err;
    assert!(!told.contains(|c: char| c.is_control() && c != '\n'), "{told:?}");
}
