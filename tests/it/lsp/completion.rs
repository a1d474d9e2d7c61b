//! Completion, nearly always on a line that does not parse yet.

use super::*;

const CONTRACT: &str = "*use\n    mood\n    character skipper\n*enduse\n*declare\n    local count knots\n    local enum tide { ebb, flood }\n*enddeclare\n*tmp flag wet = false\n";

fn labels(answer: &Value) -> Vec<&str> {
    list(&answer["items"]).iter().map(|item| item["label"].as_str().unwrap()).collect()
}

#[test]
fn each_place_offers_what_belongs_there() {
    let mut desk = Desk::new();
    let cases: &[(&str, &[&str])] = &[
        ("*eff¦", &["effects"]),
        ("> Go\n    *lock¦", &["locked"]),
        ("*goto ¦\n*scene reef\n*scene bay", &["bay", "reef"]),
        ("*next qu¦", &["quay"]),
        ("*if (age > 3 && played:q¦", &["quay"]),
        ("*if mood = ¦", &["calm", "cross"]),
        ("*if wet || tide != f¦", &["flood"]),
        ("*if skipper.pronouns = s¦", &["she_her"]),
        ("*if kn¦", &["knots"]),
        ("*if random(6) + vit¦", &["VIT"]),
        ("*set: ¦", &["knots", "mood", "tide", "wet", "has_boat", "sea_legs"]),
        ("*set: knots += 1, tide = ¦", &["ebb", "flood"]),
        ("*set: wet = tr¦", &["true"]),
        ("*effects: HAP+1, ¦", &["CHA", "HAP", "INT", "VIT", "WIL"]),
        ("🎈 Ahoy, {sk¦", &["skipper"]),
        ("> Hail {skipper.thems¦} now", &["Themself", "themself"]),
        ("{you.fam¦", &["family"]),
        ("{knots.¦", &["Words", "words"]),
        ("{if mood = cr¦}Grr.{endif}", &["cross"]),
        ("{if wet}Drip.{endi¦", &["endif"]),
        ("*remember Met {ski¦", &["skipper"]),
        ("Plain prose. ¦", &[]),
        ("{skipper} and mo¦", &[]),
        ("{skipper}¦", &[]),
        ("\\{sk¦", &[]),
        ("# a comment {sk¦", &[]),
        ("*if wet # or mo¦", &[]),
        ("¦", &[]),
    ];
    for (typed, expected) in cases {
        let answer = desk.ask("completion", &fragment(&format!("{CONTRACT}{typed}")));
        assert_eq!(labels(&answer), *expected, "after {typed:?}");
    }
}

#[test]
fn the_header_and_the_blocks_have_their_own_words() {
    let mut desk = Desk::new();
    let cases: &[(&str, &[&str])] = &[
        ("---\nid: voyage\nwei¦\n---", &["weight"]),
        ("---\nid: voyage\nkind: mil¦\n---", &["milestone"]),
        ("---\nid: voyage\ntopics: ¦\n---", &["drowning"]),
        ("---\nid: voyage\nrequires: !has¦\n---", &["has_boat"]),
        ("---\nid: voyage\ntitle: has¦\n---", &[]),
        (
            "---\nid: voyage\n---\n*use\n    mood\n    ¦\n*enduse",
            &["has_boat", "sea_legs", "skipper"],
        ),
        ("---\nid: voyage\n---\n*use\n    character ¦", &["skipper"]),
        ("---\nid: voyage\n---\n*declare\n    innate ¦", &["count", "enum", "flag"]),
        ("---\nid: voyage\n---\n*declare\n    character mate { ro¦", &["role", "pronouns"]),
    ];
    for (typed, expected) in cases {
        assert_eq!(labels(&desk.ask("completion", typed)), *expected, "in {typed:?}");
    }
}

#[test]
fn taking_an_offer_writes_all_that_it_needs() {
    let mut desk = Desk::new();
    let cases = [
        ("🎈 {if has_b¦}", "*use\n    has_boat\n*enduse\n🎈 {if has_boat}"),
        ("*use\n    skip¦\n*enduse", "*use\n    character skipper\n*enduse"),
        ("*eff¦", "*effects:"),
        ("*eff¦: HAP+1", "*effects: HAP+1"),
    ];
    for (typed, expected) in cases {
        let item = &desk.ask("completion", &fragment(typed))["items"][0];
        let more = item["additionalTextEdits"].as_array().into_iter().flatten();
        assert_eq!(edited(&desk.text, more.chain([&item["textEdit"]])), fragment(expected));
    }
}
