//! The one table of keys, for both input and the footer. Other keys edit the line.

use crossterm::event::{KeyCode, KeyEvent};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Submit,
    TogglePanel,
    Cancel,
    Older,
    Newer,
    PageUp,
    PageDown,
}

pub struct Binding {
    /// The keys and their job, as the footer puts them.
    pub hint: Option<(&'static str, &'static str)>,
    keys: &'static [(KeyCode, Action)],
}

/// The footer drops hints from the end when it is short of room.
pub const BINDINGS: [Binding; 5] = [
    Binding { hint: Some(("Tab", "inventory")), keys: &[(KeyCode::Tab, Action::TogglePanel)] },
    // The terminal layer turns this key into an event of its own.
    Binding { hint: Some(("Ctrl-C", "quit")), keys: &[] },
    Binding {
        hint: Some(("↑↓", "history")),
        keys: &[(KeyCode::Up, Action::Older), (KeyCode::Down, Action::Newer)],
    },
    Binding {
        hint: Some(("PgUp/PgDn", "scroll")),
        keys: &[(KeyCode::PageUp, Action::PageUp), (KeyCode::PageDown, Action::PageDown)],
    },
    Binding {
        hint: None,
        keys: &[(KeyCode::Enter, Action::Submit), (KeyCode::Esc, Action::Cancel)],
    },
];

pub fn action(key: KeyEvent) -> Option<Action> {
    let mut keys = BINDINGS.iter().flat_map(|binding| binding.keys);
    keys.find(|(code, _)| *code == key.code).map(|&(_, action)| action)
}
