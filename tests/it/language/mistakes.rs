//! What the build says. `mistakes/CODE.txt` holds worlds that each give that one diagnostic, or
//! those listed after `@ expect`.

use std::fs;

use serde_json::Value;

use super::cases::{self, Case};
use super::{codes, diagnostics};
use crate::support::sandbox::Sandbox;

#[test]
fn each_mistake_gives_one_message_whose_fix_mends_it() {
    let mut faults = Vec::new();
    insta::glob!("mistakes/*.txt", |path| {
        let code = path.file_stem().unwrap().to_str().unwrap();
        let mut snapshot = String::new();
        for case in cases::read(&fs::read_to_string(path).unwrap()) {
            let sandbox = case.sandbox();
            snapshot += &rendering(&case, &sandbox);
            faults.extend(
                judge(&case, &sandbox, code)
                    .err()
                    .map(|fault| format!("{code}: {}: {fault}", case.name)),
            );
        }
        insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!("mistake", snapshot);
        });
    });
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

fn rendering(case: &Case, sandbox: &Sandbox) -> String {
    let sources: String =
        case.files.iter().map(|(path, text)| format!("@ {path}\n{}\n", text.trim_end())).collect();
    format!(
        "=== {}\n{sources}\n{}\n",
        case.name,
        sandbox
            .run(&["check"])
            .err
            .replace("content\\", "content/")
            .replace("fragments\\", "fragments/")
    )
}

fn judge(case: &Case, sandbox: &Sandbox, code: &str) -> Result<(), String> {
    let expected = case
        .sections("expect")
        .next()
        .map_or(vec![code.to_owned()], |section| section.arguments.clone());
    let mut found = diagnostics(sandbox);
    if codes(&found) != expected {
        return Err(format!("gave {:?}", codes(&found)));
    }
    if found[0]["fix"].is_null() || found.len() > 1 {
        return Ok(());
    }
    // A pair of quotes, or a name that must also be listed, takes a second fix.
    for _ in 0..2 {
        let Some(fix) = found.iter().map(|each| &each["fix"]).find(|fix| !fix.is_null()) else {
            break;
        };
        apply(sandbox, fix);
        found = diagnostics(sandbox);
    }
    found.retain(|each| each["code"] != "unused");
    if found.is_empty() { Ok(()) } else { Err(format!("its fix left {:?}", codes(&found))) }
}

fn apply(sandbox: &Sandbox, fix: &Value) {
    let path = fix["file"].as_str().unwrap();
    let mut text = sandbox.read(path);
    let offset = |line: &str, column: &str| {
        let before = |key: &str| fix[key].as_u64().unwrap() as usize - 1;
        let start: usize = text.split_inclusive('\n').take(before(line)).map(str::len).sum();
        start + text[start..].chars().take(before(column)).map(char::len_utf8).sum::<usize>()
    };
    let range = offset("line", "column")..offset("end_line", "end_column");
    text.replace_range(range, fix["replacement"].as_str().unwrap());
    sandbox.write(path, text);
}
