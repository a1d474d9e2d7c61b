//! `threescore why`.

use crate::support::sandbox::Sandbox;

/// A life that stands at a menu at age 7, having played `shop` and bought nothing.
fn world(header: &str) -> Sandbox {
    let declare = "*declare\nflag has_dog\ncount walks\n*enddeclare\n";
    let world = (Sandbox::empty().rules(r#"{"topics": {"dogs": "Dogs"}}"#))
        .fragment(
            "shop",
            "age: 5\ngroup: pets",
            &format!("{declare}> Leave\n> Buy\n    *set: has_dog"),
        )
        .fragment("school", "age: 7\nkind: milestone", "> Sit")
        .fragment("stray", "age: 9-12", &format!("{declare}*set: has_dog, walks += 1"))
        .fragment("loss", "age: 20", &format!("{declare}*set: has_dog = false"))
        .fragment("park", header, &format!("{declare}Grass."));
    let play = ["play", "--save", "life.ron", "--name", "Edie Platt", "--avoid", "dogs"];
    world.run_with(&play, "1\n").success();
    world
}

#[test]
fn every_term_has_its_value_and_what_is_missing_has_its_sources() {
    let header = "age: 8-9\ngroup: pets\ntopics: dogs\nrequires: has_dog || walks * 2 > 3\n\
        requires: !played:shop && age < 50";
    let world = world(header);
    let saved = world.read("life.ron");
    let run = world.run(&["why", "park", "--load", "life.ron"]).success();
    let expected = "`park` cannot come up now in the life of Edie Platt, aged 7.

  NO   age: 8-9 (age is 7)
  yes  once a life (not played)
  NO   one of its group (`shop` has been played)
  NO   topic: dogs (avoided)
  NO   requires: (has_dog || walks * 2 > 3) && !played:shop && age < 50
  NO     has_dog || walks * 2 > 3
  NO       has_dog (has_dog is unset)
             could be set by `stray` (age 9-12)
             could be set by `shop` (age 5), but it has been played, and does not repeat
  NO       walks * 2 > 3 (walks is unset, so 0 against 3)
             could be set by `stray` (age 9-12)
  NO     !played:shop && age < 50
  NO       !played:shop (played at 5)
             no fragment can change this
  yes      age < 50 (age is 7)

It is drawn by weight, when it can be.
";
    assert_eq!(run.out, expected);
    assert_eq!(world.read("life.ron"), saved);
}

#[test]
fn an_eligible_fragment_has_its_share_of_the_draw() {
    let world = world("age: 7\nweight: 30\nrequires: !has_dog");
    let why = |id| world.run(&["why", id, "--load", "life.ron"]).success();
    why("park").prints("`park` can come up").prints("Its weight is 30, of 30");
    why("school").prints("NO   once a life (being played now)");
    world.run(&["why", "prak", "--load", "life.ron"]).exits(1).tells("`park`");
    world.run(&["why", "park", "--load", "none.ron"]).exits(1).tells("none.ron");
}
