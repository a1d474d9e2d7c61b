//! The measures of a life, and the command line.

use super::*;

fn two_fates() -> Sandbox {
    let fork = "One two three.\n> Stay in\n    *effects: HAP+200\n> Go out\n    *die A wet night";
    world(70)
        .fragment("fork", "age: 20", fork)
        .fragment("tick", "kind: milestone\nrepeat: 1", "*effects: INT+0")
        .fragment("heads", "age: 5\ngroup: coin", "Four five.")
        .fragment("tails", "age: 5\ngroup: coin", "Six {if VIT > 0}seven{endif}.")
}

#[test]
fn deaths_are_counted_by_age_and_cause() {
    let found = figures(&two_fates());
    assert_eq!((&found["lives"], &found["choices"]), (&4000.into(), &4000.into()));
    assert_eq!(found["errors"], 0);
    assert_eq!((&found["death_age"]["p10"], &found["death_age"]["p90"]), (&20.into(), &70.into()));
    near(&found["died_before_30"], 0.5);
    let mut causes = each(&found["causes_of_death"], "cause");
    causes.sort_by_key(|cause| cause.as_str());
    assert_eq!(causes, ["A wet night", "Old age"]);
    near(&found["causes_of_death"][0]["share"], 0.5);
}

#[test]
fn a_fragment_that_shows_nothing_is_played_but_not_seen() {
    let found = figures(&two_fates().fragment("mute", "age: 9", "{if VIT = 0}Never.{endif}"));
    assert_eq!(found["fragments"]["tick"], 1.0);
    assert_eq!(found["fragments"]["mute"], 1.0);
    assert_eq!(
        (&found["fragments_seen"]["max"], &found["median_fragments"]),
        (&2.into(), &2.into())
    );
    assert_eq!(found["median_words"], 2 + 3 + 2);
    // A second life always sees the fork, and the same side of the coin half the time.
    near(&found["overlap"], 0.75);
}

#[test]
fn stats_are_taken_on_each_tenth_birthday() {
    let found = figures(&two_fates());
    let (twenty, thirty) = (&found["decades"][2], &found["decades"][3]);
    assert_eq!(
        (&twenty["stats"]["HAP"]["min"], &twenty["stats"]["HAP"]["max"]),
        (&35.into(), &65.into())
    );
    assert_eq!(twenty["stuck"], 0.0);
    near(&thirty["alive"], 0.5);
    assert_eq!(thirty["stats"]["HAP"]["at_100"], 1.0);
    assert_eq!(found["stuck_at_sixty"], 1.0);
}

#[test]
fn only_the_seed_changes_the_figures() {
    let world = two_fates();
    let run = |flags: &[&str]| {
        let mut found = report(&world, &[&["--lives=1500", "--never=HAP > 99"], flags].concat(), 1);
        found["seconds"].take();
        found
    };
    let alone = run(&["--seed=9", "--threads=1"]);
    assert_eq!(alone, run(&["--seed=9", "--threads=5"]));
    assert_eq!(alone, run(&["--seed=9", "--threads=2", "--render"]));
    assert_ne!(alone, run(&["--seed=10"]));
}

#[test]
fn the_text_has_charts_and_a_summary() {
    let run = two_fates().run(&["simulate", "--lives", "500"]).success();
    assert_eq!(run.err, "");
    run.prints("Age at death\n")
        .prints("████")
        .prints("%  A wet night\n")
        .prints("500 lives and 500 choices in ")
        .prints("fragments reached          4 of 4 (100%)\n");
}

#[test]
fn wrong_arguments_are_refused() {
    let world = two_fates();
    for flags in [&["--lives=0"][..], &["--threads=0"], &["--save=x"], &["--life=1", "--seed=1"]] {
        world.run(&[&["simulate"], flags].concat()).exits(2);
    }
    world.run(&["simulate", "--fragment", "forc"]).exits(1).tells("did you mean `fork`?");
    world.run(&["simulate", "--never", "rich"]).exits(1).tells("rich");
}
