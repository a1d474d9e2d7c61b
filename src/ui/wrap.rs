//! Fitting styled text to a width in terminal cells. What comes out is inert.
//!
//! Draw the lines with `Paragraph` or `Buffer::set_line`, and measure with [`width`]: `Line`'s own
//! rendering and `width` miscount half-width voicing marks.

use std::ops::Range;

use ratatui::buffer::CellWidth;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_linebreak::{BreakOpportunity, linebreaks};
use unicode_segmentation::UnicodeSegmentation;

use crate::text::inert;

/// Breaks text into lines of at most `columns` cells, indenting all but the first by `hang`.
///
/// There is always at least one line. A word longer than a line is cut between graphemes, and a
/// line holds at least one grapheme however narrow it is.
pub fn wrap(spans: &[Span], columns: usize, hang: usize) -> Vec<Line<'static>> {
    let styled = Styled::join(spans);
    let hang = hang.min(columns / 2);
    let rows = rows(&styled.text, columns, columns - hang).into_iter().enumerate();
    rows.map(|(index, row)| styled.line(row, if index == 0 { 0 } else { hang })).collect()
}

/// Puts text on one line of at most `columns` cells, ending in `…` if some was left out.
pub fn truncate(spans: &[Span], columns: usize) -> Line<'static> {
    let mut styled = Styled::join(spans);
    styled.text = styled.text.replace('\n', " ");
    if width(&styled.text) <= columns {
        return styled.line(0..styled.text.len(), 0);
    }
    let mut used = 0;
    let overflow = styled.text.grapheme_indices(true).find(|(_, grapheme)| {
        used += cells(grapheme);
        used >= columns
    });
    let end = overflow.map_or(0, |(at, _)| at);
    let mut line = styled.line(0..end, 0);
    if columns > 0 {
        line.push_span(Span::styled("…", styled.runs[styled.run_at(end)].1));
    }
    line
}

/// How many cells one line of text takes.
pub fn width(text: &str) -> usize {
    text.graphemes(true).map(cells).sum()
}

fn cells(grapheme: &str) -> usize {
    if grapheme.starts_with(char::is_control) { 0 } else { grapheme.cell_width().into() }
}

/// The bytes of each line, without the spaces at which it was broken.
fn rows(text: &str, first_room: usize, later_room: usize) -> Vec<Range<usize>> {
    let mut rows = Vec::new();
    let mut breaks = linebreaks(text).peekable();
    let (mut start, mut used) = (0, 0);
    // The last place on this line where it may be broken, and the cells used up to there.
    let mut last_break = None;
    let row = |start: usize, end| start..start + text[start..end].trim_end_matches(' ').len();
    for (at, grapheme) in text.grapheme_indices(true) {
        if grapheme == "\n" {
            rows.push(row(start, at));
            (start, used, last_break) = (at + 1, 0, None);
            continue;
        }
        while breaks.next_if(|&(offset, _)| offset < at).is_some() {}
        if at > start && breaks.peek() == Some(&(at, BreakOpportunity::Allowed)) {
            last_break = Some((at, used));
        }
        let needed = cells(grapheme);
        let room = |rows: &Vec<_>| if rows.is_empty() { first_room } else { later_room };
        while grapheme != " " && at > start && used + needed > room(&rows) {
            let (end, spent) = last_break.take().unwrap_or((at, used));
            rows.push(row(start, end));
            (start, used) = (end, used - spent);
        }
        used += needed;
    }
    rows.push(row(start, text.len()));
    rows
}

/// Spans as one string, since a break depends on the text on both sides of a change of style.
struct Styled {
    text: String,
    /// Where each style ends.
    runs: Vec<(usize, Style)>,
}

impl Styled {
    fn join(spans: &[Span]) -> Self {
        let (mut text, mut runs) = (String::new(), Vec::with_capacity(spans.len()));
        for span in spans.iter().filter(|span| !span.content.is_empty()) {
            text += &inert(&span.content);
            runs.push((text.len(), span.style));
        }
        Self { text, runs }
    }

    fn run_at(&self, offset: usize) -> usize {
        self.runs.partition_point(|&(end, _)| end <= offset)
    }

    fn line(&self, bytes: Range<usize>, indent: usize) -> Line<'static> {
        let mut line = Line::default();
        if indent > 0 && !bytes.is_empty() {
            line.push_span(" ".repeat(indent));
        }
        let mut start = bytes.start;
        for &(end, style) in &self.runs[self.run_at(start)..] {
            if start >= bytes.end {
                break;
            }
            let end = end.min(bytes.end);
            line.push_span(Span::styled(self.text[start..end].to_owned(), style));
            start = end;
        }
        line
    }
}

#[cfg(test)]
mod tests {
    use ratatui::style::Stylize;

    use super::*;

    fn wrapped(text: &str, columns: usize, hang: usize) -> Vec<String> {
        wrap(&[text.into()], columns, hang).iter().map(Line::to_string).collect()
    }

    #[test]
    fn breaks_at_spaces_and_line_breaks() {
        assert_eq!(wrapped("one two three\n\nfour", 7, 0), ["one two", "three", "", "four"]);
        assert_eq!(wrapped("1. aaa bbb ccc", 9, 3), ["1. aaa", "   bbb", "   ccc"]);
        assert_eq!(wrapped("", 5, 0), [""]);
    }

    #[test]
    fn keeps_closing_marks_off_the_start_of_a_line() {
        assert_eq!(wrapped("雨が降る。「傘」", 8, 0), ["雨が降", "る。", "「傘」"]);
    }

    #[test]
    fn cuts_long_words_between_graphemes() {
        assert_eq!(wrapped("a bcdefg", 4, 0), ["a", "bcde", "fg"]);
        assert_eq!(wrapped("e\u{301}e\u{301}e", 2, 0), ["e\u{301}e\u{301}", "e"]);
        assert_eq!(wrapped("👩‍👩‍👧👍🏽", 3, 0), ["👩‍👩‍👧", "👍🏽"]);
        assert_eq!(wrapped("ｶﾞｷﾞｸﾞ", 4, 0), ["ｶﾞｷﾞ", "ｸﾞ"]);
        assert_eq!(wrapped("a 猫", 0, 4), ["a", "猫"]);
    }

    #[test]
    fn styles_survive_and_escapes_do_not() {
        let lines = wrap(&["ab c".bold(), "d\x1b e".into()], 3, 0);
        let middle = Line::from(vec!["c".bold(), "d".into()]);
        assert_eq!(lines, [Line::from("ab".bold()), middle, Line::from("e")]);
    }

    #[test]
    fn truncates_by_cells() {
        let cut = |columns| truncate(&["日本語".into()], columns).to_string();
        assert_eq!([6, 5, 4, 1, 0].map(cut), ["日本語", "日本…", "日…", "…", ""]);
    }
}
