//! A cursor over the values of an input.

use std::ops::RangeInclusive;

use super::characters::{is_blank, is_line_end, is_punctuation, is_separator, text_start};
use super::scan::{Block, length_while};
use super::wrapping::{self, Heading};
use super::{Refusal, check_size};
use crate::words::{grouped, quoted};
use crate::work::spend;

/// The effort of returning a token, apart from finding its end.
const TOKEN_EFFORT: usize = 100;
/// The effort of deciding whether a line is a code fence or a heading.
const WRAPPING_EFFORT: usize = 3_000;

/// A piece of the input, and the byte at which it starts.
#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub text: &'a str,
    pub offset: usize,
    /// Whether a line has ended since the previous token.
    pub opens_line: bool,
}

impl Token<'_> {
    pub fn end(self) -> usize {
        self.offset + self.text.len()
    }

    pub fn refusal(self, cause: impl Into<String>) -> Refusal {
        Refusal::new(self.offset, cause)
    }

    pub fn is_not(self, what: &str, demand: &str) -> Refusal {
        self.refusal(format!("{what} must be {demand}, not {}", quoted(self.text)))
    }
}

/// Returns an input's values in order, and skips the code fences, headings and expected output
/// around them. Clone the reader to look ahead.
#[derive(Clone)]
pub struct Reader<'a> {
    text: &'a str,
    /// The end of the last token.
    offset: usize,
    /// Where the output section starts, once it has been met.
    output: Option<usize>,
    separates_values: fn(char) -> bool,
    doubtful_heading: Option<Token<'a>>,
}

impl<'a> Reader<'a> {
    /// Starts reading after any headings and fences. `holds_data` recognises a line of the puzzle's
    /// data that consists of letters, so that it is not skipped as a heading.
    pub async fn new(text: &'a str, holds_data: fn(&str) -> bool) -> Result<Self, Refusal> {
        check_size(text.len() as u64).map_err(|error| Refusal::new(0, error.cause))?;
        let mut reader = Self {
            text,
            offset: 0,
            output: None,
            separates_values: is_separator,
            doubtful_heading: None,
        };
        loop {
            let start = reader.skip(reader.offset, is_blank).await;
            let ahead = text_start(&text[start..]);
            spend(WRAPPING_EFFORT).await;
            if wrapping::after_output_heading(ahead).is_some() {
                return Ok(Self { offset: start, output: Some(start), ..reader });
            }
            if let Some(length) = fence_length(ahead) {
                reader.offset = start + length;
                continue;
            }
            reader.offset = match wrapping::heading(ahead, holds_data) {
                Some(Heading::Label(length)) => start + length,
                Some(Heading::Line) => reader.line_end(start).await,
                None => return Ok(reader),
            };
            let heading = text_start(&text[start..reader.offset]).trim_end_matches(is_blank);
            reader.doubtful_heading = (!wrapping::starts_input(heading) && !heading.ends_with(':'))
                .then_some(Token { text: heading, offset: start, opens_line: true });
        }
    }

    /// Also lets the punctuation of source code stand between values.
    pub fn for_source_code(self) -> Self {
        Self { separates_values: |c| is_separator(c) || matches!(c, ';' | ':' | '<' | '>'), ..self }
    }

    /// The line above the data, if it was skipped only because it did not look like data. If the
    /// data turns out to lack its first line, this is probably the first line with a typo.
    pub fn doubtful_heading(&self) -> Option<Token<'a>> {
        self.doubtful_heading
    }

    /// The next value, without the commas, brackets and quotes around it.
    pub async fn value(&mut self) -> Option<Token<'a>> {
        spend(TOKEN_EFFORT).await;
        match self.plain_number() {
            Some((_, token)) => Some(token),
            None => {
                // Among the characters from `*` to `9`, only the comma is a separator.
                let plain =
                    |block: Block| block.letters() | block.within(b'*'..=b'9') & !block.equal(b',');
                self.token(plain, self.separates_values).await
            }
        }
    }

    /// The next run of visible characters, punctuation included.
    pub async fn word(&mut self) -> Option<Token<'a>> {
        spend(TOKEN_EFFORT).await;
        self.token(Block::visible, is_blank).await
    }

    /// The next value, without consuming it.
    pub async fn peek(&self) -> Option<Token<'a>> {
        self.clone().value().await
    }

    /// Passes the unread bytes to `read`, and consumes as many as it returns. This is for data that
    /// a parser can check faster by itself.
    pub fn take(&mut self, read: impl FnOnce(&'a [u8]) -> usize) -> usize {
        let end = self.output.map_or(self.text.len(), |_| self.offset);
        let length = read(&self.text.as_bytes()[self.offset..end]);
        self.offset += length;
        length
    }

    /// Skips the brackets and quotes that close the last value. Call it before reading words.
    pub async fn close_value(&mut self) {
        self.offset = match wrapping::short_line(&self.text[self.offset..]) {
            Some(line) if line.chars().all(is_separator) => {
                self.offset + line.trim_end_matches(is_blank).len()
            }
            _ => self.skip(self.offset, is_punctuation).await,
        };
    }

    /// The next value. If the input has ended, the refusal says that `what` is missing.
    pub async fn expect(&mut self, what: &str) -> Result<Token<'a>, Refusal> {
        self.value().await.ok_or_else(|| self.missing(what))
    }

    /// The next value as a whole number within `range`, and its offset.
    pub async fn number(
        &mut self,
        what: &str,
        range: RangeInclusive<u64>,
    ) -> Result<(u64, usize), Refusal> {
        let start = self.offset;
        if let Some((number, token)) = self.plain_number().filter(|(n, _)| range.contains(n)) {
            spend(TOKEN_EFFORT).await;
            return Ok((number, token.offset));
        }
        self.offset = start;
        // Boxed, so that the slow path's state does not enlarge this function's future.
        Box::pin(self.any_number(what, range)).await
    }

    /// Refuses whatever follows the data, other than its expected output.
    pub async fn finish(mut self, last: &str) -> Result<(), Refusal> {
        if let Some(extra) = self.value().await {
            return Err(extra.refusal(format!("{} is left over after {last}", quoted(extra.text))));
        }
        let mut line = self.output.unwrap_or(self.text.len());
        while line < self.text.len() {
            line = self.skip(self.line_end(line).await, is_line_end).await;
            spend(WRAPPING_EFFORT).await;
            if wrapping::starts_input(text_start(&self.text[line..])) {
                return Err(Refusal::new(line, "a second input starts here; keep one at a time"));
            }
        }
        Ok(())
    }

    /// The refusal for an input that ends before `what`. It points just after the last token.
    pub fn missing(&self, what: &str) -> Refusal {
        Refusal::new(self.offset, format!("the input ends here, but {what} is missing"))
    }

    pub(super) fn text(&self) -> &'a str {
        self.text
    }

    /// Reads a number as judges write it: a few digits between plain spaces or line ends.
    fn plain_number(&mut self) -> Option<(u64, Token<'a>)> {
        const MAX_BYTES: usize = 16;
        let rest = &self.text.as_bytes()[self.offset..];
        let mut number = 0;
        let mut gap = 0;
        let mut opens_line = false;
        for at in 0..MAX_BYTES {
            let byte = *rest.get(at)?;
            match byte {
                b'0'..=b'9' => number = number * 10 + u64::from(byte - b'0'),
                b' ' | b'\n' | b'\r' if at == gap => {
                    gap += 1;
                    opens_line |= byte != b' ';
                }
                b' ' | b'\n' | b'\r' if self.output.is_none() => {
                    let offset = self.offset + gap;
                    self.offset += at;
                    let text = &self.text[offset..self.offset];
                    return Some((number, Token { text, offset, opens_line }));
                }
                _ => break,
            }
        }
        None
    }

    async fn any_number(
        &mut self,
        what: &str,
        range: RangeInclusive<u64>,
    ) -> Result<(u64, usize), Refusal> {
        let token = self.expect(what).await?;
        let digits = token.text.strip_prefix(['-', '−', '+']).unwrap_or(token.text);
        let is_negative = token.text.starts_with(['-', '−']);
        let length = length_while(digits, |block| block.within(b'0'..=b'9'), |_| false).await;
        if digits.is_empty() || length < digits.len() {
            return Err(token.is_not(what, "a whole number"));
        }
        let zeros = length_while(&digits[..length - 1], |block| block.equal(b'0'), |_| false).await;
        let least = range.start();
        let most = range.end();
        let demand = match digits[zeros..].parse() {
            Ok(number) if !is_negative && range.contains(&number) => {
                return Ok((number, token.offset));
            }
            _ if is_negative && *most == u64::MAX => format!("at least {least}"),
            _ => format!("from {} to {}", grouped(least), grouped(most)),
        };
        Err(token.is_not(what, &demand))
    }

    async fn token(
        &mut self,
        surely_inside: impl Fn(Block) -> u16,
        separates: fn(char) -> bool,
    ) -> Option<Token<'a>> {
        let (offset, opens_line) = self.next_start(separates).await?;
        let rest = &self.text[offset..];
        let text = &rest[..length_while(rest, surely_inside, |next| !separates(next)).await];
        self.offset = offset + text.len();
        Some(Token { text, offset, opens_line })
    }

    /// Where the next token starts, and whether it opens a line.
    async fn next_start(&mut self, separates: fn(char) -> bool) -> Option<(usize, bool)> {
        let mut offset = self.offset;
        let mut opens_line = false;
        while self.output.is_none() {
            let passes = |next| {
                opens_line |= is_line_end(next);
                separates(next)
            };
            offset = self.skip(offset, passes).await;
            let ahead = text_start(&self.text[offset..]);
            if ahead.chars().next()?.is_ascii_digit() || !opens_line {
                return Some((offset, opens_line));
            } else if let Some(length) = fence_length(ahead) {
                offset += length;
                spend(WRAPPING_EFFORT).await;
            } else if wrapping::after_output_heading(ahead).is_some() {
                self.output = Some(offset);
            } else {
                return Some((offset, opens_line));
            }
        }
        None
    }

    async fn skip(&self, from: usize, passes: impl FnMut(char) -> bool) -> usize {
        from + length_while(&self.text[from..], |_| 0, passes).await
    }

    async fn line_end(&self, from: usize) -> usize {
        let printable = |block: Block| block.within(b' '..=b'~');
        from + length_while(&self.text[from..], printable, |next| !is_line_end(next)).await
    }
}

fn fence_length(text: &str) -> Option<usize> {
    (text.starts_with('`') && wrapping::is_fence(text))
        .then(|| wrapping::short_line(text))?
        .map(str::len)
}
