//! The game's screens with no terminal behind them.

use std::io::{self, Sink};
use std::path::Path;

use crossterm::event::KeyCode;
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::{Terminal, TerminalOptions, Viewport};

use crate::compile::{self, Content};
use crate::save::Store;
use crate::ui::game::{Game, Home, Title};
use crate::ui::terminal::Event;
use crate::ui::wrap::width;

/// Takes keys and draws frames as the binary does, down to the escape codes, which it discards.
pub struct Screens {
    game: Game,
    terminal: Terminal<CrosstermBackend<Sink>>,
    frame: Buffer,
}

impl Screens {
    /// The title screen of the world in `content`. Every new life has seed 1, and is saved only if
    /// there are `saves`.
    ///
    /// # Panics
    /// If the world does not build.
    pub fn open(content: &Path, saves: Option<&Path>, columns: u16, rows: u16) -> Self {
        let built = compile::build(&Content::read(content)).into_world();
        let world = built.unwrap_or_else(|report| panic!("{}", report.render(false)));
        let mut home = Home::in_world(world.clone(), saves.map(|saves| Store::new(saves.into())));
        (home.saving, home.next_seed) = (saves.is_some(), || 1);
        let title = Title::of(world, &home);
        let (game, frame) = (Game::new(home, title), Buffer::default());
        let mut screens = Self { game, terminal: terminal(columns, rows), frame };
        screens.draw();
        screens
    }

    /// Handles a key, draws the frame that follows, and saves.
    pub fn press(&mut self, key: KeyCode) -> &mut Self {
        self.press_and_draw(key).save()
    }

    pub fn save(&mut self) -> &mut Self {
        if self.game.save() { self.draw() } else { self }
    }

    /// Only the part of [`Self::press`] that the player waits for.
    pub fn press_and_draw(&mut self, key: KeyCode) -> &mut Self {
        _ = self.game.handle(Event::Key(key.into()));
        self.draw()
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.terminal = terminal(columns, rows);
        self.draw()
    }

    /// The last frame, without its styles.
    pub fn text(&self) -> String {
        let mut text = String::new();
        for row in self.frame.area.rows() {
            let (mut line, mut x) = (String::new(), 0);
            while let Some(cell) = self.frame.cell((x, row.y)) {
                line += cell.symbol();
                x += width(cell.symbol()).max(1) as u16;
            }
            text += line.trim_end();
            text.push('\n');
        }
        text
    }

    fn draw(&mut self) -> &mut Self {
        let drawn = self.terminal.draw(|frame| self.game.draw(frame));
        self.frame.clone_from(drawn.expect("a sink takes anything").buffer);
        self
    }
}

fn terminal(columns: u16, rows: u16) -> Terminal<CrosstermBackend<Sink>> {
    let options = TerminalOptions { viewport: Viewport::Fixed(Rect::new(0, 0, columns, rows)) };
    Terminal::with_options(CrosstermBackend::new(io::sink()), options)
        .expect("a fixed viewport asks nothing of a terminal")
}

/// Takes the real terminal and then panics, as a bug of ours would.
///
/// # Panics
/// Always.
pub fn panic_on_screen() {
    let _terminal = crate::ui::terminal::Terminal::open(true);
    // Another thread's panic does not unwind this one, so only the hook can give the terminal back.
    _ = std::thread::spawn(|| panic!("a bug on purpose")).join();
}
