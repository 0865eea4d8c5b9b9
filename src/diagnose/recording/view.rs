//! What the page shows of one position of a recording.

use serde::{Deserialize, Serialize};

use super::event::Change;
use super::value::Value;
use super::{Recording, Variable};
use crate::words::{counted, joined};

/// The room for one value in a note beside a line, in bytes.
const NOTE_WIDTH: usize = 40;
const MAX_CHANGES_IN_NOTE: usize = 6;
const MAX_NAMED_CALLERS: usize = 2;
/// How much of the end of the output is shown.
const MAX_PRINTED_BYTES: usize = 1000;

/// The state after one visit, as text. The recording itself stays in the tester.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RecordingView {
    pub position: usize,
    pub last_position: usize,
    pub line: u32,
    /// The running function and its callers, in a sentence. Empty at the top level of a script.
    pub calls: String,
    /// Whether the running function has a caller to step out to.
    pub is_in_call: bool,
    /// The variables that have a value: the function's own, then the global ones.
    pub variables: Vec<VariableView>,
    /// What this line and the lines that led down to it have changed, each with its line.
    pub notes: Vec<(u32, String)>,
    /// The lines that have code, and that the run never reached.
    pub unvisited_lines: Vec<u32>,
    /// The end of what has been printed so far.
    pub printed: String,
    /// At the last position, a sentence on why it is the last.
    pub ending: String,
    /// The puzzle's step that the position belongs to, if the program's steps are known.
    pub step: Option<usize>,
    /// The position at which the run first goes wrong, if that is known.
    pub wrong_from: Option<usize>,
    /// At that position, a sentence on what is wrong.
    pub violation: String,
    pub roles: Vec<RoleChoice>,
}

/// One of the puzzle's roles, and the variables that may have it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoleChoice {
    pub id: String,
    pub name: String,
    /// Empty if no variable has the role.
    pub chosen: String,
    pub alternatives: Vec<String>,
}

/// A variable, one field of a large object, or the values that have a role.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct VariableView {
    /// Tells the variable from all others of the recording.
    pub id: usize,
    pub name: String,
    /// A table has several lines.
    pub value: String,
    /// Whether this visit has changed it.
    pub is_changed: bool,
    /// Whether an earlier visit has changed it.
    pub has_earlier_change: bool,
    /// The id of its role, if it has one.
    pub role: String,
    /// The role's name, and whether the value is right.
    pub remark: String,
    pub is_wrong: bool,
}

impl Recording {
    pub fn view(&self, position: usize) -> RecordingView {
        let visit = &self.visits[position];
        let printed = &self.printed[..visit.printed_bytes];
        let cut = printed.ceil_char_boundary(printed.len().saturating_sub(MAX_PRINTED_BYTES));
        let is_last = position == self.last_position();
        RecordingView {
            position,
            last_position: self.last_position(),
            line: visit.line,
            calls: self.calls_in_words(visit.call),
            is_in_call: self.calls[visit.call].called_from.is_some(),
            variables: self.variables_at(position),
            notes: self.notes_at(position),
            unvisited_lines: Vec::from_iter(self.unvisited_lines.iter().copied()),
            printed: [if cut > 0 { "…" } else { "" }, &printed[cut..]].concat(),
            ending: if is_last { self.ending.clone() } else { String::new() },
            ..RecordingView::default()
        }
    }

    fn calls_in_words(&self, innermost: usize) -> String {
        let call = &self.calls[innermost];
        if call.function.is_empty() {
            return String::new();
        }
        let chain = std::iter::successors(Some(call), |call| Some(&self.calls[call.caller?]));
        let callers = chain.map_while(|call| {
            let line = call.called_from?;
            Some(match &*self.calls[call.caller?].function {
                "" => format!(", called from line {line}"),
                function => format!(", called from line {line} in {function}"),
            })
        });
        let callers = String::from_iter(callers.take(MAX_NAMED_CALLERS));
        let depth = if call.depth > MAX_NAMED_CALLERS {
            format!(" It is {} deep.", counted(call.depth, "call"))
        } else {
            String::new()
        };
        format!("In {}{callers}.{depth}", call.function)
    }

    fn variables_at(&self, position: usize) -> Vec<VariableView> {
        let mut names = Vec::new();
        let mut views = Vec::new();
        for id in self.visible_at(position) {
            let Variable { name, history } = &self.variables[id];
            let is_hidden_by_local = names.contains(&name);
            let Some(value) = history.value_at(position).filter(|_| !is_hidden_by_local) else {
                continue;
            };
            names.push(name);
            let view = |selector: &str, part: &Value, item: Option<usize>| VariableView {
                id,
                name: format!("{name}{selector}"),
                value: part.in_full(),
                is_changed: (history.changes_at(position))
                    .any(|change| item.is_none_or(|item| change.affects_item(item))),
                has_earlier_change: history.last_change_before(position).is_some(),
                ..VariableView::default()
            };
            match value.container().filter(|container| container.is_shown_by_field()) {
                None => views.push(view("", &value, None)),
                Some(object) => {
                    views.extend(object.items.iter().enumerate().filter_map(|(index, item)| {
                        Some(view(&object.selector(index)?, item, Some(index)))
                    }))
                }
            }
        }
        views
    }

    /// The notes go back to the start of the loop's pass, or to the latest call.
    fn notes_at(&self, position: usize) -> Vec<(u32, String)> {
        let leads_down = |&earlier: &usize| {
            let [visit, next] = [earlier, earlier + 1].map(|position| &self.visits[position]);
            visit.call == next.call && visit.line < next.line
        };
        let first = (0..position).rev().take_while(leads_down).last().unwrap_or(position);
        let notes = (first..=position).map(|shown| (self.visits[shown].line, self.note(shown)));
        Vec::from_iter(notes.filter(|(_, note)| !note.is_empty()))
    }

    /// The changes of one visit, such as `row = 3, grid[3][1] = true`.
    fn note(&self, position: usize) -> String {
        let assignments = self.changed_at(position).into_iter().flat_map(|id| {
            let Variable { name, history } = &self.variables[id];
            history.value_at(position).into_iter().flat_map(move |value| {
                history.changes_at(position).map(move |change| assignment(name, &value, change))
            })
        });
        joined(assignments.take(MAX_CHANGES_IN_NOTE), ", ")
    }
}

/// Names the smallest part of `value` that holds the change, and gives that part's new value.
fn assignment(name: &str, value: &Value, change: &Change) -> String {
    let path = match change {
        Change::Splice(splice) => {
            let replaces_one = splice.end == splice.start + 1 && splice.items.len() == 1;
            Vec::from_iter(splice.path.iter().copied().chain(replaces_one.then_some(splice.start)))
        }
        Change::Set(_) | Change::Unset => Vec::new(),
    };
    let mut target = name.to_owned();
    let mut part = value;
    for index in path {
        let inner = part.container().and_then(|it| it.selector(index).zip(it.items.get(index)));
        let Some((selector, item)) = inner else { break };
        target += &selector;
        part = item;
    }
    format!("{target} = {}", part.on_one_line(NOTE_WIDTH))
}
