//! How long a 90-year life takes to save, load and undo, at 1, 10 and 100 times the usual size.

use std::fs;
use std::hint::black_box;
use std::time::Duration;

use criterion::{BatchSize, Criterion, criterion_group, criterion_main};
use threescore::harness::TimedLife;

/// About as many as the bundled world has.
const FRAGMENTS: usize = 400;

const PARAGRAPH: &str = "\"It isn't the money,\" says {friend}, who has counted it twice. The kettle \
    goes on, and off again, and somebody in the yard starts up a _very_ old engine.";

/// It leaves a little more in a save than a bundled fragment does.
fn fragment(number: usize) -> String {
    let fact = format!("fact_{number}");
    let prose = [PARAGRAPH; 3].join("\n\n");
    format!(
        "---\nid: tale_{number}\ntitle: Tale {number}\nrepeat: 1\n---
*declare\nflag {fact}\nlocal count tries\ncharacter friend {{ name: random }}\n*enddeclare
{prose}
> Go out and look at it
    *set: {fact}, tries += 1
    *effects: HAP+2, WIL-1
> Stay where you are
> Ask whose engine it is

*if random(20) + WIL >= 50
    *effects: HAP-2, WIL+1
*endif
{prose}
> Say what you think
    *remember Once said what you thought about an engine
> Say it is a fine engine

{PARAGRAPH}\n"
    )
}

fn saves(criterion: &mut Criterion) {
    let folder = tempfile::tempdir().expect("there is a temporary folder");
    let path = folder.path().join("life.ron");
    for scale in [1, 10, 100] {
        let per_decade = 10 * scale;
        let rules = format!(
            r#"{{ "max_age": 90, "mortality": [], "pace": [{{ "from": 0, "per_decade": {per_decade} }}] }}"#
        );
        let life = TimedLife::live(&rules, (0..FRAGMENTS).map(fragment)).expect("the world builds");
        let size = format!("{scale}x, {} kB", life.to_text().len() / 1000);
        let save = || fs::write(&path, life.to_text()).expect("it can be written");
        let load = || life.load(&path).expect("it loads");
        save();

        criterion.bench_function(&format!("save/{size}"), |bencher| bencher.iter(save));
        criterion.bench_function(&format!("load/{size}"), |bencher| bencher.iter(load));
        // In play an undo is saved too, so the text is part of its cost.
        let undo = |life: &mut TimedLife| {
            assert!(life.undo());
            black_box(life.to_text());
        };
        criterion.bench_function(&format!("undo/{size}"), |bencher| {
            bencher.iter_batched_ref(load, undo, BatchSize::PerIteration);
        });
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(1));
    targets = saves
}
criterion_main!(benches);
