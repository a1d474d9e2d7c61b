//! An author's commands in plain text.

use std::io;

use super::Game;
use crate::journal::Moment;
use crate::ui::live::Edit;

pub const HINT: &str = "An author also has `debug`, `restart`, `reroll`, `pass`, `fail` and `set LIST`. \
    After saving an edit, press Enter.";

impl Game<'_> {
    /// Says whether the line has been dealt with.
    pub(super) fn obey_author(&mut self, command: &str, rest: &str) -> io::Result<bool> {
        // Whatever was typed was typed at the old text, so a number might now take another choice.
        let is_number = command.starts_with(|c: char| c.is_ascii_digit());
        if self.take_up_edit()? && (is_number || command.is_empty()) {
            return Ok(true);
        }
        let chapter = self.playthrough.record().last_chapter();
        match (command, rest) {
            ("debug", "") => self.print_inspection(chapter)?,
            ("restart" | "reroll", "") => {
                let chapter = self.reading.min(chapter);
                self.playthrough.restart(chapter, command == "reroll");
                return self.print_again(chapter).map(|()| true);
            }
            ("pass" | "fail", "") => {
                self.playthrough.force_next_check(Some(command == "pass"));
                self.transcript.aside(&format!("The next check will {command}."))?;
            }
            ("set", list) if !list.is_empty() => match self.playthrough.impose(list) {
                Ok(()) => return self.print_again(chapter).map(|()| true),
                Err(report) => self.tell_lines(&report.render(false)),
            },
            _ => return Ok(false),
        }
        self.offer().map(|()| true)
    }

    /// Says whether there was an edit.
    fn take_up_edit(&mut self) -> io::Result<bool> {
        let Some(live) = &mut self.live else { return Ok(false) };
        match live.catch_up(self.playthrough, self.reading) {
            None => return Ok(false),
            Some(Edit::Taken { .. }) => {
                self.transcript.aside("Reloaded.")?;
                self.print_again(self.reading)?;
            }
            Some(Edit::Refused) => {
                let errors =
                    live.errors.iter().map(|report| report.without_warnings().render(false));
                let message =
                    errors.collect::<String>() + "Not reloaded: the old text is still running.";
                self.tell_lines(&message);
                self.offer()?;
            }
        }
        Ok(true)
    }

    fn print_again(&mut self, chapter: usize) -> io::Result<()> {
        self.transcript.printed = Moment { chapter, events: 0 };
        self.catch_up()
    }

    fn print_inspection(&mut self, chapter: usize) -> io::Result<()> {
        let Some(inspection) = self.playthrough.inspect(chapter) else { return Ok(()) };
        self.transcript.aside(&format!("== Debug: {} ==", inspection.file_and_line))?;
        for (title, rows) in &inspection.sections {
            self.transcript.aside(&format!("{title}:"))?;
            for row in rows {
                let verdict = row.verdict.map_or("", |held| if held { "yes " } else { "no  " });
                let line = format!("{}{verdict}{}", "  ".repeat(row.depth + 1), row.text);
                self.transcript.console.say_hanging(&line, 6)?;
            }
        }
        Ok(())
    }

    fn tell_lines(&mut self, text: &str) {
        text.lines().for_each(|line| self.transcript.console.tell(line));
    }
}
