//! Run-time errors and broken `never` conditions, and the commands that bring them back.

use super::*;
use crate::support::sandbox::Run;

/// Runs a problem's command as a shell would, and reads the life that it saves.
fn reproduce(world: &Sandbox, problem: &Value) -> (Run, Run) {
    let words = shell_words::split(problem["command"].as_str().unwrap()).unwrap();
    let words: Vec<_> = words.iter().map(String::as_str).collect();
    assert_eq!(words[0], "threescore");
    (world.run(&words[1..]).exits(1), world.run(&["export", words[words.len() - 1]]).success())
}

#[test]
fn the_command_saves_the_very_life_that_broke_a_rule() {
    let world = Sandbox::empty();
    let wrong = "> Wrong\n    *end\n".repeat(4);
    let steps = format!("{wrong}> Right\n").repeat(2).replace("Right\n", "Right\nOn.\n");
    let body = format!("{FLAG}{steps}*if random(6) = 6\n    *set: marked\n    Cursed.\n*endif");
    world.write(
        "my world/fragments/a.frag",
        format!("---\nid: maze\ntitle: Maze\nage: 7-30\n---\n{body}"),
    );
    let found = report(&world, &["--content", "my world", "--never", "marked && age > 2"], 1);
    let problem = &found["broken_nevers"][0];
    assert!(
        (30..110).contains(&problem["lives"].as_u64().unwrap()),
        "1 in 150 of 10,000: {problem}"
    );
    let (again, life) = reproduce(&world, problem);
    again.prints("`marked && age > 2` held at age 7, in `maze`").tells("threescore replay life-");
    life.prints("Cursed.");
}

#[test]
fn a_rule_is_judged_after_each_fragment_and_at_death() {
    let rules = r#"{ "mortality": [], "max_age": 9, "never": ["marked && age >= 4", "age = 9", "played:on && HAP > 0"] }"#;
    let world = (Sandbox::empty().rules(rules))
        .fragment("brief", "age: 1", &format!("{USE_FLAG}*set: marked\n> On\n*unset: marked"))
        .fragment("on", "age: 2", &format!("{FLAG}*set: marked"))
        .fragment("later", "age: 3-6\nrepeat: 1", "Time passes.");
    let found = report(&world, &["--lives", "70", "--never", "marked && age < 2"], 1);
    assert_eq!(each(&found["broken_nevers"], "age"), [4, 9, 2]);
    assert_eq!(each(&found["broken_nevers"], "lives"), [70; 3]);
    assert_eq!(found["errors"], 0);
}

#[test]
fn every_one_of_many_rules_is_judged() {
    let rules: Vec<_> = (0..300).map(|number| format!("--never=tally = {number}")).collect();
    let flags: Vec<_> = rules.iter().map(String::as_str).chain(["--lives=2"]).collect();
    let body = "*declare\n    count tally\n*enddeclare\n*set: tally += 140";
    let found = report(&world(2).fragment("add", "repeat: 1", body), &flags, 1);
    let messages = each(&found["broken_nevers"], "message");
    assert_eq!(messages, ["`tally = 140` held", "`tally = 280` held"]);
}

#[test]
fn a_runaway_loop_is_an_error_with_its_line() {
    let body = "> Safe\n> Spin\n    *goto spin\n*scene spin\n*if VIT > 0\n    *goto spin\n*endif";
    let world = world(3).fragment("wheel", "age: 1", body);
    let found = report(&world, &["--lives", "20"], 1);
    let problem = &found["run_time_errors"][0];
    assert_eq!((&problem["lives"], &problem["line"]), (&found["errors"], &11.into()));
    reproduce(&world, problem).1.prints("Spin");
}

#[test]
fn a_menu_with_no_way_out_is_an_error_and_not_a_hang() {
    let body = "*goto hub\n*scene hub\n> Again\n    *goto hub\n> Leave\n    *requires: VIT > 90";
    let run = world(3).fragment("trap", "age: 1", body).run(&["simulate", "--lives", "3"]);
    run.exits(1).prints("10000 choices found no way out of a fragment in 3 lives");
}

#[test]
fn saving_a_life_overwrites_nothing() {
    let world = world(1).fragment("only", "age: 1", "Words.");
    world.write("notes.txt", "mine");
    world.run(&["simulate", "--life", "4", "--save", "notes.txt"]).exits(1).tells("already exists");
    assert_eq!(world.read("notes.txt"), "mine");
}
