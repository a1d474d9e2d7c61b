//! The language server, over its real protocol.

mod completion;
mod diagnostics;
mod editor;
mod names;
mod protocol;

use std::ops::Range;

use serde_json::{Value, json};

use crate::support::sandbox::Sandbox;
use editor::{Editor, uri};

const REGISTRY: &str = r#"{
  "has_boat": { "type": "flag", "means": "Owns *a* boat – with sails." },
  "mood": { "type": "enum", "members": ["calm", "cross"], "means": "How the day is going." },
  "sea_legs": { "type": "count", "innate": true, "about": "skipper", "means": "1 is green, 6 is steady." }
}"#;

const QUAY: &str = "*declare
    flag has_boat
    enum mood { calm, cross }
    innate count sea_legs = random(6)
    character skipper { name: Åse, pronouns: she_her, role: the pilot }
*enddeclare
*set: has_boat, mood = calm
{skipper} waves.";

/// A world of one fragment, `quay`, with a second one being written beside it.
struct Desk {
    world: Sandbox,
    editor: Editor,
    uri: String,
    text: String,
}

fn fragment(body: &str) -> String {
    format!("---\nid: voyage\ntitle: Voyage\n---\n{body}\n")
}

impl Desk {
    fn new() -> Self {
        let world = Sandbox::empty().registry(REGISTRY).fragment("quay", "age: 5", QUAY);
        world.write(
            "content/world.json",
            r#"{ "topics": { "drowning": "Death by water" }, "never": ["has_boat && age < 2"] }"#,
        );
        let mut editor = Editor::start(world.root());
        let uri = uri(&world.path("content/fragments/航海 1.frag"));
        editor.open(&uri, &fragment("Off."));
        assert_eq!(editor.diagnostics(), [] as [Value; 0]);
        Self { world, editor, uri, text: fragment("Off.") }
    }

    /// Replaces the text, and gives the position of the `¦` that it may hold.
    fn write(&mut self, marked: &str) -> Value {
        self.text = marked.replace('¦', "");
        self.editor.change(&self.uri, &self.text);
        let before = marked.split('¦').next().unwrap();
        let column = before.rsplit('\n').next().unwrap().encode_utf16().count();
        json!({ "line": before.matches('\n').count(), "character": column })
    }

    fn ask(&mut self, feature: &str, marked: &str) -> Value {
        let position = self.write(marked);
        self.editor.ask_at(feature, &self.uri, &position)
    }

    fn other(&self, name: &str) -> String {
        uri(&self.world.path(&format!("content/{name}")))
    }

    /// A location as `file:line:text`, with lines counted from 1.
    fn place(&self, location: &Value) -> String {
        let path = gen_lsp_types::Uri::parse(location["uri"].as_str().unwrap())
            .unwrap()
            .to_file_path()
            .unwrap();
        let (name, text) = match location["uri"] == self.uri {
            true => ("here", self.text.clone()),
            false => (
                path.file_name().unwrap().to_str().unwrap(),
                std::fs::read_to_string(&path).unwrap(),
            ),
        };
        let line = location["range"]["start"]["line"].as_u64().unwrap() + 1;
        format!("{name}:{line}:{}", &text[bytes(&text, &location["range"])])
    }
}

/// What a range covers, counted as the protocol says.
fn bytes(text: &str, range: &Value) -> Range<usize> {
    let offset = |position: &Value| {
        let [line, units] =
            ["line", "character"].map(|key| position[key].as_u64().unwrap() as usize);
        let start: usize = text.split_inclusive('\n').take(line).map(str::len).sum();
        let units: Vec<_> = text[start..].encode_utf16().take(units).collect();
        start + String::from_utf16(&units).unwrap().len()
    };
    offset(&range["start"])..offset(&range["end"])
}

fn edited<'a>(text: &str, edits: impl IntoIterator<Item = &'a Value>) -> String {
    let mut edits: Vec<_> =
        edits.into_iter().map(|edit| (bytes(text, &edit["range"]), &edit["newText"])).collect();
    edits.sort_by_key(|(range, _)| std::cmp::Reverse(range.start));
    edits.into_iter().fold(text.to_owned(), |mut text, (range, new)| {
        text.replace_range(range, new.as_str().unwrap());
        text
    })
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap_or_else(|| panic!("{value} is not a list"))
}
