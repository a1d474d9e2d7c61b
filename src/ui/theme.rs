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
/// The row that Enter would pick.
pub const SELECTED: Style = Style::new().reversed();
/// A gain or a success.
pub const GOOD: Style = Style::new().fg(Color::Green);
/// A loss, a failure or an error.
pub const BAD: Style = Style::new().fg(Color::Red);
/// The program speaking, as opposed to the story.
pub const NOTICE: Style = Style::new().fg(Color::Magenta).italic();
