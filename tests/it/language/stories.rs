//! What the language means. Each case in `stories/` has one or more `@ plan ARGUMENTS` sections,
//! which are played straight through, and again with a save and a load before every input.
//!
//! | step | holds when |
//! |---|---|
//! | `see TEXT` | this is the next line of prose; a plan must see every line |
//! | `offer A \| B` | the open menu is exactly this |
//! | `choose LABEL` | that choice can be picked |
//! | `panel has A \| B`, `panel lacks A \| B` | the Life panel says so, spacing and case aside |
//! | `marks A`, `marks none of A \| B` | the lines in brackets so far say so |
//! | `saved TEXT`, `unsaved TEXT` | the save holds it, or does not |
//! | `prints TEXT` | it has been printed |
//! | `dies AGE CAUSE` | the obituary says so |

use std::collections::VecDeque;

use super::cases::{self, Section};
use crate::support::sandbox::Sandbox;

macro_rules! stories {
    ($($name:ident),+) => {$(
        #[test]
        fn $name() {
            play_all(include_str!(concat!("stories/", stringify!($name), ".txt")), |_| {});
        }
    )+};
}

stories!(variables, conditions, flow, prose, people, years);

#[test]
fn sound_worlds_draw_no_warning() {
    play_all(include_str!("stories/quiet.txt"), |sandbox| {
        _ = sandbox.run(&["check", "--strict"]).success()
    });
}

fn play_all(text: &str, also: impl Fn(&Sandbox)) {
    for case in cases::read(text) {
        println!("=== {}", case.name);
        assert!(case.sections("plan").next().is_some());
        for plan in case.sections("plan") {
            let sandbox = case.sandbox();
            also(&sandbox);
            follow(&sandbox, plan);
        }
    }
}

fn follow(sandbox: &Sandbox, plan: &Section) {
    let begin = |saving: &[&str], input: &str| {
        let mut args = vec!["play", "--seed", "1"];
        args.extend(plan.arguments.iter().map(String::as_str).chain(saving.iter().copied()));
        sandbox.run_with(&args, input).success().out
    };
    let mut reader = Reader {
        sandbox,
        input: String::new(),
        transcript: String::new(),
        unread: VecDeque::new(),
    };
    reader.read(&begin(&["--save", "life.ron"], ""));
    for step in plan.text.lines() {
        println!("{step}");
        reader.take(step);
    }
    assert!(reader.unread.is_empty(), "the plan did not see {:?}", reader.unread);
    assert_eq!(begin(&["--no-save"], &reader.input), reader.transcript, "loading changed the life");
    assert!(!reader.transcript.contains(|c: char| c.is_control() && c != '\n'));
}

struct Reader<'a> {
    sandbox: &'a Sandbox,
    input: String,
    transcript: String,
    unread: VecDeque<String>,
}

impl Reader<'_> {
    fn take(&mut self, step: &str) {
        let (verb, rest) = step.split_once(' ').unwrap();
        let expect = |text: &str, each: &str, wanted: bool| {
            let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
            each.split(" | ").for_each(|one| {
                assert_eq!(
                    text.to_lowercase().contains(&one.to_lowercase()),
                    wanted,
                    "{one:?} in: {text}"
                )
            });
        };
        match verb {
            "see" => assert_eq!(self.unread.pop_front().as_deref(), Some(rest)),
            "offer" => {
                let labels: Vec<_> = self.menu().iter().map(|line| line[3..].to_owned()).collect();
                assert_eq!(labels.join(" | "), rest);
            }
            "choose" => {
                assert!(self.unread.is_empty(), "the plan did not see {:?}", self.unread);
                let menu = self.menu();
                let line = menu.iter().find(|line| line[3..] == *rest);
                let number = line.unwrap_or_else(|| panic!("{menu:?}"))[..1].to_owned();
                let printed = self.send(&number);
                self.read(&printed);
            }
            "panel" => {
                let (has, each) = rest.split_once(' ').unwrap();
                let panel = self.send("life");
                expect(&panel, each, has == "has");
                self.transcript += &panel;
            }
            "marks" => {
                let marks: String =
                    self.transcript.lines().filter(|line| line.starts_with('[')).collect();
                let absent = rest.strip_prefix("none of ");
                expect(&marks, absent.unwrap_or(rest), absent.is_none());
            }
            "saved" | "unsaved" => expect(&self.sandbox.read("life.ron"), rest, verb == "saved"),
            "prints" => expect(&self.transcript, rest, true),
            "dies" => {
                let (age, cause) = rest.split_once(' ').unwrap();
                expect(&self.transcript, &format!("died aged {age}. Cause: {cause}"), true);
            }
            _ => panic!("no such step"),
        }
    }

    fn menu(&self) -> Vec<&str> {
        let lines: Vec<_> = self.transcript.rsplit("\n\n").next().unwrap().lines().collect();
        assert!(lines.iter().all(|line| is_offer(line)), "no menu ends:\n{}", self.transcript);
        lines
    }

    /// Loads the life, types one line, and gives what was printed in answer.
    fn send(&mut self, line: &str) -> String {
        let menu = format!("\n\n{}\n", self.menu().join("\n"));
        self.input += &format!("{line}\n");
        let out = self
            .sandbox
            .run_with(&["play", "--load", "life.ron"], format!("{line}\n"))
            .success()
            .out;
        out.split_once(&menu)
            .unwrap_or_else(|| panic!("loading changed the menu:\n{out}"))
            .1
            .to_owned()
    }

    /// Takes in output whose first line is the introduction or the choice just made.
    fn read(&mut self, printed: &str) {
        self.transcript += printed;
        let story = printed.split("== Obituary ==").next().unwrap().trim_start().lines().skip(1);
        let is_prose = |line: &&str| {
            !(line.is_empty() || line.starts_with('[') || line.starts_with("== ") || is_offer(line))
        };
        self.unread.extend(story.filter(is_prose).map(str::to_owned));
    }
}

fn is_offer(line: &str) -> bool {
    matches!(line.as_bytes(), [b'1'..=b'9', b'.', b' ', ..] | [b'-', b' ', b' ', ..])
}
