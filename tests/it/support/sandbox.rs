//! A small world in a temporary folder, and the binary run against it.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use assert_cmd::cargo::cargo_bin_cmd;
use tempfile::TempDir;

/// Holds `content/` and `saves/`. Commands run inside it, so paths may be relative.
pub struct Sandbox(TempDir);

#[derive(Debug)]
pub struct Run {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Sandbox {
    /// With no content, so that commands use the built-in world.
    pub fn empty() -> Self {
        Self(tempfile::Builder::new().prefix("three scoré ").tempdir().unwrap())
    }

    /// A world of one fragment, `only`, which plays at age 1.
    pub fn of(body: &str) -> Self {
        Self::empty().fragment("only", "age: 1", body)
    }

    /// Writes a fragment whose title is its id. `header` is any further header lines.
    pub fn fragment(self, id: &str, header: &str, body: &str) -> Self {
        self.write_fragment(id, header, body);
        self
    }

    pub fn write_fragment(&self, id: &str, header: &str, body: &str) {
        let text = format!("---\nid: {id}\ntitle: {id}\n{header}\n---\n{body}\n");
        self.write(&format!("content/fragments/{id}.frag"), text);
    }

    pub fn rules(self, json: &str) -> Self {
        self.write("content/world.json", json);
        self
    }

    pub fn registry(self, json: &str) -> Self {
        self.write("content/variables.json", json);
        self
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn root(&self) -> &Path {
        self.0.path()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.root().join(name)
    }

    pub fn run(&self, args: &[&str]) -> Run {
        self.run_with(args, "")
    }

    pub fn run_with(&self, args: &[&str], input: impl Into<Vec<u8>>) -> Run {
        let output = cargo_bin_cmd!("threescore")
            .args(args)
            .current_dir(self.root())
            .env("THREESCORE_SAVES", "saves")
            .env_remove("THREESCORE_CONTENT")
            .env_remove("CLICOLOR_FORCE")
            .write_stdin(input)
            .timeout(Duration::from_secs(60))
            .output()
            .unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }

    /// What `--plain` prints for a life that is not saved.
    #[track_caller]
    pub fn play(&self, seed: u64, input: &str) -> String {
        self.run_with(&["play", "--no-save", "--seed", &seed.to_string()], input).success().out
    }

    /// The binary in a pseudo-terminal.
    #[cfg(unix)]
    pub fn on_screen(&self, args: &[&str], columns: u16, rows: u16) -> super::pty::Pty {
        let mut command = super::pty::threescore(args);
        command.cwd(self.root());
        command.env("THREESCORE_SAVES", "saves");
        command.env_remove("THREESCORE_CONTENT");
        super::pty::Pty::spawn(command, columns, rows)
    }
}

impl Run {
    #[track_caller]
    pub fn success(self) -> Self {
        self.exits(0)
    }

    #[track_caller]
    pub fn exits(self, status: i32) -> Self {
        assert_eq!(self.status, Some(status), "out:\n{}\nerr:\n{}", self.out, self.err);
        self
    }

    /// Asserts that standard output holds `text`.
    #[track_caller]
    pub fn prints(self, text: &str) -> Self {
        assert!(self.out.contains(text), "no {text:?} in:\n{}\nerr:\n{}", self.out, self.err);
        self
    }

    /// Asserts that standard error holds `text`.
    #[track_caller]
    pub fn tells(self, text: &str) -> Self {
        assert!(self.err.contains(text), "no {text:?} in:\n{}", self.err);
        self
    }
}
