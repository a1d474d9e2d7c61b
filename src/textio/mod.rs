//! Reading and running TEXTIO scenarios. `docs/textio.md` describes the format.
//!
//! This interpreter and the one for fragments know nothing of each other.

mod folder;
mod game;
mod read;
mod save;
mod scenario;
mod values;
mod words;

pub use game::{Beat, Game, Passage, Reply, plain_text};
pub use read::{from_text, load};
pub use save::{Progress, SaveFile};
pub use scenario::{Rgb, Scenario};
