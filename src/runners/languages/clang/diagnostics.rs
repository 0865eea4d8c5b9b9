//! Splits Clang's messages into single errors and warnings.

use crate::runners::languages::tokens::Token;

pub(super) struct Diagnostic<'a> {
    /// Such as `solution.cpp:3:14`.
    location: &'a str,
    pub is_error: bool,
    pub text: &'a str,
    /// The whole message, with the quoted code and the notes.
    pub whole: &'a str,
}

impl Diagnostic<'_> {
    /// The index of the token that the message points at, if it points into `file_name`.
    pub fn token_in(&self, file_name: &str, text: &str, tokens: &[Token<'_>]) -> Option<usize> {
        let position = self.location.strip_prefix(file_name)?.strip_prefix(':')?;
        let offset = offset_of(position, text)?;
        tokens.iter().position(|token| token.end() > offset)
    }
}

pub(super) fn parse(messages: &str) -> impl Iterator<Item = Diagnostic<'_>> {
    let mut found: Vec<Diagnostic<'_>> = Vec::new();
    let mut start = 0;
    let mut end = 0;
    for line in messages.split_inclusive('\n') {
        let levels = [(": error: ", true), (": fatal error: ", true), (": warning: ", false)];
        let mut parts = levels
            .into_iter()
            .filter_map(|(level, is_error)| Some((is_error, line.split_once(level)?)));
        // Quoted code is indented.
        if let Some((is_error, (location, text))) = parts.next().filter(|_| !line.starts_with(' '))
        {
            found.push(Diagnostic { location, is_error, text: text.trim_end(), whole: "" });
            start = end;
        }
        end += line.len();
        if let Some(last) = found.last_mut().filter(|_| !line.ends_with(" generated.\n")) {
            last.whole = &messages[start..end];
        }
    }
    found.into_iter()
}

/// The offset of a position such as `3:14`, whose column counts bytes from 1.
pub(super) fn offset_of(position: &str, text: &str) -> Option<usize> {
    let (line, column) = position.split_once(':')?;
    let earlier_lines =
        text.split_inclusive('\n').take(line.parse::<usize>().ok()?.checked_sub(1)?);
    let column = column.parse::<usize>().ok()?.checked_sub(1)?;
    let offset = earlier_lines.map(str::len).sum::<usize>().checked_add(column)?;
    text.is_char_boundary(offset).then_some(offset)
}
