//! What this program does as a child of itself, so that each job's time and memory are its own.

use std::fs;
use std::hint::black_box;
use std::path::Path;
use std::time::{Duration, Instant};

use crate::story::{Shape, Story};
use crate::{Fallible, SHAPES, ink};

/// Each job works in a folder that holds `content/`, `story.ink` and `story.json`.
pub fn run(job: &str, folder: &Path, rest: &[String]) -> Fallible<()> {
    let compiled = folder.join("story.json");
    let load = || Fallible::Ok(bladeink::story::Story::new(&fs::read_to_string(&compiled)?)?);
    match (job, rest) {
        ("write", [shape, episodes]) => {
            let shape = SHAPES.iter().find(|(name, _)| name == shape).ok_or("no such shape")?.1;
            write(folder, shape, episodes.parse()?)
        }
        ("compile", []) => {
            let source = fs::read_to_string(folder.join("story.ink"))?;
            Ok(fs::write(&compiled, bladeink_compiler::Compiler::new().compile(&source)?)?)
        }
        ("open", []) => {
            let mut story = load()?;
            print!("{}", story.continue_maximally()?);
            for (number, choice) in (1..).zip(story.get_current_choices()) {
                println!("{number}. {}", choice.text);
            }
            Ok(())
        }
        ("play", []) => play(load()?),
        _ => Err(format!("there is no job `{job}` with these arguments").into()),
    }
}

fn write(folder: &Path, shape: Shape, episodes: usize) -> Fallible<()> {
    let story = Story::new(episodes, shape);
    story.write_world(&folder.join("content"))?;
    Ok(fs::write(folder.join("story.ink"), ink::source(&story))?)
}

/// Plays whole lives at random, and prints the same counts as `simulate --json`.
fn play(mut story: bladeink::story::Story) -> Fallible<()> {
    let (mut lives, mut choices, started) = (0_u64, 0_u64, Instant::now());
    while started.elapsed() < Duration::from_millis(500) {
        loop {
            while story.can_continue() {
                black_box(story.cont()?);
            }
            let offered = story.get_current_choices().len();
            if offered == 0 {
                break;
            }
            story.choose_choice_index(fastrand::usize(..offered))?;
            choices += 1;
        }
        story.reset_state()?;
        lives += 1;
    }
    let seconds = started.elapsed().as_secs_f64();
    println!("{}", serde_json::json!({ "lives": lives, "choices": choices, "seconds": seconds }));
    Ok(())
}
