//! Changes of one operand: a name, a field, a literal, or a number that is off by one.

use std::collections::BTreeSet;

use super::{
    EXTRA_OPERAND, Editor, MISSING_CALL, MISSING_ONE, NEARBY_NAME, OFF_BY_ONE, OTHER_CONSTANT,
    OTHER_NAME, OTHER_OPERAND, RELATED_NAME, SWAPPED, WRONG_SIGN, WRONG_WORD,
};
use crate::diagnose::locate::code::{StatementKind, Tokens};
use crate::diagnose::locate::edits::scopes::are_alike;
use crate::diagnose::locate::edits::terms::{Term, is_one_of};
use crate::diagnose::locate::edits::types::{declared_type, is_constant};
use crate::diagnose::locate::edits::words::{confusable_with, literals};
use crate::diagnose::recording::Value;

impl Editor<'_> {
    pub(super) fn vary_operand(&mut self, term: &Term) {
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
                for field in self.other_fields(token) {
                    self.add(token..token + 1, field, RELATED_NAME);
                }
            } else if self.is_named_constant(token) {
                let constants = (0..code.tokens.len()).filter(|&it| self.is_named_constant(it));
                for constant in BTreeSet::from_iter(constants.map(|it| code.word(it))) {
                    let likelihood = self.likelihood_of_mixing_up(code.word(token), constant);
                    self.add(token..token + 1, constant, likelihood);
                }
            }
            let closing = code.closing(token);
            if code.word(token) == "[" && code.word(closing + 1) == "[" && closing + 1 < end {
                self.swap(token + 1..closing, closing + 2..code.closing(closing + 1));
            }
        }
        if is_one_of(code.word(end - 1), "++ --") && term.tokens != self.tokens {
            self.add(start..end, [code.word(end - 1), self.text(start..end - 1)].concat(), SWAPPED);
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
        if code.is_python() {
            self.vary_python_collection(term);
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

    /// What a loop goes through may start later or run backwards, and a list that is stored may be copied.
    fn vary_python_collection(&mut self, term: &Term) {
        let code = self.code;
        let Tokens { start, end } = term.tokens;
        let text = self.text(start..end);
        let is_list = self.example(&term.tokens).is_some_and(|it| it.container().is_some());
        if code.first_word(self.statement) == "for" && term.tokens == self.tokens {
            self.add(start..end, format!("reversed({text})"), MISSING_CALL);
        } else if is_list && start >= 2 && code.word(start - 2) == "append" {
            self.add(start..end, format!("{text}.copy()"), MISSING_CALL);
        }
        if code.word(start) == "range"
            && end > start + 3
            && code.split(start + 2..end - 1, ",").len() == 1
        {
            let outer = code.loop_around(self.statement).filter(|&it| code.first_word(it) == "for");
            let after_outer =
                outer.map(|it| format!("{} + 1", code.word(code.statements[it].tokens.start + 1)));
            for first in after_outer.into_iter().chain(["1".to_owned()]) {
                self.add(start + 1..start + 2, format!("({first}, "), MISSING_ONE);
            }
        }
    }

    /// The fields that are like one by their values, or that the source takes from the same object.
    fn other_fields(&self, field: usize) -> BTreeSet<String> {
        let code = self.code;
        let is_data = |token: usize| code.is_field(token) && code.word(token + 1) != "(";
        let object = |token: usize| code.word(token.saturating_sub(2));
        let mut fields =
            BTreeSet::from_iter(self.scopes.fields_like(code.word(field)).map(|it| it.to_string()));
        if is_data(field) && !self.scopes.has_field(code.word(field)) {
            let of_object =
                (0..code.tokens.len()).filter(|&it| is_data(it) && object(it) == object(field));
            fields.extend(of_object.map(|it| code.word(it).to_owned()));
        }
        fields
    }

    /// Whether a token is a name in capitals that no recording shows, such as a member of an `enum`.
    fn is_named_constant(&self, token: usize) -> bool {
        let code = self.code;
        let word = code.word(token);
        code.tokens[token].is_name()
            && word.len() > 1
            && !word.contains(char::is_lowercase)
            && code.word(token + 1) != "("
            && !code.is_field(token)
            && !self.scopes.is_variable(word)
    }

    fn is_summand(&self, term: &Term) -> bool {
        term.outer_operator.is_some_and(|it| is_one_of(self.code.word(it), "+ -"))
    }

    fn vary_name(&mut self, term: &Term) {
        let code = self.code;
        let token = term.tokens.start;
        let name = code.word(token);
        let Some(value) = self.variables.get(name).cloned() else { return };
        let is_assigned = term.is_target && term.tokens.len() == 1;
        for (other, its_value) in self.variables.clone() {
            let can_stand = !is_assigned || self.scopes.can_assign(&other, self.statement);
            let is_same_type = value.container().is_none()
                || declared_type(code, name) == declared_type(code, &other);
            let is_writable = !term.is_target || !is_constant(code, &other);
            if are_alike(&value, &its_value) && is_same_type && is_writable && can_stand {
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
            if number != 0 && !self.is_summand(term) {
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

    pub(super) fn add_one_off(&mut self, term: &Term) {
        let text = self.text(term.tokens.clone());
        for sign in ["+", "-"] {
            self.add(
                term.tokens.clone(),
                self.as_term(term, format!("{text} {sign} 1")),
                MISSING_ONE,
            );
        }
    }

    fn vary_number(&mut self, term: &Term) {
        let tokens = term.tokens.clone();
        let text = self.text(tokens.clone());
        self.add_one_off(term);
        if !self.is_summand(term) {
            self.add(tokens.clone(), format!("-{text}"), OTHER_NAME);
        }
        if term.outer_operator.is_none() && self.code.word(tokens.end) == "]" {
            // The reverse of an arc is often its neighbour in a list.
            self.add(tokens.clone(), format!("{text} ^ 1"), OTHER_NAME);
        }
        if !self.code.is_python() && text.ends_with(']') && self.is_summand(term) {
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
}
