//! Edits of whole statements: one is dropped, moved, or gets another keyword.

use super::scopes::Scopes;
use super::{CodeEdit, EditKind, Gap, Site, rewritten, statement_text};
use crate::diagnose::locate::code::{Code, StatementKind};

// How common each kind of slip is.
const WRONG_KEYWORD: f64 = 0.9;
const MISPLACED: f64 = 0.85;
const EXTRA_STATEMENT: f64 = 0.7;

/// A move is this much less likely for each gap that it crosses.
const PER_GAP: f64 = 0.93;
const MAX_GAPS_CROSSED: usize = 12;
/// A larger statement is left where it is.
const MAX_TOKENS: usize = 90;

pub(super) fn edits(code: &Code, scopes: &Scopes<'_>) -> Vec<CodeEdit> {
    use StatementKind::{Action, Branch, Loop};
    let gaps = Gap::all(code, scopes);
    let mut edits = Vec::new();
    for (index, statement) in code.statements.iter().enumerate() {
        if !matches!(statement.kind, Action | Branch | Loop) || statement.tokens.len() > MAX_TOKENS
        {
            continue;
        }
        let line = code.first_line(index);
        let removal = (Site::Statement(index), nothing(code, index));
        if scopes.is_editable(index) {
            let edit = |replacements, kind, likelihood| {
                CodeEdit::new(replacements, kind, line, likelihood)
            };
            edits.push(edit(vec![removal.clone()], EditKind::Removal, EXTRA_STATEMENT));
            edits.extend(
                with_other_keywords(code, index)
                    .into_iter()
                    .map(|it| edit(it, EditKind::Change, WRONG_KEYWORD)),
            );
        }
        let bytes = code.bytes_of(&statement.tokens);
        let is_outside = |gap: &&Gap| {
            gap.neighbour != index && !code.ancestors(gap.neighbour).any(|it| it == index)
        };
        let others = gaps.iter().filter(is_outside).filter(|gap| gap.previous != Some(index));
        let (above, below): (Vec<_>, Vec<_>) =
            others.partition(|gap| gap.site.bytes(code).start <= bytes.start);
        let nearest = above
            .into_iter()
            .rev()
            .zip(0..MAX_GAPS_CROSSED)
            .chain(below.into_iter().zip(0..MAX_GAPS_CROSSED));
        for (gap, crossed) in nearest.filter(|(gap, _)| can_stand_in(code, scopes, index, gap)) {
            let insertion = (gap.site.clone(), statement_text(code, index));
            let share = if statement.kind == Action { 1.0 } else { PER_GAP * PER_GAP };
            edits.push(CodeEdit::new(
                vec![removal.clone(), insertion],
                EditKind::Move,
                line,
                MISPLACED * share * PER_GAP.powi(crossed as i32),
            ));
        }
    }
    edits
}

/// What is left when a statement is dropped. A block cannot be left empty.
fn nothing(code: &Code, statement: usize) -> String {
    let (siblings, can_grow) = code.siblings(statement);
    let text = match code.is_python() {
        true if siblings.len() == 1 => "pass",
        false if !can_grow => "{}",
        _ => "",
    };
    text.to_owned()
}

/// Whether a copy of a statement would find its function, its loop and its variables in a gap.
pub(super) fn can_stand_in(code: &Code, scopes: &Scopes<'_>, statement: usize, gap: &Gap) -> bool {
    let found = &code.statements[statement];
    let visible = scopes.in_gap(gap);
    let declares = |name| {
        found.kind == StatementKind::Loop
            && !scopes.at_token(statement, found.tokens.start).contains_key(name)
    };
    let is_available = |name| {
        !scopes.is_variable(name)
            || visible.contains_key(name)
            || declares(name)
            || code.is_python()
    };
    code.owner_of(gap.neighbour) == code.owner_of(statement)
        && (!code.leaves_loop(statement) || code.loop_around(gap.neighbour).is_some())
        && code.names_in(&found.tokens).all(is_available)
}

/// The replacements that exchange `if` and `while`, or that join or part two `if`s.
fn with_other_keywords(code: &Code, index: usize) -> Vec<Vec<(Site, String)>> {
    let statement = &code.statements[index];
    let tokens = &statement.tokens;
    let with = |old, new: &str| {
        vec![(Site::Statement(index), rewritten(code, index, tokens, &[(old, new.to_owned())]))]
    };
    let first = tokens.start..tokens.start + 1;
    let jumps = code.leaves_loop(index);
    let mut found = Vec::new();
    match code.first_word(index) {
        "if" if statement.blocks.len() == 1 && !jumps => found.push(with(first, "while")),
        "while" if !jumps => found.push(with(first, "if")),
        _ => {}
    }
    let (_, can_grow) = code.siblings(index);
    if statement.kind != StatementKind::Branch || !can_grow {
        return found;
    }
    let else_if = if code.is_python() { "elif" } else { "else if" };
    for token in code.outermost(tokens.clone()) {
        let words = token..tokens.end.min(token + else_if.split(' ').count());
        let is_own = code.line_before(code.tokens[token].bytes.start) == code.indent_of(index)
            || !code.is_python();
        if code.text_of(&words) == else_if && is_own {
            found.push(with(words, "if"));
        }
    }
    let has_no_else =
        |it: usize| code.statements[it].blocks.len() == code.statements[it].expressions.len();
    if let Some(previous) =
        code.previous(index).filter(|&it| code.first_word(it) == "if" && has_no_else(it))
    {
        let [one, other] = [previous, index].map(|it| statement_text(code, it));
        let joined = format!("{one}\n{else_if}{}", &other["if".len()..]);
        found.push(vec![
            (Site::Statement(previous), joined),
            (Site::Statement(index), String::new()),
        ]);
    }
    found
}
