//! Hover, definitions, references and colours.

use super::*;

fn hover(desk: &mut Desk, body: &str) -> String {
    let answer = desk.ask("hover", &fragment(body));
    assert!(answer.is_null() || answer["contents"]["kind"] == "plaintext");
    answer["contents"]["value"].as_str().unwrap_or("nothing").to_owned()
}

#[test]
fn hover_gives_meanings_even_on_a_broken_line() {
    let mut desk = Desk::new();
    let cases = [
        ("*if has_¦boat &&", "flag has_boat\nOwns *a* boat – with sails."),
        ("*set: mood = cr¦oss", "enum mood { calm, cross }\nHow the day is going."),
        ("🎈🎈 {sea_legs¦}", "innate count sea_legs = 1d6\n1 is green, 6 is steady."),
        ("Ahoy {¦skipper.", "character skipper\nÅse, she_her, the pilot"),
        ("*effects: W¦IL+", "stat WIL\nWill, from 0 to 100."),
        ("*next q¦uay", "quay\nordinary, at age 5"),
        ("*e¦nd", "Ends this fragment."),
        ("The mo¦od is only a word here.", "nothing"),
    ];
    for (body, expected) in cases {
        assert_eq!(hover(&mut desk, body), expected);
    }
    let shadowed = "*declare\n    local count mood\n*enddeclare\n{mo¦od}";
    assert!(hover(&mut desk, shadowed).starts_with("local count mood\n"));
}

#[test]
fn hover_gives_the_odds_of_a_check_while_other_lines_are_wrong() {
    let mut desk = Desk::new();
    let mut odds = |check: &str| {
        hover(
            &mut desk,
            &format!("*use\n    sea_legs\n*enduse\n*goto lost\n*set: =\n*if {check}\n*endif"),
        )
    };
    assert_eq!(odds("2¦d6 >= 7"), "2d6 >= 7 passes 58% of the time");
    assert_eq!(odds("age > 3¦ && chance(15)"), "chance(15) passes 15% of the time");
    assert_eq!(odds("ran¦dom(1000) = 1"), "random(1000) = 1 passes <1% of the time");
    assert!(
        odds("ran¦dom(20) + VIT >= 62")
            .contains("0% with VIT at 40\n  45% with VIT at 50\n  95% with VIT at 60\n 100%")
    );
    let both = odds("random(6) + sea_¦legs + age >= 8");
    assert!(
        both.contains("6 is steady")
            && both.contains("50% with sea_legs at 3")
            && both.ends_with("taking age as 1"),
        "{both}"
    );
    assert!(odds("100d¦1000 > 5").contains("too many outcomes"));
}

#[test]
fn definitions_are_found_here_in_other_files_and_in_the_registry() {
    let mut desk = Desk::new();
    let cases = [
        ("*goto re¦ef\n*scene reef", "here:6:reef"),
        ("*tmp count n = 0\n*if 🎈 n¦ >", "here:5:n"),
        (
            "*declare\n    local enum tide { ebb, flood }\n*enddeclare\n*set: tide = fl¦ood",
            "here:6:flood",
        ),
        ("*if has_b¦oat", "variables.json:2:has_boat"),
        ("{skip¦per.they}", "quay.frag:10:skipper"),
        ("*if played:qu¦ay &&", "quay.frag:2:quay"),
    ];
    for (body, expected) in cases {
        let location = desk.ask("definition", &fragment(body));
        assert_eq!(desk.place(&location), expected);
    }
    assert_eq!(desk.ask("definition", &fragment("*goto now¦here")), Value::Null);
}

#[test]
fn references_cross_files_and_pass_over_prose_and_namesakes() {
    let mut desk = Desk::new();
    let namesake = "---\nid: other\ntitle: O\n---\n*declare\n    local flag has_boat\n*enddeclare\n*set: has_boat";
    desk.editor.open(&desk.other("fragments/other.frag"), namesake);
    let mut places = |body: &str| {
        let found = desk.ask("references", &fragment(body));
        list(&found).iter().map(|location| desk.place(location)).collect::<Vec<_>>()
    };
    assert_eq!(
        places("*use\n    has_¦boat\n*enduse\n🎈 has_boat {if has_boat}x{endif}\n*if has_boat ||"),
        [
            "variables.json:2",
            "world.json:1",
            "quay.frag:7",
            "quay.frag:12",
            "here:6",
            "here:8",
            "here:9"
        ]
        .map(|place| format!("{place}:has_boat"))
    );
    assert_eq!(places("*tmp flag mo¦od = false\n*set: mood"), ["here:5:mood", "here:6:mood"]);
    assert_eq!(places("*goto a¦\n*scene a\n*goto b"), ["here:5:a", "here:6:a"]);
    assert_eq!(
        places("*if mood = ca¦lm"),
        ["quay.frag:8:calm", "quay.frag:12:calm", "here:5:calm"]
    );
    assert_eq!(places("{skip¦per}")[0], "variables.json:4:skipper");
    assert_eq!(places("*next qu¦ay"), ["quay.frag:2:quay", "here:5:quay"]);

    let registry = desk.editor.open_file(&desk.world.path("content/variables.json"));
    let found = desk.editor.ask_at("references", &registry, &json!({ "line": 3, "character": 5 }));
    let places: Vec<_> = list(&found).iter().map(|location| desk.place(location)).collect();
    assert_eq!(places, ["variables.json:4:sea_legs", "quay.frag:9:sea_legs"]);
}

#[test]
fn code_is_coloured_and_prose_is_not() {
    let mut desk = Desk::new();
    let body = "# note\n> 🎈 if {skipper.waves|wave}\n  *if mood = calm && random(6) > VIT # why\n  *goto reef\n*set: has_boat,,\n{if age}";
    let answer = desk.ask("semanticTokens/full", &fragment(body).replace('\n', "\r\n"));
    let legend = &desk.editor.capabilities["semanticTokensProvider"]["legend"]["tokenTypes"];
    let numbers: Vec<_> =
        list(&answer["data"]).iter().map(|number| number.as_u64().unwrap()).collect();
    let (mut line, mut column, mut coloured) = (0, 0, Vec::new());
    for token in numbers.chunks(5) {
        (line, column) =
            (line + token[0], if token[0] == 0 { column + token[1] } else { token[1] });
        let range = json!({ "start": { "line": line, "character": column }, "end": { "line": line, "character": column + token[2] } });
        let colour = legend[token[3] as usize].as_str().unwrap();
        coloured.push(format!("{}={colour}", &desk.text[bytes(&desk.text, &range)]));
    }
    let expected = "id=property voyage=namespace title=property # note=comment \
        >=keyword skipper=class waves=string wave=string \
        *if=keyword mood=variable calm=enumMember random=keyword 6=number VIT=macro # why=comment \
        *goto=keyword reef=function *set:=keyword has_boat=variable if=keyword age=macro";
    assert_eq!(coloured.join(" "), expected);
}
