//! A cursor over the values of an input.

use std::ops::RangeInclusive;

use super::characters::{is_blank, is_line_end, is_punctuation, is_separator, length_until};
use super::{InputError, check_size, wrapping};
use crate::words::{grouped, quoted};

/// A piece of the input, and the byte at which it starts.
#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub text: &'a str,
    pub offset: usize,
}

impl Token<'_> {
    pub fn end(self) -> usize {
        self.offset + self.text.len()
    }
}

/// Hands out an input's values in order, and passes over everything that wraps them.
/// A clone looks ahead.
#[derive(Clone)]
pub struct Reader<'a> {
    text: &'a str,
    /// The end of the last token.
    offset: usize,
    /// Where the output section starts, once it has been met.
    output: Option<usize>,
}

impl<'a> Reader<'a> {
    /// `holds_data` tells a line of the puzzle's own words from a heading.
    pub fn new(text: &'a str, holds_data: fn(&str) -> bool) -> Result<Self, InputError> {
        check_size(text.len() as u64)?;
        let mut offset = 0;
        loop {
            let rest = text[offset..].trim_start_matches(is_blank);
            let start = text.len() - rest.len();
            if wrapping::after_output_heading(rest).is_some() {
                return Ok(Self { text, offset: start, output: Some(start) });
            }
            match fence_length(rest).or_else(|| wrapping::heading_length(rest, holds_data)) {
                Some(length) => offset = start + length,
                None => return Ok(Self { text, offset, output: None }),
            }
        }
    }

    /// The next value, without the commas, brackets and quotes around it.
    pub fn value(&mut self) -> Option<Token<'a>> {
        self.token(|byte| byte.is_ascii_alphanumeric(), is_separator)
    }

    /// The next run of visible characters, punctuation included.
    pub fn word(&mut self) -> Option<Token<'a>> {
        self.token(|byte| byte.is_ascii_graphic(), is_blank)
    }

    /// The values still to come, without moving on.
    pub fn upcoming(&self) -> impl Iterator<Item = Token<'a>> + use<'a> {
        let mut reader = self.clone();
        std::iter::from_fn(move || reader.value())
    }

    /// Passes the brackets and quotes that close the last value, before words are read.
    pub fn close_value(&mut self) {
        let rest = &self.text[self.offset..];
        self.offset += match wrapping::short_line(rest) {
            Some(line) if line.chars().all(is_separator) => line.trim_end_matches(is_blank).len(),
            _ => rest.len() - rest.trim_start_matches(is_punctuation).len(),
        };
    }

    /// The next value, which must be there.
    pub fn expect(&mut self, what: &str) -> Result<Token<'a>, InputError> {
        self.value().ok_or_else(|| self.missing(what))
    }

    /// The next value as a whole number within `range`, and its offset.
    pub fn number(
        &mut self,
        what: &str,
        range: RangeInclusive<u64>,
    ) -> Result<(u64, usize), InputError> {
        let token = self.expect(what)?;
        let digits = token.text.strip_prefix(['-', '−', '+']).unwrap_or(token.text);
        let is_negative = token.text.starts_with(['-', '−']);
        let (least, most) = (range.start(), range.end());
        let demand = match digits.parse() {
            _ if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) => {
                "a whole number".to_owned()
            }
            Ok(number) if !is_negative && range.contains(&number) => {
                return Ok((number, token.offset));
            }
            _ if is_negative && *most == u64::MAX => format!("at least {least}"),
            _ => format!("from {} to {}", grouped(least), grouped(most)),
        };
        Err(self
            .error(token.offset, format!("{what} must be {demand}, not {}", quoted(token.text))))
    }

    /// Refuses whatever follows the data, other than its expected output.
    pub fn finish(mut self, last: &str) -> Result<(), InputError> {
        if let Some(extra) = self.value() {
            let cause = format!("{} is left over after {last}", quoted(extra.text));
            return Err(self.error(extra.offset, cause));
        }
        let output = self.output.unwrap_or(self.text.len());
        let mut lines =
            self.text[output..].match_indices(is_line_end).map(|(at, end)| output + at + end.len());
        match lines.find(|&line| wrapping::starts_input(&self.text[line..])) {
            Some(line) => Err(self.error(line, "a second input starts here; keep one at a time")),
            None => Ok(()),
        }
    }

    pub fn error(&self, offset: usize, cause: impl Into<String>) -> InputError {
        InputError::at(self.text, offset, cause.into())
    }

    /// An error just after the last token.
    pub fn missing(&self, what: &str) -> InputError {
        self.error(self.offset, format!("the input ends here, but {what} is missing"))
    }

    /// Whether a line ends between two tokens.
    pub fn breaks_between(&self, first: Token<'_>, second: Token<'_>) -> bool {
        self.text[first.end()..second.offset].contains(is_line_end)
    }

    fn token(
        &mut self,
        surely_inside: impl Fn(u8) -> bool,
        separates: impl Fn(char) -> bool + Copy,
    ) -> Option<Token<'a>> {
        let offset = self.next_start(separates)?;
        self.offset = offset + length_until(&self.text[offset..], surely_inside, separates);
        Some(Token { text: &self.text[offset..self.offset], offset })
    }

    fn next_start(&mut self, separates: impl Fn(char) -> bool) -> Option<usize> {
        let (mut offset, mut opens_line) = (self.offset, false);
        while self.output.is_none() {
            let rest = &self.text[offset..];
            let next = rest.chars().next()?;
            if separates(next) {
                opens_line |= is_line_end(next);
                offset += next.len_utf8();
            } else if !opens_line || next.is_ascii_digit() {
                return Some(offset);
            } else if let Some(length) = fence_length(rest) {
                offset += length;
            } else if wrapping::after_output_heading(rest).is_some() {
                self.output = Some(offset);
            } else {
                return Some(offset);
            }
        }
        None
    }
}

fn fence_length(text: &str) -> Option<usize> {
    (text.starts_with('`') && wrapping::is_fence(text))
        .then(|| wrapping::short_line(text))?
        .map(str::len)
}
