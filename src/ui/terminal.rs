//! The one owner of the terminal: it takes the screen, delivers events and always gives it back.
//!
//! SIGTERM and a closed terminal end the process without returning to the caller, so a game saves
//! before it waits for an event.

mod modes;
mod reader;
#[cfg(unix)]
mod signals;

use std::collections::VecDeque;
use std::io::{self, BufWriter, Stdout};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crossterm::event::{self as raw, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use crossterm::event::{MouseEvent, MouseEventKind};
use crossterm::style::Colored;
use crossterm::terminal::{BeginSynchronizedUpdate, EndSynchronizedUpdate};
use crossterm::{execute, queue};
use ratatui::Frame;
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;
use ratatui::style::Color;

use super::wrap::width;
use crate::text::one_line;
use reader::Reader;

/// Something to act on. Draw again after any of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// A press or a repeat, never a release.
    Key(KeyEvent),
    /// A button going down or the wheel turning.
    Mouse(MouseEvent),
    /// Pasted text, made inert and put on one line.
    Paste(String),
    /// The size changed, or the screen came back after Ctrl-Z.
    Resize,
    /// Another thread called [`Waker::wake`].
    Wake,
    /// Ctrl-C: leave now.
    Interrupt,
}

/// Events that arrived together.
type Batch = io::Result<Vec<Event>>;

/// Lets another thread end the wait in [`Terminal::next_event`].
#[derive(Clone, Debug)]
pub struct Waker(Sender<Batch>);

impl Waker {
    pub fn wake(&self) {
        _ = self.0.send(Ok(vec![Event::Wake]));
    }
}

/// The full screen, held until this is dropped.
pub struct Terminal {
    screen: ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>,
    mouse: bool,
    reader: Option<Reader>,
    sender: Sender<Batch>,
    receiver: Receiver<Batch>,
    queue: VecDeque<io::Result<Event>>,
}

impl Terminal {
    pub fn open(mouse: bool) -> io::Result<Self> {
        #[cfg(unix)]
        signals::watch()?;
        let output = BufWriter::with_capacity(1 << 16, io::stdout());
        let screen = ratatui::Terminal::new(CrosstermBackend::new(output))?;
        let (sender, receiver) = mpsc::channel();
        let mut terminal =
            Self { screen, mouse, reader: None, sender, receiver, queue: VecDeque::new() };
        terminal.take()?;
        Ok(terminal)
    }

    /// Draws one frame, without its colours under `NO_COLOR`.
    pub fn draw(&mut self, render: impl FnOnce(&mut Frame)) -> io::Result<()> {
        // A terminal that knows these marks never shows half a frame, and the rest ignore them.
        queue!(self.screen.backend_mut(), BeginSynchronizedUpdate)?;
        self.screen.draw(|frame| {
            render(frame);
            separate_voicing_marks(frame.buffer_mut());
            // Left to itself, crossterm would drop bold and reverse along with the colours.
            if Colored::ansi_color_disabled_memoized() {
                for cell in &mut frame.buffer_mut().content {
                    cell.set_fg(Color::Reset).set_bg(Color::Reset);
                }
            }
        })?;
        execute!(self.screen.backend_mut(), EndSynchronizedUpdate)
    }

    /// Sleeps until something happens. Ctrl-Z is dealt with here.
    pub fn next_event(&mut self) -> io::Result<Event> {
        loop {
            match self.queue.pop_front().transpose()? {
                #[cfg(unix)]
                Some(Event::Key(key)) if is_control(key, 'z') => {
                    self.lend(signals::suspend)??;
                    return Ok(Event::Resize);
                }
                Some(event) => return Ok(event),
                None => self.enqueue(self.receiver.recv().map_err(io::Error::other)?),
            }
        }
    }

    /// Whether a key, click or paste is already waiting, made before the player saw what is next.
    pub fn has_queued_input(&mut self) -> bool {
        while let Ok(batch) = self.receiver.try_recv() {
            self.enqueue(batch);
        }
        self.queue.iter().any(|event| !matches!(event, Ok(Event::Resize | Event::Wake)))
    }

    /// The next event, if one comes in time. It stays in the queue.
    pub fn peek(&mut self, patience: Duration) -> Option<&Event> {
        if self.queue.is_empty() {
            self.enqueue(self.receiver.recv_timeout(patience).ok()?);
        }
        self.queue.front()?.as_ref().ok()
    }

    /// SIGTERM and a closed terminal wait until this is dropped, so that a save can be finished.
    pub fn put_off_exit() -> MutexGuard<'static, ()> {
        static REPRIEVE: Mutex<()> = Mutex::new(());
        REPRIEVE.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn waker(&self) -> Waker {
        Waker(self.sender.clone())
    }

    /// Gives the terminal and its keys to `borrower`, such as an editor. Draw again afterwards.
    pub fn lend<T>(&mut self, borrower: impl FnOnce() -> T) -> io::Result<T> {
        if let Some(reader) = self.reader.take() {
            reader.stop();
        }
        modes::leave(modes::Holder::Borrower);
        let result = borrower();
        self.take()?;
        Ok(result)
    }

    fn take(&mut self) -> io::Result<()> {
        modes::enter(self.mouse)?;
        // The screen is blank now, so the next frame must not be compared with the last.
        self.screen.swap_buffers();
        self.reader = Some(Reader::start(self.sender.clone())?);
        Ok(())
    }

    fn enqueue(&mut self, batch: Batch) {
        match batch {
            Ok(events) => self.queue.extend(events.into_iter().map(Ok)),
            Err(error) => self.queue.push_back(Err(error)),
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Some(reader) = self.reader.take() {
            reader.dismiss();
        }
        modes::leave(modes::Holder::Shell);
    }
}

impl Event {
    fn from_raw(event: raw::Event) -> Option<Self> {
        use MouseEventKind::{Down, ScrollDown, ScrollUp};
        match event {
            raw::Event::Key(key) if key.kind == KeyEventKind::Release => None,
            raw::Event::Key(key) if is_control(key, 'c') => Some(Self::Interrupt),
            raw::Event::Key(key) => Some(Self::Key(key)),
            raw::Event::Mouse(mouse) => {
                matches!(mouse.kind, Down(_) | ScrollDown | ScrollUp).then_some(Self::Mouse(mouse))
            }
            // Terminals paste a line break as a carriage return.
            raw::Event::Paste(text) => Some(Self::Paste(one_line(&text.replace('\r', "\n")))),
            raw::Event::Resize(..) => Some(Self::Resize),
            raw::Event::FocusGained | raw::Event::FocusLost => None,
        }
    }
}

/// To ratatui `ｶﾞ` is one wide cell, which writing on its left half erases. To a terminal it is two
/// cells, and the mark would stay behind.
fn separate_voicing_marks(buffer: &mut Buffer) {
    for index in 1..buffer.content.len() {
        let symbol = buffer.content[index - 1].symbol();
        if let Some(kana) = symbol.strip_suffix(['ﾞ', 'ﾟ']).filter(|kana| width(kana) > 0) {
            let (kana, mark) = (kana.to_owned(), symbol[kana.len()..].to_owned());
            let mut marked = buffer.content[index - 1].clone();
            marked.set_symbol(&mark);
            let next = index - 1 + width(&kana);
            buffer.content[index - 1].set_symbol(&kana);
            if let Some(cell) = buffer.content.get_mut(next) {
                *cell = marked;
            }
        }
    }
}

fn is_control(key: KeyEvent, letter: char) -> bool {
    key.code == KeyCode::Char(letter) && key.modifiers == KeyModifiers::CONTROL
}

#[cfg(test)]
mod tests {
    use ratatui::layout::Rect;
    use ratatui::style::Style;

    use super::*;

    #[test]
    fn a_half_width_voicing_mark_is_erased_with_its_kana() {
        let blank = Buffer::empty(Rect::new(0, 0, 6, 1));
        let mut drawn = blank.clone();
        drawn.set_string(0, 0, "ﾊﾟﾝｶﾞ", Style::new());
        separate_voicing_marks(&mut drawn);
        let written: String = blank.diff(&drawn).iter().map(|(.., cell)| cell.symbol()).collect();
        assert_eq!(written, "ﾊﾟﾝｶﾞ");
        assert_eq!(drawn.diff(&blank).len(), 5);
    }
}
