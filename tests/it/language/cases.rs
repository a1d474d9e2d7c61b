//! The fixture format: several small worlds in one text file.
//!
//! `=== name` starts a case. Its first lines are the body of a fragment `only`, at age 1. Then:
//!
//! - `@ fragment ID: key: value; key: value` starts a fragment's body, with those header lines;
//! - `@ world.json`, `@ variables.json` or `@ content/PATH` starts a whole file;
//! - any other `@ word arguments` starts a section for the test that reads the file.

use crate::support::sandbox::Sandbox;

pub struct Case {
    pub name: String,
    pub files: Vec<(String, String)>,
    pub sections: Vec<Section>,
}

pub struct Section {
    pub word: String,
    pub arguments: Vec<String>,
    pub text: String,
}

pub fn read(text: &str) -> Vec<Case> {
    let cases: Vec<_> = format!("\n{text}").split("\n=== ").skip(1).map(case).collect();
    assert!(!cases.is_empty());
    cases
}

fn case(text: &str) -> Case {
    let mut parts =
        text.trim_end().split("\n@ ").map(|part| part.split_once('\n').unwrap_or((part, "")));
    let (name, body) = parts.next().unwrap();
    let mut case = Case { name: name.to_owned(), files: Vec::new(), sections: Vec::new() };
    if !body.is_empty() {
        case.files.push(fragment("only: age: 1", body));
    }
    for (title, text) in parts {
        match title.split_once(' ').unwrap_or((title, "")) {
            ("fragment", header) => case.files.push(fragment(header, text)),
            ("world.json" | "variables.json", _) => {
                case.files.push((format!("content/{title}"), text.into()))
            }
            _ if title.starts_with("content/") => case.files.push((title.into(), text.into())),
            (word, arguments) => case.sections.push(Section {
                word: word.into(),
                arguments: arguments.split_whitespace().map(Into::into).collect(),
                text: text.into(),
            }),
        }
    }
    case
}

fn fragment(header: &str, body: &str) -> (String, String) {
    let (id, keys) = header.split_once(": ").unwrap_or((header, ""));
    let keys: String = keys.split_terminator("; ").map(|key| format!("{key}\n")).collect();
    (
        format!("content/fragments/{id}.frag"),
        format!("---\nid: {id}\ntitle: {id}\n{keys}---\n{body}"),
    )
}

impl Case {
    pub fn sandbox(&self) -> Sandbox {
        let sandbox = Sandbox::empty();
        self.files.iter().for_each(|(path, text)| sandbox.write(path, text));
        sandbox
    }

    pub fn sections(&self, word: &str) -> impl Iterator<Item = &Section> {
        self.sections.iter().filter(move |section| section.word == word)
    }
}
