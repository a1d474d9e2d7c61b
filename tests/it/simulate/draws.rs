//! The draw: fair to the weights, and the same for a seed for ever.

use super::*;

#[test]
fn shares_follow_weights_however_many_candidates_are_ineligible() {
    for (kind, ineligible) in [("ordinary", 0), ("ordinary", 150), ("milestone", 3)] {
        let world =
            world(1).fragment("mark", "age: 0\nrequires: VIT = 0", &format!("{FLAG}*set: marked"));
        for weight in [1, 2, 3, 14] {
            let header = format!("kind: {kind}\ngroup: one\nweight: {weight}");
            world.write_fragment(&format!("w{weight}"), &header, "Words.");
        }
        for number in 0..ineligible {
            let header = format!("kind: {kind}\nweight: 5\nrequires: marked");
            world.write_fragment(&format!("out{number}"), &header, USE_FLAG);
        }
        let found = figures(&world);
        for weight in [1, 2, 3, 14] {
            near(&found["fragments"][format!("w{weight}")], f64::from(weight) / 20.0);
        }
    }
}

#[test]
fn a_fragment_is_drawn_again_once_what_barred_it_is_undone() {
    let header = "repeat: 1\nrequires: !(marked || played:stop)";
    let world = world(9)
        .fragment("on", "kind: milestone\nage: 3", &format!("{FLAG}*set: marked"))
        .fragment("off", "kind: milestone\nage: 5", &format!("{USE_FLAG}*unset: marked"))
        .fragment("stop", "kind: milestone\nage: 7", "Stop.")
        .fragment("free", header, &format!("{USE_FLAG}Free."));
    let found = report(&world, &["--fragment", "free", "--lives", "1"], 0);
    assert_eq!(
        found["focus"]["plays_by_age"],
        serde_json::json!({ "1": 1, "2": 1, "5": 1, "6": 1 })
    );
}

/// People share seeds, so a change here changes everybody's lives.
#[test]
fn a_known_life_never_changes() {
    let world = Sandbox::empty().rules(r#"{ "pace": [{ "from": 0, "per_decade": 7 }] }"#);
    for (weight, id) in (1..).zip(["ash", "birch", "cedar", "elm", "fir", "gorse", "holly"]) {
        let kind = if weight > 4 { "milestone" } else { "ordinary" };
        let body = format!("*tmp count roll = 3d20\n@{id}:{{age}}:{{roll}}");
        world.write_fragment(id, &format!("kind: {kind}\nweight: {weight}"), &body);
    }
    let life = world.play(7, "");
    let drawn: Vec<_> = life.lines().filter_map(|line| line.strip_prefix('@')).collect();
    assert_eq!(
        drawn.join(" "),
        "fir:1:33 holly:1:52 gorse:1:12 cedar:1:32 birch:2:21 ash:3:34 elm:4:20"
    );
    assert!(life.contains("HAP 39, VIT 49, INT 45, CHA 41, WIL 35"), "{life}");
    world.run(&["simulate", "--life", "7"]).success().prints("Died at 83: Old age");
}
