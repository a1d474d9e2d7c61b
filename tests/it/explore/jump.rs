//! `play --fragment`.

use crate::support::sandbox::{Run, Sandbox};

const REGISTRY: &str = r#"{
    "has_dog": {"type": "flag", "means": "A test."},
    "walks": {"type": "count", "means": "A test."},
    "town": {"type": "enum", "members": ["hull", "york", "bath"], "means": "A test."}
}"#;

const USE: &str = "*use\nhas_dog, walks, town\n*enduse\n";

const STATE: &str = "{you} is {age}, VIT {VIT}, {if has_dog}dog{else}no dog{endif}, \
    walks {walks}, in {town}.\n> Stay\n    *goto later\n*scene later\nLater on.\n> Go";

/// A dog may be had at 5, and `park` has this header.
fn world(header: &str) -> Sandbox {
    let shop = "The shop.\n> Leave\n> Buy\n    *set: has_dog, walks = 2, town = hull\n> Browse";
    (Sandbox::empty().registry(REGISTRY))
        .fragment("shop", "age: 5", &format!("{USE}{shop}"))
        .fragment("park", header, &format!("{USE}{STATE}"))
}

fn jump(world: &Sandbox, flags: &[&str]) -> Run {
    world.run(&[&["play", "--seed", "4", "--fragment", "park"], flags].concat())
}

#[test]
fn a_real_past_meets_the_condition_and_nothing_is_saved() {
    let world = world("age: 30-40\nrequires: has_dog");
    let run = jump(&world, &["--name", "Edie", "--pronouns", "she_her"]).success();
    let run =
        run.prints("Edie is 30").prints(", dog, walks 2, in hull").prints("(she/her), seed 4");
    assert!(!run.tells("A real past").out.contains("The shop."));
    assert!(!world.path("saves").exists());

    jump(&world, &["--save", "jump.ron"]).success();
    world.run(&["replay", "jump.ron", "--verify"]).success();
    world.run(&["replay", "jump.ron"]).prints("> Buy");
}

#[test]
fn the_same_seed_gives_the_same_jump() {
    let world = world("age: 30-40\nrequires: has_dog && VIT = 60 && chance(20)");
    let first = jump(&world, &[]).success().tells("A real past").prints("VIT 60");
    assert_eq!(jump(&world, &[]).out, first.out);
}

#[test]
fn what_no_life_has_is_constructed_on_a_real_past() {
    let requires =
        "walks >= 7 && walks != 7 && (town = bath || !has_dog) && has_dog && played:shop";
    let run = jump(&world(&format!("age: 30\nrequires: {requires}")), &[]).success();
    run.prints(", dog, walks 8, in bath").tells("constructed on 1 chapter").tells("town=bath");
}

#[test]
fn settings_and_a_scene_apply_on_top() {
    let world = world("age: 30-40\nrequires: has_dog");
    let run = jump(&world, &["--set", "age=35, VIT=9, town=york"]).success();
    run.prints("is 35, VIT 9, dog, walks 2, in york");
    jump(&world, &["--set", "age=3"]).success().prints("is 3,").prints(", dog, walks 0");
    let run = jump(&world, &["--set", "has_dog=false"]).success();
    run.prints("no dog").tells("does not hold: has_dog");
    let run = jump(&world, &["--scene", "later"]).success().prints("Later on.");
    assert!(!run.out.contains("walks"));
}

#[test]
fn wrong_names_and_types_get_the_checkers_messages() {
    let world = world("age: 30");
    jump(&world, &["--set", "has_dgo"]).exits(1).tells("`has_dog`");
    jump(&world, &["--set", "has_dog=3"]).exits(1).tells("is a flag");
    jump(&world, &["--scene", "latr"]).exits(1).tells("`later`");
}

#[test]
fn a_linked_fragment_is_reached_through_its_caller() {
    let gate = "The gate.\n> Pass\n> Enter\n    *next park";
    let world = world("kind: linked\nrequires: has_dog").fragment("gate", "age: 44", gate);
    jump(&world, &[]).success().prints("is 44").prints(", dog").tells("A real past");
}

#[test]
fn an_ending_comes_at_the_end_of_a_life() {
    let world =
        world("kind: ending\nrequires: has_dog").rules(r#"{"mortality": [], "max_age": 70}"#);
    jump(&world, &[]).success().prints("is 70").prints(", dog").tells("A real past");
}

#[test]
fn one_fragment_is_a_world() {
    let world = Sandbox::empty().fragment("park", "requires: VIT >= 95", "Age {age}, VIT {VIT}.");
    jump(&world, &["--set", "age=17"]).success().prints("Age 17, VIT 95.").tells("VIT=95");
    let world = Sandbox::empty().fragment("park", "", "Age {age}.");
    jump(&world, &["--set", "age=17"]).success().prints("Age 17.");
}

#[test]
fn a_draft_is_laid_over_the_built_in_world() {
    let world = Sandbox::empty();
    world.write("my draft.frag", "---\nid: my_draft\ntitle: Mine\nage: 41\n---\nAt {age}.\n> On\n");
    world.run(&["--fragment", "my draft.frag"]).success().prints("At 41.").tells("A real past");
}

#[test]
fn a_loaded_life_is_copied_whether_or_not_it_is_over() {
    let world = world("age: 30\nrequires: walks = 5");
    world.run_with(&["play", "--save", "life.ron", "--name", "Edie"], "2\n").success();
    let saved = world.read("life.ron");
    let run = world.run(&["play", "--load", "life.ron", "--fragment", "park"]).success();
    run.prints("Edie is 30").prints(", dog, walks 5, in hull").tells("walks=5");
    assert_eq!(world.read("life.ron"), saved);
}
