//! Each diagnostic in full, under the text that draws it.

use super::Game;

/// `command` is `--check` or, for a fault that only play meets, `--no-save`.
fn snapshot(name: &str, command: &str, status: i32, files: &[String]) {
    let mut shown = String::new();
    for file in files {
        let run = Game::empty().with_bytes("root.xml", file).run(&[command], "x\n");
        assert_eq!(run.status, Some(status), "{}", run.err);
        assert!(run.err.contains(&format!("[{}]", name.replace('_', "-"))), "{}", run.err);
        let file = file.replace('\0', "␀");
        shown += &format!("{file}\n---\n{}\n===\n", run.err);
    }
    insta::assert_snapshot!(name, shown);
}

fn top(definitions: &str) -> String {
    format!("<textio>\n{definitions}\n</textio>")
}

fn body(lines: &[&str]) -> String {
    top(&format!("<act>\n{}\n<p/></act>", lines.join("\n")))
}

macro_rules! cases {
    ($command:literal, $status:literal: $($name:ident => $files:expr;)*) => {$(
        #[test]
        fn $name() {
            snapshot(stringify!($name), $command, $status, &$files);
        }
    )*};
}

cases! { "--check", 1:
    malformed_xml => [
        body(&["<p>雨</i>"]),
        body(&["<p var=“wet”>Rain.</p>"]),
        body(&["<p\u{3000}var=\"wet\">Rain.</p>"]),
        body(&["<p>Salt & ash.</p>"]),
        body(&["<p var=\"n<3\">Few.</p>"]),
        "<textio><act>\n".to_owned(),
        String::new(),
    ];
    entity_declaration => [r#"<!DOCTYPE textio [<!ENTITY a "aaa">]><textio>&a;</textio>"#.to_owned()];
    unreadable_file => ["\0".to_owned()];
    too_deep => [top(&("<i>".repeat(100) + &"</i>".repeat(100)))];
    too_many_attributes => [top(&format!("<p{}/>", " a=''".repeat(257)))];
    not_textio => ["<html/>".to_owned()];
    no_start_act => [top(r#"<act id="hall"><p/></act>"#)];
    duplicate_id => [top("<act><p/></act>\n<act/>\n<p id=\"a\">1</p>\n<p id=\"a\">2</p>")];
    missing_act => [top("<act id=\"start\"><go href=\"#atic\"/></act>\n<act id=\"attic\"><p/></act>")];
    missing_file => [body(&[r#"<go href="start"/>"#, r#"<go href="b.xml#hall"/>"#])];
    outside_folder => [body(&[r#"<go href="../b.xml"/>"#])];
    missing_definition => [top("<act><p id=\"veiw\"/></act>\n<p id=\"view\">Hills.</p>")];
    missing_id => [body(&["<var>3</var>"])];
    not_empty => [body(&["<p>a<else>b</else></p>", "<go>hall</go>"])];
    empty_select => [body(&["<select/>"])];
    misplaced_element => [body(&[
        "<option/>",
        "<p><go/></p>",
        "<select><option/><else/></select>",
        "<select><option><option/><p/></option></select>",
    ])];
    option_nesting => [body(&[
        r#"<select><option verb="a"><option verb="b"/></option></select>"#,
        r#"<select><option verb="a"><option noun="b"><option/></option></option></select>"#,
    ])];
    bad_condition => [body(&[
        r#"<p var="n≥3"/>"#,
        r#"<p var="n～3"/>"#,
        r#"<p var="n = 3"/>"#,
        r#"<p var="n~"/>"#,
        r#"<p var="1~n~2~3"/>"#,
        r#"<p var="d6~3"/>"#,
        r#"<p item="a;b"/>"#,
    ])];
    bad_value => [body(&[
        r#"<var id="n">2d6+1</var>"#,
        r#"<var id="n">1.5</var>"#,
        r#"<var id="n">１０</var>"#,
        r#"<var id="n">+-1</var>"#,
    ])];
    bad_dice => [body(&[r#"<var id="n">d0</var>"#, r#"<var id="n">101d6</var>"#])];
}

cases! { "--check", 0:
    unknown_element => [body(&["<selct/>"])];
    unknown_attribute => [body(&[r##"<p colour="#112233"/>"##, r#"<select var="a"><option/></select>"#])];
    unknown_action => [body(&[r#"<p action="claer"/>"#])];
    stray_text => [body(&["  Rain."])];
    bad_colour => [body(&[r#"<p color="112233">a</p>"#])];
    set_in_paragraph => [body(&[r#"<p><var id="n">+1</var></p>"#])];
    space_in_word => [body(&[r#"<select><option verb="pick up"/></select>"#])];
    unreachable => [top("<act><p/></act>\n<var id=\"n\">1</var>")];
    no_way_out => [top(r#"<act><var id="n">+1</var></act>"#)];
}

cases! { "--no-save", 1:
    division_by_zero => [body(&[r#"<var id="n">/0</var>"#]), body(&[r#"<var id="n">%m</var>"#])];
    endless_loop => [top(r##"<act><go href="#start"/></act>"##)];
    endless_summoning => [body(&[r#"<act id="start"/>"#])];
    too_much_work => [body(&[&format!("<go href='#start' pla='!{}'/>", "a;".repeat(250))])];
}

#[test]
fn too_many_mistakes() {
    let report = Game::of(&"\n<x/>".repeat(103)).run(&["--check"], "").err;
    insta::assert_snapshot!(report[report.rfind("warning[").unwrap()..]);
}
