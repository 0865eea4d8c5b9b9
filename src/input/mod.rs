//! Reading a judge's input as people paste it: values with their positions, and errors that
//! name a line, a column and a cause.

mod characters;
mod reader;
mod wrapping;

pub(crate) use characters::{is_line_end, values};
pub(crate) use reader::{Reader, Token};
pub(crate) use wrapping::{is_fence, without_output_heading};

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
    /// An error at a byte offset. Lines are only counted here, so good input never pays for it.
    fn at(text: &str, offset: usize, cause: String) -> Self {
        let before = text[..offset].trim_start_matches('\u{feff}');
        let line_ends = before.matches(is_line_end).count() - before.matches("\r\n").count();
        let column = before.chars().rev().take_while(|&c| !is_line_end(c)).count();
        Self { line: line_ends + 1, column: column + 1, cause, offset, belongs_to: None }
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
