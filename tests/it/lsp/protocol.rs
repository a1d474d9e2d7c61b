//! The server's life, and what it does with messages that make no sense.

use lsp_server::ErrorCode;
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use super::*;

const FEATURES: [&str; 6] =
    ["completion", "semanticTokens/full", "hover", "definition", "references", "codeAction"];

#[test]
fn requests_are_served_only_between_initialize_and_shutdown() {
    let folder = Sandbox::empty();
    let mut editor = Editor::spawn(folder.root());
    let code = |editor: &mut Editor, method| editor.try_ask(method, json!({})).unwrap_err().code;
    assert_eq!(code(&mut editor, "textDocument/hover"), ErrorCode::ServerNotInitialized as i32);
    editor.ask("initialize", json!({ "capabilities": {} }));
    assert_eq!(code(&mut editor, "textDocument/hover"), ErrorCode::InvalidParams as i32);
    assert_eq!(code(&mut editor, "textDocument/formatting"), ErrorCode::MethodNotFound as i32);
    editor.ask("shutdown", Value::Null);
    assert_eq!(code(&mut editor, "textDocument/hover"), ErrorCode::InvalidRequest as i32);
    assert_eq!(editor.exit(), Some(0));

    assert_eq!(Editor::start(folder.root()).exit(), Some(1));
    folder.run(&["lsp"]).exits(1).tells("without asking for a shutdown");
}

#[test]
fn nonsense_is_passed_over() {
    let mut desk = Desk::new();
    for body in [
        "",
        "{",
        "[]",
        r#"{"method":"textDocument/didOpen","params":7}"#,
        r#"{"id":1,"result":"\ud800"}"#,
    ] {
        desk.editor.send_raw(body);
    }
    let stranger = desk.other("fragments/never opened.frag");
    desk.editor.change(&stranger, "text");
    desk.editor.close(&stranger);
    desk.editor.open(&uri(&desk.world.path("package.json")), "{");
    let far = json!({ "line": u32::MAX, "character": u32::MAX });
    for feature in FEATURES {
        assert_eq!(desk.editor.ask_at(feature, &stranger, &far), Value::Null);
        desk.editor.ask_at(feature, &desk.uri, &far);
    }
    desk.write(&fragment("*goto nowhere"));
    assert_eq!(desk.editor.diagnostics().len(), 1);
    assert!(desk.editor.published.is_empty(), "{:?}", desk.editor.published);
}

#[test]
fn a_file_keeps_the_uri_that_the_editor_gave_it() {
    let mut desk = Desk::new();
    let spelled =
        desk.other("fragments/quay.frag").replace("quay", "qu%61y").replace("%C3%A9", "%c3%a9");
    desk.editor.open(&spelled, &(desk.world.read("content/fragments/quay.frag") + "*goto nowhere"));
    desk.editor.wait_for_codes(&spelled, &["unknown-scene"]);
}

#[test]
fn every_feature_answers_anywhere_in_a_mangled_file() {
    let whole = format!(
        "---\nid: voyage\ntitle: V\ntopics: drowning\nrequires: knots + 2d6 > 4\n---\n*use\n  mood, character skipper\n*enduse\n\
         *declare\n  local count knots = random(3)\n  local enum e {{ a }} = a\n  local character c {{ name: random, gone: has_boat }}\n*enddeclare\n\
         *tmp count t = 2d6\n> 🎈 {{skipper.a|b}} \\{{ {{if mood = calm}}é{{else}}{{cycle x|y}}{{endif}}\n  *if random(20) + VIT + t >= 60 # c\n  \
         *set: e = a, knots += 1\n  *endif\n  *goto s\n*scene s\n*effects: HAP+{}\n*next quay\n",
        i64::MAX
    );
    let scraps = prop::sample::select(vec![
        "", "{", "}", "*", "\n", "\r", "🎈", " ", "\u{3000}", "\u{200b}", "\u{2028}", "#", ":",
        "=", ".", "\\", "---",
    ]);
    let edits = prop::collection::vec((any::<prop::sample::Index>(), 0..12usize, scraps), 1..5);
    let (mut desk, mut runner) = (Desk::new(), TestRunner::deterministic());
    let rounds = std::env::var("PROPTEST_CASES").map_or(150, |cases| cases.parse().unwrap());
    for _ in 0..rounds {
        let (mut text, mut cursor) = (whole.clone(), 0);
        for (place, length, scrap) in edits.new_tree(&mut runner).unwrap().current() {
            let start = text.floor_char_boundary(place.index(text.len()));
            text.replace_range(start..text.floor_char_boundary(start + length), scrap);
            cursor = start + scrap.len();
        }
        text.insert(cursor, '¦');
        let position = desk.write(&text);
        for feature in FEATURES {
            desk.editor.ask_at(feature, &desk.uri, &position);
        }
        desk.editor.published.clear();
    }
    desk.write(&fragment("Off."));
    assert!(desk.editor.diagnostics().is_empty());
}
