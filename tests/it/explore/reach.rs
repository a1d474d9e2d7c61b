//! `threescore reach`.

use crate::support::sandbox::{Run, Sandbox};

/// The right option of each of ten menus.
const CODE: [usize; 10] = [3, 1, 4, 1, 5, 9, 2, 6, 5, 8];

/// A menu of ten options, whose bodies are single lines.
fn menu(step: usize, right: &str, wrong: &str) -> String {
    let option = |n| format!("> Door {n}\n    {}\n", if n == CODE[step] { right } else { wrong });
    format!("Room {step}.\n{}", (0..10).map(option).collect::<String>())
}

fn registry(kind: &str, names: impl IntoIterator<Item = String>) -> String {
    let entry = |name| format!(r#""{name}": {{"type": "{kind}", "means": "A test."}}"#);
    format!("{{{}}}", names.into_iter().map(entry).collect::<Vec<_>>().join(","))
}

fn uses(names: &str) -> String {
    format!("*use\n{names}\n*enduse\n")
}

fn keys(joint: &str) -> String {
    (0..10).map(|step| format!("key{step}")).collect::<Vec<_>>().join(joint)
}

/// Ten milestones, one a year, and then `vault`.
fn rooms(room: impl Fn(usize) -> (String, String), names: &str, requires: &str) -> Sandbox {
    let world = Sandbox::empty();
    for step in 0..10 {
        let (header, body) = room(step);
        let header = format!("kind: milestone\nage: {}\n{header}", step + 1);
        world.write_fragment(&format!("room{step}"), &header, &(uses(names) + &body));
    }
    world.fragment("vault", &format!("age: 20\n{requires}"), &(uses(names) + "The vault opens."))
}

fn flag_rooms(right: &str, wrong: &str, requires: &str) -> Sandbox {
    let line = |text: &str, step: usize| text.replace('#', &step.to_string());
    let room = |step| (String::new(), menu(step, &line(right, step), &line(wrong, step)));
    rooms(room, &keys(", "), requires)
        .registry(&registry("flag", keys(" ").split(' ').map(Into::into)))
}

fn count_rooms(room: impl Fn(usize) -> (String, String), requires: &str) -> Sandbox {
    rooms(room, "score", requires).registry(&registry("count", ["score".to_owned()]))
}

/// Reaches a target, and checks that the saved life is real and reads `text`.
#[track_caller]
fn reaches(world: &Sandbox, target: &str, text: &str) -> Run {
    let run = world.run(&["reach", target, "--save", "found.ron", "--effort", "1"]).success();
    world.run(&["replay", "found.ron", "--verify"]).success().prints(": ok");
    world.run(&["replay", "found.ron", "--plain"]).success().prints(text);
    assert!(!world.read("found.ron").contains("jump"));
    std::fs::remove_file(world.path("found.ron")).unwrap();
    run
}

#[track_caller]
fn opens_vault(world: &Sandbox) -> Run {
    reaches(world, "vault", "The vault opens.")
}

fn line_of(world: &Sandbox, id: &str, text: &str) -> String {
    let file = format!("content/fragments/{id}.frag");
    let line = world.read(&file).lines().position(|line| line.contains(text)).unwrap() + 1;
    format!("{file}:{line}")
}

#[test]
fn ten_choices_that_set_ten_flags() {
    let world = flag_rooms("*set: key#", "Nothing.", &format!("requires: {}", keys(" && ")));
    opens_vault(&world).prints("at age 20").prints("6. age 6, room5: Door 9");
}

#[test]
fn ten_flags_added_up() {
    opens_vault(&flag_rooms("*set: key#", "Nothing.", &format!("requires: {} = 10", keys(" + "))));
}

#[test]
fn ten_flags_that_must_stay_unset() {
    opens_vault(&flag_rooms("Nothing.", "*set: key#", &format!("requires: !({})", keys(" || "))));
}

#[test]
fn ten_choices_where_the_others_kill() {
    for wrong in ["*die Wrong door", "*effects: VIT-100"] {
        opens_vault(&flag_rooms("*set: key#", wrong, ""));
    }
}

#[test]
fn ten_flags_that_a_later_milestone_kills_for_want_of() {
    let guard = format!("{}*if !({})\n*die Shot\n*endif", uses(&keys(", ")), keys(" && "));
    let world = flag_rooms("*set: key#", "Nothing.", "");
    opens_vault(&world.fragment("guard", "kind: milestone\nage: 15", &guard));
}

#[test]
fn ten_choices_that_add_to_one_count() {
    for wrong in ["Nothing.", "*set: score -= 1", "*set: score = 0", "*set: score += 100"] {
        let room = |step| (String::new(), menu(step, "*set: score += 1", wrong));
        opens_vault(&count_rooms(room, "requires: score = 10"));
    }
}

#[test]
fn ten_choices_that_spell_a_number() {
    let digit = |n| format!("> Door {n}\n    *set: score = score * 10 + {n}\n");
    let room = |_| (String::new(), (0..10).map(digit).collect());
    opens_vault(&count_rooms(room, "requires: score = 3141592658"));
}

#[test]
fn ten_digits_added_from_the_units_up() {
    let digit = |n, step| format!("> Door {n}\n    *set: score += {}\n", n * 10_u64.pow(step));
    let room = |step| (String::new(), (0..10).map(|n| digit(n, step as u32)).collect());
    opens_vault(&count_rooms(room, "requires: score = 3090900959")).prints("room9: Door 3");
}

/// Each room sets a dial of its own. Then `judge` reads them, and `vault` only what it made of them.
fn judged_rooms(judge: &str, requires: &str) -> Sandbox {
    let names = keys(", ") + ", score";
    let dial = |step, n| format!("> Door {n}\n    *set: key{step} = {n}\n");
    let room = |step| (String::new(), (0..10).map(|n| dial(step, n)).collect());
    rooms(room, &names, requires)
        .registry(&registry("count", names.split(", ").map(Into::into)))
        .fragment("judge", "kind: milestone\nage: 15", &(uses(&names) + judge))
}

#[test]
fn ten_choices_that_are_punished_later() {
    let each = |harm| {
        let test = |step| format!("*if key{step} != {}\n*set: {harm}\n*endif\n", CODE[step]);
        (0..10).map(test).collect::<String>()
    };
    opens_vault(&judged_rooms(&each("score = 1"), "requires: score = 0"));
    opens_vault(&judged_rooms(&each("score += 1"), "requires: score <= 1"));
    let drained = format!("*set: score = 10\n{}", each("score -= 1"));
    opens_vault(&judged_rooms(&drained, "requires: score >= 10"));
}

#[test]
fn ten_choices_that_are_punished_later_as_one() {
    let right: Vec<_> = (0..10).map(|step| format!("key{step} = {}", CODE[step])).collect();
    let judge = format!("*if {}\nWell done.\n*else\n*set: score += 1\n*endif", right.join(" && "));
    opens_vault(&judged_rooms(&judge, "requires: score < 1"));
}

#[test]
fn ten_choices_chained_by_prerequisites() {
    for right in ["*set: score += 1", "*set: score = NEXT"] {
        let room = |step: usize| {
            let right = right.replace("NEXT", &(step + 1).to_string());
            (format!("requires: score = {step}"), menu(step, &right, "Nothing."))
        };
        opens_vault(&count_rooms(room, "requires: score >= 10"));
    }
}

#[test]
fn ten_choices_chained_by_next() {
    let world = Sandbox::empty().fragment("room10", "kind: linked", "The vault opens.");
    for step in 0..10 {
        let header = if step == 0 { "age: 5" } else { "kind: linked" };
        let body = menu(step, &format!("*next room{}", step + 1), "Nothing.");
        world.write_fragment(&format!("room{step}"), header, &body);
    }
    reaches(&world, "room10", "The vault opens.");
}

#[test]
fn ten_choices_nested_in_one_fragment() {
    let body = (0..10).rev().fold("The vault opens.".to_owned(), |inner, step| {
        menu(step, &inner.trim_end().replace('\n', "\n    "), "Nothing.")
    });
    let world = Sandbox::of(&body);
    reaches(&world, &line_of(&world, "only", "The vault opens."), "The vault opens.");
}

#[test]
fn ten_choices_in_scenes_that_send_you_back() {
    let scene = |step| {
        let doors = menu(step, &format!("*goto s{}", step + 1), "*goto s0");
        format!("*scene s{step}\n{doors}")
    };
    let scenes: String = (0..10).map(scene).collect();
    let world = Sandbox::of(&format!("*goto s0\n{scenes}*scene s10\nThe vault opens."));
    reaches(&world, &line_of(&world, "only", "The vault opens."), "The vault opens.");
}

#[test]
fn ten_choices_counted_in_a_transient() {
    let menus: String = (0..10).map(|step| menu(step, "*set: n += 1", "Nothing.")).collect();
    for ending in ["*if n >= 10\nThe vault opens.\n*endif", "{if n >= 10}The vault opens.{endif}"] {
        let world = Sandbox::of(&format!("*tmp count n = 0\n{menus}\n{ending}"));
        reaches(&world, &line_of(&world, "only", "The vault opens."), "The vault opens.");
    }
}

#[test]
fn rare_dice_innates_and_draws_are_found_by_other_seeds() {
    let body = "*declare\ninnate count knack = random(50)\n*enddeclare\n\
        *if knack = 7 && random(20) = 20\nThe vault opens.\n*endif";
    let world = Sandbox::of(body).fragment("common", "age: 1\nweight: 40", "Rain.");
    let target = line_of(&world, "only", "The vault opens.");
    let first = reaches(&world, &target, "The vault opens.").out;
    assert_eq!(world.run(&["reach", &target]).out, first);
    assert_ne!(world.run(&["reach", &target, "--seed", "2"]).success().out, first);
}

#[test]
fn an_early_ending_is_reached_by_spending_vitality() {
    let world = Sandbox::of(&menu(0, "*effects: VIT-100", "Nothing."));
    let world = world.fragment("young", "kind: ending\nage: 0-5", "So soon.\n*die Spent");
    reaches(&world, "young", "So soon.");
}

#[test]
fn a_line_may_be_named_by_a_path_a_file_name_or_an_id() {
    let world = Sandbox::of("Two doors.\n> Left\n> Right\n\n# The end.");
    for name in ["content/fragments/only.frag", "only.frag", "only"] {
        reaches(&world, &format!("{name}:8"), "> Right");
    }
    reaches(&world, "only:2", "Two doors.");
    world.run(&["reach", "only:10"]).exits(1).tells("nothing plays at or below line 10");
    world.run(&["reach", "only:x"]).exits(1).tells("`x` is not a line number");
    world.run(&["reach", "onli"]).exits(1).tells("`only`");
    world.run(&["reach", "missing.frag:3"]).exits(1).tells("missing.frag");
}

#[test]
fn giving_up_names_the_term_and_how_near_it_came() {
    let room = |step| (String::new(), menu(step, "*set: score += 1", "Nothing."));
    let world = count_rooms(room, "requires: age > 3 && score >= 11");
    let run = world.run(&["reach", "vault", "--save", "found.ron"]).exits(1);
    run.tells("blocked by score >= 11 (score is 10), at content/fragments/vault.frag:5");
    assert!(!world.path("found.ron").exists());
}

#[test]
fn giving_up_on_too_long_a_way_says_so() {
    let menus = "Next.\n> On\n> Off\n    *end\n".repeat(2500);
    let world = Sandbox::empty()
        .rules(r#"{ "max_age": 1 }"#)
        .fragment("road", "age: 1", &(menus + "*next vault"))
        .fragment("vault", "kind: linked", "The vault opens.");
    world
        .run(&["reach", "vault", "--effort", "1"])
        .exits(1)
        .tells("longer than the search can follow");
}

#[test]
fn an_existing_file_is_never_overwritten() {
    let world = Sandbox::of("Hello.");
    world.write("notes.txt", "mine");
    world.run(&["reach", "only", "--save", "notes.txt"]).exits(1).tells("already exists");
    assert_eq!(world.read("notes.txt"), "mine");
}

#[test]
fn ten_flags_that_would_set_off_an_unwanted_milestone() {
    let header = format!("kind: milestone\nage: 15\nrequires: {}", keys(" || "));
    let world = flag_rooms("Nothing.", "*set: key#", "requires: !played:alarm");
    opens_vault(&world.fragment("alarm", &header, &uses(&keys(", "))));
}

#[test]
fn a_term_that_fails_late_is_named_and_a_topic_can_be_avoided() {
    let declare = "*declare\nflag gone\n*enddeclare\n";
    let world = (Sandbox::empty().rules(r#"{"topics": {"loss": "Loss"}}"#))
        .fragment("loss", "kind: milestone\nage: 5\ntopics: loss", &format!("{declare}*set: gone"))
        .fragment("visit", "age: 9\nrequires: !gone", &format!("{declare}Tea."));
    world
        .run(&["reach", "visit", "--effort", "1"])
        .exits(1)
        .tells("blocked by !gone (gone is true)");
    world.run(&["reach", "visit", "--avoid", "loss"]).success().prints("at age 9");
}
