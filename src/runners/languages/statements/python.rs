//! Reads Python's statements, by their first words and their indentation.

use super::Reader;
use crate::diagnose::locate::code::{Purpose, StatementKind, Tokens};
use crate::runners::languages::tokens::Token;

/// The first words of simple statements that change no value.
const DECLARATIONS: [&str; 7] = ["import", "from", "global", "nonlocal", "pass", "@", "type"];
/// The first words of clauses that continue a statement.
const CONTINUATIONS: [&str; 4] = ["elif", "else", "except", "finally"];

/// A line, with those that brackets join to it.
struct Line {
    indent: usize,
    tokens: Tokens,
}

pub(super) fn read(reader: &mut Reader, firsts: &[Token<'_>]) {
    let outermost = reader.code.outermost(0..firsts.len());
    let starts = Vec::from_iter(outermost.filter_map(|it| Some((it, firsts[it].indent?))));
    let ends = starts.iter().skip(1).map(|&(start, _)| start).chain([firsts.len()]);
    let line = |(&(start, indent), end)| Line { indent, tokens: start..end };
    read_block(reader, &Vec::from_iter(starts.iter().zip(ends).map(line)));
}

fn read_block(reader: &mut Reader, lines: &[Line]) {
    let Some(indent) = lines.first().map(|line| line.indent) else { return };
    let code = &reader.code;
    let continues = |line: &Line| CONTINUATIONS.contains(&code.word(line.tokens.start));
    let statements = lines.chunk_by(|_, next| next.indent > indent || continues(next));
    for statement in Vec::from_iter(statements) {
        let first = &statement[0].tokens;
        let Some(kind) = compound_kind(reader, first).filter(|_| !reader.is_too_deep()) else {
            read_simple(reader, first.clone());
            continue;
        };
        reader.begin(kind, first.start);
        for clause in statement.chunk_by(|_, next| next.indent > indent) {
            read_clause(reader, clause);
        }
        reader.end(statement[statement.len() - 1].tokens.end);
    }
}

fn compound_kind(reader: &Reader, line: &Tokens) -> Option<StatementKind> {
    match reader.code.word(line.start) {
        "if" => Some(StatementKind::Branch),
        "for" | "while" => Some(StatementKind::Loop),
        "def" | "async" => Some(StatementKind::Function),
        "class" => Some(StatementKind::Class),
        "try" | "with" => Some(StatementKind::Other),
        _ => (reader.code.word(line.end - 1) == ":").then_some(StatementKind::Other),
    }
}

/// Reads a heading and its body.
fn read_clause(reader: &mut Reader, lines: &[Line]) {
    let line = lines[0].tokens.clone();
    let code = &reader.code;
    let find = |word| code.outermost(line.clone()).find(|&token| code.word(token) == word);
    let colon = if lines.len() > 1 { Some(line.end - 1) } else { find(":") };
    let Some(colon) = colon else { return };
    match (code.word(line.start), find("in")) {
        ("if" | "elif" | "while", _) => {
            reader.add_expression(line.start + 1..colon, Purpose::Condition);
        }
        ("for", Some(word_in)) => reader.add_expression(word_in + 1..colon, Purpose::Value),
        _ => {}
    }
    reader.add_block(lines.len() > 1);
    if colon + 1 < line.end {
        read_simple(reader, colon + 1..line.end);
    }
    read_block(reader, &lines[1..]);
}

fn read_simple(reader: &mut Reader, tokens: Tokens) {
    let code = &reader.code;
    let is_annotation = code.word(tokens.start + 1) == ":";
    let is_docstring = tokens.len() == 1 && code.tokens[tokens.start].is_string();
    if is_annotation {
        let value = code.split(tokens.clone(), "=").into_iter().nth(1).unwrap_or_default();
        reader.begin(StatementKind::Declaration, tokens.start);
        reader.add_expression(value, Purpose::Value);
    } else if is_docstring || DECLARATIONS.contains(&code.word(tokens.start)) {
        reader.begin(StatementKind::Other, tokens.start);
    } else {
        reader.begin(StatementKind::Action, tokens.start);
        reader.add_expression(tokens.clone(), Purpose::Effect);
    }
    reader.end(tokens.end);
}
