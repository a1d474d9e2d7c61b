//! Timing whole processes. Other work only ever slows a run, so the best of several is kept.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use wait4::Wait4;

use crate::Fallible;

const PROCESS_RUNS: usize = 7;
/// Short runs are repeated for this long, or one busy moment of the machine could cover them all.
const WATCH: Duration = Duration::from_secs(2);
const PLAYING_RUNS: usize = 3;

#[derive(Clone, Copy)]
pub struct Cost {
    pub milliseconds: f64,
    pub mebibytes: f64,
}

#[derive(Clone, Copy, Default)]
pub struct Pace {
    pub choices_a_second: f64,
    pub choices_a_life: f64,
}

/// From start to exit.
pub fn cost(command: &mut Command) -> Fallible<Cost> {
    cost_until(command, |_| false)
}

/// From start until the first choice is printed.
pub fn cost_of_opening(command: &mut Command) -> Fallible<Cost> {
    cost_until(command, |line| line.starts_with("1. "))
}

fn cost_until(command: &mut Command, is_last: fn(&str) -> bool) -> Fallible<Cost> {
    let mut best = Cost { milliseconds: f64::MAX, mebibytes: f64::MAX };
    command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::null());
    let began = Instant::now();
    for _ in (0..).take_while(|&run| run < PROCESS_RUNS || began.elapsed() < WATCH) {
        let started = Instant::now();
        let mut child = command.spawn()?;
        let mut lines = BufReader::new(child.stdout.take().ok_or("no pipe")?).lines();
        let seen = lines.any(|line| line.is_ok_and(|line| is_last(&line))).then(Instant::now);
        lines.for_each(drop);
        let used = child.wait4()?;
        let time = seen.unwrap_or_else(Instant::now) - started;
        best.milliseconds = best.milliseconds.min(time.as_secs_f64() * 1000.0);
        best.mebibytes = best.mebibytes.min(used.rusage.maxrss as f64 / f64::from(1 << 20));
        if !used.status.success() {
            return Err(format!("{command:?} failed").into());
        }
    }
    Ok(best)
}

/// Of a command that prints `lives`, `choices` and `seconds` as JSON.
pub fn pace(command: &mut Command) -> Fallible<Pace> {
    let mut best = Pace::default();
    for _ in 0..PLAYING_RUNS {
        let output = command.stderr(Stdio::inherit()).output()?;
        let counts: Counts = serde_json::from_slice(&output.stdout)?;
        best.choices_a_second = best.choices_a_second.max(counts.choices / counts.seconds);
        best.choices_a_life = counts.choices / counts.lives;
    }
    Ok(best)
}

#[derive(serde::Deserialize)]
struct Counts {
    lives: f64,
    choices: f64,
    seconds: f64,
}
