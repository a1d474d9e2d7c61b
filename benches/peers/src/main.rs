//! Runs threescore beside bladeink, and prints the tables of `docs/performance.md`.
//!
//! `cargo run --release --manifest-path benches/peers/Cargo.toml`

mod ink;
mod jobs;
mod measure;
#[path = "../../support/story.rs"]
mod story;

use std::env;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::Command;

use measure::{Cost, Pace, cost, cost_of_opening, pace};
use story::Shape;

type Fallible<T> = Result<T, Box<dyn std::error::Error>>;

const SHAPES: [(&str, Shape); 5] = [
    ("yearly", Shape::Yearly),
    ("wide ages", Shape::WideAges),
    ("mostly ineligible", Shape::MostlyIneligible),
    ("long hubs", Shape::LongHubs),
    ("one large file", Shape::OneLargeFile),
];
const EPISODES: usize = 400;
/// Each run of `simulate` makes about this many choices, in no fewer lives than it plays by default.
const CHOICES: f64 = 6e6;
const LIVES: f64 = 10_000.0;
const PLAY: [&str; 4] = ["play", "--no-save", "--seed", "1"];

fn main() -> Fallible<()> {
    if let [job, folder, rest @ ..] = &env::args().skip(1).collect::<Vec<_>>()[..] {
        return jobs::run(job, Path::new(folder), rest);
    }
    let repository = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let scratch = tempfile::tempdir()?;
    let bench = Bench { game: build_game(&repository)?, scratch: scratch.path() };

    println!("| story | job | threescore | bladeink | ratio | target |\n|---|---|---|---|---|---|");
    let (mut small, mut first_peer) = (Vec::new(), None);
    for (shape, _) in SHAPES {
        let folder = bench.write(shape, EPISODES)?;
        let (ours, peer) = (bench.ours(&folder.join("content"))?, Peer::measure(&folder)?);
        same_story(shape, ours.silent, peer.playing)?;
        compare(shape, &ours, &peer);
        small.push(ours);
        first_peer.get_or_insert(peer);
    }
    if let Some(peer) = first_peer {
        let (content, twin) = (repository.join("content"), bench.twin(&repository)?);
        let ours = bench.ours(&content)?;
        same_story("bundled", ours.silent, twin)?;
        compare_playing("`content/`", &ours, twin);
        compare("`content/`, against the yearly story", &ours, &peer);
    }

    println!("\n| story | measure | before | after | ratio | target |\n|---|---|---|---|---|---|");
    for ((shape, kind), small) in SHAPES.into_iter().zip(&small) {
        let content = bench.folder(shape, EPISODES).join("content");
        let two = bench.simulate(&content, small.silent, &["--threads", "2"])?;
        let speeds = [small.silent, two].map(|pace| pace.choices_a_second);
        row(shape, "choices a second, 1 thread to 2", speeds, speeds[1] / speeds[0], AtLeast(1.8));
        // Ten times the large file would pass the limit on a file's size.
        if kind != Shape::OneLargeFile {
            let large = bench.write(shape, EPISODES * 10)?.join("content");
            let silent = bench.simulate(&large, small.silent, &["--threads", "1"])?;
            grow(shape, [(small.silent, small.check), (silent, bench.check(&large)?)]);
        }
    }

    let built_in = |args| {
        let mut command = bench.game(args);
        command.current_dir(bench.scratch);
        command
    };
    let (check, play) = (cost(&mut built_in(&["check"]))?, cost_of_opening(&mut built_in(&PLAY))?);
    println!(
        "\nBuilt-in content: `check` {:.1} ms, `play` {:.1} ms.",
        check.milliseconds, play.milliseconds
    );
    Ok(())
}

/// The two forms of a story must be the same story.
fn same_story(name: &str, ours: Pace, peer: Pace) -> Fallible<()> {
    if (ours.choices_a_life / peer.choices_a_life - 1.0).abs() > 0.05 {
        return Err(format!("lives of the {name} story differ in length").into());
    }
    Ok(())
}

fn cargo(verb: &str, repository: &Path) -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args([verb, "--release", "--target-dir", "target"]).current_dir(repository);
    cargo
}

fn build_game(repository: &Path) -> Fallible<PathBuf> {
    if !cargo("build", repository).status()?.success() {
        return Err("threescore did not build".into());
    }
    Ok(repository.join("target/release/threescore"))
}

fn job(name: &str, folder: &Path) -> Fallible<Command> {
    let mut command = Command::new(env::current_exe()?);
    command.arg(name).arg(folder);
    Ok(command)
}

struct Bench<'a> {
    game: PathBuf,
    scratch: &'a Path,
}

struct Ours {
    silent: Pace,
    rendered: Pace,
    check: Cost,
    opening: Cost,
}

struct Peer {
    compile: Cost,
    opening: Cost,
    playing: Pace,
}

impl Bench<'_> {
    fn folder(&self, shape: &str, episodes: usize) -> PathBuf {
        self.scratch.join(format!("{shape} {episodes}"))
    }

    fn write(&self, shape: &str, episodes: usize) -> Fallible<PathBuf> {
        let folder = self.folder(shape, episodes);
        let status = job("write", &folder)?.arg(shape).arg(episodes.to_string()).status()?;
        if status.success() { Ok(folder) } else { Err("the story was not written".into()) }
    }

    /// How fast bladeink plays `content/`, translated.
    fn twin(&self, repository: &Path) -> Fallible<Pace> {
        let mut translate = cargo("run", repository);
        translate.args(["--example", "ink-twin", "content"]);
        translate.stdout(File::create(self.scratch.join("story.ink"))?);
        // Counting visits to each of the translation's many stitches would slow bladeink unfairly.
        let mut compile = job("compile-uncounted", self.scratch)?;
        if !(translate.status()?.success() && compile.status()?.success()) {
            return Err("`content/` was not translated".into());
        }
        pace(&mut job("play", self.scratch)?)
    }

    fn game(&self, args: &[&str]) -> Command {
        let mut command = Command::new(&self.game);
        command.args(args).env_remove("THREESCORE_CONTENT");
        command
    }

    /// `like` tells how long a life is.
    fn simulate(&self, content: &Path, like: Pace, flags: &[&str]) -> Fallible<Pace> {
        let lives = (CHOICES / like.choices_a_life).max(LIVES).round().to_string();
        let mut command = self.game(&["simulate", "--json", "--lives", &lives, "--content"]);
        pace(command.arg(content).args(flags))
    }

    fn check(&self, content: &Path) -> Fallible<Cost> {
        cost(self.game(&["check", "--content"]).arg(content))
    }

    fn ours(&self, content: &Path) -> Fallible<Ours> {
        let trial =
            pace(self.game(&["simulate", "--json", "--lives=100", "--content"]).arg(content))?;
        Ok(Ours {
            silent: self.simulate(content, trial, &["--threads", "1"])?,
            rendered: self.simulate(content, trial, &["--threads", "1", "--render"])?,
            check: self.check(content)?,
            opening: cost_of_opening(self.game(&PLAY).arg("--content").arg(content))?,
        })
    }
}

impl Peer {
    fn measure(folder: &Path) -> Fallible<Self> {
        Ok(Self {
            compile: cost(&mut job("compile", folder)?)?,
            opening: cost_of_opening(&mut job("open", folder)?)?,
            playing: pace(&mut job("play", folder)?)?,
        })
    }
}

enum Target {
    AtLeast(f64),
    AtMost(f64),
}
use Target::{AtLeast, AtMost};

fn compare_playing(story: &str, ours: &Ours, peer: Pace) {
    for (job, pace, times) in [
        ("`simulate`, choices a second", ours.silent, 500.0),
        ("with `--render`", ours.rendered, 100.0),
    ] {
        let both = [pace.choices_a_second, peer.choices_a_second];
        row(story, job, both, both[0] / both[1], AtLeast(times));
    }
}

fn compare(story: &str, ours: &Ours, peer: &Peer) {
    compare_playing(story, ours, peer.playing);
    for (job, both, times) in [
        ("`check`, ms", [ours.check.milliseconds, peer.compile.milliseconds], 15.0),
        ("`check`, MiB", [ours.check.mebibytes, peer.compile.mebibytes], 5.0),
        ("first choice, ms", [ours.opening.milliseconds, peer.opening.milliseconds], 6.0),
    ] {
        row(story, job, both, both[1] / both[0], AtLeast(times));
    }
}

fn grow(story: &str, sizes: [(Pace, Cost); 2]) {
    for (measure, both, times) in [
        ("ns a choice", sizes.map(|(pace, _)| 1e9 / pace.choices_a_second), 2.0),
        ("`check` ms", sizes.map(|(_, check)| check.milliseconds), 12.0),
        ("`check` MiB", sizes.map(|(_, check)| check.mebibytes), 12.0),
    ] {
        row(story, &format!("{measure}, N = 400 to 4,000"), both, both[1] / both[0], AtMost(times));
    }
}

fn row(story: &str, measure: &str, figures: [f64; 2], ratio: f64, target: Target) {
    let (holds, target) = match target {
        AtLeast(least) => (ratio >= least, format!("{least} or more")),
        AtMost(most) => (ratio <= most, format!("{most} or less")),
    };
    let ([first, second], ratio) = (figures.map(rounded), rounded(ratio));
    let verdict = if holds { "" } else { ", **missed**" };
    println!("| {story} | {measure} | {first} | {second} | {ratio} | {target}{verdict} |");
}

fn rounded(figure: f64) -> String {
    match figure {
        1e6.. => format!("{:.1} M", figure / 1e6),
        1e4.. => format!("{:.1} k", figure / 1e3),
        100.0.. => format!("{figure:.0}"),
        10.0.. => format!("{figure:.1}"),
        _ => format!("{figure:.2}"),
    }
}
