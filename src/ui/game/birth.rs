//! The form for a new life. Every field has a default, so Enter alone begins.

use std::sync::Arc;

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::canvas::{COLUMN, Canvas, Header};
use super::keys::{Action, Mode};
use super::pager::List;
use super::sheet::{GUTTER, Sheet, faint};
use super::{Acted, Home, Refusal, Screen, Step, Title};
use crate::journal::Record;
use crate::life::Beginning;
use crate::ui::prompt::Prompt;
use crate::ui::theme;
use crate::vocabulary::Pronouns;
use crate::world::{TopicId, World};

const NAME: usize = 0;
const PRONOUNS: usize = 1;
const FIRST_TOPIC: usize = 2;
/// The cells before a field's value.
const LABEL: usize = 12;
/// In bytes.
const LONGEST_NAME: usize = 100;

pub struct Birth {
    world: Arc<World>,
    beginning: Beginning,
    name: Prompt,
    list: List,
}

impl Birth {
    pub(super) fn open(home: &mut Home) -> Result<Screen, Refusal> {
        let world = home.world()?;
        // Someone who kept a topic out of their last life should not have to say so again.
        let latest = home.recent().find_map(|saved| saved.record.ok());
        let avoided = latest.map(|life| life.birth.avoid).unwrap_or_default();
        let avoid = ((0..).map(TopicId).zip(&world.rules.topics))
            .filter_map(|(id, topic)| {
                avoided.iter().any(|name| **name == *topic.name).then_some(id)
            })
            .collect();
        let beginning = Beginning { avoid, ..Beginning::seeded((home.next_seed)()) };
        let name = Prompt::holding(LONGEST_NAME);
        Ok(Screen::Birth(Box::new(Self { world, beginning, name, list: List::default() })))
    }

    pub(super) fn mode(&self) -> Mode {
        if self.list.selected == NAME { Mode::Naming } else { Mode::Options }
    }

    pub(super) fn prompt(&mut self) -> Option<&mut Prompt> {
        (self.list.selected == NAME).then_some(&mut self.name)
    }

    pub(super) fn act(&mut self, action: Action, home: &mut Home) -> Acted {
        match action {
            Action::Accept => {
                let mut beginning = self.beginning.clone();
                beginning.name(self.name.text());
                return Ok(Step::Go(home.begin(beginning)?));
            }
            Action::Back => return Ok(Step::Go(Title::open(home)?)),
            Action::Change(by) => self.change(by),
            _ if self.list.act(action, FIRST_TOPIC + self.world.rules.topics.len()) => {
                self.change(1)
            }
            _ => {}
        }
        Ok(Step::Stay)
    }

    fn change(&mut self, by: isize) {
        match self.list.selected {
            NAME => {}
            PRONOUNS => {
                let now = Record::new(&self.world, &self.beginning).birth.pronouns as isize;
                let next = (now + by).rem_euclid(Pronouns::ALL.len() as isize);
                self.beginning.pronouns = Some(Pronouns::ALL[next as usize]);
            }
            field => {
                let (avoid, topic) = (&mut self.beginning.avoid, topic_in(field));
                match avoid.binary_search(&topic) {
                    Ok(at) => _ = avoid.remove(at),
                    Err(at) => avoid.insert(at, topic),
                }
            }
        }
    }

    pub(super) fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        let body = canvas.page(area, COLUMN, Header { name: "A new life", ..Header::default() });
        let (typed, cursor) = self.name.fitted(usize::from(body.width).saturating_sub(LABEL));
        self.list.pager.refresh();
        self.list.pager.fit(body.width, |sheet| write(sheet, &self.world, &self.beginning, typed));
        let row = self.list.draw(canvas, body);
        if self.list.selected == NAME {
            canvas.place_cursor(row, LABEL + cursor);
        }
    }
}

fn write(sheet: &mut Sheet, world: &World, beginning: &Beginning, typed: String) {
    let default = Record::new(world, beginning).birth;
    let label =
        |label| Span::styled(format!("{:LABEL$}", format!("{GUTTER}{label}")), theme::HEADING);
    let name = match typed.is_empty() {
        true => vec![default.full_name().into(), faint("  or type one")],
        false => vec![typed.into()],
    };
    sheet.item(NAME, |sheet| sheet.line(&[vec![label("Name")], name].concat()));
    sheet.gap();
    let each = Pronouns::ALL.map(|pronouns| match pronouns == default.pronouns {
        true => Span::styled(format!("[{}] ", pronouns.as_spoken()), theme::ACCENT),
        false => faint(format!("{} ", pronouns.as_spoken())),
    });
    sheet.item(PRONOUNS, |sheet| sheet.hanging(label("Pronouns"), &each));
    if !world.rules.topics.is_empty() {
        sheet.gap();
        sheet.line(&[GUTTER.into(), Span::styled("Topics to avoid", theme::HEADING)]);
    }
    for (field, topic) in (FIRST_TOPIC..).zip(&world.rules.topics) {
        let tick = match beginning.avoid.contains(&topic_in(field)) {
            true => Span::styled(format!("{GUTTER}[x] "), theme::ACCENT),
            false => faint(format!("{GUTTER}[ ] ")),
        };
        sheet.item(field, |sheet| sheet.hanging(tick, &[(*topic.description).into()]));
    }
}

fn topic_in(field: usize) -> TopicId {
    TopicId((field - FIRST_TOPIC) as u32)
}
