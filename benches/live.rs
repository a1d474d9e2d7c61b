//! From saving a fragment to its new text on the screen of the real binary.

#[cfg(unix)]
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/it/support/pty.rs"]
mod pty;
#[path = "support/story.rs"]
mod story;

#[cfg(unix)]
fn main() {
    use std::time::Duration;

    use criterion::Criterion;
    use story::{Shape, Story};

    let mut criterion = Criterion::default()
        .sample_size(20)
        .measurement_time(Duration::from_secs(4))
        .configure_from_args();
    for fragments in [400, 4000] {
        let folder = tempfile::tempdir().unwrap();
        Story::new(fragments, Shape::Yearly).write_world(folder.path()).unwrap();
        let file = folder.path().join("fragments/edited.frag");
        let save = |draft: u64| {
            let text = format!(
                "---\nid: edited\ntitle: Edited\nage: 60\n---\nThis is draft {draft}.\n> Go on\n"
            );
            std::fs::write(&file, text).unwrap();
        };
        save(0);
        let mut command = pty::threescore(["--fragment", "edited", "--seed", "1", "--content"]);
        command.arg(folder.path());
        let mut screen = pty::Pty::spawn(command, 120, 40);
        screen.wait_for("draft 0.");
        let mut draft = 0;
        criterion.bench_function(&format!("edit to new text/{fragments}"), |bencher| {
            bencher.iter(|| {
                draft += 1;
                save(draft);
                screen.wait_for(&format!("draft {draft}."));
            });
        });
    }
}

#[cfg(not(unix))]
fn main() {}
