//! Which characters stand between values.

pub fn is_line_end(c: char) -> bool {
    matches!(c, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// Spaces of every width, including none: web pages and byte-order marks bring those along.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{2060}')
}

pub fn is_punctuation(c: char) -> bool {
    matches!(c, ',' | '=' | '[' | ']' | '{' | '}' | '(' | ')' | '"' | '\'' | '‘' | '’' | '“' | '”')
}

pub fn is_separator(c: char) -> bool {
    is_blank(c) || is_punctuation(c)
}

/// The pieces of a text between its separators.
pub fn values(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_separator).filter(|value| !value.is_empty())
}

/// The length of the text before its first `ends` character. No byte that `surely_inside`
/// accepts may be part of one: whole blocks of those are passed over with vector instructions.
pub fn length_until(
    text: &str,
    surely_inside: impl Fn(u8) -> bool,
    ends: impl Fn(char) -> bool,
) -> usize {
    const BLOCK: usize = 32;
    let is_inside =
        |block: &&[u8; BLOCK]| block.iter().fold(true, |all, &b| all & surely_inside(b));
    let passed = text.as_bytes().as_chunks().0.iter().take_while(is_inside).count() * BLOCK;
    text[passed..].find(ends).map_or(text.len(), |rest| passed + rest)
}
