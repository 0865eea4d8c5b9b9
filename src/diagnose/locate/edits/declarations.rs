//! Edits of what a C++ compiler must know: a reference, a constant, or an array's size.

use super::terms::loosest_operator;
use super::{CodeEdit, EditKind, Site, written_names};
use crate::diagnose::locate::code::{Code, StatementKind, Tokens};

// How common each kind of slip is.
const MISSING_REFERENCE: f64 = 0.9;
const TOO_SMALL: f64 = 0.6;
const OFF_BY_ONE: f64 = 0.3;

/// A smaller constant is no guess at how much room is needed.
const MIN_SIZE: i64 = 10;
const GROWTH: i64 = 10;

pub(super) fn edits(code: &Code) -> Vec<CodeEdit> {
    let edit = |token: usize, text, likelihood| {
        CodeEdit::new(
            vec![(Site::Token(token), text)],
            EditKind::Change,
            code.tokens[token].line,
            likelihood,
        )
    };
    let mut edits = Vec::new();
    for index in (0..code.statements.len()).filter(|_| !code.is_python()) {
        for name in changed_copies(code, index) {
            edits.push(edit(name - 1, format!("{}&", code.word(name - 1)), MISSING_REFERENCE));
        }
        for (token, number) in constants(code, index) {
            if number >= MIN_SIZE {
                edits.push(edit(token, (number * GROWTH).to_string(), TOO_SMALL));
            } else {
                edits.extend(
                    [number - 1, number + 1].map(|it| edit(token, it.to_string(), OFF_BY_ONE)),
                );
            }
        }
    }
    edits
}

/// The names that a statement declares as copies, and that the code in their scope then changes: a
/// parameter, a loop's item, or a variable that starts as an item of a container.
fn changed_copies(code: &Code, index: usize) -> Vec<usize> {
    let statement = &code.statements[index];
    let is_copy = |name: usize| match statement.kind {
        StatementKind::Function => matches!(code.word(name + 1), "," | ")"),
        StatementKind::Loop => code.word(name + 1) == ":",
        StatementKind::Declaration => statement
            .expressions
            .iter()
            .any(|it| it.tokens.start == name + 2 && is_part_of_something(code, &it.tokens)),
        _ => false,
    };
    let scope = if statement.blocks.is_empty() { statement.parent } else { Some(index) };
    let later = (index + 1..code.statements.len())
        .filter(|&it| code.ancestors(it).any(|it| Some(it) == scope));
    let written =
        Vec::from_iter(later.flat_map(|it| written_names(code, it)).map(|it| code.word(it)));
    let follows_type =
        |name: usize| code.tokens[name - 1].is_name() || code.tokens[name - 1].is_in_template;
    let names = code.heading(index).skip(1).filter(|&it| code.tokens[it].is_name());
    names
        .filter(|&it| is_copy(it) && follows_type(it) && written.contains(&code.word(it)))
        .collect()
}

/// Whether an expression may be an item, a field, a choice between variables, or the result of a
/// function that returns a reference.
fn is_part_of_something(code: &Code, tokens: &Tokens) -> bool {
    let returns_reference =
        |name| code.tokens.array_windows().any(|[mark, it]| mark.text == "&" && it.text == name);
    match (loosest_operator(code, tokens), code.word(tokens.end - 1)) {
        (Some(operator), _) => code.word(operator) == ":" && code.tokens[operator + 1].is_name(),
        (None, ")") => code.names_in(tokens).take(2).any(returns_reference),
        (None, last) => last == "]" || code.is_field(tokens.end - 1),
    }
}

/// The numbers of a declaration or a `#define` that are in no expression, with their tokens.
fn constants(code: &Code, index: usize) -> Vec<(usize, i64)> {
    let statement = &code.statements[index];
    let declares = statement.kind == StatementKind::Declaration
        || matches!(code.first_word(index), "#" | "constexpr");
    let is_fixed = |token: &usize| {
        declares && statement.expressions.iter().all(|it| !it.tokens.contains(token))
    };
    let number = |token| Some((token, code.word(token).parse::<i32>().ok()?.into()));
    statement.tokens.clone().filter(is_fixed).filter_map(number).collect()
}
