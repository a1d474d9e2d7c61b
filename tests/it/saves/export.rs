//! A life as Markdown.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use super::*;

fn exported(sandbox: &Sandbox) -> Run {
    sandbox.run(&["export", LIFE]).success()
}

#[test]
fn it_opens_as_a_biography_and_then_tells_the_story() {
    let sandbox = seaside().lived("1\nnote Lovely crab\n2\n1\n1\n");
    fs::remove_dir_all(sandbox.path("content")).unwrap();
    insta::assert_snapshot!(exported(&sandbox).out);
}

#[test]
fn memories_are_told_by_stage_of_life() {
    let sandbox = Sandbox::of("*remember Sat up\n*remember Said \"No!\"")
        .fragment("late", "age: 40", "*remember Sat _down_\n> Rest")
        .lived("");
    exported(&sandbox).prints(
        "Ada Quill is aged 40, and still living.\n\n\
         **Childhood.** Sat up. Said \"No!\"\n\n**Middle age.** Sat *down*.\n",
    );
}

#[test]
fn text_stays_text() {
    let hostile = [
        "<script>alert(1)</script>",
        "![a](b) [c](d) <http://e> [^f]",
        "[g]: h",
        "# title #",
        "- item",
        "+ item",
        "12) item",
        "1. item",
        "---",
        "===",
        "```rust",
        "> quote",
        "*a* **b** _c_ ~~d~~ `e` $f$ &amp; \\",
        "| a | b |",
    ];
    for text in hostile {
        let prose: String = text
            .chars()
            .flat_map(|c| "\\_*>#".contains(c).then_some('\\').into_iter().chain([c]))
            .collect();
        let body =
            format!("Start.\\\n{prose}\n\n{prose}\n*remember {prose}\n> {prose}\n*die {prose}");
        let sandbox = Sandbox::of(&body);
        sandbox.edit("content/fragments/only.frag", "title: only", &format!("title: {text}"));
        let name = format!("--name={text} Q");
        sandbox.run_with(&[&name, "--save", LIFE], format!("note {text}\n1\n")).success();

        let markdown = exported(&sandbox).out;
        let rendered = rendered(&markdown);
        // The name twice, then the cause, memory, title, two paragraphs, note and choice.
        assert_eq!(rendered.matches(text).count(), 9, "{markdown}\n{rendered}");
    }
}

/// The words that a reader would see, given that only the export's own markup is there.
fn rendered(markdown: &str) -> String {
    let extensions = Options::ENABLE_TABLES
        | Options::ENABLE_FOOTNOTES
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_MATH;
    let each = Parser::new_ext(markdown, extensions).map(|event| match event {
        Event::Text(text) => text.into_string(),
        Event::End(TagEnd::Strong) | Event::Start(Tag::Strong) => String::new(),
        Event::Start(
            Tag::Paragraph | Tag::Heading { .. } | Tag::List(None) | Tag::Item | Tag::BlockQuote(_),
        )
        | Event::End(_)
        | Event::HardBreak
        | Event::Rule => "\n".to_owned(),
        other => panic!("{other:?} in:\n{markdown}"),
    });
    each.collect()
}
