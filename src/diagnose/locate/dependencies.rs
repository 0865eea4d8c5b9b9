//! The lines that a value may have come from, as the names in the source tell.

use std::collections::{BTreeMap, BTreeSet};

use super::code::{Code, StatementKind};
use super::edits::written_names;

/// How many steps back a value is followed.
const MAX_DISTANCE: usize = 3;

/// The statements that change one of these variables or fields.
pub fn writers_of<'a>(code: &'a Code, names: &'a [&str]) -> impl Iterator<Item = usize> {
    let writes = |&statement: &usize| {
        written_names(code, statement).iter().any(|&it| names.contains(&code.word(it)))
    };
    (0..code.statements.len()).filter(writes)
}

/// The lines that the statements depend on, each with its distance. Their own have distance 0.
pub fn lines_behind(
    code: &Code,
    statements: impl IntoIterator<Item = usize>,
) -> BTreeMap<u32, usize> {
    let mut lines = BTreeMap::new();
    let mut frontier = BTreeSet::from_iter(statements);
    let mut seen = frontier.clone();
    for distance in 0..=MAX_DISTANCE {
        for &statement in &frontier {
            let expressions = code.statements[statement].expressions.iter();
            for line in expressions
                .flat_map(|it| code.lines_of(&it.tokens))
                .chain([code.first_line(statement)])
            {
                lines.entry(line).or_insert(distance);
            }
        }
        frontier = frontier
            .into_iter()
            .flat_map(|it| sources(code, it))
            .filter(|&it| seen.insert(it))
            .collect();
    }
    lines
}

/// What one statement depends on: the writers of the names that it reads, the heading above it, and
/// the results of the functions that it calls.
fn sources(code: &Code, statement: usize) -> Vec<usize> {
    let expressions = code.statements[statement].expressions.iter();
    let mut names = Vec::from_iter(expressions.flat_map(|it| code.names_in(&it.tokens)));
    names.retain(|name| !matches!(*name, "self" | "this"));
    let is_called = |function: usize| {
        let heading = code.heading(function);
        let name = heading.clone().find(|&it| matches!(code.word(it + 1), "(" | "="));
        code.statements[function].kind != StatementKind::Class
            && name.is_some_and(|it| names.contains(&code.word(it)))
    };
    let is_result = |&it: &usize| {
        matches!(code.first_word(it), "return" | "yield")
            && code.owner_of(it).is_some_and(is_called)
            || code.statements[it].kind == StatementKind::Macro && is_called(it)
    };
    let results = (0..code.statements.len()).filter(is_result);
    let heading =
        code.statements[statement].parent.filter(|&it| Some(it) != code.owner_of(statement));
    let is_other_functions_loop = |&it: &usize| {
        code.statements[it].kind == StatementKind::Loop
            && code.owner_of(it).is_some_and(|owner| Some(owner) != code.owner_of(statement))
    };
    writers_of(code, &names)
        .filter(|it| !is_other_functions_loop(it))
        .chain(results)
        .chain(heading)
        .collect()
}
