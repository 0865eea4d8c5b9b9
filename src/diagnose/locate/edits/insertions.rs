//! Edits that add a statement: a jump, a copy of another one, its mirror image, or a plain update of
//! a variable.

use std::collections::{BTreeMap, BTreeSet};

use super::expressions::variations;
use super::scopes::{Scopes, Variables, are_alike};
use super::terms::{Form, terms};
use super::types::{container_type, declared_type, is_constant};
use super::words::{connectives, literals, truth_values};
use super::{CodeEdit, Gap, rewritten, statement_text, written_names};
use crate::diagnose::locate::code::{Code, StatementKind, Tokens};
use crate::diagnose::recording::{ContainerKind, Value};
use crate::words::joined;

// How common it is to leave out each kind of statement.
const JUMP: f64 = 0.8;
const COPY: f64 = 0.7;
const MIRROR_IMAGE: f64 = 0.7;
const UPDATE: f64 = 0.6;
const RARE_UPDATE: f64 = 0.3;

// How likely a gap is to lack a statement, by what the code around it mentions.
const AFTER_ITS_LIKE: f64 = 1.0;
const BESIDE_A_USE: f64 = 0.9;
const AT_AN_END_OF_A_BLOCK: f64 = 0.8;
const ELSEWHERE: f64 = 0.5;

/// A statement to add, without its semicolon.
struct Addition {
    text: String,
    /// The variable or the field that it changes.
    target: String,
    likelihood: f64,
}

pub(super) fn edits(code: &Code, scopes: &Scopes<'_>) -> Vec<CodeEdit> {
    let end = if code.is_python() { "" } else { ";" };
    let places = places(code, scopes);
    let mut edits = Vec::new();
    for gap in Gap::all(code, scopes) {
        let variables = scopes.in_gap(&gap);
        let mut filler = Filler { code, scopes, gap: &gap, variables, additions: Vec::new() };
        filler.add_copies();
        filler.add_updates(&places);
        for addition in &filler.additions {
            let text = format!("{}{end}", addition.text);
            edits.push(gap.filled_with(code, text, addition.likelihood * filler.fit(addition)));
        }
        edits.extend(filler.jumps().into_iter().map(|text| gap.filled_with(code, text, JUMP)));
        edits.extend(
            filler.mirror_images().into_iter().map(|(text, it)| gap.filled_with(code, text, it)),
        );
    }
    edits
}

/// The operands with an index or a field that the source has, by their text, each with a value.
fn places<'a>(code: &'a Code, scopes: &Scopes<'_>) -> BTreeMap<&'a str, (Tokens, Value)> {
    let mut places = BTreeMap::new();
    for (index, statement) in code.statements.iter().enumerate() {
        for term in statement.expressions.iter().flat_map(|it| terms(code, &it.tokens)) {
            // A method's object is a place too.
            let call = code
                .outermost(term.tokens.clone())
                .find(|&it| matches!(code.word(it), "(" | "++" | "--"));
            let end = call.map_or(term.tokens.end, |it| {
                if code.word(it) == "(" { it.saturating_sub(2) } else { it }
            });
            let tokens = term.tokens.start..end;
            let is_place = term.form == Form::Operand
                && tokens.len() > 1
                && !code.text_of(&tokens).contains(':');
            if let Some(value) = is_place.then(|| scopes.example(index, &tokens)).flatten() {
                places.insert(code.text_of(&tokens), (tokens, value));
            }
        }
    }
    places
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_')
}

/// Finds the statements that could stand in one gap.
struct Filler<'a> {
    code: &'a Code,
    scopes: &'a Scopes<'a>,
    gap: &'a Gap,
    variables: Variables,
    additions: Vec<Addition>,
}

impl Filler<'_> {
    fn add(&mut self, text: String, target: &str, likelihood: f64) {
        self.additions.push(Addition { text, target: target.to_owned(), likelihood });
    }

    /// How well a statement fits here.
    fn fit(&self, Addition { text, target, .. }: &Addition) -> f64 {
        let code = self.code;
        let Gap { previous, next, .. } = *self.gap;
        let is_reset = text.ends_with("clear()")
            || text.starts_with("memset")
            || text.contains(" = ")
                && words(text).all(|it| it == target || !self.scopes.is_variable(it));
        let follows_its_input = previous.is_some_and(|it| {
            written_names(code, it).iter().any(|&name| {
                code.word(name) != "self" && words(text).any(|word| word == code.word(name))
            })
        });
        let follows_a_reset = previous.is_some_and(|it| self.is_reset(it));
        let starts_a_pass = previous.is_none()
            && code.statements[self.gap.neighbour]
                .parent
                .is_some_and(|it| code.statements[it].kind == StatementKind::Loop);
        let is_in_its_place =
            if is_reset { follows_a_reset || starts_a_pass } else { follows_its_input };
        if is_in_its_place {
            AFTER_ITS_LIKE
        } else if self.is_mentioned_around(target) {
            BESIDE_A_USE
        } else if previous.is_none() || next.is_none() {
            AT_AN_END_OF_A_BLOCK
        } else {
            ELSEWHERE
        }
    }

    /// Whether a statement only gives variables a fixed value.
    fn is_reset(&self, statement: usize) -> bool {
        let code = self.code;
        let found = &code.statements[statement];
        let value = code.split(found.tokens.clone(), "=").into_iter().skip(1).next_back();
        let is_fixed = |value: Tokens| {
            !code.text_of(&value).contains("()")
                && code
                    .names_in(&value)
                    .all(|it| !self.scopes.is_variable(it) || it.starts_with(char::is_uppercase))
        };
        found.blocks.is_empty()
            && (value.is_some_and(is_fixed)
                || code.names_in(&found.tokens).any(|it| matches!(it, "clear" | "memset")))
    }

    fn is_mentioned_around(&self, name: &str) -> bool {
        let code = self.code;
        let Gap { previous, next, neighbour, .. } = *self.gap;
        let mut around = [previous, next, code.statements[neighbour].parent].into_iter().flatten();
        around.any(|it| code.names_in(&code.heading(it)).any(|other| other == name))
    }

    fn sees_all_of(&self, tokens: &Tokens) -> bool {
        let code = self.code;
        let mut names = tokens.clone().filter(|&it| !code.is_field(it)).map(|it| code.word(it));
        names.all(|name| !self.scopes.is_variable(name) || self.variables.contains_key(name))
    }

    fn can_assign(&self, name: &str) -> bool {
        self.scopes.can_assign(name, self.gap.neighbour)
    }

    /// A jump can be missing only at the end of a block, or of a `case`.
    fn jumps(&self) -> Vec<String> {
        let code = self.code;
        let neighbour = self.gap.neighbour;
        let end = if code.is_python() { "" } else { ";" };
        let owner = code.owner_of(neighbour);
        let mut jumps = Vec::new();
        if self.gap.next.is_some() {
            return jumps;
        }
        if let Some(around) = code.loop_around(neighbour) {
            jumps.push(format!("break{end}"));
            jumps.extend(
                (code.statements[around].kind == StatementKind::Loop)
                    .then(|| format!("continue{end}")),
            );
        }
        let is_return = |&it: &usize| code.first_word(it) == "return" && code.owner_of(it) == owner;
        let returns = Vec::from_iter((0..code.statements.len()).filter(is_return));
        let visible = returns.iter().filter(|&&it| self.sees_all_of(&code.statements[it].tokens));
        jumps.extend(visible.map(|&it| statement_text(code, it)));
        match owner.map(|it| code.heading(it)) {
            Some(heading)
                if code.names_in(&heading).any(|it| it == "main") && !code.is_python() =>
            {
                jumps.push("return 0;".to_owned());
            }
            Some(_) if returns.is_empty() => jumps.push(format!("return{end}")),
            Some(_)
                if returns.iter().any(|&it| {
                    truth_values(code).contains(&code.word(code.statements[it].tokens.start + 1))
                }) =>
            {
                jumps.extend(truth_values(code).map(|truth| format!("return {truth}{end}")));
            }
            Some(_) => {}
            None => jumps.push("exit()".to_owned()),
        }
        jumps
    }

    /// Each action again, and each declaration's value as an assignment.
    fn add_copies(&mut self) {
        let code = self.code;
        for (index, statement) in code.statements.iter().enumerate() {
            let written = written_names(code, index);
            let is_jump = code
                .names_in(&statement.tokens)
                .any(|it| matches!(it, "return" | "break" | "continue" | "yield"));
            let assigns_whole = |&&it: &&usize| {
                (code.is_python() || self.scopes.is_variable(code.word(it)))
                    && !code.is_field(it)
                    && !matches!(code.word(it + 1), "[" | ".")
            };
            let can_assign =
                written.iter().filter(assigns_whole).all(|&it| self.can_assign(code.word(it)));
            let first_addition = self.additions.len();
            for expression in statement.expressions.iter().filter(|_| !is_jump && can_assign) {
                let Tokens { start, end } = expression.tokens;
                let (copied, target) = match statement.kind {
                    StatementKind::Action => (
                        start..end,
                        written
                            .iter()
                            .rfind(|&&it| code.word(it + 1) != "(")
                            .copied()
                            .unwrap_or(start),
                    ),
                    StatementKind::Declaration
                        if code.word(start - 1) == "=" && !code.is_python() =>
                    {
                        (start - 2..end, start - 2)
                    }
                    _ => continue,
                };
                if code.tokens[copied.start].is_name() && self.sees_all_of(&copied) {
                    self.add(rewritten(code, index, &copied, &[]), code.word(target), COPY);
                }
            }
            // The variables of one declaration are often reset together.
            if let together @ [first, _, ..] = &self.additions[first_addition..] {
                let target = first.target.clone();
                self.add(joined(together.iter().map(|it| &it.text), ", "), &target, COPY);
            }
        }
    }

    /// The previous statement or the next one for another variable, or in the other direction.
    fn mirror_images(&self) -> Vec<(String, f64)> {
        const MIN_LIKELIHOOD: f64 = 0.5;
        let code = self.code;
        let mut images = Vec::new();
        let neighbours = [(self.gap.previous, 1.0), (self.gap.next, AT_AN_END_OF_A_BLOCK)];
        for (index, share) in neighbours.into_iter().filter_map(|(it, share)| Some((it?, share))) {
            let statement = &code.statements[index];
            if statement.kind != StatementKind::Action
                || statement.expressions.is_empty()
                || code.first_word(index) == "return"
            {
                continue;
            }
            let opposite = |token: usize| {
                let pairs = [("-=", "+="), ("+=", "-="), ("--", "++"), ("++", "--")];
                let (_, new) = pairs.into_iter().find(|(old, _)| *old == code.word(token))?;
                Some((token..token + 1, new.to_owned()))
            };
            let reversal = code.outermost(statement.tokens.clone()).find_map(opposite);
            for (rewrites, likelihood) in variations(code, self.scopes, index, 0) {
                let renames = rewrites.iter().all(|(old, new)| {
                    code.tokens[old.start].is_name()
                        && !new.contains([' ', '-'])
                        && self.variables.contains_key(code.word(old.start))
                            | code.is_field(old.start)
                });
                let is_reverse_arc = rewrites[0].1.ends_with(" ^ 1");
                if likelihood < MIN_LIKELIHOOD || !renames && !is_reverse_arc && rewrites.len() < 2
                {
                    continue;
                }
                let is_apart = |(token, _): &&(Tokens, String)| {
                    rewrites.iter().all(|(it, _)| !it.contains(&token.start))
                };
                let reversed = reversal
                    .as_ref()
                    .filter(is_apart)
                    .map(|it| [&rewrites[..], std::slice::from_ref(it)].concat());
                for rewrites in reversed.iter().chain([&rewrites]) {
                    images.push((
                        rewritten(code, index, &statement.tokens, rewrites),
                        MIRROR_IMAGE * likelihood * share,
                    ));
                }
            }
        }
        images
    }

    fn add_updates(&mut self, places: &BTreeMap<&str, (Tokens, Value)>) {
        let code = self.code;
        for (name, value) in self.variables.clone() {
            if value.container().is_some() {
                self.add_container_updates(&name, &name, &value, places);
            }
            if self.can_assign(&name) {
                self.add_assignments(&name, &name, &value, places);
            }
        }
        for (text, (tokens, value)) in
            places.iter().filter(|(_, (tokens, _))| self.sees_all_of(tokens)).collect::<Vec<_>>()
        {
            let last_name =
                code.outermost(tokens.clone()).filter(|&it| code.tokens[it].is_name()).last();
            let target = code.word(last_name.unwrap_or(tokens.start));
            if !is_constant(code, code.word(tokens.start)) {
                self.add_assignments(text, target, value, places);
            }
            self.add_container_updates(text, target, value, places);
        }
    }

    /// The variables and the places that could be assigned where `example` is.
    fn values_like(
        &self,
        example: &Value,
        places: &BTreeMap<&str, (Tokens, Value)>,
    ) -> BTreeSet<String> {
        let variables = self.variables.iter().map(|(name, value)| (&**name, value));
        let visible = places.iter().filter(|(_, (tokens, _))| self.sees_all_of(tokens));
        let all = variables.chain(visible.map(|(text, (_, value))| (*text, value)));
        all.filter(|(_, value)| are_alike(example, value))
            .map(|(text, _)| text.to_owned())
            .collect()
    }

    fn add_assignments(
        &mut self,
        place: &str,
        target: &str,
        value: &Value,
        places: &BTreeMap<&str, (Tokens, Value)>,
    ) {
        let code = self.code;
        let mut add =
            |rest: &str, likelihood| self.add(format!("{place}{rest}"), target, likelihood);
        match value {
            Value::Integer(_) => {
                let steps = if code.is_python() { [" += 1", " -= 1"] } else { ["++", "--"] };
                steps.into_iter().for_each(|step| add(step, UPDATE));
                [" = 0", " = 1"].into_iter().for_each(|it| add(it, UPDATE * AT_AN_END_OF_A_BLOCK));
                add(&format!(" = -{place}"), RARE_UPDATE);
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
        // Such as `node = parent[node]`, or `previous[v] = u`.
        for other in self.values_like(value, places).into_iter().filter(|it| it != place) {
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

    fn add_container_updates(
        &mut self,
        place: &str,
        target: &str,
        value: &Value,
        places: &BTreeMap<&str, (Tokens, Value)>,
    ) {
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
        for blank in ["0", "-1"] {
            match declared {
                Some("[") => {
                    self.add(format!("memset({place}, {blank}, sizeof {place})"), target, UPDATE)
                }
                Some("vector")
                    if container.values().next().is_some_and(|it| it.integer().is_some()) =>
                {
                    self.add(
                        format!("fill({place}.begin(), {place}.end(), {blank})"),
                        target,
                        UPDATE,
                    );
                }
                _ => {}
            }
        }
        for method in without_argument.split_terminator(' ') {
            self.add(format!("{place}.{method}()"), target, UPDATE);
        }
        // A container that was always empty most likely lacks the very statement that fills it.
        let holds_numbers = code.is_python() || declared_type(code, target).get(2) == Some(&"int");
        let member =
            container.members().next().cloned().or(holds_numbers.then_some(Value::Integer(0)));
        let mut members = member.map(|it| self.values_like(&it, places)).unwrap_or_default();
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
        let member = |term: super::terms::Term| match term.form {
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
