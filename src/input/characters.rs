//! Which characters stand between values.

pub fn is_line_end(c: char) -> bool {
    matches!(c, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// Whether `c` is white space. Zero-width spaces and byte-order marks count, since pasted text
/// often has them.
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

/// Whether a value consists of digits. Only the [`text_start`] of a very long value is checked.
pub fn is_number(value: &str) -> bool {
    !value.is_empty() && text_start(value).bytes().all(|byte| byte.is_ascii_digit())
}

/// The start of a text: at most 2,048 bytes, which is enough to classify what it begins with.
pub fn text_start(text: &str) -> &str {
    const LENGTH: usize = 2_048;
    &text[..text.floor_char_boundary(LENGTH)]
}
