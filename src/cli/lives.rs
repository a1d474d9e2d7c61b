//! `threescore lives`.

use super::options::SavesOption;
use super::outcome::{Outcome, print, tell};
use crate::save::{Saved, Store};
use crate::text::{counted, one_line};

/// List saved lives, the most recently played first
#[derive(clap::Args)]
#[command(after_help = "Example:\n  threescore lives --saves saves")]
pub struct Args {
    #[command(flatten)]
    saves: SavesOption,
}

pub fn run(args: Args) -> Outcome {
    let store = Store::new(args.saves.folder()?);
    let lives = store.list()?;
    if lives.is_empty() {
        tell(format!("There are no saved lives in {}", store.folder().display()));
    }
    for Saved { path, record } in lives {
        let record = match record {
            Ok(record) => record,
            Err(error) => {
                tell(format!("warning: {error}"));
                continue;
            }
        };
        let fate = match &record.death {
            Some(death) => format!("died aged {}: {}", death.age, death.cause),
            None => format!("living, aged {}", record.age()),
        };
        let notes = if record.notes.is_empty() {
            String::new()
        } else {
            format!(" ({})", counted(record.notes.len(), "note", "notes"))
        };
        print(one_line(&format!(
            "{}  {}, {fate}{notes}",
            path.display(),
            record.birth.full_name()
        )))?;
    }
    Ok(())
}
