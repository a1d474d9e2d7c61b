//! A life as it was lived, by names alone, so that it can be read and rebuilt with no content.
//!
//! The types in `record` are the save format. `recorder` writes them as the interpreter runs,
//! `ledger` folds them back into a state, and `restore` and `rerun` put that state into a world.

mod beats;
mod ledger;
mod markdown;
mod panel;
mod record;
mod recorder;
mod rerun;
mod restore;
mod rolls;
mod timeline;

pub use beats::{Beat, StatChange};
pub use ledger::Ledger;
pub use markdown::biography;
pub use panel::{Acquaintance, Panel, PanelFact};
pub use record::*;
pub use recorder::Recorder;
pub use rerun::{Misfit, rerun};
pub use restore::{Restored, restore};
pub use timeline::Moment;
