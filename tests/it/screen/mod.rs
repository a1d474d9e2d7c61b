//! The life game on the full screen.

#[cfg(unix)]
mod exits;
mod layout;
mod lives;
#[cfg(unix)]
mod playing;
mod replay;

use std::fs;
use std::path::{Path, PathBuf};

use crossterm::event::KeyCode;
use threescore::harness::Screens;

use crate::support::sandbox::Sandbox;

/// A life of five chapters: at 0, 7 (long, with two menus), 30 (no choice), 60 and 70 (death).
fn ferry() -> Sandbox {
    let (sandbox, world) = (Sandbox::empty(), ferry_folder());
    for entry in walkdir::WalkDir::new(&world).into_iter().flatten() {
        if let Ok(bytes) = fs::read(entry.path()) {
            let inside = entry.path().strip_prefix(&world).unwrap();
            sandbox.write(&format!("content/{}", inside.display()), bytes);
        }
    }
    sandbox
}

fn ferry_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/it/screen/world")
}

/// The choices of the life that most tests live, as `--plain` takes them.
const CHOICES: &str = "2\n1\n2\n1\n";
const SAVE: &str = "saves/life-1.ron";

/// The ferry world, with that life saved after so many of its choices.
fn ferry_after(choices: usize) -> Sandbox {
    let sandbox = ferry();
    sandbox.run_with(&["play", "--seed", "1"], &CHOICES[..choices * 2]).success();
    sandbox
}

fn title(sandbox: &Sandbox, columns: u16, rows: u16) -> Screens {
    Screens::open(&sandbox.path("content"), Some(&sandbox.path("saves")), columns, rows)
}

fn saves(sandbox: &Sandbox) -> Vec<String> {
    let entries = fs::read_dir(sandbox.path("saves")).into_iter().flatten().flatten();
    let names = entries.map(|entry| entry.file_name().into_string().unwrap());
    let mut names: Vec<_> = names.filter(|name| !name.starts_with('.')).collect();
    names.sort();
    names
}

trait Player {
    /// `\r` is Enter, `\t` Tab and `\x1b` Esc. Arrows stand for themselves.
    fn keys(&mut self, keys: &str) -> &mut Self;
    /// Presses Space, which never chooses, until some text is on the screen.
    fn read_to(&mut self, text: &str) -> &mut Self;
    fn shows(&mut self, text: &str) -> &mut Self;
    fn lacks(&mut self, text: &str) -> &mut Self;
}

impl Player for Screens {
    fn keys(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            self.press(match key {
                '\r' => KeyCode::Enter,
                '\t' => KeyCode::Tab,
                '\x1b' => KeyCode::Esc,
                '↓' => KeyCode::Down,
                '←' => KeyCode::Left,
                '→' => KeyCode::Right,
                '⇟' => KeyCode::PageDown,
                letter => KeyCode::Char(letter),
            });
        }
        self
    }

    #[track_caller]
    fn read_to(&mut self, text: &str) -> &mut Self {
        for _ in 0..100 {
            if !self.text().contains(text) {
                self.keys(" ");
            }
        }
        self.shows(text)
    }

    #[track_caller]
    fn shows(&mut self, text: &str) -> &mut Self {
        assert!(self.text().contains(text), "no {text:?} in:\n{}", self.text());
        self
    }

    #[track_caller]
    fn lacks(&mut self, text: &str) -> &mut Self {
        assert!(!self.text().contains(text), "{text:?} is in:\n{}", self.text());
        self
    }
}
