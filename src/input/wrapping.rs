//! Recognises *wrapping*: the lines that come along when an example is copied from a problem's
//! page, and are never data. These are code fences, headings above the data, and the expected
//! output below it.

use super::characters::{is_blank, is_line_end, is_number, is_separator, values};
use super::scan::Block;

/// The longest heading, in bytes. The limit keeps a huge line of data from being scanned as one.
const MAX_HEADING_BYTES: usize = 200;

/// The line that `text` starts with, unless it is too long to be wrapping.
pub fn short_line(text: &str) -> Option<&str> {
    let start = &text[..text.floor_char_boundary(MAX_HEADING_BYTES)];
    start.split_once(is_line_end).map(|(line, _)| line).or((start == text).then_some(text))
}

/// Whether `text` starts with three backticks and at most a language's name.
pub fn is_fence(text: &str) -> bool {
    let line = short_line(text).unwrap_or_default().trim_matches(is_blank);
    line.starts_with("```")
        && line.trim_start_matches(['`', ' ']).chars().all(|c| c.is_alphanumeric() || c == '+')
}

/// Marks the bytes that cannot make a line wrapping. A line of only such bytes is not a fence,
/// which has a backtick, and not an output heading, which always has a “u”.
#[inline(always)]
pub fn never_wrapping(block: Block) -> u16 {
    block.visible() & !block.equal(b'`') & !block.lower_case().equal(b'u')
}

/// What follows the words that open an output section, if `text` starts one.
pub fn after_output_heading(text: &str) -> Option<&str> {
    after_section_name(text, &["output", "outputs", "returns"])
}

/// A line without the `Sample Output 1:` or `Returns:` that it may start with.
pub fn without_output_heading(line: &str) -> &str {
    after_output_heading(line).map_or(line, |rest| match rest.split_once(':') {
        Some((_, data)) => data,
        None if is_sample(line) => "",
        None => rest,
    })
}

/// Whether `text` starts with the heading of an input.
pub fn starts_input(text: &str) -> bool {
    let is_title = |rest: &str| {
        let title = short_line(rest).unwrap_or(rest).split(':').next().unwrap_or_default();
        values(title).all(|word| !word.contains(char::is_alphabetic))
    };
    after_section_name(text, &["input", "example"]).is_some_and(is_title)
        || short_line(text).is_some_and(is_example_number)
}

pub enum Heading {
    Line,
    /// A label of this many bytes, including its colon. Data follows on the same line.
    Label(usize),
}

/// The heading that `text` starts with.
pub fn heading(text: &str, holds_data: fn(&str) -> bool) -> Option<Heading> {
    let line = short_line(text);
    if line.is_some_and(is_example_number) {
        return Some(Heading::Line);
    }
    let start = line.unwrap_or(&text[..text.floor_char_boundary(MAX_HEADING_BYTES)]);
    let (heading, extent) = match start.split_once(':') {
        Some((label, rest)) if opens_data(rest, holds_data) => {
            (label, Heading::Label(label.len() + 1))
        }
        _ => (start, Heading::Line),
    };
    let is_words = heading.contains(char::is_alphabetic) && !opens_data(heading, holds_data);
    (is_words && values(heading).filter(|word| is_number(word)).count() <= 1).then_some(extent)
}

fn opens_data(text: &str, holds_data: fn(&str) -> bool) -> bool {
    let first = text.trim_start_matches(is_separator).trim_start_matches(['-', '+']);
    first.starts_with(|c: char| c.is_ascii_digit()) || holds_data(text)
}

/// Whether a line is an example's number as TopCoder writes it, such as `0)`.
fn is_example_number(line: &str) -> bool {
    line.trim_matches(is_blank).strip_suffix(')').is_some_and(is_number)
}

fn is_sample(text: &str) -> bool {
    after_word(without_markdown(text), "sample").is_some()
}

fn after_section_name<'a>(text: &'a str, names: &[&str]) -> Option<&'a str> {
    let text = without_markdown(text);
    let qualified =
        ["sample", "expected", "example"].iter().find_map(|word| after_word(text, word));
    let named = |text| names.iter().find_map(|name| after_word(text, name));
    qualified
        .map(|rest| rest.trim_start_matches([' ', '\t', '\u{a0}']))
        .and_then(named)
        .or(named(text))
}

fn without_markdown(text: &str) -> &str {
    let marks = text.bytes().take(8).take_while(|byte| matches!(byte, b'#' | b'*' | b' '));
    &text[marks.count()..]
}

fn after_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(word.len())?;
    (start.eq_ignore_ascii_case(word) && !rest.starts_with(char::is_alphabetic)).then_some(rest)
}
