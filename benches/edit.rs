//! How long the language server takes to answer, timed from the editor's side of the pipe.
//!
//! Each figure is one round trip, so this prints their median and worst instead of using Criterion.

#[path = "../tests/it/lsp/editor.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod editor;
#[path = "support/story.rs"]
mod story;

use std::fs;
use std::time::Instant;

use editor::Editor;
use serde_json::json;
use story::{Shape, Story};

const ROUNDS: usize = 30;

/// Each request, with a last line for the file and a column in it.
const REQUESTS: [(&str, &str, usize); 6] = [
    ("completion", "*set: ", 6),
    ("hover", "*if random(20) + VIT >= 70", 18),
    ("definition", "*set: v1", 7),
    ("references", "*set: v1", 7),
    ("codeAction", "*next e1x", 7),
    ("semanticTokens/full", "", 0),
];

fn main() {
    for (fragments, shape) in
        [(400, Shape::Yearly), (4000, Shape::Yearly), (400, Shape::OneLargeFile)]
    {
        println!("\n{fragments} episodes, {shape:?}");
        let root = tempfile::tempdir().unwrap();
        Story::new(fragments, shape).write_world(root.path()).unwrap();
        let path = Story::fragment_path(root.path(), 0);
        let text = fs::read_to_string(&path).unwrap();

        time("start to first diagnostics", 5, |_| {
            let mut editor = Editor::start(root.path());
            editor.open_file(&path);
            editor.diagnostics();
        });
        let mut editor = Editor::start(root.path());
        let uri = editor.open_file(&path);
        editor.diagnostics();
        time("edit to diagnostics", ROUNDS, |round| {
            editor.change(&uri, &format!("{text}\n*goto lost{round}"));
            assert!(!editor.diagnostics().is_empty());
        });
        let other = Story::fragment_path(root.path(), 1);
        time("save on disk to diagnostics", ROUNDS, |round| {
            let (line, codes): (_, &[_]) =
                if round % 2 == 0 { ("*goto lost", &["unknown-scene"]) } else { ("Hello.", &[]) };
            let extra = other.with_file_name("extra.frag");
            fs::write(&extra, format!("---\nid: extra\ntitle: Extra\n---\n{line}")).unwrap();
            editor.wait_for_codes(&editor::uri(&extra), codes);
            editor.published.clear();
        });
        for (feature, line, column) in REQUESTS {
            editor.change(&uri, &format!("{text}\n{line}"));
            editor.diagnostics();
            let position = json!({ "line": text.matches('\n').count() + 1, "character": column });
            time(feature, ROUNDS, |_| assert!(!editor.ask_at(feature, &uri, &position).is_null()));
        }
    }
}

fn time(what: &str, rounds: usize, mut round: impl FnMut(usize)) {
    let each = (0..rounds).map(|number| {
        let start = Instant::now();
        round(number);
        start.elapsed()
    });
    let mut times: Vec<_> = each.collect();
    times.sort();
    println!("  {what:<28} median {:>9.1?}   worst {:>9.1?}", times[rounds / 2], times[rounds - 1]);
}
