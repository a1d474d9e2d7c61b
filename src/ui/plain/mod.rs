//! The whole game as lines of text, for screen readers, pipes and tests.

mod panel;
mod transcript;
mod workbench;

use std::io;

pub use transcript::print_life;

use super::lines::Console;
use super::live::Live;
use crate::compile::Content;
use crate::journal::{Moment, Panel};
use crate::playthrough::Playthrough;
use transcript::Transcript;

const COMMANDS: &str = "`life`, `undo`, `note TEXT` or `quit`";

/// A script may feed numbers without end. This many after the obituary count as `quit`.
const MOST_SURPLUS_NUMBERS: usize = 1000;

/// Plays until the player quits or the input ends. `from` is the first chapter to print.
/// An author's content is `watched`.
pub fn play(
    playthrough: &mut Playthrough,
    from: usize,
    watched: Option<Content>,
) -> io::Result<()> {
    let live = watched.map(|content| Live::start(content, || {}));
    let mut game = Game {
        playthrough,
        transcript: Transcript::new(Console::open(), from),
        surplus: 0,
        live,
        reading: from,
    };
    game.transcript.introduce(game.playthrough.record())?;
    game.catch_up()?;
    while game.can_go_on() {
        if game.transcript.console.is_interactive() {
            game.transcript.console.prompt("> ")?;
        }
        match game.transcript.console.read_line()? {
            Some(line) if !line.eq_ignore_ascii_case("quit") => game.obey(&line)?,
            _ => break,
        }
    }
    game.transcript.console.flush()
}

struct Game<'a> {
    playthrough: &'a mut Playthrough,
    transcript: Transcript,
    /// How many numbers have come since the obituary.
    surplus: usize,
    /// Present for an author.
    live: Option<Live>,
    /// The first chapter of what was printed last.
    reading: usize,
}

impl Game<'_> {
    /// After the obituary there is still `undo`, unless there was never a choice to take back.
    fn can_go_on(&self) -> bool {
        let record = self.playthrough.record();
        let may_undo = record.death.is_some() && record.decisions().next().is_some();
        record.open_menu().is_some() || (may_undo && self.surplus < MOST_SURPLUS_NUMBERS)
    }

    fn obey(&mut self, line: &str) -> io::Result<()> {
        let (command, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        if self.live.is_some() && self.obey_author(&command.to_lowercase(), rest.trim())? {
            return Ok(());
        }
        let now = self.playthrough.record().now();
        match (command.to_lowercase().as_str(), rest.trim()) {
            ("life", "") => panel::print(
                &mut self.transcript.console,
                &Panel::at(self.playthrough.record(), now),
            )?,
            ("undo", "") if let Some(moment) = self.playthrough.record().last_choice() => {
                self.playthrough.go_back_to(moment);
                self.transcript.aside("Undone.")?;
                self.transcript.printed = Moment { events: 0, ..moment };
                return self.catch_up();
            }
            ("undo", "") => self.transcript.aside("There is nothing to undo.")?,
            ("note", text) if !text.is_empty() => {
                self.playthrough.pin_note(now, text);
                self.transcript.aside("Noted.")?;
                self.tell_notices();
            }
            (number, "") if self.choose(number) => return self.catch_up(),
            (number, "") if number.parse::<usize>().is_ok() && self.is_piped_past_death() => {
                self.surplus += 1;
            }
            _ => self.hint()?,
        }
        self.offer()
    }

    fn is_piped_past_death(&self) -> bool {
        self.playthrough.record().death.is_some() && !self.transcript.console.is_interactive()
    }

    fn choose(&mut self, number: &str) -> bool {
        let nth = number
            .trim_end_matches('.')
            .parse::<usize>()
            .ok()
            .and_then(|number| number.checked_sub(1));
        nth.is_some_and(|nth| self.playthrough.choose(nth))
    }

    fn hint(&mut self) -> io::Result<()> {
        if self.live.is_some() {
            self.transcript.aside(workbench::HINT)?;
        }
        self.transcript.aside(&match self
            .playthrough
            .record()
            .open_menu()
            .map(|menu| menu.pickable().count())
        {
            Some(1) => format!("Type 1, or {COMMANDS}."),
            Some(choices) => format!("Type a number from 1 to {choices}, or {COMMANDS}."),
            None => format!("This life is over. Type {COMMANDS}."),
        })
    }

    fn catch_up(&mut self) -> io::Result<()> {
        self.surplus = 0;
        self.reading = self.transcript.printed.chapter;
        self.transcript.catch_up(self.playthrough.record())?;
        // Beside the menu, where a long chapter cannot scroll them away.
        self.tell_notices();
        if self.playthrough.record().death.is_some()
            && self.can_go_on()
            && self.transcript.console.is_interactive()
        {
            self.hint()?;
        }
        self.offer()
    }

    fn offer(&mut self) -> io::Result<()> {
        self.playthrough.record().open_menu().map_or(Ok(()), |menu| self.transcript.offer(menu))
    }

    fn tell_notices(&mut self) {
        for notice in self.playthrough.take_notices() {
            self.transcript.console.tell(&notice.to_string());
        }
    }
}
