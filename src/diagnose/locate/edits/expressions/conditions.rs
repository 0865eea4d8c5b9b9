//! Changes of a whole condition: it is negated, made constant, or joined with another.

use super::{
    CONSTANT_CONDITION, Editor, LOGICAL, MISSING_CONDITION, MISSING_EXCEPTION, OTHER_OPERAND,
    WRONG_SIGN,
};
use crate::diagnose::locate::code::{Purpose, StatementKind};
use crate::diagnose::locate::edits::scopes::are_alike;
use crate::diagnose::locate::edits::terms::{COMPARISONS, is_one_of, loosest_operator};
use crate::diagnose::locate::edits::words::{connectives, truth_values};
use crate::diagnose::recording::{ContainerKind, Value};
use std::collections::BTreeSet;

impl Editor<'_> {
    pub(super) fn vary_condition(&mut self) {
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
        for exception in self.exceptions() {
            self.add(whole.clone(), format!("{conjunct} {and} {exception}"), MISSING_EXCEPTION);
        }
        for other in self.other_conditions() {
            self.add(whole.clone(), format!("{conjunct} {and} {other}"), MISSING_CONDITION);
            self.add(whole.clone(), format!("{text} {or} {other}"), OTHER_OPERAND);
        }
    }

    /// Conditions such as `cell != tail`, for each variable of this one that is no plain number.
    fn exceptions(&self) -> Vec<String> {
        let is_tested = |name: &str| self.code.names_in(&self.tokens).any(|it| it == name);
        let is_small = |value: &Value| match value.container() {
            Some(container) => {
                matches!(container.kind, ContainerKind::Tuple | ContainerKind::Object)
            }
            None => matches!(value, Value::Other { .. }),
        };
        let (tested, others): (Vec<_>, Vec<_>) = self
            .variables
            .iter()
            .filter(|(_, value)| is_small(value))
            .partition(|(name, _)| is_tested(name));
        let mut found = Vec::new();
        for (name, value) in tested {
            let alike = others.iter().filter(|(_, it)| are_alike(value, it));
            found.extend(alike.map(|(other, _)| format!("{name} != {other}")));
        }
        found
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
