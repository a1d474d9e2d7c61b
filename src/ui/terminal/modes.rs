//! Switching the terminal's modes on, and off again from any thread.

use std::sync::{Mutex, MutexGuard, Once, PoisonError};
use std::{io, panic, process};

use crossterm::cursor::Show;
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::execute;
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};

/// Who the terminal is set up for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Holder {
    Shell,
    Game,
    Borrower,
}

static HOLDER: Mutex<Holder> = Mutex::new(Holder::Shell);

pub fn holder() -> MutexGuard<'static, Holder> {
    HOLDER.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn enter(mouse: bool) -> io::Result<()> {
    static HOOK: Once = Once::new();
    HOOK.call_once(leave_on_panic);
    let mut output = io::stdout().lock();
    *holder() = Holder::Game;
    terminal::enable_raw_mode()?;
    execute!(output, EnterAlternateScreen, Clear(ClearType::All))?;
    // An old Windows console has no paste mode, and is playable without it.
    _ = execute!(output, EnableBracketedPaste);
    if mouse {
        execute!(output, EnableMouseCapture)?;
    }
    Ok(())
}

/// Undoes [`enter`], and says whether there was anything to undo. The terminal may be gone, so
/// every step is tried and none is reported.
pub fn leave(next: Holder) -> bool {
    let mut output = io::stdout().lock();
    let held = std::mem::replace(&mut *holder(), next) == Holder::Game;
    if held {
        _ = execute!(output, DisableMouseCapture);
        _ = execute!(output, DisableBracketedPaste);
        _ = execute!(output, terminal::EndSynchronizedUpdate, LeaveAlternateScreen, Show);
        _ = terminal::disable_raw_mode();
    }
    held
}

fn leave_on_panic() {
    const PANICKED: i32 = 101;
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        let held = leave(Holder::Shell);
        report(info);
        // If another thread panicked, the game would otherwise go on drawing over the shell.
        if held {
            process::exit(PANICKED);
        }
    }));
}
