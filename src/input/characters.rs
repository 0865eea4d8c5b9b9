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

/// Whether a value is made of digits. Nothing is so long by mistake that its start would not tell.
pub fn is_number(value: &str) -> bool {
    !value.is_empty() && glimpse(value).bytes().all(|byte| byte.is_ascii_digit())
}

/// As much of a text as it takes to tell what kind of thing it starts with.
pub fn glimpse(text: &str) -> &str {
    const LENGTH: usize = 2_048;
    &text[..text.floor_char_boundary(LENGTH)]
}
