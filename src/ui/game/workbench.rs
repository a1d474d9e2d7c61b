//! What an author can do on the play screen: take up edits, look inside, and steer.

use ratatui::text::Span;

use super::keys::{Action, Tool};
use super::overlay::Overlay;
use super::sheet::{Sheet, faint};
use super::story::Anchor;
use super::{Acted, Play, Refusal, Step};
use crate::diagnostic::Report;
use crate::playthrough::Inspection;
use crate::text::counted;
use crate::ui::live::{Edit, Live};
use crate::ui::{editor, theme};

const SETTING_PROMPT: &str = "Set, as in: VIT=80, has_pet";

impl Play {
    /// Takes up the newest edit, if there is one.
    pub(super) fn take_up_edit(&mut self, live: &mut Live) -> Option<Step> {
        let chapter = self.chapter_in_hand();
        let Edit::Taken { warnings } = live.catch_up(&mut self.playthrough, chapter)? else {
            return Some(errors(live));
        };
        self.stay(chapter);
        Some(Step::Tell(match warnings {
            0 => "Reloaded.".to_owned(),
            _ => format!(
                "Reloaded, with {} that `check` will show.",
                counted(warnings, "warning", "warnings")
            ),
        }))
    }

    pub(super) fn use_tool(&mut self, tool: Tool, live: &Live) -> Acted {
        let chapter = self.chapter_in_hand();
        Ok(match tool {
            Tool::Panel => {
                let inspection =
                    self.playthrough.inspect(chapter).filter(|_| !self.reading.is_inspecting());
                self.reading.inspect(inspection);
                Step::Stay
            }
            Tool::Restart | Tool::Reroll => {
                self.playthrough.restart(chapter, tool == Tool::Reroll);
                self.open(chapter, Anchor::Fresh);
                Step::Tell(
                    if tool == Tool::Reroll { "Restarted with new dice." } else { "Restarted." }
                        .to_owned(),
                )
            }
            Tool::Force(verdict) => {
                let wanted = Some(verdict)
                    .filter(|&verdict| self.playthrough.forced_verdict() != Some(verdict));
                self.playthrough.force_next_check(wanted);
                Step::Tell(
                    match wanted {
                        Some(true) => "The next check will pass.",
                        Some(false) => "The next check will fail.",
                        None => "The next check is left to the dice.",
                    }
                    .to_owned(),
                )
            }
            Tool::Set if self.choices() == 0 => {
                Step::Tell("A value can be changed only at a choice.".to_owned())
            }
            Tool::Set => Step::Open(Overlay::ask(SETTING_PROMPT, Action::Tool(tool))),
            Tool::Errors => errors(live),
            Tool::Edit => self.edit(live.errors.as_ref())?,
        })
    }

    /// Takes the line that [`Tool::Set`] asked for.
    pub(super) fn set_values(&mut self, typed: &str) -> Step {
        let chapter = self.chapter_in_hand();
        if let Err(report) = self.playthrough.impose(typed) {
            return Step::Open(Overlay::report("That cannot be set", report));
        }
        self.open(chapter, Anchor::End);
        Step::Stay
    }

    /// Opens the first error if there is one, and otherwise the line that the life stands at.
    fn edit(&self, errors: Option<&Report>) -> Acted {
        let first_error = errors.and_then(|report| {
            Some((&report.sources, report.diagnostics.iter().find(|each| each.is_error())?.span))
        });
        let standing = || {
            Some((
                &self.playthrough.world().sources,
                self.playthrough.inspect(self.chapter_in_hand())?.place,
            ))
        };
        let Some((sources, span)) = first_error.or_else(standing) else { return Ok(Step::Stay) };
        let file = sources[span.file].path();
        if !file.is_file() {
            return Err(Refusal(format!(
                "{} is not a file on this computer, so it cannot be edited.",
                file.display()
            )));
        }
        editor::command(file, sources.line(span)).map(Step::Lend).map_err(Refusal)
    }

    /// The chapter being read, or at the obituary the last there was.
    pub(super) fn chapter_in_hand(&self) -> usize {
        self.reading.until().chapter.min(self.playthrough.record().last_chapter())
    }
}

fn errors(live: &Live) -> Step {
    match &live.errors {
        Some(report) => Step::Open(Overlay::report(
            "Not reloaded: the old text is still running",
            report.without_warnings(),
        )),
        None => Step::Tell("The content builds.".to_owned()),
    }
}

/// The debug panel as rows.
pub fn write(sheet: &mut Sheet, inspection: &Inspection) {
    sheet.text(&[Span::styled(&inspection.file_and_line, theme::MARK)]);
    for (title, rows) in &inspection.sections {
        sheet.section(title);
        for row in rows {
            let indent = "  ".repeat(row.depth);
            let lead = match row.verdict {
                Some(true) => Span::styled(indent + "yes ", theme::GOOD),
                Some(false) => Span::styled(indent + "no  ", theme::BAD),
                None => faint(indent),
            };
            sheet.hanging(lead, &[row.text.as_str().into()]);
        }
    }
}
