//! Whatever is done to a scenario, reading and playing it gives a result or a diagnostic.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use threescore::harness::TextioScript;

const SCENARIO: &str = r##"<textio color="#123456"><act><go/><var id="n">2d6</var><i id="s">雨</i>
<p action="clear" var="1~n~9">a<var id="n"/><else i="s=x"/><![CDATA[b]]>&amp;<p id="t"/></p>
<go href="#a"/></act><p id="t">ﾃﾞ<i item="!k">c<else/><inventory/></i><at/></p>
<select id="s"><option id="o"/><option noun="*;" atto="keep"><act id="b"/></option></select>
<option id="o" verb="ﾄﾙ;get"><option noun="k" at="!k"><item id="k"/></option></option>
<act id="b"><var id="n">/n</var><pla>P</pla><p/></act>
<act id="a"><select id="s"/><var id="n">-1</var><inventory/></act></textio>"##;

/// Put anywhere, these mostly break the XML.
const SCRAPS: &[&str] =
    &["<", ">", "\"", "&", "]]>", "\r", "\u{3000}", "“", "<!--", "<!DOCTYPE a>"];
/// Put after a tag or at the start of a value, these mostly keep it well-formed.
const ELEMENTS: &[&str] = &[
    "<else/>",
    "<go/>",
    "<var/>",
    "<p/>",
    "<option/>",
    "<select/>",
    "<act id='b'/>",
    "<p id='t'/>",
    "<select id='s'/>",
    "<option id='o'/>",
    "<x:y xmlns:x='z'/>",
    "<![CDATA[\n]]>",
    "&#x9b;",
    "猫",
];
const VALUES: &[&str] =
    &["", "!", "~", "=", "-", ";", "*", "#", "d", "0", "≥", "９", "99999999999999999999"];

fn mutated() -> impl Strategy<Value = String> {
    let scrap = prop_oneof![
        1 => (Just(""), select(SCRAPS)),
        6 => (Just(">"), select(ELEMENTS)),
        2 => (Just(">"), select(VALUES)),
        4 => (Just("=\""), select(VALUES)),
    ];
    prop::collection::vec((scrap, any::<Index>()), 1..4).prop_map(|edits| {
        let mut text = SCENARIO.to_owned();
        for ((after, scrap), index) in edits {
            let places: Vec<_> =
                text.match_indices(after).map(|(at, _)| at + after.len()).collect();
            text.insert_str(*index.get(&places), scrap);
        }
        text
    })
}

const COMMANDS: [&str; 7] = ["toru k", "", "k", "ﾞ nn", "get", "a b c", "zz"];

#[test]
fn the_scenario_plays_before_it_is_mutated() {
    let messages = TextioScript::load(SCENARIO).unwrap().play(1, ["toru k"]).unwrap();
    assert!(messages.ends_with("持ち物：k\n"), "{messages}");
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(8),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn nothing_panics(xml in mutated()) {
        if let Err(report) = TextioScript::load(&xml).and_then(|script| script.play(1, COMMANDS)) {
            prop_assert!(report.contains("error["), "{report}");
        }
    }
}
