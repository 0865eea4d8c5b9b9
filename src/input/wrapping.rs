//! The lines that come along when an example is copied from a problem's page, and are never
//! data: code fences, headings above the data, and the expected output below it.

use super::characters::{is_blank, is_line_end, is_separator, values};

/// A heading is short; this keeps a megabyte of data from being studied as one.
const LONGEST_HEADING: usize = 200;

/// The line that `text` starts with, unless it is too long to be wrapping.
pub fn short_line(text: &str) -> Option<&str> {
    let start = &text[..text.floor_char_boundary(LONGEST_HEADING)];
    start.split_once(is_line_end).map(|(line, _)| line).or((start == text).then_some(text))
}

/// Whether `text` starts with three backticks and at most a language's name.
pub fn is_fence(text: &str) -> bool {
    let line = short_line(text).unwrap_or_default().trim_matches(is_blank);
    line.starts_with("```")
        && line.trim_start_matches(['`', ' ']).chars().all(|c| c.is_alphanumeric() || c == '+')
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

/// How many bytes at the start of `text` are a heading: its line, or a label up to a colon.
pub fn heading_length(text: &str, holds_data: fn(&str) -> bool) -> Option<usize> {
    let line = short_line(text);
    if line.is_some_and(is_example_number) {
        return line.map(str::len);
    }
    let start = line.unwrap_or(&text[..text.floor_char_boundary(LONGEST_HEADING)]);
    let (heading, length) = match start.split_once(':') {
        Some((label, rest)) if opens_data(rest, holds_data) => (label, label.len() + 1),
        _ => (start, text.find(is_line_end).unwrap_or(text.len())),
    };
    let is_words = heading.contains(char::is_alphabetic) && !opens_data(heading, holds_data);
    (is_words && values(heading).filter(|word| is_number(word)).count() <= 1).then_some(length)
}

fn opens_data(text: &str, holds_data: fn(&str) -> bool) -> bool {
    let first = text.trim_start_matches(is_separator).trim_start_matches(['-', '+']);
    first.starts_with(|c: char| c.is_ascii_digit()) || holds_data(text)
}

fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// TopCoder's `0)`.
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
