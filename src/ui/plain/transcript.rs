//! Printing a journal as it grows.

use std::io;

use super::panel;
use crate::journal::{Beat, Chapter, Fate, Jump, Menu, Moment, Panel, Record};
use crate::ui::lines::Console;

pub struct Transcript {
    pub console: Console,
    /// How far the journal has been printed.
    pub printed: Moment,
    /// How many decisions have been printed, when they are being numbered.
    decisions: Option<usize>,
    /// The last line was in brackets, and another such needs no space above it.
    after_mark: bool,
}

/// Prints a whole life, with its notes and the options that were not taken.
pub fn print_life(record: &Record) -> io::Result<()> {
    let mut transcript = Transcript { decisions: Some(0), ..Transcript::new(Console::open(), 0) };
    transcript.introduce(record)?;
    transcript.catch_up(record)?;
    transcript.console.flush()
}

impl Transcript {
    pub fn new(console: Console, chapter: usize) -> Self {
        Self { console, printed: Moment { chapter, events: 0 }, decisions: None, after_mark: false }
    }

    pub fn introduce(&mut self, record: &Record) -> io::Result<()> {
        let birth = &record.birth;
        self.console.say(&format!(
            "The life of {} ({}), seed {}",
            birth.full_name(),
            birth.pronouns.as_spoken(),
            record.seed
        ))
    }

    /// Prints what has happened since last time, up to the open menu or through the obituary.
    pub fn catch_up(&mut self, record: &Record) -> io::Result<()> {
        let from = std::mem::replace(&mut self.printed, record.now());
        for (index, chapter) in record.journal.iter().enumerate().skip(from.chapter) {
            let done = if index == from.chapter { from.events } else { 0 };
            let beats = record.beats(index);
            if done == 0 && !beats.is_empty() {
                self.aside(&format!("== {} ==", chapter.heading()))?;
                self.tell_of_jump(chapter)?;
            }
            // The menu that was open last time has its answer now.
            for (_, beat) in beats.iter().filter(|(events, beat)| {
                done == 0 || *events > done || (*events == done && matches!(beat, Beat::Menu(_)))
            }) {
                self.beat(beat)?;
            }
        }
        if record.death.is_some() {
            panel::print_obituary(&mut self.console, &Panel::at(record, record.now()))?;
        }
        Ok(())
    }

    /// Whoever replays a life must know that it did not come here by itself.
    fn tell_of_jump(&mut self, chapter: &Chapter) -> io::Result<()> {
        let place = match chapter.jump.as_ref().filter(|_| self.decisions.is_some()) {
            Some(Jump::Opening) => "here".to_owned(),
            Some(Jump::Scene(scene)) => format!("to the scene `{scene}`"),
            None => return Ok(()),
        };
        self.beat(&Beat::Debug(format!("jumped {place}")))
    }

    fn beat(&mut self, beat: &Beat) -> io::Result<()> {
        let mark = match beat {
            Beat::Prose(prose) => return self.aside(&prose.to_string()),
            Beat::Menu(menu) => return self.menu(menu),
            Beat::Roll(roll) => format!("Roll: {roll}"),
            Beat::Stats(changes) => {
                changes.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ")
            }
            Beat::Fact(fact) => fact.clone(),
            Beat::Remembered(memory) => format!("Remembered: {memory}"),
            Beat::Debug(what) => format!("Debug: {what}"),
            Beat::Note(note) => format!("Note ({}): {}", note.place(), note.text),
        };
        if !std::mem::replace(&mut self.after_mark, true) {
            self.console.say("")?;
        }
        self.console.say_hanging(&format!("[{mark}]"), 1)
    }

    fn menu(&mut self, menu: &Menu) -> io::Result<()> {
        if let Some(count) = &mut self.decisions {
            *count += 1;
            let heading = format!("Decision {count}:");
            self.aside(&heading)?;
            self.list(menu)?;
        }
        menu.taken().map_or(Ok(()), |taken| self.aside(&format!("> {}", taken.label)))
    }

    pub fn offer(&mut self, menu: &Menu) -> io::Result<()> {
        self.console.say("")?;
        self.list(menu)
    }

    fn list(&mut self, menu: &Menu) -> io::Result<()> {
        let mut number = 0;
        for offer in &menu.offers {
            let line = match &offer.fate {
                Fate::Locked(reason) => format!("-  {} (locked: {reason})", offer.label),
                Fate::Open | Fate::Taken => {
                    number += 1;
                    format!("{number}. {}", offer.label)
                }
            };
            self.console.say_hanging(&line, 3)?;
        }
        Ok(())
    }

    /// Prints a paragraph with a blank line above it.
    pub fn aside(&mut self, text: &str) -> io::Result<()> {
        self.after_mark = false;
        self.console.say("")?;
        self.console.say(text)
    }
}
