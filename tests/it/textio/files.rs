//! Games of several files, their folder, and files as people save them.

use super::{Game, STOP};

fn saying(text: &str) -> String {
    format!("<act><p>{text}</p>{STOP}</act>")
}

#[test]
fn jumps_cross_files_and_values_come_along() {
    let game = Game::of(r#"<var id="v">3</var><go href="part/b.xml"/>"#)
        .with("part/b.xml", r#"<act><p>b</p><go href="c.xml#in"/></act>"#)
        .with("c.xml", &format!(r#"<act id="in"><p><var id="v"/></p>{STOP}</act>"#));
    assert_eq!(game.fresh(""), "b|3");
}

#[test]
fn a_path_starts_from_the_games_folder_and_then_from_the_files() {
    let game = Game::of(r#"<go href="part/b.xml"/>"#)
        .with("part/b.xml", r#"<act><go href="c.xml"/></act>"#)
        .with("part/c.xml", r#"<act><p>beside</p><go href="../d.xml"/></act>"#)
        .with("d.xml", &saying("up"));
    assert_eq!(game.fresh(""), "beside|up");
    assert_eq!(game.with("c.xml", &saying("top")).fresh(""), "top");
}

#[test]
fn definitions_belong_to_their_file() {
    let game = Game::new(r#"<act><go href="b.xml"/></act><p id="t">text</p>"#)
        .with("b.xml", r#"<act><p id="t"/></act>"#);
    assert!(game.failure().contains("b.xml:1"));
}

#[test]
fn a_jump_cannot_leave_the_folder() {
    let game = Game::empty().with("../out.xml", &saying("out"));
    let absolute = game.path("../out.xml").display().to_string();
    let mut game = game;
    for href in ["../out.xml", "a/../../out.xml", r"..\out.xml", &absolute, "file:out.xml"] {
        game = game.with("root.xml", &format!(r#"<act><go href="{href}"/></act>"#));
        assert!(game.failure().contains("error[outside-folder]"), "{href}");
    }
}

#[cfg(unix)]
#[test]
fn links_are_followed_only_inside_the_folder() {
    let linked = |target: &str, link: &str, href: &str| {
        let game = Game::of(&format!(r#"<go href="{href}"/>"#))
            .with("../out.xml", &saying("out"))
            .with("in.xml", &saying("in"));
        std::os::unix::fs::symlink(target, game.path(link)).unwrap();
        game
    };
    assert_eq!(linked("in.xml", "a.xml", "a.xml").fresh(""), "in");
    assert!(linked("../out.xml", "a.xml", "a.xml").failure().contains("error[outside-folder]"));
    assert!(linked("..", "up", "up/out.xml").failure().contains("error[outside-folder]"));
    assert!(linked("a.xml", "a.xml", "a.xml").failure().contains("error[unreadable-file]"));
}

#[test]
fn other_editors_forms_read_the_same() {
    let text =
        format!("<textio>\n<!-- 注 -->\n{}\n</textio>\n", saying("\n雨\n\t雪<![CDATA[\n]]>晴"));
    let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let forms = [
        format!("\u{feff}<?xml version='1.0' encoding='utf-8'?>\n{text}").into_bytes(),
        format!("<!DOCTYPE textio SYSTEM 'textio.dtd'>{text}").into_bytes(),
        text.replace('\n', "\r\n").into_bytes(),
        text.replace('\n', "\r").into_bytes(),
        utf16,
    ];
    for form in forms {
        assert_eq!(Game::empty().with_bytes("root.xml", form).fresh(""), "雨|雪|晴");
    }
}

#[test]
fn shift_jis_is_refused_rather_than_misread() {
    let game = Game::empty().with_bytes("root.xml", b"<textio><act><p>\x89\x4a</p></act></textio>");
    assert!(game.failure().contains("save it as UTF-8"));
}
