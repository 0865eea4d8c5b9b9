//! The part of the text that is in the box. A textarea stalls on a long text, so that is shown,
//! and can be edited, a few pages at a time.

use std::ops::Range;

use super::patch::shared_ends;
use super::text::{Fingerprint, Text};
use crate::input::plain_line_ends;

/// More text than this stalls a textarea.
pub const MOST_EDITABLE_BYTES: usize = 100_000;
const MOST_EDITABLE_LINES: usize = 5_000;
/// The size of an excerpt from a longer text.
const BYTES: usize = 6_000;
const LINES: usize = 100;
/// A change of up to this many bytes is typing, however short the text.
const KEYSTROKE: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Browse {
    First,
    Earlier,
    Later,
    Last,
}

/// What the user has done in the box.
pub enum Typed {
    Edit(Text),
    /// Most of what was there is gone, and something else is.
    Replacement(Text),
}

/// A place in the box, as a textarea counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Caret {
    /// In UTF-16 units from the box's start.
    pub offset: usize,
    /// Both from 0.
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
    /// From about the byte `start` on, unless the whole text fits.
    pub fn new(text: &Text, start: usize) -> Self {
        let fits =
            text.len() <= MOST_EDITABLE_BYTES && plain_line_ends(text) <= MOST_EDITABLE_LINES;
        let start = if fits { 0 } else { boundary(text, start) };
        let end = if fits { text.len() } else { page_after(text, start) };
        Self {
            of: text.fingerprint(),
            range: start..end,
            first_line: 1 + plain_line_ends(&text[..start]),
        }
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

    /// Stays about where it is after a change that did not come from the box.
    pub fn follow(&mut self, text: &Text) {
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

    /// Where a byte that is in the box shows.
    pub fn caret(&self, text: &Text, offset: usize) -> Caret {
        let before =
            as_in_textarea(&text[self.range.start..offset.clamp(self.range.start, self.range.end)]);
        let column = before.chars().rev().take_while(|&c| c != '\n').count();
        Caret { offset: before.encode_utf16().count(), line: plain_line_ends(&before), column }
    }

    /// Takes the box's new content. What she types stays in the box, however long it gets.
    pub fn retype(&mut self, text: &Text, typed: &str) -> Typed {
        let shown = self.content(text);
        let has_returns = text[self.range()].contains("\r\n");
        let shared: usize = shared_ends(shown.as_bytes(), typed.as_bytes()).iter().sum();
        let is_mostly_gone = shown.len() > 2 * shared || text.is_blank();
        let is_replacement =
            is_mostly_gone && typed.len() > shared + KEYSTROKE && !typed.trim().is_empty();
        if is_replacement {
            let text = Text::from(typed);
            *self = Self { of: text.fingerprint(), range: 0..typed.len(), first_line: 1 };
            return Typed::Replacement(text);
        }
        // Whoever selects all and deletes it, or types over it, does not mean just the part in sight.
        if typed.len() <= KEYSTROKE && shown.len() > typed.len() + KEYSTROKE {
            self.range = 0..text.len();
            self.first_line = 1;
        }
        // A textarea has forgotten the line ends, and taking a key back must give the same text.
        let line_end = if has_returns { "\r\n" } else { "\n" };
        let typed = typed.replace('\n', line_end);
        let text =
            Text::from([&text[..self.range.start], &typed, &text[self.range.end..]].concat());
        self.of = text.fingerprint();
        self.range.end = self.range.start + typed.len();
        Typed::Edit(text)
    }
}

/// A textarea, like any editor in a page, knows only one line end.
pub(super) fn as_in_textarea(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// The nearest place before a byte that is neither within a character nor within CR LF.
fn boundary(text: &str, at: usize) -> usize {
    let at = text.floor_char_boundary(at);
    at - usize::from(text[..at].ends_with('\r') && text[at..].starts_with('\n'))
}

/// The end of an excerpt: after a whole line, unless the next one is too long to wait for.
fn page_after(text: &str, start: usize) -> usize {
    let end = boundary(text, start + BYTES);
    let line_starts = Vec::from_iter(
        text[start..end].match_indices('\n').map(|(at, _)| start + at + 1).take(LINES),
    );
    let is_full =
        |&at: &usize| line_starts.len() == LINES || end < text.len() && at - start > BYTES / 2;
    line_starts.last().copied().filter(is_full).unwrap_or(end)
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
        let (mut excerpt, mut seen) = (Excerpt::new(&text, 0), String::new());
        loop {
            assert_eq!(excerpt.first_line(), 1 + seen.matches('\n').count());
            assert!(excerpt.range().len() <= BYTES);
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
