//! Parse errors: converts the byte offset at which a parser gave up into a line and a column.

use super::characters::is_line_end;
use super::scan::{Block, CHARACTER_EFFORT, chunks, run_length};
use crate::work::{finish, spend};

/// A parse error at a byte offset. Its line is computed later, so valid input never pays for
/// counting lines.
#[derive(Debug)]
pub struct Refusal {
    pub offset: usize,
    pub cause: String,
}

impl Refusal {
    pub fn new(offset: usize, cause: impl Into<String>) -> Self {
        Self { offset, cause: cause.into() }
    }
}

/// Converts a refusal of `text` into an error with a line and a column.
pub async fn located<T>(text: &str, result: Result<T, Refusal>) -> Result<T, InputError> {
    match result {
        Ok(value) => Ok(value),
        Err(refusal) => Err(locate(text, refusal).await),
    }
}

pub(super) async fn locate(text: &str, Refusal { offset, cause }: Refusal) -> InputError {
    let mut position = TextPosition::default();
    for chunk in chunks(&text[..offset]) {
        if run_length(chunk.as_bytes(), |block| block.within(0..=0x7f)) == chunk.len() {
            position.pass_ascii(chunk.as_bytes());
            spend(chunk.len()).await;
        } else {
            chunk.chars().for_each(|character| position.pass(character));
            spend(chunk.len() * CHARACTER_EFFORT).await;
        }
    }
    let TextPosition { line_ends, characters, .. } = position;
    InputError { line: line_ends + 1, column: characters + 1, cause, offset, belongs_to: None }
}

/// Counts the LF, CR LF and CR in a text. These are the only line ends that a textarea recognises.
pub fn plain_line_ends(text: &str) -> usize {
    let mut position = TextPosition::default();
    position.pass_ascii(text.as_bytes());
    position.line_ends
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct TextPosition {
    line_ends: usize,
    /// The number of characters since the last line end.
    characters: usize,
    /// Whether the last character was CR. An LF that follows it does not end another line.
    after_return: bool,
}

impl TextPosition {
    fn pass(&mut self, character: char) {
        let is_byte_order_mark = character == '\u{feff}' && self.line_ends + self.characters == 0;
        if is_line_end(character) {
            self.line_ends += usize::from(!(self.after_return && character == '\n'));
            self.characters = 0;
        } else if !is_byte_order_mark {
            self.characters += 1;
        }
        self.after_return = character == '\r';
    }

    /// Advances over `bytes`, counting each byte as one character.
    fn pass_ascii(&mut self, mut bytes: &[u8]) {
        while !bytes.is_empty() {
            let block = Block::of(bytes);
            let length = bytes.len().min(Block::LENGTH);
            let feeds = block.equal(b'\n');
            let returns = block.equal(b'\r');
            let after_returns = returns << 1 | u16::from(self.after_return);
            self.line_ends += (returns | feeds & !after_returns).count_ones() as usize;
            self.characters = match feeds | returns {
                0 => self.characters + length,
                ends => length - 1 - ends.ilog2() as usize,
            };
            self.after_return = returns >> (length - 1) != 0;
            bytes = &bytes[length..];
        }
    }
}

/// Why an input was refused, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {cause}")]
#[non_exhaustive]
pub struct InputError {
    /// The line, from 1.
    pub line: usize,
    /// The character within the line, from 1.
    pub column: usize,
    /// What is wrong, in words.
    pub cause: String,
    /// The byte of the text at which `line` and `column` are.
    pub(crate) offset: usize,
    /// The id of another puzzle, if that puzzle accepts the text.
    pub(crate) belongs_to: Option<&'static str>,
}

impl InputError {
    /// An error at a byte of a text. The byte must be the start of a character, or the text's end.
    pub fn at(text: &str, offset: usize, cause: impl Into<String>) -> Self {
        finish(locate(text, Refusal::new(offset, cause)))
    }

    /// An error in the text as a whole.
    pub(crate) fn at_start(cause: String) -> Self {
        Self { line: 1, column: 1, cause, offset: 0, belongs_to: None }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blocks_are_counted_as_their_characters_are() {
        let mut rng = fastrand::Rng::with_seed(1);
        for length in 0..300 {
            let bytes: Vec<_> =
                (0..length).map(|_| b"\r\nabcdefgh"[rng.usize(..=length % 10)]).collect();
            let [mut by_block, mut by_character] = [TextPosition::default(); 2];
            by_block.pass_ascii(&bytes);
            bytes.iter().for_each(|&byte| by_character.pass(byte.into()));
            assert_eq!(by_block, by_character);
        }
    }
}
