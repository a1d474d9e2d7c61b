//! Values, arithmetic, dice and conditions.

use std::collections::BTreeSet;

use super::{Game, says};

/// The value of `v` after each content in turn, with `five` set to 5 and `yes` to true.
#[track_caller]
fn values(contents: &[&str]) -> String {
    let set = |content| format!(r#"<var id="v">{content}</var><p><var id="v"/></p>"#);
    let steps: String = contents.iter().map(set).collect();
    says(&format!(r#"<var id="five">5</var><var id="yes"/>{steps}"#))
}

#[track_caller]
fn assert_tests(setup: &str, attribute: &str, hold: &[&str], fail: &[&str]) {
    let show = |test| format!(r#"<p {attribute}="{test}">{test}.</p>"#);
    let tests: String = hold.iter().chain(fail).map(show).collect();
    assert_eq!(says(&format!("{setup}{tests}")), hold.join(".|") + ".");
}

#[test]
fn flags_start_false_and_the_empty_form_sets_them() {
    assert_eq!(says(r#"<p><var id="v"/></p><var id="v"/><p><var id="v"/></p>"#), "false|true");
    assert_eq!(values(&["true", "false", "", "\n false\t"]), "true|false|true|false");
}

#[test]
fn names_may_be_in_any_script_and_are_never_normalised() {
    let set = r#"<var id="得点">3</var><var id="ｶｷﾞ"/><var id="1"/><var id="well-lit"/>"#;
    assert_tests(set, "var", &["得点=3", "ｶｷﾞ", "1", "well-lit"], &["カギ", "Lit"]);
}

#[test]
fn numbers_dice_and_variables_are_added_and_subtracted() {
    assert_eq!(values(&["20", "+7", "+v", "+3d1", "-five", "-2D1", "0"]), "20|27|54|57|52|50|0");
}

#[test]
fn a_leading_minus_always_subtracts() {
    assert_eq!(values(&["9", "-4", "0", "-4"]), "9|5|0|-4");
}

#[test]
fn a_name_alone_is_copied() {
    assert_eq!(values(&["five", "yes", "unset"]), "5|true|false");
}

#[test]
fn division_goes_toward_zero() {
    assert_eq!(values(&["7", "*3", "%8", "-12", "/2", "%2"]), "7|21|5|-7|-3|-1");
}

#[test]
fn false_counts_as_zero_and_true_as_one() {
    assert_eq!(values(&["+2", "true", "+yes", "+unset"]), "2|true|2|2");
}

#[test]
fn arithmetic_saturates() {
    let (max, min) = (i64::MAX, i64::MIN);
    assert_eq!(
        values(&["99999999999999999999999", "+1", "*2", "0", "-9223372036854775807", "-9"]),
        format!("{max}|{max}|{max}|0|-{max}|{min}")
    );
}

#[test]
fn dice_cover_their_range_anew_each_time_and_follow_the_seed() {
    for (dice, range) in [("d4", 1..=4), ("3d2", 3..=6)] {
        let roll = format!(r#"<var id="v">{dice}</var><p><var id="v"/></p>"#);
        let game = Game::new(&format!("<act><select><option>{roll}</option></select></act>"));
        let rolls = |seed| game.run(&["--seed", seed, "--no-save"], "\n".repeat(200)).messages();
        let seen: BTreeSet<i32> = rolls("1").split('|').map(|n| n.parse().unwrap()).collect();
        assert_eq!(seen, range.collect());
        assert_eq!(rolls("1"), rolls("1"));
        assert_ne!(rolls("1"), rolls("2"));
    }
}

#[test]
fn a_flag_test_takes_every_number_but_zero_as_true() {
    let set = r#"<var id="t"/><var id="z">0</var><var id="n">-3</var><var id="p">2</var>"#;
    assert_tests(set, "var", &["t", "n", "p", "!z", "!unset"], &["!t", "!n", "z", "unset"]);
}

#[test]
fn comparisons_and_ranges_include_their_ends() {
    assert_tests(
        r#"<var id="v">6</var><var id="max">8</var><var id="n">-3</var>"#,
        "var",
        &["v=6", "v~6", "6~v", "6~v~6", "1~v~9", "!v=5", "!7~v~9", "n~-3", "v~max", "v=v", "u=0"],
        &["v=7", "v~5", "7~v", "7~v~9", "1~v~5", "!v=6", "!1~v~9", "n~-4", "max~v", "v=max"],
    );
}

#[test]
fn item_and_i_tests() {
    let set = r#"<item id="a"/><item id="b">attic</item><i id="t"/><i id="s">sad</i>
        <i id="f">x</i><i id="f">false</i>"#;
    assert_tests(
        set,
        "item",
        &["a", "!b", "!c", "b=attic", "!b=hall"],
        &["!a", "b", "c", "a=attic"],
    );
    assert_tests(set, "i", &["t", "s", "s=sad", "!f", "!s=glad"], &["f", "u", "s=glad", "!s"]);
}

#[test]
fn at_and_pla_tests() {
    assert_tests("<at>ﾄﾞｱ</at>", "at", &["どあ", "a;ドア;", "!a", "!"], &["", "a;", "!ドア"]);
    assert_tests("", "at", &["", "!a"], &["a;", "!"]);
    assert_tests("<pla>Hall</pla>", "pla", &["Hall", "Loft;Hall", "!Loft"], &["", "hall", "!Hall"]);
    assert_tests("", "pla", &[""], &["Hall"]);
}

#[test]
fn all_of_an_elements_conditions_must_hold() {
    let set = r#"<var id="v"/><i id="s"/><item id="k"/><at>a</at><pla>P</pla>"#;
    let tests = ["var=\"v\"", "i=\"s\"", "item=\"k\"", "at=\"a\"", "pla=\"P\""];
    let all = tests.join(" ");
    let one_off =
        tests.map(|test| format!("<p {}>no</p>", all.replace(test, &test.replace("=\"", "=\"!"))));
    assert_eq!(says(&format!("{set}<p {all}>yes</p>{}", one_off.concat())), "yes");
}

#[test]
fn setting_and_inserting_can_be_conditional() {
    let body = r#"<var id="n">4</var><var id="a" var="4~n"/><var id="b" var="5~n"/>
        <p><var id="a"/> <var id="b"/><var id="n" var="b"/><pla var="b"/></p>"#;
    assert_eq!(says(body), "true false");
}

#[test]
fn each_kind_has_its_own_names_and_its_own_reset() {
    let set = r#"<var id="x">1</var><i id="x">b</i><item id="x">c</item><at>d</at><pla>e</pla>"#;
    let show = r#"<p><var id="x"/>,<i id="x"/>,<item id="x"/>,<at/>,<pla/></p>"#;
    let resets = [r#"<var var="!x"/>"#, "<var/>", "<i></i>", "<item/>", "<at/>", "<pla/>"];
    assert_eq!(
        says(&resets.map(|reset| format!("{set}{reset}{show}")).concat()),
        "1,b,c,d,e|false,b,c,d,e|1,false,c,d,e|1,b,false,d,e|1,b,c,,e|1,b,c,d,"
    );
}

#[test]
fn the_inventory_lists_carried_items_in_the_order_gained() {
    let body = r#"<inventory/><p>[<inventory/>]</p>
        <item id="z"/><item id="m">true</item><item id="a"/><item id="z"/><item id="b">hall</item>
        <p><inventory/></p><item id="m">false</item><item id="m"/><inventory/>"#;
    assert_eq!(says(body), "You are carrying nothing.|[]|z,m,a|You are carrying: z, a, m");
}

#[test]
fn the_inventory_of_a_game_played_in_kana_is_in_japanese() {
    let game = Game::of(r#"<item id="傘"/><inventory/><select><option verb="ﾏﾂ"/></select>"#);
    assert_eq!(game.fresh(""), "持ち物：傘");
}
