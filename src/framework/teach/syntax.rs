//! Just enough of the syntax of Python and C++ to colour the solutions, a line at a time.

/// The language of a listing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Syntax {
    /// Python.
    Python,
    /// C++.
    Cpp,
}

/// The kind of a piece of source code, which decides its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    /// Names, operators and spaces.
    Plain,
    /// A keyword of the language.
    Keyword,
    /// A number, a string, a Boolean or `None`.
    Literal,
    /// A comment, or a one-line docstring.
    Comment,
    /// A passage's name, within its comment.
    Anchor,
}

impl Syntax {
    /// The passage name that a comment declares, if the comment is an anchor.
    pub(crate) fn anchor(self, comment: &str) -> Option<&str> {
        let (name, _) = comment.strip_prefix(self.comment_sign())?.split_once(": ")?;
        let rest = name.strip_prefix(|c: char| c.is_ascii_uppercase())?;
        rest.bytes().all(|letter| letter.is_ascii_lowercase()).then_some(name)
    }

    /// Splits a line into pieces. Neighbouring pieces have different kinds.
    pub(crate) fn colour(self, line: &str) -> Vec<(TokenKind, &str)> {
        if let Some(name) = self.anchor(line.trim_start()) {
            let (before, after) = line.split_once(name).unwrap_or_default();
            return vec![
                (TokenKind::Comment, before),
                (TokenKind::Anchor, name),
                (TokenKind::Comment, after),
            ];
        }
        let mut pieces = Vec::<(TokenKind, &str)>::new();
        let mut end = 0;
        while end < line.len() {
            let (kind, length) = self.first_token(&line[end..]);
            let alike = pieces.pop_if(|(before, _)| *before == kind);
            let start = end - alike.map_or(0, |(_, text)| text.len());
            end += length;
            pieces.push((kind, &line[start..end]));
        }
        pieces
    }

    /// Converts a value from Python's spelling to this language's.
    pub(crate) fn respell(self, value: &mut str) {
        if self == Self::Cpp && matches!(&*value, "True" | "False") {
            value.make_ascii_lowercase();
        }
    }

    /// The kind and the length in bytes of the token that `code` starts with.
    fn first_token(self, code: &str) -> (TokenKind, usize) {
        if code.starts_with(self.comment_sign()) || code.starts_with(r#"""""#) {
            return (TokenKind::Comment, code.len());
        }
        if let Some(quote) = code.chars().next().filter(|c| matches!(c, '"' | '\'')) {
            return (
                TokenKind::Literal,
                code[1..].find(quote).map_or(code.len(), |inner| inner + 2),
            );
        }
        let is_in_word = |c: char| c.is_alphanumeric() || c == '_' || c == '#';
        let length = code.find(|c| !is_in_word(c)).unwrap_or(code.len());
        let word = &code[..code.ceil_char_boundary(length.max(1))];
        let kind = match word {
            "True" | "False" | "None" | "true" | "false" => TokenKind::Literal,
            _ if word.starts_with(|c: char| c.is_ascii_digit()) => TokenKind::Literal,
            _ if self.keywords().split(' ').any(|keyword| keyword == word) => TokenKind::Keyword,
            _ => TokenKind::Plain,
        };
        (kind, word.len())
    }

    fn comment_sign(self) -> &'static str {
        match self {
            Self::Python => "# ",
            Self::Cpp => "// ",
        }
    }

    fn keywords(self) -> &'static str {
        match self {
            Self::Python => {
                "and break continue def elif else for from if import in is not or return while"
            }
            Self::Cpp => {
                "#include auto bool break char const continue else for if int namespace return \
                 using void while"
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_language_has_its_own_comments_and_keywords() {
        for (syntax, line, expected) in [
            (
                Syntax::Python,
                "if x1 // 2: f('# é')  # or",
                "K(if) x1 // L(2): f(L('# é'))  C(# or)",
            ),
            (Syntax::Python, r#"  """Not if.""""#, r#"  C("""Not if.""")"#),
            (Syntax::Python, "  # Zig: in 2", "C(  # )A(Zig)C(: in 2)"),
            (Syntax::Cpp, "#include <a> // in", "K(#include) <a> C(// in)"),
            (Syntax::Cpp, "int in = true → \"open", "K(int) in = L(true) → L(\"open)"),
        ] {
            let marked = syntax.colour(line).into_iter().map(|(kind, text)| match kind {
                TokenKind::Plain => text.to_owned(),
                _ => format!("{}({text})", &format!("{kind:?}")[..1]),
            });
            assert_eq!(String::from_iter(marked), expected);
        }
    }
}
