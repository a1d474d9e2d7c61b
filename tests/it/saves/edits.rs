//! A life outlasts each kind of edit, and is told only of those that undo something.

use super::*;

const REGISTRY: &str = "content/variables.json";

/// Resumes a life that must notice nothing.
#[track_caller]
fn quietly(sandbox: &Sandbox, input: &str) -> Run {
    let run = sandbox.resume(input).omits("has changed");
    assert!(!sandbox.path("life.ron.1.bak").exists());
    run
}

/// Resumes a life that must be told `why`, and be backed up as it was.
#[track_caller]
fn told(sandbox: &Sandbox, why: &str) -> Run {
    let before = sandbox.read(LIFE);
    let run = sandbox.resume("").tells("has changed since").tells(why).tells("life.ron.1.bak");
    assert_eq!(sandbox.read("life.ron.1.bak"), before);
    sandbox.resume("").omits("has changed");
    run
}

/// On the pier, having fished, with the pier edited since.
#[track_caller]
fn fished_and_then(from: &str, to: &str) -> Sandbox {
    let sandbox = seaside().lived("1\n");
    sandbox.edit(PIER, from, to);
    sandbox
}

#[test]
fn reworded_prose_shows_in_the_open_chapter_only() {
    let sandbox = seaside().lived("1\n1\n");
    sandbox.edit(PIER, "waits on", "stands on");
    sandbox.edit(FAIR, "finds you", "spots you");
    quietly(&sandbox, "").prints("spots you");
    sandbox.replayed().prints("waits on");
}

#[test]
fn a_choice_added() {
    assert_eq!(quietly(&fished_and_then("> Fish", "> Dive\n> Fish"), "").taken(), ["Fish"]);
}

#[test]
fn choices_reordered() {
    let sandbox = fished_and_then("> Swim\n    *effects: VIT+1\n", "");
    sandbox.edit(PIER, "> Fish", "> Swim\n> Fish");
    assert_eq!(quietly(&sandbox, "").taken(), ["Fish"]);
}

#[test]
fn a_choice_relabelled() {
    let run = told(&fished_and_then("> Fish", "> Angle"), "the choice \"Fish\"");
    assert!(run.prints("1. Angle").taken().is_empty());
    assert_eq!(quietly(&fished_and_then("> Swim", "> Bathe"), "").taken(), ["Fish"]);
}

#[test]
fn a_choice_removed_or_locked() {
    assert!(
        told(&fished_and_then("> Fish", "> Fish\n    *requires: coins > 5"), "Fish")
            .taken()
            .is_empty()
    );
    assert_eq!(quietly(&fished_and_then("> Swim\n", ""), "").taken(), ["Fish"]);
    let sandbox = Sandbox::of("> A\n> B\nThen.\n> C\n> D\nLast.\n> E").lived("2\n1\n");
    sandbox.edit("content/fragments/only.frag", "> C\n", "");
    assert_eq!(told(&sandbox, "\"C\"").prints("1. D").taken(), ["B"]);
}

#[test]
fn a_like_label_is_never_taken_for_another() {
    const DOORS: &str = "> Knock\n    Left.\n> Knock\n    Right.\nWait.\n> On";
    const TEA: &str = "Tea?\n> Yes\n> No\nWait.\n> On";
    let edits = [
        (DOORS, DOORS.replace("> Knock\n    Left.\n", "")),
        (DOORS, format!("> Knock\n    Middle.\n{DOORS}")),
        (TEA, format!("Sell the house?\n> Yes\n> No\n{TEA}")),
    ];
    for (before, after) in edits {
        let sandbox = Sandbox::of(before).lived("1\n");
        sandbox.write_fragment("only", "age: 1", &after);
        assert!(told(&sandbox, "the choice").taken().is_empty(), "{after}");
    }
}

#[test]
fn a_like_label_elsewhere_in_the_scene_is_no_cause_to_tell() {
    let (left, right) = ("> Left\n    Sure?\n    > Yes\n", "> Right\n    Really?\n    > Yes\n");
    for (before, after) in [([left, right], [right, left]), ([left, ""], [right, left])] {
        let sandbox = Sandbox::of(&(before.concat() + "Wait.\n> On")).lived("1\n1\n");
        sandbox.write_fragment("only", "age: 1", &(after.concat() + "Wait.\n> On"));
        assert_eq!(quietly(&sandbox, "").taken(), ["Left", "Yes"]);
    }
}

#[test]
fn a_roll_inserted_leaves_the_others_alone() {
    let sandbox = fished_and_then("The tide turns.", "*if random(1000) > 0\nGulls.\n*endif");
    let old = sandbox.replayed().out;
    let roll = old.lines().find(|line| line.starts_with("[Roll")).unwrap();
    quietly(&sandbox, "").prints("Gulls.").prints(roll);
}

#[test]
fn a_roll_that_now_falls_otherwise() {
    assert_eq!(told(&fished_and_then(">= 1\n", ">= 1001\n"), "a roll").taken(), ["Fish"]);
}

#[test]
fn a_fragment_added() {
    let sandbox = seaside().lived("1\n").fragment("gala", "age: 2\nkind: milestone", "A gala.");
    assert_eq!(quietly(&sandbox, "1\n").prints("A gala.").taken(), ["Fish", "Stay"]);
}

#[test]
fn a_fragment_deleted() {
    let [open, finished] = ["1\n1\n", "1\n1\n1\n"].map(|input| {
        let sandbox = seaside().lived(input);
        fs::remove_file(sandbox.path(FAIR)).unwrap();
        sandbox
    });
    told(&open, "the fragment has gone").prints("The fire is low.");
    quietly(&finished, "");
    finished.replayed().prints("at the fair");
}

#[test]
fn a_fragment_renamed_keeps_its_plays_locals_and_rolls() {
    let yearly = "*declare\nlocal count visits\nlocal count luck = random(1000)\nlocal character cat { name: random }\n*enddeclare
*set: visits += 1
*if played:well && random(1000) > 500
Deep.
*endif
Visit {visits}, {cycle one|two|three}, luck {luck}, with {cat}.
> Wish";
    let world = || Sandbox::empty().fragment("well", "repeat: 1", yearly).lived("1\n");
    let (renamed, unedited) = (world(), world());
    renamed.edit("content/fragments/well.frag", "id: well", "id: spring\nwas: well");
    renamed.edit("content/fragments/well.frag", "played:well", "played:spring");
    renamed.run(&["replay", "--verify", LIFE]).success().omits("reworded");
    let input = "1\nlife\nundo\nundo\n1\n";
    assert_eq!(quietly(&renamed, input).prints("Visit 3, three").out, unedited.resume(input).out);
}

#[test]
fn a_variable_added_reads_as_unset() {
    let sandbox = seaside().lived("1\n1\n");
    sandbox.edit(PIER, "count coins", "count coins\n    count shells");
    sandbox.edit(PIER, "coins = 3", "coins = 3, shells = 9");
    sandbox.edit(FAIR, "has_crab, coins", "has_crab, coins, shells");
    sandbox.edit(FAIR, "> Ride", "{shells} shells.\n> Ride");
    quietly(&sandbox, "").prints("0 shells.");
}

/// At the fair with a crab, after `from` became `to` in each of the three files.
fn at_the_fair_after(edits: &[(&str, &str)]) -> Sandbox {
    let sandbox = seaside().lived("1\n1\n");
    rewrite(&sandbox, edits);
    sandbox
}

fn rewrite(sandbox: &Sandbox, edits: &[(&str, &str)]) {
    for file in [PIER, FAIR, REGISTRY] {
        let text = edits.iter().fold(sandbox.read(file), |text, (from, to)| text.replace(from, to));
        sandbox.write(file, text);
    }
}

#[test]
fn a_variable_removed_is_carried_along_and_may_come_back() {
    let sandbox = at_the_fair_after(&[("has_crab", "has_eel")]);
    quietly(&sandbox, "").prints("3 coins.");
    rewrite(&sandbox, &[("has_eel", "has_crab")]);
    quietly(&sandbox, "").prints("and a crab.");
}

#[test]
fn a_variable_renamed_twice() {
    let sandbox = at_the_fair_after(&[
        ("coins}", "pence}"),
        ("coins =", "pence ="),
        ("coins >", "pence >"),
        (" coins\n", " pence\n"),
    ]);
    sandbox.edit(REGISTRY, r#""coins": {"#, r#""pence": { "was": ["coins"],"#);
    sandbox.run(&["replay", "--verify", LIFE]).success();
    quietly(&sandbox, "").prints("with 3 coins");
    rewrite(&sandbox, &[("pence", "cash"), (r#"["coins"]"#, r#"["coins", "pence"]"#)]);
    quietly(&sandbox, "").prints("with 3 coins");
}

#[test]
fn a_variable_renamed_inside_a_label() {
    let body = "*declare\ncount pence\n*enddeclare\n*set: pence = 2\n> Pay {pence}\nPaid.\n> On";
    let sandbox = Sandbox::of(body).lived("1\n");
    sandbox.write_fragment("only", "age: 1", &body.replace("pence", "cash"));
    sandbox
        .write(REGISTRY, r#"{ "cash": { "type": "count", "means": "Money.", "was": ["pence"] } }"#);
    sandbox.run(&["replay", "--verify", LIFE]).success();
    assert_eq!(quietly(&sandbox, "").taken(), ["Pay 2"]);
}

/// A life that has set `mood` in one way, resumed where `mood` is declared and set in another.
fn mood_after(before: [&str; 2], after: [&str; 2], reading: &str) -> Run {
    let sandbox = Sandbox::empty();
    let write = |[registered, set]: [&str; 2], reading: &str| {
        sandbox.write(REGISTRY, format!(r#"{{ "mood": {{ {registered}, "means": "Mood." }} }}"#));
        sandbox.write_fragment("first", "age: 1", &format!("*use\nmood\n*enduse\n*set: {set}"));
        sandbox.write_fragment("then", "age: 2", &format!("*use\nmood\n*enduse\n{reading}\n> On"));
    };
    write(before, "Before.");
    sandbox.begin("");
    write(after, reading);
    quietly(&sandbox, "")
}

#[test]
fn a_variable_retyped() {
    let (flag, count) = ([r#""type": "flag""#, "mood"], [r#""type": "count""#, "mood = 7"]);
    mood_after(flag, count, "It is {mood}.").prints("It is 1.");
    mood_after(count, flag, "It is {if mood}set{else}unset{endif}.").prints("It is unset.");
}

#[test]
fn an_enum_member_dropped() {
    let all = [r#""type": "enum", "members": ["glum", "calm", "wild"]"#, "mood = calm"];
    let without_it = [r#""type": "enum", "members": ["glum", "wild"]"#, "mood = wild"];
    let without_another = [r#""type": "enum", "members": ["calm", "wild"]"#, "mood = wild"];
    mood_after(all, without_it, "It is {mood}.").prints("It is unset.");
    mood_after(all, without_another, "It is {mood}.").prints("It is calm.");
}

#[test]
fn a_new_innate_is_rolled_once() {
    let sandbox = seaside().lived("1\n1\n");
    let declared =
        "*enduse\n*declare\ninnate count knack = random(1000000)\n*enddeclare\nKnack {knack}.\n";
    sandbox.edit(FAIR, "*enduse", declared);
    let out = quietly(&sandbox, "").omits("Knack 0.").out;
    sandbox.edit(FAIR, "1000000", "2");
    assert_eq!(quietly(&sandbox, "").out, out);
}

#[test]
fn changed_name_lists_rename_nobody() {
    let sandbox = seaside();
    let title = sandbox.run_with(&["--seed", "1", "--save", LIFE], "1\n").out;
    sandbox.edit("content/world.json", "\"Bo\"] }", "\"Bo\"], \"family\": [\"Zed\"] }");
    sandbox.edit("content/world.json", "Bo", "Cy");
    quietly(&sandbox, "1\n").prints(title.lines().next().unwrap()).prints("Bo finds").omits("Cy");
}

#[test]
fn content_that_does_not_build_leaves_the_life_alone() {
    let sandbox = fished_and_then("*endif", "");
    let before = sandbox.read(LIFE);
    sandbox.run(&["play", "--load", LIFE]).exits(1).tells("pier.frag");
    assert_eq!(sandbox.read(LIFE), before);
}

#[test]
fn a_runaway_loop_loses_nothing() {
    let body = "> Spin\n*goto top\n*scene top\nRound.\n*if VIT > 1\n*goto top\n*endif\n> Rest";
    let sandbox = Sandbox::of(body);
    sandbox.run_with(&["--save", LIFE], "1\n").exits(1).tells("only.frag:11");
    sandbox.edit("content/fragments/only.frag", "VIT > 1", "VIT < 1");
    assert_eq!(quietly(&sandbox, "").prints("1. Rest").taken(), ["Spin"]);
}
