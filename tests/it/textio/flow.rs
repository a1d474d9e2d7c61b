//! Acts, jumps, summoning and `else`.

use super::{Game, STOP, says};

const TURN: &str = "<select><option/></select>";

#[test]
fn an_act_loops_and_never_falls_into_the_next() {
    let game = Game::new(&format!(
        r#"<act><p>a</p>{TURN}<act><p>b</p></act></act><act id="n"><p>c</p></act>"#
    ));
    assert_eq!(game.fresh("x\nx\n"), "a|b|a|b|a");
}

#[test]
fn an_explicit_start_wins_and_start_names_either() {
    let both =
        Game::new(&format!(r#"<act><p>a</p>{STOP}</act><act id="start"><p>b</p>{STOP}</act>"#));
    assert_eq!(both.run(&[], "").out, "b\n>\n");
    let game = Game::new(&format!(
        r##"<act id="n"><go href="#start"/></act><act><p>a</p>{TURN}<go href="#n"/></act>"##
    ));
    assert_eq!(game.fresh("x\n"), "a|a");
}

#[test]
fn the_first_jump_that_holds_leaves_everything_for_good() {
    let game = Game::new(&format!(
        r##"<act><act><go var="u" href="#a"/><go href="#b"/><go href="#a"/></act><p>no</p></act>
        <act id="a"><p>a</p>{STOP}</act><act id="b"><p>b</p>{STOP}</act>"##
    ));
    assert_eq!(game.fresh(""), "b");
}

#[test]
fn a_bare_go_restarts_the_enclosing_top_level_act() {
    let game = Game::new(&format!(
        r##"<act><go href="#a"/></act><act id="again"><go/></act>
        <act id="a"><var id="n">+1</var><p><var id="n"/></p>
        <act var="n=1"><go/></act><act id="again" var="n=2"/><p>end</p>{STOP}</act>"##
    ));
    assert_eq!(game.fresh(""), "1|2|3|end");
}

#[test]
fn a_summoned_act_runs_once_and_returns_unless_it_jumps() {
    let game = Game::new(&format!(
        r##"<act><act id="sub"/><p>back</p><act id="leave"></act><p>no</p></act>
        <act id="sub"><p>sub</p></act><act id="leave"><go href="#end"/></act>
        <act id="end"><p>end</p>{STOP}</act>"##
    ));
    assert_eq!(game.fresh(""), "sub|back|end");
}

#[test]
fn a_summoned_paragraph_prints_or_inserts_when_both_conditions_hold() {
    let game = Game::new(&format!(
        r#"<act><p id="t"/><var id="on"/><p id="t" var="u"/><p id="t"/><p>[<p id="t"/>]</p>{STOP}</act>
        <p id="t" var="on">text</p>"#
    ));
    assert_eq!(game.fresh(""), "text|[text]");
}

#[test]
fn summoned_options_are_spliced_where_they_stand() {
    let game = Game::new(
        r#"<act><select><option verb="a"><p>own</p></option><select id="s"/><option id="o"/>
          <option id="off" var="u"/><option verb="b;d"><p>late</p></option></select></act>
        <select id="s"><option verb="a;b"><p>spliced</p></option></select>
        <option id="o" verb="c"><option noun="n"><p>summoned</p></option></option>
        <option id="off" verb="d"><p>no</p></option>"#,
    );
    assert_eq!(game.fresh("a\nb\nc n\nd\n"), "own|spliced|summoned|late");
}

#[test]
fn a_summoned_select_is_options_under_the_other_word_and_otherwise_a_whole_select() {
    let game = Game::new(
        r#"<act><select id="main"/><p>turn</p></act>
        <select id="main"><option verb="eat"><select id="food"/></option>
          <option verb="ask"><select id="answer"/></option></select>
        <select id="food"><option noun="fig"><p>sweet</p></option></select>
        <select id="answer"><option verb="yes"><p>good</p></option></select>"#,
    );
    assert_eq!(game.fresh("eat fig\nask\neat fig\nyes\n"), "sweet|turn|?|good|turn");
}

#[test]
fn only_the_first_branch_that_holds_runs() {
    let chain = r#"<p var="n=1">one<else var="n~2"/>two<else var="n~3"/>three<else/>many</p>
        <p var="n=1">only<else var="n=9"/>no</p>"#;
    let body = [1, 2, 3, 4].map(|n| format!(r#"<var id="n">{n}</var>{chain}"#));
    assert_eq!(says(&body.concat()), "one|only|two|three|many");
}

#[test]
fn a_branch_is_chosen_on_entry_and_again_on_each_pass() {
    let game = Game::new(&format!(
        r#"<act var="!seen"><var id="seen"/><p>first</p>{TURN}<else/><p>later</p>{TURN}</act>"#
    ));
    assert_eq!(game.fresh("x\nx\n"), "first|later|later");
}
