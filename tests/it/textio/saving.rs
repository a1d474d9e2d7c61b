//! The automatic save, and resuming.

use std::fs;
use std::path::PathBuf;

use super::Game;

const TURN: &str = "<select><option/></select>";

/// A title that offers `resume` and `new`, and a room in another file that counts turns.
fn titled() -> Game {
    Game::new(
        r#"<act><p>title</p><select><option verb="resume"><go/><p>nothing</p></option>
        <option verb="new"><var/><go href="part/b.xml#room"/></option></select></act>"#,
    )
    .with(
        "part/b.xml",
        r#"<act id="room"><p>room <var id="n"/></p><select>
        <option verb="end"><go href="root.xml#start"/></option>
        <option verb="ask"><select><option verb="yes"/></select></option>
        <option><var id="n">+1</var></option></select></act>"#,
    )
}

fn save_of(game: &Game) -> PathBuf {
    let entries = fs::read_dir(game.saves().join("textio")).unwrap().map(|e| e.unwrap().path());
    let saves: Vec<_> = entries.filter(|path| path.extension().unwrap() == "ron").collect();
    assert_eq!(saves.len(), 1);
    saves[0].clone()
}

#[test]
fn every_launch_begins_at_the_start_with_the_old_values() {
    let game = Game::new(&format!(
        r#"<act><p><var id="v"/> <i id="s"/> <inventory/> <at/> <pla/></p>{TURN}
        <var id="v">-2</var><i id="s">"é\</i><item id="z"/><item id="a"/><at>A</at><pla>P</pla></act>"#
    ));
    assert_eq!(game.play("x\n"), r#"false false   |-2 "é\ z,a A P"#);
    assert_eq!(game.play(""), r#"-2 "é\ z,a A P"#);
}

#[test]
fn a_bare_go_resumes_at_the_top_of_the_last_act() {
    let game = titled();
    assert_eq!(game.play("resume\nnew\nx\nask\n"), "title|nothing|title|room false|room 1");
    assert_eq!(game.play("resume\nx\n"), "title|room 1|room 2");
    assert_eq!(game.play("new\n"), "title|room false");
}

#[test]
fn quitting_at_the_title_loses_nothing() {
    let game = titled();
    game.play("new\nx\n");
    assert_eq!(game.play(""), "title");
    assert_eq!(game.play("resume\n"), "title|room 1");
}

#[test]
fn after_an_ending_there_is_nothing_to_resume() {
    let game = titled();
    game.play("new\n");
    assert_eq!(game.play("resume\nend\nresume\n"), "title|room false|title|nothing|title");
    assert_eq!(game.play("resume\n"), "title|nothing|title");
}

#[test]
fn an_act_that_has_gone_is_not_resumed() {
    let game = titled();
    game.play("new\n");
    let game = game.with("root.xml", &format!("<act><go/><p>fresh</p>{TURN}</act>"));
    assert_eq!(game.play(""), "fresh");
}

#[test]
fn check_and_no_save_write_nothing() {
    let game = titled();
    game.fresh("new\n");
    let checked = game.run(&["--check"], "new\n");
    assert_eq!(
        (checked.status, &*checked.out, &*checked.err),
        (Some(0), "", "0 errors, 0 warnings\n")
    );
    assert!(!game.saves().exists());
}

#[test]
fn games_do_not_share_a_save() {
    let (first, second) = (titled(), titled());
    first.play("new\n");
    second.play("");
    assert_ne!(save_of(&first).file_name(), save_of(&second).file_name());
}

#[test]
fn a_save_that_cannot_be_read_is_left_as_it_is() {
    let game = titled();
    game.play("new\n");
    let good = fs::read_to_string(save_of(&game)).unwrap();
    for (bad, cause) in
        [(&good[..40], "cannot be read"), (&good.replace("version: 1", "version: 2"), "version 2")]
    {
        fs::write(save_of(&game), bad).unwrap();
        let run = game.run(&[], "new\n");
        assert_eq!(run.status, Some(1));
        assert!(run.err.contains(cause) && run.err.contains(".ron"), "{}", run.err);
        assert_eq!(fs::read_to_string(save_of(&game)).unwrap(), bad);
    }
}
