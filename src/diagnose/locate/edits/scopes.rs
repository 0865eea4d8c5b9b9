//! What the recordings show of each statement: whether it ran, and which variables it can see.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::terms::written_names;
use super::types::is_constant;
use super::{Gap, Site};
use crate::diagnose::locate::code::{Code, StatementKind, Tokens};
use crate::diagnose::recording::{Container, ContainerKind, Recording, Value};

/// How many visits to a line are looked at in each recording.
const VISITS: usize = 8;
/// Of a very long program, only so many statements are edited: the most deeply nested ones.
const MAX_EDITABLE: usize = 250;

/// Variables by name, each with the most deeply nested value that it was seen to have.
pub type Variables = BTreeMap<Rc<str>, Value>;

pub struct Scopes<'a> {
    code: &'a Code,
    /// For each statement, the variables that its first line sees.
    during: Vec<Variables>,
    /// For each statement, the variables that exist before it starts, and after it ends.
    before: Vec<Variables>,
    after: Vec<Variables>,
    editable: BTreeSet<usize>,
    /// The name of every variable.
    names: BTreeSet<Rc<str>>,
    /// For the name of each field, the fields of the same class that hold the same sort of value.
    like_fields: BTreeMap<Rc<str>, BTreeSet<Rc<str>>>,
    /// The names that each function assigns. In Python, assigning another would make it local.
    assigned: BTreeMap<Option<usize>, BTreeSet<&'a str>>,
}

impl<'a> Scopes<'a> {
    pub fn new(code: &'a Code, failure: Option<&Recording>, recordings: &[&Recording]) -> Self {
        let mut by_line = BTreeMap::<u32, Variables>::new();
        for state in recordings.iter().flat_map(|recording| recording.first_states(VISITS)) {
            let variables = by_line.entry(state.line).or_default();
            for (name, value) in &state.variables {
                // A C++ method names its object's fields as it names variables.
                match value.container().filter(|_| **name == *"this") {
                    Some(object) => {
                        object.fields().for_each(|(name, value)| add(variables, name, value))
                    }
                    None => add(variables, name, value),
                }
            }
        }
        let mut scopes = Self {
            code,
            during: Vec::new(),
            before: Vec::new(),
            after: Vec::new(),
            editable: editable(code, failure),
            names: by_line.values().flat_map(Variables::keys).cloned().collect(),
            like_fields: BTreeMap::new(),
            assigned: BTreeMap::new(),
        };
        for statement in 0..code.statements.len() {
            scopes.add_statement(statement, by_line.get(&code.first_line(statement)));
        }
        scopes.give_macros_their_variables();
        by_line.values().flat_map(Variables::values).for_each(|value| scopes.add_fields(value));
        scopes
    }

    fn add_statement(&mut self, index: usize, on_its_line: Option<&Variables>) {
        let code = self.code;
        let statement = &code.statements[index];
        let before = match (code.previous(index), statement.parent) {
            _ if statement.kind == StatementKind::Function => Variables::new(),
            (Some(previous), _) => self.after[previous].clone(),
            (None, Some(parent)) => self.during[parent].clone(),
            (None, None) => Variables::new(),
        };
        let mut during = before.clone();
        during.extend(on_its_line.cloned().unwrap_or_default());
        let declares = !code.is_python() && statement.kind != StatementKind::Action;
        let keeps = code.is_python() || statement.blocks.is_empty();
        let after = if keeps { during.clone() } else { before.clone() };
        self.before.push(if declares { before } else { during.clone() });
        self.after.push(after);
        self.during.push(during);

        // A recording misses some variables, such as that of a loop within one line.
        if matches!(statement.kind, StatementKind::Loop | StatementKind::Declaration) {
            let is_no_function = |&token: &usize| code.word(token + 1) != "(";
            let declared = written_names(code, index).into_iter().filter(is_no_function);
            self.names.extend(declared.map(|it| code.word(it).into()));
        }
        let bare = written_names(code, index).into_iter().filter(|&it| !code.is_field(it));
        let whole = bare.filter(|&token| !matches!(code.word(token + 1), "[" | "."));
        self.assigned
            .entry(code.owner_of(index))
            .or_default()
            .extend(whole.map(|it| code.word(it)));
        if statement.kind == StatementKind::Function {
            self.assigned
                .entry(Some(index))
                .or_default()
                .extend(code.names_in(&code.heading(index)));
        }
    }

    /// A macro sees the variables that all the statements see which use it.
    fn give_macros_their_variables(&mut self) {
        let code = self.code;
        let all = 0..code.statements.len();
        for index in all.clone().filter(|&it| code.statements[it].kind == StatementKind::Macro) {
            let name = code.word(code.statements[index].tokens.start + 2);
            let uses =
                |&it: &usize| it != index && code.names_in(&code.heading(it)).any(|it| it == name);
            let users = Vec::from_iter(all.clone().filter(uses));
            let mut variables =
                users.first().map(|&it| self.during[it].clone()).unwrap_or_default();
            variables.retain(|name, _| users.iter().all(|&it| self.before[it].contains_key(name)));
            self.during[index] = variables;
        }
    }

    fn add_fields(&mut self, value: &Value) {
        let Some(container) = value.container() else { return };
        for (name, one) in container.fields() {
            let like =
                container.fields().filter(|(other, it)| *other != name && are_alike(one, it));
            self.like_fields
                .entry(name.clone())
                .or_default()
                .extend(like.map(|(it, _)| it.clone()));
            self.add_fields(one);
        }
        if let Some(first) =
            container.values().next().filter(|_| container.kind != ContainerKind::Object)
        {
            self.add_fields(first);
        }
    }

    /// Whether an edit of a statement is worth trying.
    pub fn is_editable(&self, statement: usize) -> bool {
        self.editable.contains(&statement)
    }

    /// The variables that can be named at a token of a statement.
    pub fn at_token(&self, statement: usize, token: usize) -> Variables {
        if self.code.statements[statement].kind == StatementKind::Macro {
            return self.during[statement].clone();
        }
        let earlier = self.code.statements[statement].tokens.start..token;
        let is_declared = |name: &str| {
            self.before[statement].contains_key(name)
                || self.code.names_in(&earlier).any(|it| it == name)
        };
        let mut variables = self.during[statement].clone();
        variables.retain(|name, _| is_declared(name) && self.is_known_at(name, token));
        variables
    }

    pub fn in_gap(&self, gap: &Gap) -> Variables {
        let tokens = &self.code.statements[gap.neighbour].tokens;
        let (mut variables, token) = match gap.site {
            Site::After(_) => (self.after[gap.neighbour].clone(), tokens.end),
            _ => (self.before[gap.neighbour].clone(), tokens.start),
        };
        variables.retain(|name, _| self.is_known_at(name, token));
        variables
    }

    /// A recording shows all of C++'s global variables, even above their declarations.
    fn is_known_at(&self, name: &str, token: usize) -> bool {
        self.code.is_python() || self.code.names_in(&(0..token)).any(|it| it == name)
    }

    pub fn is_variable(&self, name: &str) -> bool {
        self.names.contains(name)
    }

    pub fn can_assign(&self, name: &str, statement: usize) -> bool {
        let owner = self.code.owner_of(statement);
        if self.code.is_python() {
            self.assigned.get(&owner).is_some_and(|it| it.contains(name))
        } else {
            !is_constant(self.code, name)
        }
    }

    pub fn has_field(&self, name: &str) -> bool {
        self.like_fields.contains_key(name)
    }

    pub fn fields_like(&self, field: &str) -> impl Iterator<Item = &Rc<str>> {
        self.like_fields.get(field).into_iter().flatten()
    }

    /// A value of the sort that an operand such as `grid[r][c]` or `len(line)` has, if that is known.
    pub fn example(&self, statement: usize, operand: &Tokens) -> Option<Value> {
        let code = self.code;
        let first = &code.tokens[operand.start];
        let is_count = |word| {
            matches!(word, "len" | "abs" | "int" | "sum" | "size" | "count" | "index" | "sz")
        };
        if first.is_number() || is_count(&*first.text) && code.word(operand.start + 1) == "(" {
            return Some(Value::Integer(0));
        }
        let mut value = self.during[statement].get(&*first.text)?.clone();
        let mut selectors = code.outermost(operand.start + 1..operand.end);
        while let Some(token) = selectors.next() {
            value = match code.word(token) {
                "[" => item_of(&value, code.word(token + 1).parse().unwrap_or(0))?,
                "." | "->" => match code.word(selectors.next()?) {
                    name if is_count(name) && code.word(token + 2) == "(" => {
                        return Some(Value::Integer(0));
                    }
                    name => field_of(&value, name)?,
                },
                "(" if matches!(
                    code.word(token - 1),
                    "front" | "back" | "top" | "pop" | "popleft"
                ) =>
                {
                    value
                }
                _ => return None,
            };
        }
        Some(value)
    }
}

/// The statements that the failing run may have reached.
fn editable(code: &Code, failure: Option<&Recording>) -> BTreeSet<usize> {
    let visited = failure.map(Recording::visited_lines).unwrap_or_default();
    let unvisited = failure.map(Recording::unvisited_lines).cloned().unwrap_or_default();
    let mut reached = Vec::new();
    for (index, statement) in code.statements.iter().enumerate() {
        let lines = code.lines_of(&statement.tokens);
        let has_code = unvisited.range(lines.clone()).next().is_some();
        let is_parent_reached =
            statement.parent.is_none_or(|it| reached.binary_search(&it).is_ok());
        if visited.range(lines).next().is_some() || !has_code && is_parent_reached {
            reached.push(index);
        }
    }
    reached.sort_by_cached_key(|&it| usize::MAX - code.ancestors(it).count());
    reached.into_iter().take(MAX_EDITABLE).collect()
}

fn add(variables: &mut Variables, name: &Rc<str>, value: &Value) {
    let has_more = |known: &Value| value.container().is_some() && extent(value) > extent(known);
    if variables.get(name).is_none_or(has_more) {
        variables.insert(name.clone(), value.clone());
    }
}

/// How many levels of a value are known.
fn extent(value: &Value) -> usize {
    value.container().map_or(1, |container| 1 + container.values().next().map_or(0, extent))
}

fn item_of(value: &Value, index: usize) -> Option<Value> {
    match value {
        Value::Text(_) => Some(Value::Text("a".into())),
        _ => {
            let values = || Some(value.container()?.values());
            values()?.nth(index).or(values()?.next()).cloned()
        }
    }
}

fn field_of(value: &Value, name: &str) -> Option<Value> {
    let field = value.container()?.fields().find(|(field, _)| ***field == *name);
    match (field, name) {
        (Some((_, field)), _) => Some(field.clone()),
        (_, "first" | "front" | "back" | "top" | "pop" | "popleft") => item_of(value, 0),
        (_, "second") => item_of(value, 1),
        _ => None,
    }
}

/// Whether one value could stand where the other does.
pub fn are_alike(one: &Value, other: &Value) -> bool {
    match (one, other) {
        (Value::Container(one), Value::Container(other)) => {
            let names = |it: &Container| it.fields().next().map(|(name, _)| name.clone());
            let items = one.values().next().zip(other.values().next());
            one.kind == other.kind
                && names(one) == names(other)
                && items.is_none_or(|(a, b)| are_alike(a, b))
        }
        // A text of one letter may be a C++ character.
        (Value::Text(one), Value::Text(other)) => (one.len() == 1) == (other.len() == 1),
        (Value::Integer(_) | Value::Float(_), Value::Integer(_) | Value::Float(_)) => true,
        _ => std::mem::discriminant(one) == std::mem::discriminant(other),
    }
}
