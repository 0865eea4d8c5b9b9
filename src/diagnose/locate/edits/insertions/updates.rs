//! Insertions that are made up from a variable: an assignment, or a call of a container's method.

use super::{AT_AN_END_OF_A_BLOCK, CLEARING, Filler, RARE_UPDATE, UPDATE, words};
use crate::diagnose::locate::edits::scopes::are_alike;
use crate::diagnose::locate::edits::terms::{Form, Term, terms};
use crate::diagnose::locate::edits::types::{container_type, declared_type, is_constant};
use crate::diagnose::locate::edits::words::{connectives, literals, truth_values};
use crate::diagnose::recording::{ContainerKind, Value};
use std::collections::BTreeSet;
use std::rc::Rc;

impl Filler<'_> {
    pub(super) fn add_updates(&mut self) {
        let code = self.code;
        for (name, value) in self.variables.clone() {
            if value.container().is_some() {
                self.add_container_updates(&name, &name, &value);
                self.add_marks(&name, &value);
            }
            if self.can_assign(&name) {
                self.add_assignments(&name, &name, &value);
            }
        }
        for (text, (tokens, value)) in self
            .places
            .iter()
            .filter(|(_, (tokens, _))| self.sees_all_of(tokens))
            .collect::<Vec<_>>()
        {
            let last_name =
                code.outermost(tokens.clone()).filter(|&it| code.tokens[it].is_name()).last();
            let target = code.word(last_name.unwrap_or(tokens.start));
            if !is_constant(code, code.word(tokens.start)) {
                self.add_assignments(text, target, value);
            }
            self.add_container_updates(text, target, value);
        }
    }

    /// Such as `seen[u] = true`, for a list of flags and a number that has just been set or tested.
    fn add_marks(&mut self, list: &str, value: &Value) {
        let code = self.code;
        let first = value
            .container()
            .filter(|it| it.kind == ContainerKind::List)
            .and_then(|it| it.items.first());
        if !matches!(first, Some(Value::Bool(_))) {
            return;
        }
        for (index, value) in self.variables.clone() {
            if matches!(value, Value::Integer(_)) && self.is_mentioned_around(&index) {
                for truth in truth_values(code) {
                    self.add(format!("{list}[{index}] = {truth}"), &index, UPDATE);
                }
            }
        }
    }

    /// The variables and the places that could be assigned where `example` is.
    fn values_like(&self, example: &Value) -> BTreeSet<String> {
        let variables = self.variables.iter().map(|(name, value)| (&**name, value));
        let visible = self.places.iter().filter(|(_, (tokens, _))| self.sees_all_of(tokens));
        let all = variables.chain(visible.map(|(text, (_, value))| (*text, value)));
        all.filter(|(_, value)| are_alike(example, value))
            .map(|(text, _)| text.to_owned())
            .collect()
    }

    /// The first and the last item of each list nearby whose items are like `example`.
    fn ends_like(&self, example: &Value) -> Vec<String> {
        let code = self.code;
        let has_ends = |(name, value): &(&Rc<str>, &Value)| {
            let list = value.container().filter(|it| it.kind == ContainerKind::List);
            list.and_then(|it| it.items.first()).is_some_and(|it| are_alike(example, it))
                && (code.is_python()
                    || matches!(
                        container_type(code, name),
                        Some("deque" | "list" | "queue" | "vector")
                    ))
                && self.is_mentioned_around(name)
        };
        let ends = if code.is_python() { ["[0]", "[-1]"] } else { [".front()", ".back()"] };
        self.variables
            .iter()
            .filter(has_ends)
            .flat_map(|(name, _)| ends.map(|end| format!("{name}{end}")))
            .collect()
    }

    fn add_assignments(&mut self, place: &str, target: &str, value: &Value) {
        let code = self.code;
        let mut add =
            |rest: &str, likelihood| self.add(format!("{place}{rest}"), target, likelihood);
        match value {
            Value::Integer(_) => {
                let steps = if code.is_python() { [" += 1", " -= 1"] } else { ["++", "--"] };
                steps.into_iter().for_each(|step| add(step, UPDATE));
                [" = 0", " = 1"].into_iter().for_each(|it| add(it, UPDATE * AT_AN_END_OF_A_BLOCK));
                add(&format!(" = -{place}"), RARE_UPDATE);
                add(&format!(" = 1 - {place}"), RARE_UPDATE);
                add(" = -1", RARE_UPDATE);
            }
            Value::Bool(_) => {
                truth_values(code)
                    .into_iter()
                    .for_each(|truth| add(&format!(" = {truth}"), UPDATE));
                add(&format!(" = {}{place}", connectives(code)[2]), UPDATE);
            }
            Value::Text(_) if place.ends_with(']') => {
                let blank = if code.is_python() { "\".\"" } else { "'.'" };
                let characters = literals(code, true)
                    .into_iter()
                    .filter(|it| it.len() == blank.len() && it.ends_with(&blank[2..]));
                add(&format!(" = {blank}"), UPDATE);
                characters.for_each(|it| add(&format!(" = {it}"), RARE_UPDATE));
            }
            _ => {}
        }
        if place.ends_with(']') && code.tokens.iter().any(|token| token.text == "None") {
            add(" = None", UPDATE);
        }
        // Such as `node = parent[node]`, or `previous[v] = u`.
        for other in self.values_like(value).into_iter().filter(|it| it != place) {
            let mentions_place = words(&other).any(|it| it == place);
            let is_plain_copy = value.container().is_none()
                && !other.ends_with(']')
                && self.is_mentioned_around(&other);
            if mentions_place || is_plain_copy {
                self.add(
                    format!("{place} = {other}"),
                    target,
                    if mentions_place { UPDATE } else { RARE_UPDATE },
                );
            }
        }
        if let Some(object) = value.container() {
            let is_link = |it: &Value| are_alike(value, it) || matches!(it, Value::Other { .. });
            for (field, _) in object.fields().filter(|(_, it)| is_link(it)) {
                self.add(
                    format!(
                        "{place} = {place}{}{field}",
                        if code.is_python() { "." } else { "->" }
                    ),
                    target,
                    UPDATE,
                );
            }
        }
    }

    fn add_container_updates(&mut self, place: &str, target: &str, value: &Value) {
        let code = self.code;
        let Some(container) = value.container() else { return };
        let declared = container_type(code, target).filter(|_| !place.ends_with(']'));
        let has_deque = code.tokens.iter().any(|token| token.text == "deque");
        let (without_argument, with_member) = match (container.kind, declared) {
            (ContainerKind::List, _) if code.is_python() => {
                (if has_deque { "clear pop popleft" } else { "clear pop" }, "append")
            }
            (ContainerKind::Set, _) if code.is_python() => ("clear", "add remove"),
            (ContainerKind::Map, _) if code.is_python() => ("clear", "pop"),
            (ContainerKind::List, Some("deque" | "list")) => {
                ("clear pop_back pop_front", "push_back push_front")
            }
            (ContainerKind::List, Some("queue" | "stack" | "priority_queue")) => ("pop", "push"),
            (ContainerKind::List, Some("vector")) => ("clear pop_back", "push_back"),
            (ContainerKind::Set, _) => ("clear", "insert erase"),
            (ContainerKind::Map, _) => ("clear", "erase"),
            _ => ("", ""),
        };
        if is_constant(code, target) {
            return;
        }
        for (blank, likelihood) in [("0", CLEARING), ("-1", UPDATE)] {
            match declared {
                Some("[") => self.add(
                    format!("memset({place}, {blank}, sizeof {place})"),
                    target,
                    likelihood,
                ),
                Some("vector")
                    if container.values().next().is_some_and(|it| it.integer().is_some()) =>
                {
                    self.add(
                        format!("fill({place}.begin(), {place}.end(), {blank})"),
                        target,
                        likelihood,
                    );
                }
                _ => {}
            }
        }
        for method in without_argument.split_terminator(' ') {
            self.add(
                format!("{place}.{method}()"),
                target,
                if method == "clear" { CLEARING } else { UPDATE },
            );
        }
        // A container that was always empty most likely lacks the very statement that fills it.
        let holds_numbers = code.is_python() || declared_type(code, target).get(2) == Some(&"int");
        let member =
            container.members().next().cloned().or(holds_numbers.then_some(Value::Integer(0)));
        let mut members = BTreeSet::new();
        if let Some(member) = &member {
            members.extend(self.values_like(member));
            members.extend(self.ends_like(member));
        }
        members.extend(self.members_in_source(target));
        for method in with_member.split_terminator(' ') {
            for member in &members {
                let likelihood = if member.ends_with(']') { RARE_UPDATE } else { UPDATE };
                self.add(format!("{place}.{method}({member})"), target, likelihood);
            }
        }
    }

    /// What the source looks for in a container, or passes to its methods, such as `(r, c)`.
    fn members_in_source(&self, container: &str) -> Vec<String> {
        let code = self.code;
        let expressions = code.statements.iter().flat_map(|it| &it.expressions);
        let member = |term: Term| match term.form {
            Form::Binary(at)
                if code.word(at).ends_with("in") && code.word(term.tokens.end - 1) == container =>
            {
                Some(term.tokens.start..at)
            }
            Form::Operand
                if code.word(term.tokens.start) == container
                    && code.word(term.tokens.start + 3) == "(" =>
            {
                Some(term.tokens.start + 4..term.tokens.end - 1)
            }
            _ => None,
        };
        let members = expressions.flat_map(|it| terms(code, &it.tokens)).filter_map(member);
        members
            .filter(|it| !it.is_empty() && self.sees_all_of(it))
            .map(|it| code.text_of(&it).to_owned())
            .collect()
    }
}
