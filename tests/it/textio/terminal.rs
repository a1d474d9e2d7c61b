//! Play in a real terminal: the examples, pauses, colours, the prompt and every way out.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::thread;
use std::time::Duration;

use vt100::Color;

use super::{Game, STOP};
use crate::support::pty::{self, Pty, Signal};

const UP: &str = "\x1b[A";
const PAGE_UP: &str = "\x1b[5~";
const PAGE_DOWN: &str = "\x1b[6~";

fn launch(file: &Path, saves: &Path, args: &[&str]) -> Pty {
    let mut command = pty::threescore(["textio", "--seed", "1"].iter().chain(args));
    command.arg(file);
    command.env("THREESCORE_SAVES", saves);
    Pty::spawn(command, 80, 24)
}

fn open(game: &Game) -> Pty {
    launch(&game.path("root.xml"), &game.saves(), &[])
}

/// Says each command's second word back, and counts the turns.
fn echo() -> Game {
    Game::new(
        r#"<act><select><option verb="say" noun="*"><var id="n">+1</var>
        <p><var id="n"/>: <at/>.</p><at/></option></select></act>"#,
    )
}

#[track_caller]
fn quit(mut pty: Pty, keys: &str) {
    assert!(pty.send(keys).wait_for_exit().success());
    pty.assert_given_back();
}

#[test]
fn the_english_example_is_quit_resumed_and_finished() {
    let saves = tempfile::tempdir().unwrap();
    let start = || launch(Path::new("examples/textio/night-bakery/root.xml"), saves.path(), &[]);
    let mut pty = start();
    pty.wait_for("THE NIGHT BAKERY").send(" ").wait_for("Kitchen>");
    pty.send("go yard\r").wait_for("Frost").send("take milk\r").wait_for("it stings");
    quit(pty, "\x03");

    let mut pty = start();
    pty.wait_for("Yard milk>").send("\t").wait_for("│ milk");
    pty.send("\tcat feed\rtake logs\rkitchen\rlight oven\r").wait_for("third match");
    pty.send("knead\rknead\rknead\rknead\rbake\r").wait_for("slide the loaf");
    pty.send(" ").wait_for("knocks on the crust").wait_for("You worked for 70 minutes");
    pty.send(" ").wait_for("THE NIGHT BAKERY");
    quit(pty, "\x03");
}

#[test]
fn the_japanese_example_is_quit_resumed_and_finished() {
    let saves = tempfile::tempdir().unwrap();
    let start = || launch(Path::new("examples/textio/yukimi/root.xml"), saves.path(), &[]);
    let mut pty = start();
    pty.wait_for("雪見の駅").send(" ").wait_for("待合室>");
    pty.send("sukoppu toru\r").wait_for("ご自由に").send("いく ほーむ\r").wait_for("ホーム>");
    quit(pty, "quit\r");

    let mut pty = start();
    pty.wait_for("ホーム>").send("ﾎﾙ\rホル\rhoru\r掘る\r").wait_for("こつん");
    pty.send("mochimono\r").wait_for("持ち物：スコップ、薪");
    pty.send("machiaishitsu\rtsukeru suto-bu\rneru\r").wait_for("目を閉じる");
    pty.send(" ").wait_for("おわり");
    quit(pty, "\x03");
}

#[test]
fn a_message_waits_for_the_one_before_it() {
    let game = Game::new(&format!(
        r##"<act><p>one</p><p var="u">no</p><go href="#a"/></act>
        <act id="a"><p>two</p><p action="nonstop">three</p><inventory/><p/><p>four</p>
        <p action="clear">five</p><select><option/></select><p>six</p>{STOP}</act>"##
    ));
    let mut pty = open(&game);
    for (shown, hidden) in
        [("one", "two"), ("three", "carrying"), ("carrying", "four"), ("four", "five")]
    {
        pty.wait_until(shown, |screen| {
            screen.contents().split_once(shown).is_some_and(|(_, rest)| rest.contains("↓ any key"))
        });
        assert!(!pty.text().contains(hidden), "{}", pty.text());
        pty.send("\r");
    }
    pty.wait_until("the wipe", |screen| screen.contents().trim().starts_with("five"));
    pty.send("\r").wait_for("six");
}

#[test]
fn an_act_that_only_prints_repeats_for_a_person() {
    let game = Game::new(
        r##"<act><go href="#a"/></act><act id="a"><var id="n">+1</var><go var="n~9999"/>
        <var id="n">0</var><var id="laps">+1</var><p>lap <var id="laps"/></p></act>"##,
    );
    open(&game).wait_for("lap 1").send("   ").wait_for("lap 4");
}

#[test]
fn colours_come_from_the_nearest_element_that_has_one() {
    let game = Game::empty().with_bytes(
        "root.xml",
        format!(
            r##"<textio color="#800001"><act><pla color="#800002">V</pla><var id="n">7</var>
            <p>W<var id="n" color="#800003" size="40"/><i color="#ffffff">Z</i></p>
            <p action="nonstop" color="#800004"><i>X</i><i color="#800005">Y</i></p>{STOP}</act></textio>"##
        ),
    );
    let colour = |pty: &Pty, letter: &str| {
        let places = (0..24).flat_map(|row| (0..80).map(move |column| (row, column)));
        let mut cells = places.filter_map(|(row, column)| pty.screen().cell(row, column));
        cells.find(|cell| cell.contents() == letter).unwrap().fgcolor()
    };
    let mut pty = open(&game);
    pty.wait_for("V>");
    let expected = [1, 2, 3, 4, 5].map(|blue| Color::Rgb(0x80, 0, blue));
    assert_eq!(["W", "V", "7", "X", "Y"].map(|letter| colour(&pty, letter)), expected);
    assert_eq!(colour(&pty, "Z"), Color::Default);

    let mut command = pty::threescore(["textio", "--no-save"]);
    command.arg(game.path("root.xml"));
    command.env("NO_COLOR", "1");
    assert_eq!(colour(Pty::spawn(command, 80, 24).wait_for("V>"), "W"), Color::Default);
}

#[test]
fn the_prompt_edits_recalls_pastes_and_erases() {
    let game = echo();
    let mut pty = open(&game);
    pty.wait_for(">").send("ay 猫犬\x7f\x01s\r").wait_for("1: 猫.");
    pty.send("zzz\r").wait_for("do nothing here");
    assert!(!pty.text().contains("zzz"));
    pty.send(&format!("{UP}{UP}\r")).wait_for("2: 猫.");
    pty.send("\x1b[200~say\rpasted\x1b[201~\r").wait_for("3: pasted.");
}

#[test]
fn long_text_opens_at_its_first_line_and_survives_any_size() {
    let lines: String = (1..=60).map(|n| format!("line {n}.\n")).collect();
    let game = Game::of(&format!("<p>{lines}</p><p>after</p>"));
    let mut pty = open(&game);
    pty.wait_for("line 1.").wait_for("↓ more").send(PAGE_DOWN).wait_for("line 30.");
    pty.send(PAGE_UP).wait_for("line 1.").send("\r\r\r").wait_for("line 60.").wait_for("any key");
    pty.send("\r").wait_for("after");
    for (columns, rows) in [(0, 0), (1, 1), (3, 2), (200, 60)] {
        pty.resize(columns, rows).send("\t猫");
    }
    pty.resize(40, 12).send("end").wait_for("猫end").wait_for("after");
    quit(pty, "\x03");
}

#[test]
fn the_inventory_scrolls_over_a_narrow_screen() {
    let items: String = (1..=20).map(|n| format!(r#"<item id="thing {n}."/>"#)).collect();
    let game = Game::of(&items);
    let mut pty = open(&game);
    pty.wait_for(">").resize(40, 12).send("\t").wait_for("thing 1.");
    pty.send(&PAGE_DOWN.repeat(2)).wait_for("thing 20.");
}

#[test]
fn a_signal_ends_play_with_the_game_saved() {
    let game = echo();
    for (turn, signal) in [(1, Signal::TERM), (2, Signal::HUP), (3, Signal::INT)] {
        let mut pty = open(&game);
        pty.wait_for(">").send("say a\r").wait_for(&format!("{turn}: a."));
        assert!(!pty.signal(signal).wait_for_exit().success());
        if signal != Signal::HUP {
            pty.assert_given_back();
        }
    }
}

#[test]
fn closing_the_terminal_ends_play_even_if_sighup_is_ignored() {
    let game = echo();
    let mut shell = pty::program("sh");
    shell.args(["-c", r#"trap '' HUP; exec "$0" textio --no-save "$1""#, pty::BINARY]);
    shell.arg(game.path("root.xml"));
    let pair = portable_pty::native_pty_system().openpty(Default::default()).unwrap();
    let mut child = pair.slave.spawn_command(shell).unwrap();
    drop(pair.slave);
    let mut output = BufReader::new(pair.master.try_clone_reader().unwrap());
    output.skip_until(b'>').unwrap();
    drop((output, pair.master));
    let ended = (0..3000).any(|_| {
        thread::sleep(Duration::from_millis(10));
        child.try_wait().unwrap().is_some()
    });
    assert!(ended, "still running; killing it gave {:?}", child.kill());
}

#[test]
fn a_fault_gives_the_terminal_back_and_then_says_why() {
    let game = Game::of(r#"<select><option><var id="n">/m</var></option></select>"#);
    let mut pty = open(&game);
    assert_eq!(pty.wait_for(">").send("\r").wait_for_exit().exit_code(), 1);
    pty.assert_given_back();
    assert!(pty.text().contains("divides by zero"));
}

#[test]
fn ctrl_z_hands_over_to_the_shell_and_fg_redraws() {
    let game = echo();
    let mut shell = pty::program("sh");
    let script = r#""$0" textio --no-save "$1"; echo suspended; read line; fg"#;
    shell.args(["-mc", script, pty::BINARY]);
    shell.arg(game.path("root.xml"));
    let mut pty = Pty::spawn(shell, 80, 24);
    pty.wait_for(">").send("say a\r").wait_for("1: a.").send("\x1a").wait_for("suspended");
    pty.assert_given_back();
    pty.send("\n").wait_for("1: a.").send("say b\r").wait_for("2: b.");
    quit(pty, "\x03");
}

#[test]
fn one_process_holds_a_game_at_a_time() {
    let game = echo();
    let mut pty = open(&game);
    pty.wait_for(">");
    assert!(game.run(&[], "").err.contains("another threescore has this open"));
}

#[test]
fn plain_in_a_terminal_wraps_and_pauses() {
    let game = Game::of(&format!("<p>{}</p><p>two</p>", "word ".repeat(20)));
    let mut pty = launch(&game.path("root.xml"), &game.saves(), &["--plain"]);
    pty.wait_for("↓");
    assert_eq!(pty.text().lines().nth(1), Some("word word word word word"));
    pty.send("\r").wait_for("two\n>");
    quit(pty, "\x04");
}
