//! The TEXTIO player, through the binary.

mod commands;
mod diagnostics;
mod files;
mod flow;
mod limits;
mod mutation;
mod output;
mod saving;
#[cfg(unix)]
mod terminal;
mod values;

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use assert_cmd::cargo::cargo_bin_cmd;
use tempfile::TempDir;

/// Waits for ever, since no test types this word.
const STOP: &str = r#"<select><option verb="never"/></select>"#;
const UNMATCHED: &str = "(Those words do nothing here.)";

/// A game's folder, and a folder for saves beside it.
struct Game(TempDir);

struct Run {
    status: Option<i32>,
    out: String,
    err: String,
}

impl Game {
    /// A game whose `root.xml` holds these definitions.
    fn new(top_level: &str) -> Self {
        Self::empty().with("root.xml", top_level)
    }

    /// A game that runs `body` once.
    fn of(body: &str) -> Self {
        Self::new(&format!("<act>{body}{STOP}</act>"))
    }

    fn empty() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn with(self, name: &str, top_level: &str) -> Self {
        self.with_bytes(name, format!("<textio>{top_level}</textio>"))
    }

    fn with_bytes(self, name: &str, bytes: impl AsRef<[u8]>) -> Self {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
        self
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join("my ゲーム").join(name)
    }

    fn saves(&self) -> PathBuf {
        self.0.path().join("saves")
    }

    fn run(&self, args: &[&str], input: impl Into<Vec<u8>>) -> Run {
        let mut command = cargo_bin_cmd!("threescore");
        command.current_dir(self.path("")).args(["textio", "root.xml", "--saves"]);
        command.arg(self.saves()).args(args).env("NO_COLOR", "1").write_stdin(input);
        let output = command.timeout(Duration::from_secs(60)).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }

    /// The messages of a play that saves, and that draws no warning.
    #[track_caller]
    fn play(&self, input: &str) -> String {
        self.run(&[], input).messages()
    }

    /// As [`Self::play`], from a fresh start each time.
    #[track_caller]
    fn fresh(&self, input: &str) -> String {
        self.run(&["--no-save"], input).messages()
    }

    /// What is said when play fails.
    #[track_caller]
    fn failure(&self) -> String {
        let run = self.run(&["--no-save"], "x\n");
        assert_eq!(run.status, Some(1), "{}", run.err);
        run.err
    }
}

impl Run {
    /// The output without its prompts, with `|` between lines and `?` for an unmatched command.
    #[track_caller]
    fn messages(&self) -> String {
        assert_eq!((self.status, &*self.err), (Some(0), ""));
        let lines = self.out.lines().filter(|line| !line.ends_with('>'));
        lines.collect::<Vec<_>>().join("|").replace(UNMATCHED, "?")
    }
}

#[track_caller]
fn says(body: &str) -> String {
    Game::of(body).fresh("")
}

#[test]
fn the_manuals_scenario_plays() {
    let manual = include_str!("../../../docs/textio.md");
    let xml = manual.split("```").find_map(|block| block.strip_prefix("xml\n")).unwrap();
    let messages = Game::empty().with_bytes("root.xml", xml).fresh(&"stir\n".repeat(10));
    assert!(messages.starts_with("It is still cool.") && messages.ends_with("It boils!"));
}
