//! Widens a source's integers to a judge's. In WebAssembly a `long` and a `size_t` have 32 bits,
//! and on a Linux judge they have 64.

use super::Attempt;
use super::diagnostics::{self, offset_of};
use crate::runners::languages::Language;
use crate::runners::languages::preprocessor::tokens;
use crate::runners::languages::tokens::{Edit, Token, begins_with, closing, contains, edited};

/// The flags that give Clang's warnings what [`Attempt::with_fitting_formats`] needs.
pub const FORMAT_FLAGS: [&str; 2] = ["-Wformat", "-fdiagnostics-parseable-fixits"];

/// The library's names for `long`, each with its name for `long long`.
const LONG_NAMES: [(&str, &str); 15] = [
    ("LONG_MAX", "LLONG_MAX"),
    ("LONG_MIN", "LLONG_MIN"),
    ("ULONG_MAX", "ULLONG_MAX"),
    ("__builtin_clzl", "__builtin_clzll"),
    ("__builtin_ctzl", "__builtin_ctzll"),
    ("__builtin_ffsl", "__builtin_ffsll"),
    ("__builtin_parityl", "__builtin_parityll"),
    ("__builtin_popcountl", "__builtin_popcountll"),
    ("atol", "atoll"),
    ("labs", "llabs"),
    ("lround", "llround"),
    ("stol", "stoll"),
    ("stoul", "stoull"),
    ("strtol", "strtoll"),
    ("strtoul", "strtoull"),
];

/// An attempt that has been edited to have a judge's integer widths.
pub struct Widened {
    pub attempt: Attempt,
    /// Whether a `long` was widened. Otherwise only sizes or formats were.
    pub had_long: bool,
}

/// The attempt with a judge's widths, if that changes it. Clang may refuse the result.
pub fn widened(attempt: &Attempt) -> Option<Widened> {
    let tokens = tokens(Language::Cpp, &attempt.text);
    let mut edits = long_types(&tokens);
    edits.extend(tokens.iter().filter_map(long_value));
    let had_long = !edits.is_empty();
    if had_long || mentions_fixed_width(&tokens) {
        edits.extend(tokens.iter().filter_map(long_formats));
    }
    let mut next = attempt.clone();
    for end in subtractions_from_sizes(&tokens) {
        edits.push(Edit::insertion(end, "->*::angelstep::wide"));
        next.include("angelstep/wide_size.h");
    }
    next.text = edited(&attempt.text, edits);
    (next != *attempt).then_some(Widened { attempt: next, had_long })
}

/// Whether widening merges two types that a judge keeps apart, so that `max(1L, 1LL)` would
/// compile. With an `int64_t` nothing can be told, since that is a `long` on Linux and a
/// `long long` here.
pub fn has_ambiguous_long(text: &str) -> bool {
    let tokens = tokens(Language::Cpp, text);
    let is_long_long = |token: &Token<'_>| token.is_number() && token.text.ends_with("LL");
    (contains(&tokens, &["long", "long"]) || tokens.iter().any(is_long_long))
        && !mentions_fixed_width(&tokens)
}

impl Attempt {
    /// Applies Clang's fixes for formats that mismatch a `long long`, if there are any. On x86-64
    /// each argument of `printf` has 64 bits, so `%d` prints a small `long long` as well. In
    /// WebAssembly it would shift the arguments that follow.
    pub fn with_fitting_formats(&self, warnings: &str) -> Option<Self> {
        let edits = diagnostics::parse(warnings).filter_map(|warning| {
            let (wanted, given) = warning.text.split_once(" but the argument has type ")?;
            let is_integer = wanted.contains("int'") || wanted.contains("long'");
            let fix = warning.whole.lines().find_map(|line| line.strip_prefix("fix-it:"))?;
            let (range, text) = fix.split_once(":{")?.1.split_once("}:")?;
            let (start, end) = range.split_once('-')?;
            let range = offset_of(start, &self.text)?..offset_of(end, &self.text)?;
            let edit = Edit { range, text: text.trim_matches('"').to_owned() };
            (is_integer && given.contains("long'")).then_some(edit)
        });
        let text = edited(&self.text, edits);
        (text != self.text).then(|| Self { text, ..self.clone() })
    }
}

fn mentions_fixed_width(tokens: &[Token<'_>]) -> bool {
    tokens.iter().any(|token| token.text.ends_with("64_t") || token.text.ends_with("intmax_t"))
}

fn long_types(tokens: &[Token<'_>]) -> Vec<Edit> {
    if contains(tokens, &["#", "define", "long"]) {
        return Vec::new();
    }
    let is_specifier =
        |token: &Token<'_>| ["long", "double", "int", "unsigned", "signed"].contains(&token.text);
    let are_one_type = |one: &Token<'_>, next: &Token<'_>| {
        is_specifier(one) && is_specifier(next) && !(one.is_in_directive && next.indent.is_some())
    };
    let mut edits = Vec::new();
    let mut start = 0;
    for words in tokens.chunk_by(are_one_type) {
        let mut longs = words.iter().filter(|token| token.text == "long");
        if let (Some(long), None) = (longs.next(), longs.next())
            && !contains(words, &["double"])
            && !has_long_long_overload(tokens, start)
        {
            edits.push(long.replaced_by("long long"));
        }
        start += words.len();
    }
    edits
}

/// Whether widening this parameter would duplicate an overload. Debugging templates have
/// `print(long x)` beside `print(long long x)`.
fn has_long_long_overload(tokens: &[Token<'_>], type_start: usize) -> bool {
    let is_parameter = type_start >= 2 && tokens[type_start - 1].text == "(";
    let last = is_parameter.then(|| closing(tokens, type_start - 1)).flatten();
    last.is_some_and(|last| {
        let signature = tokens[type_start - 2..=last].iter().map(|token| token.text);
        let overload = signature.flat_map(|word| vec![word; 1 + usize::from(word == "long")]);
        tokens[type_start - 2].is_name()
            && begins_with(&tokens[last + 1..], &["{"])
            && contains(tokens, &Vec::from_iter(overload))
    })
}

/// Widens a literal such as `1UL`, or one of the library's names for `long`.
fn long_value(token: &Token<'_>) -> Option<Edit> {
    if let Some((_, wide)) = LONG_NAMES.iter().find(|(name, _)| *name == token.text) {
        return Some(token.replaced_by(*wide));
    }
    let digits = token.text.trim_end_matches(['u', 'U', 'l', 'L']);
    let suffix = token.text[digits.len()..].to_ascii_uppercase();
    let is_integer = digits.starts_with("0x") || !digits.contains(['.', 'e', 'E']);
    let is_long = token.is_number() && is_integer && suffix.matches('L').count() == 1;
    is_long.then(|| token.replaced_by(format!("{digits}{}", suffix.replace('L', "LL"))))
}

/// Widens `%ld` and the like in a string.
fn long_formats(token: &Token<'_>) -> Option<Edit> {
    let mut parts = token.text.split('%');
    let mut text = parts.next().filter(|start| start.starts_with('"'))?.to_owned();
    for part in parts {
        let conversion = part.trim_start_matches(|c: char| c.is_ascii_digit() || "+-*".contains(c));
        let is_long = ["ld", "li", "lu", "lx"].iter().any(|long| conversion.starts_with(long));
        text += &format!("%{}", if is_long { part.replacen('l', "ll", 1) } else { part.into() });
    }
    Some(token.replaced_by(text))
}

/// The offset after each `.size()` that something is subtracted from. For an empty container,
/// `long long last = v.size() - 1` must be -1.
fn subtractions_from_sizes(tokens: &[Token<'_>]) -> impl Iterator<Item = usize> {
    let subtractions = tokens.windows(6).filter(|run| {
        [".", ">"].contains(&run[0].text)
            && ["size", "length"].contains(&run[1].text)
            && begins_with(&run[2..], &["(", ")", "-"])
            && run[5].text != ">"
    });
    subtractions.map(|run| run[3].end())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn wide(text: &str) -> Option<String> {
        widened(&Attempt::new("a.cpp", text)).map(|widened| widened.attempt.text)
    }

    #[test]
    fn a_long_becomes_a_long_long_with_its_literals_and_formats() {
        assert_eq!(
            wide("#define int long\nlong n = 1ul << LONG_MAX; scanf(\"%ld%5lu %lld\", 0xeL);")
                .unwrap(),
            "#define int long long\nlong long n = 1ULL << LLONG_MAX; \
             scanf(\"%lld%5llu %lld\", 0xeLL);"
        );
    }

    #[test]
    fn other_longs_stay() {
        for text in [
            "long long int n = 1LL; long double x = 1e9L + 1.0L; // a long way",
            "#define long long long\nlong n;",
            "void print(unsigned long x) {} void print(unsigned long long x) {}",
            "printf(\"%lu\", v.size());",
        ] {
            assert_eq!(wide(text), None);
        }
    }
}
