//! Arriving, the end of a life, and living again.

use std::fs;

use super::{Player, SAVE, ferry, ferry_after, saves, title};

#[test]
fn a_new_life_takes_a_name_pronouns_and_topics_and_the_next_remembers_the_topics() {
    let sandbox = ferry();
    let game = &mut title(&sandbox, 80, 24);
    game.keys("\rJack Quay↓");
    while !game.text().contains("[they/them]") {
        game.keys("→");
    }
    game.keys("↓ ").shows("[x] Deep water").keys("\r").shows("Jack Quay · age 0");
    let save = sandbox.read(SAVE);
    assert!(save.contains("they_them") && save.contains("\"drowning\""), "{save}");
    game.keys("mn").shows("[x] Deep water").shows("[ ] Owing money");
}

#[test]
fn a_new_life_records_what_earlier_lives_have_read() {
    let sandbox = ferry_after(4);
    assert!(!sandbox.read(SAVE).contains("already_read"));
    title(&sandbox, 80, 24).keys("\r\r");
    assert!(sandbox.read("saves/life-1-2.ron").contains("already_read"));
}

#[test]
fn the_title_names_a_later_save_that_cannot_be_read() {
    let sandbox = ferry_after(3);
    make_old(&sandbox.path(SAVE));
    sandbox.write("saves/torn.ron", "");
    let game = &mut title(&sandbox, 120, 24);
    game.shows("torn.ron: ").shows("› Continue").keys("\r").shows("Age 30");

    fs::remove_file(sandbox.path(SAVE)).unwrap();
    title(&sandbox, 120, 24).shows("torn.ron: ").keys("k\r").shows("torn.ron: ");
}

#[test]
fn continue_names_what_it_passes_over_on_the_way_to_an_old_life() {
    let sandbox = ferry_after(3);
    make_old(&sandbox.path(SAVE));
    (0..10).for_each(|number| sandbox.write(&format!("saves/torn-{number}.ron"), ""));
    let game = &mut title(&sandbox, 160, 24);
    game.keys("k\r").shows("Past lives lists 9 more").keys("\r").shows("Age 30");
}

fn make_old(path: &std::path::Path) {
    let file = fs::File::options().write(true).open(path).unwrap();
    file.set_modified(std::time::UNIX_EPOCH).unwrap();
}

#[test]
fn continuing_skips_no_chapter_since_the_last_choice() {
    let sandbox = ferry_after(3);
    title(&sandbox, 80, 24)
        .shows("› Continue")
        .keys("\r")
        .shows("Age 30")
        .keys("\r")
        .shows("Age 60");
}

#[test]
fn continue_offers_a_life_whose_ending_has_not_been_read() {
    let sandbox = ferry_after(3);
    let game = &mut title(&sandbox, 80, 24);
    game.keys("\r\r1m").shows("› Continue").keys("\r").shows("Age 70");
    game.read_to("Obituary").keys("m").shows("› New life");
}

#[test]
fn undo_goes_back_from_the_obituary_to_birth() {
    let sandbox = ferry_after(4);
    let game = &mut title(&sandbox, 80, 24);
    game.keys("pc").read_to("Obituary").keys("u").shows("› 1. Walk over it");
    game.keys("uuu").shows("› 1. Bawl").keys("u").shows("nothing to undo");
}

#[test]
fn a_turning_point_is_a_new_life_and_the_old_one_stands() {
    let sandbox = ferry_after(4);
    let lived = sandbox.read(SAVE);
    let game = &mut title(&sandbox, 80, 24);
    game.keys("pc").read_to("Obituary").keys("x").shows("Exported to");
    game.keys("tg\r").shows("› 1. Bawl").keys("1").shows("over the side");
    assert_eq!(saves(&sandbox), ["life-1-2.ron", "life-1.md", "life-1.ron"]);
    assert_eq!(sandbox.read(SAVE), lived);
}

#[test]
fn past_lives_counts_finds_names_a_bad_file_and_deletes_only_when_told_twice() {
    let sandbox = ferry_after(1);
    let game = &mut title(&sandbox, 80, 24);
    game.keys("p").shows("Found 2 of 5 fragments").keys("d\rn");
    assert_eq!(saves(&sandbox), ["life-1.ron"]);
    sandbox.write("saves/torn.ron", "");
    game.keys("dy").shows("Deleted").keys("\x1bp").shows("torn.ron · cannot be read");
    game.keys("\r").shows("this file is empty");
    assert_eq!(saves(&sandbox), ["torn.ron"]);
}

#[test]
fn a_life_that_is_open_elsewhere_is_refused() {
    let sandbox = ferry_after(1);
    let mut first = title(&sandbox, 80, 24);
    first.keys("\r").shows("Age 7");
    title(&sandbox, 200, 24).keys("\r").shows("That cannot be done").lacks("Age 7");
}

#[test]
fn a_failed_save_is_shown_at_once_and_play_goes_on() {
    let sandbox = ferry();
    let game = &mut title(&sandbox, 80, 24);
    game.keys("\r\r");
    fs::remove_dir_all(sandbox.path("saves")).unwrap();
    sandbox.write("saves", "in the way");
    game.keys("1").shows("Not saved:").shows("over the side");
    game.keys("\r").shows("· not saved").keys("q").shows("Leave it all the same?").keys("n");
    fs::remove_file(sandbox.path("saves")).unwrap();
    game.read_to("2. Climb").keys("2").lacks("not saved");
    assert!(sandbox.read(SAVE).contains("flowerbed"));
}

#[test]
fn a_note_does_not_push_the_choices_off_the_screen() {
    let sandbox = ferry();
    let game = &mut title(&sandbox, 40, 12);
    game.keys("\r\r").read_to("3. Stand up").keys("nHm\r").shows("3. Stand up");
}

#[test]
fn a_note_is_pinned_where_the_reader_is() {
    let sandbox = ferry();
    title(&sandbox, 80, 24).keys("\r\r1nPoor goat\r").shows("Note: Poor goat (born, ");
    sandbox.run(&["export", SAVE]).success().prints("Poor goat");
}
