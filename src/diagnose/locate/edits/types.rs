//! What the declarations of a C++ source say of a name. Edits that could not compile are then left
//! out, since each refusal costs another build.

use super::terms::is_one_of;
use crate::diagnose::locate::code::Code;

const CONTAINERS: &str = "vector deque queue stack priority_queue list set unordered_set multiset map unordered_map string";

/// The words of the type in a name's first declaration, with `[` for an array. Empty for Python.
pub fn declared_type<'a>(code: &'a Code, name: &str) -> Vec<&'a str> {
    let is_in_macro = |token| {
        code.statements
            .iter()
            .any(|it| code.word(it.tokens.start) == "#" && it.tokens.contains(&token))
    };
    let mut uses = (0..code.tokens.len()).filter(|&it| !code.is_python() && code.word(it) == name);
    let Some(first) = uses.find(|&token| !is_in_macro(token)) else {
        return Vec::new();
    };
    let statement = code.statements.iter().rfind(|it| it.tokens.contains(&first));
    let start = statement.map_or(first, |it| it.tokens.start);
    // A parameter has a type of its own, and a variable shares that of its statement.
    let is_nested = code.outermost(start..first + 1).all(|token| token != first);
    let starts_parameter =
        |&it: &usize| matches!(code.word(it - 1), "(" | ",") && !code.tokens[it].is_in_template;
    let start = (start + 1..first).rfind(starts_parameter).filter(|_| is_nested).unwrap_or(start);
    let is_of_type = |&it: &usize| {
        code.tokens[it].is_in_template || !matches!(code.word(it + 1), "," | "=" | "[" | "(" | "{")
    };
    let words = (start..first).take_while(is_of_type).map(|token| code.word(token));
    words
        .filter(|word| !matches!(*word, "std" | "::" | "&"))
        .chain(Some(code.word(first + 1)).filter(|&it| it == "["))
        .collect()
}

pub fn is_constant(code: &Code, name: &str) -> bool {
    declared_type(code, name).iter().any(|word| matches!(*word, "const" | "constexpr"))
}

/// The library's container that a name is declared as, or `[` for an array.
pub fn container_type<'a>(code: &'a Code, name: &str) -> Option<&'a str> {
    match &declared_type(code, name)[..] {
        [.., "["] => Some("["),
        words => words.iter().copied().find(|word| is_one_of(word, CONTAINERS)),
    }
}
