//! Generated worlds, lives and edits. Each life must outlast its edit.

use std::fmt::Write;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::{LIFE, Sandbox, fs};

/// What a choice does.
const DEEDS: [&str; 7] = [
    "*set: pet",
    "*unset: pet",
    "*set: purse += random(6)",
    "*set: mood = wild",
    "*set: visits += 1",
    "*effects: VIT-random(9), HAP+2",
    "*remember Went about with {pal}",
];

/// A paragraph, perhaps a check, and a menu of deeds.
type Step = (bool, Vec<&'static str>);

#[derive(Clone, Debug)]
struct Tale {
    header: &'static str,
    steps: Vec<Step>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Edit {
    Nothing,
    Reword,
    AddChoice,
    ReorderChoices,
    RelabelChoice,
    RemoveChoice,
    InsertRoll,
    AddFragment,
    DeleteFragment,
    RenameFragment,
    AddVariable,
    RemoveVariable,
    RenameVariable,
    RetypeVariable,
    DropMember,
    AddInnate,
    ChangeNames,
}
use Edit::*;

const EDITS: [Edit; 17] = [
    Nothing,
    Reword,
    AddChoice,
    ReorderChoices,
    RelabelChoice,
    RemoveChoice,
    InsertRoll,
    AddFragment,
    DeleteFragment,
    RenameFragment,
    AddVariable,
    RemoveVariable,
    RenameVariable,
    RetypeVariable,
    DropMember,
    AddInnate,
    ChangeNames,
];

fn tales() -> impl Strategy<Value = Vec<Tale>> {
    let step = (any::<bool>(), vec(select(&DEEDS[..]), 2..4));
    let header = select(&["repeat: 1", "repeat: 2", "kind: milestone", "weight: 30"][..]);
    vec((header, vec(step, 2..4)).prop_map(|(header, steps)| Tale { header, steps }), 2..5)
}

/// Writes the world with one edit. An edit to a choice is to the first of tale number `target`.
fn write_world(sandbox: &Sandbox, tales: &[Tale], edit: Edit, target: usize) {
    _ = fs::remove_dir_all(sandbox.path("content"));
    let names = if edit == ChangeNames { r#"["Di", "Ed", "Flo"]"# } else { r#"["Al", "Bo"]"# };
    let rules = format!(
        r#"{{ "max_age": 5, "pace": [{{ "from": 0, "per_decade": 15 }}],
        "names": {{ "he_him": {names}, "she_her": {names}, "they_them": {names}, "family": {names} }} }}"#
    );
    let registry = r#"{ "pet": { "type": "flag", "means": "." },
        "purse": { "type": "count", "label": "Money", "means": "." },
        "mood": { "type": "enum", "members": ["wild", "calm"], "means": "." } }"#;
    let mut files =
        vec![("world.json".to_owned(), rules), ("variables.json".into(), registry.into())];
    let mut add = |id: &str, header: &str, body: &str| {
        let text = format!("---\nid: {id}\ntitle: {id}\n{header}\n---\n{body}");
        files.push((format!("fragments/{id}.frag"), text));
    };
    let birth = "*use\npet, purse, mood\n*enduse\n*declare\ninnate count luck = random(6)
character pal { name: random, pronouns: random }\n*enddeclare\n*set: pet, purse = 1, mood = calm";
    add("birth", "age: 0\nkind: milestone", birth);
    for (number, tale) in tales.iter().enumerate() {
        let edit = if number == target { edit } else { Nothing };
        if edit != DeleteFragment {
            let was = if edit == RenameFragment {
                format!("was: tale_{number}\n")
            } else {
                String::new()
            };
            add(&format!("tale_{number}"), &(was + tale.header), &body(tale, edit));
        }
    }
    match edit {
        AddFragment => add("extra", "", "Something else.\n> On"),
        AddVariable => {
            add("extra", "age: 900", "*declare\nflag aardvark\n*enddeclare\n*set: aardvark")
        }
        AddInnate => {
            add("extra", "age: 900", "*declare\ninnate count aim = random(9)\n*enddeclare")
        }
        _ => {}
    }
    // The new id sorts where the old one did. Otherwise later years may rightly draw otherwise.
    let (old_id, new_id) = (format!("id: tale_{target}"), format!("id: tale_{target}_anew"));
    let replacements: &[(&str, &str)] = match edit {
        Reword => &[("You and", "Just you and")],
        RenameFragment => &[(&old_id, &new_id)],
        RemoveVariable => &[("pet", "toy")],
        RenameVariable => &[("purse", "cash"), (r#""label""#, r#""was": ["purse"], "label""#)],
        RetypeVariable => &[(r#""flag""#, r#""count""#), ("*set: pet", "*set: pet = 1")],
        DropMember => &[(r#""wild", "#, ""), ("= wild", "= calm")],
        _ => &[],
    };
    for (name, text) in files {
        let text = replacements.iter().fold(text, |text, (from, to)| text.replace(from, to));
        sandbox.write(&format!("content/{name}"), text);
    }
}

fn body(tale: &Tale, edit: Edit) -> String {
    let mut text = "*use\npet, purse, mood, luck\ncharacter pal\n*enduse
*declare\nlocal count visits = random(50)\n*enddeclare\n"
        .to_owned();
    for (step, (has_check, deeds)) in tale.steps.iter().enumerate() {
        text += "You and {pal} feel {mood}, with {purse}, {visits}{if pet} and company{endif}.\n";
        if edit == InsertRoll {
            text += "*if random(20) >= 10\nA gust.\n*endif\n";
        }
        if *has_check {
            text += "*if random(20) + purse + luck >= 15\n*effects: WIL+1\n*endif\n";
        }
        let mut choices: Vec<_> =
            (0..).zip(deeds).map(|(n, deed)| format!("> Way {step}{n}\n    {deed}\n")).collect();
        match edit {
            AddChoice => choices.insert(0, "> Another way\n".to_owned()),
            ReorderChoices => choices.reverse(),
            RelabelChoice if step == 0 => choices[0] = choices[0].replace("Way", "Road"),
            RemoveChoice if step == 0 => _ = choices.remove(0),
            _ => {}
        }
        _ = writeln!(text, "{}", choices.concat());
    }
    text
}

/// A save's text up to its last chapter.
fn finished_chapters(save: &str) -> &str {
    &save[..save.rfind("fragment: ").unwrap()]
}

fn outlasts(tales: &[Tale], seed: u64, picks: &[u8], edit: Edit, other: Option<Index>) {
    let sandbox = Sandbox::empty();
    write_world(&sandbox, tales, Nothing, 0);
    let input: String = picks.iter().map(|pick| format!("{pick}\n")).collect();
    let seed = seed.to_string();
    let played = sandbox.run_with(&["--seed", &seed, "--save", LIFE], input.as_str()).success();
    let saved = sandbox.read(LIFE);
    let is_over = played.out.contains("== Obituary");
    let open = played.out.rsplit("== Age").next().unwrap();
    let open_tale = (0..tales.len()).find(|n| open.contains(&format!(": tale_{n} =="))).unwrap();
    let taken: Vec<_> = open.lines().filter_map(|line| line.strip_prefix("> ")).collect();
    let rest = "2\n".repeat(60);
    let unedited = sandbox.run_with(&["--seed", &seed, "--no-save"], input + &rest).success().out;

    let target = other.map_or(open_tale, |index| index.index(tales.len()));
    write_world(&sandbox, tales, edit, target);
    let is_invisible = matches!(
        edit,
        Nothing | RenameFragment | AddVariable | RenameVariable | AddInnate | ChangeNames
    );
    if is_invisible || matches!(edit, Reword | ReorderChoices | AddFragment) {
        sandbox.run(&["replay", "--verify", LIFE]).success();
    }

    let resumed = sandbox.resume("");
    let is_undone = match edit {
        DeleteFragment => true,
        RelabelChoice | RemoveChoice => taken.contains(&"Way 00"),
        _ => false,
    } && target == open_tale
        && !is_over;
    assert_eq!(resumed.err.contains("has changed"), is_undone, "{resumed:?}");
    if is_undone {
        assert!(resumed.taken().is_empty());
        assert_eq!(sandbox.read("life.ron.1.bak"), saved);
    } else if !is_over {
        assert_eq!(resumed.taken(), taken);
    }
    let kept = finished_chapters(&saved).trim_end_matches([' ', '\n', '(']);
    assert!(sandbox.read(LIFE).starts_with(kept));

    let input = if is_invisible { rest } else { "1\n".repeat(60) };
    let ended = sandbox.resume(&input).omits("has changed").prints("== Obituary");
    if is_invisible {
        // Resuming does not list again the menus that were answered.
        let story = |out: &str| -> Vec<String> {
            let told =
                out.lines().skip(1).filter(|line| !line.is_empty() && !line.contains(". Way"));
            told.map(str::to_owned).collect()
        };
        assert!(story(&unedited).ends_with(&story(&ended.out)), "{unedited}\n{}", ended.out);
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        max_shrink_iters: 100,
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_life_outlasts_any_edit(
        tales in tales(),
        seed in 0..1000_u64,
        picks in vec(select(&[1, 1, 2][..]), 0..12),
        edit in select(&EDITS[..]),
        other in proptest::option::weighted(0.25, any::<Index>()),
    ) {
        outlasts(&tales, seed, &picks, edit, other);
    }
}
