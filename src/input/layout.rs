//! Finding the line from which a number was dropped, or to which one was added.
//!
//! Parsers read values and ignore lines. After such a mistake they give every later value the wrong
//! role, and fail somewhere else. The line structure shows where the mistake is:
//!
//! ```text
//!   12        N               fits
//!   12 11     the angel       fits
//!   3         the ogre        one short   ← the mistake, since the lines below fit again
//!   8 4       Xill            fits
//!   4 3       Zahhak          fits, and Zahhak's column is "missing" here
//! ```
//!
//! If the lines below do not fit again, the text is not laid out in the judge's format, and its
//! lines are no evidence. Only text that was already refused is examined, so valid input may have
//! any layout.

use std::collections::VecDeque;

use super::characters::{is_blank, is_line_end, is_number, values};
use super::{Reader, Refusal, Token};
use crate::words::{listed, quoted};
use crate::work::spend;

/// How many lines are examined together: the suspect line, and the lines that must fit after it.
const WINDOW: usize = 7;
/// More values than any line in a judge's format holds.
const MAX_VALUES: usize = 16;
const LINE_EFFORT: usize = 500;

/// How badly lines fit. A wrong count of numbers is 1.
type Misfit = usize;
const NO_FIT: Misfit = 2;

/// What a line of the judge's format holds, by name.
#[derive(Clone, Copy)]
pub enum Line {
    Numbers(&'static [&'static str]),
    Word(&'static str),
}

/// The lines of the judge's format: `head`, and then `repeated` at least once.
pub struct Layout {
    pub head: &'static [Line],
    pub repeated: &'static [Line],
}

impl Layout {
    /// Looks for a layout mistake that explains `refusal`, in the first `lines` lines from `reader`
    /// on. Returns a refusal for that mistake, or the original refusal if none is found.
    pub async fn explain(&self, reader: &Reader<'_>, lines: usize, refusal: Refusal) -> Refusal {
        // The first lines say how to read the rest, so they are checked even if the refusal points
        // before them.
        const OPENING: usize = 3;
        let mut ahead = reader.clone();
        let mut window = VecDeque::new();
        let mut is_double_spaced = false;
        for index in 0..lines {
            while window.len() < WINDOW {
                let Some(line) = TextLine::read(&mut ahead).await else { break };
                window.push_back(line);
            }
            let found = &*window.make_contiguous();
            if index >= OPENING && found.first().is_some_and(|line| line.start() > refusal.offset) {
                break;
            }
            let next_value = found.first().map_or(reader.text().len(), TextLine::start);
            let gap = blank_line_above(reader.text(), next_value);
            let Some(expected) = self.line(index) else { break };
            match (self.judge(index, found, gap.is_some() && !is_double_spaced), expected) {
                (LineFit::Fits, _) => {}
                (LineFit::Missing, Line::Numbers(names)) if index == 0 => {
                    return first_line_missing(reader, names).await;
                }
                (LineFit::Missing, Line::Numbers(names)) => {
                    return missing(gap.unwrap_or(next_value), names[0]);
                }
                (LineFit::Miscounted, _) => {
                    let error = found[0].miscount(expected);
                    return if error.offset == refusal.offset { refusal } else { error };
                }
                (LineFit::Extra, _) => return found[0].tokens[0].refusal("this line is left over"),
                _ => break,
            }
            is_double_spaced = gap.is_some();
            window.pop_front();
        }
        refusal
    }

    /// Judges the first line of `found`, which should be line `index` of the layout.
    fn judge(&self, index: usize, found: &[TextLine<'_>], follows_gap: bool) -> LineFit {
        let fits_if_missing = || self.misfit(index + 1, found) == 0;
        let Some((line, below)) = found.split_first() else {
            return if follows_gap && fits_if_missing() {
                LineFit::Missing
            } else {
                LineFit::Unclear
            };
        };
        match (line.misfit(self.line(index)), self.misfit(index + 1, below)) {
            (0, 1..) if follows_gap && fits_if_missing() => LineFit::Missing,
            (0, _) => LineFit::Fits,
            (1, 0) => LineFit::Miscounted,
            _ if fits_if_missing() => LineFit::Missing,
            _ if line.words == 0 && self.misfit(index, below) == 0 => LineFit::Extra,
            (1, 1) => LineFit::Miscounted,
            _ => LineFit::Unclear,
        }
    }

    /// How badly the lines in `found` fit the layout's lines from `index` on.
    fn misfit(&self, index: usize, found: &[TextLine<'_>]) -> Misfit {
        let lines = found.iter().zip(index..).map(|(line, index)| line.misfit(self.line(index)));
        let ends_too_soon =
            found.last().is_none_or(|line| line.is_last) && !self.may_have(index + found.len());
        lines.sum::<Misfit>() + if ends_too_soon { NO_FIT } else { 0 }
    }

    fn line(&self, index: usize) -> Option<Line> {
        match index.checked_sub(self.head.len()) {
            None => Some(self.head[index]),
            Some(later) => Some(self.repeated[later.checked_rem(self.repeated.len())?]),
        }
    }

    fn may_have(&self, lines: usize) -> bool {
        let later = lines.checked_sub(self.head.len() + self.repeated.len());
        later.is_some_and(|later| later.is_multiple_of(self.repeated.len()))
    }
}

enum LineFit {
    Fits,
    /// The line has too few numbers, or too many.
    Miscounted,
    /// The expected line is not there at all.
    Missing,
    Extra,
    Unclear,
}

/// A line of the text that holds values.
struct TextLine<'a> {
    tokens: Vec<Token<'a>>,
    /// How many of the tokens are not numbers.
    words: usize,
    is_last: bool,
}

impl<'a> TextLine<'a> {
    async fn read(reader: &mut Reader<'a>) -> Option<Self> {
        spend(LINE_EFFORT).await;
        let mut tokens = vec![reader.value().await?];
        let is_last = loop {
            match reader.peek().await {
                Some(next) if !next.opens_line && tokens.len() < MAX_VALUES => {
                    tokens.extend(reader.value().await);
                }
                next => break next.is_none(),
            }
        };
        let words = tokens.iter().filter(|token| !is_number(token.text)).count();
        Some(Self { tokens, words, is_last })
    }

    fn start(&self) -> usize {
        self.tokens[0].offset
    }

    fn misfit(&self, expected: Option<Line>) -> Misfit {
        match (expected, self.words) {
            (Some(Line::Numbers(names)), 0) => Misfit::from(self.tokens.len() != names.len()),
            (Some(Line::Word(_)), 1) => Misfit::from(self.tokens.len() != 1),
            _ => NO_FIT,
        }
    }

    fn miscount(&self, expected: Line) -> Refusal {
        let mut numbers = self.tokens.iter().filter(|token| is_number(token.text));
        let (names, extra) = match &expected {
            Line::Numbers(names) => (*names, numbers.nth(names.len())),
            Line::Word(name) => (std::slice::from_ref(name), numbers.next()),
        };
        let Some(extra) = extra else {
            let count = self.tokens.len();
            return missing(self.tokens[count - 1].end(), names[count]);
        };
        let number = quoted(extra.text);
        let names = listed(names);
        extra.refusal(format!("{number} is left over; this line should hold only {names}"))
    }
}

/// The refusal for data that lacks its first line. `names` names the numbers of that line.
pub async fn first_line_missing(reader: &Reader<'_>, names: &[&str]) -> Refusal {
    let mistyped = reader.doubtful_heading().and_then(|heading| {
        let words: Vec<_> = values(heading.text).collect();
        let (&text, name) = words.iter().zip(names).find(|(word, _)| !is_number(word))?;
        let offset = heading.offset + heading.text.find(text)?;
        let word = Token { text, offset, ..heading };
        (words.len() == names.len()).then(|| word.is_not(name, "a whole number"))
    });
    let start = reader.peek().await.map_or(0, |first| first.offset);
    let offset = blank_line_above(reader.text(), start).unwrap_or(start);
    mistyped.unwrap_or_else(|| missing(offset, names[0]))
}

fn missing(offset: usize, name: &str) -> Refusal {
    Refusal::new(offset, format!("{name} is missing here"))
}

/// Where the line above the one at `offset` starts, if it is blank.
pub fn blank_line_above(text: &str, offset: usize) -> Option<usize> {
    const MAX_GAP_BYTES: usize = 200;
    let is_space = |c| is_blank(c) && !is_line_end(c);
    let start = text.floor_char_boundary(offset.saturating_sub(MAX_GAP_BYTES));
    let indented = text[start..offset].trim_end_matches(is_space);
    let above = indented.strip_suffix("\r\n").or_else(|| indented.strip_suffix(is_line_end))?;
    let before = above.trim_end_matches(is_space);
    (before.is_empty() || before.ends_with(is_line_end)).then_some(start + before.len())
}
