//! Selects, options, words and the attention noun.

use super::Game;

fn select(options: &str) -> Game {
    Game::new(&format!("<act><select>{options}</select></act>"))
}

/// An option that says `name`, followed by the attention noun.
fn option(attributes: &str, name: &str) -> String {
    format!("<option {attributes}><p>{name}:<at/></p></option>")
}

fn options(list: &[(&str, &str)]) -> Game {
    select(&list.iter().map(|(attributes, name)| option(attributes, name)).collect::<String>())
}

#[test]
fn an_unmatched_command_passes_no_turn_and_changes_nothing() {
    let game = Game::new(
        r#"<act><select><option verb="hit" noun="gong"/></select><p>turn <at/></p></act>"#,
    );
    assert_eq!(
        game.fresh("hit gong\nhit cat\nhit the gong\nhi gong\nhit\n"),
        "turn gong|?|?|?|turn gong"
    );
}

#[test]
fn the_prompt_shows_the_place_and_then_the_noun() {
    let game = select(
        r#"<option verb="a"><at>cup</at></option><option verb="b"><pla>Hall</pla></option>
        <option verb="c"><at/></option>"#,
    );
    assert_eq!(game.run(&[], "a\nb\nc\n").out, ">\ncup>\nHall cup>\nHall>\n");
}

#[test]
fn verbs_and_nouns_nest_either_way_and_are_typed_in_either_order() {
    let (noun, verb) = (option(r#"noun="jar;pot""#, "1"), option(r#"verb="rub""#, "2"));
    let game = select(&format!(
        r#"<option verb="open;uncork">{noun}</option><option noun="lamp">{verb}</option>"#
    ));
    let input = "open jar\npot uncork\nrub\u{3000}lamp\n  LAMP \t Rub\r\n";
    assert_eq!(game.fresh(input), "1:jar|1:pot|2:lamp|2:lamp");
}

#[test]
fn a_trailing_semicolon_matches_a_word_left_out() {
    let game =
        options(&[(r#"verb="" noun="a""#, "bare"), (r#"verb="see;" noun="a;b""#, "default")]);
    assert_eq!(game.fresh("a\nsee a\nb\n\n"), "bare:a|default:a|default:b|default:b");
}

#[test]
fn a_wildcard_needs_a_word_unless_it_is_a_default() {
    let game = options(&[(r#"verb="a" noun="*" atto="""#, "a"), (r#"verb="b" noun="*;""#, "b")]);
    assert_eq!(game.fresh("a\na zzz\nb\nb zzz\n"), "?|a:|b:|b:zzz");
}

#[test]
fn an_option_whose_condition_fails_matches_only_through_else() {
    let game = select(
        r#"<option verb="a" var="u"><p>no</p></option>
        <option verb="a;b" var="u"><p>no</p><else var="v"/><p>else</p></option>
        <option verb="a"><p>third</p><var id="v"/></option>"#,
    );
    assert_eq!(game.fresh("b\na\na\n"), "?|third|else");
}

#[test]
fn the_search_goes_on_when_no_inner_option_fits() {
    let game = select(&format!(
        r#"<option verb="a">{}</option>{}"#,
        option(r#"noun="x""#, "inner"),
        option("", "any")
    ));
    assert_eq!(game.fresh("a y\nzzz\n\na x\n"), "any:|any:|any:|inner:x");
}

#[test]
fn kana_of_any_width_and_romaji_are_one_word() {
    let game = options(&[(r#"verb="ｱｹﾙ" noun="ｹﾞｰﾄ""#, "")]);
    let input = "ｱｹﾙ ｹﾞｰﾄ\nアケル ゲート\nげーと あける\nakeru ge-to\nＡＫＥＲＵ GE-TO\n";
    assert_eq!(game.fresh(input), [":ゲート"; 5].join("|"));
}

#[test]
fn romaji_is_hepburn_or_kunrei() {
    let spellings = [
        ("シツチフジャ", "shitsuchifuja situtihuzya"),
        ("ホン", "hon honn hon'"),
        ("オンナ", "onna onnna"),
        ("コンヤ", "konnya kon'ya"),
        ("シンブン", "shimbun sinnbunn shinbun"),
        ("マッチ", "matchi matti macchi"),
        ("キップ2", "kippu2 きっぷ２"),
    ];
    let game =
        options(&[(&format!(r#"noun="{}""#, spellings.map(|(kana, _)| kana).join(";")), "")]);
    for (kana, typed) in spellings {
        let expected = vec![format!(":{kana}"); typed.split(' ').count()].join("|");
        assert_eq!(game.fresh(&typed.replace(' ', "\n")), expected);
    }
}

#[test]
fn a_latin_word_in_a_list_is_not_read_as_romaji() {
    let game = options(&[(r#"verb="ﾀｹ""#, "kana"), (r#"verb="take""#, "latin")]);
    assert_eq!(game.fresh("take\nたけ\n"), "latin:|kana:");
}

#[test]
fn atto_decides_the_attention_noun_and_the_inner_one_wins() {
    let inner = option(r#"noun="x" atto="inner""#, "e") + &option(r#"noun="y""#, "e");
    let game = select(
        &[
            option(r#"verb="a" noun="*""#, "a"),
            option(r#"verb="b" noun="*" atto="keep""#, "b"),
            option(r#"verb="c" noun="*" atto="""#, "c"),
            option(r#"verb="d""#, "d"),
            format!(r#"<option verb="e" atto="outer">{inner}</option>"#),
        ]
        .concat(),
    );
    assert_eq!(
        game.fresh("a Cup\nb pan\nd pan\na\nc pan\ne x\ne y\n"),
        "a:cup|b:cup|d:cup|a:cup|c:|e:inner|e:outer"
    );
}

#[test]
fn conditions_see_the_old_noun_and_the_body_overrides_the_new() {
    let game = select(
        r#"<option verb="see" noun="*"/>
        <option verb="use" noun="pin" at="safe"><p><at/></p><at>gold</at><p><at/></p></option>"#,
    );
    assert_eq!(game.fresh("use pin\nsee safe\nuse pin\n"), "?|pin|gold");
}

#[test]
fn readings_are_tried_in_order() {
    let game = options(&[
        (r#"verb="" noun="""#, "nothing"),
        (r#"verb="*" noun="cat""#, "wild"),
        (r#"verb="" noun="cat;dog;fly""#, "noun"),
        (r#"verb="fly" noun="""#, "verb"),
        (r#"verb="fly" noun="dog""#, "both"),
        (r#"verb="*" noun="*""#, "any"),
    ]);
    assert_eq!(game.fresh("\nfly\ncat\n"), "nothing:|verb:|noun:cat");
    assert_eq!(game.fresh("cat\ndog\n\nfly\n"), "noun:cat|noun:dog|noun:dog|both:dog");
    assert_eq!(game.fresh("x fly\nfly y\nx y\n"), "any:x|any:y|any:y");
}

#[test]
fn nonsense_does_not_set_off_a_default_verb() {
    assert_eq!(options(&[(r#"verb="rest;""#, "rest")]).fresh("zzz\n\nrest zzz\n"), "?|rest:|rest:");
}

#[test]
fn quit_leaves_unless_the_select_lists_it_and_inventory_is_not_built_in() {
    assert_eq!(options(&[(r#"verb="a""#, "a")]).fresh("inventory\nquit\na\n"), "?");
    assert_eq!(options(&[(r#"verb="quit""#, "own")]).fresh("quit\nquit\n"), "own:|own:");
}

#[test]
fn input_that_is_huge_or_not_text_is_only_unmatched() {
    let input = [b"\xff\xfe\n", &b"z".repeat(100_000)[..], b"\na\n"].concat();
    assert_eq!(options(&[(r#"verb="a""#, "a")]).run(&[], input).messages(), "?|?|a:");
}
