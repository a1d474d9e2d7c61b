//! Saved lives, through the binary.

mod bad_files;
mod edits;
mod examples;
mod export;
mod faults;
mod generated;
mod kills;
mod lives;
mod mutation;
mod notes;
mod plain;
mod replay;
mod undo;
mod verify;

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use crate::support::sandbox::{Run, Sandbox};

const LIFE: &str = "life.ron";
const PIER: &str = "content/fragments/pier.frag";
const FAIR: &str = "content/fragments/fair.frag";

/// Four decisions: two on the pier at 1, one at the fair at 2, and one by the fire at 3.
fn seaside() -> Sandbox {
    let pier = "*declare
    flag has_crab
    count coins
    character friend { name: random, pronouns: random, role: your friend }
*enddeclare
{friend} waits on the pier.
*set: coins = 3
> Fish
    *set: has_crab
    *effects: HAP+2
    *remember Caught a crab
> Swim
    *effects: VIT+1
> Sail
    *requires: coins > 10
    *locked Boats cost money.

The tide turns.
*if random(1000) >= 1
    A wave soaks you.
*endif
> Stay
> Leave";
    let fair = "*use
    has_crab, coins
    character friend
*enduse
{friend} finds you at the fair with {coins} coins{if has_crab} and a crab{endif}.
> Ride
> Watch";
    Sandbox::empty()
        .rules(r#"{ "id": "seaside", "max_age": 3, "names": { "he_him": ["Bo"], "she_her": ["Bo"], "they_them": ["Bo"] } }"#)
        .registry(r#"{ "has_crab": { "type": "flag", "means": "A crab." }, "coins": { "type": "count", "means": "Money." } }"#)
        .fragment("pier", "age: 1", pier)
        .fragment("fair", "age: 2", fair)
        .fragment("fire", "age: 3", "The fire is low.\n> Doze\n    *die A long nap\n> Wait")
}

impl Sandbox {
    /// Begins Ada Quill's life in [`LIFE`].
    #[track_caller]
    fn begin(&self, input: &str) -> Run {
        let args = ["--seed", "1", "--name", "Ada Quill", "--pronouns", "she_her", "--save", LIFE];
        self.run_with(&args, input).success()
    }

    #[track_caller]
    fn lived(self, input: &str) -> Self {
        self.begin(input);
        self
    }

    #[track_caller]
    fn resume(&self, input: &str) -> Run {
        self.run_with(&["play", "--load", LIFE], input).success()
    }

    #[track_caller]
    fn replayed(&self) -> Run {
        self.run(&["replay", LIFE]).success()
    }

    /// Replaces every `from` in a file, which must have one.
    #[track_caller]
    fn edit(&self, file: &str, from: &str, to: &str) {
        let text = self.read(file);
        assert!(text.contains(from), "no {from:?} in:\n{text}");
        self.write(file, text.replace(from, to));
    }

    /// The names in a folder, hidden ones too.
    fn files_in(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// A program to run in the sandbox with all three streams piped.
    fn piped(&self, program: impl AsRef<std::ffi::OsStr>, args: &[&str]) -> Command {
        let mut command = Command::new(program);
        command.args(args).current_dir(self.root());
        command.env("THREESCORE_SAVES", "saves").env_remove("THREESCORE_CONTENT");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }
}

impl Run {
    #[track_caller]
    fn omits(self, text: &str) -> Self {
        let found = self.out.contains(text) || self.err.contains(text);
        assert!(!found, "{text:?} in:\n{}\nerr:\n{}", self.out, self.err);
        self
    }

    /// The labels of the choices that it shows as taken.
    fn taken(&self) -> Vec<&str> {
        self.out.lines().filter_map(|line| line.strip_prefix("> ")).collect()
    }
}

const BINARY: &str = env!("CARGO_BIN_EXE_threescore");

/// A game that stays running while the test does something else.
struct Game {
    child: Child,
    output: BufReader<ChildStdout>,
}

impl Game {
    fn start(mut command: Command) -> Self {
        let mut child = command.spawn().unwrap();
        Self { output: BufReader::new(child.stdout.take().unwrap()), child }
    }

    fn send(&mut self, input: &str) -> &mut Self {
        self.child.stdin.as_mut().unwrap().write_all(input.as_bytes()).unwrap();
        self
    }

    #[track_caller]
    fn wait_for(&mut self, text: &str) -> &mut Self {
        let found = (&mut self.output).lines().any(|line| line.unwrap().contains(text));
        assert!(found, "the game ended before {text:?}");
        self
    }

    /// Ends its input, and gives whatever has not been waited for.
    fn finish(mut self) -> Run {
        drop(self.child.stdin.take());
        let out = std::io::read_to_string(self.output).unwrap();
        let rest = self.child.wait_with_output().unwrap();
        Run { status: rest.status.code(), out, err: String::from_utf8(rest.stderr).unwrap() }
    }
}
