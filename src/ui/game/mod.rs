//! The life game on the full screen. Events become actions, actions change a screen, and drawing
//! only reads. Whatever a screen wants beyond itself, it asks for with a [`Step`].

mod birth;
mod bookmark;
mod canvas;
mod chapter;
mod haste;
mod home;
mod keys;
mod lives;
mod obituary;
mod overlay;
mod pager;
mod panel;
mod play;
mod reading;
mod replay;
mod search;
mod sheet;
mod story;
mod title;
mod workbench;

use std::io;
use std::ops::ControlFlow;
use std::process::Command;

use crossterm::event::{MouseEvent, MouseEventKind};
use ratatui::Frame;
use ratatui::layout::Position;

pub use home::Home;
pub use play::Play;
pub use replay::Replay;
pub use title::Title;

use super::live::Live;
use super::prompt::Prompt;
use super::terminal::{Event, Terminal};
use crate::compile::Content;
use crate::disk::FileError;
use birth::Birth;
use canvas::{Canvas, Targets};
use haste::Haste;
use keys::{Action, Keys, Mode};
use lives::Lives;
use overlay::{Overlay, Reply};

const WHEEL_LINES: isize = 3;

pub enum Screen {
    Title(Title),
    Birth(Box<Birth>),
    Lives(Lives),
    Play(Box<Play>),
    Replay(Box<Replay>),
}

/// What follows an action.
enum Step {
    Stay,
    /// Shows a message above the footer until the next key.
    Tell(String),
    Open(Overlay),
    Go(Screen),
    /// Gives the terminal to another program until it ends.
    Lend(Command),
    Quit,
}

/// Why an action could not be carried out. The screen stays as it was.
#[derive(Debug)]
pub struct Refusal(String);

type Acted = Result<Step, Refusal>;

pub struct Game {
    home: Home,
    screen: Screen,
    overlay: Option<Overlay>,
    notices: Vec<String>,
    /// What the mouse could hit in the last frame.
    targets: Targets,
    /// Present for an author.
    live: Option<Live>,
    /// A program that is waiting for the terminal.
    borrower: Option<Command>,
}

/// Plays until the player leaves, and gives the screen that they left from. An author's
/// content is `watched`.
pub fn run(
    home: Home,
    screen: Screen,
    watched: Option<Content>,
    mouse: bool,
) -> io::Result<Screen> {
    let mut game = Game::new(home, screen);
    let mut terminal = Terminal::open(mouse)?;
    let waker = terminal.waker();
    game.live = watched.map(|content| Live::start(content, move || waker.wake()));
    let mut haste = Haste::default();
    game.show(&mut terminal)?;
    loop {
        let event = terminal.next_event()?;
        if haste.refuses(&event, game.would_choose(&event), &mut terminal) {
            game.show(&mut terminal)?;
            continue;
        }
        let reprieve = Terminal::put_off_exit();
        if game.handle(event).is_break() {
            return Ok(game.screen);
        }
        game.show(&mut terminal)?;
        drop(reprieve);
        if let Some(mut command) = game.borrower.take() {
            let failure = terminal.lend(|| command.status())?.err();
            let program = command.get_program().display();
            game.notices.extend(failure.map(|error| format!("Cannot run {program}: {error}")));
            game.show(&mut terminal)?;
        }
    }
}

impl Game {
    pub fn new(home: Home, screen: Screen) -> Self {
        let targets = Targets::default();
        let mut game = Self {
            home,
            screen,
            overlay: None,
            notices: Vec::new(),
            targets,
            live: None,
            borrower: None,
        };
        game.gather_notices();
        game
    }

    /// Draws and then saves, so that no frame waits for the disk. It saves even if it cannot draw.
    fn show(&mut self, terminal: &mut Terminal) -> io::Result<()> {
        // Only a choice that has been drawn can be taken, so keys typed ahead take none.
        let mut draw = |game: &mut Self| match terminal.has_queued_input() {
            true => Ok(()),
            false => terminal.draw(|frame| game.draw(frame)),
        };
        let drawn = draw(self);
        if self.save() { drawn.and_then(|()| draw(self)) } else { drawn }
    }

    /// Writes what the last action changed, and says whether that leaves something new to show.
    pub fn save(&mut self) -> bool {
        let Screen::Play(play) = &mut self.screen else { return false };
        let before = (self.notices.len(), play.playthrough.is_unsaved());
        play.playthrough.save_if_owed();
        self.notices.extend(play.take_notices());
        before != (self.notices.len(), play.playthrough.is_unsaved())
    }

    pub fn draw(&mut self, frame: &mut Frame) {
        let mut canvas = Canvas::new(frame);
        let area = canvas.notices(&self.notices);
        match &mut self.screen {
            Screen::Title(title) => title.draw(&mut canvas, area),
            Screen::Birth(birth) => birth.draw(&mut canvas, area),
            Screen::Lives(lives) => lives.draw(&mut canvas, area),
            Screen::Play(play) => {
                play.draw(
                    &mut canvas,
                    area,
                    self.live.as_ref().is_some_and(|live| live.errors.is_some()),
                );
            }
            Screen::Replay(replay) => replay.draw(&mut canvas, area),
        }
        if let Some(overlay) = &mut self.overlay {
            canvas.recede();
            overlay.draw(&mut canvas);
        }
        canvas.footer(self.keys());
        self.targets = canvas.finish();
    }

    pub fn handle(&mut self, event: Event) -> ControlFlow<()> {
        let action = self.action(&event);
        match (event, action) {
            (Event::Interrupt, _) => return ControlFlow::Break(()),
            (_, Some(action)) => return self.act(action),
            (Event::Key(key), None) => self.prompt().into_iter().for_each(|line| line.edit(key)),
            (Event::Paste(text), _) => {
                self.prompt().into_iter().for_each(|line| line.insert(&text))
            }
            (Event::Wake, None) => return self.take_up_edit(),
            (Event::Mouse(_) | Event::Resize, None) => {}
        }
        ControlFlow::Continue(())
    }

    fn take_up_edit(&mut self) -> ControlFlow<()> {
        let (Screen::Play(play), Some(live)) = (&mut self.screen, &mut self.live) else {
            return ControlFlow::Continue(());
        };
        let Some(step) = play.take_up_edit(live) else { return ControlFlow::Continue(()) };
        self.home.change_world(play.playthrough.world().clone());
        self.overlay.take_if(|overlay| overlay.is_report());
        self.notices.clear();
        // An open question keeps the keyboard. The header says that there are errors.
        let is_blocked = self.overlay.is_some() && matches!(step, Step::Open(_));
        self.follow(Ok(if is_blocked { Step::Stay } else { step }))
    }

    fn keys(&self) -> Keys {
        let authoring = self.live.is_some() && matches!(self.screen, Screen::Play(_));
        Keys { mode: self.mode(), authoring }
    }

    fn mode(&self) -> Mode {
        match (&self.overlay, &self.screen) {
            (Some(overlay), _) => overlay.mode(),
            (None, Screen::Title(_)) => Mode::Title,
            (None, Screen::Birth(birth)) => birth.mode(),
            (None, Screen::Lives(_)) => Mode::Lives,
            (None, Screen::Play(play)) => play.mode(),
            (None, Screen::Replay(replay)) => replay.mode(),
        }
    }

    /// The line that takes whatever keys the table leaves.
    fn prompt(&mut self) -> Option<&mut Prompt> {
        match (&mut self.overlay, &mut self.screen) {
            (Some(overlay), _) => overlay.prompt(),
            (None, Screen::Birth(birth)) => birth.prompt(),
            _ => None,
        }
    }

    fn action(&self, event: &Event) -> Option<Action> {
        match *event {
            Event::Key(key) => self.keys().action(key),
            Event::Mouse(MouseEvent { kind, column, row, .. }) => {
                let at = Position::new(column, row);
                match kind {
                    MouseEventKind::ScrollUp => Some(self.targets.wheel(at, -WHEEL_LINES)),
                    MouseEventKind::ScrollDown => Some(self.targets.wheel(at, WHEEL_LINES)),
                    MouseEventKind::Down(button) if button.is_left() => self.targets.click(at),
                    _ => None,
                }
            }
            _ => None,
        }
    }

    fn would_choose(&self, event: &Event) -> bool {
        match (&self.screen, &self.overlay, self.action(event)) {
            (Screen::Play(play), None, Some(action)) => play.choice_made_by(action).is_some(),
            _ => false,
        }
    }

    fn act(&mut self, action: Action) -> ControlFlow<()> {
        self.notices.clear();
        let acted = match self.overlay.as_mut().map(|overlay| overlay.act(action)) {
            None => self.act_on_screen(action),
            Some(None) => Ok(Step::Stay),
            Some(Some(reply)) => {
                self.overlay = None;
                self.take_reply(reply)
            }
        };
        self.follow(acted)?;
        // An edit saved while another screen was showing has been waiting for a life to go into.
        self.take_up_edit()
    }

    fn follow(&mut self, acted: Acted) -> ControlFlow<()> {
        match acted {
            Ok(Step::Stay) => {}
            Ok(Step::Tell(notice)) => self.notices.push(notice),
            Ok(Step::Open(overlay)) => self.overlay = Some(overlay),
            Ok(Step::Go(screen)) => (self.screen, self.targets) = (screen, Targets::default()),
            Ok(Step::Lend(command)) => self.borrower = Some(command),
            Ok(Step::Quit) => return ControlFlow::Break(()),
            Err(Refusal(why)) => self.overlay = Some(Overlay::text("That cannot be done", why)),
        }
        self.gather_notices();
        ControlFlow::Continue(())
    }

    fn act_on_screen(&mut self, action: Action) -> Acted {
        if action == Action::Help {
            return Ok(Step::Open(Overlay::help(self.keys())));
        }
        let home = &mut self.home;
        match &mut self.screen {
            Screen::Play(play) => match (action, &self.live) {
                (Action::Tool(tool), Some(live)) => play.use_tool(tool, live),
                _ => play.act(action, home),
            },
            _ if action == Action::Quit => Ok(Step::Quit),
            Screen::Title(title) => title.act(action, home),
            Screen::Birth(birth) => birth.act(action, home),
            Screen::Lives(lives) => lives.act(action, home),
            Screen::Replay(replay) => replay.act(action, home),
        }
    }

    fn take_reply(&mut self, reply: Reply) -> Acted {
        let home = &mut self.home;
        match (reply, &mut self.screen) {
            (Reply::Act(action), _) => self.act_on_screen(action),
            (Reply::Confirmed(action), Screen::Play(play)) => play.leave(action, home),
            (Reply::Confirmed(_), Screen::Lives(lives)) => lives.delete(),
            (Reply::Typed(action, text), Screen::Play(play)) => play.answer(action, &text),
            (Reply::Typed(action, text), Screen::Replay(replay)) => {
                replay.answer(action, &text, home)
            }
            _ => Ok(Step::Stay),
        }
    }

    fn gather_notices(&mut self) {
        match &mut self.screen {
            Screen::Play(play) => self.notices.extend(play.take_notices()),
            Screen::Title(title) => self.notices.extend(title.take_notice()),
            _ => {}
        }
    }
}

impl From<FileError> for Refusal {
    fn from(error: FileError) -> Self {
        Self(error.to_string())
    }
}
