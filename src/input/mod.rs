//! Reading a judge's input as people paste it: values with their positions, and errors that
//! name a line, a column and a cause.

mod characters;
mod layout;
mod reader;
mod refusal;
pub(crate) mod scan;
mod wrapping;
mod writing;

pub(crate) use characters::{is_blank, is_line_end, is_number, text_start, values};
pub(crate) use layout::{Layout, Line, blank_line_above, first_line_missing};
pub(crate) use reader::{Reader, Token};
pub(crate) use refusal::{Refusal, located, plain_line_ends};
pub(crate) use wrapping::{is_fence, never_wrapping, without_output_heading};
pub(crate) use writing::{push_rows, push_text};

pub use self::refusal::InputError;

/// The size limit of any puzzle's input, in bytes.
pub const MAX_INPUT_BYTES: usize = 64 << 20;

/// Refuses an input by its size alone, so that the caller need not load it first.
pub fn check_size(bytes: u64) -> Result<(), InputError> {
    check_size_of("the input", bytes)
}

/// Like [`check_size`], for any text. The error message calls the text `what`.
pub fn check_size_of(what: &str, bytes: u64) -> Result<(), InputError> {
    if bytes <= MAX_INPUT_BYTES as u64 {
        return Ok(());
    }
    Err(InputError::at_start(format!("{what} is above the limit of {} MiB", MAX_INPUT_BYTES >> 20)))
}
