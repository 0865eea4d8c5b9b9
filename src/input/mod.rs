//! Reading a judge's input as people paste it: values with their positions, and errors that
//! name a line, a column and a cause.

mod characters;
mod layout;
mod reader;
mod refusal;
pub(crate) mod scan;
mod wrapping;
mod writing;

pub(crate) use characters::{glimpse, is_blank, is_line_end, is_number, values};
pub(crate) use layout::{Layout, Line, blank_line_above, first_line_missing};
pub(crate) use reader::{Reader, Token};
pub(crate) use refusal::{Refusal, located, plain_line_ends};
pub(crate) use wrapping::{is_fence, never_wrapping, without_output_heading};
pub(crate) use writing::{push_rows, push_text};

use self::refusal::locate;
use crate::work::finish;

/// The most text that any puzzle reads.
pub const MAX_INPUT_BYTES: usize = 64 << 20;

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
    /// The id of another puzzle, if the text is an input of that one.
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

/// Refuses an input by its size alone, so that nobody has to load it first.
pub fn check_size(bytes: u64) -> Result<(), InputError> {
    check_size_of("the input", bytes)
}

/// The same for any text, which the message calls `what`.
pub fn check_size_of(what: &str, bytes: u64) -> Result<(), InputError> {
    if bytes <= MAX_INPUT_BYTES as u64 {
        return Ok(());
    }
    Err(InputError::at_start(format!("{what} is above the limit of {} MiB", MAX_INPUT_BYTES >> 20)))
}
