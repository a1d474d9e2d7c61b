//! Past lives, and how much of the world they have found.

use std::sync::Arc;

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::canvas::{COLUMN, Canvas, Header};
use super::keys::Action;
use super::overlay::Overlay;
use super::pager::List;
use super::sheet::{GUTTER, Sheet, faint};
use super::{Acted, Home, Refusal, Replay, Screen, Step, Title, bookmark};
use crate::save::{SaveFile, Saved};
use crate::text::counted;
use crate::ui::theme;
use crate::vocabulary::FragmentKind;
use crate::world::{Fragment, Op, World};

pub struct Lives {
    world: Arc<World>,
    lives: Vec<Saved>,
    list: List,
}

impl Lives {
    pub(super) fn open(home: &mut Home) -> Result<Screen, Refusal> {
        let (world, lives) = (home.world()?, home.store()?.list()?);
        Ok(Screen::Lives(Self { world, lives, list: List::default() }))
    }

    pub(super) fn act(&mut self, action: Action, home: &mut Home) -> Acted {
        if action == Action::Back {
            return Ok(Step::Go(Title::open(home)?));
        }
        // A click only selects a life, since there are several things to do with one.
        let is_on_another = matches!(action, Action::Pick(item) if item != self.list.selected);
        let opened = self.list.act(action, self.lives.len()) && !is_on_another;
        let Some(saved) = self.lives.get(self.list.selected) else { return Ok(Step::Stay) };
        let record = || saved.record.as_ref().map_err(|error| Refusal(error.to_string()));
        let action = match saved.in_world(&self.world) {
            _ if !opened => action,
            Some(life) if life.death.is_none() => Action::Continue,
            _ => Action::Replay,
        };
        Ok(match action {
            Action::Continue => Step::Go(home.go_on(&saved.path)?),
            Action::Replay => Step::Go(Replay::among_lives(record()?.clone())),
            Action::Export => home.export(record()?)?,
            Action::Delete => {
                let question = format!("Delete {} for good?", name(saved));
                Step::Open(Overlay::confirm("Delete a life", question, action))
            }
            _ => Step::Stay,
        })
    }

    /// Deletes the selected life, once the player has confirmed it.
    pub(super) fn delete(&mut self) -> Acted {
        SaveFile::delete(&self.lives[self.list.selected].path)?;
        let deleted = self.lives.remove(self.list.selected);
        bookmark::remove(&deleted.path);
        self.list.selected = self.list.selected.min(self.lives.len().saturating_sub(1));
        self.list.pager.refresh();
        Ok(Step::Tell(format!("Deleted {}.", name(&deleted))))
    }

    pub(super) fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        let right = vec![faint(counted(self.lives.len(), "life", "lives"))];
        let body =
            canvas.page(area, COLUMN, Header { name: "Past lives", right, ..Header::default() });
        self.list.pager.fit(body.width, |sheet| {
            write_found(sheet, &self.lives, &self.world);
            sheet.gap();
            if self.lives.is_empty() {
                sheet.text(&[faint("Nobody has lived here yet.")]);
            }
            for (index, saved) in self.lives.iter().enumerate() {
                sheet.gap();
                sheet.item(index, |sheet| write_life(sheet, saved));
            }
        });
        self.list.draw(canvas, body);
    }
}

fn write_found(sheet: &mut Sheet, lives: &[Saved], world: &World) {
    let read = Saved::fragments_read(lives, world);
    let share = |counts: fn(&Fragment) -> bool| {
        let found = read.iter().filter(|&&id| counts(&world[id])).count();
        let all = world.fragments.iter().filter(|fragment| counts(fragment)).count();
        Span::styled(format!("{found} of {all}"), theme::ACCENT)
    };
    let is_ending = |fragment: &Fragment| fragment.kind == FragmentKind::Ending;
    let fragments =
        share(|fragment| fragment.code.ops().any(|(_, op)| matches!(op, Op::Say(_) | Op::Menu(_))));
    let mut found = vec!["Found ".into(), fragments, " fragments".into()];
    if world.fragments.iter().any(is_ending) {
        found.extend([" and ".into(), share(is_ending), " endings".into()]);
    }
    sheet.text(&found);
}

fn write_life(sheet: &mut Sheet, saved: &Saved) {
    let (state, detail) = match &saved.record {
        Err(error) => (Span::styled("cannot be read", theme::BAD), error.cause.to_string()),
        Ok(life) => match &life.death {
            Some(death) => (format!("died aged {}", death.age).into(), death.cause.to_string()),
            None => (
                Span::styled(format!("living, aged {}", life.age()), theme::GOOD),
                life.journal.last().map(|chapter| chapter.title.clone()).unwrap_or_default(),
            ),
        },
    };
    let notes = match saved.record.as_ref().map_or(0, |life| life.notes.len()) {
        0 => String::new(),
        notes => format!(" · {}", counted(notes, "note", "notes")),
    };
    let name = Span::styled(name(saved), theme::HEADING);
    sheet.line(&[GUTTER.into(), name, faint(" · "), state, faint(notes)]);
    sheet.line(&[GUTTER.into(), faint(detail)]);
}

fn name(saved: &Saved) -> String {
    let file = || saved.path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    saved.record.as_ref().map_or_else(|_| file(), |life| life.birth.full_name())
}
