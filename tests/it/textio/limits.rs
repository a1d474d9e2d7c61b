//! Scenarios past a stated limit, and large ones within it.

use super::{Game, STOP, says};

#[test]
fn an_act_that_only_prints_is_stopped_in_a_pipe() {
    assert!(Game::new("<act><p>a</p></act>").failure().contains("error[endless-loop]"));
}

#[test]
fn the_step_count_starts_again_at_each_command() {
    let game = Game::new(
        r##"<act><go href="#a"/></act><act id="a"><var id="n">+1</var><go var="n~19999"/>
        <p><var id="n"/></p><var/><select><option/></select></act>"##,
    );
    assert_eq!(game.fresh("\n\n"), "20000|20000|20000");
}

#[test]
fn every_kind_of_recursion_is_stopped() {
    for top_level in [
        r#"<act><act id="a"/></act><act id="a"><act id="a"/></act>"#,
        r#"<act><p id="a"/></act><p id="a">x<p id="a"/></p>"#,
        r#"<act><select id="a"/></act><select id="a"><select id="a"/></select>"#,
        r#"<act><select><option id="a"/></select></act><option id="a"><option id="a"/></option>"#,
    ] {
        assert!(Game::new(top_level).failure().contains("error[endless-summoning]"), "{top_level}");
    }
}

#[test]
fn definitions_that_double_each_other_are_stopped() {
    for (tag, leaf) in [
        ("p", "x".repeat(500)),
        ("select", format!(r#"<option verb="{}" noun="n"/>"#, "*;a;".repeat(500))),
    ] {
        let double =
            |n| format!(r#"<{tag} id="{n}"><{tag} id="{0}"/><{tag} id="{0}"/></{tag}>"#, n + 1);
        let chain: String = (0..60).map(double).collect();
        let game = Game::new(&format!(
            r#"<act><{tag} id="0"/></act>{chain}<{tag} id="60">{leaf}</{tag}>"#
        ));
        assert!(game.failure().contains("error[too-much-work]"), "{tag}");
    }
}

#[test]
fn a_loop_over_long_text_is_stopped_sooner() {
    let long = "x".repeat(100_000);
    for step in [r#"<var id="LONG"/>"#, r#"<i id="s">LONG</i>"#, r#"<go i="s=LONG"/>"#] {
        let game = Game::new(&format!("<act>{}<go/></act>", step.replace("LONG", &long)));
        assert!(game.failure().contains("error[too-much-work]"), "{step}");
    }
}

#[test]
fn nesting_is_limited() {
    let nested = |depth| "<act>".repeat(depth) + "<p>in</p>" + &"</act>".repeat(depth);
    assert_eq!(says(&nested(97)), "in");
    assert!(Game::of(&nested(50_000)).failure().contains("limit of 100 levels"));
}

#[test]
fn size_is_limited() {
    let game = Game::of("");
    let file = std::fs::File::options().write(true).open(game.path("root.xml")).unwrap();
    file.set_len((32 << 20) + 1).unwrap();
    assert!(game.failure().contains("limit of 32 MiB"));
}

#[test]
fn a_file_full_of_mistakes_shows_the_first_hundred_of_each_kind() {
    let game = Game::new(&format!("<act>{}{STOP}</act>", r#"<p id="a"/><x/>"#.repeat(1000)));
    let report = game.failure();
    assert!(report.contains("more mistakes are not shown: at least 1800"));
    assert!(report.ends_with("100 errors, 101 warnings\n"));
}
