//! The console of `--plain`: lines of text out, lines of text in, and no escape codes.

use std::io::{self, BufRead, BufWriter, IsTerminal, Read, Stdout, Write};

use super::wrap::wrap;
use crate::text::{inert, one_line};

/// The most bytes kept of a typed line.
const LONGEST_LINE: u64 = 16 * 1024;
const WIDEST_TEXT: usize = 78;

/// Standard input and output. Output is held back until a read, a flush or the drop.
pub struct Console {
    output: BufWriter<Stdout>,
    /// The width to wrap to, which a pipe does not have.
    columns: Option<usize>,
}

impl Console {
    pub fn open() -> Self {
        let mut console = Self { output: BufWriter::new(io::stdout()), columns: None };
        console.measure();
        console
    }

    /// Whether a person is typing and reading, so that a prompt or a pause has a point.
    pub fn is_interactive(&self) -> bool {
        self.columns.is_some() && io::stdin().is_terminal()
    }

    /// Writes text and a line break.
    pub fn say(&mut self, text: &str) -> io::Result<()> {
        self.say_hanging(text, 0)
    }

    /// As [`Self::say`], indenting the later lines of wrapped text by `hang`.
    pub fn say_hanging(&mut self, text: &str, hang: usize) -> io::Result<()> {
        let Some(columns) = self.columns else { return writeln!(self.output, "{}", inert(text)) };
        let lines = wrap(&[text.into()], columns, hang);
        lines.iter().try_for_each(|line| writeln!(self.output, "{line}"))
    }

    /// Writes a message to standard error, in its place among the lines of output.
    pub fn tell(&mut self, message: &str) {
        // A failure here shows again at the next flush, and standard error has no fallback.
        _ = self.flush();
        _ = writeln!(io::stderr(), "{}", one_line(message));
    }

    /// Writes text for the next line to be typed after.
    pub fn prompt(&mut self, text: &str) -> io::Result<()> {
        self.output.write_all(one_line(text).as_bytes())
    }

    /// The next line, trimmed and inert, or `None` at the end of input.
    pub fn read_line(&mut self) -> io::Result<Option<String>> {
        self.flush()?;
        let (mut input, mut bytes) = (io::stdin().lock(), Vec::new());
        if input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes)? == 0 {
            return Ok(None);
        }
        if bytes.len() as u64 == LONGEST_LINE && !bytes.ends_with(b"\n") {
            input.skip_until(b'\n')?;
        }
        if self.columns.is_some() {
            self.measure();
        }
        let (text, _) = encoding_rs::UTF_8.decode_with_bom_removal(&bytes);
        Ok(Some(inert(&text).trim().to_owned()))
    }

    /// Call this last: the drop cannot report a failed write.
    pub fn flush(&mut self) -> io::Result<()> {
        self.output.flush()
    }

    fn measure(&mut self) {
        self.columns = io::stdout().is_terminal().then(|| match crossterm::terminal::size() {
            Ok((columns @ 1.., _)) => WIDEST_TEXT.min(columns.into()),
            _ => WIDEST_TEXT,
        });
    }
}
