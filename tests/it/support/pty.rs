//! Drives the real binary in a pseudo-terminal, and reads its screen as a terminal would show it.

use std::ffi::OsStr;
use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize};
use rustix::process::{Pid, kill_process};

pub use rustix::process::Signal;

pub const BINARY: &str = env!("CARGO_BIN_EXE_threescore");

const FRAME_BEGINS: &[u8] = b"\x1b[?2026h";
const FRAME_ENDS: &[u8] = b"\x1b[?2026l";

/// Only a failing test waits this long.
const DEADLINE: Duration = Duration::from_secs(30);

/// A command for the binary, free of the settings of whoever runs the tests. Add `env` or `cwd`.
pub fn threescore(args: impl IntoIterator<Item = impl AsRef<OsStr>>) -> CommandBuilder {
    let mut command = program(BINARY);
    command.args(args);
    command
}

/// As [`threescore`], for another program, such as a shell that will run [`BINARY`] as a job.
pub fn program(name: &str) -> CommandBuilder {
    let mut command = CommandBuilder::new(name);
    command.env_clear();
    command.env("PATH", std::env::var_os("PATH").unwrap_or_default());
    command.env("TERM", "xterm-256color");
    command.cwd(env!("CARGO_MANIFEST_DIR"));
    command
}

/// A running program. Dropping this kills it.
pub struct Pty {
    master: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    /// Output that is held back, as a terminal holds it, until its frame is complete.
    unfinished: Vec<u8>,
}

impl Pty {
    pub fn spawn(command: CommandBuilder, columns: u16, rows: u16) -> Self {
        let pair = portable_pty::native_pty_system().openpty(size(columns, rows)).unwrap();
        let child = pair.slave.spawn_command(command).unwrap();
        let mut reader = pair.master.try_clone_reader().unwrap();
        let (sender, output) = mpsc::channel();
        thread::spawn(move || {
            let mut bytes = [0; 1 << 14];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                _ = sender.send(bytes[..count].to_vec());
            }
        });
        let keyboard = pair.master.take_writer().unwrap();
        let parser = vt100::Parser::new(at_least_one(rows), at_least_one(columns), 0);
        Self { master: pair.master, child, keyboard, output, parser, unfinished: Vec::new() }
    }

    /// Types keys as a terminal sends them: `\r` is Enter, `\x03` Ctrl-C, `\x1b[A` Up.
    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.parser.set_size(at_least_one(rows), at_least_one(columns));
        self.master.resize(size(columns, rows)).unwrap();
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        let pid = Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap();
        kill_process(pid, signal).unwrap();
        self
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        self.wait_until(text, |screen| screen.contents().contains(text))
    }

    /// Reads output until `holds`. `what` names the wait if it fails.
    #[track_caller]
    pub fn wait_until(&mut self, what: &str, holds: impl Fn(&vt100::Screen) -> bool) -> &mut Self {
        let deadline = Instant::now() + DEADLINE;
        while !holds(self.screen()) {
            let running = self.read(deadline, what);
            assert!(running, "ended while waiting for {what:?}:\n{}", self.text());
        }
        self
    }

    /// Reads all the remaining output first, so that the screen is as the program left it.
    #[track_caller]
    pub fn wait_for_exit(&mut self) -> ExitStatus {
        let deadline = Instant::now() + DEADLINE;
        while self.read(deadline, "the exit") {}
        self.child.wait().unwrap()
    }

    /// The screen as of the last wait, with its colours, cursor and modes.
    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn text(&self) -> String {
        self.screen().contents()
    }

    pub fn is_raw(&self) -> bool {
        let flags = self.master.get_termios().unwrap().local_flags;
        !flags.iter_names().any(|(name, _)| name == "ICANON")
    }

    /// Fails unless every mode is as a shell expects it.
    #[track_caller]
    pub fn assert_given_back(&self) {
        let screen = self.screen();
        assert!(!self.is_raw(), "raw mode is still on");
        assert!(!screen.alternate_screen(), "the alternate screen is still on");
        assert!(!screen.hide_cursor(), "the cursor is still hidden");
        assert!(!screen.bracketed_paste(), "bracketed paste is still on");
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    }

    /// Takes in some output, or returns false if there will be no more.
    #[track_caller]
    fn read(&mut self, deadline: Instant, what: &str) -> bool {
        match self.output.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
            Ok(bytes) => {
                self.unfinished.extend(bytes);
                let last = |mark: &[u8]| memchr::memmem::rfind(&self.unfinished, mark);
                let open_frame = last(FRAME_BEGINS).filter(|&begun| Some(begun) > last(FRAME_ENDS));
                let ready = open_frame.unwrap_or(self.unfinished.len());
                self.parser.process(self.unfinished.drain(..ready).as_slice());
            }
            Err(RecvTimeoutError::Disconnected) => return false,
            Err(RecvTimeoutError::Timeout) => {
                panic!("waited in vain for {what:?}:\n{}", self.text())
            }
        }
        true
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            _ = self.child.kill();
            _ = self.child.wait();
        }
    }
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}

fn at_least_one(length: u16) -> NonZeroU16 {
    NonZeroU16::new(length).unwrap_or(NonZeroU16::MIN)
}
