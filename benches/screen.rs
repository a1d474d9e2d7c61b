//! How long it takes from a key to a drawn frame at 200x60, at the start of a life and at its end.

#[path = "support/story.rs"]
mod story;

use std::time::{Duration, Instant};

use criterion::{Criterion, criterion_group, criterion_main};
use crossterm::event::KeyCode::{self, Char, End, Enter, PageUp, Tab};
use story::{Shape, Story, YEARS};
use threescore::harness::Screens;

const FIRST: KeyCode = Char('1');
const UNDO: KeyCode = Char('u');

fn key_to_frame(criterion: &mut Criterion) {
    let folder = tempfile::tempdir().unwrap();
    let content = folder.path().join("content");
    Story::new(400, Shape::Yearly).write_world(&content).unwrap();
    for (when, age) in [("start", 1), ("end", YEARS - 2)] {
        let mut group = criterion.benchmark_group(format!("key to frame/{when}"));
        group.warm_up_time(Duration::from_millis(300)).measurement_time(Duration::from_secs(1));
        group.sample_size(20);
        let mut screens = Screens::open(&content, Some(&folder.path().join(when)), 200, 60);
        live_to_last_menu(&mut screens, age);
        screens.press(Tab);
        let mut time = |name, screens: &mut Screens, before: &[_], key, after: &[_]| {
            group.bench_function(name, |bencher| {
                let mut once = || timed(screens, before, key, after);
                bencher.iter_custom(|times| (0..times).map(|_| once()).sum());
            });
        };
        time("choose", &mut screens, &[], FIRST, &[UNDO]);
        time("next chapter", &mut screens, &[FIRST], Enter, &[UNDO]);
        time("undo", &mut screens, &[FIRST], UNDO, &[]);
        time("open the panel", &mut screens, &[Tab], Tab, &[]);
        time("page back", screens.press(Tab), &[], PageUp, &[End]);
    }
}

fn live_to_last_menu(screens: &mut Screens, age: usize) {
    let header = format!("· age {age} ");
    let has_arrived = |text: String| text.contains(&header) && text.contains("› Continue");
    let arrived = (0..10_000).any(|_| has_arrived(screens.press(Enter).text()));
    assert!(arrived, "the life never came to age {age}:\n{}", screens.text());
    screens.press(UNDO);
}

/// Times one key, between others that set it up and put things back.
fn timed(screens: &mut Screens, before: &[KeyCode], key: KeyCode, after: &[KeyCode]) -> Duration {
    before.iter().for_each(|&key| _ = screens.press(key));
    let start = Instant::now();
    screens.press_and_draw(key);
    let taken = start.elapsed();
    screens.save();
    after.iter().for_each(|&key| _ = screens.press(key));
    taken
}

criterion_group!(benches, key_to_frame);
criterion_main!(benches);
