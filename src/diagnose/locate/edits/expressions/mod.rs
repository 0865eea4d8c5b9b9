//! Edits inside one expression: an operator, a constant, a name, an operand or a condition.

mod conditions;
mod operands;
mod operations;
mod several;

use super::scopes::{Scopes, Variables};
use super::terms::{Form, MAX_TOKENS, Term, is_one_of, loosest_operator, terms};
use super::{CodeEdit, EditKind, Rewrite, Site, rewritten};
use crate::diagnose::locate::code::{Code, Purpose, StatementKind, Tokens};
use crate::diagnose::recording::Value;

// How common each kind of slip is.
const WRONG_WORD: f64 = 1.0;
const OFF_BY_ONE: f64 = 0.95;
const RELATED_NAME: f64 = 0.9;
const SWAPPED: f64 = 0.85;
const NEARBY_NAME: f64 = 0.8;
const MISSING_ONE: f64 = 0.75;
const EXTRA_OPERAND: f64 = 0.7;
const MISSING_EXCEPTION: f64 = 0.7;
const WRONG_SIGN: f64 = 0.65;
const OTHER_CONSTANT: f64 = 0.55;
const MISSING_CALL: f64 = 0.55;
const OTHER_NAME: f64 = 0.5;
const CONSTANT_CONDITION: f64 = 0.4;
const MISSING_CONDITION: f64 = 0.35;
const OTHER_OPERAND: f64 = 0.25;

const ARITHMETIC: &str = "+ - * / // % & | ^";
const LOGICAL: &str = "&& || and or";

pub(super) fn edits(code: &Code, scopes: &Scopes<'_>) -> Vec<CodeEdit> {
    let mut edits = Vec::new();
    for (index, statement) in
        code.statements.iter().enumerate().filter(|(it, _)| scopes.is_editable(*it))
    {
        for (number, expression) in statement.expressions.iter().enumerate() {
            let (site, tokens) = match statement.kind {
                StatementKind::Action => (Site::Statement(index), &statement.tokens),
                _ => (Site::Expression(index, number), &expression.tokens),
            };
            for (rewrites, likelihood) in variations(code, scopes, index, number) {
                edits.push(CodeEdit::new(
                    vec![(site.clone(), rewritten(code, index, tokens, &rewrites))],
                    EditKind::Change,
                    code.tokens[rewrites[0].0.start].line,
                    likelihood,
                ));
            }
        }
    }
    edits
}

/// The ways to change one of a statement's expressions, each with its likelihood.
pub(super) fn variations(
    code: &Code,
    scopes: &Scopes<'_>,
    statement: usize,
    index: usize,
) -> Vec<(Vec<Rewrite>, f64)> {
    let expression = &code.statements[statement].expressions[index];
    let tokens = expression.tokens.clone();
    if tokens.len() > MAX_TOKENS {
        return Vec::new();
    }
    let terms = terms(code, &tokens);
    let variables = scopes.at_token(statement, tokens.start);
    let mut editor =
        Editor { code, scopes, statement, variables, tokens, terms: &terms, found: Vec::new() };
    for term in &terms {
        match term.form {
            Form::Operand => editor.vary_operand(term),
            Form::Binary(operator) => editor.vary_operation(term, operator),
            Form::Prefix => editor.vary_prefix(term),
        }
    }
    editor.repeat_changes();
    editor.exchange_names();
    editor.shift_all_items();
    if expression.purpose == Purpose::Condition {
        editor.vary_condition();
    }
    if expression.purpose == Purpose::Place {
        editor.keep_places();
    }
    editor.found
}

struct Editor<'a> {
    code: &'a Code,
    scopes: &'a Scopes<'a>,
    statement: usize,
    variables: Variables,
    /// Those of the whole expression.
    tokens: Tokens,
    terms: &'a [Term],
    found: Vec<(Vec<Rewrite>, f64)>,
}

impl<'a> Editor<'a> {
    fn add(&mut self, tokens: Tokens, text: impl Into<String>, likelihood: f64) {
        let text = text.into();
        if !text.is_empty() && text != self.code.text_of(&tokens) {
            self.found.push((vec![(tokens, text)], likelihood));
        }
    }

    fn text(&self, tokens: Tokens) -> &'a str {
        self.code.text_of(&tokens)
    }

    fn swap(&mut self, one: Tokens, other: Tokens) {
        let texts = [&one, &other].map(|it| self.text(it.clone()).to_owned());
        if texts[0] != texts[1] && !one.is_empty() && !other.is_empty() {
            let [first, second] = texts;
            self.found.push((vec![(one, second), (other, first)], SWAPPED));
        }
    }

    /// A sum that can stand where the term does.
    fn as_term(&self, term: &Term, sum: String) -> String {
        let binds_tighter = term.outer_operator.is_some_and(|operator| {
            let word = self.code.word(operator);
            is_one_of(word, "* / // % ** ! ~") || word == "-" && operator < term.tokens.start
        });
        if binds_tighter { format!("({sum})") } else { sum }
    }

    /// A value of the sort that a term has, if that is known.
    fn example(&self, tokens: &Tokens) -> Option<Value> {
        match loosest_operator(self.code, tokens) {
            Some(operator) => {
                is_one_of(self.code.word(operator), ARITHMETIC).then_some(Value::Integer(0))
            }
            None if tokens.is_empty() => None,
            None => self.scopes.example(self.statement, tokens),
        }
    }

    fn is_number(&self, term: &Term) -> bool {
        matches!(self.example(&term.tokens), Some(Value::Integer(_) | Value::Float(_)))
    }

    /// Drops the changes after which a C++ reference could not be bound to the expression.
    fn keep_places(&mut self) {
        let outermost = Vec::from_iter(self.code.outermost(self.tokens.clone()));
        let condition_end =
            outermost.iter().copied().find(|&it| self.code.word(it) == "?").unwrap_or(0);
        let keeps_place = |(tokens, text): &Rewrite| {
            let is_name = text.chars().all(|it| it.is_alphanumeric() || it == '_')
                && text.parse::<i64>().is_err();
            !outermost.contains(&tokens.start) || tokens.end <= condition_end || is_name
        };
        self.found.retain(|(rewrites, _)| rewrites.iter().all(keeps_place));
    }
}
