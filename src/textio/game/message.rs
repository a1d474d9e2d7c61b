//! Turning a paragraph into the text that it shows now.

use super::Game;
use super::effort::{Fault, descend};
use crate::textio::scenario::{Branches, Inline, Insert, Rgb, Text};
use crate::textio::values::Variable;

/// A run of text in one colour.
pub struct Passage {
    pub text: String,
    pub colour: Option<Rgb>,
}

pub fn plain_text(passages: &[Passage]) -> String {
    passages.iter().map(|passage| passage.text.as_str()).collect()
}

pub fn compose(
    game: &Game,
    inlines: &[Inline],
    colour: Option<Rgb>,
) -> Result<Vec<Passage>, Fault> {
    let mut writer = Writer { game, passages: Vec::new() };
    writer.inlines(inlines, colour, 0)?;
    Ok(writer.passages)
}

/// The message of an `<inventory/>` in a body.
pub fn inventory(game: &Game, colour: Option<Rgb>) -> Result<Vec<Passage>, Fault> {
    let items = carried(game)?;
    let text = match (game.scenario.japanese, items.is_empty()) {
        (true, true) => "何も持っていない。".to_owned(),
        (true, false) => format!("持ち物：{}", items.join("、")),
        (false, true) => "You are carrying nothing.".to_owned(),
        (false, false) => format!("You are carrying: {}", items.join(", ")),
    };
    compose(game, &[Inline::Text(text)], colour)
}

fn carried<'g>(game: &'g Game) -> Result<Vec<&'g str>, Fault> {
    game.effort.spend(game.values.item_count())?;
    Ok(game.inventory())
}

struct Writer<'g> {
    game: &'g Game<'g>,
    passages: Vec<Passage>,
}

impl Writer<'_> {
    fn inlines(
        &mut self,
        inlines: &[Inline],
        colour: Option<Rgb>,
        depth: usize,
    ) -> Result<(), Fault> {
        inlines.iter().try_for_each(|inline| match inline {
            Inline::Text(text) => self.write(text, colour),
            Inline::Span(own, content) => self.span(content, own.or(colour), depth),
            Inline::Insert(guard, ..) if !self.game.holds(guard)? => Ok(()),
            Inline::Insert(_, own, insert) => self.insert(insert, own.or(colour), depth),
        })
    }

    fn span(
        &mut self,
        content: &Branches<Vec<Inline>>,
        colour: Option<Rgb>,
        depth: usize,
    ) -> Result<(), Fault> {
        match self.game.branch(content)? {
            Some(inlines) => self.inlines(inlines, colour, descend(depth)?),
            None => Ok(()),
        }
    }

    fn insert(&mut self, insert: &Insert, colour: Option<Rgb>, depth: usize) -> Result<(), Fault> {
        let values = &self.game.values;
        let text = match insert {
            Insert::Paragraph(index) => {
                let paragraph = &self.game.scenario.paragraphs[*index];
                return self.span(&paragraph.content, paragraph.colour.or(colour), depth);
            }
            Insert::Variable(name) => match values.var.get(name) {
                Some(Variable::Number(number)) => number.to_string(),
                other => other.is_some().to_string(),
            },
            Insert::Stored(shelf, name) => match values.text(*shelf, name) {
                Text::Bool(value) => value.to_string(),
                Text::String(text) => text.to_string(),
            },
            Insert::At => values.at.text.to_string(),
            Insert::Pla => values.pla.text.to_string(),
            Insert::Inventory => carried(self.game)?.join(","),
        };
        self.write(&text, colour)
    }

    fn write(&mut self, text: &str, colour: Option<Rgb>) -> Result<(), Fault> {
        self.game.effort.spend(text.len())?;
        let colour = colour.or(self.game.scenario.acts[self.game.act].colour);
        match self.passages.last_mut() {
            Some(last) if last.colour == colour => last.text += text,
            _ => self.passages.push(Passage { text: text.to_owned(), colour }),
        }
        Ok(())
    }
}
