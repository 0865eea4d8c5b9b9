//! Source code as words and marks, without its comments and strings.
//!
//! That is enough to find a class or a `main`. It need not be exact, as the compiler comes next.

use super::Language;

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub text: &'a str,
    /// Where it ends in the source.
    pub end: usize,
}

pub fn tokens(language: Language, source: &str) -> Vec<Token<'_>> {
    let is_in_word = |c: char| c.is_alphanumeric() || c == '_' || c == '$';
    let mut found = Vec::new();
    let mut rest = source.trim_start();
    while let Some(first) = rest.chars().next() {
        if let Some(after) = past_comment_or_string(language, rest) {
            rest = after.trim_start();
            continue;
        }
        // C++ groups digits with apostrophes.
        let is_past = |c| !(is_in_word(c) || (c == '\'' && first.is_ascii_digit()));
        let length = rest.find(is_past).unwrap_or(rest.len()).max(first.len_utf8());
        let (text, after) = rest.split_at(length);
        found.push(Token { text, end: source.len() - after.len() });
        rest = after.trim_start();
    }
    found
}

/// The places at which these tokens follow one another, each as its first token.
pub fn occurrences<'a>(tokens: &[Token<'a>], wanted: &[&str]) -> impl Iterator<Item = Token<'a>> {
    let is_wanted = |run: &&[Token]| run.iter().map(|token| token.text).eq(wanted.iter().copied());
    tokens.windows(wanted.len()).filter(is_wanted).map(|run| run[0])
}

fn past_comment_or_string(language: Language, code: &str) -> Option<&str> {
    const QUOTES: [&str; 5] = ["\"\"\"", "'''", "`", "\"", "'"];
    let comments: &[_] = match language {
        Language::Python => &[("#", "\n")],
        _ => &[("//", "\n"), ("/*", "*/")],
    };
    for (opening, closing) in comments {
        if let Some(comment) = code.strip_prefix(opening) {
            return Some(comment.split_once(closing).map_or("", |(_, after)| after));
        }
    }
    let quote = QUOTES.into_iter().find(|quote| code.starts_with(quote))?;
    let is_one_line = matches!(quote, "\"" | "'");
    let mut rest = code[quote.len()..].chars();
    while !rest.as_str().starts_with(quote) {
        match rest.next() {
            Some('\\') => drop(rest.next()),
            Some('\n') if is_one_line => return Some(rest.as_str()),
            Some(_) => {}
            None => return Some(""),
        }
    }
    Some(&rest.as_str()[quote.len()..])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_strings_are_left_out() {
        for (language, source, expected) in [
            (Language::Cpp, "a /* b\n*/ c('\"', 1'0) // d\n\"e\\\"f\" é→", "a c ( , 1'0 ) é →"),
            (Language::Python, "a // b # c\n'''d\n'e''' f 'open\ng", "a / / b f g"),
            (Language::JavaScript, "a `b\nc` d /* open", "a d"),
        ] {
            let found = Vec::from_iter(tokens(language, source).iter().map(|token| token.text));
            assert_eq!(found.join(" "), expected);
        }
    }
}
