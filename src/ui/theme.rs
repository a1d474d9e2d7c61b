//! The named styles.
//!
//! They use the terminal's own foreground, background and palette, so they follow its theme. Yellow,
//! blue, white and black are avoided: each is unreadable on some common theme. Colour is dropped
//! under `NO_COLOR`, so whatever is coloured must also say what it means with a word or a sign.

use ratatui::style::{Color, Style};

/// Titles and headings.
pub const HEADING: Style = Style::new().bold();
/// Earlier text, borders, hints and what cannot be picked.
pub const FAINT: Style = Style::new().dim();
/// Keys, prompts and whatever else the player can act on.
pub const ACCENT: Style = Style::new().fg(Color::Cyan).bold();
/// Laid over text that has been read, or that an overlay stands on.
pub const EARLIER: Style = Style::new().dim().not_bold();
/// Bars, odds and what a life has gathered.
pub const MARK: Style = Style::new().fg(Color::Cyan);
/// Laid over the row that Enter would pick, and over a match.
pub const SELECTED: Style = Style::new().fg(Color::Reset).not_dim().reversed();
/// A gain or a success.
pub const GOOD: Style = Style::new().fg(Color::Green);
/// A loss, a failure or an error.
pub const BAD: Style = Style::new().fg(Color::Red);
/// The program speaking, as opposed to the story.
pub const NOTICE: Style = Style::new().fg(Color::Magenta).italic();

/// For a number that has risen or fallen.
pub fn change(by: i16) -> Style {
    if by < 0 { BAD } else { GOOD }
}
