//! What this program does as a child of itself, so that each job's time and memory are its own.

use std::fs;
use std::hint::black_box;
use std::path::Path;
use std::time::{Duration, Instant};

use bladeink_compiler::{Compiler, CompilerOptions};

use crate::story::{Shape, Story};
use crate::{Fallible, SHAPES, ink};

/// Enough for the mean length of a life to settle.
const FEWEST_CHOICES: u64 = 15_000;

/// Each job works in a folder that holds `content/`, `story.ink` and `story.json`.
pub fn run(job: &str, folder: &Path, rest: &[String]) -> Fallible<()> {
    let compiled = folder.join("story.json");
    let load = || Fallible::Ok(bladeink::story::Story::new(&fs::read_to_string(&compiled)?)?);
    match (job, rest) {
        ("write", [shape, episodes]) => {
            let shape = SHAPES.iter().find(|(name, _)| name == shape).ok_or("no such shape")?.1;
            write(folder, shape, episodes.parse()?)
        }
        ("compile" | "compile-uncounted", []) => {
            let options =
                CompilerOptions { count_all_visits: job == "compile", ..Default::default() };
            let source = fs::read_to_string(folder.join("story.ink"))?;
            Ok(fs::write(&compiled, Compiler::with_options(options).compile(&source)?)?)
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
    while started.elapsed() < Duration::from_millis(500) || choices < FEWEST_CHOICES {
        // Left to itself, bladeink has only a hundred seeds, whose rolls overlap.
        story.set_variable("seed", &fastrand::i32(0..1 << 30).into())?;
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
