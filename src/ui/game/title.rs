//! The title screen.

use std::path::PathBuf;
use std::sync::Arc;

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::canvas::{Canvas, below, column};
use super::keys::Action;
use super::pager::List;
use super::sheet::{GUTTER, Sheet, faint};
use super::{Acted, Birth, Home, Lives, Refusal, Screen, Step, bookmark};
use crate::disk::FileError;
use crate::save::Saved;
use crate::ui::theme;
use crate::world::World;

const NAME: &str = "Threescore";
const LOGO: [&str; 3] = [
    "▀█▀ █ █ █▀▄ █▀▀ █▀▀ ▄▀▀ ▄▀▀ ▄▀▄ █▀▄ █▀▀",
    " █  █▀█ █▀▄ █▀  █▀   ▀▄ █   █ █ █▀▄ █▀ ",
    " ▀  ▀ ▀ ▀ ▀ ▀▀▀ ▀▀▀ ▀▀   ▀▀  ▀  ▀ ▀ ▀▀▀",
];
const COLUMNS: u16 = 39;
/// On a shorter screen the logo gives way to the menu.
const ROOM_FOR_LOGO: u16 = 11;
const ITEMS: [(&str, Action); 4] = [
    ("Continue", Action::Continue),
    ("New life", Action::NewLife),
    ("Past lives", Action::PastLives),
    ("Quit", Action::Quit),
];

pub struct Title {
    world: Arc<World>,
    /// The life that Continue goes on with, and whose it is, if it was played lately.
    unfinished: Option<(PathBuf, String)>,
    /// Why each later file, which may be the life that the player wants, cannot be read.
    unreadable: Vec<String>,
    list: List,
}

impl Title {
    pub fn open(home: &mut Home) -> Result<Screen, Refusal> {
        Ok(Self::of(home.world()?, home))
    }

    pub fn of(world: Arc<World>, home: &Home) -> Screen {
        let mut title = Self { world, unfinished: None, unreadable: Vec::new(), list: List::at(1) };
        for saved in home.recent() {
            title.unreadable.extend(saved.record.as_ref().err().map(FileError::to_string));
            let life = saved.in_world(&title.world);
            if life.is_some_and(|life| life.death.is_none() || bookmark::is_in(&saved.path)) {
                title.offer(saved);
                break;
            }
        }
        Screen::Title(title)
    }

    fn offer(&mut self, Saved { path, record }: Saved) {
        let who = record.map(|life| format!("{}, {}", life.birth.full_name(), life.age()));
        self.unfinished = who.ok().map(|who| (path, who));
        self.list = List::at(0);
    }

    /// Looks through every life, where the last few held none to go on with.
    fn seek(&mut self, home: &mut Home) -> Acted {
        let passed_over = |error: &FileError| self.unreadable.push(error.to_string());
        Ok(match home.store()?.unfinished(&self.world, passed_over)? {
            Some(saved) if self.unreadable.is_empty() => Step::Go(home.go_on(&saved.path)?),
            Some(saved) => {
                self.offer(saved);
                Step::Stay
            }
            None if self.unreadable.is_empty() => {
                Step::Tell("There is no unfinished life to continue.".to_owned())
            }
            None => Step::Stay,
        })
    }

    pub(super) fn take_notice(&mut self) -> Option<String> {
        let unreadable = std::mem::take(&mut self.unreadable);
        let (first, others) = unreadable.split_first()?;
        Some(match others.len() {
            0 => format!("Continue passes over {first}"),
            more => format!("Continue passes over {first}. Past lives lists {more} more."),
        })
    }

    pub(super) fn act(&mut self, action: Action, home: &mut Home) -> Acted {
        let opened = self.list.act(action, ITEMS.len());
        Ok(match if opened { ITEMS[self.list.selected].1 } else { action } {
            Action::Continue if let Some((path, _)) = &self.unfinished => {
                Step::Go(home.go_on(path)?)
            }
            Action::Continue => self.seek(home)?,
            Action::NewLife => Step::Go(Birth::open(home)?),
            Action::PastLives => Step::Go(Lives::open(home)?),
            Action::Quit => Step::Quit,
            _ => Step::Stay,
        })
    }

    pub(super) fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        let area = column(area, COLUMNS);
        let banner = self.banner(area);
        let rows = banner.rows.len() + ITEMS.len() + 1;
        let area = below(area, area.height.saturating_sub(rows as u16) / 2);
        for (area, row) in area.rows().zip(&banner.rows) {
            canvas.put(area, &row.line);
        }
        self.list.pager.fit(area.width, |sheet| {
            for (index, (label, action)) in ITEMS.into_iter().enumerate() {
                let spans = match (action, &self.unfinished) {
                    (Action::Continue, Some((_, who))) => {
                        vec![label.into(), faint(format!("   {who}"))]
                    }
                    (Action::Continue, None) => vec![faint(label)],
                    _ => vec![label.into()],
                };
                sheet.item(index, |sheet| sheet.line(&[vec![GUTTER.into()], spans].concat()));
            }
        });
        self.list.draw(canvas, below(area, banner.rows.len() as u16));
    }

    fn banner(&self, area: Rect) -> Sheet {
        let (mut sheet, title) = (Sheet::new(area.width.into()), &*self.world.rules.title);
        if title == NAME && area.width == COLUMNS && area.height >= ROOM_FOR_LOGO {
            for row in LOGO {
                sheet.line(&[Span::styled(row, theme::MARK)]);
            }
        } else {
            sheet.centred(&[Span::styled(title, theme::ACCENT)]);
        }
        sheet.centred(&[faint("One whole life, from birth to death")]);
        sheet.gap();
        sheet
    }
}
