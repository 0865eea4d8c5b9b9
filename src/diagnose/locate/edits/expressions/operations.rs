//! Changes of one operation: its operator, its operands or its parentheses.

use super::{
    ARITHMETIC, EXTRA_OPERAND, Editor, LOGICAL, MISSING_CALL, MISSING_ONE, SWAPPED, WRONG_SIGN,
    WRONG_WORD,
};
use crate::diagnose::locate::code::{StatementKind, Tokens};
use crate::diagnose::locate::edits::scopes::are_alike;
use crate::diagnose::locate::edits::terms::{
    ASSIGNMENTS, Term, is_one_of, loosest_operator, precedence,
};
use crate::diagnose::locate::edits::words::{confusable_with, connectives};
use crate::diagnose::recording::Value;
use std::collections::BTreeSet;

impl Editor<'_> {
    pub(super) fn vary_prefix(&mut self, term: &Term) {
        let Tokens { start, end } = term.tokens;
        if is_one_of(self.code.word(start), "- ! not ~") {
            self.add(start..end, self.text(start + 1..end), WRONG_SIGN);
        } else if is_one_of(self.code.word(start), "++ --") {
            self.add(
                start..start + 1,
                confusable_with(self.code, self.code.word(start))[0],
                WRONG_WORD,
            );
            if term.tokens != self.tokens {
                self.add(
                    start..end,
                    [self.text(start + 1..end), self.code.word(start)].concat(),
                    SWAPPED,
                );
            }
        }
    }

    pub(super) fn vary_operation(&mut self, term: &Term, at: usize) {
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
        let joins_effects = operator == "," && !code.is_python() && term.tokens == self.tokens;
        if is_one_of(operator, ARITHMETIC) || is_one_of(operator, LOGICAL) || joins_effects {
            for kept in [&left, &right] {
                self.add(start..end, self.text(kept.clone()), EXTRA_OPERAND);
            }
            self.regroup(term, at);
        }
        let is_whole = term.outer_operator.is_none_or(|it| is_one_of(code.word(it), ", = <<"));
        if is_one_of(operator, "* / // %") && is_whole && !code.tokens[start].is_string() {
            self.add_one_off(term);
        }
        let statement = &code.statements[self.statement];
        if operator == "+" && is_whole && statement.kind == StatementKind::Loop {
            self.add(start..end, "0", EXTRA_OPERAND);
        }
        if operator == "<<" && self.text(left.clone()) == "1" && !code.is_python() {
            self.add(left.clone(), "1LL", MISSING_ONE);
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
        if !code.is_python() && code.statements[self.statement].kind == StatementKind::Branch {
            self.add(at..at + 1, "==", WRONG_WORD);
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
}
