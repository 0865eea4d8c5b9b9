//! The part of the input text that the textarea holds. A textarea stalls on a long text, so such a
//! text is shown and edited a few pages at a time.

use std::ops::Range;

use super::patch::{shared_ends, wipes_out};
use super::text::Text;
use crate::fingerprint::Fingerprint;
use crate::input::plain_line_ends;

/// More text than this stalls a textarea.
pub const MAX_EDITABLE_BYTES: usize = 100_000;
const MAX_EDITABLE_LINES: usize = 5_000;
/// The size of an excerpt from a longer text.
const BYTES: usize = 6_000;
const LINES: usize = 100;
/// An excerpt grows to hold a whole line of up to this many bytes. Of a longer line it holds a part.
const MAX_WHOLE_LINE: usize = 40_000;
/// A change of up to this many bytes is typing, however short the text.
const KEYSTROKE: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Browse {
    First,
    Earlier,
    Later,
    Last,
}

/// What the user has done in the box, with the whole text after it.
pub enum Typed {
    /// A small change, in the word that starts at this byte.
    Edit { text: Text, word: usize },
    /// Most of the box's content was deleted or replaced.
    Overwrite(Text),
    /// The whole text was replaced by an unrelated input.
    Replacement(Text),
}

/// A position in the box, in a textarea's units.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Caret {
    /// In UTF-16 units from the box's start.
    pub offset: usize,
    /// The line and the column are counted from 0.
    pub line: usize,
    pub column: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Excerpt {
    of: Fingerprint,
    range: Range<usize>,
    first_line: usize,
}

impl Excerpt {
    /// An excerpt that starts near the byte `start`, or the whole text if it fits.
    pub fn new(text: &Text, start: usize) -> Self {
        let fits = text.len() <= MAX_EDITABLE_BYTES && plain_line_ends(text) <= MAX_EDITABLE_LINES;
        let range = if fits { 0..text.len() } else { page_from(text, start) };
        let first_line = 1 + plain_line_ends(&text[..range.start]);
        Self { of: text.fingerprint(), range, first_line }
    }

    pub fn range(&self) -> Range<usize> {
        self.range.clone()
    }

    /// What the box holds.
    pub fn content(&self, text: &Text) -> String {
        as_in_textarea(&text[self.range()])
    }

    pub fn first_line(&self) -> usize {
        self.first_line
    }

    /// The numbers of the lines of which the box holds only a part.
    pub fn cut_lines(&self, text: &Text) -> Vec<usize> {
        let last_line = self.first_line + plain_line_ends(&text[self.range()]);
        let edges = [(self.range.start, self.first_line), (self.range.end, last_line)];
        let cuts = edges.into_iter().filter(|&(edge, _)| is_within_line(text, edge));
        let mut lines = Vec::from_iter(cuts.map(|(_, line)| line));
        lines.dedup();
        lines
    }

    /// Keeps about the same position after a change that was not typed in the box.
    pub fn sync(&mut self, text: &Text) {
        if self.of != text.fingerprint() {
            *self =
                Self::new(text, if self.range.start < text.len() { self.range.start } else { 0 });
        }
    }

    pub fn browse(&mut self, text: &Text, browse: Browse) {
        let start = match browse {
            Browse::First => 0,
            Browse::Earlier => page_before(text, self.range.start, LINES),
            Browse::Later if self.range.end < text.len() => self.range.end,
            Browse::Later | Browse::Last => page_before(text, text.len(), LINES),
        };
        *self = Self::new(text, start);
    }

    /// Brings a byte of the text into the box.
    pub fn reveal(&mut self, text: &Text, offset: usize) {
        const LINES_ABOVE: usize = 3;
        if !(self.range.start..=self.range.end).contains(&offset) {
            *self = Self::new(
                text,
                page_before(text, offset, LINES_ABOVE).max(offset.saturating_sub(BYTES / 2)),
            );
        }
    }

    /// The caret position for a byte offset within the excerpt.
    pub fn caret(&self, text: &Text, offset: usize) -> Caret {
        let before =
            as_in_textarea(&text[self.range.start..offset.clamp(self.range.start, self.range.end)]);
        let column = before.chars().rev().take_while(|&c| c != '\n').count();
        Caret { offset: before.encode_utf16().count(), line: plain_line_ends(&before), column }
    }

    /// Applies the box's content after a partial change. The text outside the excerpt is unchanged.
    /// The excerpt grows to hold whatever is typed.
    pub fn type_in(&mut self, text: &Text, typed: &str) -> Typed {
        let old = &text[self.range()];
        // A textarea turns CR LF into LF. Restore it, so that deleting a typed character gives back
        // the same text.
        let new = typed.replace('\n', if old.contains("\r\n") { "\r\n" } else { "\n" });
        let [same_start, _] = shared_ends(old.as_bytes(), new.as_bytes());
        let space = old.as_bytes()[..same_start].iter().rposition(u8::is_ascii_whitespace);
        let word = self.range.start + space.map_or(0, |space| space + 1);
        let is_overwrite = wipes_out(old, &new);

        let text = Text::from([&text[..self.range.start], &new, &text[self.range.end..]].concat());
        self.of = text.fingerprint();
        self.range.end = self.range.start + new.len();
        if is_overwrite { Typed::Overwrite(text) } else { Typed::Edit { text, word } }
    }

    /// Applies the box's content after a change made with all of the box selected. Unless most of
    /// the content is unchanged, this replaces the whole text and not just the excerpt.
    pub fn type_over(&mut self, text: &Text, typed: &str) -> Typed {
        if !text.is_blank() && !wipes_out(&self.content(text), typed) {
            return self.type_in(text, typed);
        }
        let text = Text::from(typed);
        *self = Self { of: text.fingerprint(), range: 0..typed.len(), first_line: 1 };
        let is_input = typed.len() > KEYSTROKE && !text.is_blank();
        if is_input { Typed::Replacement(text) } else { Typed::Overwrite(text) }
    }
}

/// Converts line ends to LF, as a textarea or any other editor in a page does.
pub(crate) fn as_in_textarea(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// The last offset up to `at` that is neither within a character nor within CR LF.
fn boundary(text: &str, at: usize) -> usize {
    let at = text.floor_char_boundary(at);
    at - usize::from(text[..at].ends_with('\r') && text[at..].starts_with('\n'))
}

fn is_within_line(text: &str, at: usize) -> bool {
    at > 0 && at < text.len() && !text[..at].ends_with(['\n', '\r'])
}

/// The line in which a byte lies, with its line end, unless that line is too long for the box.
fn whole_line(text: &str, at: usize) -> Option<Range<usize>> {
    let near = at.saturating_sub(MAX_WHOLE_LINE + 1)..text.len().min(at + MAX_WHOLE_LINE + 1);
    let is_line_end = |&byte: &u8| byte == b'\n';
    let before = text.as_bytes()[near.start..at].iter().rposition(is_line_end);
    let after = text.as_bytes()[at..near.end].iter().position(is_line_end);
    let start = before.map_or(near.start, |index| near.start + index + 1);
    let end = after.map_or(near.end, |index| at + index + 1);
    (end - start <= MAX_WHOLE_LINE).then_some(start..end)
}

/// An excerpt from about the byte `start` on. It cuts only those lines that are too long.
fn page_from(text: &str, start: usize) -> Range<usize> {
    let start = boundary(text, start);
    let end = boundary(text, start + BYTES);
    let last_line_end = text[start..end].match_indices('\n').nth(LINES - 1);
    let end = last_line_end.map_or(end, |(index, _)| start + index + 1);
    let line_around = |at| whole_line(text, at).filter(|_| is_within_line(text, at));
    line_around(start).map_or(start, |line| line.start)
        ..line_around(end).map_or(end, |line| line.end)
}

/// The start of an excerpt that holds up to that many lines before `end`.
fn page_before(text: &str, end: usize, lines: usize) -> usize {
    let start = text.ceil_char_boundary(end.saturating_sub(BYTES));
    let line_starts = text[start..end].rmatch_indices('\n').map(|(at, _)| start + at + 1);
    line_starts
        .filter(|&at| at < end)
        .chain((start == 0).then_some(0))
        .take(lines)
        .last()
        .unwrap_or(start)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn browsing_passes_every_byte_once_with_the_right_line_number() {
        let text =
            Text::from(format!("0 0\r\n{}\r\n{}", "é".repeat(60_000), "*-\r\n".repeat(1_000)));
        let mut excerpt = Excerpt::new(&text, 0);
        let mut seen = String::new();
        loop {
            assert_eq!(excerpt.first_line(), 1 + seen.matches('\n').count());
            assert!(excerpt.range().len() <= BYTES + 4);
            let holds_path = text[excerpt.range()].contains('é');
            assert_eq!(excerpt.cut_lines(&text), if holds_path { &[2][..] } else { &[] });
            seen += &text[excerpt.range()];
            if excerpt.range().end == text.len() {
                break;
            }
            excerpt.browse(&text, Browse::Later);
        }
        assert!(seen == *text);
        while excerpt.range().start > 0 {
            let start = excerpt.range().start;
            excerpt.browse(&text, Browse::Earlier);
            assert!(excerpt.range().start < start);
        }
    }
}
