//! `threescore graph`.

use crate::support::sandbox::Sandbox;

#[test]
fn scenes_are_joined_by_the_choices_and_conditions_between_them() {
    let body = "*goto hall\n*scene hall\n> Up\n    *if VIT > 50\n        *goto end\n    *else\n        \
        *die Fell\n    *endif\n> Out\n    *next yard\n*scene end\nTop.";
    let world = Sandbox::of(body).fragment("yard", "kind: linked", "Air.");
    let dot = world.run(&["graph", "only"]).success().out;
    let edges: Vec<_> = dot.lines().filter(|line| line.contains("->")).map(str::trim).collect();
    assert_eq!(
        edges,
        [
            r#""*opening" -> "hall" [label=""];"#,
            r#""hall" -> "end" [label="Up, if VIT > 50"];"#,
            r#""hall" -> "*die" [label="Up, unless VIT > 50"];"#,
            r#""hall" -> "*next yard" [label="Out"];"#,
            r#""end" -> "*end" [label=""];"#,
        ]
    );
}

#[test]
fn fragments_are_joined_by_next_played_and_facts() {
    let declare = "*declare\nflag has_dog\n*enddeclare\n";
    let world = Sandbox::of(&format!("{declare}*set: has_dog\n*next yard"))
        .fragment("yard", "kind: linked", "Air.")
        .fragment("loss", "", &format!("{declare}*set: has_dog = false"))
        .fragment("park", "requires: has_dog && played:yard && !played:loss", declare);
    let dot = world.run(&["graph"]).success().out;
    let edges: Vec<_> = dot.lines().filter(|line| line.contains("->")).map(str::trim).collect();
    assert_eq!(
        edges,
        [
            r#""only" -> "park" [label="has_dog", style=dashed];"#,
            r#""yard" -> "park" [label="played", style=dashed];"#,
            r#""only" -> "yard" [label=""];"#,
        ]
    );
}

#[test]
fn a_fact_with_many_sources_is_drawn_once() {
    let (world, declare) = (Sandbox::empty(), "*declare\nflag has_dog\n*enddeclare\n");
    for n in 0..20 {
        world.write_fragment(&format!("shop{n}"), "", &format!("{declare}*set: has_dog"));
        world.write_fragment(&format!("park{n}"), "requires: has_dog", declare);
    }
    assert_eq!(world.run(&["graph"]).success().out.matches("->").count(), 40);
}

#[test]
fn an_authors_text_stays_text() {
    let world = Sandbox::of("> \"];<b>&lt; `x` |é\\\\N\n    *end");
    let label = r#"label="\"];<b>&amp;lt; `x` |é\\\\N""#;
    world.run(&["graph", "only"]).success().prints(label);
    let label = "|\"#34;#93;#59;#60;b#62;#38;lt#59; #96;x#96; #124;é#92;#92;N\"|";
    world.run(&["graph", "only", "--format", "mermaid"]).success().prints(label);
}
