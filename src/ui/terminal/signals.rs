//! Unix signals, job control and the terminal being closed.

use std::sync::atomic::{AtomicBool, Ordering};
use std::{io, process, thread};

use rustix::event::{PollFd, PollFlags, poll};
use rustix::process::{Signal, kill_current_process_group};
use signal_hook::consts::{SIGHUP, SIGTERM, SIGWINCH, TERM_SIGNALS};
use signal_hook::iterator::Signals;
use signal_hook::low_level::{emulate_default_handler, raise};

use super::Terminal;
use super::modes::{self, Holder};

/// Starts the watches, which last as long as the process.
pub fn watch() -> io::Result<()> {
    static WATCHING: AtomicBool = AtomicBool::new(false);
    if !WATCHING.swap(true, Ordering::SeqCst) {
        let mut signals = Signals::new(TERM_SIGNALS.iter().chain([&SIGHUP]))?;
        thread::Builder::new().spawn(move || signals.forever().for_each(die_of))?;
        thread::Builder::new().spawn(exit_on_hangup)?;
    }
    Ok(())
}

/// Stops the whole job, as Ctrl-Z does outside raw mode, and returns when it is resumed.
pub fn suspend() -> io::Result<()> {
    Ok(kill_current_process_group(Signal::TSTP)?)
}

/// Ends the reader's wait, as nothing but a key or a resize can.
pub fn feign_resize() {
    _ = raise(SIGWINCH);
}

fn die_of(signal: i32) {
    // Ctrl-C in an editor that we started reaches us too, and is not meant for us.
    if !matches!(signal, SIGTERM | SIGHUP) && *modes::holder() == Holder::Borrower {
        return;
    }
    let _saved = Terminal::put_off_exit();
    // Holding the lock keeps a frame from being drawn after the screen is given back.
    let _output = io::stdout().lock();
    modes::leave(Holder::Shell);
    _ = emulate_default_handler(signal);
}

/// SIGHUP does not always arrive, and crossterm would then read the dead terminal for ever.
fn exit_on_hangup() {
    let input = io::stdin();
    let mut watched = [PollFd::new(&input, PollFlags::empty())];
    while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
    if watched[0].revents().contains(PollFlags::HUP) {
        let _saved = Terminal::put_off_exit();
        process::exit(128 + SIGHUP);
    }
}
