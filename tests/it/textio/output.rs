//! Paragraphs and their white space, in a pipe. Pauses and colours are in `terminal`.

use super::{Game, says};

#[test]
fn spans_choose_and_nest() {
    let body = r#"<var id="v"/><p>a<i var="!v">b<else/>c</i><p var="v">d</p><i var="u">e</i></p>"#;
    assert_eq!(says(body), "acd");
}

#[test]
fn values_in_a_paragraph_only_insert() {
    let body = r#"<at>a</at><i id="s">Ｓ ｽ</i><p><at/><i id="s"/><item id="k"/></p><p><at/><item id="k"/></p>"#;
    assert_eq!(says(body), "aＳ ｽfalse|afalse");
}

#[test]
fn a_pipe_gets_no_pause_no_erasing_and_no_style() {
    let game = Game::of(
        r##"<p color="#ff0000" size="30">a</p><p/><p></p>
        <p action="clear"><var id="v" color="#00ff00" size="9"/></p><p action="nonstop">c</p>"##,
    );
    assert_eq!(game.run(&["--plain"], "zzz\n").messages(), "a|false|c|?");
}

#[test]
fn white_space_beside_a_tag_goes_only_if_it_has_a_line_break() {
    assert_eq!(says("<p>\n  a <i> b</i>\n\t<i>c</i> \n</p>"), "a  bc");
    assert_eq!(says("<p var=\"u\">a\n <else/>\n b\n</p>"), "b");
}

#[test]
fn inner_line_breaks_stay_without_their_tabs() {
    assert_eq!(says("<p>a\n\t\tb\n  c</p>"), "a|b|  c");
}

#[test]
fn the_japanese_indent_is_kept() {
    assert_eq!(says("<p>\n\t\u{3000}雨\u{3000}\n</p>"), "\u{3000}雨\u{3000}");
}

#[test]
fn cdata_is_exact_and_apart_from_its_neighbours() {
    assert_eq!(
        says("<p><![CDATA[\n]]>\n a&amp;\n <![CDATA[ <b>&amp;\n]]>\n<!-- x -->c</p>"),
        "|a& <b>&amp;|c"
    );
}

#[test]
fn text_cannot_command_the_terminal() {
    assert_eq!(says("<p>a&#x9b;2J&#x202e;b&#13;c</p>"), "a2Jbc");
}

#[test]
fn what_is_unknown_is_ignored_with_a_warning() {
    let run =
        Game::of(r#"stray<img><p>no</p></img><p font="x" color="red">a<br/>b</p>"#).run(&[], "");
    assert_eq!((run.status, &*run.out), (Some(0), "ab\n>\n"));
    assert_eq!(run.err.matches("warning[").count(), 5);
}
