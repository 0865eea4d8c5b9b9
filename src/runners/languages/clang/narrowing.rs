//! Finds narrowed constants. In braces, GCC refuses to narrow a constant, as in `int a[] = {1e9}`,
//! but only warns about a variable.

use crate::runners::languages::tokens::{Token, depth_change, lines, positions};

/// How deep macros are followed. The limit also ends a cycle.
const MAX_MACRO_DEPTH: usize = 8;

/// Whether the warning is about a narrowed constant. `token_index` is the token that it points at.
pub(super) fn is_of_constant(warning: &str, tokens: &[Token<'_>], token_index: usize) -> bool {
    // These types may be shorter than on the judge.
    let is_judges_type = !["'long'", "'unsigned long'"].iter().any(|name| warning.contains(name));
    if warning.starts_with("constant expression evaluates to") {
        return is_judges_type;
    }
    // Clang does not say whether a floating-point value is constant.
    let mut depth = 0;
    let length = tokens[token_index..].iter().position(|token| {
        depth += depth_change(token.text);
        depth < 0 || (depth == 0 && token.text == ",")
    });
    warning.starts_with("type '")
        && warning.contains("cannot be narrowed")
        && length.is_some_and(|length| {
            is_constant(&tokens[token_index..token_index + length], tokens, 0)
        })
}

/// Whether the expression has only numbers, macros for numbers, and `constexpr` variables.
fn is_constant(expression: &[Token<'_>], tokens: &[Token<'_>], depth: usize) -> bool {
    expression.iter().filter(|token| token.is_name()).all(|name| {
        let is_constant_macro = positions(tokens, &["#", "define", name.text]).any(|start| {
            let body =
                lines(&tokens[start..]).next().and_then(|line| line.get(3..)).unwrap_or_default();
            depth < MAX_MACRO_DEPTH && is_constant(body, tokens, depth + 1)
        });
        let is_constexpr = positions(tokens, &[name.text, "="]).any(|index| {
            let mut declaration = tokens[..index].iter().rev().map(|token| token.text);
            declaration.find(|text| ["constexpr", ";", "{", "("].contains(text))
                == Some("constexpr")
        });
        is_constant_macro || is_constexpr
    })
}
