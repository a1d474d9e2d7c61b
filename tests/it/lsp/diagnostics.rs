//! Diagnostics as files change, and their fixes.

use std::fs;

use super::*;

#[test]
fn a_mistake_is_marked_as_it_is_typed_and_cleared_when_mended() {
    let mut desk = Desk::new();
    desk.write(&fragment("*goto nowhere"));
    let found = desk.editor.diagnostics();
    assert_eq!(
        (found.len(), &found[0]["code"], &found[0]["severity"]),
        (1, &json!("unknown-scene"), &json!(1))
    );
    assert!(found[0]["message"].as_str().unwrap().contains("\nhelp: "));
    desk.write(&fragment("*goto nowhere\n*scene nowhere\nHere."));
    assert!(desk.editor.diagnostics().is_empty());
}

#[test]
fn ranges_count_utf16_units_however_the_file_was_saved() {
    let mut desk = Desk::new();
    let plain = fragment("Café\u{a0}🎈 日本語\u{2028}e\u{301} {nobody} 🎈");
    for text in [plain.clone(), plain.replace('\n', "\r\n"), format!("\u{feff}{plain}")] {
        desk.write(&text);
        let found = desk.editor.diagnostics();
        assert_eq!(found.len(), 1, "{found:?}");
        assert_eq!(&text[bytes(&text, &found[0]["range"])], "nobody");
    }
    desk.write("\u{feff}———\nid: voyage\ntitle: Voyage\n---\nOff.");
    let found = desk.editor.diagnostics();
    assert_eq!(&desk.text[bytes(&desk.text, &found[0]["range"])], "———");
}

#[test]
fn an_unsaved_edit_reaches_other_files_until_it_is_closed() {
    let mut desk = Desk::new();
    desk.write(&fragment("*next quay"));
    assert!(desk.editor.diagnostics().is_empty());
    let quay = desk.other("fragments/quay.frag");
    desk.editor.open(
        &quay,
        &desk.world.read("content/fragments/quay.frag").replace("id: quay", "id: key"),
    );
    desk.editor.wait_for_codes(&desk.uri, &["unknown-fragment"]);
    desk.editor.close(&quay);
    desk.editor.wait_for_codes(&desk.uri, &[]);
}

#[test]
fn both_json_files_are_checked_as_they_are_typed() {
    let mut desk = Desk::new();
    let (registry, rules) = (desk.other("variables.json"), desk.other("world.json"));
    desk.editor.open(&registry, &REGISTRY.replace("\"flag\"", "\"count\""));
    let found = desk
        .editor
        .wait_for_codes(&desk.other("fragments/quay.frag"), &["conflicting-declarations"]);
    assert_eq!(
        desk.place(&found[0]["relatedInformation"][0]["location"]),
        "variables.json:2:has_boat"
    );
    desk.editor.change(&registry, "{ \"has_boat\": ");
    desk.editor.wait_for_codes(&registry, &["bad-json"]);
    desk.editor.open(&rules, r#"{ "titel": "Sea" }"#);
    desk.editor.wait_for_codes(&rules, &["unknown-key"]);
}

#[test]
fn files_that_come_change_and_go_on_disk_are_followed() {
    let mut desk = Desk::new();
    desk.write(&fragment("*next landfall"));
    desk.editor.wait_for_codes(&desk.uri, &["unknown-fragment"]);
    let (name, landfall) = ("content/fragments/new/x.frag", desk.other("fragments/new/x.frag"));
    desk.world.write(name, "\u{feff}---\r\nid: landfall\r\ntitle: L\r\n---\r\n🎈 {who}");
    desk.editor.wait_for_codes(&desk.uri, &[]);
    let found = desk.editor.wait_for_codes(&landfall, &["undeclared"]);
    assert_eq!(found[0]["range"]["start"], json!({ "line": 4, "character": 4 }));
    desk.editor.published.clear();
    fs::remove_file(desk.world.path(name)).unwrap();
    desk.editor.wait_for_codes(&landfall, &[]);
    desk.editor.wait_for_codes(&desk.uri, &["unknown-fragment"]);
}

#[test]
fn drafts_are_laid_over_the_built_in_world_and_see_their_open_neighbours() {
    let folder = Sandbox::empty();
    let mut editor = Editor::start(folder.root());
    let (draft, neighbour) = (uri(&folder.path("草稿.frag")), uri(&folder.path("b.frag")));
    editor.open(&draft, &fragment("*next lsp_neighbour"));
    editor.wait_for_codes(&draft, &["unknown-fragment"]);
    editor.open(&neighbour, "---\nid: lsp_neighbour\ntitle: N\nkind: linked\n---\nHello.");
    editor.wait_for_codes(&draft, &[]);

    editor.change(&draft, &fragment("*next "));
    let offered = editor.ask_at("completion", &draft, &json!({ "line": 4, "character": 6 }));
    assert!(list(&offered["items"]).len() > 2, "the built-in ids are missing from {offered}");

    editor.open("untitled:Untitled-1", &fragment("*goto nowhere"));
    editor.wait_for_codes("untitled:Untitled-1", &["unknown-scene"]);
    editor.close("untitled:Untitled-1");
    editor.wait_for_codes("untitled:Untitled-1", &[]);
}

#[test]
fn a_draft_is_told_what_it_breaks_beneath_it() {
    let mut desk = Desk::new();
    let draft = uri(&desk.world.path("drafts/quay.frag"));
    desk.editor.open(&draft, "---\nid: quay\ntitle: Quay\n---\nNo boats.");
    let found = desk.editor.diagnostics();
    let told = |each: &Value| {
        each["message"].as_str().unwrap().contains("variables.json:2: no fragment sets")
    };
    assert!(found.iter().any(told), "{found:#?}");
}

#[test]
fn a_burst_of_edits_is_built_far_fewer_times_and_ends_on_the_last() {
    let folder = Sandbox::empty();
    let mut editor = Editor::start(folder.root());
    let draft = uri(&folder.path("a.frag"));
    editor.open(&draft, "");
    (0..200).for_each(|number| editor.change(&draft, &fragment(&format!("*goto s{number}"))));
    assert!(editor.diagnostics()[0]["message"].as_str().unwrap().contains("`s199`"));
    assert!(editor.published.len() < 100, "{} builds", editor.published.len());
}

#[test]
fn quick_fixes_mend_the_file() {
    let mut desk = Desk::new();
    let cases = [
        (
            "🎈 {if has_¦boat}Sail.{endif}",
            "*use\n    has_boat\n*enduse\n🎈 {if has_boat}Sail.{endif}",
        ),
        (
            "*use\n    mood\n*enduse\n{mood} {skipper¦}",
            "*use\n    character skipper\n    mood\n*enduse\n{mood} {skipper}",
        ),
        ("¦*next qauy", "*next quay"),
        ("*if VIT =¦= 3\n*endif", "*if VIT = 3\n*endif"),
    ];
    for (faulty, mended) in cases {
        for end in ["\n", "\r\n"] {
            let actions = desk.ask("codeAction", &fragment(faulty).replace('\n', end));
            assert_eq!((list(&actions).len(), &actions[0]["kind"]), (1, &json!("quickfix")));
            let text = edited(&desk.text, list(&actions[0]["edit"]["changes"][&desk.uri]));
            assert_eq!(text, fragment(mended).replace('\n', end));
        }
    }
    assert_eq!(desk.ask("codeAction", &fragment("Fine.¦\n*next qauy")), json!([]));
}
