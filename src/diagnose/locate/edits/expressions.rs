//! Edits inside one expression: an operator, a constant, a name, an operand or a condition.

use std::collections::{BTreeMap, BTreeSet};

use super::scopes::{Scopes, Variables, are_alike};
use super::terms::{
    ASSIGNMENTS, COMPARISONS, Form, Term, is_one_of, loosest_operator, precedence, terms,
};
use super::types::{declared_type, is_constant};
use super::words::{confusable_with, connectives, literals, truth_values};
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
const WRONG_SIGN: f64 = 0.65;
const OTHER_CONSTANT: f64 = 0.55;
const MISSING_CALL: f64 = 0.55;
const OTHER_NAME: f64 = 0.5;
const CONSTANT_CONDITION: f64 = 0.4;
const MISSING_CONDITION: f64 = 0.35;
const OTHER_OPERAND: f64 = 0.25;

/// A larger expression is a table, or generated.
const MAX_TOKENS: usize = 200;
const ARITHMETIC: &str = "+ - * / // % & | ^";
const LOGICAL: &str = "&& || and or";

pub(super) fn edits(code: &Code, scopes: &Scopes<'_>) -> Vec<CodeEdit> {
    let mut edits = Vec::new();
    for (index, statement) in
        code.statements.iter().enumerate().filter(|(it, _)| scopes.may_run(*it))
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

    fn vary_operand(&mut self, term: &Term) {
        let code = self.code;
        let Tokens { start, end } = term.tokens;
        for token in code.outermost(start..end) {
            let is_jump_without_loop =
                code.word(token) == "break" && code.loop_around(self.statement).is_none();
            let is_word = code.tokens[token].is_name() || matches!(code.word(token), "++" | "--");
            if is_word
                && !self.scopes.is_variable(code.word(token))
                && !is_jump_without_loop
                && !code.tokens[token].is_in_template
            {
                for word in confusable_with(code, code.word(token)) {
                    self.add(token..token + 1, word, WRONG_WORD);
                }
            }
            if code.is_field(token) {
                for field in self.scopes.fields_like(code.word(token)) {
                    self.add(token..token + 1, &**field, RELATED_NAME);
                }
            }
            let closing = code.closing(token);
            if code.word(token) == "[" && code.word(closing + 1) == "[" && closing + 1 < end {
                self.swap(token + 1..closing, closing + 2..code.closing(closing + 1));
            }
        }
        self.vary_name(term);
        if term.is_target {
            return;
        }
        if code.tokens[start].is_number() || code.tokens[start].is_string() {
            self.vary_literal(term);
        } else if self.is_number(term) && term.tokens != self.tokens || self.is_whole_value(term) {
            self.vary_number(term);
        }
        let is_call = code.word(start + 1) == "(" && code.closing(start + 1) == end - 1;
        if is_call && is_one_of(code.word(start), "abs min max sorted reversed") {
            for argument in
                code.split(start + 2..end - 1, ",").into_iter().filter(|it| !it.is_empty())
            {
                let sum = self.as_term(term, self.text(argument).to_owned());
                self.add(start..end, sum, EXTRA_OPERAND);
            }
        }
    }

    /// Whether the term is a number that is all of a value, such as a loop's limit in a macro.
    fn is_whole_value(&self, term: &Term) -> bool {
        let is_action = self.code.statements[self.statement].kind == StatementKind::Action;
        !is_action && self.is_number(term)
    }

    fn vary_name(&mut self, term: &Term) {
        let code = self.code;
        let token = term.tokens.start;
        let name = code.word(token);
        let Some(value) = self.variables.get(name).cloned() else { return };
        let is_assigned = term.is_target && term.tokens.len() == 1;
        let is_keyword_argument = is_assigned
            && code.word(token + 1) == "="
            && token > self.tokens.start
            && code.outermost(self.tokens.clone()).all(|it| it != token);
        for (other, its_value) in self.variables.clone() {
            let can_stand = !is_assigned || self.scopes.can_assign(&other, self.statement);
            let is_same_type = value.container().is_none()
                || declared_type(code, name) == declared_type(code, &other);
            let is_writable = !term.is_target || !is_constant(code, &other);
            if are_alike(&value, &its_value)
                && is_same_type
                && is_writable
                && can_stand
                && !is_keyword_argument
            {
                let likelihood = self.likelihood_of_mixing_up(name, &other);
                self.add(token..token + 1, &*other, likelihood);
            }
        }
    }

    /// Two names are related if they differ in one letter, or stand side by side in a list or in
    /// this statement.
    fn likelihood_of_mixing_up(&self, one: &str, other: &str) -> f64 {
        let code = self.code;
        let differences = one.bytes().zip(other.bytes()).filter(|(a, b)| a != b).count();
        let are_similar = one.len() == other.len() && one.len() > 1 && differences == 1;
        let are_listed = code.tokens.array_windows().any(|[first, comma, second]| {
            let pair = [&*first.text, &*second.text];
            matches!(&*comma.text, "," | ">>") && (pair == [one, other] || pair == [other, one])
        });
        let is_in = |statement| code.names_in(&code.heading(statement)).any(|it| it == other);
        if are_similar || are_listed || is_in(self.statement) {
            RELATED_NAME
        } else if (self.statement.saturating_sub(2)..self.statement).any(is_in) {
            NEARBY_NAME
        } else {
            OTHER_NAME
        }
    }

    fn vary_literal(&mut self, term: &Term) {
        let code = self.code;
        let token = term.tokens.start..term.tokens.start + 1;
        let literal = &code.tokens[token.start];
        if let Ok(number) = literal.text.parse::<i32>().map(i64::from) {
            for near in [number - 1, number + 1] {
                let text =
                    if near < 0 { self.as_term(term, near.to_string()) } else { near.to_string() };
                self.add(token.clone(), text, OFF_BY_ONE);
            }
            if number != 0 && term.outer_operator.is_none_or(|it| !is_one_of(code.word(it), "+ -"))
            {
                self.add(token.clone(), format!("-{number}"), WRONG_SIGN);
            }
            for other in [0, 1, 2, (number - 2).max(0), number + 2] {
                self.add(token.clone(), other.to_string(), OTHER_CONSTANT);
            }
            self.offer_variables(term, &Value::Integer(0));
        }
        // In C++ a character and a string are not alike.
        let has_same_quotes = |other: &&str| {
            code.is_python() || other.ends_with('\'') == literal.text.ends_with('\'')
        };
        let is_plain = |text: &str| !text.contains(['%', '{', '\\']);
        for other in literals(code, literal.is_string()).into_iter().filter(has_same_quotes) {
            if is_plain(&literal.text) && is_plain(other) {
                let likelihood = if literal.is_string() { OTHER_CONSTANT } else { OTHER_OPERAND };
                self.add(token.clone(), other, likelihood);
            }
        }
        if literal.is_string() && is_plain(&literal.text) && literal.text.starts_with(['"', '\'']) {
            let lower = literal.text.to_ascii_lowercase();
            let capitalised =
                [&literal.text[..1], &crate::words::capitalised(&lower[1..])].concat();
            for text in [literal.text.to_ascii_uppercase(), capitalised] {
                self.add(token.clone(), text, OTHER_CONSTANT);
            }
        }
    }

    fn vary_number(&mut self, term: &Term) {
        let tokens = term.tokens.clone();
        let text = self.text(tokens.clone());
        for sign in ["+", "-"] {
            self.add(tokens.clone(), self.as_term(term, format!("{text} {sign} 1")), MISSING_ONE);
        }
        if term.outer_operator.is_none_or(|it| !is_one_of(self.code.word(it), "+ -")) {
            self.add(tokens.clone(), format!("-{text}"), OTHER_NAME);
        }
        if term.outer_operator.is_none() && self.code.word(tokens.end) == "]" {
            // The reverse of an arc is often its neighbour in a list.
            self.add(tokens.clone(), format!("{text} ^ 1"), OTHER_NAME);
        }
        let is_summand = term.outer_operator.is_some_and(|it| is_one_of(self.code.word(it), "+ -"));
        if !self.code.is_python() && text.ends_with(']') && is_summand {
            self.add(tokens.clone(), format!("!{text}"), WRONG_SIGN);
        }
        for constant in ["0", "1"] {
            self.add(tokens.clone(), constant, OTHER_NAME);
        }
        if tokens.len() > 1 {
            self.offer_variables(term, &Value::Integer(0));
        }
    }

    fn offer_variables(&mut self, term: &Term, example: &Value) {
        for (name, value) in self.variables.clone() {
            if are_alike(example, &value) {
                self.add(term.tokens.clone(), &*name, OTHER_OPERAND);
            }
        }
    }

    fn vary_prefix(&mut self, term: &Term) {
        let Tokens { start, end } = term.tokens;
        if is_one_of(self.code.word(start), "- ! not ~") {
            self.add(start..end, self.text(start + 1..end), WRONG_SIGN);
        } else if is_one_of(self.code.word(start), "++ --") {
            self.add(
                start..start + 1,
                confusable_with(self.code, self.code.word(start))[0],
                WRONG_WORD,
            );
        }
    }

    fn vary_operation(&mut self, term: &Term, at: usize) {
        let code = self.code;
        let Tokens { start, end } = term.tokens;
        let operator = code.word(at);
        let [left, right] = [start..at, at + 1..end];
        if right.is_empty() {
            return;
        }
        if is_one_of(operator, ASSIGNMENTS) {
            return self.vary_assignment(term, at);
        }
        for word in confusable_with(code, operator) {
            self.add(at..at + 1, word, WRONG_WORD);
        }
        let left_operator = loosest_operator(code, &left);
        if is_one_of(operator, ", - / // % << >> :") {
            let in_chain = left_operator.filter(|&it| code.word(it) == operator);
            let is_stream = matches!(self.text(left.clone()), "cin" | "cout");
            let has_keyword = code
                .outermost(term.tokens.clone())
                .any(|it| matches!(code.word(it), "=" | "*" | "?"));
            let neighbour = in_chain.map_or(start, |it| it + 1)..at;
            let examples = [&neighbour, &right].map(|it| self.example(it));
            let are_swappable = match &examples {
                [Some(one), Some(other)] => are_alike(one, other),
                [None, None] => !code.tokens[neighbour.start].is_string(),
                _ => code.is_python() || operator != ",",
            };
            if !is_stream && !has_keyword && are_swappable {
                self.swap(neighbour, right.clone());
            }
        }
        if is_one_of(operator, ARITHMETIC) || is_one_of(operator, LOGICAL) {
            for kept in [&left, &right] {
                self.add(start..end, self.text(kept.clone()), EXTRA_OPERAND);
            }
            self.regroup(term, at);
        }
        let [left_text, right_text] = [&left, &right].map(|it| self.text(it.clone()));
        match operator {
            "-" => self.add(start..end, format!("abs({})", self.text(start..end)), MISSING_CALL),
            "%" => {
                let inner = left_text.strip_prefix('(').filter(|_| code.closing(start) == at - 1);
                let sum = inner.map_or(left_text, |it| &it[..it.len() - 1]);
                self.add(left, format!("({sum} + {right_text})"), MISSING_ONE);
            }
            "==" if self.tokens == term.tokens
                && code.statements[self.statement].kind == StatementKind::Action =>
            {
                let is_place = left_operator.is_none() && matches!(code.word(at - 1), "]")
                    || left.len() == 1 && self.scopes.can_assign(left_text, self.statement);
                if is_place && code.tokens[start].is_name() {
                    self.add(at..at + 1, "=", WRONG_WORD);
                }
            }
            "*" if code.is_python()
                && code.word(start) == "["
                && code.closing(start) == at - 1
                && code.word(start + 1) == "[" =>
            {
                let item = self.text(start + 1..at - 1);
                self.add(start..end, format!("[{item} for _ in range({right_text})]"), WRONG_WORD);
            }
            _ if is_one_of(operator, LOGICAL) => {
                let negation = connectives(code)[2];
                for operand in
                    [left, right].into_iter().filter(|it| loosest_operator(code, it).is_none())
                {
                    self.add(
                        operand.clone(),
                        format!("{negation}{}", self.text(operand)),
                        WRONG_SIGN,
                    );
                }
            }
            _ => {}
        }
    }

    /// Adds the parentheses that would let a neighbouring operator go last.
    fn regroup(&mut self, term: &Term, at: usize) {
        let code = self.code;
        let Tokens { start, end } = term.tokens;
        let is_tighter = |&inner: &usize| precedence(code, inner) > precedence(code, at);
        let before = loosest_operator(code, &(start..at)).filter(is_tighter).map(|it| it + 1..end);
        let after = loosest_operator(code, &(at + 1..end)).filter(is_tighter).map(|it| start..it);
        for group in before.into_iter().chain(after) {
            self.add(group.clone(), format!("({})", self.text(group)), WRONG_SIGN);
        }
    }

    fn vary_assignment(&mut self, term: &Term, at: usize) {
        let code = self.code;
        let Tokens { start, end } = term.tokens;
        let is_simple = loosest_operator(code, &(start..at)).is_none()
            && code.outermost(at + 1..end).all(|it| !is_one_of(code.word(it), ASSIGNMENTS));
        if !is_simple
            || code.is_python()
                && (term.tokens != self.tokens || code.tokens[start].depth_change() > 0)
        {
            return;
        }
        let [target, value] = [start..at, at + 1..end].map(|it| self.text(it));
        let example = self.scopes.example(self.statement, &(start..at));
        if matches!(example, Some(Value::Integer(_) | Value::Bool(_) | Value::Float(_)) | None) {
            for word in confusable_with(code, code.word(at)) {
                self.add(
                    at..at + 1,
                    word,
                    if word.starts_with(['|', '&']) { WRONG_SIGN } else { WRONG_WORD },
                );
            }
        }
        if code.word(at) != "=" {
            return;
        }
        match example {
            Some(Value::Integer(_)) => {
                let is_number = matches!(self.example(&(at + 1..end)), Some(Value::Integer(_)));
                for function in ["min", "max"].into_iter().filter(|_| is_number || code.is_python())
                {
                    self.add(at + 1..end, format!("{function}({target}, {value})"), MISSING_CALL);
                }
                let moduli =
                    (1..code.tokens.len()).filter(|&it| matches!(code.word(it - 1), "%" | "%="));
                let moduli = moduli.filter(|&it| {
                    code.tokens[it].is_number() || self.variables.contains_key(code.word(it))
                });
                for modulus in BTreeSet::from_iter(moduli.map(|it| code.word(it))) {
                    self.add(at + 1..end, format!("({value}) % {modulus}"), MISSING_CALL);
                }
            }
            Some(Value::Container(_)) if code.is_python() && end == at + 2 => {
                self.add(at + 1..end, format!("{value}.copy()"), MISSING_CALL);
            }
            _ => {}
        }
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

    /// A slip is often made in each half of a line, such as for the row and for the column.
    fn repeat_changes(&mut self) {
        let mut by_effect = BTreeMap::<_, (Vec<Rewrite>, f64)>::new();
        for (rewrites, likelihood) in self.found.iter().filter(|(_, it)| *it >= MISSING_ONE) {
            if let [rewrite @ (tokens, text)] = &rewrites[..] {
                let effect = (self.text(tokens.clone()), text.clone());
                let (same, _) =
                    by_effect.entry(effect).or_insert((Vec::new(), likelihood * SWAPPED));
                if !same.contains(rewrite) {
                    same.push(rewrite.clone());
                }
            }
        }
        self.found.extend(by_effect.into_values().filter(|(rewrites, _)| rewrites.len() > 1));
    }

    /// Writes each of two names in all the other's places.
    fn exchange_names(&mut self) {
        let code = self.code;
        let names = BTreeSet::from_iter(code.names_in(&self.tokens));
        for (index, &one) in names.iter().enumerate() {
            for &other in names.iter().skip(index + 1) {
                let values = self.variables.get(one).zip(self.variables.get(other));
                let can_assign = |name| self.scopes.can_assign(name, self.statement);
                let are_like_variables = values.is_some_and(|(a, b)| are_alike(a, b))
                    && can_assign(one) == can_assign(other);
                if are_like_variables || self.scopes.fields_like(one).any(|it| **it == *other) {
                    let exchanged = |token| match code.word(token) {
                        word if word == one => Some((token..token + 1, other.to_owned())),
                        word if word == other => Some((token..token + 1, one.to_owned())),
                        _ => None,
                    };
                    self.found
                        .push((self.tokens.clone().filter_map(exchanged).collect(), EXTRA_OPERAND));
                }
            }
        }
    }

    /// Adds 1 to all the numbers of a list, or takes it away, as when rows are counted otherwise.
    fn shift_all_items(&mut self) {
        let code = self.code;
        let is_item = |term: &&Term| {
            let is_listed =
                term.outer_operator.is_some_and(|it| matches!(code.word(it), "," | "<<"));
            is_listed
                && !term.is_target
                && self.is_number(term)
                && !code.tokens[term.tokens.start].is_number()
        };
        let mut items =
            Vec::from_iter(self.terms.iter().filter(is_item).map(|it| it.tokens.clone()));
        items.dedup_by(|inner, outer| inner.start < outer.end);
        for (sign, opposite) in
            [("+", " - 1"), ("-", " + 1")].into_iter().filter(|_| items.len() > 1)
        {
            let shifted = |item: &Tokens| {
                let text = code.text_of(item);
                (
                    item.clone(),
                    text.strip_suffix(opposite)
                        .map_or_else(|| format!("{text} {sign} 1"), str::to_owned),
                )
            };
            self.found.push((items.iter().map(shifted).collect(), MISSING_ONE));
        }
    }

    fn vary_condition(&mut self) {
        let code = self.code;
        let whole = self.tokens.clone();
        let text = self.text(whole.clone());
        let [and, or, not] = connectives(code);
        let operator = loosest_operator(code, &whole).map(|it| code.word(it));
        let grouped = if operator.is_some() { format!("({text})") } else { text.to_owned() };
        self.add(whole.clone(), format!("{not}{grouped}"), WRONG_SIGN);
        if code.statements[self.statement].kind == StatementKind::Branch {
            for constant in truth_values(code) {
                self.add(whole.clone(), constant, CONSTANT_CONDITION);
            }
        }
        let conjunct = if matches!(operator, Some("||" | "or")) { &grouped } else { text };
        for other in self.other_conditions() {
            self.add(whole.clone(), format!("{conjunct} {and} {other}"), MISSING_CONDITION);
            self.add(whole.clone(), format!("{text} {or} {other}"), OTHER_OPERAND);
        }
    }

    /// The simple conditions of the same function, and the Boolean variables, each with its negation.
    fn other_conditions(&self) -> BTreeSet<String> {
        let code = self.code;
        let not = connectives(code)[2];
        let flags = self.variables.iter().filter(|(_, value)| matches!(value, Value::Bool(_)));
        let mut found = BTreeSet::from_iter(
            flags.flat_map(|(name, _)| [name.to_string(), format!("{not}{name}")]),
        );
        let owner = code.owner_of(self.statement);
        let statements = (0..code.statements.len()).filter(|&it| code.owner_of(it) == owner);
        let expressions = statements.flat_map(|it| &code.statements[it].expressions);
        for condition in
            expressions.filter(|it| it.purpose == Purpose::Condition && it.tokens != self.tokens)
        {
            let mut parts = vec![condition.tokens.clone()];
            for connective in LOGICAL.split(' ') {
                parts = parts.into_iter().flat_map(|part| code.split(part, connective)).collect();
            }
            let is_visible =
                |name| !self.scopes.is_variable(name) || self.variables.contains_key(name);
            for part in
                parts.iter().filter(|it| !it.is_empty() && code.names_in(it).all(is_visible))
            {
                let text = code.text_of(part);
                let operator = loosest_operator(code, part).map(|it| code.word(it));
                if operator.is_none_or(|it| is_one_of(it, COMPARISONS) || it.ends_with("in")) {
                    let negation = if operator.is_some() {
                        format!("{not}({text})")
                    } else {
                        format!("{not}{text}")
                    };
                    found.extend([
                        text.to_owned(),
                        text.strip_prefix(not).map_or(negation, str::to_owned),
                    ]);
                }
            }
        }
        found
    }
}
