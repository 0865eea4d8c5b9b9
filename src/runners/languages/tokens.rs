//! Source code as words, numbers, strings and marks, without its comments.
//!
//! That is enough to find a class or a `main`. It need not be exact, as the compiler comes next.

use std::ops::Range;

use super::Language;

#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    /// The token's text. A string includes its quotes.
    pub text: &'a str,
    /// Its offset in the source.
    pub start: usize,
    /// Its column, if it is the first token of its line. A backslash joins two lines into one.
    pub indent: Option<usize>,
    /// Whether it is part of a line for C++'s preprocessor.
    pub is_in_directive: bool,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    pub fn is_name(&self) -> bool {
        self.text.starts_with(|c| is_in_word(c) && !c.is_ascii_digit())
    }

    pub fn is_number(&self) -> bool {
        self.text.starts_with(|c: char| c.is_ascii_digit())
    }

    /// An edit that puts a text in its place.
    pub fn replaced_by(&self, text: impl Into<String>) -> Edit {
        Edit { range: self.start..self.end(), text: text.into() }
    }
}

/// Every token, even those that a preprocessor leaves out.
pub(super) fn all_tokens(language: Language, source: &str) -> Vec<Token<'_>> {
    let mut found = Vec::new();
    let mut start = 0;
    let mut line_start = Some(0);
    let mut is_in_directive = false;
    while let Some(first) = source[start..].chars().next() {
        let rest = &source[start..];
        if first == '\n' {
            start += 1;
            line_start = Some(start);
        } else if let Some(length) = gap_length(language, rest) {
            start += length;
        } else {
            let indent = line_start.take().map(|line_start| start - line_start);
            if indent.is_some() {
                is_in_directive = language == Language::Cpp && first == '#';
            }
            let length = string_length(rest).unwrap_or_else(|| word_length(rest));
            let text = &rest[..length.max(first.len_utf8())];
            found.push(Token { text, start, indent, is_in_directive });
            start += text.len();
        }
    }
    found
}

/// The tokens, line by line.
pub(super) fn lines<'t, 'a>(tokens: &'t [Token<'a>]) -> impl Iterator<Item = &'t [Token<'a>]> {
    tokens.chunk_by(|_, next| next.indent.is_none())
}

/// Whether the tokens begin with these words.
pub(super) fn begins_with(tokens: &[Token<'_>], words: &[&str]) -> bool {
    tokens.iter().take(words.len()).map(|token| token.text).eq(words.iter().copied())
}

/// The indices at which these words follow one another.
pub(super) fn positions(tokens: &[Token<'_>], words: &[&str]) -> impl Iterator<Item = usize> {
    (0..tokens.len()).filter(|&index| begins_with(&tokens[index..], words))
}

pub(super) fn contains(tokens: &[Token<'_>], words: &[&str]) -> bool {
    positions(tokens, words).next().is_some()
}

/// The index of the bracket that closes the one at `opening`.
pub(super) fn closing(tokens: &[Token<'_>], opening: usize) -> Option<usize> {
    let mut depth = 0;
    (opening..tokens.len()).find(|&index| {
        // A macro's brackets need not match.
        if tokens[index].is_in_directive == tokens[opening].is_in_directive {
            depth += depth_change(tokens[index].text);
        }
        depth <= 0
    })
}

pub(super) fn depth_change(token: &str) -> i32 {
    match token {
        "(" | "[" | "{" => 1,
        ")" | "]" | "}" => -1,
        _ => 0,
    }
}

/// A change to a source. No edit adds or removes a line.
pub(super) struct Edit {
    pub range: Range<usize>,
    pub text: String,
}

impl Edit {
    pub fn insertion(offset: usize, text: impl Into<String>) -> Self {
        Self { range: offset..offset, text: text.into() }
    }
}

/// Applies the edits to a source. Of edits that overlap, only the first is made.
pub(super) fn edited(source: &str, edits: impl IntoIterator<Item = Edit>) -> String {
    let mut edits = Vec::from_iter(edits);
    edits.sort_by_key(|edit| (edit.range.start, edit.range.end));
    let mut result = String::new();
    let mut copied = 0;
    for Edit { range, text } in edits {
        if range.start >= copied {
            result += &source[copied..range.start];
            result += &text;
            copied = range.end;
        }
    }
    result + &source[copied..]
}

fn is_in_word(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_' || c == '$' || !c.is_ascii()
}

/// The length of the space or the comment that the code begins with.
fn gap_length(language: Language, code: &str) -> Option<usize> {
    let is_python = language == Language::Python;
    if code.starts_with(|c: char| c.is_ascii_whitespace()) {
        Some(1)
    } else if code.starts_with("\\\n") {
        Some(2)
    } else if code.starts_with(if is_python { "#" } else { "//" }) {
        Some(code.find('\n').unwrap_or(code.len()))
    } else if !is_python && code.starts_with("/*") {
        Some(code[2..].find("*/").map_or(code.len(), |inside| inside + "/**/".len()))
    } else {
        None
    }
}

fn word_length(code: &str) -> usize {
    let is_number = code.starts_with(|c: char| c.is_ascii_digit());
    let goes_on = |index: usize, c: char| match c {
        // C++ groups digits with apostrophes.
        '.' | '\'' => is_number,
        '+' | '-' => is_number && code[..index].ends_with(['e', 'E']),
        _ => is_in_word(c),
    };
    code.char_indices().find(|&(index, c)| !goes_on(index, c)).map_or(code.len(), |(end, _)| end)
}

fn string_length(code: &str) -> Option<usize> {
    const QUOTES: [&str; 5] = ["\"\"\"", "'''", "`", "\"", "'"];
    if let Some((delimiter, _)) = code.strip_prefix("R\"").and_then(|raw| raw.split_once('(')) {
        let end = format!("){delimiter}\"");
        return code.find(&end).map(|length| length + end.len());
    }
    let quote = QUOTES.into_iter().find(|quote| code.starts_with(quote))?;
    let is_one_line = matches!(quote, "\"" | "'");
    let mut rest = code[quote.len()..].chars();
    while !rest.as_str().starts_with(quote) {
        let length = code.len() - rest.as_str().len();
        match rest.next() {
            Some('\\') => drop(rest.next()),
            Some('\n') if is_one_line => return Some(length),
            Some(_) => {}
            None => return Some(length),
        }
    }
    Some(code.len() - rest.as_str().len() + quote.len())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::runners::languages::preprocessor::tokens;

    #[test]
    fn comments_are_left_out_and_a_string_or_a_number_is_one_token() {
        for (language, source, expected) in [
            (
                Language::Cpp,
                "a /* b\n*/ c('\"', 1'0) // d\n1e-9L-é",
                "a|c|(|'\"'|,|1'0|)|1e-9L|-|é",
            ),
            (Language::Cpp, r#""e\"f" R"x()")x" g"#, r#""e\"f"|R"x()")x"|g"#),
            (Language::Python, "a // b # c\n'''d\n'e''' 'open\ng", "a|/|/|b|'''d\n'e'''|'open|g"),
            (Language::JavaScript, "a `b\nc` d /* open", "a|`b\nc`|d"),
        ] {
            let found = Vec::from_iter(tokens(language, source).iter().map(|token| token.text));
            assert_eq!(found.join("|"), expected);
        }
    }
}
