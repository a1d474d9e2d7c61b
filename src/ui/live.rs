//! Keeping a life in step with content that is being edited.

use crate::compile::{Content, Watch};
use crate::diagnostic::{Diagnostic, Report, Sources, Span};
use crate::playthrough::Playthrough;

pub struct Live {
    /// Absent if the system refused to watch, which `errors` then says.
    watch: Option<Watch>,
    /// Why the last edit has not been taken up. The old world runs meanwhile.
    pub errors: Option<Report>,
}

/// What came of looking for an edit.
pub enum Edit {
    Taken { warnings: usize },
    Refused,
}

impl Live {
    /// `wake` is called from another thread when there is an edit to take up.
    pub fn start(content: Content, wake: impl Fn() + Send + 'static) -> Self {
        match Watch::start(content, wake) {
            Ok(watch) => Self { watch: Some(watch), errors: None },
            Err(error) => {
                let mut sources = Sources::default();
                let error = Diagnostic::unreadable(error, &mut sources);
                Self { watch: None, errors: Some(Report::new(sources, vec![error])) }
            }
        }
    }

    /// Takes up the newest edit, if there is one. `reading` is the chapter in front of the author.
    pub fn catch_up(&mut self, playthrough: &mut Playthrough, reading: usize) -> Option<Edit> {
        let build = self.watch.as_ref()?.take_build()?;
        let warnings = build.report.warnings();
        let journal = &playthrough.record().journal;
        let in_hand = journal
            .get(reading)
            .or(journal.last())
            .and_then(|chapter| playthrough.world().recorded_fragment(&chapter.fragment));
        let in_hand = in_hand.map(|id| &playthrough.world()[id]);
        self.errors = match (build.into_world(), in_hand) {
            (Err(report), _) => Some(report),
            // Some editors move a file away before writing it anew. That must not cost the author's place.
            (Ok(world), Some(fragment)) if world.recorded_fragment(&fragment.id).is_none() => {
                Some(Report::new(
                    playthrough.world().sources.clone(),
                    vec![vanished(&fragment.id, fragment.span)],
                ))
            }
            (Ok(world), _) => {
                playthrough.reload(world, reading);
                None
            }
        };
        Some(if self.errors.is_some() { Edit::Refused } else { Edit::Taken { warnings } })
    }
}

fn vanished(id: &str, span: Span) -> Diagnostic {
    Diagnostic::error(
        "fragment-gone",
        span,
        format!("`{id}`, which is being played, has gone from the content"),
    )
    .help(format!("if you renamed it, add `was: {id}` to its header"))
}
