//! A scenario on the full screen: turning events into play.

use std::ops::ControlFlow;

use crossterm::event::{KeyEvent, MouseEventKind};

use super::keys::{self, Action};
use super::view::{self, View, Waiting};
use super::{Stop, autosave};
use crate::textio::{Beat, Game, Reply, SaveFile};
use crate::ui::terminal::{Event, Terminal};

const WHEEL_LINES: isize = 3;

pub fn play(game: Game, save: Option<SaveFile>, mouse: bool) -> Result<(), Stop> {
    let mut player = Player { game, save, view: View::default() };
    player.run_on()?;
    let mut terminal = Terminal::open(mouse)?;
    loop {
        terminal.draw(|frame| player.view.draw(frame, &player.game))?;
        if player.handle(terminal.next_event()?)?.is_break() {
            return Ok(());
        }
    }
}

struct Player<'s> {
    game: Game<'s>,
    save: Option<SaveFile>,
    view: View,
}

impl Player<'_> {
    /// Plays up to the next wait.
    fn run_on(&mut self) -> Result<(), Stop> {
        self.view.waiting = loop {
            match self.game.advance()? {
                Beat::Message(passages) => self.view.transcript.push(view::spans(passages)),
                Beat::Clear => self.view.transcript.clear(),
                Beat::Pause => break Waiting::Key,
                Beat::Prompt => break Waiting::Command,
            }
        };
        autosave(&self.game, &mut self.save)
    }

    fn handle(&mut self, event: Event) -> Result<ControlFlow<()>, Stop> {
        let paused = self.view.waiting == Waiting::Key;
        match event {
            Event::Interrupt => return Ok(ControlFlow::Break(())),
            Event::Key(key) => return self.press(key),
            Event::Paste(text) if !paused => self.view.prompt.insert(&text),
            Event::Mouse(mouse) => match mouse.kind {
                MouseEventKind::ScrollUp => self.view.scroll(-WHEEL_LINES),
                MouseEventKind::ScrollDown => self.view.scroll(WHEEL_LINES),
                _ if paused => self.read_on()?,
                _ => {}
            },
            Event::Paste(_) | Event::Resize | Event::Wake => {}
        }
        Ok(ControlFlow::Continue(()))
    }

    fn press(&mut self, key: KeyEvent) -> Result<ControlFlow<()>, Stop> {
        let view = &mut self.view;
        view.unmatched = false;
        match keys::action(key) {
            Some(Action::TogglePanel) => view.toggle_panel(),
            Some(Action::Cancel) if view.panel_is_open() => view.toggle_panel(),
            Some(Action::PageUp) => view.scroll(-view.page()),
            Some(Action::PageDown) => view.scroll(view.page()),
            _ if view.waiting == Waiting::Key => self.read_on()?,
            Some(Action::Submit) => return self.submit(),
            Some(Action::Cancel) => view.prompt.clear(),
            Some(Action::Older) => view.prompt.recall(1),
            Some(Action::Newer) => view.prompt.recall(-1),
            None => view.prompt.edit(key),
        }
        Ok(ControlFlow::Continue(()))
    }

    fn read_on(&mut self) -> Result<(), Stop> {
        if self.view.reveal_text() {
            return Ok(());
        }
        self.view.transcript.mark_read();
        self.game.acknowledge();
        self.run_on()
    }

    fn submit(&mut self) -> Result<ControlFlow<()>, Stop> {
        if self.view.prompt.is_empty() && self.view.reveal_text() {
            return Ok(ControlFlow::Continue(()));
        }
        let (mut echo, line) = (view::prompt_label(&self.game), self.view.prompt.submit());
        match self.game.command(&line)? {
            Reply::Quit => return Ok(ControlFlow::Break(())),
            Reply::Unmatched => self.view.unmatched = true,
            Reply::Accepted => {
                echo.push(line.into());
                self.view.uncover_text();
                self.view.transcript.begin_turn();
                self.view.transcript.push(echo);
                self.run_on()?;
            }
        }
        Ok(ControlFlow::Continue(()))
    }
}
