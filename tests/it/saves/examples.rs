//! The lives in `saves/`.

use std::path::Path;

use super::*;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// The life that pins format version 1, as [`LIFE`], in the world that it was lived in.
pub fn version_1() -> Sandbox {
    let sandbox = Sandbox::empty();
    let world = Path::new(ROOT).join("tests/worlds/version-1");
    for entry in walkdir::WalkDir::new(&world).into_iter().map(Result::unwrap) {
        if entry.file_type().is_file() {
            let name = entry.path().strip_prefix(&world).unwrap().display();
            sandbox.write(&format!("content/{name}"), fs::read(entry.path()).unwrap());
        }
    }
    sandbox.write(LIFE, fs::read(format!("{ROOT}/saves/formats/version-1.ron")).unwrap());
    sandbox
}

#[test]
fn every_example_opens() {
    let (sandbox, folder) = (Sandbox::empty(), format!("{ROOT}/saves"));
    let listed = sandbox.run(&["lives", "--saves", &folder]).success();
    assert_eq!((listed.out.lines().count(), listed.err.as_str()), (3, ""));
    let examples = [
        ("finished", "Edie Platt, died aged", 0),
        ("unfinished", "Tom Garrity, living", 0),
        ("with-notes", "Robin Achebe, living", 3),
    ];
    for (name, summary, notes) in examples {
        assert!(listed.out.contains(&format!("{name}.ron  {summary}")), "{}", listed.out);
        let file = format!("{folder}/{name}.ron");
        let replayed = sandbox.run(&["replay", &file]).success().prints("Decision 10:");
        assert_eq!(replayed.out.contains("== Obituary =="), name == "finished");
        let exported = sandbox.run(&["export", &file]).success().prints("### Age 0: ");
        assert_eq!(exported.out.matches("> **Note**").count(), notes);
    }
}

#[test]
fn version_1_reads_as_it_always_did() {
    insta::assert_snapshot!(version_1().replayed().out);
}

#[test]
fn version_1_is_copied_with_nothing_lost() {
    let sandbox = version_1();
    sandbox.run(&["replay", LIFE, "--fork", "copy.ron"]).success();
    assert_eq!(sandbox.read("copy.ron"), sandbox.read(LIFE).replace('\r', ""));
}

#[test]
fn version_1_verifies_and_resumes_at_every_decision() {
    let sandbox = version_1();
    sandbox.run(&["replay", "--verify", LIFE]).success().prints("ok, 11 chapters\n");
    let run = sandbox.resume(&("undo\nlife\n".repeat(8) + "undo\n")).omits("has changed");
    let run = run.prints("Temper: sea sick, age 0").prints("The Lantern:\n  Polishes: 1, age 1");
    let run = run.prints("Gannet Rock").prints("2. Offer tea").prints("nothing to undo");
    assert_eq!(run.out.matches("Undone.").count(), 8);
    sandbox.resume("1\n1\n2\n1\n").prints("6 + WIL 55 = 61").prints("Age 7: The Inspection");
}
