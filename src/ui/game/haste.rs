//! Telling a key that is held down from one that is pressed, which a terminal does not do for us.

use std::time::{Duration, Instant};

use crate::ui::terminal::{Event, Terminal};

/// The longest that a keyboard waits before it starts to repeat.
const FIRST_REPEAT: Duration = Duration::from_millis(700);
/// The longest between one repeat and the next.
const NEXT_REPEAT: Duration = Duration::from_millis(100);
const DOUBLE_CLICK: Duration = Duration::from_millis(300);

#[derive(Default)]
pub struct Haste {
    last: Option<(Event, Instant)>,
    holding: bool,
}

impl Haste {
    /// Whether to drop an event because it `chooses` and is only a repeat. A key that might be one
    /// is kept waiting for a moment, to see if another follows.
    pub fn refuses(&mut self, event: &Event, chooses: bool, terminal: &mut Terminal) -> bool {
        if !matches!(event, Event::Key(_) | Event::Mouse(_)) {
            return false;
        }
        let last = self.last.replace((event.clone(), Instant::now()));
        let gap = last.filter(|(last, _)| last == event).map(|(_, at)| at.elapsed());
        self.holding = match gap.filter(|_| chooses) {
            Some(gap) if matches!(event, Event::Mouse(_)) => gap < DOUBLE_CLICK,
            Some(gap) if self.holding && gap < NEXT_REPEAT => true,
            Some(gap) if gap < FIRST_REPEAT => terminal.peek(NEXT_REPEAT) == Some(event),
            _ => false,
        };
        if self.holding {
            self.last = Some((event.clone(), Instant::now()));
        }
        self.holding
    }
}
