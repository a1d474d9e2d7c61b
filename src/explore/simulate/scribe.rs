//! Writes the texts that a simulation wants, notes which of their parts it came to, and counts words.

use super::tally::Tally;
use crate::life::{Reader, View};
use crate::world::{Part, Text};

pub struct Scribe {
    /// The text that was written last.
    pub markup: String,
    /// For each part of the world that is a whole text of fixed words, how many, or 0 until known.
    fixed_lengths: Vec<u32>,
}

impl Scribe {
    pub fn new(tally: &Tally) -> Self {
        Self { markup: String::new(), fixed_lengths: vec![0; tally.written.len()] }
    }

    pub fn write(&mut self, tally: &mut Tally, view: View, text: Text) {
        let first_part = tally.fragments[view.run.fragment.index()].first_part;
        view.write(text, &mut self.markup, &mut Marks(&mut tally.written[first_part..]));
    }

    /// How many words a text has now. It is written, unless that is already known.
    pub fn count_words(&mut self, tally: &mut Tally, view: View, text: Text) -> usize {
        let part = tally.fragments[view.run.fragment.index()].first_part + text.range().start;
        if text.range().len() == 1 && self.fixed_lengths[part] > 0 {
            return self.fixed_lengths[part] as usize;
        }
        self.write(tally, view, text);
        let words = self.words();
        if let [Part::Words(_)] = view.fragment().code.parts[text.range()] {
            self.fixed_lengths[part] = words as u32;
        }
        words
    }

    /// How many words the text that was written last has.
    pub fn words(&self) -> usize {
        let (bytes, is_gap) = (self.markup.as_bytes(), |byte: u8| byte <= b' ');
        let pairs = bytes.iter().zip(bytes.iter().skip(1));
        let later: u32 = pairs.map(|(&a, &b)| u32::from(is_gap(a) & !is_gap(b))).sum();
        usize::from(!bytes.is_empty()) + later as usize
    }
}

struct Marks<'a>(&'a mut [bool]);

impl Reader for Marks<'_> {
    fn reached(&mut self, part: usize) {
        self.0[part] = true;
    }
}
